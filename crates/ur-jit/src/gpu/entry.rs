//! The entry point that a driver launches, and the constants that the builtins read.

use std::fmt::Write;

use inkwell::attributes::{Attribute, AttributeLoc};
use inkwell::values::FunctionValue;
use ur_jit_client::gpu::{
    Architecture, ENTRY, GpuTarget, Hidden, Indexing, LOCAL_ALIGNMENT, MAX_WORK_GROUP_SIZE, Range,
};
use ur_jit_client::{ArgKind, Kernel};

use super::Vendor;

pub struct Entry<'a> {
    pub vendor: &'a dyn Vendor,
    pub kernel: &'a Kernel,
    pub target: &'a GpuTarget,
    pub hidden: &'a [Hidden],
    pub sub_group_size: u32,
}

const GLOBAL: &str = "ptr addrspace(1)";

impl Entry<'_> {
    pub fn assembly(&self, item: FunctionValue) -> String {
        let types =
            item.get_param_iter().map(|value| value.get_type().print_to_string().to_string());
        let types: Vec<_> = types.collect();
        let (mut parameters, mut values, mut body) = (Vec::new(), Vec::new(), String::new());
        for (index, ty) in types.iter().enumerate() {
            let (given, own) = (format!("%p{index}"), format!("%v{index}"));
            // After the kernel's own comes the variable block.
            let arg = self
                .kernel
                .args
                .get(index)
                .map_or((ArgKind::Pointer, 8, 8), |arg| (arg.kind, arg.size, arg.align));
            let (parameter, conversion) = match arg {
                (ArgKind::Value, ..) if ty == "i1" => {
                    ("i8".into(), format!("icmp ne i8 {given}, 0"))
                }
                (ArgKind::Value, ..) => (ty.clone(), format!("bitcast {ty} {given} to {ty}")),
                (ArgKind::Local, ..) => (
                    "i32".into(),
                    format!("getelementptr inbounds i8, {ty} @dynamic_local, i32 {given}"),
                ),
                (ArgKind::Aggregate, size, align) => {
                    (self.in_memory(size, align), self.copy(&given, size, align, &mut body))
                }
                (ArgKind::Sampler, ..) => ("i64".into(), format!("inttoptr i64 {given} to ptr")),
                (ArgKind::Pointer | ArgKind::Image, ..) => {
                    let no_alias = Attribute::get_named_enum_kind_id("noalias");
                    let is_alone = item
                        .get_enum_attribute(AttributeLoc::Param(index as u32), no_alias)
                        .is_some();
                    let parameter = format!("{GLOBAL} {}", if is_alone { "noalias" } else { "" });
                    (parameter, format!("addrspacecast {GLOBAL} {given} to ptr"))
                }
            };
            _ = writeln!(body, " {own} = {conversion}");
            parameters.push(format!("{parameter} {given}"));
            values.push(format!("{ty} {own}"));
        }
        parameters.extend(self.hidden.iter().filter_map(|hidden| match hidden {
            Hidden::Variables => None,
            Hidden::Range => Some(self.in_memory(size_of::<Range>() as u32, 8) + " %range"),
            Hidden::Dimensions => Some("i32 %dimensions".into()),
            Hidden::Messages => Some(format!("{GLOBAL} %messages")),
        }));
        let [types, parameters, values] = [types, parameters, values].map(|items| items.join(", "));
        let (convention, attributes) =
            (self.vendor.convention().kernel, self.vendor.entry_attributes(self.largest_group()));
        format!(
            "{}declare void @ur.item({types})\n\
             define protected {convention} void @{ENTRY}({parameters}) convergent nounwind {attributes} {{\n\
             {body} call void @ur.item({values})\n ret void\n}}\n",
            self.constants()
        )
    }

    /// It bounds the registers that the code may use.
    fn largest_group(&self) -> Option<u32> {
        let required = self.kernel.required_work_group_size.map(|size| size.iter().product());
        required.or((self.target.indexing == Indexing::General).then_some(MAX_WORK_GROUP_SIZE))
    }

    fn in_memory(&self, size: u32, align: u32) -> String {
        match self.vendor.convention().has_argument_segment {
            true => format!("ptr addrspace(4) byref([{size} x i8]) align {align}"),
            false => format!("ptr byval([{size} x i8]) align {align} noalias readonly"),
        }
    }

    /// A pointer to an aggregate that the kernel may change. LLVM drops a needless copy.
    fn copy(&self, given: &str, size: u32, align: u32, body: &mut String) -> String {
        let (own, from, cast) = match self.vendor.convention().has_argument_segment {
            true => (5, 4, "addrspacecast"),
            false => (0, 0, "bitcast"),
        };
        _ = writeln!(
            body,
            " {given}.copy = alloca [{size} x i8], align {align}, addrspace({own})\n \
             call void @llvm.memcpy.p{own}.p{from}.i64(ptr addrspace({own}) align {align} {given}.copy, \
             ptr addrspace({from}) align {align} {given}, i64 {size}, i1 false)"
        );
        format!("{cast} ptr addrspace({own}) {given}.copy to ptr")
    }

    fn constants(&self) -> String {
        let (architecture, lanes) = (&self.target.architecture, self.sub_group_size);
        let [x, y, z] = self.kernel.required_work_group_size.unwrap_or_default();
        let capability =
            if let Architecture::Sm(capability) = architecture { *capability } else { 0 };
        format!(
            "@gpu.is_general = constant i8 {}\n\
             @gpu.hardware_lanes = constant i32 {}\n\
             @gpu.sub_group_lanes = constant i32 {lanes}\n\
             @gpu.capability = constant i32 {capability}\n\
             @gpu.required_size = constant [3 x i32] [i32 {x}, i32 {y}, i32 {z}]\n\
             @gpu.partials = addrspace(3) global [{} x i64] undef, align 8\n\
             @dynamic_local = external addrspace(3) global [0 x i8], align {LOCAL_ALIGNMENT}\n",
            u8::from(self.target.indexing == Indexing::General),
            architecture.sub_group_size(),
            MAX_WORK_GROUP_SIZE / lanes,
        )
    }
}
