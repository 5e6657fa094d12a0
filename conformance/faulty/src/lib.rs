//! An adapter with a deliberate fault: the one at the path `UR_FAULTY_ADAPTER`, with the fault that
//! `UR_FAULTY_FAULT` names planted in its dispatch table.
//!
//! Calls go through the table that a handle points to, so that table is changed in place.
#![allow(non_snake_case)]

mod faults;

use std::ffi::c_void;
use std::ptr::null_mut;
use std::sync::{LazyLock, OnceLock};

use libloading::Library;
use ur_abi::*;

type Getter<Table> = unsafe extern "C" fn(ur_api_version_t, *mut Table) -> ur_result_t;

/// The table as it was.
static SOUND: OnceLock<ur_dditable_t> = OnceLock::new();

static ADAPTER: LazyLock<Library> = LazyLock::new(|| {
    let path = std::env::var_os("UR_FAULTY_ADAPTER").expect("UR_FAULTY_ADAPTER names an adapter");
    // SAFETY: it is one of our adapters. Their tables are in writable memory, and no call is under
    // way while the loader asks for them.
    unsafe {
        let library = Library::new(&path).expect("the adapter loads");
        let (mut table, mut adapter) = (ur_adapter_dditable_t::default(), null_mut());
        let getter =
            library.get::<Getter<_>>("urGetAdapterProcAddrTable").expect("it is an adapter");
        getter(UR_API_VERSION_CURRENT, &mut table);
        table.pfnGet.expect("it has urAdapterGet")(1, &mut adapter, null_mut());
        let table = &mut **adapter.cast::<*mut ur_dditable_t>();
        SOUND.get_or_init(|| *table);
        faults::plant(&std::env::var("UR_FAULTY_FAULT").unwrap_or_default(), table);
        library
    }
});

macro_rules! forward_getters {
    ($($getter:ident $name:ident $table:ident;)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $getter(version: ur_api_version_t, table: *mut c_void) -> ur_result_t {
            // SAFETY: the function of the same name has the same contract.
            unsafe { ADAPTER.get::<Getter<c_void>>(stringify!($getter)).expect("it is an adapter")(version, table) }
        }
    )*};
}
adapter_tables!(forward_getters);
