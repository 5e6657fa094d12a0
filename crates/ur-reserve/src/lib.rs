//! Rust aborts the process when an ordinary allocation fails. This allocator serves such a request
//! from a reserve instead, and tells its library, which then takes no new work until
//! [`has_recovered`].

mod threads;

use linked_list_allocator::Heap;
use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr::{NonNull, null_mut};
use std::sync::{Mutex, MutexGuard, PoisonError};
pub use threads::*;

/// Address space only: no page of it is touched until memory runs out.
const RESERVE_BYTES: usize = 16 << 20;
/// A larger request may be one that can fail, so it leaves the last quarter to the small ones.
const SMALL_BYTES: usize = 64 << 10;
/// What may stay in the reserve without stopping work: a cache that grew there, for one.
const TOLERATED_BYTES: usize = 256 << 10;

static mut RESERVE: [u8; RESERVE_BYTES] = [0; RESERVE_BYTES];
static HEAP: Mutex<Heap> = Mutex::new(Heap::empty());

/// Makes the [`Allocator`] the library's own, and has it serve thread-local destructors too.
/// The library must be linked with `-z nodelete`.
#[macro_export]
macro_rules! install {
    ($on_shortage:expr) => {
        #[global_allocator]
        static ALLOCATOR: $crate::Allocator = $crate::Allocator { on_shortage: $on_shortage };

        #[used]
        #[unsafe(link_section = ".init_array")]
        static TAKE_BALLAST: extern "C" fn() = $crate::take_ballast;

        // It is hidden, so it replaces the C library's function for this library alone.
        ::std::arch::global_asm!(
            ".globl __cxa_thread_atexit_impl",
            ".hidden __cxa_thread_atexit_impl",
            "__cxa_thread_atexit_impl: jmp {}",
            sym $crate::at_thread_exit,
        );
    };
}

/// The system's allocator, with a reserve behind it.
pub struct Allocator {
    /// Called whenever the system refuses a request. It must not allocate.
    pub on_shortage: fn(),
}

/// Whether the system could map this much now.
pub fn has_room(bytes: usize) -> bool {
    let (access, kind) = (
        libc::PROT_READ | libc::PROT_WRITE,
        libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE,
    );
    // SAFETY: the mapping is new, and goes at once.
    unsafe {
        let pages = libc::mmap(null_mut(), bytes.max(1), access, kind, -1, 0);
        pages != libc::MAP_FAILED && libc::munmap(pages, bytes.max(1)) == 0
    }
}

/// Whether new work cannot drain the reserve: it holds little, or the system has room for as much.
pub fn has_recovered() -> bool {
    let used = heap().used();
    // SAFETY: the block is freed at once. The compiler would take an unused one to succeed.
    let has_room = unsafe {
        let block = std::hint::black_box(libc::malloc(used.max(SMALL_BYTES)));
        libc::free(block);
        !block.is_null()
    };
    if has_room {
        take_ballast();
    }
    has_room || used < TOLERATED_BYTES
}

fn heap() -> MutexGuard<'static, Heap> {
    HEAP.lock().unwrap_or_else(PoisonError::into_inner)
}

#[inline(always)]
fn is_reserved(block: *mut u8) -> bool {
    block.addr().wrapping_sub((&raw const RESERVE).addr()) < RESERVE_BYTES
}

impl Allocator {
    #[cold]
    #[inline(never)]
    fn take_reserved(&self, layout: Layout) -> *mut u8 {
        (self.on_shortage)();
        prepare_thread();
        let mut heap = heap();
        if heap.size() == 0 {
            // SAFETY: this happens once, and nothing else uses the array.
            unsafe { heap.init((&raw mut RESERVE).cast(), RESERVE_BYTES) };
        }
        if layout.size() > SMALL_BYTES && heap.free() < layout.size() + RESERVE_BYTES / 4 {
            return null_mut();
        }
        heap.allocate_first_fit(layout).map_or(null_mut(), NonNull::as_ptr)
    }

    #[cold]
    #[inline(never)]
    unsafe fn return_reserved(block: *mut u8, layout: Layout) {
        // SAFETY: the caller's block came from this heap with this layout.
        unsafe { heap().deallocate(NonNull::new_unchecked(block), layout) }
    }

    /// `realloc`, into or out of the reserve.
    #[cold]
    #[inline(never)]
    unsafe fn relocate(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as `GlobalAlloc::realloc` promises.
        unsafe {
            let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            if !moved.is_null() {
                moved.copy_from_nonoverlapping(block, size.min(layout.size()));
                self.dealloc(block, layout);
            }
            moved
        }
    }
}

// SAFETY: each block comes from one of two sound allocators, and its address says which.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promise.
        let block = unsafe { System.alloc(layout) };
        if block.is_null() { self.take_reserved(layout) } else { block }
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promise, and a new block has the layout's size.
        unsafe {
            let mut block = System.alloc_zeroed(layout);
            if block.is_null() {
                block = self.take_reserved(layout);
                if !block.is_null() {
                    block.write_bytes(0, layout.size());
                }
            }
            block
        }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the block goes back where it came from.
        unsafe {
            match is_reserved(block) {
                true => Self::return_reserved(block, layout),
                false => System.dealloc(block, layout),
            }
        }
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller's promise. A failed `realloc` leaves the block as it was.
        unsafe {
            let grown = match is_reserved(block) {
                true => null_mut(),
                false => System.realloc(block, layout, size),
            };
            if grown.is_null() { self.relocate(block, layout, size) } else { grown }
        }
    }
}
