//! The Rust form of every type, constant and dispatch table.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::{Ident, Type};

use super::{compiled, parameters};
use crate::{Api, Enumerator, Field, Shape, TypeDef, type_name};

/// The body of `ur-abi`.
pub fn types(api: &Api) -> TokenStream {
    let types = api.types.iter().map(|def| definition(api, def));
    let strings = api.strings.iter().map(|constant| {
        let (name, docs) = (&constant.name, &constant.docs);
        let value: TokenStream = format!("c{:?}", constant.value).parse().expect("a C string");
        quote!(#(#[doc = #docs])* pub const #name: &::core::ffi::CStr = #value;)
    });
    let flag_sets = api.types.iter().filter_map(|def| {
        let Shape::Flags { bits, .. } = &def.shape else { return None };
        let name = &def.name;
        let bits =
            bits.iter().map(|Enumerator { name, value, .. }| quote!((#value, stringify!(#name))));
        Some(quote!(pub const #name: crate::FlagSet = crate::FlagSet(&[#(#bits),*]);))
    });
    let tables = tables(api);
    quote! {
        #(#types)* #(#strings)* #tables
        /// The names of the bits of each flags type.
        #[allow(non_upper_case_globals)]
        pub mod flag_sets { #(#flag_sets)* }
    }
}

fn definition(api: &Api, TypeDef { name, docs, shape }: &TypeDef) -> TokenStream {
    let definition = match shape {
        Shape::Alias(ty) => quote!(pub type #name = #ty;),
        Shape::Handle => {
            let object = format_ident!("{name}_");
            quote!(pub type #name = *mut #object; opaque!(#object);)
        }
        Shape::Callback(signature) => {
            quote!(pub type #name = Option<unsafe extern "C" #signature>;)
        }
        Shape::Enum(values) => enumeration(api, name, values),
        Shape::Flags { bit_type, bits, .. } => {
            let constants = bits.iter().map(|Enumerator { name: bit, docs, value, .. }| {
                quote!(#(#[doc = #docs])* pub const #bit: #name = #value;)
            });
            let (mask, unknown) = flags_mask(name, bits);
            quote! {
                pub type #name = u32;
                pub type #bit_type = u32;
                #(#constants)*
                /// The bits that have no meaning.
                pub const #mask: u32 = #unknown;
            }
        }
        Shape::Struct { fields, stype, .. } => record(name, quote!(struct), fields, stype.as_ref()),
        Shape::Union(fields) => record(name, quote!(union), fields, None),
    };
    quote!(#(#[doc = #docs])* #definition)
}

/// The name and value of the constant that has every unknown bit of a flags type set.
pub(super) fn flags_mask(name: &Ident, bits: &[Enumerator]) -> (Ident, u32) {
    let stem = name.to_string().trim_end_matches("_t").to_uppercase();
    (format_ident!("{stem}_MASK"), !bits.iter().fold(0, |known, bit| known | bit.value))
}

fn enumeration(api: &Api, name: &Ident, values: &[Enumerator]) -> TokenStream {
    let constants = values.iter().map(|Enumerator { name: constant, docs, value, .. }| {
        quote!(#(#[doc = #docs])* pub const #constant: #name = #name(#value);)
    });
    let names = values.iter().map(|value| &value.name);
    let answers: Vec<_> = values.iter().filter_map(|key| answer(api, key)).collect();
    let info = (!answers.is_empty()).then(|| {
        quote! {
            impl InfoKey for #name {
                fn value_type(self) -> Option<ValueType> {
                    match self { #(#answers)* _ => None }
                }
            }
        }
    });
    quote! {
        #[repr(transparent)]
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct #name(pub u32);
        #(#constants)*
        c_enum!(#name: #(#names)*);
        #info
    }
}

/// The match arm that gives a query key's value type.
fn answer(
    api: &Api,
    Enumerator { name, answer, optional, .. }: &Enumerator,
) -> Option<TokenStream> {
    let (element, is_array) = match answer.as_ref()? {
        Type::Slice(slice) => (&*slice.elem, true),
        ty => (ty, false),
    };
    let type_text = type_name(element).map_or("pointer".into(), ToString::to_string);
    let kind = match (api.shape(element), type_text.as_str()) {
        (_, "ur_bool_t" | "bool") => quote!(Bool),
        (_, "c_char") => quote!(Text),
        (_, "f32" | "f64") => quote!(Float),
        (_, "i32" | "i64" | "c_int") => quote!(Signed),
        (Some(Shape::Handle), _) | (_, "pointer") => quote!(Pointer),
        (Some(Shape::Enum(_)), _) => quote!(Enum(|value| #element(value).name())),
        (Some(Shape::Flags { .. }), _) => quote!(Flags(flag_sets::#element)),
        (Some(Shape::Struct { .. }), _) => quote!(Struct),
        _ => quote!(Unsigned),
    };
    let element = compiled(element, &quote!());
    Some(quote! {
        #name => Some(ValueType {
            kind: ValueKind::#kind,
            element_name: #type_text,
            element_size: size_of::<#element>(),
            is_array: #is_array,
            optional: #optional,
        }),
    })
}

fn record(
    name: &Ident,
    keyword: TokenStream,
    fields: &[Field],
    stype: Option<&Ident>,
) -> TokenStream {
    let members = fields.iter().map(|Field { name, docs, ty, .. }| {
        let ty = compiled(ty, &quote!());
        quote!(#(#[doc = #docs])* pub #name: #ty)
    });
    let stype = stype.map(ToTokens::to_token_stream);
    quote! {
        #[repr(C)]
        #[derive(Clone, Copy)]
        pub #keyword #name { #(#members),* }
        c_record!(#name #stype);
    }
}

fn tables(api: &Api) -> TokenStream {
    let tables = api.tables.iter().map(|table| {
        let ty = &table.ty;
        let slots = api.slots(table).into_iter().map(|(slot, function)| {
            let (field, params) = (&slot.field, parameters(&function.params, &quote!()));
            quote!(pub #field: Option<unsafe extern "C" fn(#params) -> ur_result_t>)
        });
        quote! {
            #[repr(C)]
            #[derive(Clone, Copy, Default)]
            pub struct #ty { #(#slots),* }
        }
    });
    let members = api.tables.iter().map(|crate::Table { name, ty }| quote!(pub #name: #ty));
    quote! {
        #(#tables)*
        /// All of an adapter's entry points. The first word of each of its handles points to this.
        #[repr(C)]
        #[derive(Clone, Copy, Default)]
        pub struct ur_dditable_t { #(#members),* }
    }
}
