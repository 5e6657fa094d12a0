//! Assertions in kernels.

use super::prelude::*;
use crate::process::Job;

tests![capability_follows_the_backend, failure_in_spirv_is_reported, failure_in_c_is_reported];

fn capability_follows_the_backend(t: &Fixture) -> Outcome {
    let extensions = t.device.info(UR_DEVICE_INFO_EXTENSIONS).string()?;
    let (is_native, has_extension) = (
        t.claims(UR_DEVICE_INFO_USE_NATIVE_ASSERT)?,
        extensions.contains("cl_intel_devicelib_assert"),
    );
    match t.backend {
        UR_BACKEND_OPENCL => assert_eq!(is_native, has_extension),
        UR_BACKEND_CUDA | UR_BACKEND_HIP | UR_BACKEND_NATIVE_CPU => {
            assert!(is_native && !has_extension)
        }
        other => return unsupported(format_args!("nothing is prescribed for {other}")),
    }
    Ok(())
}

/// Runs `check` of a program, so that it first holds and then fails for work-item 37.
fn trip(t: &Fixture, program: ur::Program) -> Outcome {
    let (check, buffer) = (program.kernel(c"check")?, t.buffer(&[0u32])?);
    let (range, other) = (Range::new([64]).local([16]), t.new_queue(0)?);
    t.run(&check, range, &[Arg::value(&64u32)])?;
    let failed = t.launch(&t.queue, &check, range, &[Arg::value(&37u32)], &[])?;
    let dependent = t.enqueue(&other, Command::FillBuffer(&buffer, 0, &[1], 4), &[&failed]);
    failed.wait().fails();
    dependent.and_then(|event| event.wait()).fails();
    let _ = t.queue.finish();
    let later = t.run(&check, range, &[Arg::value(&64u32)]);
    if t.backend == UR_BACKEND_NATIVE_CPU {
        later?;
        assert_eq!(t.queue.read_buffer::<u32>(&buffer)?, [0], "what the dependent fill left");
    } else if later.is_err() {
        let (cause, _) = t.adapter.last_error()?;
        assert!(
            cause.to_lowercase().contains("assert"),
            "a later call does not say why: {cause:?}"
        );
    }
    Ok(())
}

fn check_report(t: &Fixture, part: child::Part) -> Outcome {
    t.needs(UR_DEVICE_INFO_USE_NATIVE_ASSERT)?;
    let output = t.child().run(part)?;
    for fact in ["somewhere.cl", "4321", "item != culprit"] {
        assert!(output.contains(fact), "the report lacks {fact:?}");
    }
    // A GPU's driver gives the work-item as a group and a place in it.
    let compact = output.replace(' ', "");
    assert!(
        compact.contains("37,0,0") || compact.contains("2,0,0") && compact.contains("5,0,0"),
        "the report lacks the work-item"
    );
    Ok(())
}

fn failure_in_spirv_is_reported(t: &Fixture) -> Outcome {
    check_report(t, |job: &Job| {
        let t = job.fixture()?;
        trip(&t, t.program(embedded!("assert.spv"))?)
    })
}

fn failure_in_c_is_reported(t: &Fixture) -> Outcome {
    require(t.backend == UR_BACKEND_NATIVE_CPU, "needs native-cpu's binary format")?;
    check_report(t, |job: &Job| {
        let t = job.fixture()?;
        trip(&t, t.build(t.program_from_binary(embedded!("native_cpu.so"))?)?)
    })
}
