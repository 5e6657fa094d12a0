//! AMD GPUs.

use std::sync::Once;

use anyhow::{Context as _, Result};
use inkwell::AddressSpace;
use inkwell::context::Context;
use inkwell::module::Module;
use inkwell::targets::{FileType, InitializationConfig, Target, TargetMachine};
use ur_jit_client::gpu::MAX_WORK_GROUP_SIZE;

use super::{Convention, Vendor, code_object};
use crate::llvm;

const CONSTANT_SPACE: u16 = 4;

/// Version 5, which ROCm has loaded since 5.2.
const CODE_OBJECT_VERSION: &str = "!llvm.module.flags = !{!0}\n\
    !0 = !{i32 1, !\"amdhsa_code_object_version\", i32 500}\n";

/// With the processor's name.
pub struct Amdgpu<'a>(pub &'a str);

impl Vendor for Amdgpu<'_> {
    fn machine(&self) -> (&'static str, String, &'static str) {
        static ONCE: Once = Once::new();
        ONCE.call_once(|| Target::initialize_amd_gpu(&InitializationConfig::default()));
        // A work-group then stays on one compute unit, as HIP's compiler arranges too.
        ("amdgcn-amd-amdhsa", self.0.into(), "+cumode")
    }

    fn builtins(&self) -> &'static [u8] {
        llvm::builtins!("amdgpu")
    }

    fn convention(&self) -> &'static Convention {
        &Convention {
            kernel: "amdgpu_kernel",
            has_argument_segment: true,
            has_message_buffer: true,
        }
    }

    fn entry_attributes(&self, group: Option<u32>) -> String {
        let most = group.unwrap_or(MAX_WORK_GROUP_SIZE);
        // A table of addresses would need relocating when the code is loaded.
        format!(
            r#""amdgpu-flat-work-group-size"="1,{most}" "uniform-work-group-size"="true" "no-jump-tables"="true""#
        )
    }

    fn parse<'ctx>(&self, context: &'ctx Context, assembly: &str) -> Result<Module<'ctx>> {
        let mut text = String::from(CODE_OBJECT_VERSION);
        for line in assembly.lines() {
            text += &match line.split_once(" = alloca ") {
                Some((name, rest)) => format!(
                    "{name}.own = alloca {rest}, addrspace(5)\n\
                     {name} = addrspacecast ptr addrspace(5) {name}.own to ptr"
                ),
                None if line.contains("syncscope") => {
                    line.replace("\"device\"", "\"agent\"").replace("\"block\"", "\"workgroup\"")
                }
                None => line.into(),
            };
            text.push('\n');
        }
        let module = llvm::parse(context, &text)?;
        move_constants(&module)?;
        Ok(module)
    }

    fn emit(&self, module: &Module, machine: &TargetMachine) -> Result<Vec<u8>> {
        code_object::link(&super::emit(module, machine, FileType::Object)?)
    }
}

/// Puts constants where scalar loads can read them.
fn move_constants(module: &Module) -> Result<()> {
    for old in module.get_globals().filter(|global| global.is_constant()).collect::<Vec<_>>() {
        let value = old.get_initializer().context("a constant has a value")?;
        let new = module.add_global(
            value.get_type(),
            Some(AddressSpace::from(CONSTANT_SPACE)),
            "constant",
        );
        new.set_initializer(&value);
        new.set_constant(true);
        new.set_linkage(old.get_linkage());
        new.set_alignment(old.get_alignment());
        let old = old.as_pointer_value();
        old.replace_all_uses_with(new.as_pointer_value().const_address_space_cast(old.get_type()));
    }
    Ok(())
}
