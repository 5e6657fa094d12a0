//! What cbindgen reads to write the C headers. Here, unlike in compiled code, enums are enums.

use std::fmt::Write;

use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};
use syn::Ident;

use super::checks::checks_of;
use super::types::flags_mask;
use crate::{Api, Enumerator, Field, Function, Shape, TypeDef, printer_name};

/// Rust source for one header.
#[derive(Default)]
pub struct Header {
    pub source: TokenStream,
    /// Every type in it, since cbindgen drops those that no function mentions.
    pub types: Vec<String>,
}

impl Header {
    fn add_type(&mut self, name: &Ident, definition: TokenStream) {
        self.types.push(name.to_string());
        self.source.extend(definition);
    }

    fn add_function(&mut self, docs: &[String], name: &Ident, params: TokenStream) {
        self.source.extend(quote! {
            #(#[doc = #docs])*
            #[no_mangle]
            pub extern "C" fn #name(#params) -> ur_result_t {}
        });
    }
}

/// The constants of `ur_api.h` that are macros.
pub fn defines(api: &Api) -> String {
    let mut text = String::new();
    for constant in &api.strings {
        let docs: String = constant.docs.iter().map(|line| format!("\n///{line}")).collect();
        let _ = write!(text, "{docs}\n#define {} {:?}", constant.name, constant.value);
    }
    text.push_str("\n\n// The bits of each flags type that have no meaning.");
    for def in &api.types {
        if let Shape::Flags { bits, reserved, .. } = &def.shape {
            let (name, mask) = flags_mask(&def.name, bits);
            let _ = write!(text, "\n#define {name} {:#x}", mask & !reserved);
        }
    }
    text
}

/// `ur_api.h`
pub fn api(api: &Api) -> Header {
    let mut header = Header::default();
    api.types.iter().for_each(|def| add_definition(&mut header, def));
    for function in &api.functions {
        header.add_function(&function_docs(api, function), &function.name, parameters(function));
        let name = function.params_type();
        let pointers = function.params.iter().map(|param| {
            let (name, ty) = (format_ident!("p{}", param.name), &param.ty);
            quote!(pub #name: *mut #ty)
        });
        let docs = format!(" A pointer to each argument of `{}`.", function.name);
        // C has no empty structs; without `repr(C)`, cbindgen leaves this one incomplete.
        let layout = (!function.params.is_empty()).then(|| quote!(#[repr(C)]));
        header.add_type(&name, quote!(#[doc = #docs] #layout pub struct #name { #(#pointers),* }));
    }
    header
}

/// `ur_ddi.h`
pub fn tables(api: &Api) -> Header {
    let mut header = Header::default();
    let add_pointer = |header: &mut Header, function: &Ident, params: &TokenStream| {
        let name = format_ident!("ur_pfn{}_t", &function.to_string()[2..]);
        header.add_type(
            &name,
            quote!(pub type #name = Option<extern "C" fn(#params) -> ur_result_t>;),
        );
        name
    };
    for table in &api.tables {
        let slots = api.slots(table).into_iter().map(|(slot, function)| {
            let (field, ty) =
                (&slot.field, add_pointer(&mut header, &function.name, &parameters(function)));
            quote!(pub #field: #ty)
        });
        let ty = &table.ty;
        let definition = quote!(#[repr(C)] pub struct #ty { #(#slots),* });
        header.add_type(ty, definition);
        let params = quote!(version: ur_api_version_t, pDdiTable: *mut #ty);
        add_pointer(&mut header, &table.getter(), &params);
        let docs =
            format!(" Fills the {} table. `version` must be `UR_API_VERSION_CURRENT`.", table.name);
        header.add_function(&[docs], &table.getter(), params);
    }
    let members = api.tables.iter().map(|crate::Table { name, ty }| quote!(pub #name: #ty));
    let whole = quote! {
        /// All of an adapter's entry points. The first word of each of its handles points to this.
        #[repr(C)]
        pub struct ur_dditable_t { #(#members),* }
    };
    header.add_type(&format_ident!("ur_dditable_t"), whole);
    header
}

/// `ur_print.h`
pub fn printers(api: &Api) -> Header {
    let mut header = Header::default();
    let output = quote!(buffer: *mut c_char, buff_size: usize, out_size: *mut usize);
    let docs = [
        " Prints the arguments of a call to `function`; `params` is its `ur_*_params_t`.",
        "",
        " Like every function here, it writes the text and a NUL to `buffer`, and their size to",
        " `out_size`. Either may be null. Too small a buffer is `UR_RESULT_ERROR_INVALID_SIZE`.",
    ];
    let params = quote!(function: ur_function_t, params: *const c_void, #output);
    header.add_function(&docs.map(String::from), &format_ident!("urPrintFunctionParams"), params);
    for (ty, printer) in value_printers(api) {
        header.add_function(&[], &printer, quote!(value: #ty, #output));
    }
    for ty in api.functions.iter().map(Function::params_type) {
        header.add_function(&[], &printer_name(&ty), quote!(params: *const #ty, #output));
    }
    header
}

/// The lines of `ur_print.hpp` that give each printer its stream operator.
pub fn stream_operators(api: &Api) -> String {
    let values = value_printers(api).map(|(ty, printer)| format!("UR_STREAM({ty}, {printer})\n"));
    let calls = api.functions.iter().map(Function::params_type);
    let calls = calls.map(|ty| format!("UR_STREAM(const {ty} *, {})\n", printer_name(&ty)));
    values.chain(calls).collect()
}

/// Each type that is printed by value, with its printer. Flags are passed as the type of a bit.
fn value_printers(api: &Api) -> impl Iterator<Item = (&Ident, Ident)> {
    api.types.iter().filter(|def| def.is_printable()).map(|def| {
        let ty = if let Shape::Flags { bit_type, .. } = &def.shape { bit_type } else { &def.name };
        (ty, printer_name(&def.name))
    })
}

fn parameters(function: &Function) -> TokenStream {
    let params = function.params.iter().map(|Field { name, ty, .. }| quote!(#name: #ty));
    quote!(#(#params),*)
}

fn add_definition(header: &mut Header, TypeDef { name, docs, shape }: &TypeDef) {
    let members = |fields: &[Field]| {
        let members = fields
            .iter()
            .map(|Field { name, docs, ty, .. }| quote!(#(#[doc = #docs])* pub #name: #ty));
        quote!({ #(#members),* })
    };
    let definition = match shape {
        Shape::Alias(ty) => quote!(pub type #name = #ty;),
        Shape::Handle => {
            let object = format_ident!("{name}_");
            quote!(pub type #name = *mut #object; pub struct #object;)
        }
        Shape::Callback(signature) => quote!(pub type #name = Option<extern "C" #signature>;),
        Shape::Enum(values) => enumeration(name, values),
        Shape::Flags { bit_type, bits, .. } => {
            let (docs, bits) = (format!(" The bits of `{name}`."), enumeration(bit_type, bits));
            header.add_type(bit_type, quote!(#[doc = #docs] #bits));
            quote!(pub type #name = u32;)
        }
        Shape::Struct { fields, stype, .. } => {
            let tag = stype.iter().map(|tag| format!(" `stype` must be `{tag}`."));
            let members = members(fields);
            quote!(#(#[doc = #tag])* #[repr(C)] pub struct #name #members)
        }
        Shape::Union(fields) => {
            let members = members(fields);
            quote!(#[repr(C)] pub union #name #members)
        }
    };
    header.add_type(name, quote!(#(#[doc = #docs])* #definition));
}

fn enumeration(name: &Ident, values: &[Enumerator]) -> TokenStream {
    let values = values.iter().map(|Enumerator { name, docs, value, answer, optional }| {
        let note = if *optional { ", if the adapter supports this query" } else { "" };
        let answer = answer.iter().map(|ty| format!(" Answer: `{}`{note}.", c_type(ty)));
        let value = Literal::u32_unsuffixed(*value);
        quote!(#(#[doc = #docs])* #(#[doc = #answer])* #name = #value)
    });
    let widest =
        format_ident!("{}_FORCE_UINT32", name.to_string().trim_end_matches("_t").to_uppercase());
    quote!(#[repr(C)] pub enum #name { #(#values,)* #widest = 0x7fffffff })
}

/// The C spelling of an answer's type.
fn c_type(ty: &syn::Type) -> String {
    match ty {
        syn::Type::Slice(slice) => c_type(&slice.elem) + "[]",
        syn::Type::Ptr(pointer) => c_type(&pointer.elem) + "*",
        _ => match quote!(#ty).to_string().as_str() {
            "usize" => "size_t".into(),
            "i32" => "int32_t".into(),
            name @ ("u8" | "u32" | "u64") => format!("uint{}_t", &name[1..]),
            name => name.trim_start_matches("c_").into(),
        },
    }
}

/// The declared text, then the parameters that may be null and the rules on the others.
fn function_docs(api: &Api, function: &Function) -> Vec<String> {
    let mut docs = function.docs.clone();
    let optional: Vec<_> =
        function.params.iter().filter(|it| it.optional).map(Field::c_name).collect();
    if !optional.is_empty() {
        docs.extend([String::new(), format!(" May be null: {}.", optional.join(", "))]);
    }
    let checks = checks_of(api, function);
    for group in checks.chunk_by(|a, b| a.code == b.code) {
        docs.extend([String::new(), format!(" UR_RESULT_ERROR_{} if:", group[0].code)]);
        docs.extend(group.iter().map(|check| format!(" - {}", check.message)));
    }
    docs
}
