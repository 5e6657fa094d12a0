//! Tracing inside an adapter, by replacing the slots of its dispatch table.

#![allow(non_snake_case)]

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::OnceLock;

use ur_abi::*;
use ur_reflect::{Call, with_call};

use crate::{LAYER, Tracer, layers_in_env, names_layer};

static ORIGINAL: OnceLock<ur_dditable_t> = OnceLock::new();
static TRACER: OnceLock<Tracer> = OnceLock::new();

/// Makes `table` trace its calls if the environment asks for that, and otherwise leaves it alone.
/// Only the first table of a library can be traced.
pub fn interpose(table: &mut ur_dditable_t) {
    // The loader reports a malformed list.
    let print = layers_in_env().unwrap_or_default().iter().any(|name| names_layer(name, LAYER));
    if ORIGINAL.set(*table).is_ok()
        && let Some(tracer) = Tracer::new(print, ORIGINAL.get())
        && TRACER.set(tracer).is_ok()
    {
        replace_slots(table);
    }
}

unsafe fn traced(call: Call, run: &dyn Fn(&ur_dditable_t) -> ur_result_t) -> ur_result_t {
    let (Some(tracer), Some(table)) = (TRACER.get(), ORIGINAL.get()) else {
        return UR_RESULT_ERROR_UNINITIALIZED;
    };
    // SAFETY: `with_call!` keeps the arguments in cells, which `run` reads.
    let trace = || unsafe { tracer.trace(call, &"", &|run| run(), &|| run(table)) };
    catch_unwind(AssertUnwindSafe(trace)).unwrap_or(UR_RESULT_ERROR_UNKNOWN)
}

macro_rules! replace_slots {
    ($($table:ident.$slot:ident $name:ident $snake:ident ($($param:ident: $ty:ty),*) => $grouped:tt;)*) => {
        fn replace_slots(ddi: &mut ur_dditable_t) {$(
            unsafe extern "C" fn $name($($param: $ty),*) -> ur_result_t {
                // SAFETY: the arguments are the application's, passed on to the same function.
                unsafe {
                    with_call!(call = $name($($param),*) =>
                        traced(call, &|ddi| call_slot!(ddi, $table.$slot($($param.get()),*))))
                }
            }
            ddi.$table.$slot = Some($name);
        )*}
    };
}
adapter_functions!(replace_slots);
