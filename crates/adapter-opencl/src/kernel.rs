//! Kernels: what the driver knows of them, and their arguments.

use crate::arguments::Arguments;
use crate::backend::OpenCl;
use crate::context::Context;
use crate::device::{Device, Usm};
use crate::driver::*;
use crate::program::{Module, built_devices};
use parking_lot::Mutex;
use std::ptr::{null, null_mut};
use std::sync::Arc;
use ur_core::backend::*;
use ur_core::{Plain, Result};
use ur_spirv::ArgKind;

pub struct Kernel {
    pub object: Object<Kernel>,
    context: Arc<Context>,
    device: usize,
    /// Held from the first argument to the launch, since arguments are state of the `cl_kernel`.
    arguments: Arc<Mutex<Arguments>>,
}

/// A kernel for each device that can run it.
pub type PerDevice = Vec<(usize, Kernel, KernelFacts)>;

impl Kernel {
    pub fn create(module: &Module, name: &str) -> Result<(Self, KernelFacts)> {
        let text = c_string(name)?;
        let object = Object::adopt(create!(clCreateKernel(module.object.raw(), text.as_ptr()))?);
        let (kernel, mut facts) =
            Self::new(object, &module.context, module.device, Arc::default())?;
        // Drivers say less, and Intel's nothing, of the parameters of a SPIR-V kernel.
        if let Some((params, declared)) = facts.params.as_mut().zip(module.declared_kernel(name))
            && params.len() == declared.args.len()
        {
            *params = declared.args.iter().map(declared_param).collect();
        }
        Ok((kernel, facts))
    }

    pub fn export(&self) -> ur_abi::ur_native_handle_t {
        self.arguments.lock().is_shared = true;
        self.object.native()
    }

    pub fn import(context: &Arc<Context>, import: Import) -> Result<(String, PerDevice)> {
        Object::<Kernel>::import(import, |object| {
            let (raw, arguments) = (object.raw(), Arc::<Mutex<Arguments>>::default());
            arguments.lock().is_shared = true;
            context.check_owns(query!(clGetKernelInfo(raw, CL_KERNEL_CONTEXT)).value()?)?;
            let program = Self::program_of(raw)?;
            let on_device = |(device, _)| {
                let made = Self::new(Object::share(raw)?, context, device, Arc::clone(&arguments));
                made.map(|(kernel, facts)| (device, kernel, facts))
            };
            let kernels = built_devices(context, program as Raw)?.into_iter().map(on_device);
            let name = query!(clGetKernelInfo(raw, CL_KERNEL_FUNCTION_NAME)).text()?;
            Ok((name, kernels.collect::<Result<_>>()?))
        })
    }

    pub fn program_of(kernel: Raw) -> Result<usize> {
        query!(clGetKernelInfo(kernel, CL_KERNEL_PROGRAM)).value()
    }

    fn new(
        object: Object<Kernel>,
        context: &Arc<Context>,
        device: usize,
        arguments: Arc<Mutex<Arguments>>,
    ) -> Result<(Self, KernelFacts)> {
        let raw = object.raw();
        let count: u32 = query!(clGetKernelInfo(raw, CL_KERNEL_NUM_ARGS)).value()?;
        let params = (0..count).map(|index| param(raw, index).unwrap_or(Param::Any)).collect();
        let kernel = Self { object, context: context.clone(), device, arguments };
        if context.usm == Usm::Intel && !kernel.device().is_host {
            for key in [
                CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL,
                CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL,
                CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL,
            ] {
                kernel.set_exec_info(key, &[CL_TRUE])?;
            }
        }
        let required: [usize; 3] = kernel.group_info(CL_KERNEL_COMPILE_WORK_GROUP_SIZE)?;
        let facts = KernelFacts {
            params: Some(params),
            required_local_size: (required[0] != 0).then_some(required),
            required_sub_group_size: (kernel.device().has("cl_intel_required_subgroup_size"))
                .then(|| kernel.sub_group_info(CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL, &[]))
                .flatten(),
            attributes: query!(clGetKernelInfo(raw, CL_KERNEL_ATTRIBUTES)).text()?,
            ..KernelFacts::default()
        };
        Ok((kernel, facts))
    }

    fn device(&self) -> &Device {
        &self.context.devices[self.device]
    }

    fn group_info<T: Plain + Default>(&self, key: cl_kernel_work_group_info) -> Result<T> {
        query!(clGetKernelWorkGroupInfo(self.object.raw(), self.device().raw(), key)).value()
    }

    /// `None` for zero, and on a device without sub-groups.
    fn sub_group_info(&self, key: cl_kernel_sub_group_info, input: &[usize]) -> Option<u32> {
        let (raw, device) = (self.object.raw(), self.device().raw());
        // Older drivers have no such function to dispatch to.
        self.device().value::<u32>(CL_DEVICE_MAX_NUM_SUB_GROUPS).ok().filter(|count| *count > 0)?;
        let bytes = if input.is_empty() { null() } else { input.as_ptr().cast() };
        let answer = query!(clGetKernelSubGroupInfo(raw, device, key, size_of_val(input), bytes));
        answer.value::<usize>().ok().filter(|size| *size > 0).map(|size| size as u32)
    }

    fn set_exec_info<T>(&self, key: cl_kernel_exec_info, values: &[T]) -> Result {
        let (size, bytes) = (size_of_val(values), values.as_ptr().cast());
        call!(clSetKernelExecInfo(self.object.raw(), key, size, bytes))
    }

    pub fn resources(&self) -> Result<KernelResources> {
        let max_group_size = self.group_info(CL_KERNEL_WORK_GROUP_SIZE)?;
        let largest = [max_group_size, 1, 1];
        let sub_group = self.sub_group_info(CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE, &largest);
        Ok(KernelResources {
            max_group_size,
            preferred_group_multiple: self
                .group_info(CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE)?,
            sub_group_size: sub_group.unwrap_or(1),
            local_bytes: self.group_info(CL_KERNEL_LOCAL_MEM_SIZE)?,
            private_bytes: self.group_info(CL_KERNEL_PRIVATE_MEM_SIZE)?,
            registers: None,
        })
    }

    /// Where the driver does not tell its choice, the largest group that divides the range.
    pub fn suggest_local_size(&self, queue: Raw, range: &Range) -> Result<[usize; 3]> {
        let mut local = [1; 3];
        if let Some(ask) = self.context.extensions().suggested_local_size
            && self.device().has("cl_khr_suggested_local_work_size")
        {
            let (offset, global) = (range.offset.as_ptr(), range.global.as_ptr());
            let _arguments = self.arguments.lock();
            // SAFETY: the handles are live, and each array has three elements.
            let status = unsafe {
                ask(queue, self.object.raw(), range.dimensions, offset, global, local.as_mut_ptr())
            };
            // It refuses a kernel that has no arguments yet.
            if status == CL_SUCCESS {
                return Ok(local);
            }
        }
        let mut room: usize = self.group_info(CL_KERNEL_WORK_GROUP_SIZE)?;
        let limits: [usize; 3] = self.device().value(CL_DEVICE_MAX_WORK_ITEM_SIZES)?;
        for ((local, global), limit) in local.iter_mut().zip(range.global).zip(limits) {
            let mut sizes = (1..=room.min(limit).min(global)).rev();
            *local = sizes.find(|size| global.is_multiple_of(*size)).unwrap_or(1);
            room /= *local;
        }
        Ok(local)
    }

    /// Runs `launch` while the kernel holds these arguments.
    pub fn with_arguments(
        &self,
        arguments: &[KernelArg<OpenCl>],
        launch: impl FnOnce() -> Result,
    ) -> Result {
        let mut held = self.arguments.lock();
        held.update(arguments, self.context.frees(), |index, new| self.set_argument(index, new))?;
        if matches!(self.context.usm, Usm::Svm(_)) && !self.device().is_host {
            let svm = self.context.svm.lock();
            if held.svm_generation != svm.generation && !svm.bases.is_empty() {
                let bases: Vec<Address> = svm.bases.iter().copied().collect();
                self.set_exec_info(CL_KERNEL_EXEC_INFO_SVM_PTRS, &bases)?;
                held.svm_generation = svm.generation;
            }
        }
        launch()
    }

    fn set_argument(&self, index: u32, argument: &KernelArg<OpenCl>) -> Result {
        let set = |size, value: Raw| call!(clSetKernelArg(self.object.raw(), index, size, value));
        let set_handle = |mut handle: Raw| set(size_of::<Raw>(), (&raw mut handle).cast());
        match *argument {
            KernelArg::Value(bytes) => set(bytes.len(), bytes.as_ptr() as Raw),
            KernelArg::Local(size) => set(size, null_mut()),
            KernelArg::Buffer(memory) | KernelArg::Image(memory) => set_handle(memory.raw()),
            KernelArg::Sampler(sampler) => set_handle(sampler.raw()),
            KernelArg::Pointer(0) => set_handle(null_mut()),
            KernelArg::Pointer(address) => self.set_pointer(index, address as Raw),
        }
    }

    fn set_pointer(&self, index: u32, pointer: Raw) -> Result {
        let raw = self.object.raw();
        // Intel's CPU runtime lists the pending launches of each USM argument for its blocking
        // free, in quadratic time. Core needs no such list, and any address passes as SVM there.
        let is_tracked = !self.device().is_intel_cpu || self.context.frees().is_none();
        match self.context.usm {
            Usm::Intel if is_tracked => {
                let set = require(self.context.extensions().set_pointer, "USM")?;
                // SAFETY: the kernel is live and locked; the pointer is only stored.
                check("clSetKernelArgMemPointerINTEL", unsafe { set(raw, index, pointer) })
            }
            Usm::Intel | Usm::Svm(_) => call!(clSetKernelArgSVMPointer(raw, index, pointer)),
            Usm::None => require(None, "USM"),
        }
    }
}

fn declared_param(arg: &ur_spirv::Arg) -> Param {
    match arg.kind {
        ArgKind::Pointer => Param::Pointer,
        ArgKind::Local => Param::Local,
        ArgKind::Sampler => Param::Sampler,
        ArgKind::Image => Param::Image,
        ArgKind::Value | ArgKind::Aggregate => Param::Value(arg.size as usize),
    }
}

/// Drivers need not keep this information, and give only the name of a value's type.
fn param(kernel: Raw, index: u32) -> Result<Param> {
    let qualifier = |key| query!(clGetKernelArgInfo(kernel, index, key)).value::<u32>();
    let type_name = || query!(clGetKernelArgInfo(kernel, index, CL_KERNEL_ARG_TYPE_NAME)).text();
    Ok(match qualifier(CL_KERNEL_ARG_ADDRESS_QUALIFIER)? {
        CL_KERNEL_ARG_ADDRESS_LOCAL => Param::Local,
        _ if type_name()? == "sampler_t" => Param::Sampler,
        _ if qualifier(CL_KERNEL_ARG_ACCESS_QUALIFIER)? != CL_KERNEL_ARG_ACCESS_NONE => {
            Param::Image
        }
        CL_KERNEL_ARG_ADDRESS_GLOBAL | CL_KERNEL_ARG_ADDRESS_CONSTANT => Param::Pointer,
        _ => match type_name()?.as_str() {
            "char" | "uchar" => Param::Value(1),
            "short" | "ushort" | "half" => Param::Value(2),
            "int" | "uint" | "float" => Param::Value(4),
            "long" | "ulong" | "double" => Param::Value(8),
            _ => Param::Any,
        },
    })
}
