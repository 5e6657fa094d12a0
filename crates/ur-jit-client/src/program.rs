//! Programs and what building them gives.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use ur_spirv::{Linked, Module, Specialised};

use crate::compiler::Job;
use crate::protocol::Request;
use crate::{Code, Error, ErrorKind, Kernel, Options, Result, Target, Variable, compiler, saved};

/// How many times its size a module may take while it is read, linked and translated.
const FRONT_END_GROWTH: usize = 32;

/// SPIR-V modules with their specialisation and options. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Program {
    pub(crate) modules: Vec<Specialised>,
    pub(crate) options: Options,
}

impl Program {
    /// Whether `bytes` start as SPIR-V or as a saved binary does.
    pub fn recognises(bytes: &[u8]) -> bool {
        ur_spirv::is_spirv(bytes) || saved::recognises(bytes)
    }

    /// Reads a SPIR-V module, or what [`Program::save`] wrote.
    pub fn load(bytes: &[u8]) -> Result<Self> {
        // The allocator's reserve covers a small module.
        if bytes.len() > 64 << 10 {
            crate::check_room(FRONT_END_GROWTH * bytes.len())?;
        }
        if saved::recognises(bytes) {
            return saved::read(bytes);
        }
        let module =
            Specialised { module: Module::parse(bytes)?.into(), constants: BTreeMap::new() };
        Ok(Self { modules: vec![module], options: Options::default() })
    }

    /// A versioned binary that holds the modules, their specialisation and the options.
    pub fn save(&self) -> Vec<u8> {
        saved::write(self)
    }

    /// Sets a specialisation constant for later builds.
    pub fn specialise(&mut self, id: u32, value: &[u8]) -> Result<()> {
        let mut outcome = Err(Error::new(ErrorKind::InvalidSpecId, "the program is empty"));
        for source in &mut self.modules {
            let checked = source.module.check_constant(id, value);
            if checked.is_ok() {
                source.constants.insert(id, value.into());
            }
            if outcome.as_ref().is_err_and(|error| error.kind == ErrorKind::InvalidSpecId) {
                outcome = checked;
            }
        }
        outcome
    }

    /// Checks the modules and the options, leaving imports for a later link.
    pub fn compile(&self, options: &str) -> Result<Self> {
        let program = self.with_options(options)?;
        Linked::check(&program.modules)?;
        Ok(program)
    }

    /// The modules of all `programs` as one program, whose build resolves their imports.
    /// It keeps the options that all of them have.
    pub fn join<'a>(programs: impl IntoIterator<Item = &'a Self>) -> Self {
        let programs: Vec<_> = programs.into_iter().collect();
        let options = programs.iter().map(|program| program.options).reduce(Options::common);
        let modules = programs.iter().flat_map(|program| program.modules.clone()).collect();
        Self { modules, options: options.unwrap_or_default() }
    }

    /// Checks and links the modules. It generates no code, so it is quick.
    pub fn build(&self, options: &str) -> Result<Executable> {
        let program = self.with_options(options)?;
        let linked = Linked::new(&program.modules)?;
        let names = linked.kernels().iter().map(|kernel| kernel.name.clone());
        let indices = names.zip(0..).collect();
        Ok(Executable { program, linked, indices, compiled: Mutex::default() })
    }

    fn with_options(&self, options: &str) -> Result<Self> {
        Ok(Self { options: self.options.parse(options)?, modules: self.modules.clone() })
    }
}

/// The outcome of one compilation, which the first thread to ask for it fills in.
type Outcome = Arc<OnceLock<Result<Arc<Code>>>>;

/// A linked program. It serves any number of devices and threads.
#[derive(Debug)]
pub struct Executable {
    program: Program,
    linked: Linked,
    indices: HashMap<String, usize>,
    compiled: Mutex<HashMap<(usize, Target), Outcome>>,
}

impl Executable {
    /// The program as it was built, options included.
    pub fn program(&self) -> &Program {
        &self.program
    }

    pub fn kernels(&self) -> &[Kernel] {
        self.linked.kernels()
    }

    /// The index in [`Executable::kernels`] of the kernel called `name`.
    pub fn find_kernel(&self, name: &str) -> Option<usize> {
        self.indices.get(name).copied()
    }

    /// Refuses a target on which no kernel can run.
    pub fn check(&self, target: &Target) -> Result<()> {
        compiler::compiler_available()?;
        let Target::Gpu(gpu) = target else { return Ok(()) };
        let outcomes = self.kernels().iter().map(|kernel| gpu.architecture.check(kernel));
        outcomes.reduce(Result::or).unwrap_or(Ok(()))
    }

    /// Compiles one kernel, or finds it in memory or in the disk cache. Threads that ask for
    /// the same code share one compilation; others run in parallel.
    pub fn compile(&self, kernel: usize, target: &Target) -> Result<Arc<Code>> {
        let compiled = || self.compiled.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (kernel, target.clone());
        let outcome = compiled().entry(key.clone()).or_default().clone();
        let compile = || Job::new(self.request(kernel, target))?.run().map(Arc::new);
        // A failure may pass, as a lack of memory does.
        outcome.get_or_init(compile).clone().inspect_err(|_| drop(compiled().remove(&key)))
    }

    /// One kernel's code, if the disk cache has it.
    pub fn cached(&self, kernel: usize, target: &Target) -> Option<Code> {
        Job::new(self.request(kernel, target)).ok()?.cached()
    }

    /// All that the code generator is told about one kernel.
    pub fn request(&self, kernel: usize, target: &Target) -> Request {
        let options = self.program.options;
        let assembly = self.linked.assembly(kernel, options.float_rules());
        Request {
            target: target.clone(),
            options,
            kernel: self.kernels()[kernel].clone(),
            assembly,
        }
    }

    pub fn variables(&self) -> &[Variable] {
        self.linked.variables()
    }

    /// The size of the block that holds all program-scope variables; often 0. Each device
    /// needs its own block, aligned to 256 bytes.
    pub fn variable_block_size(&self) -> u64 {
        self.linked.variable_block_size()
    }

    /// The first bytes of a variable block that lies at `address`. The rest starts as zeros.
    pub fn initial_variables(&self, address: u64) -> Vec<u8> {
        self.linked.initial_variables(address)
    }
}
