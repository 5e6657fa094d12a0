//! Runs LLVM where its failures cannot end the process.
//!
//! Each compilation has a thread of its own. That gives it a deep stack, and gives a fatal error,
//! from which LLVM cannot return, somewhere to stay.

use std::cell::RefCell;
use std::ffi::{CStr, c_char, c_int, c_void};
use std::sync::Once;
use std::sync::mpsc::{Sender, channel};

use inkwell::context::Context;
use inkwell::llvm_sys::LLVMDiagnosticSeverity::LLVMDSError;
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::error_handling::LLVMInstallFatalErrorHandler;
use inkwell::llvm_sys::prelude::LLVMDiagnosticInfoRef;
use ur_jit_client::protocol::{Code, Reply};

const STACK_BYTES: usize = 256 << 20;

/// The most of LLVM's own words that go into a log.
const LONGEST_REASON: usize = 2000;

thread_local! {
    /// The first thing sent is the compilation's outcome.
    static OUTCOME: RefCell<Option<Sender<Reply>>> = const { RefCell::new(None) };
}

/// Takes the place of `__cxa_atexit` in this library, so that LLVM's globals are never destroyed.
/// A thread may then go on compiling while the process exits.
extern "C" fn skip_destructor(_: *const c_void, _: *const c_void, _: *const c_void) -> c_int {
    0
}

// Unlike `no_mangle`, this does not export the name.
std::arch::global_asm!(".globl __wrap___cxa_atexit", "__wrap___cxa_atexit: jmp {}", sym skip_destructor);

pub fn run(job: impl FnOnce(&Context) -> anyhow::Result<Code> + Send + 'static) -> Reply {
    static ONCE: Once = Once::new();
    // SAFETY: the handler is a plain function, and this copy of LLVM is ours alone.
    ONCE.call_once(|| unsafe { LLVMInstallFatalErrorHandler(Some(on_fatal_error)) });
    let (sender, receiver) = channel();
    let work = move || {
        OUTCOME.set(Some(sender));
        let context = Context::create();
        // SAFETY: the context is live, and the handler takes no data.
        unsafe {
            LLVMContextSetDiagnosticHandler(
                context.raw(),
                Some(on_diagnostic),
                std::ptr::null_mut(),
            )
        };
        let outcome = job(&context);
        drop(context);
        report(outcome.map_err(|error| format!("{error:#}")));
    };
    let thread = std::thread::Builder::new().name("ur-jit".into()).stack_size(STACK_BYTES);
    thread.spawn(work).map_err(|cause| format!("cannot start a thread: {cause}"))?;
    receiver.recv().unwrap_or_else(|_| Err("the compiler failed; this is a bug".into()))
}

fn report(mut outcome: Reply) {
    if let Err(reason) = &mut outcome {
        reason.truncate(reason.floor_char_boundary(LONGEST_REASON));
    }
    OUTCOME.with_borrow(|sender| sender.as_ref().map(|sender| sender.send(outcome)));
}

extern "C" fn on_fatal_error(reason: *const c_char) {
    // SAFETY: LLVM passes a C string.
    report(Err(unsafe { CStr::from_ptr(reason) }.to_string_lossy().into()));
    loop {
        std::thread::park();
    }
}

extern "C" fn on_diagnostic(diagnostic: LLVMDiagnosticInfoRef, _: *mut c_void) {
    // SAFETY: the diagnostic is live during the call, and its description is ours to free.
    unsafe {
        if LLVMGetDiagInfoSeverity(diagnostic) == LLVMDSError {
            let description = LLVMGetDiagInfoDescription(diagnostic);
            report(Err(CStr::from_ptr(description).to_string_lossy().into()));
            LLVMDisposeMessage(description);
        }
    }
}
