//! Programs and what building them gives.

use std::sync::Arc;

use crate::{Code, Error, ErrorKind, Kernel, Result, Target, Variable};

fn no_front_end<T>() -> Result<T> {
    Err(Error::new(ErrorKind::Unsupported, "this build has no SPIR-V front end"))
}

/// Succeeds if the code generator's library is installed. It does not load it.
pub fn compiler_available() -> Result<()> {
    no_front_end()
}

/// SPIR-V modules with their specialisation and options. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Program {}

impl Program {
    /// Whether `bytes` start as SPIR-V or as a saved binary does.
    pub fn recognises(_bytes: &[u8]) -> bool {
        false
    }

    /// Reads a SPIR-V module, or what [`Program::save`] wrote.
    pub fn load(_bytes: &[u8]) -> Result<Self> {
        no_front_end()
    }

    /// A versioned binary that holds the modules, their specialisation and the options.
    pub fn save(&self) -> Vec<u8> {
        Vec::new()
    }

    /// Sets a specialisation constant for later builds.
    pub fn specialise(&mut self, _id: u32, _value: &[u8]) -> Result<()> {
        no_front_end()
    }

    /// Checks the modules and the options, leaving imports for a later link.
    pub fn compile(&self, _options: &str) -> Result<Self> {
        no_front_end()
    }

    /// The modules of all `programs` as one program, whose build resolves their imports.
    pub fn join<'a>(_programs: impl IntoIterator<Item = &'a Self>) -> Self {
        Self {}
    }

    /// Checks and links the modules. It generates no code, so it is quick.
    pub fn build(&self, _options: &str) -> Result<Executable> {
        no_front_end()
    }
}

/// A linked program. It serves any number of devices and threads.
#[derive(Debug)]
pub struct Executable {
    program: Program,
}

impl Executable {
    /// The program as it was built, options included.
    pub fn program(&self) -> &Program {
        &self.program
    }

    pub fn kernels(&self) -> &[Kernel] {
        &[]
    }

    /// The index in [`Executable::kernels`] of the kernel called `name`.
    pub fn find_kernel(&self, _name: &str) -> Option<usize> {
        None
    }

    /// Refuses a target on which no kernel can run.
    pub fn check(&self, _target: &Target) -> Result<()> {
        no_front_end()
    }

    /// Compiles one kernel, or finds it in memory or in the disk cache. Threads that ask for
    /// the same code share one compilation; others run in parallel.
    pub fn compile(&self, _kernel: usize, _target: &Target) -> Result<Arc<Code>> {
        no_front_end()
    }

    pub fn variables(&self) -> &[Variable] {
        &[]
    }

    /// The size of the block that holds all program-scope variables; often 0. Each device
    /// needs its own block, aligned to 256 bytes.
    pub fn variable_block_size(&self) -> u64 {
        0
    }

    /// The first bytes of a variable block that lies at `address`. The rest starts as zeros.
    pub fn initial_variables(&self, _address: u64) -> Vec<u8> {
        Vec::new()
    }
}
