//! Device execution on the timeline.
//!
//! Queues are created with profiling on, every command gets an event, and the times of finished
//! events are collected as the application goes. Nothing here waits for a device. No lock is held
//! while an adapter runs, since it may call back into the application.

use std::collections::{HashMap, VecDeque};
use std::hash::{BuildHasher, RandomState};
use std::ptr::null_mut;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use parking_lot::Mutex;
use ur_abi::dispatch::{info, info_text, table_of};
use ur_abi::*;
use ur_reflect::{Call, Place};

use crate::Run;
use crate::timeline::{Span, Timeline};

pub struct Devices {
    timeline: &'static Timeline,
    table: Option<&'static ur_dditable_t>,
    queues: Mutex<HashMap<usize, Arc<Queue>>>,
    queues_seen: AtomicU32,
}

struct Queue {
    table: &'static ur_dditable_t,
    title: String,
    unfinished: Mutex<VecDeque<Command>>,
    tracks: Mutex<Tracks>,
}

struct Command {
    /// An event to which we hold a reference.
    event: usize,
    name: String,
    function: &'static str,
    called_at: u64,
}

struct Tracks {
    /// What to add to the device's clock to get the host's.
    clock_offset: i64,
    /// Commands that overlap need a track each: its id, and the end of its last command.
    lanes: Vec<(u32, u64)>,
}

impl Devices {
    pub fn new(timeline: &'static Timeline, table: Option<&'static ur_dditable_t>) -> Self {
        Devices { timeline, table, queues: Mutex::default(), queues_seen: AtomicU32::new(0) }
    }

    /// Runs a call, with its arguments changed so that the device's work can be timed. `called_at`
    /// tells when `run` began.
    ///
    /// # Safety
    /// The arguments of `call` must be writable, and `run` must pass on their current values.
    pub unsafe fn observe(&self, call: Call, run: Run, called_at: &dyn Fn() -> u64) -> ur_result_t {
        // SAFETY: promised by the caller.
        let result = unsafe {
            match (call.function.id, call.get("hQueue"), call.get("phEvent")) {
                (UR_FUNCTION_QUEUE_CREATE, ..) => create_profiling_queue(call, run),
                (_, Some(queue), Some(event)) => {
                    self.enqueue(call, queue.pointer(), event, run, called_at)
                }
                _ => run(),
            }
        };
        if result != UR_RESULT_SUCCESS {
            return result;
        }
        if matches!(
            call.function.id,
            UR_FUNCTION_QUEUE_FINISH
                | UR_FUNCTION_EVENT_WAIT
                | UR_FUNCTION_DEVICE_WAIT_EXP
                | UR_FUNCTION_QUEUE_RELEASE
                | UR_FUNCTION_CONTEXT_RELEASE
        ) {
            let queues: Vec<_> = self.queues.lock().values().cloned().collect();
            queues.iter().for_each(|queue| queue.collect(self.timeline));
            self.timeline.flush();
        }
        // A new queue may have the address of one that is gone.
        if let Some(created) = call.get("phQueue").and_then(|out| out.targets(1).next()) {
            self.queues.lock().remove(&created.word());
        }
        result
    }

    unsafe fn enqueue(
        &self,
        call: Call,
        handle: ur_queue_handle_t,
        out: Place,
        run: Run,
        called_at: &dyn Fn() -> u64,
    ) -> ur_result_t {
        let wanted: *mut ur_event_handle_t = out.pointer();
        // The lack of a required event is an error that tracing must not hide.
        if wanted.is_null()
            && call.arguments().any(|it| it.param.name == "phEvent" && !it.param.optional)
        {
            return run();
        }
        let mut event: ur_event_handle_t = null_mut();
        // SAFETY: `event` outlives the call. Once that has succeeded, its handles are known good.
        unsafe {
            let result =
                if wanted.is_null() { call.replace(out, &raw mut event, run) } else { run() };
            let table = || self.table.or_else(|| table_of(handle));
            let Some(table) = (result == UR_RESULT_SUCCESS).then(table).flatten() else {
                return result;
            };
            if !wanted.is_null() && call_slot!(table, Event.pfnRetain(*wanted)) == UR_RESULT_SUCCESS
            {
                event = *wanted;
            }
            if !event.is_null() {
                let (queue, function) = (self.queue(table, handle), call.function.name);
                let name = command_name(table, call);
                queue.unfinished.lock().push_back(Command {
                    event: event as usize,
                    name,
                    function,
                    called_at: called_at(),
                });
                queue.collect(self.timeline);
            }
            result
        }
    }

    unsafe fn queue(&self, table: &'static ur_dditable_t, handle: ur_queue_handle_t) -> Arc<Queue> {
        if let Some(queue) = self.queues.lock().get(&(handle as usize)) {
            return queue.clone();
        }
        // SAFETY: the queue is alive, and keeps its device so.
        let device = unsafe {
            info(table.Queue.pfnGetInfo, handle, UR_QUEUE_INFO_DEVICE)
                .and_then(|device| info_text(table.Device.pfnGetInfo, device, UR_DEVICE_INFO_NAME))
        };
        let number = self.queues_seen.fetch_add(1, Ordering::Relaxed) + 1;
        let queue = Queue {
            table,
            title: format!("Queue {number} on {}", device.as_deref().unwrap_or("a device").trim()),
            unfinished: Mutex::default(),
            tracks: Mutex::new(Tracks { clock_offset: i64::MIN, lanes: Vec::new() }),
        };
        self.queues.lock().entry(handle as usize).or_insert(Arc::new(queue)).clone()
    }
}

unsafe fn create_profiling_queue(call: Call, run: Run) -> ur_result_t {
    let Some(given) = call.get("pProperties") else { return run() };
    // SAFETY: the application's properties are null or readable, and our copy outlives the call.
    unsafe {
        let mut properties =
            given.pointer::<ur_queue_properties_t>().as_ref().copied().unwrap_or_default();
        properties.flags |= UR_QUEUE_FLAG_PROFILING_ENABLE;
        properties.flags &= !UR_QUEUE_FLAG_DISCARD_EVENTS;
        match call.replace(given, &raw mut properties, run) {
            UR_RESULT_SUCCESS => UR_RESULT_SUCCESS,
            // The device may lack profiling, and the application must still get its queue.
            _ => run(),
        }
    }
}

/// A kernel's name, or what the command does.
unsafe fn command_name(table: &ur_dditable_t, call: Call) -> String {
    let kernel = call.get("hKernel").and_then(|kernel| {
        // SAFETY: the caller has just launched this kernel.
        unsafe {
            info_text(table.Kernel.pfnGetInfo, kernel.pointer(), UR_KERNEL_INFO_FUNCTION_NAME)
        }
        .ok()
    });
    kernel.unwrap_or_else(|| call.function.name.trim_start_matches("urEnqueue").to_owned())
}

impl Queue {
    /// Moves the commands that have finished, up to the first that has not, to the timeline.
    fn collect(&self, timeline: &Timeline) {
        let events = &self.table.Event;
        loop {
            let Some(command) = self.unfinished.lock().pop_front() else { return };
            let event = command.event as ur_event_handle_t;
            // SAFETY: we hold a reference to the event until the release below.
            unsafe {
                let status = info(events.pfnGetInfo, event, UR_EVENT_INFO_COMMAND_EXECUTION_STATUS);
                if let Ok(
                    UR_EVENT_STATUS_QUEUED | UR_EVENT_STATUS_SUBMITTED | UR_EVENT_STATUS_RUNNING,
                ) = status
                {
                    return self.unfinished.lock().push_front(command);
                }
                let times = [
                    UR_PROFILING_INFO_COMMAND_QUEUED,
                    UR_PROFILING_INFO_COMMAND_START,
                    UR_PROFILING_INFO_COMMAND_END,
                ];
                if let [Ok(queued), Ok(start), Ok(end)] =
                    times.map(|key| info(events.pfnGetProfilingInfo, event, key))
                {
                    self.record(timeline, &command, [queued, start, end]);
                }
                call_slot!(self.table, Event.pfnRelease(event));
            }
        }
    }

    fn record(&self, timeline: &Timeline, command: &Command, [queued, start, end]: [u64; 3]) {
        let mut tracks = self.tracks.lock();
        // A command is queued no sooner than it is called, so each one tightens this bound. As it
        // only grows, commands keep their order.
        let offset = command.called_at.wrapping_sub(queued.min(start)) as i64;
        tracks.clock_offset = tracks.clock_offset.max(offset);
        let [start, end] = [start, end].map(|time| time.wrapping_add_signed(tracks.clock_offset));
        let lane =
            tracks.lanes.iter().position(|(_, busy_until)| *busy_until <= start).unwrap_or_else(
                || {
                    // Above every thread id, and unique among libraries that cannot see each other.
                    let track = RandomState::new().hash_one(start) as u32 >> 2 | 1 << 30;
                    timeline.name_track(track, &self.title);
                    tracks.lanes.push((track, 0));
                    tracks.lanes.len() - 1
                },
            );
        tracks.lanes[lane].1 = end.max(start);
        let (name, track, detail) = (&command.name, tracks.lanes[lane].0, command.function);
        timeline.add(Span { name, category: "device", track, start, end, detail });
    }
}
