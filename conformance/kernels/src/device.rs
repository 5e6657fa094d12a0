//! Compiles OpenCL C, and runs it on the device under test.

use std::ffi::{CStr, CString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context as _, Result, ensure};
use ur::abi::*;
use ur::{Arg, Context, Device, Loader, Plain, Program, Queue, Range, Usm, UsmKind};

/// How native-cpu's build log marks a variant.
const SPECIALISED: &str = ": specialised code ";

pub struct Subject {
    pub queue: Queue,
    context: Context,
    device: Device,
    pub folder: PathBuf,
}

impl Subject {
    pub fn open(loader: &Path, folder: PathBuf) -> Result<Self> {
        let device = Loader::open(loader)?.devices()?.into_iter().next().context("no device")?;
        let context = Context::new(std::slice::from_ref(&device))?;
        fs::create_dir_all(&folder)?;
        Ok(Self { queue: context.queue(&device, 0)?, context, device, folder })
    }

    /// Builds `source`, through SPIR-V that is kept under `name`.
    pub fn build(&self, name: &str, source: &str, optimisation: &str) -> Result<Program> {
        self.build_with(name, source, optimisation, c"")
    }

    /// The same, with options for the device's compiler.
    pub fn build_with(
        &self,
        name: &str,
        source: &str,
        optimisation: &str,
        options: &CStr,
    ) -> Result<Program> {
        let [text, spirv] = ["cl", "spv"].map(|kind| self.folder.join(name).with_extension(kind));
        if !spirv.exists() || fs::read_to_string(&text).ok().as_deref() != Some(source) {
            fs::write(&text, source)?;
            let status = Command::new("clang-22")
                .args(["--target=spirv64", "-cl-std=CL2.0", "-w", optimisation, "-c", "-o"])
                .args([&spirv, &text])
                .status()
                .context("cannot run clang-22")?;
            ensure!(status.success(), "clang-22 cannot compile {}", text.display());
        }
        let program = self.context.program_from_il(&fs::read(spirv)?)?;
        self.context.build(&program, options).with_context(|| self.log(&program))?;
        Ok(program)
    }

    /// Builds `source` with an OpenCL device's own compiler.
    pub fn build_natively(&self, source: &str) -> Result<Program> {
        type FromSource =
            unsafe extern "C" fn(usize, u32, *const *const u8, *const usize, *mut i32) -> usize;
        let (context, mut native) = (self.context.raw(), 0);
        // SAFETY: the type is OpenCL's, the handles are live, and the source has the given length.
        let program = unsafe {
            let opencl = libloading::Library::new("libOpenCL.so.1")?;
            let create = opencl.get::<FromSource>("clCreateProgramWithSource")?;
            self.context.api().urContextGetNativeHandle(context, &mut native)?;
            let native = create(native, 1, &source.as_ptr(), &source.len(), std::ptr::null_mut());
            ensure!(native != 0, "the device does not take OpenCL C");
            Program::create(self.context.loader(), |api, out| {
                api.urProgramCreateWithNativeHandle(native, context, std::ptr::null(), out)
            })?
        };
        self.context
            .build(&program, c"-cl-std=CL2.0 -w -DREFERENCE")
            .with_context(|| self.log(&program))?;
        Ok(program)
    }

    pub fn log(&self, program: &Program) -> String {
        program.build_info(&self.device, UR_PROGRAM_BUILD_INFO_LOG).string().unwrap_or_default()
    }

    /// Whether native-cpu has made specialised code for one of the program's kernels.
    pub fn is_specialised(&self, program: &Program) -> bool {
        self.log(program).contains(SPECIALISED)
    }

    /// If specialised code was asked for, checks that the launches so far had nothing else.
    pub fn check_specialised(&self, program: &Program) -> Result<()> {
        let is_asked = std::env::var("UR_NATIVE_CPU_SPECIALISE").is_ok_and(|when| when == "always");
        let log = self.log(program);
        let is_general = |line: &str| !line.contains(SPECIALISED);
        ensure!(
            !is_asked || !log.is_empty() && !log.lines().any(is_general),
            "general code ran: {log}"
        );
        Ok(())
    }

    pub fn upload<T: Plain>(&self, data: &[T]) -> Result<Usm> {
        let memory = self.context.alloc(UsmKind::Device, &self.device, size_of_val(data))?;
        self.queue.write(&memory, data)?;
        Ok(memory)
    }

    /// Runs a kernel to its end.
    ///
    /// # Safety
    /// It must stay within its arguments' memory.
    pub unsafe fn run(
        &self,
        program: &Program,
        name: &str,
        range: Range<3>,
        args: &[Arg],
    ) -> Result<()> {
        let log = || self.log(program);
        let kernel = program.kernel(&CString::new(name)?).with_context(log)?;
        // SAFETY: the caller answers for the kernel, and there are no events.
        unsafe { self.queue.launch(&kernel, range, args, &[], std::ptr::null_mut()) }
            .with_context(log)?;
        Ok(self.queue.finish()?)
    }
}
