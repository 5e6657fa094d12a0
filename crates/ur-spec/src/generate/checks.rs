//! The argument checks of each function: those that its types imply and those written beside it.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::Ident;
use syn::ext::IdentExt;

use super::parameters;
use super::types::flags_mask;
use crate::{Api, Field, Function, Shape, pointee, type_name};

/// One rule, as a Rust condition.
pub(super) struct Check {
    /// The error's name after `UR_RESULT_ERROR_`.
    pub code: String,
    condition: TokenStream,
    pub message: String,
}

fn check(code: impl ToString, condition: TokenStream, message: impl Into<String>) -> Check {
    Check { code: code.to_string(), condition, message: message.into() }
}

/// The body of `ur_abi::checks`.
pub fn checks(api: &Api) -> TokenStream {
    let functions = api.functions.iter().map(|function| {
        let (name, params) = (&function.name, parameters(&function.params, &quote!()));
        let tests =
            checks_of(api, function).into_iter().map(|Check { code, condition, message }| {
                let code = format_ident!("UR_RESULT_ERROR_{code}");
                quote!(if #condition { return violation(#code, #message); })
            });
        let cleared = function.params.iter().filter(|param| param.is_cleared).map(|param| {
            let name = &param.name;
            quote!(if let Some(place) = #name.as_mut() { *place = core::ptr::null_mut(); })
        });
        quote! {
            #[inline]
            pub unsafe fn #name(#params) -> Result<(), Violation> {
                #(#cleared)* #(#tests)* Ok(())
            }
        }
    });
    quote!(#(#functions)*)
}

/// A function's checks, in the order in which they run.
pub(super) fn checks_of(api: &Api, function: &Function) -> Vec<Check> {
    let params = &function.params;
    let mut checks: Vec<_> = params.iter().filter_map(|param| implied(api, param)).collect();
    checks.extend(params.iter().flat_map(|param| of_input_struct(api, param)));
    checks.extend(
        function.rules.iter().map(|rule| check(&rule.code, rule.condition.clone(), &rule.text)),
    );
    // With several faults, callers expect to hear of these kinds first.
    let first = ["INVALID_NULL_POINTER", "INVALID_NULL_HANDLE", "INVALID_ENUMERATION"];
    checks.sort_by_key(|check| {
        first.iter().position(|code| *code == check.code).unwrap_or(first.len())
    });
    checks.extend(params.iter().flat_map(|param| of_array(api, param)));
    if params.iter().any(|param| param.is_info && !param.is_unchecked) {
        checks.extend(of_query());
    }
    checks
}

fn implied(api: &Api, Field { name, ty, optional, .. }: &Field) -> Option<Check> {
    let (code, condition, fault) = match api.shape(ty) {
        _ if *optional => return None,
        None if pointee(ty).is_some() => {
            ("INVALID_NULL_POINTER", quote!(#name.is_null()), "is null")
        }
        Some(Shape::Callback(_)) => ("INVALID_NULL_POINTER", quote!(#name.is_none()), "is null"),
        Some(Shape::Handle) => ("INVALID_NULL_HANDLE", quote!(#name.is_null()), "is null"),
        Some(Shape::Enum(_)) => ("INVALID_ENUMERATION", quote!(!#name.is_known()), "is unknown"),
        Some(Shape::Flags { bits, .. }) => {
            let (mask, _) = flags_mask(type_name(ty)?, bits);
            ("INVALID_ENUMERATION", quote!(#name & #mask != 0), "has an unknown flag")
        }
        _ => return None,
    };
    Some(check(code, condition, format!("{} {fault}", name.unraw())))
}

/// The rules of the struct, or of each struct in the array, that a parameter points to.
fn of_input_struct(api: &Api, param: &Field) -> Vec<Check> {
    let target = pointee(&param.ty).filter(|_| !param.out);
    let Some(Shape::Struct { fields, rules, .. }) = target.and_then(|ty| api.shape(ty)) else {
        return Vec::new();
    };
    let flags =
        fields.iter().filter(|field| matches!(api.shape(&field.ty), Some(Shape::Flags { .. })));
    let written = rules.iter().map(|rule| check(&rule.code, rule.condition.clone(), &rule.text));
    let name = &param.name;
    let len = param.len.as_ref().map_or(quote!(1), |len| quote!(#len as usize));
    let members: Vec<&Ident> = fields.iter().map(|field| &field.name).collect();
    let inside = |Check { code, condition, message }| {
        let test = quote!(|&#target { #(#members),* }| #condition);
        check(code, quote!(any(#name, #len, #test)), format!("in {name}, {message}"))
    };
    flags.filter_map(|field| implied(api, field)).chain(written).map(inside).collect()
}

fn of_array(api: &Api, param: &Field) -> Vec<Check> {
    let (name, Some(len), false) = (&param.name, &param.len, param.out) else { return Vec::new() };
    let element = pointee(&param.ty);
    let holds_handles = matches!(element.and_then(|ty| api.shape(ty)), Some(Shape::Handle));
    let code = match element.and_then(type_name).map(ToString::to_string).as_deref() {
        Some("ur_event_handle_t") => "INVALID_EVENT_WAIT_LIST",
        Some("ur_exp_command_buffer_sync_point_t") => {
            "INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP"
        }
        _ => "INVALID_NULL_HANDLE",
    };
    let mut checks = Vec::new();
    if param.is_wait_list {
        let message = format!("{name} is null with {len} above 0, or not null with 0");
        checks.push(check(code, quote!(#name.is_null() != (#len == 0)), message));
    }
    if holds_handles {
        let condition = quote!(any(#name, #len as usize, |handle| handle.is_null()));
        checks.push(check(code, condition, format!("{name} holds a null handle")));
    }
    checks
}

fn of_query() -> [Check; 3] {
    [
        check(
            "INVALID_NULL_POINTER",
            quote!(pPropValue.is_null() && propSize != 0),
            "pPropValue is null but propSize is not 0",
        ),
        check(
            "INVALID_NULL_POINTER",
            quote!(pPropValue.is_null() && pPropSizeRet.is_null()),
            "pPropValue and pPropSizeRet are both null",
        ),
        check(
            "INVALID_SIZE",
            quote!(!pPropValue.is_null() && propSize == 0),
            "propSize is 0 but pPropValue is not null",
        ),
    ]
}
