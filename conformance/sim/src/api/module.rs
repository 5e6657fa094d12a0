//! Modules, functions and launches.

use std::ffi::c_char;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;

use super::{Out, is_hip, put, put_optional, put_text, text};
use crate::attributes::{MAX_SHARED_SIZE, occupancy};
use crate::error::*;
use crate::handles::Handle;
use crate::module::{FUNCTIONS, MODULES, Module, Shape, source_of};
use crate::{device, stream};

const ERROR_LOG_BUFFER: u32 = 5;
const ERROR_LOG_SIZE: u32 = 6;
const MAX_DYNAMIC_SHARED_SIZE: i32 = 8;
const OVERLAP: u32 = 6;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Geometry {
    grid: [u32; 3],
    block: [u32; 3],
    shared_size: u32,
}

impl From<Geometry> for Shape {
    fn from(Geometry { grid, block, shared_size }: Geometry) -> Self {
        Self { grid, block, dynamic_shared_size: shared_size as usize, cooperative: false }
    }
}

#[repr(C)]
struct LaunchConfig<'a> {
    geometry: Geometry,
    stream: Handle,
    first_attribute: Option<&'a u32>,
    attribute_count: u32,
}

/// # Safety
/// `image` is null or as [`source_of`] requires, and `log` is null or holds `log_size` bytes.
unsafe fn load(module: Out<Handle>, image: *const u8, log: *mut u8, log_size: usize) -> Result {
    require(!image.is_null(), INVALID_VALUE)?;
    // SAFETY: the caller's promise.
    let source = unsafe { source_of(image) }?;
    let loaded = Module::load(device::current()?, source).map_err(|(code, cause)| {
        // SAFETY: the caller's promise.
        _ = unsafe { put_text(log, log_size, &cause) };
        if is_hip() { INVALID_IMAGE } else { code }
    })?;
    put(module, MODULES.insert(Arc::new(loaded)))
}

/// # Safety
/// `arguments` points to one value for each of the kernel's parameters.
unsafe fn launch(
    function: Handle,
    shape: Shape,
    stream: Handle,
    arguments: *const *const u8,
) -> Result {
    let (function, stream) = (FUNCTIONS.get(function)?, stream::for_work(stream)?);
    // HIP counts threads, not blocks, in 32 bits.
    let fits_hip = (0..3).all(|axis| shape.grid[axis].checked_mul(shape.block[axis]).is_some());
    require(fits_hip || !is_hip(), INVALID_VALUE)?;
    // SAFETY: the caller's promise.
    function.launch(&stream, unsafe { function.prepare(shape, arguments) }?)
}

export! {
    fn cuModuleLoadData | hipModuleLoadData(module: Out<Handle>, image: *const u8) {
        // SAFETY: the caller passes an image.
        unsafe { load(module, image, std::ptr::null_mut(), 0) }
    }

    fn cuModuleLoadDataEx | hipModuleLoadDataEx(
        module: Out<Handle>,
        image: *const u8,
        count: u32,
        keys: *const u32,
        values: *const usize,
    ) {
        // SAFETY: the caller passes an image, `count` options, and a log of the size that it states.
        unsafe {
            let option = |key| {
                let index = (0..count as usize).find(|&index| *keys.add(index) == key);
                index.map_or(0, |index| *values.add(index))
            };
            load(module, image, option(ERROR_LOG_BUFFER) as *mut u8, option(ERROR_LOG_SIZE))
        }
    }

    fn cuModuleUnload | hipModuleUnload(module: Handle) {
        MODULES.remove(module)?.device.synchronize()
    }

    fn cuModuleGetFunction | hipModuleGetFunction(
        function: Out<Handle>,
        module: Handle,
        name: *const c_char,
    ) {
        // SAFETY: the caller passes a C string.
        let (module, name) = (MODULES.get(module)?, unsafe { text(name) }?);
        let index = module.kernels().find(|&index| module.program.functions[index].name == name);
        put(function, module.function(index.ok_or(NOT_FOUND)?))
    }

    fn cuModuleGetGlobal_v2 | hipModuleGetGlobal(
        address: Out<u64>,
        size: Out<usize>,
        module: Handle,
        name: *const c_char,
    ) {
        // SAFETY: the caller passes a C string.
        let (module, name) = (MODULES.get(module)?, unsafe { text(name) }?);
        let global = module.program.globals.get(name).ok_or(NOT_FOUND)?;
        put_optional(address, global.address);
        put_optional(size, global.size);
        Ok(())
    }

    fn cuFuncGetAttribute | hipFuncGetAttribute(value: Out<u32>, key: i32, function: Handle) {
        let function = FUNCTIONS.get(function)?;
        put(value, match key {
            0 => function.max_threads(),
            1 => function.kernel.static_shared_size as u32,
            3 => function.code().frame_size as u32,
            4 => function.code().registers.min(64) as u32,
            5 | 6 => function.architecture(),
            MAX_DYNAMIC_SHARED_SIZE => function.max_dynamic_shared_size.load(SeqCst) as u32,
            2 | 7 | 9 => 0,
            _ => return Err(INVALID_VALUE),
        })
    }

    fn cuFuncSetAttribute(function: Handle, key: i32, value: u32) {
        let function = FUNCTIONS.get(function)?;
        require(key == MAX_DYNAMIC_SHARED_SIZE, NOT_SUPPORTED)?;
        let total = function.kernel.static_shared_size + value as usize;
        require(total <= MAX_SHARED_SIZE, INVALID_VALUE)?;
        function.max_dynamic_shared_size.store(value as usize, SeqCst);
        Ok(())
    }

    fn cuFuncSetCacheConfig(function: Handle, config: u32) {
        FUNCTIONS.get(function).and(require(config <= 3, INVALID_VALUE))
    }

    fn cuFuncGetModule(module: Out<Handle>, function: Handle) {
        put(module, MODULES.find(|module| module.has_function(function)).ok_or(INVALID_HANDLE)?)
    }

    fn cuFuncGetName(name: Out<*const c_char>, function: Handle) {
        put(name, FUNCTIONS.get(function)?.name.as_ptr())
    }

    fn cuModuleGetFunctionCount(count: Out<u32>, module: Handle) {
        put(count, MODULES.get(module)?.kernels().count() as u32)
    }

    fn cuModuleEnumerateFunctions(functions: *mut Handle, count: u32, module: Handle) {
        let module = MODULES.get(module)?;
        for (slot, index) in module.kernels().take(count as usize).enumerate() {
            // SAFETY: the caller states the array's length.
            unsafe { functions.add(slot).write(module.function(index)) };
        }
        Ok(())
    }

    // The devices report no cluster launches, so the one attribute must be that of overlap.
    fn cuLaunchKernelEx(config: Option<&LaunchConfig>, function: Handle, arguments: *const *const u8) {
        let config = config.ok_or(INVALID_VALUE)?;
        require(config.attribute_count == 1 && config.first_attribute == Some(&OVERLAP), NOT_SUPPORTED)?;
        FUNCTIONS.get(function)?.require_wait()?;
        // SAFETY: the caller passes the kernel's arguments.
        unsafe { launch(function, config.geometry.into(), config.stream, arguments) }
    }

    fn cuFuncGetParamInfo(function: Handle, index: usize, offset: Out<usize>, size: Out<usize>) {
        let function = FUNCTIONS.get(function)?;
        let parameter = function.code().parameters.get(index).ok_or(INVALID_VALUE)?;
        put_optional(size, parameter.len());
        put(offset, parameter.start)
    }

    fn cuOccupancyMaxActiveBlocksPerMultiprocessor
        | hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(
        blocks: Out<u32>,
        function: Handle,
        threads: u32,
        dynamic_shared_size: usize,
    ) {
        let static_size = FUNCTIONS.get(function)?.kernel.static_shared_size;
        put(blocks, occupancy(threads, static_size.saturating_add(dynamic_shared_size)))
    }

    fn cuLaunchKernel | hipModuleLaunchKernel(
        function: Handle,
        grid_x: u32, grid_y: u32, grid_z: u32,
        block_x: u32, block_y: u32, block_z: u32,
        shared_size: u32,
        stream: Handle,
        arguments: *const *const u8,
        packed_arguments: usize,
    ) {
        require(packed_arguments == 0, NOT_SUPPORTED)?;
        let (grid, block) = ([grid_x, grid_y, grid_z], [block_x, block_y, block_z]);
        let shape = Geometry { grid, block, shared_size }.into();
        // SAFETY: the caller passes the kernel's arguments.
        unsafe { launch(function, shape, stream, arguments) }
    }

    fn cuLaunchCooperativeKernel | hipModuleLaunchCooperativeKernel(
        function: Handle,
        grid_x: u32, grid_y: u32, grid_z: u32,
        block_x: u32, block_y: u32, block_z: u32,
        shared_size: u32,
        stream: Handle,
        arguments: *const *const u8,
    ) {
        let (grid, block) = ([grid_x, grid_y, grid_z], [block_x, block_y, block_z]);
        let shape = Shape { grid, block, dynamic_shared_size: shared_size as usize, cooperative: true };
        // SAFETY: the caller passes the kernel's arguments.
        unsafe { launch(function, shape, stream, arguments) }
    }
}
