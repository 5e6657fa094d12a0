//! The exported functions. With no layer on, each is one test and a jump.

use std::panic::{AssertUnwindSafe, catch_unwind};

use ur_abi::*;
use ur_reflect::{Call, with_call};

use crate::{Outcome, routes, state};

/// Exports a C function with the symbol version that programs built for any UR loader ask for.
macro_rules! export {
    (fn $name:ident($($param:ident: $ty:ty),* $(,)?) $body:block) => {
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $name($($param: $ty),*) -> ur_result_t $body

        #[cfg(not(test))]
        std::arch::global_asm!(concat!(
            ".symver ", stringify!($name), ", ", stringify!($name), "@@LIBUR_LOADER_0.12"
        ));
    };
}

/// Runs the loader's own code for a C caller, who must not see a panic.
pub fn guarded(body: impl FnOnce() -> Outcome) -> ur_result_t {
    let outcome = catch_unwind(AssertUnwindSafe(body)).unwrap_or(Err(UR_RESULT_ERROR_UNKNOWN));
    outcome.err().unwrap_or(UR_RESULT_SUCCESS)
}

unsafe fn through_layers(
    call: Call,
    check: &dyn Fn() -> Result<(), Violation>,
    run: &dyn Fn() -> ur_result_t,
) -> ur_result_t {
    guarded(|| {
        dispatch::succeeded(match state::layers() {
            // SAFETY: `with_call!` keeps the arguments in cells, which both functions read.
            Some(layers) => unsafe { layers.intercept(call, check, run) },
            None => run(),
        })
    })
}

macro_rules! export_api {
    ($($name:ident $snake:ident ($($param:ident: $ty:ty),*);)*) => {$(
        export! {
            fn $name($($param: $ty),*) {
                #[cold]
                #[inline(never)]
                unsafe extern "C" fn layered($($param: $ty),*) -> ur_result_t {
                    // SAFETY: the arguments are the application's, passed on to the same function.
                    unsafe {
                        with_call!(call = $name($($param),*) => through_layers(
                            call,
                            &|| checks::$name($($param.get()),*),
                            &|| routes::$name($($param.get()),*),
                        ))
                    }
                }
                // SAFETY: as above.
                unsafe {
                    if state::has_layers() { layered($($param),*) } else { routes::$name($($param),*) }
                }
            }
        }
    )*};
}
all_functions!(export_api);

/// The loader's exports, in the form of an adapter's table.
macro_rules! own_table {
    ($($table:ident.$slot:ident $name:ident $snake:ident $params:tt => $grouped:tt;)*) => {
        fn own_table() -> ur_dditable_t {
            let mut ddi = ur_dditable_t::default();
            $(ddi.$table.$slot = Some($name);)*
            ddi
        }
    };
}
adapter_functions!(own_table);

macro_rules! export_table_getters {
    ($($getter:ident $table:ident $ty:ident;)*) => {$(
        export! {
            fn $getter(version: ur_api_version_t, out: *mut $ty) {
                if out.is_null() {
                    return UR_RESULT_ERROR_INVALID_NULL_POINTER;
                }
                if version != UR_API_VERSION_CURRENT {
                    return UR_RESULT_ERROR_UNSUPPORTED_VERSION;
                }
                // SAFETY: the caller passes room for this version of the table.
                unsafe { out.write(own_table().$table) };
                UR_RESULT_SUCCESS
            }
        }
    )*};
}
adapter_tables!(export_table_getters);
