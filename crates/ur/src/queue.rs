//! Queues, events and the commonest commands.

use std::ffi::c_void;
use std::ptr::{null, null_mut};

use ur_abi::*;

use crate::{Arg, Context, Device, Event, Kernel, Mem, Plain, Query, Queue, Range, Result, Usm};

const BLOCKING: ur_bool_t = 1;

impl Context {
    /// A queue with the given `UR_QUEUE_FLAG_*` bits.
    pub fn queue(&self, device: &Device, flags: ur_queue_flags_t) -> Result<Queue> {
        let properties = ur_queue_properties_t { flags, ..Default::default() };
        // SAFETY: the handles are live.
        unsafe {
            Queue::create(self.loader(), |api, out| {
                api.urQueueCreate(self.raw(), device.raw(), &properties, out)
            })
        }
    }
}

impl Queue {
    pub fn finish(&self) -> Result<()> {
        // SAFETY: the queue is live.
        unsafe { self.api().urQueueFinish(self.raw()) }
    }

    /// Copies `data` to the start of `memory`, and waits.
    ///
    /// # Panics
    /// If `data` does not fit.
    pub fn write<T: Plain>(&self, memory: &Usm, data: &[T]) -> Result<()> {
        let size = size_of_val(data);
        assert!(size <= memory.size(), "{size} bytes do not fit in {}", memory.size());
        // SAFETY: both sides hold `size` bytes.
        unsafe { self.copy_and_wait(memory.ptr(), data.as_ptr().cast(), size) }
    }

    /// Waits for a copy of all of `memory`.
    pub fn read<T: Plain>(&self, memory: &Usm) -> Result<Vec<T>> {
        let mut data = vec![T::zeroed(); memory.size() / size_of::<T>()];
        let size = size_of_val(&data[..]);
        // SAFETY: both sides hold `size` bytes.
        unsafe { self.copy_and_wait(data.as_mut_ptr().cast(), memory.ptr(), size) }?;
        Ok(data)
    }

    /// # Safety
    /// Both sides must hold `size` bytes.
    unsafe fn copy_and_wait(
        &self,
        to: *mut c_void,
        from: *const c_void,
        size: usize,
    ) -> Result<()> {
        let (api, queue) = (self.api(), self.raw());
        // SAFETY: the caller's promise; the copy is over when the call returns.
        unsafe { api.urEnqueueUSMMemcpy(queue, BLOCKING, to, from, size, 0, null(), null_mut()) }
    }

    /// Copies `data` to the start of `buffer`, and waits.
    pub fn write_buffer<T: Plain>(&self, buffer: &Mem, data: &[T]) -> Result<()> {
        let (queue, buffer) = (self.raw(), buffer.raw());
        let (size, from, event) = (size_of_val(data), data.as_ptr().cast(), null_mut());
        // SAFETY: `data` holds `size` bytes, and the copy is over when the call returns.
        unsafe {
            self.api().urEnqueueMemBufferWrite(
                queue,
                buffer,
                BLOCKING,
                0,
                size,
                from,
                0,
                null(),
                event,
            )
        }
    }

    /// Waits for a copy of all of `buffer`.
    pub fn read_buffer<T: Plain>(&self, buffer: &Mem) -> Result<Vec<T>> {
        let count = buffer.info(UR_MEM_INFO_SIZE).value::<usize>()? / size_of::<T>();
        let mut data = vec![T::zeroed(); count];
        let (queue, buffer) = (self.raw(), buffer.raw());
        let (size, to, event) = (size_of_val(&data[..]), data.as_mut_ptr().cast(), null_mut());
        // SAFETY: `data` holds `size` bytes, and the copy is over when the call returns.
        unsafe {
            self.api().urEnqueueMemBufferRead(
                queue,
                buffer,
                BLOCKING,
                0,
                size,
                to,
                0,
                null(),
                event,
            )
        }?;
        Ok(data)
    }

    /// Launches `kernel` once `waits` have completed, and writes its event to `event` unless null.
    ///
    /// # Safety
    /// The kernel must touch only memory that is its to use until it ends, `waits` must be live
    /// and `event` null or writable.
    pub unsafe fn launch<const N: usize>(
        &self,
        kernel: &Kernel,
        range: Range<N>,
        args: &[Arg],
        waits: &[ur_event_handle_t],
        event: *mut ur_event_handle_t,
    ) -> Result<()> {
        let args = Arg::raw_list(args);
        let optional = |sizes: &Option<[usize; N]>| sizes.as_ref().map_or(null(), |s| s.as_ptr());
        // SAFETY: each array has its stated length, and the caller answers for the kernel.
        unsafe {
            self.api().urEnqueueKernelLaunchWithArgsExp(
                self.raw(),
                kernel.raw(),
                N as u32,
                optional(&range.offset),
                range.global.as_ptr(),
                optional(&range.local),
                args.len() as u32,
                if args.is_empty() { null() } else { args.as_ptr() },
                null(),
                waits.len() as u32,
                if waits.is_empty() { null() } else { waits.as_ptr() },
                event,
            )
        }
    }
}

impl Event {
    pub fn wait(&self) -> Result<()> {
        // SAFETY: the list is this one live event.
        unsafe { self.api().urEventWait(1, &self.raw()) }
    }

    pub fn status(&self) -> Result<ur_event_status_t> {
        self.info(UR_EVENT_INFO_COMMAND_EXECUTION_STATUS).value()
    }

    /// A timestamp in nanoseconds.
    pub fn profiling_info(&self, key: ur_profiling_info_t) -> Query<'_> {
        // SAFETY: the event is live, and a query passes only buffers of the size that it states.
        Query::new(move |size, value, out| unsafe {
            self.api().urEventGetProfilingInfo(self.raw(), key, size, value, out)
        })
    }
}
