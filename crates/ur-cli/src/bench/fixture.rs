//! The device, context and queue that a worker's rows run on.

use std::ffi::CString;

use anyhow::{Context as _, Result};
use serde::{Deserialize, Serialize};
use ur::abi::*;
use ur::environment::backend_name;
use ur::{Api, Context, Device, Kernel, Loader, Program, Queue, Usm, UsmKind};

use super::worker::Unsupported;

/// The variable that gives a worker its loader.
pub const LOADER: &str = "UR_BENCH_LOADER";
/// The variable that names the platform which a worker prefers among those selected.
pub const PLATFORM: &str = "UR_BENCH_PLATFORM";
pub const COUNT_SPIRV: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/count.spv"));
pub const COUNT_KERNELS: usize = 10;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Description {
    pub backend: String,
    pub platform: String,
    pub name: String,
}

pub struct Fixture {
    /// In order.
    pub queue: Queue,
    pub context: Context,
    pub device: Device,
    /// Kernels are built from their source by nvcc, not from SPIR-V.
    pub uses_nvcc: bool,
}

/// The kernels of `count.cl`, as a C string of PTX.
pub fn count_ptx() -> String {
    let entry = |number| {
        format!(
            ".visible .entry count{number}(.param .u64 counter, .param .u32 amount) {{
               .reg .u64 %counter; .reg .u32 %amount;
               ld.param.u64 %counter, [counter]; ld.param.u32 %amount, [amount];
               red.global.add.u32 [%counter], %amount; ret;
             }}\n"
        )
    };
    let entries: String = (0..COUNT_KERNELS).map(entry).collect();
    format!(".version 7.0\n.target sm_50\n.address_size 64\n{entries}\0")
}

pub fn count_kernel_name(number: usize) -> CString {
    CString::new(format!("count{number}")).expect("the name has no NUL")
}

pub fn loader() -> Result<Loader> {
    Ok(Loader::open(std::env::var_os(LOADER).context("no loader was named")?)?)
}

fn platform_name(device: &Device) -> ur::Result<String> {
    device.platform()?.info(UR_PLATFORM_INFO_NAME).string()
}

impl Fixture {
    pub fn open() -> Result<Self> {
        let mut devices = loader()?.devices()?;
        if let Ok(preferred) = std::env::var(PLATFORM) {
            devices.sort_by_key(|device| platform_name(device).as_ref() != Ok(&preferred));
        }
        let device = devices.into_iter().next().context("no device matches; see `ur info`")?;
        let context = Context::new(std::slice::from_ref(&device))?;
        Ok(Self { queue: context.queue(&device, 0)?, context, device, uses_nvcc: false })
    }

    pub fn api(&self) -> &'static Api {
        self.device.api()
    }

    pub fn backend(&self) -> Result<ur_backend_t> {
        Ok(self.device.platform()?.info(UR_PLATFORM_INFO_BACKEND).value()?)
    }

    pub fn describe(&self) -> Result<Description> {
        Ok(Description {
            backend: backend_name(self.backend()?),
            platform: platform_name(&self.device)?,
            name: self.device.info(UR_DEVICE_INFO_NAME).string()?.trim().into(),
        })
    }

    pub fn queue(&self, flags: ur_queue_flags_t) -> Result<Queue> {
        Ok(self.context.queue(&self.device, flags)?)
    }

    pub fn alloc(&self, kind: UsmKind, size: usize) -> Result<Usm> {
        Ok(self.context.alloc(kind, &self.device, size)?)
    }

    /// Builds SPIR-V. A device that takes none cannot run the row.
    pub fn build(&self, spirv: &[u8]) -> Result<Program> {
        let versions = self.device.info(UR_DEVICE_INFO_IL_VERSION).string().unwrap_or_default();
        anyhow::ensure!(versions.contains("SPIR-V"), Unsupported);
        self.finish_building(self.context.program_from_il(spirv)?)
    }

    pub fn build_binary(&self, binary: &[u8]) -> Result<Program> {
        self.finish_building(self.context.program_from_binaries(&[(&self.device, binary)])?)
    }

    fn finish_building(&self, program: Program) -> Result<Program> {
        self.context.build(&program, c"").with_context(|| {
            program.build_info(&self.device, UR_PROGRAM_BUILD_INFO_LOG).string().unwrap_or_default()
        })?;
        Ok(program)
    }

    /// The kernels of `count.cl`. On CUDA they are PTX, which every stack and the floor can run.
    pub fn count_kernels(&self) -> Result<Vec<Kernel>> {
        let program = match self.backend()? {
            UR_BACKEND_CUDA => self.build_binary(count_ptx().as_bytes())?,
            _ => self.build(COUNT_SPIRV)?,
        };
        (0..COUNT_KERNELS).map(|number| Ok(program.kernel(&count_kernel_name(number))?)).collect()
    }
}

/// Runs `work` on `count` threads at once, giving each its number.
pub fn on_threads(count: usize, work: impl Fn(usize) -> Result<()> + Sync) -> Result<()> {
    let work = &work;
    std::thread::scope(|scope| {
        let others: Vec<_> = (1..count).map(|number| scope.spawn(move || work(number))).collect();
        work(0)?;
        others.into_iter().try_for_each(|other| other.join().expect("a row does not panic"))
    })
}
