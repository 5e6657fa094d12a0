//! What waits for what.

use super::*;
use std::sync::mpsc::channel;
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(30);

fn task(body: impl Fn() + Send + Sync + 'static) -> Arc<dyn Fn() + Send + Sync> {
    Arc::new(body)
}

fn stays_pending(event: &Event) -> bool {
    std::thread::sleep(Duration::from_millis(20));
    !event.has_ended().unwrap()
}

#[test]
fn commands_run_without_a_flush_or_a_wait() {
    on_every_rig(|rig| {
        let (sender, receiver) = channel();
        let command = Command::HostTask(&task(move || sender.send(()).unwrap()));
        rig.queue.submit(&command, &[], Want::NoEvent).unwrap();
        receiver.recv_timeout(PATIENCE).unwrap();
        rig.queue.finish().unwrap();
    });
}

#[test]
fn a_barrier_with_a_wait_list_also_covers_the_queue() {
    on_every_rig(|rig| {
        let (closed, open) = (rig.gate(), rig.gate());
        open.object().set_status(CL_COMPLETE);
        rig.queue.submit(&Command::Nothing, &[&closed], Want::NoEvent).unwrap();
        let unrelated = rig.start(Command::Nothing, &[]);
        // A driver may run an out-of-order queue in order, as NVIDIA's does here.
        if !rig.in_order && rig.context.devices[0].has_inexact_markers {
            unrelated.wait().unwrap();
        }
        let barrier = rig.start(Command::Barrier, &[&open]);
        let later = rig.start(Command::Nothing, &[]);
        assert!(stays_pending(&barrier) && stays_pending(&later));
        assert!(!rig.queue.is_idle().unwrap());
        closed.object().set_status(CL_COMPLETE);
        rig.queue.finish().unwrap();
        assert!(rig.queue.is_idle().unwrap());
    });
}

#[test]
fn a_second_barrier_covers_what_came_after_the_first() {
    on_every_rig(|rig| {
        let gate = rig.gate();
        rig.start(Command::Barrier, &[]).wait().unwrap();
        rig.start(Command::Barrier, &[]).wait().unwrap();
        rig.queue.submit(&Command::Nothing, &[&gate], Want::NoEvent).unwrap();
        let ends = [Command::Barrier, Command::Barrier, Command::Marker].map(|c| rig.start(c, &[]));
        assert!(ends.iter().all(stays_pending));
        gate.object().set_status(CL_COMPLETE);
        ends.iter().for_each(|end| end.wait().unwrap());
    });
}

#[test]
fn a_native_command_after_a_barrier_has_an_event_of_its_own() {
    on_every_rig(|rig| {
        let gate = rig.gate();
        rig.start(Command::Barrier, &[]).wait().unwrap();
        let enqueue = |queue| {
            let (gate, event) = (gate.object().raw(), std::ptr::null_mut());
            call!(clEnqueueBarrierWithWaitList(queue as Raw, 1, &gate, event)).unwrap();
        };
        let end = rig.start(Command::Native(&enqueue), &[]);
        assert!(stays_pending(&end));
        gate.object().set_status(CL_COMPLETE);
        end.wait().unwrap();
    });
}

#[test]
fn a_blocked_host_task_holds_back_only_what_follows_it() {
    on_every_rig(|rig| {
        let other = Rig::new(&rig.context.devices[0], 0);
        let (sender, receiver) = channel();
        let receiver = parking_lot::Mutex::new(receiver);
        let blocked = task(move || receiver.lock().recv_timeout(PATIENCE).unwrap());
        let blocked = rig.start(Command::HostTask(&blocked), &[]);
        let follower = other.start(Command::Nothing, &[&blocked]);
        assert!(stays_pending(&follower));
        Rig::new(&rig.context.devices[0], 0)
            .run(Command::HostTask(&task(move || sender.send(()).unwrap())));
        follower.wait().unwrap();
        blocked.wait().unwrap();
    });
}

#[test]
fn a_queue_may_be_released_the_moment_its_last_command_ends() {
    on_every_rig(|rig| {
        let flags = if rig.in_order { 0 } else { OUT_OF_ORDER };
        for round in 0..200_u8 {
            let (queue, buffer) = (Queue::create(&rig.context, 0, flags).unwrap(), rig.buffer(1));
            let (to, pattern) = (Place::Buffer(&buffer, 0), &[round]);
            let fill = Command::Fill { to, pattern, width: 1, rows: 1, pitch: 1 };
            let filled = queue.submit(&fill, &[], Want::Event).unwrap().unwrap();
            let (sender, receiver) = channel();
            filled.object().on_end(move |status| sender.send(status).unwrap()).unwrap();
            assert_eq!(receiver.recv_timeout(PATIENCE), Ok(CL_COMPLETE));
            drop((filled, queue));
            assert_eq!(rig.read(Place::Buffer(&buffer, 0), 1), [round]);
        }
    });
}

#[test]
fn a_queue_that_does_not_profile_still_takes_timestamps() {
    on_every_rig(|rig| {
        let stamp = || rig.queue.submit(&Command::Marker, &[], Want::TimedEvent).unwrap().unwrap();
        let before = stamp();
        rig.start(Command::HostTask(&task(|| std::thread::sleep(Duration::from_millis(5)))), &[]);
        let after = stamp();
        let [before, after] =
            [before, after].map(|event| event.time(UR_PROFILING_INFO_COMMAND_END).unwrap());
        assert!(after >= before + 4_000_000, "{before}, {after}");
        rig.queue.finish().unwrap();
    });
}

#[test]
fn an_import_takes_the_reference_only_if_it_is_owned() {
    on_every_rig(|rig| {
        let buffer = rig.buffer(64);
        let count = || query!(clGetMemObjectInfo(buffer.raw(), CL_MEM_REFERENCE_COUNT)).value();
        let import = |rig: &Rig, owned| {
            Object::import_memory(&rig.context, Import { handle: buffer.native(), owned })
        };
        assert_eq!(import(rig, false).unwrap().1, 64);
        assert_eq!(count().ok(), Some(1_u32));
        call!(clRetainMemObject(buffer.raw())).unwrap();
        let refused = import(&Rig::new(&rig.context.devices[0], 0), true).err().unwrap();
        assert_eq!((refused.code(), count().ok()), (UR_RESULT_ERROR_INVALID_CONTEXT, Some(2)));
        import(rig, true).unwrap();
        assert_eq!(count().ok(), Some(1));
    });
}

#[test]
fn a_finish_out_of_turn_never_waits_in_the_driver() {
    on_every_rig(|rig| {
        let _turn = crate::intel_cpu::TURN.lock();
        let markers = std::cell::Cell::new(0);
        let marker = || {
            let event = rig.gate();
            let is_early = markers.replace(markers.get() + 1) < 2;
            event.object().set_status(if is_early { CL_OUT_OF_RESOURCES } else { CL_COMPLETE });
            Ok(event)
        };
        if rig.context.is_intel_cpu {
            let outcome = crate::intel_cpu::finish(|| panic!("it is not our turn"), marker);
            assert!(outcome.is_err() && markers.get() == 3);
        }
    });
}
