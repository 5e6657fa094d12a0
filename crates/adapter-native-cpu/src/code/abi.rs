//! The kernel ABI. `include/ur_native_cpu.h` documents each field.

use std::ffi::{c_char, c_void};

pub const VERSION: u32 = 1;
pub const ALIGNMENT: usize = 128;
pub const SYMBOL_PREFIX: &str = "ur_cpu_kernel_";

pub const PARAM_VALUE: u32 = 0;
pub const PARAM_POINTER: u32 = 1;
pub const PARAM_LOCAL: u32 = 2;

pub const FLAG_GROUP_RUNS: u32 = 1;

pub type Entry = unsafe extern "C" fn(group: *const Group, args: *const *mut c_void);

pub type AssertFail = unsafe extern "C" fn(
    group: *const Group,
    expression: *const c_char,
    file: *const c_char,
    line: u32,
    function: *const c_char,
    global_id: *const [usize; 3],
    local_id: *const [usize; 3],
);

#[repr(C)]
pub struct Group {
    pub group_id: [usize; 3],
    pub group_count: [usize; 3],
    pub local_size: [usize; 3],
    pub global_size: [usize; 3],
    pub global_offset: [usize; 3],
    pub run_length: usize,
    pub scratch: *mut c_void,
    pub assert_fail: AssertFail,
    pub dimensions: u32,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Param {
    pub kind: u32,
    pub size: u32,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Descriptor {
    pub abi_version: u32,
    pub flags: u32,
    pub entry: Option<Entry>,
    pub params: *const Param,
    pub param_count: usize,
    pub scratch_per_group: usize,
    pub scratch_per_item: usize,
    pub item_multiple: usize,
    pub stack_bytes: usize,
    pub required_local_size: [usize; 3],
}
