//! Living in someone else's process: its exit, its forks and its resources.

use std::any::Any;
use std::sync::Mutex;
use std::time::Duration;

use super::interop::native_device;
use super::prelude::*;
use crate::process::Job;

tests![
    teardown_from_exit_handlers,
    exit_with_work_pending,
    memory_stays_flat,
    listing_creates_no_gpu_context,
    fork,
    idle_process_uses_no_cpu,
    address_space_runs_out,
    input_outgrows_the_address_space,
    threads_run_out,
];

/// Runs `part` in a process of its own, with a fixture made there.
macro_rules! alone {
    ($t:expr, $part:expr) => {
        $t.child().run(|job: &Job| $part(&job.fixture()?)).map(drop)
    };
}
pub(super) use alone;

fn teardown_from_exit_handlers(t: &Fixture) -> Outcome {
    static LEFT: Mutex<Vec<Box<dyn Any + Send>>> = Mutex::new(Vec::new());
    extern "C" fn release_half() {
        let mut left = LEFT.lock().unwrap();
        for _ in 0..left.len().min(4) {
            let object = left.pop().unwrap();
            // A driver may have shut down by now, so errors are allowed.
            let _ = object.downcast_ref().map(Event::wait);
            let _ = object.downcast_ref().map(Queue::finish);
        }
    }
    let part = |job: &Job| {
        // One runs after every handler that the stack registers, the other before.
        // SAFETY: the handler is a function that takes nothing.
        let register = || assert_eq!(unsafe { libc::atexit(release_half) }, 0);
        register();
        let loader = job.open()?;
        let t = Fixture::new(job, &loader.devices()?[job.device..=job.device])?;
        let (buffer, memory) = (t.buffer(&[0u8; 64])?, if_available(t.on_device(&[0u8; 64]))?);
        let kernel = if_available(t.kernel(c"add"))?;
        if_available(t.delay_into(&t.queue, null_mut()))?;
        let event = t.enqueue(&t.queue, Command::FillBuffer(&buffer, 0, &[1], 64), &[])?;
        let mut left = LEFT.lock().unwrap();
        *left = vec![
            Box::new(t.context.clone()),
            Box::new(t.queue.clone()),
            Box::new(event),
            Box::new(buffer),
            Box::new(memory),
            Box::new(kernel),
            Box::new(t.adapter.clone()),
            Box::new(loader),
        ];
        fastrand::Rng::with_seed(job.seed + u64::from(job.argument()[0])).shuffle(&mut left);
        register();
        Ok(())
    };
    (0..t.scale(3, 50) as u8).try_for_each(|order| t.child().argument([order]).run(part).map(drop))
}

fn exit_with_work_pending(t: &Fixture) -> Outcome {
    let part = |job: &Job| {
        let t = Box::leak(Box::new(job.fixture()?));
        (0..3).try_for_each(|_| t.delay_into(&t.queue, null_mut()))
    };
    t.child().run(part).map(drop)
}

/// What the process holds: resident KiB, open files, threads, and the simulated driver's count.
pub fn holdings(t: &Fixture) -> Outcome<[usize; 5]> {
    let count = |folder| std::fs::read_dir(folder).map(Iterator::count);
    let sim = Sim::of(t).ok();
    // SAFETY: it may be called at any time.
    unsafe { libc::malloc_trim(0) };
    let resident = kibibytes("/proc/self/status", "VmRSS:")?;
    Ok([
        resident,
        count("/proc/self/fd")?,
        count("/proc/self/task")?,
        sim.as_ref().map_or(0, |sim| sim.counter(c"bytes") as usize >> 10),
        sim.map_or(0, |sim| sim.objects().iter().sum::<u64>() as usize),
    ])
}

/// Checks that `work`, which has run before, leaves the process holding no more than it did.
#[track_caller]
pub fn check_flat(t: &Fixture, work: impl FnOnce() -> Outcome) -> Outcome {
    let before = holdings(t)?;
    work()?;
    let slack = [
        ("KiB of host memory", 16 << 10),
        ("files", 8),
        ("threads", 64),
        ("KiB of device memory", 4 << 10),
        ("driver objects", 300),
    ];
    // Other threads may still be letting go.
    undisturbed(|| {
        let mut rows = before.into_iter().zip(holdings(t)?).zip(slack);
        let grown = rows.find(|((before, after), (_, slack))| *after > before + slack);
        Ok(grown.map(|((before, after), (what, _))| format!("{what}: {before} grew to {after}")))
    })
}

fn memory_stays_flat(t: &Fixture) -> Outcome {
    alone!(t, |t: &Fixture| {
        let binary = if_available(t.basic())?.map(ur::Program::binaries).transpose()?;
        let round = |round: usize| {
            let own = t.fresh()?;
            let buffer = own.buffer(&[1u32; 16 << 10])?;
            if_available(own.on_device(&[1u32; 16 << 10]))?;
            // Some drivers take a tenth of a second to load a program.
            if let Some(binary) = binary.as_ref().filter(|_| t.job.full || round.is_multiple_of(50))
            {
                own.check_adds(&own.build(own.program_from_binary(&binary[0])?)?.kernel(c"add")?)?;
            }
            Ok(own.perform(Command::FillBuffer(&buffer, 0, &[1], 64))?)
        };
        (0..101).try_for_each(round)?;
        check_flat(t, || (0..1000).try_for_each(round))
    })
}

fn listing_creates_no_gpu_context(t: &Fixture) -> Outcome {
    Driver::of(t)?;
    let part = |job: &Job| {
        let devices = job.open()?.devices()?;
        for device in &devices {
            for key in
                [UR_DEVICE_INFO_NAME, UR_DEVICE_INFO_GLOBAL_MEM_SIZE, UR_DEVICE_INFO_EXTENSIONS]
            {
                device.info(key).list::<u8>()?;
            }
        }
        let adapter = devices[job.device].platform()?.adapter()?;
        let driver = Driver::loaded(adapter.info(UR_ADAPTER_INFO_BACKEND).value()?).unwrap();
        let count = driver.get(["cuDeviceGetCount", "hipGetDeviceCount"], &[]);
        let active = || {
            let is_active = |&device: &usize| {
                let mut state = [0u32; 2];
                let (flags, active) = (&raw mut state[0] as usize, &raw mut state[1] as usize);
                driver.must(
                    ["cuDevicePrimaryCtxGetState", "hipDevicePrimaryCtxGetState"],
                    &[device, flags, active],
                );
                state[1] != 0
            };
            (0..count).filter(is_active).collect::<Vec<_>>()
        };
        assert!(active().is_empty(), "listing made contexts on {:?}", active());
        let t = job.fixture()?;
        t.on_device(&[0u8])?;
        t.buffer(&[0u8])?;
        assert_eq!(active(), [native_device(&t, &t.device)?], "the devices with a context");
        Ok(())
    };
    t.child().run(part).map(drop)
}

fn round_trip(t: &Fixture) -> Outcome {
    let (queue, buffer) = (t.context.queue(&t.device, 0)?, t.context.buffer(1 << 20)?);
    for queue in [&queue, &t.queue] {
        t.submit(queue, Command::FillBuffer(&buffer, 0, &[7], 1 << 20))?;
        assert!(queue.read_buffer::<u8>(&buffer)? == [7; 1 << 20]);
    }
    Ok(())
}

fn fork(t: &Fixture) -> Outcome {
    alone!(t, |t: &Fixture| {
        round_trip(t)?;
        let mut status = 0;
        // SAFETY: the child leaves by `_exit`. Whether the stack copes is what is being tested.
        unsafe {
            let child = libc::fork();
            if child == 0 {
                libc::alarm(patience().as_secs() as u32 + 1);
                // It may work or fail, as long as it does so at once.
                let _ = round_trip(t);
                libc::_exit(0);
            }
            assert_eq!(libc::waitpid(child, &mut status, 0), child);
        }
        assert_eq!(status, 0, "the forked child's wait status (14 is a hang)");
        round_trip(t)
    })
}

fn idle_process_uses_no_cpu(t: &Fixture) -> Outcome {
    alone!(t, |t: &Fixture| {
        round_trip(t)?;
        let cpu_time = || {
            let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
            // SAFETY: the output is writable.
            unsafe { libc::clock_gettime(libc::CLOCK_PROCESS_CPUTIME_ID, &mut time) };
            Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
        };
        eventually("a quiet fifth of a second", || {
            let before = cpu_time();
            std::thread::sleep(Duration::from_millis(200));
            cpu_time() - before < Duration::from_millis(4)
        });
        Ok(())
    })
}

/// Runs `work` with at most `spare` more bytes of address space.
fn with_address_space(spare: usize, work: impl FnOnce() -> Outcome) -> Outcome {
    let used = kibibytes("/proc/self/status", "VmSize:")? << 10;
    let mut old = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the limits outlast the calls.
    let set =
        |limit: libc::rlimit| assert_eq!(unsafe { libc::setrlimit(libc::RLIMIT_AS, &limit) }, 0);
    // SAFETY: as above.
    unsafe { libc::getrlimit(libc::RLIMIT_AS, &mut old) };
    set(libc::rlimit { rlim_cur: old.rlim_cur.min((used + spare) as u64), ..old });
    let outcome = work();
    set(old);
    outcome
}

fn address_space_runs_out(t: &Fixture) -> Outcome {
    alone!(t, |t: &Fixture| {
        round_trip(t)?;
        t.alloc(UsmKind::Host, 1)?;
        with_address_space(256 << 20, || {
            // Whatever the first round held must be there for the second, in larger pieces.
            // Both sizes are past what malloc would keep for itself.
            for size in [40 << 20, 72 << 20] {
                let allocations =
                    (0..100).map_while(|_| t.context.alloc(UsmKind::Host, &t.device, size).ok());
                let count = allocations.collect::<Vec<_>>().len();
                require(count < 100, "the driver takes host memory from a reservation")?;
                assert!(count > 0, "no allocation of {size} bytes succeeds");
            }
            Ok(())
        })?;
        round_trip(t)
    })
}

fn input_outgrows_the_address_space(t: &Fixture) -> Outcome {
    alone!(t, |t: &Fixture| {
        round_trip(t)?;
        // Its pages are never touched, but for the first.
        let mut input = vec![0; 256 << 20];
        let large = t.alloc(UsmKind::Device, 32 << 20)?;
        with_address_space(16 << 20, || {
            input[..4].copy_from_slice(&0x0723_0203_u32.to_ne_bytes());
            assert!(t.context.program_from_il(&input).is_err());
            input[..12].copy_from_slice(b".version 7.0");
            assert!(t.program_from_binary(&input).is_err());
            t.perform(Command::Fill(large.ptr(), &input[..32 << 20], 32 << 20))
                .fails_with(UR_RESULT_ERROR_INVALID_SIZE);
            Ok(())
        })?;
        round_trip(t)
    })
}

fn threads_run_out(t: &Fixture) -> Outcome {
    require(t.backend == UR_BACKEND_NATIVE_CPU, "a driver's threads are not the adapter's")?;
    let part = |job: &Job| {
        let devices = job.open()?.devices()?;
        // Too little for a thread's stack. Work may be refused, but must not hang or abort.
        with_address_space(1 << 20, || {
            let attempt = || {
                let t = Fixture::new(job, &devices[job.device..=job.device])?;
                let buffer = t.buffer(&[0u8; 64])?;
                t.perform(Command::FillBuffer(&buffer, 0, &[1], 64))?;
                assert_eq!(t.queue.read_buffer::<u8>(&buffer)?, [1; 64]);
                Ok::<_, Stop>(())
            };
            let _ = attempt();
            Ok(())
        })?;
        round_trip(&job.fixture()?)
    };
    t.child().run(part).map(drop)
}
