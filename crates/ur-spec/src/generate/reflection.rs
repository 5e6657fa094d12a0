//! A description of every type and function that can be walked at run time.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Ident, Type};

use crate::{Api, Field, Shape, TypeDef, type_name};

/// The generated part of `ur-reflect`.
pub fn reflection(api: &Api) -> TokenStream {
    let types = api.types.iter().map(|def| {
        let (name, description) = (&def.name, describe(api, def));
        quote!(pub static #name: Type = #description;)
    });
    let records = api
        .types
        .iter()
        .filter(|def| matches!(def.shape, Shape::Struct { .. }))
        .map(|def| &def.name);
    let functions = api.functions.iter().map(|function| {
        let name = &function.name;
        let id = format_ident!("UR_FUNCTION_{}", function.snake_name().to_string().to_uppercase());
        let params = fields(api, &function.params, None);
        quote!(pub static #name: Function = Function { name: stringify!(#name), id: ur_abi::#id, params: #params };)
    });
    let names = api.functions.iter().map(|function| &function.name);
    quote! {
        /// Each type under its C name.
        pub mod types { use super::*; #(#types)* }
        /// Each function under its C name.
        pub mod functions { use super::*; #(#functions)* }
        pub(crate) static STRUCTS: &[&Type] = &[#(&types::#records),*];
        pub static FUNCTIONS: &[&Function] = &[#(&functions::#names),*];
    }
}

fn describe(api: &Api, TypeDef { name, shape, .. }: &TypeDef) -> TokenStream {
    let record = |members, stype: Option<&Ident>| {
        let (members, stype) =
            (fields(api, members, Some(name)), option(stype.map(|tag| quote!(ur_abi::#tag))));
        quote!(Record { name: stringify!(#name), size: size_of::<ur_abi::#name>(), stype: #stype, fields: #members })
    };
    match shape {
        Shape::Alias(_) if name == "ur_bool_t" => quote!(Type::Bool),
        Shape::Alias(ty) if type_name(ty).is_some_and(|ty| ty == "usize") => quote!(Type::Address),
        Shape::Alias(ty) => quote!(Type::Unsigned(size_of::<#ty>())),
        Shape::Callback(_) => quote!(Type::Address),
        Shape::Handle => quote!(Type::Handle(stringify!(#name))),
        Shape::Enum(values) if values.iter().any(|value| value.answer.is_some()) => quote! {
            Type::Enum(|value| ur_abi::#name(value).name(), |value| ur_abi::#name(value).value_type())
        },
        Shape::Enum(_) if name == "ur_api_version_t" => quote!(Type::Version),
        Shape::Enum(_) => quote!(Type::Enum(|value| ur_abi::#name(value).name(), |_| None)),
        Shape::Flags { .. } => quote!(Type::Flags(ur_abi::flag_sets::#name)),
        Shape::Struct { fields, stype, .. } => {
            let record = record(fields, stype.as_ref());
            quote!(Type::Struct(#record))
        }
        Shape::Union(fields) => {
            let record = record(fields, None);
            quote!(Type::Union(#record))
        }
    }
}

/// The parameters of a function, or the members of the type `record`.
fn fields(api: &Api, fields: &[Field], record: Option<&Ident>) -> TokenStream {
    let index = |name: &Ident| {
        let position = fields.iter().position(|field| field.name == *name);
        position.unwrap_or_else(|| panic!("an attribute names the unknown field {name}"))
    };
    let described = fields.iter().map(|field| {
        let Field { name, out, optional, is_info, .. } = field;
        let (text, ty) = (field.c_name(), reference(api, &field.ty));
        let offset =
            record.map_or(quote!(0), |record| quote!(std::mem::offset_of!(ur_abi::#record, #name)));
        let len = option(field.len.as_ref().map(index));
        let tagged_by = option(field.tagged_by.as_ref().map(index));
        let tag = option(field.tag.as_ref().map(|tag| quote!(ur_abi::#tag.0)));
        let ownership = option(field.ownership.map(|verb| {
            let variant = format_ident!("{}{}", verb[..1].to_uppercase(), &verb[1..]);
            quote!(Ownership::#variant)
        }));
        let bounds = field.bounds.iter().map(index);
        quote!(Field {
            name: #text, ty: #ty, offset: #offset, out: #out, optional: #optional, is_info: #is_info,
            len: #len, tagged_by: #tagged_by, tag: #tag, ownership: #ownership, bounds: &[#(#bounds),*],
        })
    });
    quote!(&[#(#described),*])
}

/// An expression of type `&'static Type`.
fn reference(api: &Api, ty: &Type) -> TokenStream {
    match ty {
        Type::Ptr(pointer) => match type_name(&pointer.elem).map(ToString::to_string).as_deref() {
            Some("c_void" | "u8") => quote!(&Type::Address),
            Some("c_char") => quote!(&Type::Text),
            _ => {
                let target = reference(api, &pointer.elem);
                quote!(&Type::Pointer(#target))
            }
        },
        Type::Array(syn::TypeArray { elem, len, .. }) => {
            let element = reference(api, elem);
            quote!(&Type::Array(#element, #len))
        }
        _ if api.shape(ty).is_some() => quote!(&types::#ty),
        _ => match type_name(ty).map(ToString::to_string).as_deref() {
            Some("bool") => quote!(&Type::Bool),
            Some("f32") => quote!(&Type::Float),
            Some("i32" | "c_int") => quote!(&Type::Signed),
            Some("u8" | "u16" | "u32" | "u64" | "usize") => {
                quote!(&Type::Unsigned(size_of::<#ty>()))
            }
            _ => panic!("no description for the type {}", quote!(#ty)),
        },
    }
}

fn option(value: Option<impl quote::ToTokens>) -> TokenStream {
    value.map_or(quote!(None), |value| quote!(Some(#value)))
}
