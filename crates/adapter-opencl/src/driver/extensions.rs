//! Extension functions. Each platform has its own, which the ICD loader does not dispatch.

use super::*;
use std::ffi::{CStr, c_char};

/// Device, program, name, then the places for size and address.
type GlobalVariable =
    Option<unsafe extern "C" fn(Raw, Raw, *const c_char, *mut usize, *mut usize) -> cl_int>;
/// Device, program, name, then the place for the address.
type FunctionPointer = Option<unsafe extern "C" fn(Raw, Raw, *const c_char, *mut u64) -> cl_int>;

macro_rules! extensions {
    ($($field:ident: $type:ty = $name:literal,)*) => {
        pub struct Extensions {
            $(pub $field: $type,)*
        }

        impl Extensions {
            pub fn of(platform: Raw) -> Self {
                let find = |name: &CStr| {
                    invoke!(clGetExtensionFunctionAddressForPlatform(platform, name.as_ptr()))
                        .unwrap_or(null_mut())
                };
                // SAFETY: each type is the signature in the function's specification, or null.
                unsafe { Self { $($field: std::mem::transmute::<Raw, $type>(find($name)),)* } }
            }
        }
    };
}
extensions! {
    host_alloc: clHostMemAllocINTEL_t = c"clHostMemAllocINTEL",
    device_alloc: clDeviceMemAllocINTEL_t = c"clDeviceMemAllocINTEL",
    shared_alloc: clSharedMemAllocINTEL_t = c"clSharedMemAllocINTEL",
    free: clMemFreeINTEL_t = c"clMemFreeINTEL",
    allocation_info: clGetMemAllocInfoINTEL_t = c"clGetMemAllocInfoINTEL",
    set_pointer: clSetKernelArgMemPointerINTEL_t = c"clSetKernelArgMemPointerINTEL",
    fill: clEnqueueMemFillINTEL_t = c"clEnqueueMemFillINTEL",
    copy: clEnqueueMemcpyINTEL_t = c"clEnqueueMemcpyINTEL",
    program_with_il: clCreateProgramWithILKHR_t = c"clCreateProgramWithILKHR",
    suggested_local_size: clGetKernelSuggestedLocalWorkSizeKHR_t =
        c"clGetKernelSuggestedLocalWorkSizeKHR",
    create_graph: clCreateCommandBufferKHR_t = c"clCreateCommandBufferKHR",
    finalize_graph: clFinalizeCommandBufferKHR_t = c"clFinalizeCommandBufferKHR",
    enqueue_graph: clEnqueueCommandBufferKHR_t = c"clEnqueueCommandBufferKHR",
    release_graph: clReleaseCommandBufferKHR_t = c"clReleaseCommandBufferKHR",
    global_variable: GlobalVariable = c"clGetDeviceGlobalVariablePointerINTEL",
    function_pointer: FunctionPointer = c"clGetDeviceFunctionPointerINTEL",
}

/// An extension function that the caller cannot do without.
pub fn require<F>(function: Option<F>, feature: &str) -> Result<F> {
    function.ok_or_else(|| Error::unsupported(&format!("{feature} on this OpenCL driver")))
}
