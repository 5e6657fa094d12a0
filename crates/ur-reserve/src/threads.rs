//! The C library ends the process if it has no memory for a thread's variables or their destructors.

use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::io;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::thread::{Builder, JoinHandle};

/// Rust's own default.
pub const USUAL_STACK: usize = 2 << 20;
/// Left over once a thread has its stack, so that it can set itself up.
const START_BYTES: usize = 4 << 20;

/// Fails unless a thread with this stack could start now, with room to spare.
pub fn check_room_for_thread(stack_bytes: usize) -> io::Result<()> {
    crate::has_room(stack_bytes + START_BYTES)
        .then_some(())
        .ok_or(io::ErrorKind::OutOfMemory.into())
}

pub fn spawn(
    name: &str,
    stack_bytes: usize,
    body: impl FnOnce() + Send + 'static,
) -> io::Result<JoinHandle<()>> {
    check_room_for_thread(stack_bytes)?;
    Builder::new().name(name.into()).stack_size(stack_bytes).spawn(body)
}

/// A block from `malloc` and its size. Each thread that meets a shortage gives a share of it back.
static BALLAST: Mutex<(usize, usize)> = Mutex::new((0, 0));
/// Below the size at which `malloc` would map it apart.
const BALLAST_BYTES: usize = 96 << 10;
const SHARE_BYTES: usize = 2 << 10;

/// Sets aside what [`prepare_thread`] gives out.
pub extern "C" fn take_ballast() {
    let (block, size) = &mut *BALLAST.lock().unwrap_or_else(PoisonError::into_inner);
    // SAFETY: the block is null or from `malloc`.
    let grown = unsafe { libc::realloc(*block as *mut c_void, BALLAST_BYTES) };
    if !grown.is_null() {
        (*block, *size) = (grown as usize, BALLAST_BYTES);
    }
}

/// Has the C library allocate this thread's variables, which it otherwise does at their first use.
pub fn prepare_thread() {
    thread_local!(static ANY: Cell<u8> = const { Cell::new(0) });
    static IS_PREPARED: LazyLock<Option<libc::pthread_key_t>> = LazyLock::new(|| new_key(None));
    // SAFETY: the key is live.
    let is_new = |key: &_| unsafe { libc::pthread_getspecific(*key) }.is_null();
    let Some(key) = IS_PREPARED.filter(is_new) else { return };
    let (block, size) = &mut *BALLAST.lock().unwrap_or_else(PoisonError::into_inner);
    if *size > SHARE_BYTES {
        *size -= SHARE_BYTES;
        // SAFETY: the block is from `malloc`.
        *block = unsafe { libc::realloc(*block as *mut c_void, *size) } as usize;
        // SAFETY: the key is live, and its value is never followed.
        ANY.with(|any| unsafe { libc::pthread_setspecific(key, std::ptr::from_ref(any).cast()) });
    }
}

fn new_key(destructor: Option<unsafe extern "C" fn(*mut c_void)>) -> Option<libc::pthread_key_t> {
    let mut key = 0;
    // SAFETY: the library is never unloaded, as `install!` requires.
    (unsafe { libc::pthread_key_create(&mut key, destructor) } == 0).then_some(key)
}

struct Destructor {
    run: unsafe extern "C" fn(*mut c_void),
    variable: *mut c_void,
    next: *mut c_void,
}

/// Holds each thread's newest [`Destructor`].
static KEY: LazyLock<Option<libc::pthread_key_t>> = LazyLock::new(|| new_key(Some(destroy)));

unsafe extern "C" fn destroy(mut list: *mut c_void) {
    while !list.is_null() {
        // SAFETY: each link is a box from `at_thread_exit`, and this thread is ending.
        unsafe {
            let first = Box::from_raw(list.cast::<Destructor>());
            (first.run)(first.variable);
            list = first.next;
        }
    }
}

/// `__cxa_thread_atexit_impl`, on memory that the reserve backs. At worst a variable leaks.
///
/// # Safety
/// `run(variable)` must be sound when this thread ends.
pub unsafe extern "C" fn at_thread_exit(
    run: unsafe extern "C" fn(*mut c_void),
    variable: *mut c_void,
    _library: *mut c_void,
) -> c_int {
    let Some(key) = *KEY else { return -1 };
    // SAFETY: the key is live, and holds only what `destroy` takes.
    unsafe {
        let first = Box::new(Destructor { run, variable, next: libc::pthread_getspecific(key) });
        libc::pthread_setspecific(key, Box::into_raw(first).cast())
    }
}
