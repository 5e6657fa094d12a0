//! Programs, kernels and what a launch is given.

use std::ffi::{CStr, c_void};
use std::marker::PhantomData;
use std::ptr::{null, null_mut};

use ur_abi::*;

use crate::{Context, Device, Kernel, Mem, Plain, Program, Query, Result, Sampler, raw_handles};

impl Context {
    /// An unbuilt program from SPIR-V.
    pub fn program_from_il(&self, il: &[u8]) -> Result<Program> {
        // SAFETY: the bytes outlast the call.
        unsafe {
            Program::create(self.loader(), |api, out| {
                api.urProgramCreateWithIL(self.raw(), il.as_ptr().cast(), il.len(), null(), out)
            })
        }
    }

    /// An unbuilt program from a native binary for each device.
    pub fn program_from_binaries(&self, binaries: &[(&Device, &[u8])]) -> Result<Program> {
        let mut devices = raw_handles(binaries.iter().map(|(device, _)| *device));
        let (mut pointers, mut lengths): (Vec<_>, Vec<_>) =
            binaries.iter().map(|(_, bytes)| (bytes.as_ptr(), bytes.len())).unzip();
        // SAFETY: the three arrays have one entry for each device, and outlast the call.
        unsafe {
            Program::create(self.loader(), |api, out| {
                api.urProgramCreateWithBinary(
                    self.raw(),
                    devices.len() as u32,
                    devices.as_mut_ptr(),
                    lengths.as_mut_ptr(),
                    pointers.as_mut_ptr(),
                    null(),
                    out,
                )
            })
        }
    }

    /// Builds `program` for the devices of this context.
    pub fn build(&self, program: &Program, options: &CStr) -> Result<()> {
        // SAFETY: the handles are live.
        unsafe { self.api().urProgramBuild(self.raw(), program.raw(), options.as_ptr()) }
    }
}

impl Program {
    pub fn kernel(&self, name: &CStr) -> Result<Kernel> {
        // SAFETY: the program is live.
        unsafe {
            Kernel::create(self.loader(), |api, out| {
                api.urKernelCreate(self.raw(), name.as_ptr(), out)
            })
        }
    }

    pub fn build_info<'a>(&'a self, device: &'a Device, key: ur_program_build_info_t) -> Query<'a> {
        // SAFETY: the handles are live, and a query passes only buffers of the size that it states.
        Query::new(move |size, value, out| unsafe {
            self.api().urProgramGetBuildInfo(self.raw(), device.raw(), key, size, value, out)
        })
    }

    /// The binary for each of the program's devices.
    pub fn binaries(&self) -> Result<Vec<Vec<u8>>> {
        let sizes = self.info(UR_PROGRAM_INFO_BINARY_SIZES).list::<usize>()?;
        let mut binaries: Vec<_> = sizes.into_iter().map(|size| vec![0; size]).collect();
        let mut targets: Vec<_> = binaries.iter_mut().map(Vec::as_mut_ptr).collect();
        let query = self.info(UR_PROGRAM_INFO_BINARIES);
        // SAFETY: each target has the size that the program asked for.
        unsafe { query.raw(size_of_val(&targets[..]), targets.as_mut_ptr().cast(), null_mut()) }?;
        Ok(binaries)
    }
}

/// A kernel argument.
#[derive(Clone, Copy)]
pub struct Arg<'a>(ur_exp_kernel_arg_properties_t, PhantomData<&'a ()>);

impl<'a> Arg<'a> {
    fn new(kind: ur_exp_kernel_arg_type_t, size: usize, value: ur_exp_kernel_arg_value_t) -> Self {
        let raw =
            ur_exp_kernel_arg_properties_t { r#type: kind, size, value, ..Default::default() };
        Self(raw, PhantomData)
    }

    pub fn value<T: Plain>(value: &'a T) -> Self {
        let value = ur_exp_kernel_arg_value_t { value: std::ptr::from_ref(value).cast() };
        Self::new(UR_EXP_KERNEL_ARG_TYPE_VALUE, size_of::<T>(), value)
    }

    pub fn pointer(pointer: *mut c_void) -> Self {
        let value = ur_exp_kernel_arg_value_t { pointer };
        Self::new(UR_EXP_KERNEL_ARG_TYPE_POINTER, size_of_val(&pointer), value)
    }

    /// A buffer or an image, with the `UR_MEM_FLAG_*` access that the kernel needs.
    pub fn mem(mem: &'a Mem, flags: ur_mem_flags_t) -> Self {
        let tuple = ur_exp_kernel_arg_mem_obj_tuple_t { hMem: mem.raw(), flags };
        let value = ur_exp_kernel_arg_value_t { memObjTuple: tuple };
        Self::new(UR_EXP_KERNEL_ARG_TYPE_MEM_OBJ, size_of::<ur_mem_handle_t>(), value)
    }

    /// `size` bytes of work-group memory.
    pub fn local(size: usize) -> Self {
        Self::new(UR_EXP_KERNEL_ARG_TYPE_LOCAL, size, ur_exp_kernel_arg_value_t { value: null() })
    }

    pub fn sampler(sampler: &'a Sampler) -> Self {
        let value = ur_exp_kernel_arg_value_t { sampler: sampler.raw() };
        Self::new(UR_EXP_KERNEL_ARG_TYPE_SAMPLER, size_of::<ur_sampler_handle_t>(), value)
    }

    /// The C array of `args`, numbered in order. It points to what they borrow.
    pub fn raw_list(args: &[Self]) -> Vec<ur_exp_kernel_arg_properties_t> {
        let numbered = args.iter().zip(0..);
        numbered.map(|(arg, index)| ur_exp_kernel_arg_properties_t { index, ..arg.0 }).collect()
    }
}

/// The work-items of a launch, in `N` dimensions.
#[derive(Clone, Copy, Debug)]
pub struct Range<const N: usize> {
    pub global: [usize; N],
    pub local: Option<[usize; N]>,
    pub offset: Option<[usize; N]>,
}

impl<const N: usize> Range<N> {
    pub fn new(global: [usize; N]) -> Self {
        Self { global, local: None, offset: None }
    }

    pub fn local(self, local: [usize; N]) -> Self {
        Self { local: Some(local), ..self }
    }

    pub fn offset(self, offset: [usize; N]) -> Self {
        Self { offset: Some(offset), ..self }
    }
}
