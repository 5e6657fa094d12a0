//! What a thread needs to run kernels: a stack of known size, and memory for one work-group.

use std::cell::Cell;
use std::ffi::{CStr, c_char};
use std::io::Write;

use corosensei::stack::DefaultStack;
use corosensei::{Coroutine, CoroutineResult, Yielder};
use ur_abi::*;
use ur_core::{Error, Result, error};

use crate::NativeCpu;
use crate::code::abi::Group;
use crate::memory::pages::{Pages, check_size, system_error};

const STACK_BYTES: usize = 8 << 20;
/// For the library functions that a kernel calls, and for signal handlers.
const STACK_MARGIN: usize = 1 << 20;
const LEAST_ARENA_BYTES: usize = 256 << 10;
/// A larger workspace is given back after its launch.
const KEPT_BYTES: usize = 32 << 20;

thread_local!(static SPARE: Cell<Option<Workspace>> = const { Cell::new(None) });

/// Kernels get their own stack because the waiting thread that runs one may have little left,
/// and because a failed assert can then simply abandon it.
struct Workspace {
    stack: DefaultStack,
    stack_bytes: usize,
    arena: Pages,
}

/// A work-group's description, with the way out of the kernel behind it.
#[repr(C)]
pub struct Frame<'a> {
    pub group: Group,
    pub exit: &'a Exit,
}

pub type Exit = Yielder<(), Error>;

impl Workspace {
    fn new(stack_bytes: usize, arena_bytes: usize) -> Result<Self> {
        let arena = Pages::new(arena_bytes.max(LEAST_ARENA_BYTES))?;
        check_size(stack_bytes)?;
        let stack = DefaultStack::new(stack_bytes).map_err(|cause| {
            system_error(&format!("make a stack of {stack_bytes} bytes"), cause)
        })?;
        Ok(Self { stack, stack_bytes, arena })
    }
}

pub fn always_fits(stack_bytes: usize, arena_bytes: usize) -> bool {
    stack_bytes <= STACK_BYTES - STACK_MARGIN && arena_bytes <= LEAST_ARENA_BYTES
}

/// Writes out what kernels have printed.
pub fn flush_output() {
    unsafe extern "C" {
        static stdout: *mut libc::FILE;
    }
    // SAFETY: the C library's own stream.
    unsafe { libc::fflush(stdout) };
}

/// Calls `body` on a kernel stack, with a page-aligned arena. If a kernel's assert fails, `body`
/// is abandoned without dropping what it holds.
pub fn run(stack_bytes: usize, arena_bytes: usize, body: &mut dyn FnMut(*mut u8, &Exit)) -> Result {
    let stack_bytes = STACK_BYTES.max(stack_bytes.saturating_add(STACK_MARGIN));
    // The slot is gone while the thread exits, when a destructor may still wait for a kernel.
    let spare = SPARE.try_with(Cell::take).ok().flatten();
    let mut workspace = match spare {
        Some(spare) if spare.stack_bytes >= stack_bytes && spare.arena.size >= arena_bytes => spare,
        _ => Workspace::new(stack_bytes, arena_bytes).or_else(|_| {
            ur_core::trim_pools::<NativeCpu>();
            Workspace::new(stack_bytes, arena_bytes)
        })?,
    };
    let arena = workspace.arena.address as *mut u8;
    let default_rounding = FloatMode::standard();
    // SAFETY: the coroutine ends or is reset before anything that it borrows goes.
    let result = unsafe {
        let mut kernel =
            Coroutine::with_stack_unchecked(&mut workspace.stack, |exit, ()| body(arena, exit));
        match kernel.resume(()) {
            CoroutineResult::Return(()) => Ok(()),
            CoroutineResult::Yield(error) => {
                kernel.force_reset();
                Err(error)
            }
        }
    };
    drop(default_rounding);
    if workspace.stack_bytes + workspace.arena.size <= KEPT_BYTES {
        _ = SPARE.try_with(|spare| spare.set(Some(workspace)));
    }
    result
}

/// # Safety
/// `group` is the head of a [`Frame`] of the running kernel; the rest is as the header says.
pub unsafe extern "C" fn assert_fail(
    group: *const Group,
    expression: *const c_char,
    file: *const c_char,
    line: u32,
    function: *const c_char,
    global_id: *const [usize; 3],
    local_id: *const [usize; 3],
) {
    let text = |text: *const c_char| match text.is_null() {
        true => "?".into(),
        // SAFETY: the kernel passes C strings.
        false => unsafe { CStr::from_ptr(text) }.to_string_lossy(),
    };
    // SAFETY: the kernel passes three ids each, and the frame that it was given.
    let ([x, y, z], [i, j, k], exit) =
        unsafe { (*global_id, *local_id, (*group.cast::<Frame>()).exit) };
    let failure = error!(
        UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS,
        "{}:{line}: {}: global id: [{x},{y},{z}], local id: [{i},{j},{k}] Assertion `{}` failed.",
        text(file),
        text(function),
        text(expression),
    );
    _ = std::io::stderr().write_all(format!("{failure}\n").as_bytes());
    exit.suspend(failure);
}

/// Rounds to nearest and keeps denormals until dropped. Applications built with fast maths
/// change both, and results must not depend on which thread runs a work-group.
struct FloatMode(u32);

impl FloatMode {
    const STANDARD: u32 = 0x1f80;
    const STATUS_BITS: u32 = 0x3f;

    fn standard() -> Option<Self> {
        let mut found = 0;
        // SAFETY: stores the control register into a local.
        unsafe { std::arch::asm!("stmxcsr [{}]", in(reg) &raw mut found, options(nostack)) };
        (found & !Self::STATUS_BITS != Self::STANDARD).then(|| {
            Self::set(Self::STANDARD);
            Self(found)
        })
    }

    fn set(mode: u32) {
        // SAFETY: the mode is the standard one or the application's own.
        unsafe { std::arch::asm!("ldmxcsr [{}]", in(reg) &raw const mode, options(nostack)) };
    }
}

impl Drop for FloatMode {
    fn drop(&mut self) {
        Self::set(self.0);
    }
}
