//! The scenarios of a batched queue, beside the monitor that issues what it holds back.

use shuttle::thread;
use ur_abi::*;
use ur_core::Result;
use ur_core::backend::Want;

use super::{Promise, check_runs, have_run, pick, world};
use crate::code::{Arguments, Entry, Function, Launch};
use crate::context::Context;
use crate::driver::{self, Shape};
use crate::op::Op;
use crate::queue::{Order, Queue, Work};

/// Each has about a hundred launches.
const RUNS: usize = 200;

/// Submits the same launch again and again.
struct Loop {
    queue: Queue,
    op: Op<'static>,
    count: usize,
}

impl Loop {
    /// One that has just become a graph.
    fn new(context: &Context) -> Self {
        let queue = Queue::new(context, 0, UR_QUEUE_FLAG_SUBMISSION_BATCHED).unwrap();
        let entry = Entry { is_straight: true, ..Entry::default() };
        let function = Function::new(queue.device, driver::Function(1), Some(entry), None).unwrap();
        let launch = Launch::new(&function, Shape::default(), &Arguments::default(), None)
            .map(|launch| launch.to_owned());
        let mut new = Self { queue, op: Op::Launch(launch.unwrap()), count: 0 };
        while world(|world| world.launches) == new.count {
            assert!(new.count < 100, "no launch is held back");
            new.launch(Want::NoEvent).unwrap();
        }
        new
    }

    fn launch(&mut self, want: Want) -> Result<Option<Promise>> {
        let own = self.count;
        world(|world| world.needs.insert(own, Vec::from_iter(own.checked_sub(1))));
        self.count += 1;
        let event = self.queue.submit(Work::Op(&self.op), Order::Free, &[], want)?;
        Ok(event.map(|event| Promise { event, own: Some(own), covers: vec![own] }))
    }
}

#[test]
fn held_launches_run_once_and_need_no_flush() {
    check_runs(RUNS, |context| {
        let mut looping = Loop::new(context);
        for _ in 0..pick(&[3, 9, 20]) {
            let promise = looping.launch(pick(&[Want::NoEvent, Want::Event])).unwrap();
            if let Some(promise) = promise.filter(|_| pick(&[true, false, false])) {
                thread::spawn(move || pick(&[Promise::wait, Promise::poll])(&promise));
            }
        }
        // Shuttle gives up on a run that spins for ever.
        while world(|world| world.launches) < looping.count {
            thread::yield_now();
        }
        looping.queue.finish().unwrap();
        assert!(have_run(&[looping.count - 1]));
        assert_eq!(world(|world| world.launches), looping.count);
    });
}

#[test]
fn an_event_tells_of_a_held_launch_that_failed_even_after_its_queue_is_gone() {
    check_runs(RUNS, |context| {
        let mut looping = Loop::new(context);
        world(|world| world.faults = 1);
        let promises: Vec<_> = (0..10).map_while(|_| looping.launch(Want::Event).ok()?).collect();
        _ = looping.queue.flush();
        while let Ok(false) = looping.queue.is_idle() {}
        drop(looping);
        world(|world| world.faults = 0);
        promises.iter().for_each(Promise::wait);
    });
}
