//! Programs and kernel objects.

use ur::Program;

use super::prelude::*;

tests![
    queries,
    kernel_queries,
    native_binary,
    binary_loads_again,
    garbage_is_refused,
    damaged_spirv_never_crashes,
    build_options,
    kernels_need_a_built_program_and_a_known_name,
    compile_and_link,
    unresolved_import_is_logged,
    dynamic_link,
    specialisation_constants,
    global_variables,
    function_pointers,
    concurrent_builds,
];

fn status(t: &Fixture, program: &Program) -> ur::Result<ur_program_build_status_t> {
    program.build_info(&t.device, UR_PROGRAM_BUILD_INFO_STATUS).value()
}

fn binary_type(t: &Fixture, program: &Program) -> ur::Result<ur_program_binary_type_t> {
    program.build_info(&t.device, UR_PROGRAM_BUILD_INFO_BINARY_TYPE).value()
}

fn queries(t: &Fixture) -> Outcome {
    let program = t.build_basic()?;
    // The IL is no text, and the binaries go where the caller points.
    check_queries(&[UR_PROGRAM_INFO_IL, UR_PROGRAM_INFO_BINARIES], |key| program.info(key));
    check_queries(&[], |key| program.build_info(&t.device, key));
    assert_eq!(status(t, &program)?, UR_PROGRAM_BUILD_STATUS_SUCCESS);
    assert_eq!(binary_type(t, &program)?, UR_PROGRAM_BINARY_TYPE_EXECUTABLE);
    if t.takes_spirv()? {
        assert_same(
            &program.info(UR_PROGRAM_INFO_IL).list::<u8>()?,
            embedded!("basic.spv"),
            "the IL",
        );
    }
    if let Some(names) = program.info(UR_PROGRAM_INFO_KERNEL_NAMES).string().if_supported()? {
        let mut names: Vec<&str> = names.split(';').collect();
        names.sort();
        assert_eq!(names, ["add", "blend", "idle", "ignore", "multiply", "spin"]);
    }
    check_link(&program, UR_PROGRAM_INFO_CONTEXT, &t.context)?;
    check_link(&program, UR_PROGRAM_INFO_DEVICES, &t.device)?;
    check_references(&program, UR_PROGRAM_INFO_REFERENCE_COUNT)
}

fn kernel_queries(t: &Fixture) -> Outcome {
    let kernel = &t.kernel(c"blend")?;
    check_queries(&[], |key| kernel.info(key));
    check_queries(&[], |key| super::launch::group_info(t, kernel, key));
    check_queries(&[], |key: ur_kernel_sub_group_info_t| {
        Query::new(move |n, to, size| {
            t.urKernelGetSubGroupInfo(kernel, &t.device, key, n, to, size)
        })
    });
    assert_eq!(kernel.info(UR_KERNEL_INFO_FUNCTION_NAME).string()?, "blend");
    assert_eq!(kernel.info(UR_KERNEL_INFO_NUM_ARGS).value::<u32>()?, 3);
    check_link(kernel, UR_KERNEL_INFO_PROGRAM, t.basic()?)?;
    check_link(kernel, UR_KERNEL_INFO_CONTEXT, &t.context)?;
    check_references(kernel, UR_KERNEL_INFO_REFERENCE_COUNT)
}

fn native_binary(t: &Fixture) -> Outcome {
    let binary = match t.backend {
        UR_BACKEND_NATIVE_CPU => embedded!("native_cpu.so"),
        UR_BACKEND_CUDA => embedded!("basic.ptx"),
        _ => return unsupported("the suite holds no binary for this backend"),
    };
    t.check_adds(&t.build(t.program_from_binary(binary)?)?.kernel(c"add")?)?;
    let cut = t.program_from_binary(&binary[..binary.len() / 3]);
    cut.and_then(|program| t.context.build(&program, c"").and_then(|()| program.kernel(c"blend")))
        .fails();
    Ok(())
}

fn binary_loads_again(t: &Fixture) -> Outcome {
    let binaries = t.build_basic()?.binaries()?;
    assert_eq!(binaries.len(), 1);
    let elsewhere = t.fresh()?;
    let program = elsewhere.build(elsewhere.program_from_binary(&binaries[0])?)?;
    elsewhere.check_adds(&program.kernel(c"add")?)?;
    let program = t.program_from_binary(&binaries[0])?;
    if t.urProgramBuildExp(&program, 1, &mut t.device.raw(), 0, NULL).if_supported()?.is_some() {
        t.check_adds(&program.kernel(c"add")?)?;
    }
    Ok(())
}

/// Checks that a program is refused when it is made or built, with words that say why.
#[track_caller]
fn check_refused(t: &Fixture, program: ur::Result<Program>) -> Outcome {
    let built =
        program.as_ref().map_err(|error| *error).and_then(|program| t.context.build(program, c""));
    let mut cause = t.adapter.last_error()?.0;
    built.fails_with_any(&[
        UR_RESULT_ERROR_INVALID_BINARY,
        UR_RESULT_ERROR_INVALID_NATIVE_BINARY,
        UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE,
    ]);
    if let Ok(program) = program {
        cause += &t.build_log(&program)?;
    }
    assert!(!cause.trim().is_empty(), "no cause is given");
    Ok(())
}

fn garbage_is_refused(t: &Fixture) -> Outcome {
    let elf = [b"\x7fELF\x02\x01\x01".as_slice(), &noise(1, 500)].concat();
    for garbage in [&noise(0, 1000), &elf, b"text\0".as_slice(), &[0]] {
        check_refused(t, t.program_from_binary(garbage))?;
        if t.takes_spirv()? {
            check_refused(t, t.context.program_from_il(garbage))?;
        }
    }
    Ok(())
}

fn damaged_spirv_never_crashes(t: &Fixture) -> Outcome {
    // A driver's compiler is not the adapter's to answer for.
    require(t.backend != UR_BACKEND_OPENCL, "the OpenCL driver compiles SPIR-V")?;
    let whole = embedded!("basic.spv");
    t.unbuilt(whole)?;
    for size in [4, 22, whole.len() / 8 * 4, whole.len() - 4] {
        check_refused(t, t.context.program_from_il(&whole[..size]))?;
    }
    let mut random = fastrand::Rng::with_seed(t.job.seed);
    for _ in 0..t.scale(100, 5000) {
        let mut damaged = whole.to_vec();
        damaged[random.usize(..whole.len())] ^= 1 << random.u8(..8);
        if let Ok(program) = t.context.program_from_il(&damaged)
            && t.context.build(&program, c"").is_ok()
        {
            let _ = program.kernel(c"blend");
        }
    }
    t.check_adds(&t.program(whole)?.kernel(c"add")?)
}

fn build_options(t: &Fixture) -> Outcome {
    let program = t.unbuilt(embedded!("basic.spv"))?;
    assert_eq!(status(t, &program)?, UR_PROGRAM_BUILD_STATUS_NONE);
    t.context.build(&program, c"-cl-opt-disable")?;
    let options = program.build_info(&t.device, UR_PROGRAM_BUILD_INFO_OPTIONS).string()?;
    assert!(options.contains("-cl-opt-disable"), "the options are {options:?}");
    t.check_adds(&program.kernel(c"add")?)
}

fn kernels_need_a_built_program_and_a_known_name(t: &Fixture) -> Outcome {
    t.basic()?.kernel(c"subtract").fails_with(UR_RESULT_ERROR_INVALID_KERNEL_NAME);
    let unbuilt = t.unbuilt(embedded!("basic.spv"))?;
    unbuilt.kernel(c"add").fails_with(UR_RESULT_ERROR_INVALID_PROGRAM_EXECUTABLE);
    Ok(())
}

fn compiled(t: &Fixture, spirv: &[u8]) -> Outcome<Program> {
    if !t.takes_spirv()? {
        use ur::Function::*;
        for function in [
            urProgramCompile,
            urProgramCompileExp,
            urProgramLink,
            urProgramLinkExp,
            urProgramDynamicLinkExp,
        ] {
            crate::calls::rule_out(
                function,
                "the device takes no SPIR-V, so there is nothing to compile or link",
            );
        }
    }
    t.needs(UR_DEVICE_INFO_LINKER_AVAILABLE)?;
    let program = t.unbuilt(spirv)?;
    t.urProgramCompile(&t.context, &program, NULL)?;
    assert_eq!(binary_type(t, &program)?, UR_PROGRAM_BINARY_TYPE_COMPILED_OBJECT);
    Ok(program)
}

fn compile_and_link(t: &Fixture) -> Outcome {
    let objects = [compiled(t, embedded!("caller.spv"))?, compiled(t, embedded!("callee.spv"))?];
    let linked = t.create(|linked| {
        t.urProgramLink(&t.context, 2, &raw_handles(&objects)[..], NULL, linked)
    })?;
    drop(objects);
    assert_eq!(binary_type(t, &linked)?, UR_PROGRAM_BINARY_TYPE_EXECUTABLE);
    t.check_adds(&linked.kernel(c"add")?)
}

fn unresolved_import_is_logged(t: &Fixture) -> Outcome {
    let (caller, mut linked) = (compiled(t, embedded!("caller.spv"))?, null_mut());
    t.urProgramLink(&t.context, 1, &caller.raw(), NULL, &mut linked)
        .fails_with(UR_RESULT_ERROR_PROGRAM_LINK_FAILURE);
    if !linked.is_null() {
        t.urProgramRelease(linked)?;
    }
    // Callers look at the output after a failure, since it may hold the log.
    linked = caller.raw();
    t.urProgramLink(&t.context, 0, &caller.raw(), NULL, &mut linked).fails();
    assert!(linked.is_null(), "a refused link leaves its output as it was");
    let program = t.unbuilt(embedded!("caller.spv"))?;
    t.context.build(&program, c"").fails_with_any(&[
        UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE,
        UR_RESULT_ERROR_PROGRAM_LINK_FAILURE,
    ]);
    assert_eq!(status(t, &program)?, UR_PROGRAM_BUILD_STATUS_ERROR);
    let log = t.build_log(&program)?;
    assert!(log.contains("sum"), "the log does not name the function: {log:?}");
    Ok(())
}

fn dynamic_link(t: &Fixture) -> Outcome {
    t.needs(UR_DEVICE_INFO_DYNAMIC_LINK_SUPPORT_EXP)?;
    let programs = [t.unbuilt(embedded!("caller.spv"))?, t.unbuilt(embedded!("callee.spv"))?];
    for program in &programs {
        let flags = UR_EXP_PROGRAM_FLAG_ALLOW_UNRESOLVED_SYMBOLS;
        t.urProgramBuildExp(program, 1, &mut t.device.raw(), flags, NULL)?;
    }
    t.urProgramDynamicLinkExp(&t.context, 2, &raw_handles(&programs)[..])?;
    t.check_adds(&programs[0].kernel(c"add")?)
}

fn specialisation_constants(t: &Fixture) -> Outcome {
    t.needs(UR_DEVICE_INFO_PROGRAM_SET_SPECIALIZATION_CONSTANTS)?;
    let constant =
        |id, value: &i32| ur_specialization_constant_info_t { id, size: 4, pValue: source(value) };
    let report = |kernel: &ur::Kernel| {
        let buffer = t.buffer(&[0i32; 2])?;
        t.run(kernel, Range::new([1]), &[read_write(&buffer)])?;
        Ok::<_, Stop>(t.queue.read_buffer::<i32>(&buffer)?)
    };
    // Two values, so that code cached for one cannot serve the other.
    for value in [-5, 6] {
        let program = t.unbuilt(embedded!("constants.spv"))?;
        t.urProgramSetSpecializationConstants(&program, 1, &constant(7, &value))?;
        t.urProgramSetSpecializationConstants(&program, 1, &constant(99, &value))
            .fails_with(UR_RESULT_ERROR_INVALID_SPEC_ID);
        assert_eq!(report(&t.build(program)?.kernel(c"report")?)?, [11, value]);
    }
    if t.claims(UR_DEVICE_INFO_KERNEL_SET_SPECIALIZATION_CONSTANTS)? {
        let kernel = t.program(embedded!("constants.spv"))?.kernel(c"report")?;
        t.urKernelSetSpecializationConstants(&kernel, 1, &constant(1, &3))?;
        assert_eq!(report(&kernel)?, [3, 77]);
    }
    Ok(())
}

fn global_variables(t: &Fixture) -> Outcome {
    t.needs(UR_DEVICE_INFO_GLOBAL_VARIABLE_SUPPORT)?;
    let (program, name) = (t.program(embedded!("globals.spv"))?, c"counters");
    let read = |name: &CStr, offset: usize| {
        let mut words = [0u32; 2];
        let to = target(&mut words);
        t.urEnqueueDeviceGlobalVariableRead(
            &t.queue, &program, name, true, 8, offset, to, 0, NULL, NULL,
        )?;
        Ok(words)
    };
    assert_eq!(read(name, 8)?, [3, 4]);
    let from = source(&50u32);
    t.urEnqueueDeviceGlobalVariableWrite(
        &t.queue, &program, name, true, 4, 4, from, 0, NULL, NULL,
    )?;
    let buffer = t.buffer(&[0u32; 4])?;
    t.run(&program.kernel(c"advance")?, Range::new([4]), &[read_write(&buffer)])?;
    assert_eq!(t.queue.read_buffer::<u32>(&buffer)?, [11, 60, 13, 14]);
    assert_eq!(read(name, 0)?, [11, 60]);
    read(name, 12).fails();
    read(c"absent", 0).fails();

    let mut size = 0;
    let address =
        out(|at| t.urProgramGetGlobalVariablePointer(&t.device, &program, name, &mut size, at));
    if let Some(address) = address.if_supported()? {
        assert_eq!((size, t.load::<u32>(address, 4)?), (16, vec![11, 60, 13, 14]));
    }
    Ok(())
}

fn function_pointers(t: &Fixture) -> Outcome {
    let program = t.basic()?;
    let address =
        |name: &CStr| out(|at| t.urProgramGetFunctionPointer(&t.device, program, name, at));
    match address(c"add") {
        Err(error) if error.code == UR_RESULT_ERROR_FUNCTION_ADDRESS_NOT_AVAILABLE => {
            return unsupported(error);
        }
        add => assert_ne!(add.or_unsupported()?, address(c"multiply")?),
    }
    address(c"subtract").fails_with(UR_RESULT_ERROR_INVALID_KERNEL_NAME);
    Ok(())
}

fn concurrent_builds(t: &Fixture) -> Outcome {
    in_threads(3, |_| t.check_adds(&t.build_basic()?.kernel(c"add")?))
}
