//! Programs.

use super::prelude::*;
use crate::object::handles;
use crate::program::{Goal, Program};
use crate::try_concat;
use std::collections::BTreeMap;

type OutProgram = Out<ur_program_handle_t>;

pub fn program_create_with_il<B: Backend>(
    context: &Object<Context<B>>,
    il: Unsized,
    size: usize,
    metadata: Metadata,
    out: OutProgram,
) -> Result {
    context.require(UR_DEVICE_INFO_IL_VERSION)?;
    // SAFETY: the size is the one that came with the IL.
    let il = unsafe { il.bytes(size)? };
    const HEADER_BYTES: usize = 20;
    ensure!(
        il.len() >= HEADER_BYTES && ur_spirv::is_spirv(il),
        UR_RESULT_ERROR_INVALID_BINARY,
        "the IL does not start as a SPIR-V module does"
    );
    let devices = (0..context.devices.len()).map(|device| (device, None));
    out.create(Program::new(context, devices, Some(try_concat(&[il])?), metadata))
}

pub fn program_create_with_binary<B: Backend>(
    context: &Object<Context<B>>,
    devices: List<Device<B>>,
    sizes: &[usize],
    binaries: Vec<Unsized>,
    metadata: Metadata,
    out: OutProgram,
) -> Result {
    let mut given = Vec::new();
    for ((device, size), binary) in
        context.indices_of(devices)?.into_iter().zip(sizes).zip(binaries)
    {
        // SAFETY: the size is the one that came with the binary.
        let binary = unsafe { binary.bytes(*size) }.ok().filter(|binary| !binary.is_empty());
        let Some(binary) = binary else {
            bail!(UR_RESULT_ERROR_INVALID_VALUE, "a binary is null, empty, or larger than 2 GiB");
        };
        B::check_binary(&context.inner, device, binary)?;
        given.push((device, Some(try_concat(&[binary])?)));
    }
    out.create(Program::new(context, given, None, metadata))
}

counted!(Program, program_retain, program_release);

fn executable(flags: ur_exp_program_flags_t) -> Goal {
    match flags & UR_EXP_PROGRAM_FLAG_ALLOW_UNRESOLVED_SYMBOLS {
        0 => Goal::Exactly(Stage::Executable),
        _ => Goal::MayImport,
    }
}

pub fn program_build<B: Backend>(
    context: &Object<Context<B>>,
    program: &Object<Program<B>>,
    options: Text,
) -> Result {
    context.owns(&program.context, "program")?;
    program.build(&program.devices(), executable(0), &options)
}

pub fn program_compile<B: Backend>(
    context: &Object<Context<B>>,
    program: &Object<Program<B>>,
    options: Text,
) -> Result {
    context.owns(&program.context, "program")?;
    program.build(&program.devices(), Goal::Exactly(Stage::Object), &options)
}

pub fn program_build_exp<B: Backend>(
    program: &Object<Program<B>>,
    devices: List<Device<B>>,
    flags: ur_exp_program_flags_t,
    options: Text,
) -> Result {
    program.build(&program.context.indices_of(devices)?, executable(flags), &options)
}

pub fn program_compile_exp<B: Backend>(
    program: &Object<Program<B>>,
    devices: List<Device<B>>,
    _: ur_exp_program_flags_t,
    options: Text,
) -> Result {
    program.build(&program.context.indices_of(devices)?, Goal::Exactly(Stage::Object), &options)
}

/// A link that fails still gives a program, for its log.
fn link<B: Backend>(
    context: &Object<Context<B>>,
    devices: Result<Vec<usize>>,
    parts: List<Program<B>>,
    goal: Goal,
    options: &str,
    out: OutProgram,
) -> Result {
    let devices = devices?;
    parts.iter().try_for_each(|part| context.owns(&part.context, "program"))?;
    let program = Program::empty(context, devices.iter().copied());
    let outcome = program.link(&devices, parts, goal, options);
    out.create(program).and(outcome)
}

pub fn program_link<B: Backend>(
    context: &Object<Context<B>>,
    parts: List<Program<B>>,
    options: Text,
    out: OutProgram,
) -> Result {
    let devices = context.owns(&parts[0].context, "program").map(|()| parts[0].devices());
    link(context, devices, parts, executable(0), &options, out)
}

pub fn program_link_exp<B: Backend>(
    context: &Object<Context<B>>,
    devices: List<Device<B>>,
    flags: ur_exp_program_flags_t,
    parts: List<Program<B>>,
    options: Text,
    out: OutProgram,
) -> Result {
    link(context, context.indices_of(devices), parts, executable(flags), &options, out)
}

/// The programs come to share one module, so that they share their variables too.
pub fn program_dynamic_link_exp<B: Backend>(
    context: &Object<Context<B>>,
    parts: List<Program<B>>,
) -> Result {
    context.require(UR_DEVICE_INFO_DYNAMIC_LINK_SUPPORT_EXP)?;
    parts.iter().try_for_each(|part| context.owns(&part.context, "program"))?;
    let is_built = |device: &usize| parts[0].on(*device).is_ok_and(|build| build.module.is_some());
    let devices: Vec<_> = parts[0].devices().into_iter().filter(is_built).collect();
    ensure!(
        !devices.is_empty(),
        UR_RESULT_ERROR_INVALID_PROGRAM,
        "a program to link has not been built"
    );
    let whole = Program::empty(context, devices.iter().copied());
    whole.link(&devices, parts, executable(0), "")?;
    for device in devices {
        let module = whole.executable(device)?;
        parts
            .iter()
            .try_for_each(|part| part.set_module(device, module.clone(), Stage::Executable))?;
    }
    Ok(())
}

fn module_on<B: Backend>(
    program: &Program<B>,
    device: &Object<Device<B>>,
) -> Result<Arc<B::Module>> {
    program.executable(program.context.index_of(device)?)
}

pub fn program_get_function_pointer<B: Backend>(
    device: &Object<Device<B>>,
    program: &Object<Program<B>>,
    name: Text,
    out: OutAddress,
) -> Result {
    out.put(std::ptr::null_mut());
    out.address(B::function_pointer(&*module_on(program, device)?, &name)?)
}

pub fn program_get_global_variable_pointer<B: Backend>(
    device: &Object<Device<B>>,
    program: &Object<Program<B>>,
    name: Text,
    size: Out<usize>,
    out: OutAddress,
) -> Result {
    let variable = B::global_variable(&*module_on(program, device)?, &name)?;
    size.put(variable.size);
    out.address(variable.base)
}

pub fn program_get_info<B: Backend>(
    program: &Object<Program<B>>,
    key: ur_program_info_t,
    out: InfoOut,
) -> Result {
    let devices = program.devices();
    let binaries =
        || devices.iter().map(|device| program.on(*device)?.binary()).collect::<Result<Vec<_>>>();
    let kernels = || B::kernel_names(&program.first_executable()?.1);
    match key {
        UR_PROGRAM_INFO_REFERENCE_COUNT => out.answer(program.references()),
        UR_PROGRAM_INFO_CONTEXT => out.answer(program.context.info()),
        UR_PROGRAM_INFO_NUM_DEVICES => out.answer(devices.len() as u32),
        UR_PROGRAM_INFO_DEVICES => {
            out.answer(handles(devices.iter().map(|device| &program.context.devices[*device])))
        }
        UR_PROGRAM_INFO_IL => out.answer_bytes(program.il.as_deref().unwrap_or_default()),
        UR_PROGRAM_INFO_BINARY_SIZES => {
            out.answer(binaries()?.iter().map(|binary| binary.len()).collect::<Vec<_>>())
        }
        // SAFETY: this query's value is a pointer for each device, with room as reported above.
        UR_PROGRAM_INFO_BINARIES => unsafe { out.scatter(&binaries()?) },
        UR_PROGRAM_INFO_NUM_KERNELS => out.answer(kernels()?.len()),
        UR_PROGRAM_INFO_KERNEL_NAMES => out.answer(kernels()?.join(";")),
        _ => unknown_key(key),
    }
}

pub fn program_get_build_info<B: Backend>(
    program: &Object<Program<B>>,
    device: &Object<Device<B>>,
    key: ur_program_build_info_t,
    out: InfoOut,
) -> Result {
    let build = program.on(program.context.index_of(device)?)?;
    match (key, &build.module) {
        (UR_PROGRAM_BUILD_INFO_STATUS, _) => out.answer(build.status),
        (UR_PROGRAM_BUILD_INFO_OPTIONS, _) => out.answer(build.options.as_str()),
        (UR_PROGRAM_BUILD_INFO_LOG, None) => out.answer(build.log.as_str()),
        (UR_PROGRAM_BUILD_INFO_LOG, Some((module, _))) => {
            out.answer(build.log.clone() + &B::later_log(module))
        }
        (UR_PROGRAM_BUILD_INFO_BINARY_TYPE, module) => out.answer(match module {
            None => UR_PROGRAM_BINARY_TYPE_NONE,
            Some((_, Stage::Object)) => UR_PROGRAM_BINARY_TYPE_COMPILED_OBJECT,
            Some((_, Stage::Executable)) => UR_PROGRAM_BINARY_TYPE_EXECUTABLE,
        }),
        _ => unknown_key(key),
    }
}

pub fn program_set_specialization_constants<B: Backend>(
    program: &Object<Program<B>>,
    given: Vec<(u32, usize, Unsized)>,
) -> Result {
    program.context.require(UR_DEVICE_INFO_PROGRAM_SET_SPECIALIZATION_CONSTANTS)?;
    let (sizes, mut values) = (program.constant_sizes()?, BTreeMap::new());
    for (id, size, value) in given {
        let Some(&own) = sizes.get(&id) else {
            bail!(
                UR_RESULT_ERROR_INVALID_SPEC_ID,
                "the program has no specialisation constant {id}"
            );
        };
        // SAFETY: the size is the one that came with the value.
        let value = (size == own).then(|| unsafe { value.bytes(size) }.ok()).flatten();
        let Some(value) = value else {
            bail!(
                UR_RESULT_ERROR_INVALID_VALUE,
                "constant {id} takes {own} bytes, not null or {size}"
            );
        };
        values.insert(id, value.to_vec());
    }
    program.constants.lock().extend(values);
    Ok(())
}

pub fn program_get_native_handle<B: Backend>(
    program: &Object<Program<B>>,
    out: OutNative,
) -> Result {
    let module =
        program.devices().into_iter().find_map(|device| program.on(device).ok()?.module.clone());
    out.set(disguise::export::<B>(|| match module {
        Some((module, _)) => B::native_module(&module),
        None => Err(Error::unsupported("the native handle of a program that is not built")),
    })?)
}

pub fn program_create_with_native_handle<B: Backend>(
    native: ur_native_handle_t,
    context: &Object<Context<B>>,
    owned: Owned,
    out: OutProgram,
) -> Result {
    out.create(Program::import(context, owned.import(native)?)?)
}
