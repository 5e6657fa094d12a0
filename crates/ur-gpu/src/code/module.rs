//! A program's code for one device: a native binary, or SPIR-V whose kernels compile singly.

use std::collections::HashMap;
use std::sync::Arc;

use once_cell::sync::OnceCell;
use parking_lot::Mutex;
use ur_abi::*;
use ur_core::backend::{Metadata, Region, Source, Space, Stage};
use ur_core::{Error, Result, bail, error};
use ur_jit_backend::compiler_error;
use ur_jit_client::gpu::{Architecture, ENTRY, GpuTarget, Hidden, Indexing};
use ur_jit_client::{Executable, Program, Target};

use super::image::Image;
use super::loaded::{Function, LoadedModule, blame_code};
use crate::context::Allocation;
use crate::device::Device;
use crate::driver::{self, BoxCopy, Strided, driver};
use crate::queue::{Scratch, wait_on};
use crate::transfer::{Copy, Fill, Memory};

/// DPC++ adds a second form of each kernel that reads its global offset, under this suffix.
pub const OFFSET_SUFFIX: &str = "_with_offset";

pub enum Module {
    /// These two await a link.
    NativeObject(Vec<Image>, Metadata),
    SpirvObject(Program),
    Native(Arc<LoadedModule>, Metadata),
    Spirv(Arc<Linked>),
}

/// What the kernels of a built SPIR-V program share.
pub struct Linked {
    pub device: &'static Device,
    pub executable: Executable,
    architecture: Architecture,
    variables: Option<Arc<Allocation>>,
    #[allow(clippy::type_complexity)]
    compiled: Mutex<HashMap<(usize, Indexing), Arc<OnceCell<Variant>>>>,
    log: Mutex<String>,
}

/// A function, and the parameters that it takes after the kernel's own.
#[derive(Clone)]
pub struct Variant {
    pub function: Arc<Function>,
    pub hidden: Vec<Hidden>,
}

impl Module {
    pub fn check_binary(device: &Device, binary: &[u8]) -> Result {
        match Program::recognises(binary) {
            true => Program::load(binary).map(drop).map_err(compiler_error),
            false => Image::read(binary, &device.architecture).map(drop),
        }
    }

    pub fn build(
        device: &'static Device,
        source: Source,
        stage: Stage,
        options: &str,
        log: &mut String,
    ) -> Result<Self> {
        match source {
            Source::Binary(bytes, metadata) if !Program::recognises(bytes) => {
                let images = vec![Image::read(bytes, &device.architecture)?];
                Self::of_images(device, images, metadata.clone(), stage, options, log)
            }
            _ => Self::of_program(device, &ur_jit_backend::load(source)?, stage, options),
        }
    }

    pub fn link(
        device: &'static Device,
        modules: &[&Self],
        stage: Stage,
        options: &str,
        log: &mut String,
    ) -> Result<Self> {
        let (mut programs, mut images, mut all_metadata) =
            (Vec::new(), Vec::new(), Metadata::new());
        for module in modules {
            match module {
                Self::SpirvObject(program) => programs.push(program),
                Self::Spirv(linked) => programs.push(linked.executable.program()),
                Self::NativeObject(_, metadata) | Self::Native(_, metadata) => {
                    images.extend(module.images()?.iter().cloned());
                    all_metadata.extend(metadata.clone());
                }
            }
        }
        match (programs.is_empty(), images.is_empty()) {
            (_, true) => Self::of_program(device, &Program::join(programs), stage, options),
            (true, _) => Self::of_images(device, images, all_metadata, stage, options, log),
            _ => bail!(
                UR_RESULT_ERROR_PROGRAM_LINK_FAILURE,
                "SPIR-V cannot be linked with a native binary"
            ),
        }
    }

    fn images(&self) -> Result<&[Image]> {
        match self {
            Self::NativeObject(images, _) => Ok(images),
            Self::Native(module, _) if module.image.is_some() => Ok(module.image.as_slice()),
            _ => bail!(UR_RESULT_ERROR_INVALID_PROGRAM, "an imported module has no binary"),
        }
    }

    fn of_images(
        device: &'static Device,
        mut images: Vec<Image>,
        metadata: Metadata,
        stage: Stage,
        options: &str,
        log: &mut String,
    ) -> Result<Self> {
        if stage == Stage::Object {
            return Ok(Self::NativeObject(images, metadata));
        }
        let image =
            if images.len() == 1 { images.remove(0) } else { link_images(device, &images, log)? };
        device.collect();
        Ok(Self::Native(LoadedModule::load(device, image, options, log)?, metadata))
    }

    fn of_program(
        device: &'static Device,
        program: &Program,
        stage: Stage,
        options: &str,
    ) -> Result<Self> {
        if stage == Stage::Object {
            return program.compile(options).map(Self::SpirvObject).map_err(compiler_error);
        }
        let architecture = Architecture::parse(&device.architecture).map_err(compiler_error)?;
        let executable = program.build(options).map_err(compiler_error)?;
        let target = GpuTarget { architecture: architecture.clone(), indexing: Indexing::Plain };
        executable.check(&Target::Gpu(target)).map_err(compiler_error)?;
        ur_jit_client::compiler_available().map_err(compiler_error)?;
        device.collect();
        let variables = variable_block(device, &executable)?;
        let (compiled, log) = Default::default();
        Ok(Self::Spirv(Arc::new(Linked {
            device,
            executable,
            architecture,
            variables,
            compiled,
            log,
        })))
    }

    pub fn binary(&self) -> Result<Vec<u8>> {
        match (self, self.images()) {
            (Self::SpirvObject(program), _) => Ok(program.save()),
            (Self::Spirv(linked), _) => Ok(linked.executable.program().save()),
            (_, Ok([image])) => ur_core::try_concat(&[image.bytes()]),
            (_, images) => {
                images.and(Err(Error::unsupported("saving several unlinked binaries as one")))
            }
        }
    }

    pub fn later_log(&self) -> String {
        if let Self::Spirv(linked) = self { linked.log.lock().clone() } else { String::new() }
    }

    pub fn kernel_names(&self) -> Result<Vec<String>> {
        Ok(match self {
            Self::Native(module, _) => {
                let names = module.kernel_names()?;
                let known: std::collections::HashSet<_> =
                    names.iter().map(String::as_str).collect();
                let is_own = |name: &&String| {
                    name.strip_suffix(OFFSET_SUFFIX).is_none_or(|stem| !known.contains(stem))
                };
                names.iter().filter(is_own).cloned().collect()
            }
            Self::Spirv(linked) => {
                linked.executable.kernels().iter().map(|kernel| kernel.name.clone()).collect()
            }
            _ => Vec::new(),
        })
    }

    pub fn variable(&self, name: &str) -> Result<Region> {
        let (base, size) = match self {
            Self::Native(module, metadata) => {
                // DPC++ maps a device global's name to its symbol, after a length of 8 bytes.
                let symbol = metadata
                    .get(&format!("{name}@global_id_mapping"))
                    .and_then(|value| value.get(8..));
                module.global(&symbol.map_or(name.into(), String::from_utf8_lossy))?
            }
            Self::Spirv(linked) => {
                let mut variables = linked.executable.variables().iter();
                let found =
                    variables.find(|variable| variable.names.iter().any(|known| known == name));
                let found = found.ok_or_else(|| {
                    error!(UR_RESULT_ERROR_INVALID_VALUE, "the program has no variable {name:?}")
                })?;
                (linked.variables() + found.offset as usize, found.size as usize)
            }
            _ => bail!(UR_RESULT_ERROR_INVALID_PROGRAM_EXECUTABLE, "the program is not linked"),
        };
        Ok(Region { base, size, space: Space::Unknown })
    }

    pub fn native(&self) -> Result<driver::Module> {
        match self {
            Self::Native(module, _) => Ok(module.handle),
            _ => Err(Error::unsupported(
                "native handles of programs that are unlinked or built from SPIR-V",
            )),
        }
    }
}

fn link_images(device: &Device, images: &[Image], log: &mut String) -> Result<Image> {
    let parts: Vec<_> = images.iter().map(Image::terminated).collect();
    // SAFETY: an `Image` has been checked.
    let linked = device.with(|| unsafe { driver().link(&parts, log) });
    Image::read(
        &linked.map_err(|error| blame_code(error, UR_RESULT_ERROR_PROGRAM_LINK_FAILURE))?,
        &device.architecture,
    )
}

fn variable_block(
    device: &'static Device,
    executable: &Executable,
) -> Result<Option<Arc<Allocation>>> {
    let size = executable.variable_block_size() as usize;
    if size == 0 {
        return Ok(None);
    }
    let (block, scratch) =
        (Allocation::new(device, Space::Device(0), size)?, Scratch::take(device)?);
    let initial = executable.initial_variables(block.address as u64);
    wait_on(device, || {
        Fill::new(block.address, Memory::Device, &[0], size, 1, size)
            .issue(device, scratch.stream)?;
        if !initial.is_empty() {
            let extent = [initial.len(), 1, 1];
            let [to, from] = [block.address, initial.as_ptr().addr()]
                .map(|address| Strided::tight(address, extent));
            Copy::new(BoxCopy { to, from, extent }, Memory::Device, Memory::Pageable)
                .issue(device, scratch.stream)?;
        }
        driver::api().stream_synchronize(scratch.stream)
    })?;
    Ok(Some(Arc::new(block)))
}

impl Linked {
    /// The address of the variable block, or 0.
    pub fn variables(&self) -> usize {
        self.variables.as_ref().map_or(0, |block| block.address)
    }

    /// Compiles and loads a kernel, once. Different kernels do so in parallel.
    pub fn variant(&self, kernel: usize, indexing: Indexing) -> Result<Variant> {
        let compile = || {
            let target =
                Target::Gpu(GpuTarget { architecture: self.architecture.clone(), indexing });
            let code = self.executable.compile(kernel, &target).map_err(compiler_error)?;
            let (image, mut log) =
                (Image::read(&code.bytes, &self.device.architecture)?, code.log.clone());
            let module =
                LoadedModule::load_with(self.device, image, "", &mut log, self.variables.clone());
            let module = module.map_err(|error| {
                error!(error.code(), "{error}\n{log}").with_driver_code(error.driver_code())
            });
            self.log.lock().push_str(&code.log);
            Ok(Variant { function: module?.function(ENTRY)?, hidden: code.hidden.clone() })
        };
        let noted = || {
            compile().inspect_err(|error: &Error| self.log.lock().push_str(&format!("{error}\n")))
        };
        let cell = self.compiled.lock().entry((kernel, indexing)).or_default().clone();
        cell.get_or_try_init(noted).cloned()
    }
}
