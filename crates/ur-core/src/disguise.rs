//! `UR_REPORT_BACKEND=opencl`: platforms say that their backend is OpenCL, because libsycl gives
//! SPIR-V to no others.
//!
//! Clients then take native handles for OpenCL objects and call through the dispatch table in
//! their first word. So they get stand-ins, on which retaining and releasing succeed and every
//! other call fails.

use crate::prelude::*;
use std::sync::OnceLock;

const VARIABLE: &str = "UR_REPORT_BACKEND";
static IS_ON: OnceLock<bool> = OnceLock::new();

pub fn is_on<B: Backend>() -> bool {
    *IS_ON.get_or_init(|| {
        let asked = ur_log::env::parse(VARIABLE, |value| match value.to_lowercase().as_str() {
            "opencl" => Ok(true),
            "native" => Ok(false),
            _ => Err(format!("{value:?} is neither opencl nor native")),
        });
        asked.map_err(ur_log::complain) == Ok(Some(true)) && B::KIND != UR_BACKEND_OPENCL
    })
}

/// The answer to a device query, as a client that takes the device for OpenCL's needs it.
pub fn device_info<B: Backend>(key: ur_device_info_t, real: Info) -> Info {
    match key {
        // A stand-in is of no use to a native command.
        UR_DEVICE_INFO_ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP if is_on::<B>() => false.into(),
        // libsycl cuts the number out to explain a refused launch. In 1.2 all groups are whole.
        UR_DEVICE_INFO_VERSION if is_on::<B>() => [b"OpenCL 1.2 ", real.bytes()].concat().into(),
        _ => real,
    }
}

/// What to give out as the native handle of anything but a device.
pub fn export<B: Backend>(
    real: impl FnOnce() -> Result<ur_native_handle_t>,
) -> Result<ur_native_handle_t> {
    static ANY_OBJECT: OnceLock<StandIn> = OnceLock::new();
    if is_on::<B>() { Ok(ANY_OBJECT.get_or_init(StandIn::new).handle()) } else { real() }
}

/// Clients ask for a native queue or memory object only to put work on it, which no stand-in takes.
pub fn refuse_export<B: Backend>() -> Result {
    ensure!(
        !is_on::<B>(),
        UR_RESULT_ERROR_UNSUPPORTED_FEATURE,
        "there are no native queues or memory objects while {VARIABLE} is opencl"
    );
    Ok(())
}

pub fn refuse_import() -> Result {
    ensure!(
        IS_ON.get() != Some(&true),
        UR_RESULT_ERROR_UNSUPPORTED_FEATURE,
        "native handles cannot be imported while {VARIABLE} is opencl"
    );
    Ok(())
}

/// Never freed, since a client may release it after the object that it stands for.
pub struct StandIn(&'static &'static IcdTable);

impl StandIn {
    pub fn new() -> Self {
        static TABLE: OnceLock<IcdTable> = OnceLock::new();
        Self(Box::leak(Box::new(TABLE.get_or_init(icd_table))))
    }

    pub fn handle(&self) -> ur_native_handle_t {
        std::ptr::from_ref(self.0) as ur_native_handle_t
    }
}

/// `cl_icd_dispatch`, with room for later versions of OpenCL.
type IcdTable = [usize; 256];
const CL_INVALID_OPERATION: i32 = -59;

fn icd_table() -> IcdTable {
    extern "C" fn succeed() -> usize {
        0
    }
    extern "C" fn fail() -> i32 {
        CL_INVALID_OPERATION
    }
    let mut table = [fail as *const () as usize; _];
    // `clRetain*`, each followed by its `clRelease*`.
    for retain in [6, 10, 17, 23, 28, 36, 43, 90, 94] {
        table[retain..=retain + 1].fill(succeed as *const () as usize);
    }
    // These return a null pointer and have no error code.
    for slot in [65, 107, 126] {
        table[slot] = succeed as *const () as usize;
    }
    // These return an object, and take a place for the error code after the arguments named.
    macro_rules! creators {
        ($($($argument:ident)* => $slots:expr;)*) => {$({
            extern "C" fn refuse($(#[allow(unused)] $argument: usize,)* code: Option<&mut i32>) -> usize {
                if let Some(code) = code {
                    *code = CL_INVALID_OPERATION;
                }
                0
            }
            $slots.iter().for_each(|slot: &usize| table[*slot] = refuse as *const () as usize);
        })*};
    }
    creators! {
        a => [84, 137];
        a b => [34, 92, 133];
        a b c => [9, 66, 69, 76, 110, 122, 123, 138];
        a b c d => [5, 14, 22, 26, 77, 78, 82, 97, 111, 112];
        a b c d e => [4, 67, 68, 96, 108, 113, 119, 124, 146];
        a b c d e f => [27, 147];
        a b c d e f g => [15];
        a b c d e f g h => [99];
        a b c d e f g h i => [16, 56];
        a b c d e f g h i j k => [57];
    }
    table
}
