//! The adapter's dispatch table and the functions that it exports.

#![allow(non_snake_case)]

use super::guard::guard;
use crate::prelude::*;
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;

static TABLE: OnceLock<ur_dditable_t> = OnceLock::new();
static UNDER_OUR_LOADER: AtomicBool = AtomicBool::new(false);

#[inline]
pub fn table() -> &'static ur_dditable_t {
    TABLE.get().expect("entry points are reached only through the table")
}

/// Calls the function in `api`, unless no backend has the feature.
macro_rules! route {
    ($table:ident bindless_images_map_external_array_exp $args:tt) => {
        Err(Error::unsupported("external images, whose tiling only their driver knows"))
    };
    ($table:ident bindless_images_import_external_semaphore_exp $args:tt) => { Err(Error::unsupported("external semaphores")) };
    ($table:ident bindless_images_release_external_semaphore_exp $args:tt) => { Err(Error::unsupported("external semaphores")) };
    ($table:ident bindless_images_wait_external_semaphore_exp $args:tt) => { Err(Error::unsupported("external semaphores")) };
    ($table:ident bindless_images_signal_external_semaphore_exp $args:tt) => { Err(Error::unsupported("external semaphores")) };
    ($table:ident enqueue_read_host_pipe $args:tt) => { Err(Error::unsupported("host pipes")) };
    ($table:ident enqueue_write_host_pipe $args:tt) => { Err(Error::unsupported("host pipes")) };
    ($table:ident kernel_set_specialization_constants $args:tt) => {
        Err(Error::unsupported("specialising a kernel; specialise its program"))
    };
    ($table:ident $function:ident ($($argument:expr),*)) => {
        crate::api::$function::<B>($(super::FromAbi::from_abi($argument)?),*)
    };
}

/// Ends a call early, if it has a short way and can take it.
macro_rules! shortcut {
    (enqueue_kernel_launch_with_args_exp $params:tt) => {
        if let Some(result) = super::plain_launch::plain_launch::<B> $params {
            return result;
        }
    };
    ($function:ident $params:tt) => {};
}

macro_rules! trampolines {
    ($($table:ident.$slot:ident $name:ident $snake:ident ($($param:ident: $ty:ty),*) => $args:tt;)*) => {
        fn trampolines<B: Backend>() -> ur_dditable_t {
            let mut ddi = ur_dditable_t::default();
            $(
                #[allow(clippy::extra_unused_type_parameters)]
                unsafe extern "C" fn $name<B: Backend>($($param: $ty),*) -> ur_result_t {
                    // SAFETY: the API's contract makes each pointer valid for what it declares.
                    guard::<B>(stringify!($name), move || unsafe {
                        shortcut!($snake ($($param),*));
                        checks::$name($($param),*)?;
                        route!($table $snake $args)
                    })
                }
                ddi.$table.$slot = Some($name::<B>);
            )*
            ddi
        }
    };
}
adapter_functions!(trampolines);

impl From<Violation> for Error {
    #[cold]
    fn from(violation: Violation) -> Self {
        Self::new(violation.code, violation.message)
    }
}

/// Our loader traces calls itself, and has checked that this adapter's ABI is its own.
pub fn attach_loader() {
    UNDER_OUR_LOADER.store(true, Relaxed);
}

/// Serves one `urGet*ProcAddrTable`.
///
/// # Safety
/// `to` is null or writable.
pub unsafe fn copy_table<B: Backend, T>(
    version: ur_api_version_t,
    to: *mut T,
    part: fn(&ur_dditable_t) -> T,
) -> ur_result_t {
    guard::<B>("urGetProcAddrTable", || {
        ensure!(!to.is_null(), UR_RESULT_ERROR_INVALID_NULL_POINTER, "the table is null");
        ensure!(
            version == UR_API_VERSION_CURRENT,
            UR_RESULT_ERROR_UNSUPPORTED_VERSION,
            "this adapter implements version 0.12, not {version}"
        );
        ensure!(
            UNDER_OUR_LOADER.load(Relaxed) || !super::foreign_loader::is_other_release(),
            UR_RESULT_ERROR_UNSUPPORTED_VERSION,
            "the loader is of another release of oneAPI"
        );
        let table = TABLE.get_or_init(|| {
            ur_log::init(B::NAME);
            let mut table = trampolines::<B>();
            if !UNDER_OUR_LOADER.load(Relaxed) {
                ur_trace::interpose(&mut table);
            }
            table
        });
        // SAFETY: promised by the caller.
        unsafe { to.write(part(table)) };
        Ok(())
    })
}

/// Makes the crate an adapter for a [`Backend`]: `export_adapter!(MyBackend);`.
#[macro_export]
macro_rules! export_adapter {
    ($backend:ty) => {
        const _: () = {
            type Exported = $backend;
            use $crate::export_getters;
            $crate::abi::adapter_tables!(export_getters);

            #[unsafe(no_mangle)]
            extern "C" fn urAdapterAttachLoaderExt() {
                $crate::attach_loader();
            }

            /// Our loader passes on why it refused a call itself.
            #[unsafe(no_mangle)]
            unsafe extern "C" fn urAdapterSetLastErrorExt(cause: *const ::std::ffi::c_char) {
                // SAFETY: the loader passes a C string.
                let cause = unsafe { ::std::ffi::CStr::from_ptr(cause) };
                $crate::set_last_error(&cause.to_string_lossy(), 0);
            }
        };
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! export_getters {
    ($($getter:ident $table:ident $ty:ident;)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $getter(
            version: $crate::abi::ur_api_version_t,
            table: *mut $crate::abi::$ty,
        ) -> $crate::abi::ur_result_t {
            // SAFETY: a loader passes room for the table that it asks for.
            unsafe { $crate::copy_table::<Exported, _>(version, table, |all| all.$table) }
        }
    )*};
}
