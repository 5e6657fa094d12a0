//! A program's code: a user's shared object, or SPIR-V whose kernels compile when launched.

use std::sync::{Arc, OnceLock};

use ur_abi::*;
use ur_core::backend::{Address, Region, Source, Space, Stage};
use ur_core::{Result, bail, error};
pub use ur_jit_backend::compiler_error;
use ur_jit_client::{Executable, Program};
use ur_jit_variant::Settings;

use crate::code::{Library, check_library};
use crate::kernel::{Compiled, Kernel};
use crate::memory::pages::Pages;
use crate::sync::{Mutex, lock};

pub enum Module {
    Library(Library),
    /// SPIR-V that awaits a link.
    Object(Program),
    /// Kernel objects of one name share their compiled code.
    Executable(Arc<Linked>, Box<[OnceLock<Arc<Compiled>>]>),
}

/// What the kernels of one built SPIR-V program share.
pub struct Linked {
    pub executable: Executable,
    pub settings: Settings,
    /// The block of program-scope variables.
    pub variables: Option<Arc<Pages>>,
    /// The compiler's remarks on the kernels compiled so far.
    pub log: Mutex<String>,
}

impl Module {
    pub fn check_binary(binary: &[u8]) -> Result {
        if Program::recognises(binary) {
            Program::load(binary).map(drop).map_err(compiler_error)
        } else {
            check_library(binary).map(drop)
        }
    }

    pub fn build(source: Source, stage: Stage, options: &str) -> Result<Self> {
        match source {
            Source::Binary(bytes, _) if !Program::recognises(bytes) => {
                Library::load(bytes).map(Self::Library)
            }
            _ => Self::advance(&ur_jit_backend::load(source)?, stage, options),
        }
    }

    pub fn link(modules: &[&Self], stage: Stage, options: &str) -> Result<Self> {
        if let [Self::Library(library)] = modules {
            return Library::load(&library.bytes).map(Self::Library);
        }
        let Some(programs) =
            modules.iter().map(|module| module.program()).collect::<Option<Vec<_>>>()
        else {
            bail!(
                UR_RESULT_ERROR_PROGRAM_LINK_FAILURE,
                "a shared object cannot be linked with other programs"
            );
        };
        Self::advance(&Program::join(programs), stage, options)
    }

    fn advance(program: &Program, stage: Stage, options: &str) -> Result<Self> {
        if stage == Stage::Object {
            return program.compile(options).map(Self::Object).map_err(compiler_error);
        }
        let settings = Settings::from_environment()
            .map_err(|cause| error!(UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE, "{cause}"))?;
        let executable = program.build(options).map_err(compiler_error)?;
        ur_jit_client::compiler_available().map_err(compiler_error)?;
        let size = executable.variable_block_size() as usize;
        let variables = (size > 0).then(|| Pages::new(size).map(Arc::new)).transpose()?;
        if let Some(block) = &variables {
            let initial = executable.initial_variables(block.address as u64);
            // SAFETY: the block is new and ours.
            let memory = unsafe { std::slice::from_raw_parts_mut(block.address as *mut u8, size) };
            memory[..initial.len()].copy_from_slice(&initial);
        }
        let kernels = executable.kernels().iter().map(|_| OnceLock::new()).collect();
        let linked = Linked { executable, settings, variables, log: Mutex::default() };
        Ok(Self::Executable(Arc::new(linked), kernels))
    }

    fn program(&self) -> Option<&Program> {
        match self {
            Self::Library(_) => None,
            Self::Object(program) => Some(program),
            Self::Executable(linked, _) => Some(linked.executable.program()),
        }
    }

    pub fn binary(&self) -> Vec<u8> {
        match self {
            Self::Library(library) => library.bytes.clone(),
            Self::Object(program) => program.save(),
            Self::Executable(linked, _) => linked.executable.program().save(),
        }
    }

    pub fn later_log(&self) -> String {
        match self {
            Self::Executable(linked, _) => lock(&linked.log).clone(),
            _ => String::new(),
        }
    }

    pub fn kernel_names(&self) -> Vec<String> {
        match self {
            Self::Library(library) => library.kernels.keys().cloned().collect(),
            Self::Object(_) => Vec::new(),
            Self::Executable(linked, _) => {
                linked.executable.kernels().iter().map(|kernel| kernel.name.clone()).collect()
            }
        }
    }

    pub fn kernel(&self, name: &str) -> Result<Kernel> {
        let found = match self {
            Self::Library(library) => library.kernels.get(name).cloned().map(Kernel::Loaded),
            Self::Object(_) => None,
            Self::Executable(linked, kernels) => linked.executable.find_kernel(name).map(|index| {
                let new = || Arc::new(Compiled::new(linked.clone(), index));
                Kernel::Compiled(kernels[index].get_or_init(new).clone())
            }),
        };
        found.ok_or_else(|| {
            error!(UR_RESULT_ERROR_INVALID_KERNEL_NAME, "the program has no kernel {name:?}")
        })
    }

    pub fn variable(&self, name: &str) -> Result<Region> {
        let found = match self {
            Self::Library(library) => {
                library.variable(name).map(|bytes| (bytes.start, bytes.len()))
            }
            Self::Object(_) => None,
            Self::Executable(linked, _) => (linked.executable.variables().iter())
                .find(|variable| variable.names.iter().any(|known| known == name))
                .zip(linked.variables.as_ref())
                .map(|(variable, block)| {
                    (block.address + variable.offset as usize, variable.size as usize)
                }),
        };
        let (base, size) = found.ok_or_else(|| {
            error!(UR_RESULT_ERROR_INVALID_VALUE, "the program has no variable {name:?}")
        })?;
        Ok(Region { base, size, space: Space::Unknown })
    }

    pub fn function(&self, name: &str) -> Result<Address> {
        let found = match self {
            Self::Library(library) => library.function(name),
            _ => match self.kernel(name) {
                Ok(kernel) => Some(kernel.general_code()?.entry as Address),
                Err(_) => None,
            },
        };
        found.ok_or_else(|| {
            error!(UR_RESULT_ERROR_INVALID_KERNEL_NAME, "the program has no function {name:?}")
        })
    }
}
