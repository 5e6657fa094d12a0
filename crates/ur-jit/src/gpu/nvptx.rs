//! NVIDIA GPUs. The driver compiles the PTX for the device.

use std::sync::Once;

use anyhow::Result;
use inkwell::context::Context;
use inkwell::module::Module;
use inkwell::targets::{FileType, InitializationConfig, Target, TargetMachine};
use ur_jit_client::Kernel;

use super::{Convention, Vendor};
use crate::llvm;

/// The capabilities whose instructions we use. PTX runs on any later GPU.
const CAPABILITIES: [u32; 4] = [90, 80, 75, 70];

/// With the device's compute capability.
pub struct Nvptx(pub u32);

impl Vendor for Nvptx {
    fn machine(&self) -> (&'static str, String, &'static str) {
        static ONCE: Once = Once::new();
        ONCE.call_once(|| Target::initialize_nvptx(&InitializationConfig::default()));
        let capability = CAPABILITIES.into_iter().find(|&known| known <= self.0).unwrap_or(70);
        ("nvptx64-nvidia-cuda", format!("sm_{capability}"), "+ptx78")
    }

    fn builtins(&self) -> &'static [u8] {
        llvm::builtins!("nvptx")
    }

    fn convention(&self) -> &'static Convention {
        &Convention { kernel: "ptx_kernel", has_argument_segment: false, has_message_buffer: false }
    }

    fn entry_attributes(&self, kernel: &Kernel) -> String {
        let attribute = |[x, y, z]: [u32; 3]| format!(r#""nvvm.maxntid"="{x},{y},{z}""#);
        kernel.required_work_group_size.map(attribute).unwrap_or_default()
    }

    fn parse<'ctx>(&self, context: &'ctx Context, assembly: &str) -> Result<Module<'ctx>> {
        llvm::parse(context, assembly)
    }

    fn emit(&self, module: &Module, machine: &TargetMachine) -> Result<Vec<u8>> {
        let mut text = super::emit(module, machine, FileType::Assembly)?;
        text.retain(|&byte| byte != 0);
        text.push(0);
        Ok(text)
    }
}
