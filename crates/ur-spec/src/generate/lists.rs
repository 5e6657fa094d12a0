//! Macros that hand a list of the API's functions or tables to another macro.

use proc_macro2::TokenStream;
use quote::quote;

use super::parameters;
use crate::{Api, Field, Function, Slot};

/// The list macros that `ur-abi` exports.
pub fn lists(api: &Api) -> TokenStream {
    let signature = |function: &Function| {
        let (name, snake) = (&function.name, function.snake_name());
        let params = parameters(&function.params, &quote!($crate::));
        quote!(#name #snake (#params))
    };
    let adapter_functions = api.functions.iter().filter_map(|function| {
        let Slot { table, field, .. } = function.slot.as_ref()?;
        let (signature, arguments) = (signature(function), grouped_arguments(&function.params));
        Some(quote!(#table.#field #signature => (#(#arguments),*);))
    });
    let all_functions = api.functions.iter().map(signature);
    let tables = api.tables.iter().map(|table| {
        let (getter, name, ty) = (table.getter(), &table.name, &table.ty);
        quote!(#getter #name #ty;)
    });
    quote! {
        /// Calls `m!` with every function that adapters implement, each as
        /// `Table.pfnSlot urName snake_name (param: Type, ...) => (argument, ...);`.
        ///
        /// Among the arguments, an array is `(pointer, length)` and the value of a query is
        /// `(pPropValue, propSize, pPropSizeRet)`.
        #[macro_export]
        macro_rules! adapter_functions { ($m:ident) => { $m! { #(#adapter_functions)* } } }

        /// Calls `m!` with every function of the API, each as `urName snake_name (param: Type, ...);`.
        #[macro_export]
        macro_rules! all_functions { ($m:ident) => { $m! { #(#all_functions;)* } } }

        /// Calls `m!` with every dispatch table, each as `urGetXProcAddrTable X ur_x_dditable_t;`.
        #[macro_export]
        macro_rules! adapter_tables { ($m:ident) => { $m! { #(#tables)* } } }
    }
}

/// The arguments with each count folded into the pointers that it describes.
fn grouped_arguments(params: &[Field]) -> Vec<TokenStream> {
    let is_query = params.iter().any(|param| param.is_info);
    let folded = |param: &Field| {
        params.iter().any(|array| array.len.as_ref() == Some(&param.name))
            || is_query && (param.name == "propSize" || param.name == "pPropSizeRet")
    };
    let group = |Field { name, len, is_info, .. }: &Field| match len {
        Some(len) => quote!((#name, #len as usize)),
        None if *is_info => quote!((#name, propSize, pPropSizeRet)),
        None => quote!(#name),
    };
    params.iter().filter(|param| !folded(param)).map(group).collect()
}
