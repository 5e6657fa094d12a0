//! Model-checks the scheduler: shuttle runs it under many seeded thread interleavings, and
//! reports a lost wakeup as a deadlock.

#[allow(dead_code, unused_imports)]
#[path = "../src/sched/mod.rs"]
mod sched;

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;

use sched::{Chunks, Job, Order, Pace, Plan, Pool, Queue, Submission, Task};
use shuttle::rand::Rng;
use shuttle::scheduler::{PctScheduler, RandomScheduler};
use shuttle::sync::Barrier;
use shuttle::{Config, Runner, thread};
use sync::AtomicUsize;

/// Stands in for `src/sync.rs`.
mod sync {
    use shuttle::rand::{Rng, thread_rng};
    pub use shuttle::sync::atomic::{AtomicBool, AtomicU8, AtomicU64, AtomicUsize};
    pub use shuttle::sync::{Condvar, Mutex, MutexGuard};

    std::thread_local!(pub static THREADS_LEFT: std::cell::Cell<u32> = const { std::cell::Cell::new(0) });

    pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
        mutex.lock().unwrap()
    }

    pub use lock as lock_eagerly;

    pub fn wait<'a, T>(condition: &Condvar, guard: MutexGuard<'a, T>) -> MutexGuard<'a, T> {
        condition.wait(guard).unwrap()
    }

    /// Any time at all, so that brief jobs both do and do not overrun.
    pub fn now() -> u64 {
        thread_rng().gen_range(0..20_000)
    }

    pub fn spawn(serve: impl FnOnce() + Send + 'static) -> Result<(), ()> {
        THREADS_LEFT.set(THREADS_LEFT.get().checked_sub(1).ok_or(())?);
        shuttle::thread::spawn(serve);
        Ok(())
    }

    pub fn favourite_seat(taken: Option<usize>) -> usize {
        taken.unwrap_or(0)
    }

    #[derive(Default)]
    pub struct Patience(u8);

    impl Patience {
        pub fn pause(&mut self, _: impl Fn() -> bool) -> bool {
            self.0 += 1;
            self.0 < 4 && thread_rng().gen_bool(0.7)
        }
    }
}

type Unit = Box<dyn Fn(u64) -> Result<(), &'static str> + Send + Sync>;

struct Step(Plan, Unit);

impl Job for Step {
    type Error = &'static str;

    fn plan(&self) -> Plan {
        self.0
    }

    fn run(&self, chunks: Chunks) -> Result<(), &'static str> {
        chunks.flatten().try_for_each(&self.1)
    }

    fn panicked() -> &'static str {
        "panicked"
    }

    fn starved() -> &'static str {
        "starved"
    }
}

const fn parallel(units: u64, pace: Pace) -> Plan {
    Plan::Parallel { units, width: 2, pace }
}

const SINGLE: Plan = parallel(1, Pace::Brief);

fn step(
    order: Order,
    plan: Plan,
    unit: impl Fn(u64) -> Result<(), &'static str> + Send + Sync + 'static,
) -> Submission<Step> {
    Submission { job: Some(Step(plan, Box::new(unit))), order, timed: false }
}

/// A step whose units each add one to `count`, which must be `before` when the step starts.
fn counting(order: Order, plan: Plan, count: &Arc<AtomicUsize>, before: usize) -> Submission<Step> {
    let units = if let Plan::Parallel { units, .. } = plan { units as usize } else { 1 };
    let count = count.clone();
    step(order, plan, move |_| {
        let in_turn = (before..before + units).contains(&count.fetch_add(1, SeqCst));
        in_turn.then_some(()).ok_or("ran out of turn")
    })
}

fn meeting(order: Order, plan: Plan, barrier: &Arc<Barrier>) -> Submission<Step> {
    let barrier = barrier.clone();
    step(order, plan, move |_| {
        barrier.wait();
        Ok(())
    })
}

/// Waits without helping, so that only the workers can end the task.
fn await_passively(task: &Task<Step>) {
    let (sender, receiver) = shuttle::sync::mpsc::channel();
    task.on_end(Box::new(move || sender.send(()).unwrap()));
    receiver.recv().unwrap();
}

fn check(scenario: fn(&'static Pool<Step>)) {
    const RUNS: usize = 1000;
    for cores in [1, 2] {
        let model = move || {
            let pool = Box::leak(Box::new(Pool::new(cores)));
            sync::THREADS_LEFT.set(u32::MAX);
            scenario(pool);
            pool.retire();
        };
        Runner::new(RandomScheduler::new_from_seed(1, RUNS), Config::new()).run(model);
        Runner::new(PctScheduler::new_from_seed(1, 3, RUNS), Config::new()).run(model);
    }
}

fn run_in_order(pool: &'static Pool<Step>) {
    let (queue, count) = (Queue::new(pool), Arc::default());
    queue.submit(counting(Order::Barrier, parallel(5, Pace::Long), &count, 0), []);
    queue.submit(counting(Order::Barrier, Plan::Instant, &count, 5), []);
    queue.submit(counting(Order::Barrier, parallel(6, Pace::Brief), &count, 6), []);
    queue.submit(counting(Order::Barrier, Plan::Blocking, &count, 12), []);
    assert_eq!(queue.finish(), Ok(()));
    assert_eq!(count.load(SeqCst), 13);
    assert!(queue.is_idle());
}

#[test]
fn an_in_order_queue_runs_each_unit_once_and_in_turn() {
    check(run_in_order);
}

#[test]
fn a_job_that_proves_long_takes_more_threads_and_runs_each_unit_once() {
    check(|pool| {
        let (queue, count) = (Queue::new(pool), Arc::default());
        let plan = Plan::Parallel { units: 8, width: 3, pace: Pace::Short(2) };
        await_passively(&queue.submit(counting(Order::Barrier, plan, &count, 0), []));
        queue.submit(counting(Order::Barrier, plan, &count, 8), []);
        assert_eq!((queue.finish(), count.load(SeqCst)), (Ok(()), 16));
    });
}

#[test]
fn work_ends_when_no_thread_can_be_started() {
    check(|pool| {
        let queue = Queue::new(pool);
        sync::THREADS_LEFT.set(0);
        run_in_order(pool);
        await_passively(&queue.submit(step(Order::Free, parallel(3, Pace::Long), |_| Ok(())), []));
        sync::THREADS_LEFT.set(u32::MAX);
        // The checker wants some concurrency to explore.
        thread::spawn(move || run_in_order(pool)).join().unwrap();
    });
}

#[test]
fn work_ends_without_a_waiter_even_after_the_pool_retires() {
    check(|pool| {
        let (queue, count) = (Queue::new(pool), Arc::default());
        for round in 0..3 {
            let submission = counting(Order::Free, parallel(2, Pace::Long), &count, 2 * round);
            await_passively(&queue.submit(submission, []));
            if round == 1 {
                pool.retire();
            }
        }
        assert_eq!((queue.finish(), count.load(SeqCst)), (Ok(()), 6));
    });
}

#[test]
fn barriers_from_two_threads_cover_earlier_work() {
    check(|pool| {
        let queue = Arc::new(Queue::new(pool));
        let submitters = [(); 2].map(|()| {
            let (queue, count) = (queue.clone(), Arc::default());
            thread::spawn(move || {
                queue.submit(counting(Order::Free, parallel(2, Pace::Long), &count, 0), []);
                queue.submit(Submission { job: None, order: Order::Barrier, timed: false }, []);
                queue.submit(counting(Order::Free, SINGLE, &count, 2), []);
                assert_eq!((queue.finish(), count.load(SeqCst)), (Ok(()), 3));
            })
        });
        submitters.into_iter().for_each(|submitter| submitter.join().unwrap());
    });
}

#[test]
fn a_failure_reaches_dependents_and_is_reported_once() {
    check(|pool| {
        let (first, second, count) = (Queue::new(pool), Queue::new(pool), Arc::default());
        let fails = |unit| if unit == 2 { Err("assert") } else { Ok(()) };
        let failed = first.submit(step(Order::Barrier, parallel(4, Pace::Long), fails), []);
        first.submit(counting(Order::Barrier, SINGLE, &count, 0), []);
        let dependent = counting(Order::Barrier, SINGLE, &count, 1);
        assert_eq!(second.submit_and_wait(dependent, [&*failed]), Err("assert"));
        assert_eq!(
            [first.finish(), first.finish(), second.finish()],
            [Err("assert"), Ok(()), Ok(())]
        );
        assert_eq!(count.load(SeqCst), 1);
    });
}

#[test]
fn blocked_jobs_starve_nothing_and_trap_no_waiter() {
    check(|pool| {
        let (queue, gate, count) = (Queue::new(pool), Arc::new(Barrier::new(3)), Arc::default());
        queue.submit(meeting(Order::Free, Plan::Blocking, &gate), []);
        queue.submit(meeting(Order::Free, Plan::Blocking, &gate), []);
        pool.wait(&queue.submit(counting(Order::Free, SINGLE, &count, 0), []));
        await_passively(&queue.submit(counting(Order::Free, SINGLE, &count, 1), []));
        gate.wait();
        assert_eq!(queue.finish(), Ok(()));
    });
}

#[test]
fn units_that_wait_for_each_other_each_get_a_thread() {
    check(|pool| {
        let queue = Queue::new(pool);
        for _ in 0..2 {
            let gate = Arc::new(Barrier::new(2));
            queue.submit(meeting(Order::Free, parallel(2, Pace::Together), &gate), []);
        }
        assert_eq!(queue.finish(), Ok(()));
    });
}

#[test]
fn units_that_wait_for_each_other_fail_rather_than_hang_without_threads() {
    check(|pool| {
        let submitter = thread::spawn(move || {
            let queue = Queue::new(pool);
            sync::THREADS_LEFT.set(shuttle::rand::thread_rng().gen_range(0..3));
            for _ in 0..2 {
                let gate = Arc::new(Barrier::new(2));
                queue.submit(meeting(Order::Free, parallel(2, Pace::Together), &gate), []);
            }
            queue.finish()
        });
        assert!(matches!(submitter.join().unwrap(), Ok(()) | Err("starved")));
    });
}
