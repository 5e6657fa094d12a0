//! Model-checks queues, lanes and events: shuttle runs them on a model of a driver under many
//! seeded interleavings, and reports a deadlock as a failure.

mod batches;
mod driver;
pub mod sync;

use std::cell::RefCell;
use std::sync::Arc;

use shuttle::rand::{Rng, thread_rng};
use shuttle::scheduler::{PctScheduler, RandomScheduler};
use shuttle::{Config, Runner, thread};
use ur_abi::*;
use ur_core::Result;
use ur_core::backend::Want;

use crate::context::Context;
use crate::device::Device;
use crate::driver::api;
use crate::op::{Cost, Op};
use crate::queue::{Event, Order, Queue, Work};
use crate::transfer::{Fill, Memory};
use driver::{WORLD, World};

/// Half for each of two schedulers.
const RUNS: usize = 1000;
const OUT_OF_ORDER: u32 = UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE;

/// Runs `scenario` on a new device each time.
fn check(scenario: fn(&Context)) {
    check_runs(RUNS, scenario);
}

fn check_runs(runs: usize, scenario: fn(&Context)) {
    driver::install();
    let run = move || {
        WORLD.take();
        // One scheduler refuses a scenario whose first run happens to start no thread.
        thread::spawn(|| ());
        let device = &*Box::leak(Box::new(Device::new(0, (0, 0)).unwrap()));
        scenario(&Context::new(&[&device]));
        assert_eq!(world(|world| world.violations.join("; ")), "");
    };
    let mut config = Config::new();
    config.stack_size = 256 << 10;
    config.failure_persistence = shuttle::FailurePersistence::None;
    Runner::new(RandomScheduler::new_from_seed(1, runs / 2), config.clone()).run(run);
    Runner::new(PctScheduler::new_from_seed(1, 4, runs / 2), config).run(run);
}

fn world<T>(work: impl FnOnce(&mut World) -> T) -> T {
    WORLD.with_borrow_mut(work)
}

fn pick<T: Clone>(choices: &[T]) -> T {
    choices[thread_rng().gen_range(0..choices.len())].clone()
}

fn have_run(commands: &[usize]) -> bool {
    world(|world| commands.iter().all(|command| world.ran.contains(command)))
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Brief,
    Long,
    /// By [`Queue::issue_launch`], if that takes it.
    Straight,
    /// By [`Queue::submit_and_wait`].
    Blocking,
    HostTask,
    Native,
    Nothing,
    Marker,
    Barrier,
}
use Kind::*;

const ALL_KINDS: [Kind; 9] =
    [Brief, Long, Straight, Blocking, HostTask, Native, Nothing, Marker, Barrier];

/// An event, and the commands that have run when it is complete.
#[derive(Clone)]
struct Promise {
    event: Event,
    own: Option<usize>,
    covers: Vec<usize>,
}

impl Promise {
    /// Checks what a wait or a poll has said. A failure, too, means that the command has ended.
    fn judge(&self, is_complete: Result<bool>) {
        match is_complete {
            Ok(is_complete) => assert!(!is_complete || have_run(&self.covers), "complete early"),
            Err(_) => {
                let is_pending = self.own.is_some_and(|own| world(|world| world.is_pending(own)));
                assert!(!is_pending, "failed while its command is still to run");
            }
        }
    }

    fn wait(&self) {
        self.judge(self.event.wait().map(|()| true));
    }

    fn poll(&self) {
        self.judge(self.event.poll());
    }
}

/// A queue, and what one thread has put into it.
struct User<'a> {
    queue: &'a Queue,
    in_order: bool,
    /// What its next command follows, and all that it has submitted.
    barrier: Vec<usize>,
    all: Vec<usize>,
}

impl<'a> User<'a> {
    fn new((queue, flags): &'a (Queue, u32)) -> Self {
        Self { queue, in_order: *flags == 0, barrier: Vec::new(), all: Vec::new() }
    }

    fn submit(&mut self, kind: Kind, after: Option<&Promise>) -> Result<Option<Promise>> {
        let follows_all = self.in_order || matches!(kind, Marker | Barrier);
        let mut covers = if follows_all { self.all.clone() } else { self.barrier.clone() };
        covers.extend(after.iter().flat_map(|promise| &promise.covers));
        let command = world(|world| {
            world.needs.insert(world.needs.len(), covers.clone());
            world.needs.len() - 1
        });
        let event = self.issue(kind, command, after.map(|promise| &promise.event))?;
        let own = (!matches!(kind, Nothing | Marker | Barrier)).then_some(command);
        covers.extend(own);
        assert!(kind != Blocking || have_run(&covers), "a blocking call returned early");
        self.all.extend(&covers);
        if kind == Barrier {
            self.barrier = covers.clone();
        }
        Ok(event.map(|event| Promise { event, own, covers }))
    }

    fn issue(&self, kind: Kind, command: usize, wait: Option<&Event>) -> Result<Option<Event>> {
        let size = if kind == Long { 1 << 30 } else { 1 };
        let fill = Op::Fill(Fill::new(command, Memory::Device, &[0], size, 1, size));
        let task = Op::HostTask(Arc::new(move || world(|world| world.run(command))));
        // SAFETY: the model's driver touches no memory.
        let call = |stream| unsafe { api().set_8(command, 0, 1, stream) };
        let submit = |work, order| self.queue.submit(work, order, wait.as_slice(), Want::Event);
        match kind {
            Brief | Long => submit(Work::Op(&fill), Order::Free),
            Straight => {
                let cost = pick(&[Cost::Brief, Cost::Long]);
                let issued = self.queue.issue_launch(cost, wait, Want::Event, call, || 0);
                issued.unwrap_or_else(|| submit(Work::Op(&fill), Order::Free))
            }
            Blocking => {
                self.queue.submit_and_wait(pick(&[&fill, &task]), wait.as_slice()).map(|()| None)
            }
            HostTask => submit(Work::Op(&task), Order::Free),
            Native => submit(Work::Native(&call), Order::Free),
            Nothing => submit(Work::Nothing, Order::Free),
            Marker => submit(Work::Nothing, Order::AfterAll),
            Barrier => submit(Work::Nothing, Order::Barrier),
        }
    }
}

fn queue(context: &Context, choices: &[u32]) -> (Queue, u32) {
    let flags = pick(choices);
    (Queue::new(context, 0, flags).unwrap(), flags)
}

/// The events that the threads have given each other. They all run on one thread of the system's.
#[derive(Default)]
struct Shared(std::sync::Mutex<Vec<Promise>>);

impl Shared {
    fn any(&self) -> Option<Promise> {
        let all = self.0.lock().unwrap();
        (!all.is_empty()).then(|| pick(&all))
    }
}

#[test]
fn threads_that_share_queues_and_events_keep_every_order() {
    check(|context| {
        let queues = [(); 2].map(|()| queue(context, &[0, OUT_OF_ORDER]));
        let shared = Shared::default();
        let work = || {
            let mut users = queues.each_ref().map(User::new);
            for _ in 0..4 {
                let user = &mut users[pick(&[0, 1])];
                let after = shared.any().filter(|_| pick(&[true, false]));
                let promise = user.submit(pick(&ALL_KINDS), after.as_ref()).unwrap();
                shared.0.lock().unwrap().extend(promise);
                match (pick(&[0, 1, 2, 3, 4, 5]), shared.any()) {
                    (0, Some(promise)) => promise.wait(),
                    (1, Some(promise)) => promise.poll(),
                    (2, _) => assert!(!user.queue.is_idle().unwrap() || have_run(&user.all)),
                    _ => {}
                }
            }
            for user in users {
                user.queue.finish().unwrap();
                assert!(have_run(&user.all), "finished early");
            }
        };
        thread::scope(|scope| {
            scope.spawn(work);
            work();
        });
        drop(queues);
        let promises = shared.0.into_inner().unwrap();
        assert!(promises.iter().all(|promise| promise.event.poll().unwrap()));
    });
}

#[test]
fn nothing_of_its_queue_runs_beside_a_blocking_op() {
    check(|context| {
        let queue = queue(context, &[0]);
        let alone = Op::HostTask(Arc::new(|| {
            let before = world(|world| world.ran.len());
            thread::yield_now();
            assert_eq!(world(|world| world.ran.len()), before);
        }));
        thread::scope(|scope| {
            scope.spawn(|| queue.0.submit_and_wait(&alone, &[]).unwrap());
            let mut user = User::new(&queue);
            for _ in 0..3 {
                let kind = pick(&[Brief, Long, Straight, HostTask, Blocking]);
                user.submit(kind, None).unwrap().inspect(|promise| promise.poll());
            }
        });
        queue.0.finish().unwrap();
    });
}

#[test]
fn barriers_hold_across_the_lanes_of_a_shared_queue() {
    check(|context| {
        let queue = queue(context, &[OUT_OF_ORDER]);
        let work = || {
            let mut user = User::new(&queue);
            for _ in 0..5 {
                user.submit(pick(&[Long, Long, Straight, HostTask, Barrier]), None).unwrap();
            }
            user.submit(Marker, None).unwrap().unwrap().wait();
        };
        thread::scope(|scope| {
            scope.spawn(work);
            work();
        });
        queue.0.finish().unwrap();
    });
}

#[test]
fn an_event_that_a_lanes_thread_records_orders_another_queue() {
    check(|context| {
        let queues = [(); 2].map(|()| queue(context, &[0]));
        let [mut first, mut second] = queues.each_ref().map(User::new);
        first.submit(HostTask, None).unwrap();
        let long = first.submit(Long, None).unwrap();
        let after = second.submit(pick(&[Nothing, Brief]), long.as_ref()).unwrap().unwrap();
        after.poll();
        after.wait();
        queues.iter().for_each(|(queue, _)| queue.finish().unwrap());
    });
}

#[test]
fn a_failure_is_reported_after_its_command_and_ends_with_the_finish() {
    check(|context| {
        let queue = queue(context, &[0, OUT_OF_ORDER]);
        let (mut user, promises) = (User::new(&queue), RefCell::new(Vec::new()));
        world(|world| world.faults = 1);
        for _ in 0..4 {
            let after = promises.borrow().last().filter(|_| pick(&[true, false])).cloned();
            let kind = pick(&[Brief, Long, Straight, HostTask, Barrier]);
            promises.borrow_mut().extend(user.submit(kind, after.as_ref()).ok().flatten());
            promises.borrow().last().filter(|_| pick(&[true, false])).inspect(|last| last.poll());
        }
        assert!(queue.0.finish().is_err() || have_run(&user.all), "a failure is lost");
        world(|world| world.faults = 0);
        promises.borrow().iter().for_each(Promise::wait);

        let mut user = User::new(&queue);
        user.submit(Long, None).unwrap();
        let marker = user.submit(Marker, None).unwrap().unwrap();
        marker.event.wait().unwrap();
        queue.0.finish().unwrap();
    });
}

#[test]
fn a_released_queue_leaves_nothing_to_the_next_user_of_its_lane() {
    check(|context| {
        let old = queue(context, &[0]);
        let mut user = User::new(&old);
        let task = user.submit(HostTask, None).unwrap().unwrap();
        user.submit(Nothing, None).unwrap();
        task.wait();
        drop(old);
        let recorded = world(|world| world.events.clone());
        queue(context, &[0]).0.finish().unwrap();
        assert_eq!(world(|world| world.events.clone()), recorded);
    });
}

#[test]
fn a_retired_object_outlives_the_commands_before_it() {
    check(|context| {
        let queue = queue(context, &[0, OUT_OF_ORDER]);
        let (device, destroyed) = (queue.0.device, Arc::new(()));
        thread::scope(|scope| {
            scope.spawn(|| (0..2).for_each(|_| device.collect()));
            let mut user = User::new(&queue);
            for _ in 0..2 {
                user.submit(pick(&[Brief, Long, HostTask]), None).unwrap();
                let (earlier, witness) = (user.all.clone(), destroyed.clone());
                device.retire(move || {
                    assert!(have_run(&earlier), "destroyed while in use");
                    drop(witness);
                    Ok(())
                });
            }
        });
        queue.0.finish().unwrap();
        // A lane's thread that holds its lock puts the collection off.
        while Arc::strong_count(&destroyed) > 1 {
            thread::yield_now();
            device.collect();
        }
    });
}
