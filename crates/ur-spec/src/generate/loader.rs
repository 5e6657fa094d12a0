//! The lists from which the loader makes its exports.

use proc_macro2::TokenStream;
use quote::quote;

use super::parameters;
use crate::{Api, Field, Shape, Slot, pointee, printer_name};

/// A `route!` call for each function that goes to the adapter of one of its arguments.
pub fn routes(api: &Api) -> TokenStream {
    let is_handle = |ty| matches!(api.shape(ty), Some(Shape::Handle));
    let routes = api.functions.iter().filter_map(|function| {
        let Slot { table, field, .. } = function.slot.as_ref()?;
        let owner =
            function.params.iter().find_map(|Field { name, ty, len, out, .. }| match len {
                None if is_handle(ty) => Some(quote!(#name)),
                Some(len) if !out && pointee(ty).is_some_and(is_handle) => {
                    Some(quote!(first(#name, #len)))
                }
                _ => None,
            })?;
        let (name, params) = (&function.name, parameters(&function.params, &quote!()));
        Some(quote!(route!(#name(#params) => #table.#field of #owner);))
    });
    quote!(#(#routes)*)
}

/// A `print_value!` or `print_params!` call for each `urPrint*` function.
pub fn printers(api: &Api) -> TokenStream {
    let values = api.types.iter().filter(|def| def.is_printable()).map(|def| {
        let (printer, ty) = (printer_name(&def.name), &def.name);
        quote!(print_value!(#printer #ty);)
    });
    let params = api.functions.iter().map(|function| {
        let (printer, name) = (printer_name(&function.params_type()), &function.name);
        quote!(print_params!(#printer #name);)
    });
    quote!(#(#values)* #(#params)*)
}
