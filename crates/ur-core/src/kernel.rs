//! A kernel, with its code on each device of its context.

use crate::ffi::PlainParam;
use crate::object::kind;
use crate::prelude::*;
use crate::program::Program;
use once_cell::sync::OnceCell;

pub struct Kernel<B: Backend> {
    /// Made on first use, since the program may be built for more devices later.
    code: Vec<OnceCell<Code<B>>>,
    /// A device that has code.
    home: usize,
    pub name: String,
    pub program: Ref<Program<B>>,
}
kind!(Kernel, ur_kernel_handle_t_, UR_RESULT_ERROR_INVALID_KERNEL);

pub struct Code<B: Backend> {
    pub inner: B::Kernel,
    pub facts: KernelFacts,
    /// Outlives the kernel even if the program is built again.
    _module: Option<Arc<B::Module>>,
    pub plain_params: Option<Box<[PlainParam]>>,
}

impl<B: Backend> Code<B> {
    fn new(inner: B::Kernel, facts: KernelFacts, module: Option<Arc<B::Module>>) -> Self {
        let plain_params = facts.params.as_deref().and_then(PlainParam::list);
        Self { inner, facts, _module: module, plain_params }
    }
}

impl<B: Backend> Kernel<B> {
    fn new(program: Ref<Program<B>>, name: String, home: usize) -> Self {
        let code = program.context.devices.iter().map(|_| OnceCell::new()).collect();
        Self { code, home, name, program }
    }

    pub fn create(program: &Object<Program<B>>, name: &str) -> Result<Self> {
        let kernel = Self::new(program.share(), name.into(), program.first_executable()?.0);
        kernel.home()?;
        Ok(kernel)
    }

    pub fn import(program: Ref<Program<B>>, import: Import) -> Result<Self> {
        let (name, found) = B::import_kernel(&program.context.inner, import)?;
        let Some(&(home, ..)) = found.first() else {
            bail!(UR_RESULT_ERROR_INVALID_KERNEL, "no device of the context can run the kernel");
        };
        let mut kernel = Self::new(program, name, home);
        for (device, inner, facts) in found {
            kernel.code[device] = Code::new(inner, facts, None).into();
        }
        Ok(kernel)
    }

    #[inline]
    pub fn on(&self, device: usize) -> Result<&Code<B>> {
        self.code[device].get_or_try_init(|| {
            let module = self.program.executable(device)?;
            let (inner, facts) =
                self.program.context.with_room(|| B::create_kernel(&module, &self.name))?;
            Ok(Code::new(inner, facts, Some(module)))
        })
    }

    /// Its code on a device, if that has been made.
    #[inline(always)]
    pub fn made_for(&self, device: usize) -> Option<&Code<B>> {
        self.code.get(device)?.get()
    }

    pub fn on_device(&self, device: &Object<Device<B>>) -> Result<&Code<B>> {
        self.on(self.program.context.index_of(device)?)
    }

    /// The code that answers for the kernel when a call names no device.
    pub fn home(&self) -> Result<&Code<B>> {
        self.on(self.home)
    }

    /// Its code on every device that the program is built for.
    pub fn everywhere(&self) -> impl Iterator<Item = &Code<B>> {
        (0..self.code.len()).filter_map(|device| self.on(device).ok())
    }
}
