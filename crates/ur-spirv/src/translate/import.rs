//! Functions that compilers leave as imports and expect a runtime to define.

use spirv::{FPRoundingMode, OpenclStd100Op as Std, Scope};

use super::atomic::{Order, Ordering};
use super::{Site, Translator};
use crate::Result;
use crate::emit::Value;
use crate::types::{BOOL, I32, POINTER, Type, VOID};

const LOCAL_FENCE: u128 = 1;
const GLOBAL_FENCE: u128 = 2;

/// A function's name without C++'s mangling, and the codes of its parameter types.
fn demangle(symbol: &str) -> (&str, &str) {
    let split = || {
        let rest = symbol.strip_prefix("_Z")?;
        let (length, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
        rest.split_at_checked(length.parse().ok()?)
    };
    split().unwrap_or((symbol, ""))
}

impl<'a> Translator<'a> {
    /// Gives `None` for a function that we do not know.
    pub(super) fn import(
        &mut self,
        symbol: &str,
        site: Site<'a>,
        values: &[Value],
    ) -> Result<Option<Value>> {
        let (name, codes) = demangle(symbol);
        if let Some(name) = name.strip_prefix("llvm.").or(name.strip_prefix("spirv.llvm_")) {
            return self.llvm_intrinsic(name, site, values);
        }
        // The last of these letters is the type of the value, or of its lanes.
        let codes = codes.trim_end_matches("12memory_scope").trim_end_matches("12memory_order");
        let unsigned = codes.ends_with(['h', 't', 'j', 'm']) && !codes.ends_with("Dh");
        if let Some(name) = name.strip_prefix("atomic_").or(name.strip_prefix("atom_")) {
            return self.imported_atomic(name, unsigned, site.ty, values);
        }
        Ok(Some(match (name, values) {
            ("__to_global" | "__to_local" | "__to_private", &[address])
                if address.ty == POINTER =>
            {
                self.cast_to(&name["__to_".len()..], address)
            }
            ("get_fence", &[address]) if address.ty == POINTER => {
                self.if_local(address, [LOCAL_FENCE, GLOBAL_FENCE])
            }
            ("mem_fence" | "read_mem_fence" | "write_mem_fence", [flags]) => {
                // Kernels from OpenCL 1.2, which had no scopes, use it to publish to other groups.
                let is_global = flags.known().is_none_or(|flags| flags & GLOBAL_FENCE != 0);
                let scope = if is_global { Scope::Device } else { Scope::Workgroup };
                self.fence(Ordering(scope, Order::AcquireRelease));
                VOID.undefined()
            }
            ("sub_group_barrier", [_, scope @ ..]) => {
                let scope = scope.first().map_or(Scope::Subgroup, |&scope| memory_scope(scope));
                self.synchronise(Scope::Subgroup, Ordering(scope, Order::AcquireRelease));
                VOID.undefined()
            }
            (_, &[x]) if name.starts_with("convert_half") || name.starts_with("convert_double") => {
                let ty = site.ty;
                require!(
                    x.ty.is_standard() && ty.is_float() && ty.lanes == x.ty.lanes,
                    "it cannot convert {} to {ty}",
                    x.ty
                );
                let mode =
                    name.rsplit('_').next().and_then(|mode| mode.to_uppercase().parse().ok());
                let mode = mode.unwrap_or(FPRoundingMode::RTE);
                if x.ty.is_float() {
                    self.b.round_float(x, ty, mode)
                } else {
                    self.b.int_to_float(x, !unsigned, ty, mode)
                }
            }
            _ => return Ok(None),
        }))
    }

    /// `__devicelib_assert_fail(expression, file, line, function, ids...)`.
    pub(super) fn fail_assertion(&mut self, values: &[Value]) -> Result<Value> {
        let types = values.iter().take(4).map(|value| value.ty);
        require!(
            types.eq([POINTER, POINTER, I32, POINTER]),
            "an assertion has the wrong arguments"
        );
        // LLVM ends the block there.
        Ok(self.b.call(VOID, "ur.assert_fail", &values[..4], "noreturn cold nounwind"))
    }

    fn llvm_intrinsic(
        &mut self,
        name: &str,
        site: Site<'a>,
        values: &[Value],
    ) -> Result<Option<Value>> {
        let op = match name.rsplit_once('.').map_or(name, |(name, _)| name) {
            "uadd.sat" => Std::u_add_sat,
            "usub.sat" => Std::u_sub_sat,
            "sadd.sat" => Std::s_add_sat,
            "ssub.sat" => Std::s_sub_sat,
            "umin" => Std::u_min,
            "umax" => Std::u_max,
            "smin" => Std::s_min,
            "smax" => Std::s_max,
            "ctpop" => Std::popcount,
            "fmuladd" => Std::mad,
            "minnum" | "minimumnum" => Std::fmin,
            "maxnum" | "maximumnum" => Std::fmax,
            "roundeven" | "nearbyint" => Std::rint,
            name @ ("fshl" | "fshr" | "bitreverse" | "bswap" | "abs") => {
                let count = if name.starts_with("fsh") { 3 } else { 1 };
                let mut values = values[..count.min(values.len())].to_vec();
                let fits = |x: &Value| x.ty == site.ty && x.ty.is_int() && x.ty.is_standard();
                let has_bytes = name != "bswap" || site.ty.bits() > 8;
                require!(
                    values.len() == count && values.iter().all(fits) && has_bytes,
                    "{name} has the wrong arguments"
                );
                values.extend((name == "abs").then_some(BOOL.zero()));
                return Ok(Some(self.b.intrinsic(name, &values)));
            }
            _ => return Ok(None),
        };
        self.compute(op, site, values).map(Some)
    }

    fn imported_atomic(
        &mut self,
        name: &str,
        unsigned: bool,
        ty: Type,
        values: &[Value],
    ) -> Result<Option<Value>> {
        let [address @ Value { ty: POINTER, .. }, rest @ ..] = values else { return Ok(None) };
        let (name, rest, ordering) = match name.trim_end_matches("_explicit").strip_prefix("fetch_")
        {
            Some(name) if !rest.is_empty() => {
                let is_relaxed = rest.get(1).is_some_and(|order| order.known() == Some(0));
                let scope = rest.get(2).map_or(Scope::Device, |&scope| memory_scope(scope));
                (
                    name,
                    &rest[..1],
                    Ordering(scope, if is_relaxed { Order::Relaxed } else { Order::Sequential }),
                )
            }
            _ => (name, rest, Ordering(Scope::Device, Order::Relaxed)),
        };
        let kind = if ty.is_float() {
            "f"
        } else if unsigned {
            "u"
        } else {
            ""
        };
        let (operation, operand) = match (name, rest) {
            ("cmpxchg", &[expected, new]) if expected.ty == new.ty => {
                return self
                    .compare_exchange(*address, expected, new, ordering, Order::Relaxed)
                    .map(Some);
            }
            ("inc", []) => ("add".into(), ty.constant(1)),
            ("dec", []) => ("sub".into(), ty.constant(1)),
            ("min" | "max", &[x]) => (format!("{kind}{name}"), x),
            ("add" | "sub" | "xchg" | "and" | "or" | "xor", &[x]) => (name.into(), x),
            _ => return Ok(None),
        };
        self.read_modify_write(&operation, *address, operand, ordering).map(Some)
    }
}

/// OpenCL C's `memory_scope`, as clang numbers it.
fn memory_scope(value: Value) -> Scope {
    match value.known() {
        Some(0) => Scope::Invocation,
        Some(1) => Scope::Workgroup,
        Some(2) => Scope::Device,
        Some(4) => Scope::Subgroup,
        _ => Scope::CrossDevice,
    }
}
