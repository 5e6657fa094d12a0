//! A kernel's description, and the work-item function through which targets call it.

use spirv::{ExecutionMode, Op, StorageClass};

use crate::binary::{Id, Instruction};
use crate::emit::{Builder, Name, Value, arguments};
use crate::error::Within;
use crate::link::{FunctionRef, Program, Summary};
use crate::translate::function_name;
use crate::types::{Aggregates, POINTER, Scalar, Type, VOID, list};
use crate::unit::{Detail, Unit};
use crate::{Arg, ArgKind, Kernel, Result, limits};

pub struct Entry {
    pub root: FunctionRef,
    /// The definition of `ur.item`.
    pub text: String,
    /// Multiplications and additions may be fused.
    pub contracts: bool,
}

impl Entry {
    pub fn new(
        program: &Program,
        root: FunctionRef,
        name: &str,
        summary: Summary,
    ) -> Result<(Kernel, Self)> {
        let unit = &program.units[root.0];
        let (module, function) = (unit.module, &unit.module.functions[root.1]);
        require!(unit.signature(root.1)?.0 == VOID, "OpEntryPoint: a kernel must return void");
        limits::ARGUMENTS.check(function.parameters.len() as u64)?;
        let Summary { uses_variables, instructions, .. } = summary;
        let mut kernel =
            Kernel { name: name.into(), instructions, uses_variables, ..Kernel::default() };
        let mut entry = Self { root, text: String::new(), contracts: true };
        for &position in module.modes.get(&function.id).into_iter().flatten() {
            let at = Instruction::at(&module.words, position)?;
            entry.apply_mode(&mut kernel, unit, at).within(at)?;
        }

        let spellings = module.argument_types.get(name).map_or("", String::as_str);
        let mut spellings = spellings.split_terminator(',');
        let (mut b, mut parameters, mut values) = (Builder::default(), Vec::new(), Vec::new());
        for (index, &(id, type_id)) in function.parameters.iter().enumerate() {
            let mut arg = describe(unit, &program.types, id, type_id)
                .within(format_args!("OpFunctionParameter {index}"))?;
            arg.type_name = spellings.next().map_or(arg.type_name, String::from);
            let ty = unit.ty(type_id)?;
            let parameter = b.register(if arg.kind == ArgKind::Value { ty } else { POINTER });
            // Across a barrier or an atomic, other work-items reach the same memory.
            let is_alone = module.decorations(id).no_alias && !summary.synchronises;
            let (written, value) = match arg.kind {
                ArgKind::Aggregate => (
                    format!("ptr byval([{} x i8]) align {}", arg.size, arg.align),
                    if ty == POINTER { parameter } else { b.load(ty, parameter, arg.align) },
                ),
                ArgKind::Local => (
                    "ptr addrspace(3)".into(),
                    emit!(b, POINTER, "addrspacecast ptr addrspace(3) {parameter} to ptr"),
                ),
                ArgKind::Pointer if is_alone => ("ptr noalias".into(), parameter),
                _ => (ty.to_string(), parameter),
            };
            parameters.push(format!("{written} {parameter}"));
            values.push(value);
            kernel.args.push(arg);
        }
        limits::ARGUMENT_BYTES.check(kernel.args.iter().map(|arg| u64::from(arg.size)).sum())?;
        if uses_variables {
            parameters.push("ptr %variables".into());
        }
        values.push(Value {
            ty: POINTER,
            name: if uses_variables { Name::Variables } else { Name::Bits(0) },
        });
        emit!(b, VOID, "call void {}({})", function_name(root), arguments(&values));
        let parameters = list(parameters);
        entry.text = format!(
            "define void @ur.item({parameters}) convergent nounwind {{\n{} ret void\n}}\n",
            b.text
        );
        Ok((kernel, entry))
    }

    fn apply_mode(&mut self, kernel: &mut Kernel, unit: &Unit, mut at: Instruction) -> Result<()> {
        use ExecutionMode::*;
        let (_, mode) = (at.word()?, at.named(ExecutionMode::from_u32)?);
        let mut size = || {
            let word = at.word()?;
            let size = match at.op {
                Op::ExecutionModeId => unit.constant(word)?.bits()?.try_into().unwrap_or(0),
                _ => word,
            };
            require!(size > 0, "a size is zero");
            Ok(size)
        };
        match mode {
            LocalSize | LocalSizeId => {
                kernel.required_work_group_size = Some([size()?, size()?, size()?]);
            }
            MaxWorkgroupSizeINTEL => kernel.max_work_group_size = Some([size()?, size()?, size()?]),
            SubgroupSize => kernel.required_sub_group_size = Some(size()?),
            ContractionOff => self.contracts = false,
            _ => {}
        }
        Ok(())
    }
}

fn describe(unit: &Unit, types: &Aggregates, id: Id, type_id: Id) -> Result<Arg> {
    use StorageClass::*;
    let decorations = unit.module.decorations(id);
    let (mut ty, detail) = unit.described(type_id)?;
    let mut read_only = decorations.no_write;
    let (kind, type_name) = match *detail {
        Detail::Pointer { storage, pointee } => {
            let pointee = unit.ty(pointee)?;
            read_only |= storage == UniformConstant;
            match storage {
                _ if decorations.by_value || storage == Function => {
                    ty = pointee;
                    (ArgKind::Aggregate, spell(pointee))
                }
                Workgroup => (ArgKind::Local, spell(pointee) + "*"),
                _ => (ArgKind::Pointer, spell(pointee) + "*"),
            }
        }
        Detail::Image(image) => {
            read_only = image.read_only;
            let array = if image.arrayed { "_array" } else { "" };
            (ArgKind::Image, format!("image{}d{array}_t", image.dimensions))
        }
        Detail::Sampler => (ArgKind::Sampler, "sampler_t".into()),
        _ if ty.is_aggregate() => (ArgKind::Aggregate, spell(ty)),
        _ if ty.is_standard() || ty == crate::types::BOOL => (ArgKind::Value, spell(ty)),
        _ => return Err(unsupported!("a kernel cannot take this type")),
    };
    let layout = types.layout(ty);
    let declared = decorations.alignment.filter(|_| kind == ArgKind::Aggregate);
    Ok(Arg {
        kind,
        size: limits::ARGUMENT_BYTES.check(layout.size)? as u32,
        align: declared.unwrap_or(1).max(layout.align).min(128),
        name: unit.module.names.get(&id).cloned().unwrap_or_default(),
        type_name,
        read_only,
    })
}

/// SPIR-V does not say whether an integer is signed.
fn spell(ty: Type) -> String {
    let element = match ty.scalar {
        Scalar::Int(1) => "bool".into(),
        Scalar::Int(8) => "char".into(),
        Scalar::Int(16) => "short".into(),
        Scalar::Int(32) => "int".into(),
        Scalar::Int(_) => "long".into(),
        Scalar::Pointer => "void*".into(),
        Scalar::Aggregate(_) => "struct".into(),
        Scalar::Void | Scalar::Float(_) => ty.element().to_string(),
    };
    if ty.lanes > 1 { format!("{element}{}", ty.lanes) } else { element }
}
