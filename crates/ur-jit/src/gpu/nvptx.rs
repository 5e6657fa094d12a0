//! NVIDIA GPUs. The driver compiles the PTX for the device.

use std::sync::Once;

use anyhow::Result;
use inkwell::context::Context;
use inkwell::module::Module;
use inkwell::targets::{FileType, InitializationConfig, Target, TargetMachine};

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

    fn entry_attributes(&self, group: Option<u32>) -> String {
        group.map(|most| format!(r#""nvvm.maxntid"="{most}""#)).unwrap_or_default()
    }

    fn parse<'ctx>(&self, context: &'ctx Context, assembly: &str) -> Result<Module<'ctx>> {
        let lines =
            assembly.lines().map(|line| spell_out_atomic(line).unwrap_or_else(|| line.into()));
        llvm::parse(context, &lines.collect::<Vec<_>>().join("\n"))
    }

    fn emit(&self, module: &Module, machine: &TargetMachine) -> Result<Vec<u8>> {
        let mut text = super::emit(module, machine, FileType::Assembly)?;
        text.retain(|&byte| byte != 0);
        text.push(0);
        Ok(text)
    }
}

/// LLVM writes every read-modify-write as relaxed and device-wide, so others are spelled out.
fn spell_out_atomic(line: &str) -> Option<String> {
    let (result, rest) = line.split_once(" = atomicrmw ")?;
    let (rest, size) = rest.rsplit_once(", align ")?;
    let (rest, order) = rest.rsplit_once(' ')?;
    let (rest, scope) = rest.split_at(rest.find(" syncscope").unwrap_or(rest.len()));
    let fence = |order| format!(" fence{scope} {order}\n");
    let (before, after) = match order {
        "monotonic" => Default::default(),
        "acquire" => (String::new(), fence("acquire")),
        "release" => (fence("release"), String::new()),
        _ => (fence(order), fence("acquire")),
    };
    let relaxed = format!("{result} = atomicrmw {rest}{scope} monotonic, align {size}");
    let system_wide = scope.is_empty().then(|| system_wide(result, rest)).flatten();
    Some(format!("{before}{}\n{after}", system_wide.unwrap_or(relaxed)))
}

/// `None` for those that PTX lacks. They become compare-and-swap loops, which keep their scope.
fn system_wide(result: &str, operation_and_operands: &str) -> Option<String> {
    let (operation, operands) = operation_and_operands.split_once(' ')?;
    let (address, value) = operands.split_once(", ")?;
    let (ty, _) = value.split_once(' ')?;
    let (bits, class) = match ty {
        "i32" => (32, 'r'),
        "i64" => (64, 'l'),
        "float" => (32, 'f'),
        "double" => (64, 'd'),
        _ => return None,
    };
    let instruction = match operation {
        "add" | "sub" => "add.u".into(),
        "fadd" => "add.f".into(),
        "xchg" => "exch.b".into(),
        "and" | "or" | "xor" => format!("{operation}.b"),
        "min" | "max" => format!("{operation}.s"),
        "umin" | "umax" => format!("{}.u", &operation[1..]),
        _ => return None,
    };
    let operand = match operation {
        "sub" => format!("mul {value}, -1"),
        _ => format!("bitcast {value} to {ty}"),
    };
    Some(format!(
        "{result}.operand = {operand}\n{result} = call {ty} asm sideeffect \
         \"atom.sys.{instruction}{bits} $0, [$1], $2;\", \"={class},l,{class},~{{memory}}\"({address}, {ty} {result}.operand)"
    ))
}
