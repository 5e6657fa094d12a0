//! Builds and links programs, one `cl_program` for each device.

mod saved;

use crate::context::Context;
use crate::driver::*;
use saved::{Part, Saved};
use std::collections::{BTreeMap, HashMap};
use std::ptr::{null, null_mut};
use std::sync::{Arc, OnceLock};
use ur_abi::*;
use ur_core::backend::{Address, Import, Region, Source, Space, Stage};
use ur_core::{Result, bail, ensure, error, try_concat};
use ur_spirv::{Linked, Specialised};

const SPIRV_MAGIC: [u8; 4] = 0x0723_0203_u32.to_le_bytes();

pub struct Module {
    pub object: Object<Module>,
    pub context: Arc<Context>,
    pub device: usize,
    stage: Stage,
    /// The SPIR-V that it is made of; empty if any of it came as a driver's binary.
    parts: Vec<Part>,
    declared: OnceLock<HashMap<String, ur_spirv::Kernel>>,
}

impl Module {
    fn adopt(context: &Arc<Context>, device: usize, raw: Raw, stage: Stage) -> Self {
        let (parts, declared) = Default::default();
        let (object, context) = (Object::adopt(raw), context.clone());
        Self { object, context, device, stage, parts, declared }
    }

    /// `None` for a driver's binary, and for SPIR-V with features that only the driver knows.
    pub fn declared_kernel(&self, name: &str) -> Option<&ur_spirv::Kernel> {
        let source = |part: &Part| {
            let module = Arc::new(ur_spirv::Module::parse(&part.il).ok()?);
            Some(Specialised { module, constants: part.constants.clone() })
        };
        let read = || {
            let sources: Vec<_> = self.parts.iter().filter_map(source).collect();
            let linked = Linked::new(&sources).ok();
            let kernels = linked.iter().flat_map(Linked::kernels);
            kernels.map(|kernel| (kernel.name.clone(), kernel.clone())).collect()
        };
        self.declared.get_or_init(read).get(name)
    }

    fn raw_device(&self) -> Raw {
        self.context.devices[self.device].raw()
    }

    fn from_il(
        context: &Arc<Context>,
        device: usize,
        il: &[u8],
        constants: &BTreeMap<u32, Vec<u8>>,
    ) -> Result<Self> {
        let target = &context.devices[device];
        require(target.takes_spirv().then_some(()), "SPIR-V")?;
        ensure!(il.starts_with(&SPIRV_MAGIC), UR_RESULT_ERROR_INVALID_BINARY, "this is no SPIR-V");
        let (bytes, size) = (il.as_ptr().cast(), il.len());
        let raw = if target.version >= (2, 1) {
            create!(clCreateProgramWithIL(context.raw(), bytes, size))
        } else {
            let create = require(context.extensions().program_with_il, "SPIR-V")?;
            let mut status = CL_SUCCESS;
            // SAFETY: the context is live, and `bytes` has this size.
            let raw = unsafe { create(context.raw(), bytes, size, &mut status) };
            check("clCreateProgramWithILKHR", status).map(|()| raw)
        };
        let module = Self::adopt(context, device, raw.map_err(as_invalid_binary)?, Stage::Object);
        for (id, value) in constants {
            let (program, bytes) = (module.object.raw(), value.as_ptr().cast());
            call!(clSetProgramSpecializationConstant(program, *id, value.len(), bytes))?;
        }
        Ok(module)
    }

    fn from_binary(context: &Arc<Context>, device: usize, binary: &[u8]) -> Result<Self> {
        let target = &context.devices[device];
        let create = |binary: &[u8]| {
            let (raw, size, bytes) = (target.raw(), binary.len(), binary.as_ptr());
            create!(clCreateProgramWithBinary(context.raw(), 1, &raw, &size, &bytes, null_mut()))
        };
        let raw = create(binary).or_else(|error| {
            saved::intel_bitcode(binary).filter(|_| target.is_intel_cpu).map_or(Err(error), create)
        });
        Ok(Self::adopt(context, device, raw.map_err(as_invalid_binary)?, Stage::Object))
    }

    pub fn check_binary(context: &Arc<Context>, device: usize, binary: &[u8]) -> Result {
        match Saved::read(binary)? {
            Some(_) if context.devices[device].takes_spirv() => Ok(()),
            Some(_) => bail!(UR_RESULT_ERROR_INVALID_BINARY, "this driver takes no SPIR-V"),
            None if binary.starts_with(&SPIRV_MAGIC) => {
                Self::from_il(context, device, binary, &BTreeMap::new()).map(drop)
            }
            None => Self::from_binary(context, device, binary).map(drop),
        }
    }

    pub fn build(
        context: &Arc<Context>,
        device: usize,
        source: Source,
        stage: Stage,
        options: &str,
        log: &mut String,
    ) -> Result<Self> {
        let (il, constants) = match source {
            Source::Il(il, constants) => (il, constants.clone()),
            Source::Binary(il, _) if il.starts_with(&SPIRV_MAGIC) => (il, BTreeMap::new()),
            Source::Binary(binary, _) => {
                return match (Saved::read(binary)?, stage) {
                    (Some(saved), _) => Self::restore(context, device, saved, stage, log),
                    (None, Stage::Object) => Self::from_binary(context, device, binary),
                    _ => Self::from_binary(context, device, binary)?.advance(stage, options, log),
                };
            }
        };
        let part = Part { il: try_concat(&[il])?, constants, options: options.into() };
        Self::from_part(context, device, part, stage, log)
    }

    fn from_part(
        context: &Arc<Context>,
        device: usize,
        part: Part,
        stage: Stage,
        log: &mut String,
    ) -> Result<Self> {
        let module = Self::from_il(context, device, &part.il, &part.constants)?;
        let module = module.advance(stage, &part.options, log)?;
        Ok(Self { parts: vec![part], ..module })
    }

    /// Takes the driver's executable if it still serves, and else compiles the SPIR-V again.
    fn restore(
        context: &Arc<Context>,
        device: usize,
        Saved { native, mut parts }: Saved,
        stage: Stage,
        log: &mut String,
    ) -> Result<Self> {
        if stage == Stage::Executable && !native.is_empty() {
            let module = Self::from_binary(context, device, native);
            match module.and_then(|module| module.advance(stage, "", &mut String::new())) {
                Ok(module) => return Ok(Self { parts, ..module }),
                Err(error) => tracing::info!("compiling a saved binary again, since {error}"),
            }
        }
        if parts.len() == 1 {
            return Self::from_part(context, device, parts.remove(0), stage, log);
        }
        let compile = |part| Self::from_part(context, device, part, Stage::Object, log);
        let objects = parts.into_iter().map(compile).collect::<Result<Vec<_>>>()?;
        Self::link(context, device, &objects.iter().collect::<Vec<_>>(), stage, "", log)
    }

    /// Compiles or builds it.
    fn advance(self, stage: Stage, options: &str, log: &mut String) -> Result<Self> {
        let (program, target) = (self.object.raw(), self.raw_device());
        let options = c_string(options)?;
        let options = options.as_ptr();
        let result = match stage {
            Stage::Executable => {
                call!(clBuildProgram(program, 1, &target, options, None, null_mut()))
            }
            Stage::Object => call!(clCompileProgram(
                program,
                1,
                &target,
                options,
                0,
                null(),
                null(),
                None,
                null_mut()
            )),
        };
        log.push_str(&self.log());
        result.map(|()| Self { stage, ..self })
    }

    pub fn link(
        context: &Arc<Context>,
        device: usize,
        modules: &[&Self],
        stage: Stage,
        options: &str,
        log: &mut String,
    ) -> Result<Self> {
        let options = match stage {
            Stage::Object => c_string(&format!("{options} -create-library"))?,
            Stage::Executable => c_string(options)?,
        };
        let mut recompiled = Vec::new();
        let mut inputs = Vec::new();
        for module in modules {
            if module.stage == Stage::Object || module.parts.is_empty() {
                inputs.push(module.object.raw());
                continue;
            }
            // OpenCL links no executables.
            for part in &module.parts {
                let object = Self::from_part(context, device, part.clone(), Stage::Object, log)?;
                inputs.push(object.object.raw());
                recompiled.push(object);
            }
        }
        let mut status = CL_SUCCESS;
        // A failed link may still return a program, which holds the log.
        let raw = invoke!(clLinkProgram(
            context.raw(),
            1,
            &context.devices[device].raw(),
            options.as_ptr(),
            inputs.len() as u32,
            inputs.as_ptr(),
            None,
            null_mut(),
            &mut status,
        ))?;
        let module = (!raw.is_null()).then(|| Self::adopt(context, device, raw, stage));
        log.extend(module.as_ref().map(Self::log));
        match module {
            Some(mut module) if status == CL_SUCCESS => {
                if modules.iter().all(|input| !input.parts.is_empty()) {
                    module.parts = modules.iter().flat_map(|input| input.parts.clone()).collect();
                }
                Ok(module)
            }
            _ => Err(with_code(UR_RESULT_ERROR_PROGRAM_LINK_FAILURE, failure("linking", status))),
        }
    }

    /// A program that is not built yet is built here, since core cannot see its source.
    pub fn import(context: &Arc<Context>, import: Import) -> Result<Vec<(usize, Self, Stage)>> {
        Object::<Module>::import(import, |object| {
            let raw = object.raw();
            context.check_owns(query!(clGetProgramInfo(raw, CL_PROGRAM_CONTEXT)).value()?)?;
            let mut built = built_devices(context, raw)?;
            if built.is_empty() {
                call!(clBuildProgram(raw, 0, null(), null(), None, null_mut()))?;
                built = built_devices(context, raw)?;
            }
            let module = |(device, stage)| {
                call!(clRetainProgram(raw))?;
                Ok((device, Self::adopt(context, device, raw, stage), stage))
            };
            built.into_iter().map(module).collect()
        })
    }

    fn log(&self) -> String {
        query!(clGetProgramBuildInfo(self.object.raw(), self.raw_device(), CL_PROGRAM_BUILD_LOG))
            .text()
            .unwrap_or_default()
    }

    pub fn binary(&self) -> Result<Vec<u8>> {
        if self.parts.is_empty() {
            return self.drivers_binary();
        }
        let native = if self.stage == Stage::Executable { self.drivers_binary()? } else { vec![] };
        Ok(Saved { native: &native, parts: self.parts.clone() }.write())
    }

    fn drivers_binary(&self) -> Result<Vec<u8>> {
        let raw = self.object.raw();
        let devices = query!(clGetProgramInfo(raw, CL_PROGRAM_DEVICES)).list::<usize>()?;
        let sizes = query!(clGetProgramInfo(raw, CL_PROGRAM_BINARY_SIZES)).list::<usize>()?;
        let mut binaries: Vec<Vec<u8>> = sizes.iter().map(|size| vec![0; *size]).collect();
        let mut places: Vec<*mut u8> = binaries.iter_mut().map(Vec::as_mut_ptr).collect();
        let (size, places) = (size_of_val(places.as_slice()), places.as_mut_ptr().cast());
        call!(clGetProgramInfo(raw, CL_PROGRAM_BINARIES, size, places, null_mut()))?;
        // Some drivers list the root device in place of its sub-devices.
        let listed = devices.iter().position(|device| *device == self.raw_device() as usize);
        let index = (listed.filter(|index| sizes.get(*index).is_some_and(|size| *size > 0)))
            .or_else(|| sizes.iter().position(|size| *size > 0));
        match index {
            Some(index) => Ok(binaries.swap_remove(index)),
            None => bail!(UR_RESULT_ERROR_INVALID_PROGRAM, "the driver gives no binary"),
        }
    }

    pub fn kernel_names(&self) -> Result<Vec<String>> {
        let names = query!(clGetProgramInfo(self.object.raw(), CL_PROGRAM_KERNEL_NAMES)).text()?;
        Ok(names.split(';').filter(|name| !name.is_empty()).map(String::from).collect())
    }

    pub fn global_variable(&self, name: &str) -> Result<Region> {
        let find = require(self.context.extensions().global_variable, "device globals")?;
        let (text, mut size, mut base) = (c_string(name)?, 0, 0);
        // SAFETY: the handles are live, and the name is terminated.
        let status = unsafe {
            find(self.raw_device(), self.object.raw(), text.as_ptr(), &mut size, &mut base)
        };
        if matches!(status, CL_INVALID_ARG_VALUE | CL_INVALID_VALUE) {
            bail!(UR_RESULT_ERROR_INVALID_VALUE, "the program has no global variable {name:?}");
        }
        check("clGetDeviceGlobalVariablePointerINTEL", status)?;
        Ok(Region { base, size, space: Space::Device(self.device) })
    }

    pub fn function_pointer(&self, name: &str) -> Result<Address> {
        let find = require(self.context.extensions().function_pointer, "function pointers")?;
        let (text, mut address) = (c_string(name)?, 0);
        // SAFETY: the handles are live, and the name is terminated.
        let status =
            unsafe { find(self.raw_device(), self.object.raw(), text.as_ptr(), &mut address) };
        if status == CL_SUCCESS && address != 0 {
            Ok(address as Address)
        } else if self.kernel_names()?.iter().any(|kernel| kernel == name) {
            Err(error!(UR_RESULT_ERROR_FUNCTION_ADDRESS_NOT_AVAILABLE, "{name:?} has no address"))
        } else {
            Err(error!(UR_RESULT_ERROR_INVALID_KERNEL_NAME, "the program has no function {name:?}"))
        }
    }
}

/// The devices of the context for which a program holds code.
pub fn built_devices(context: &Context, program: Raw) -> Result<Vec<(usize, Stage)>> {
    let mut built = Vec::new();
    for (index, device) in context.devices.iter().enumerate() {
        let kind = query!(clGetProgramBuildInfo(program, device.raw(), CL_PROGRAM_BINARY_TYPE));
        match unless(CL_INVALID_DEVICE, kind.value::<u32>())? {
            None | Some(CL_PROGRAM_BINARY_TYPE_NONE) => {}
            Some(CL_PROGRAM_BINARY_TYPE_EXECUTABLE) => built.push((index, Stage::Executable)),
            Some(_) => built.push((index, Stage::Object)),
        }
    }
    Ok(built)
}

fn with_code(code: ur_result_t, error: ur_core::Error) -> ur_core::Error {
    error!(code, "{error}").with_driver_code(error.driver_code())
}

/// Drivers call malformed code an invalid value.
fn as_invalid_binary(error: ur_core::Error) -> ur_core::Error {
    match error.driver_code() {
        CL_INVALID_VALUE => with_code(UR_RESULT_ERROR_INVALID_BINARY, error),
        _ => error,
    }
}
