//! A backend whose queues are threads of the model, and which knows what each command touches.

use crate::prelude::*;
use shuttle::rand::{Rng, thread_rng};
use shuttle::sync::{Condvar, MutexGuard};
use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

pub struct Model;

/// The device, and what the backend's objects share.
pub struct Machine {
    state: shuttle::sync::Mutex<State>,
    changed: Condvar,
    slabs: usize,
    is_faulty: bool,
}

#[derive(Default)]
struct State {
    jobs: Vec<Job>,
    /// By queue: whether it exists, and whether it has a failure to report.
    queues: Vec<(bool, bool)>,
    slabs: BTreeMap<Address, usize>,
}

struct Job {
    queue: usize,
    after: Vec<usize>,
    touches: Option<Address>,
    task: Option<Arc<dyn Fn() + Send + Sync>>,
    is_doomed: bool,
    status: ur_event_status_t,
}

pub struct ModelQueue {
    machine: Arc<Machine>,
    index: usize,
    in_order: bool,
    /// The application has destroyed the native queue.
    pub is_gone: AtomicBool,
}

/// A fill with this byte fails when it runs.
pub const POISON: u8 = 0xff;
/// The distance between the addresses of slabs.
const SPACING: usize = 1 << 32;

fn failure<T>() -> Result<T> {
    bail!(UR_RESULT_ERROR_UNKNOWN, "a planned failure")
}

impl State {
    fn pending(&self) -> impl Iterator<Item = (usize, &Job)> {
        self.jobs.iter().enumerate().filter(|(_, job)| job.status == UR_EVENT_STATUS_SUBMITTED)
    }

    fn pending_on(&self, queue: usize) -> Vec<usize> {
        self.pending().filter(|(_, job)| job.queue == queue).map(|(index, _)| index).collect()
    }

    fn any_is(&self, jobs: &[usize], status: ur_event_status_t) -> bool {
        jobs.iter().any(|job| self.jobs[*job].status == status)
    }

    /// A job fails as soon as one that it follows has, while the others may still be running.
    fn ready_on(&self, queue: usize) -> Vec<usize> {
        let mut jobs = self.pending_on(queue);
        jobs.retain(|job| {
            let after = &self.jobs[*job].after;
            self.any_is(after, UR_EVENT_STATUS_ERROR)
                || !self.any_is(after, UR_EVENT_STATUS_SUBMITTED)
        });
        jobs
    }
}

impl Machine {
    /// It has room for so many slabs. If it is faulty, markers and queries fail at random.
    pub fn new(slabs: usize, is_faulty: bool) -> Arc<Self> {
        Arc::new(Self { state: Default::default(), changed: Condvar::new(), slabs, is_faulty })
    }

    pub fn is_in_reach(&self, address: Address) -> bool {
        self.lock().pending().any(|(_, job)| job.touches == Some(address))
    }

    pub fn is_empty(&self) -> bool {
        let state = self.lock();
        state.slabs.is_empty() && state.queues.iter().all(|(exists, _)| !exists)
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    fn until(&self, holds: impl Fn(&State) -> bool) -> MutexGuard<'_, State> {
        self.changed.wait_while(self.lock(), |state| !holds(state)).unwrap()
    }

    fn may_fail(&self) -> Result {
        if self.is_faulty && thread_rng().gen_bool(0.3) { failure() } else { Ok(()) }
    }

    fn serve(&self, queue: usize) {
        loop {
            let state =
                self.until(|state| !state.queues[queue].0 || !state.ready_on(queue).is_empty());
            let ready = state.ready_on(queue);
            if ready.is_empty() {
                return;
            }
            let index = ready[thread_rng().gen_range(0..ready.len())];
            let job = &state.jobs[index];
            let fails = job.is_doomed || state.any_is(&job.after, UR_EVENT_STATUS_ERROR);
            let task = job.task.clone();
            drop(state);
            task.inspect(|task| task());
            let mut state = self.lock();
            state.jobs[index].status =
                if fails { UR_EVENT_STATUS_ERROR } else { UR_EVENT_STATUS_COMPLETE };
            state.queues[queue].1 |= fails;
            self.changed.notify_all();
        }
    }
}

impl ModelQueue {
    fn lock(&self) -> MutexGuard<'_, State> {
        let state = self.machine.lock();
        assert!(!self.is_gone.load(Relaxed), "a destroyed queue is used");
        state
    }
}

impl Drop for ModelQueue {
    fn drop(&mut self) {
        if std::thread::panicking() {
            return;
        }
        let mut state = self.machine.lock();
        assert!(state.pending_on(self.index).is_empty(), "a busy queue is dropped");
        state.queues[self.index].0 = false;
        self.machine.changed.notify_all();
    }
}

/// Methods that no scenario reaches.
macro_rules! unused {
    ($($name:ident($($parameter:ty),*) -> $result:ty;)*) => {$(
        fn $name($(_: $parameter),*) -> $result {
            unreachable!(stringify!($name))
        }
    )*};
}

impl Backend for Model {
    const KIND: ur_backend_t = UR_BACKEND_UNKNOWN;
    const NAME: &'static str = "model";
    const BUFFERS: BufferModel = BufferModel::PerDevice;

    type Platform = ();
    type Device = ();
    type Context = Arc<Machine>;
    type Queue = ModelQueue;
    type Event = (Arc<Machine>, usize);
    type Module = Never;
    type Kernel = Never;
    type Buffer = Never;
    type Image = Never;
    type Sampler = Never;
    type Graph = Never;
    type PhysicalMemory = Never;

    fn discover() -> Result<Platforms<Self>> {
        Ok(vec![((), vec![()])])
    }

    fn device_info((): &(), key: ur_device_info_t) -> Result<Option<Info>> {
        Ok((key == UR_DEVICE_INFO_GLOBAL_MEM_SIZE).then(|| (8 * super::CAP).into()))
    }

    fn allocate(machine: &Arc<Machine>, _: Space, size: usize, _: usize) -> Result<Address> {
        let slabs = &mut machine.lock().slabs;
        let base = (1..=machine.slabs).map(|n| n * SPACING).find(|base| !slabs.contains_key(base));
        let base = base.ok_or_else(|| error!(UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY, "full"))?;
        slabs.insert(base, size);
        Ok(base)
    }

    fn free(machine: &Arc<Machine>, Region { base, size, .. }: Region) {
        let mut state = machine.lock();
        let mut touched = state.pending().filter_map(|(_, job)| job.touches);
        assert!(!touched.any(|at| (base..base + size).contains(&at)), "a slab in use is freed");
        drop(touched);
        assert_eq!(state.slabs.remove(&base), Some(size));
    }

    fn create_queue(machine: &Arc<Machine>, _: usize, flags: u32) -> Result<ModelQueue> {
        let mut state = machine.lock();
        let (index, server) = (state.queues.len(), machine.clone());
        state.queues.push((true, false));
        shuttle::thread::spawn(move || server.serve(index));
        Ok(ModelQueue {
            machine: machine.clone(),
            index,
            in_order: flags == 0,
            is_gone: false.into(),
        })
    }

    fn submit(
        queue: &ModelQueue,
        command: &Command<Self>,
        waits: &[&Self::Event],
        want: Want,
    ) -> Result<Option<Self::Event>> {
        let (machine, mut state) = (&queue.machine, queue.lock());
        let (mut touches, mut task, mut is_doomed) = (None, None, false);
        match command {
            Command::Marker => machine.may_fail()?,
            Command::HostTask(body) => task = Some(Arc::clone(body)),
            Command::Fill { to: Place::Pointer(address, _), pattern, .. } => {
                (touches, is_doomed) = (Some(*address), **pattern == [POISON]);
            }
            _ => {}
        }
        let mut after: Vec<_> = waits.iter().map(|(_, job)| *job).collect();
        if queue.in_order {
            after.extend(state.pending_on(queue.index).last());
        } else if matches!(command, Command::Marker | Command::Barrier) {
            after.extend(state.pending_on(queue.index));
        }
        let status = UR_EVENT_STATUS_SUBMITTED;
        state.jobs.push(Job { queue: queue.index, after, touches, task, is_doomed, status });
        machine.changed.notify_all();
        Ok((want != Want::NoEvent).then(|| (machine.clone(), state.jobs.len() - 1)))
    }

    fn finish(queue: &ModelQueue) -> Result {
        let jobs = queue.lock().pending_on(queue.index);
        let mut state =
            queue.machine.until(|state| !state.any_is(&jobs, UR_EVENT_STATUS_SUBMITTED));
        if std::mem::take(&mut state.queues[queue.index].1) { failure() } else { Ok(()) }
    }

    fn is_idle(queue: &ModelQueue) -> Result<bool> {
        queue.machine.may_fail()?;
        Ok(queue.lock().pending_on(queue.index).is_empty())
    }

    fn wait((machine, job): &Self::Event) -> Result {
        let state = machine.until(|state| !state.any_is(&[*job], UR_EVENT_STATUS_SUBMITTED));
        if state.any_is(&[*job], UR_EVENT_STATUS_ERROR) { failure() } else { Ok(()) }
    }

    fn status((machine, job): &Self::Event) -> Result<ur_event_status_t> {
        machine.may_fail()?;
        Ok(machine.lock().jobs[*job].status)
    }

    unused! {
        platform_info(&(), ur_platform_info_t) -> Result<Option<Info>>;
        binary_targets(&()) -> &[&str];
        timestamps(&()) -> Result<(u64, u64)>;
        create_context(&[&()]) -> Result<Arc<Machine>>;
        event_time(&Self::Event, ur_profiling_info_t) -> Result<u64>;
        on_completion(&Self::Event, Box<dyn FnOnce() + Send>) -> Result;
        check_binary(&Arc<Machine>, usize, &[u8]) -> Result;
        build(&Arc<Machine>, usize, Source, Stage, &str, &mut String) -> Result<Never>;
        module_binary(&Never) -> Result<Vec<u8>>;
        kernel_names(&Never) -> Result<Vec<String>>;
        create_kernel(&Never, &str) -> Result<(Never, KernelFacts)>;
        kernel_resources(&Never) -> Result<KernelResources>;
        suggest_local_size(&Never, &ModelQueue, &Range) -> Result<[usize; 3]>;
    }
}
