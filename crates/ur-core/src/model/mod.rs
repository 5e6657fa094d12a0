//! Model-checks the heap, lanes and events: shuttle runs them under many seeded interleavings,
//! and reports a deadlock as a failure. Under test, [`crate::sync`] is shuttle's.

mod backend;

use crate::adapter::Adapter;
use crate::api;
use crate::ffi::{Chained, FromAbi, Out, Released};
use crate::object::Kind;
use crate::prelude::*;
use crate::work::{End, Work};
use backend::{Machine, Model, POISON};
use shuttle::rand::{Rng, thread_rng};
use shuttle::scheduler::{PctScheduler, RandomScheduler};
use shuttle::{Config, Runner, thread};

/// Half for each of two schedulers.
const RUNS: usize = 1000;
/// What a pool keeps, and what quarantine may hold.
const CAP: usize = 4 << 20;
/// An allocation of this size has a slab to itself.
const LARGE: usize = 1 << 20;
const SPACE: Space = Space::Device(0);
const OUT_OF_ORDER: u32 = UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE;

/// Runs `scenario` on a new context each time, which must leave nothing behind.
fn check(slabs: usize, is_faulty: bool, scenario: fn(&Ref<Context<Model>>)) {
    // A shortage of memory reaches into every context of the process.
    static ONE_AT_A_TIME: parking_lot::Mutex<()> = parking_lot::Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock();
    crate::attach_loader();
    // SAFETY: the place is writable.
    unsafe { crate::copy_table::<Model, ()>(UR_API_VERSION_CURRENT, &mut (), |_| ()) };
    let run = move || {
        let devices = Adapter::<Model>::get().platforms()[0].devices().to_vec();
        let machine = Machine::new(slabs, is_faulty);
        scenario(&Context::create(machine.clone(), devices).unwrap());
        assert!(machine.is_empty(), "memory or a queue is left");
    };
    let mut config = Config::new();
    config.stack_size = 256 << 10;
    config.failure_persistence = shuttle::FailurePersistence::None;
    Runner::new(RandomScheduler::new_from_seed(1, RUNS / 2), config.clone()).run(run);
    Runner::new(PctScheduler::new_from_seed(1, 4, RUNS / 2), config).run(run);
}

fn on_two_threads(work: impl Fn(usize) + Sync) {
    thread::scope(|scope| {
        scope.spawn(|| work(1));
        work(0);
    });
}

fn pick<T: Copy>(choices: &[T]) -> T {
    choices[thread_rng().gen_range(0..choices.len())]
}

fn queue(context: &Object<Context<Model>>, flags: u32) -> Ref<Queue<Model>> {
    let lane = context.open_lane(0, flags).unwrap();
    Object::new(Queue::new(context, context.devices[0].clone(), lane, flags))
}

fn allocate(context: &Context<Model>, size: usize) -> Address {
    let address = context.allocate_plain(SPACE, size).unwrap();
    assert!(!context.inner.is_in_reach(address), "memory is reused while a command has it");
    address
}

fn fill_of(address: Address, byte: u8) -> Work<'static, Model> {
    let (to, pattern) = (End::Pointer(address, SPACE), vec![byte].into());
    Work::Fill { to, pattern, width: 1, rows: 1, pitch: 1 }
}

fn enqueue(queue: &Object<Queue<Model>>, work: &Work<Model>) {
    queue.enqueue(UR_COMMAND_USM_FILL, work, &[], Out::UNWANTED).unwrap();
}

fn out<T>(place: &mut T) -> Out<T> {
    // SAFETY: each caller passes it straight to an entry point.
    unsafe { Out::from_abi(std::ptr::from_mut(place)) }.unwrap()
}

fn release<T: Kind>(object: &Object<T>) {
    // SAFETY: the handle is live.
    unsafe { Released::<T>::from_abi(object.handle()) }.unwrap().finish().unwrap();
}

/// Two threads free what their commands still use, among all else that moves a lane on.
fn churn(context: &Ref<Context<Model>>, bytes: &[u8]) {
    let (shared, size) = (queue(context, pick(&[0, OUT_OF_ORDER])), pick(&[1, LARGE, CAP]));
    on_two_threads(|_| {
        for _ in 0..3 {
            let target =
                if pick(&[true, true, false]) { shared.clone() } else { queue(context, 0) };
            let address = allocate(context, size);
            enqueue(&target, &fill_of(address, pick(bytes)));
            match pick(&[0, 1, 2, 3, 4]) {
                0 => _ = api::queue_finish(&shared),
                1 => _ = shared.lane.is_idle(),
                2 => _ = shared.lane.submit_and_wait(&Command::Nothing, &[]),
                _ => {}
            }
            drop(target);
            context.free(address).unwrap();
            if pick(&[true, false]) {
                context.reclaim();
            }
        }
    });
}

#[test]
fn freed_memory_is_out_of_reach_before_it_is_reused() {
    check(usize::MAX, false, |context| churn(context, &[0]));
}

#[test]
fn freed_memory_is_out_of_reach_when_commands_markers_and_queries_fail() {
    check(usize::MAX, true, |context| churn(context, &[0, POISON]));
}

#[test]
fn memory_that_another_thread_freed_is_found_before_an_allocation_fails() {
    check(2, false, |context| {
        let shared = queue(context, 0);
        on_two_threads(|thread| {
            for round in 1..=3 {
                let address = allocate(context, (LARGE << thread) * round);
                enqueue(&shared, &fill_of(address, 0));
                context.free(address).unwrap();
            }
        });
    });
}

#[test]
fn a_producer_cannot_run_far_ahead_of_its_queue() {
    check(usize::MAX, false, |context| {
        let queue = queue(context, 0);
        for _ in 0..5 {
            let address = allocate(context, CAP);
            enqueue(&queue, &fill_of(address, 0));
            context.free(address).unwrap();
        }
        let pool = crate::memory::Pool::default_of(context, 0);
        assert!(pool.account(|account| account.reserved_high).unwrap() <= 2 * CAP);
    });
}

#[test]
fn a_host_task_that_allocates_does_not_wait_for_itself() {
    check(2, false, |context| {
        let (queue, weak) = (queue(context, 0), Arc::downgrade(context));
        let task = crate::callbacks::host_task(move || {
            let context = weak.upgrade().unwrap();
            for _ in 0..3 {
                _ = context
                    .allocate_plain(SPACE, 2 * CAP)
                    .and_then(|address| context.free(address));
            }
        });
        enqueue(&queue, &Work::HostTask(task.unwrap()));
        _ = context.allocate_plain(SPACE, CAP).and_then(|address| context.free(address));
        api::queue_finish(&queue).unwrap();
    });
}

#[test]
fn a_new_queue_takes_over_only_a_lane_that_is_as_new() {
    check(2, false, |context| {
        let (old, address) = (queue(context, 0), allocate(context, 1));
        enqueue(&old, &fill_of(address, pick(&[0, POISON])));
        let is_as_new = match pick(&[0, 1, 2]) {
            0 => api::queue_finish(&old).is_ok(),
            1 => {
                _ = old.lane.is_idle();
                false
            }
            _ => {
                old.lane.expose();
                _ = api::queue_finish(&old);
                old.lane.close();
                false
            }
        };
        let lane = Arc::downgrade(&old.lane);
        drop(old);
        let [other, new] = [OUT_OF_ORDER, 0].map(|flags| queue(context, flags));
        assert!(!other.lane.in_order);
        assert_eq!(lane.as_ptr() == Arc::as_ptr(&new.lane), is_as_new);
        api::queue_finish(&new).unwrap();
    });
}

#[test]
fn draining_outlasts_every_command_and_leaves_failures_to_the_queue() {
    check(1, true, |context| {
        let (queue, address) = (queue(context, OUT_OF_ORDER), allocate(context, LARGE));
        enqueue(&queue, &fill_of(address, POISON));
        enqueue(&queue, &fill_of(address, 0));
        if pick(&[true, false]) {
            context.lanes.drain();
            assert!(!context.inner.is_in_reach(address));
        }
        context.free(address).unwrap();
        allocate(context, CAP);
        assert!(api::queue_finish(&queue).is_err(), "the failure is lost");
        assert!(api::queue_finish(&queue).is_ok());
    });
}

#[test]
fn a_native_queue_is_left_alone_once_it_is_released() {
    check(usize::MAX, false, |context| {
        let (queue, address) = (queue(context, 0), allocate(context, 1));
        queue.retain();
        queue.lane.expose();
        enqueue(&queue, &fill_of(address, 0));
        on_two_threads(|thread| {
            if thread == 0 {
                release(&queue);
                queue.lane.inner.is_gone.store(true, Relaxed);
            } else {
                context.free(address).unwrap();
                context.reclaim();
            }
        });
    });
}

#[test]
fn a_reusable_event_stands_for_its_latest_signal() {
    check(usize::MAX, false, |context| {
        let event = Event::reusable(context, UR_COMMAND_EVENTS_WAIT, false).export_signallable();
        // SAFETY: the handle is live.
        let event = unsafe { Object::<Event<Model>>::from_handle(event) }.unwrap();
        let (queue, address) = (queue(context, 0), allocate(context, 1));
        let signal = || {
            let mut handle = event.handle();
            api::enqueue_events_wait_with_barrier_ext(
                &queue,
                Chained::none(),
                &[],
                out(&mut handle),
            )
        };
        event.retain();
        on_two_threads(|thread| {
            for _ in 0..2 {
                if thread == 0 {
                    enqueue(&queue, &fill_of(address, 0));
                    signal().unwrap();
                }
                api::event_wait(&[event]).unwrap();
                assert!(thread == 1 || !context.inner.is_in_reach(address));
            }
            release(event);
        });
    });
}

#[test]
fn a_handle_that_threads_retain_and_release_lives_exactly_as_long_as_they_hold_it() {
    check(usize::MAX, false, |context| {
        let queue = queue(context, 0);
        on_two_threads(|_| {
            for _ in 0..2 {
                queue.retain();
                assert!(queue.references() > 0);
                release(&queue);
            }
        });
        assert_eq!((queue.references(), Arc::strong_count(&queue)), (0, 1));
    });
}
