//! The adapter for NVIDIA GPUs: the CUDA driver under the shared GPU layer.
//!
//! cudarc gives the structs and constants. Its functions return a Rust enum, which a code from a
//! newer driver would break, so calls go through tables that return integers.

mod compiler;
mod names;

use std::ffi::{CStr, c_char, c_void};
use std::os::fd::RawFd;
use std::ptr::{null, null_mut};

use cudarc::driver::sys::*;
use libloading::Library;
use ur_core::Result;
use ur_core::abi::*;
use ur_core::backend::Address;
use ur_gpu::driver::*;

use compiler::Options;

ur_core::export_adapter!(ur_gpu::Gpu<Cuda>);
ur_core::survive_exhaustion!();

/// A function must opt in to clusters of more blocks than this.
const PORTABLE_CLUSTER: u128 = 8;

static NVIDIA: Vendor = Vendor {
    name: "NVIDIA Corporation",
    pci_id: 0x10de,
    api: "CUDA",
    libraries: &["libcuda.so.1"],
    requirement: "an NVIDIA GPU and its driver, version 550 (CUDA 12.4) or later",
    oldest: (12, 4),
    symbols: names::SYMBOLS,
    binary_targets: ["nvptx64", "spir64"],
    elf_machine: 190,
    max_grid_items: u64::MAX,
    buffered_upload: 64 << 10,
    overlaps_launches: true,
    updates_graphs: true,
    writes_words: true,
};

ur_gpu::functions! {
    struct Cuda;

    safe fn cuCtxEnablePeerAccess(peer: Context, flags: u32);
    safe fn cuCtxDisablePeerAccess(peer: Context);
    safe fn cuStreamGetCtx(stream: Stream, context: &mut Context);
    unsafe fn cuPointerGetAttributes(count: u32, keys: *const CUpointer_attribute, values: *const *mut u32, address: Address);
    unsafe fn cuMemcpyAsync(to: Address, from: Address, size: usize, stream: Stream);
    unsafe fn cuStreamWriteValue32_v2(stream: Stream, to: Address, value: u32, flags: u32);
    unsafe fn cuMemcpy3DAsync_v2(copy: &CUDA_MEMCPY3D, stream: Stream);
    unsafe fn cuModuleLoadDataEx(module: &mut Module, image: *const u8, count: u32, keys: *const CUjit_option, values: *mut usize);
    safe fn cuModuleGetFunctionCount(count: &mut u32, module: Module);
    unsafe fn cuModuleEnumerateFunctions(functions: *mut Function, count: u32, module: Module);
    unsafe fn cuLinkCreate_v2(count: u32, keys: *const CUjit_option, values: *mut usize, link: &mut usize);
    unsafe fn cuLinkAddData_v2(
        link: usize, kind: CUjitInputType, data: *const u8, size: usize, name: *const c_char,
        count: u32, keys: *const CUjit_option, values: *const usize,
    );
    unsafe fn cuLinkComplete(link: usize, image: &mut *const u8, size: &mut usize);
    unsafe fn cuLinkDestroy(link: usize);
    safe fn cuFuncGetName(name: &mut *const c_char, function: Function);
    safe fn cuFuncGetModule(module: &mut Module, function: Function);
    safe fn cuFuncGetParamInfo(function: Function, index: usize, offset: &mut usize, size: &mut usize);
    safe fn cuFuncSetAttribute(function: Function, key: CUfunction_attribute, value: i32);
    safe fn cuFuncSetCacheConfig(function: Function, config: CUfunc_cache);
    unsafe fn cuGraphExecKernelNodeSetParams_v2(executable: GraphExec, node: GraphNode, parameters: &CUDA_KERNEL_NODE_PARAMS);
    unsafe fn cuLaunchKernelEx(config: &CUlaunchConfig, function: Function, arguments: *const *const u8, extra: *const c_void);
}

impl Identity for Cuda {
    const KIND: ur_backend_t = UR_BACKEND_CUDA;
    const NAME: &'static str = "cuda";
}

impl Driver for Cuda {
    fn open(library: &Library) -> Result<Self> {
        Self::load(library, |name| name)
    }

    fn vendor() -> &'static Vendor {
        &NVIDIA
    }

    fn version(&self, number: i32) -> (u32, u32) {
        (number as u32 / 1000, number as u32 % 1000 / 10)
    }

    fn attribute_key(&self, attribute: Attribute) -> Option<i32> {
        Some(names::attribute(attribute) as i32)
    }

    fn architecture(&self, device: Ordinal) -> Result<String> {
        let ask =
            |key| out(|value| api().device_attribute(value, names::attribute(key) as i32, device));
        Ok(format!("sm_{}{}", ask(Attribute::Major)?, ask(Attribute::Minor)?))
    }

    fn set_peer_access(&self, (_, peer): (Ordinal, Context), enabled: bool) -> Result {
        if enabled {
            self.cuCtxEnablePeerAccess(peer, 0)
        } else {
            self.cuCtxDisablePeerAccess(peer)
        }
    }

    fn native_atomics_key(&self) -> u32 {
        CUdevice_P2PAttribute::CU_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED as u32
    }

    fn stream_context(&self, stream: Stream) -> Result<Context> {
        out(|context| self.cuStreamGetCtx(stream, context))
    }

    fn memory_kind(&self, address: Address) -> Result<Option<MemoryKind>> {
        use CUpointer_attribute::*;
        let keys = [
            CU_POINTER_ATTRIBUTE_MEMORY_TYPE,
            CU_POINTER_ATTRIBUTE_IS_MANAGED,
            CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL,
        ];
        let mut values = [0; 3];
        let places = values.each_mut().map(std::ptr::from_mut);
        // SAFETY: each of these attributes takes at most 4 bytes.
        unsafe {
            self.cuPointerGetAttributes(keys.len() as u32, keys.as_ptr(), places.as_ptr(), address)
        }?;
        Ok(match values {
            [0, ..] => None,
            [kind, 0, _] if kind == CUmemorytype::CU_MEMORYTYPE_HOST as u32 => {
                Some(MemoryKind::Pinned)
            }
            [_, 0, device] => Some(MemoryKind::Device(device as Ordinal)),
            [.., device] => Some(MemoryKind::Managed(device as Ordinal)),
        })
    }

    fn shareable_handle(&self, file: &RawFd) -> *const c_void {
        std::ptr::without_provenance(*file as usize)
    }

    unsafe fn copy(&self, to: Address, from: Address, size: usize, stream: Stream) -> Result {
        // SAFETY: the caller's promise.
        unsafe { self.cuMemcpyAsync(to, from, size, stream) }
    }

    unsafe fn copy_box(
        &self,
        &BoxCopy { to, from, extent: [width, rows, slices] }: &BoxCopy,
        stream: Stream,
    ) -> Result {
        let height =
            |end: Strided| if slices == 1 { rows } else { end.pitch.slice / end.pitch.row };
        let (memory, none) = (CUmemorytype::CU_MEMORYTYPE_UNIFIED, null_mut::<c_void>());
        #[rustfmt::skip]
        let copy = CUDA_MEMCPY3D {
            srcMemoryType: memory, srcDevice: from.address as u64, srcPitch: from.pitch.row, srcHeight: height(from),
            dstMemoryType: memory, dstDevice: to.address as u64, dstPitch: to.pitch.row, dstHeight: height(to),
            WidthInBytes: width, Height: rows, Depth: slices,
            srcXInBytes: 0, srcY: 0, srcZ: 0, srcLOD: 0, srcHost: none, srcArray: none.cast(), reserved0: none,
            dstXInBytes: 0, dstY: 0, dstZ: 0, dstLOD: 0, dstHost: none, dstArray: none.cast(), reserved1: none,
        };
        // SAFETY: the caller's promise.
        unsafe { self.cuMemcpy3DAsync_v2(&copy, stream) }
    }

    unsafe fn write_word(&self, to: Address, value: u32, stream: Stream) -> Result {
        // SAFETY: the caller's promise. With no flag, a memory barrier comes first.
        unsafe { self.cuStreamWriteValue32_v2(stream, to, value, 0) }
    }

    unsafe fn load(&self, image: &[u8], options: &str, log: &mut String) -> Result<Module> {
        let mut options = Options::new(options)?;
        let (count, keys, values) =
            (options.keys.len() as u32, options.keys.as_ptr(), options.values.as_mut_ptr());
        // SAFETY: the caller's promise; the options and their log outlive the call.
        let module = out(|module| unsafe {
            self.cuModuleLoadDataEx(module, image.as_ptr(), count, keys, values)
        });
        options.append_log(log);
        module
    }

    unsafe fn link(&self, images: &[&[u8]], log: &mut String) -> Result<Vec<u8>> {
        let mut options = Options::new("")?;
        let (count, keys, values) =
            (options.keys.len() as u32, options.keys.as_ptr(), options.values.as_mut_ptr());
        // SAFETY: the caller's promise. The options outlive the link, and its result is copied
        // before it is destroyed.
        let linked = unsafe {
            let link = out(|link| self.cuLinkCreate_v2(count, keys, values, link))?;
            let add = |image: &&[u8]| {
                let kind = match image {
                    [0x7f, ..] => CUjitInputType::CU_JIT_INPUT_CUBIN,
                    [0x50, 0xed, ..] => CUjitInputType::CU_JIT_INPUT_FATBINARY,
                    _ => CUjitInputType::CU_JIT_INPUT_PTX,
                };
                self.cuLinkAddData_v2(
                    link,
                    kind,
                    image.as_ptr(),
                    image.len(),
                    c"program".as_ptr(),
                    0,
                    null(),
                    null(),
                )
            };
            let (mut image, mut size) = (null(), 0);
            let outcome = images
                .iter()
                .try_for_each(add)
                .and_then(|()| self.cuLinkComplete(link, &mut image, &mut size));
            let linked = outcome
                .and_then(|()| ur_core::try_concat(&[std::slice::from_raw_parts(image, size)]));
            self.cuLinkDestroy(link).and(linked)
        };
        options.append_log(log);
        linked
    }

    fn kernel_names(&self, module: Module) -> Result<Vec<String>> {
        let count = out(|count| self.cuModuleGetFunctionCount(count, module))?;
        let mut functions = vec![Function::default(); count as usize];
        if count > 0 {
            // SAFETY: the array has this length.
            unsafe { self.cuModuleEnumerateFunctions(functions.as_mut_ptr(), count, module) }?;
        }
        functions.into_iter().map(|function| self.function_name(function)).collect()
    }

    fn parameter_sizes(&self, function: Function) -> Result<Option<Vec<usize>>> {
        let sizes =
            (0..).map(|index| out(|size| self.cuFuncGetParamInfo(function, index, &mut 0, size)));
        sizes
            .take_while(|size| {
                !size.as_ref().is_err_and(|error| error.driver_code() == code::INVALID_VALUE)
            })
            .collect::<Result<_>>()
            .map(Some)
    }

    fn function_name(&self, function: Function) -> Result<String> {
        let name = out(|name| self.cuFuncGetName(name, function))?;
        // SAFETY: the driver returns a C string that lives as long as the module.
        Ok(unsafe { CStr::from_ptr(name) }.to_string_lossy().into())
    }

    fn function_module(&self, function: Function) -> Result<Module> {
        out(|module| self.cuFuncGetModule(module, function))
    }

    fn allow_shared_memory(&self, function: Function, bytes: usize) -> Result {
        self.cuFuncSetAttribute(
            function,
            CUfunction_attribute::CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
            bytes as i32,
        )
    }

    fn prefer_cache(&self, function: Function, config: ur_kernel_cache_config_t) -> Result {
        let config = match config {
            UR_KERNEL_CACHE_CONFIG_LARGE_SLM => CUfunc_cache::CU_FUNC_CACHE_PREFER_SHARED,
            UR_KERNEL_CACHE_CONFIG_LARGE_DATA => CUfunc_cache::CU_FUNC_CACHE_PREFER_L1,
            _ => CUfunc_cache::CU_FUNC_CACHE_PREFER_NONE,
        };
        self.cuFuncSetCacheConfig(function, config)
    }

    unsafe fn launch_clusters(
        &self,
        function: Function,
        shape: &Shape,
        stream: Stream,
        arguments: *const *const u8,
    ) -> Result {
        let mut attributes = [
            CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION,
            CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_COOPERATIVE,
        ]
        .map(attribute);
        if shape.cluster.is_some_and(|cluster| {
            cluster.iter().map(|&size| u128::from(size)).product::<u128>() > PORTABLE_CLUSTER
        }) {
            self.cuFuncSetAttribute(
                function,
                CUfunction_attribute::CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED,
                1,
            )?;
        }
        let cluster = &mut attributes[0].value;
        [cluster.clusterDim.x, cluster.clusterDim.y, cluster.clusterDim.z] =
            shape.cluster.unwrap_or([1; 3]);
        attributes[1].value.cooperative = 1;
        let config = config(shape, stream, &mut attributes[..1 + usize::from(shape.cooperative)]);
        // SAFETY: the caller's promise.
        unsafe { self.cuLaunchKernelEx(&config, function, arguments, null()) }
    }

    unsafe fn launch_overlapping(
        &self,
        function: Function,
        shape: &Shape,
        stream: Stream,
        arguments: *const *const u8,
    ) -> Result {
        let mut attributes =
            [attribute(CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION)];
        attributes[0].value.programmaticStreamSerializationAllowed = 1;
        let config = config(shape, stream, &mut attributes);
        // SAFETY: the caller's promise.
        unsafe { self.cuLaunchKernelEx(&config, function, arguments, null()) }
    }

    unsafe fn update_launch(
        &self,
        (executable, node): (GraphExec, GraphNode),
        function: Function,
        shape: &Shape,
        arguments: *const *const u8,
    ) -> Result {
        let ([gx, gy, gz], [bx, by, bz]) = (shape.grid, shape.block);
        #[rustfmt::skip]
        let parameters = CUDA_KERNEL_NODE_PARAMS {
            func: function.0 as CUfunction,
            gridDimX: gx, gridDimY: gy, gridDimZ: gz, blockDimX: bx, blockDimY: by, blockDimZ: bz,
            sharedMemBytes: shape.shared_bytes,
            kernelParams: arguments.cast_mut().cast(),
            extra: null_mut(), kern: null_mut(), ctx: null_mut(),
        };
        // SAFETY: the caller's promise.
        unsafe { self.cuGraphExecKernelNodeSetParams_v2(executable, node, &parameters) }
    }
}

fn attribute(id: CUlaunchAttributeID) -> CUlaunchAttribute {
    CUlaunchAttribute { id, pad: [0; 4], value: CUlaunchAttributeValue { pad: [0; 64] } }
}

/// It points to `attributes`.
#[rustfmt::skip]
fn config(shape: &Shape, stream: Stream, attributes: &mut [CUlaunchAttribute]) -> CUlaunchConfig {
    let ([gx, gy, gz], [bx, by, bz]) = (shape.grid, shape.block);
    CUlaunchConfig {
        gridDimX: gx, gridDimY: gy, gridDimZ: gz, blockDimX: bx, blockDimY: by, blockDimZ: bz,
        sharedMemBytes: shape.shared_bytes,
        hStream: stream.0 as CUstream,
        attrs: attributes.as_mut_ptr(),
        numAttrs: attributes.len() as u32,
    }
}
