//! Generators, one for each kind of output. They only wire: logic lives in the crates that use them.

mod checks;
pub mod headers;
mod lists;
mod loader;
mod reflection;
mod types;

pub use checks::checks;
pub use lists::lists;
pub use loader::{printers, routes};
pub use reflection::reflection;
pub use types::types;

use proc_macro2::TokenStream;
use quote::quote;
use syn::Type;

use crate::{Field, type_name};

/// Writes generated code to `name` in a build script's `OUT_DIR`.
pub fn write(name: &str, code: TokenStream) -> std::io::Result<()> {
    let directory = std::env::var_os("OUT_DIR").ok_or(std::io::ErrorKind::NotFound)?;
    // Line breaks keep compiler messages about generated code readable.
    let text = code.to_string().replace("} ", "}\n");
    std::fs::write(std::path::Path::new(&directory).join(name), text)
}

/// A type as compiled: C's `bool` becomes a byte, since a caller may put any value in it.
/// Declared and `c_` types get `prefix` before them.
fn compiled(ty: &Type, prefix: &TokenStream) -> TokenStream {
    match ty {
        Type::Ptr(syn::TypePtr { const_token, mutability, elem, .. }) => {
            let elem = compiled(elem, prefix);
            quote!(* #const_token #mutability #elem)
        }
        _ => match type_name(ty).map(ToString::to_string) {
            Some(name) if name == "bool" => quote!(u8),
            Some(name) if name.starts_with("c_") => quote!(::core::ffi::#ty),
            Some(name) if name.starts_with("ur_") => quote!(#prefix #ty),
            _ => quote!(#ty),
        },
    }
}

/// `name: Type, ...` for a parameter list.
fn parameters(params: &[Field], prefix: &TokenStream) -> TokenStream {
    let names = params.iter().map(|param| &param.name);
    let types = params.iter().map(|param| compiled(&param.ty, prefix));
    quote!(#(#names: #types),*)
}
