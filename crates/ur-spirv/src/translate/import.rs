//! Functions that compilers leave as imports and expect a runtime to define.

use spirv::{OpenclStd100Op as Std, Scope};

use super::atomic::{Order, Ordering};
use super::{Site, Translator};
use crate::Result;
use crate::emit::Value;
use crate::types::{BOOL, I32, POINTER, Type, VOID};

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
        if let Some(name) = name.strip_prefix("atomic_").or(name.strip_prefix("atom_")) {
            return self.legacy_atomic(name, codes.ends_with(['j', 'm']), site.ty, values);
        }
        if let (Some(space @ ("global" | "local" | "private")), &[address @ Value { ty: POINTER, .. }]) = (name.strip_prefix("__to_"), values) {
            return Ok(Some(self.cast_to(space, address)));
        }
        let order = match name {
            "mem_fence" => Order::AcquireRelease,
            "read_mem_fence" => Order::Acquire,
            "write_mem_fence" => Order::Release,
            _ => return Ok(None),
        };
        // Kernels from OpenCL 1.2, which had no scopes, use it to publish data to other groups.
        let is_global =
            values.first().and_then(|flags| flags.known()).is_none_or(|flags| flags & 2 != 0);
        self.fence(Ordering(if is_global { Scope::Device } else { Scope::Workgroup }, order));
        Ok(Some(VOID.undefined()))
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

    fn legacy_atomic(
        &mut self,
        name: &str,
        unsigned: bool,
        ty: Type,
        values: &[Value],
    ) -> Result<Option<Value>> {
        let ordering = Ordering(Scope::Device, Order::Relaxed);
        let [address @ Value { ty: POINTER, .. }, rest @ ..] = values else { return Ok(None) };
        let (operation, operand) = match (name, rest) {
            ("cmpxchg", &[expected, new]) if expected.ty == new.ty => {
                return self
                    .compare_exchange(*address, expected, new, ordering, Order::Relaxed)
                    .map(Some);
            }
            ("inc", []) => ("add", ty.constant(1)),
            ("dec", []) => ("sub", ty.constant(1)),
            ("min", &[x]) if unsigned => ("umin", x),
            ("max", &[x]) if unsigned => ("umax", x),
            ("add" | "sub" | "xchg" | "min" | "max" | "and" | "or" | "xor", &[x]) => (name, x),
            _ => return Ok(None),
        };
        self.read_modify_write(operation, *address, operand, ordering).map(Some)
    }
}
