//! The loader's life from `urLoaderInit` to the matching `urLoaderTearDown`.
//!
//! Adapters stay loaded and calls need no state, so handles still work after the last teardown.

use std::ffi::{CString, c_char, c_void};
use std::ptr::{null, null_mut};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::{Mutex, RwLock};
use ur_abi::*;
use ur_layers::{Layers, Selection};

use crate::Outcome;
use crate::adapter::Adapter;
use crate::config::Settings;
use crate::discovery::{self, Attempt};
use crate::exports::guarded;

struct Running {
    users: usize,
    selection: Selection,
    attempts: Arc<[Attempt]>,
}

static RUNNING: Mutex<Option<Running>> = Mutex::new(None);
static LAYERS: RwLock<Option<Arc<Layers>>> = RwLock::new(None);
static HAS_LAYERS: AtomicBool = AtomicBool::new(false);

#[inline]
pub fn has_layers() -> bool {
    HAS_LAYERS.load(Ordering::Relaxed)
}

pub fn layers() -> Option<Arc<Layers>> {
    LAYERS.read().clone()
}

fn replace_layers(layers: Option<Layers>) -> Option<Arc<Layers>> {
    HAS_LAYERS.store(layers.is_some(), Ordering::Relaxed);
    std::mem::replace(&mut LAYERS.write(), layers.map(Arc::new))
}

pub fn init(settings: Settings) -> Outcome {
    ur_log::init("loader");
    let selection =
        settings.layers | Selection::from_env().map_err(crate::config::unknown_layer)?;
    let mut running = RUNNING.lock();
    if let Some(running) = &mut *running {
        running.users += 1;
        if !running.selection.contains(selection) {
            ur_log::complain(
                "urLoaderInit: the loader is already running, so its layers stay as they are",
            );
        }
    } else {
        *running =
            Some(Running { users: 1, selection, attempts: discovery::load_adapters().into() });
        replace_layers(Layers::new(selection, settings.origin, note_refusal));
    }
    Ok(())
}

pub fn tear_down() -> Outcome {
    let mut running = RUNNING.lock();
    let users = &mut running.as_mut().ok_or(UR_RESULT_ERROR_UNINITIALIZED)?.users;
    *users -= 1;
    if *users == 0 {
        *running = None;
        replace_layers(None).inspect(|layers| layers.finish());
    }
    Ok(())
}

/// Reports the leaks of a program that never tears down. Its exit handlers and the destructors of
/// the libraries that link to the loader have run by now, so what they release is no leak.
#[used]
#[unsafe(link_section = ".fini_array")]
static FINISH_AT_EXIT: extern "C" fn() = {
    extern "C" fn finish() {
        if let Some(layers) = LAYERS.try_read().and_then(|layers| layers.clone()) {
            layers.finish();
        }
    }
    finish
};

fn attempts() -> Outcome<Arc<[Attempt]>> {
    let running = RUNNING.lock();
    Ok(running.as_ref().ok_or(UR_RESULT_ERROR_UNINITIALIZED)?.attempts.clone())
}

/// Makes `urAdapterGetLastError` give the cause of a call that never reached an adapter, and not
/// that of an earlier one.
pub fn note_refusal(cause: &str) {
    let (Ok(attempts), Ok(cause)) = (attempts(), CString::new(cause)) else { return };
    for set in attempts.iter().filter_map(|attempt| attempt.outcome.as_ref().ok()?.set_last_error) {
        // SAFETY: it takes a C string, and copies it.
        unsafe { set(cause.as_ptr()) };
    }
}

/// Serves `urAdapterGet`.
///
/// # Safety
/// `out` must be null or have room for `capacity` handles, and `count` be null or writable.
pub unsafe fn adapter_handles(
    capacity: u32,
    out: *mut ur_adapter_handle_t,
    count: *mut u32,
) -> Outcome {
    let mut found = 0;
    for attempt in attempts()?.iter() {
        let Ok(adapter) = &attempt.outcome else { continue };
        // Getting a handle takes a reference, so those that do not fit are only counted.
        let fits = !out.is_null() && found < capacity;
        let (mut handle, mut offered) = (null_mut(), 0);
        // SAFETY: there is room for as many handles as stated.
        let result = unsafe {
            (adapter.get)(fits.into(), if fits { &mut handle } else { null_mut() }, &mut offered)
        };
        if result != UR_RESULT_SUCCESS {
            tracing::warn!("{}: urAdapterGet failed with {result}", attempt.path.display());
        } else if !fits {
            found += offered.min(1);
        } else if !handle.is_null() {
            // SAFETY: `found` is below `capacity`.
            unsafe { out.add(found as usize).write(handle) };
            found += 1;
        }
    }
    // SAFETY: promised by the caller.
    if let Some(count) = unsafe { count.as_mut() } {
        *count = found;
    }
    Ok(())
}

type Visit =
    unsafe extern "C" fn(path: *const c_char, failure: *const c_char, user_data: *mut c_void);

// An extension: visits each adapter file that was tried, with the reason if it is not in use.
export! {
    fn urLoaderListAdapterFilesExt(visit: Option<Visit>, user_data: *mut c_void) {
        guarded(|| {
            let visit = visit.ok_or(UR_RESULT_ERROR_INVALID_NULL_POINTER)?;
            let c_string = |text: &[u8]| CString::new(text).unwrap_or_default();
            for Attempt { path, outcome } in attempts()?.iter() {
                let path = c_string(path.as_os_str().as_encoded_bytes());
                let failure = outcome.clone().and_then(Adapter::starts).err();
                let failure = failure.map(|reason| c_string(reason.as_bytes()));
                let failure = failure.as_ref().map_or(null(), |reason| reason.as_ptr());
                // SAFETY: the strings outlive the call; the rest is the application's.
                unsafe { visit(path.as_ptr(), failure, user_data) };
            }
            Ok(())
        })
    }
}
