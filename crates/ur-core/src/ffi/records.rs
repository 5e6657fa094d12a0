//! Structs from C that hold pointers or unions of their own.

use super::{FromAbi, Text, Unsized, array, convert, list};
use crate::kernel::Kernel;
use crate::launch::{Arg, Args};
use crate::limits::{self, try_collect};
use crate::memory::Access;
use crate::prelude::*;
use crate::record::CommandHandle;

/// An optional struct and the extensions that its `pNext` leads to.
pub struct Chained<'a, T>(Option<&'a T>);

/// Far more than the API has extensions, so only a loop gets this long.
const MAX_CHAIN: usize = 64;

convert!(['a, T: Tagged] first: *const T => Chained<'a, T>, {
    let chain = Chained(first.as_ref());
    let ends = chain.0.is_none() || chain.links().nth(MAX_CHAIN).is_none();
    ensure!(ends, UR_RESULT_ERROR_INVALID_ARGUMENT, "the pNext chain loops");
    chain
});
convert!(['a, T: Tagged] first: *mut T => Chained<'a, T>, Self::from_abi(first.cast_const())?);

impl<'a, T: Tagged> Chained<'a, T> {
    fn links(&self) -> impl Iterator<Item = &'a ur_base_desc_t> {
        // SAFETY: a tagged struct starts as this one does, and so does all that `pNext` leads to.
        let follow = |link: *const ur_base_desc_t| unsafe { link.as_ref() };
        let first = self.0.and_then(|first| follow(std::ptr::from_ref(first).cast()));
        std::iter::successors(first, move |link| follow(link.pNext.cast())).skip(1)
    }
}

impl<'a, T: Tagged + Default> Chained<'a, T> {
    pub fn none() -> Self {
        Self(None)
    }

    /// The struct itself; all zeroes if there is none.
    #[inline]
    pub fn head(&self) -> T {
        self.0.copied().unwrap_or_default()
    }

    #[inline]
    pub fn find<E: Tagged>(&self) -> Option<&'a E> {
        let link = self.links().find(|link| link.stype == E::STYPE)?;
        // SAFETY: a struct's `stype` names its type.
        Some(unsafe { &*std::ptr::from_ref(link).cast() })
    }
}

/// The `isNativeHandleOwned` of any `ur_*_native_properties_t`.
pub struct Owned(bool);

macro_rules! native_properties {
    ($($type:ident)*) => {$(
        convert!([] properties: *const $type => Owned,
            Owned(properties.as_ref().is_some_and(|properties| properties.isNativeHandleOwned != 0)));
    )*};
}
native_properties! {
    ur_platform_native_properties_t ur_device_native_properties_t ur_context_native_properties_t
    ur_queue_native_properties_t ur_event_native_properties_t ur_mem_native_properties_t
    ur_sampler_native_properties_t ur_program_native_properties_t ur_kernel_native_properties_t
}

impl Owned {
    pub fn import(self, handle: ur_native_handle_t) -> Result<Import> {
        crate::disguise::refuse_import()?;
        Ok(Import { handle, owned: self.0 })
    }
}

/// A launch's arguments, not yet read.
pub struct GivenArgs<'a>(&'a [ur_exp_kernel_arg_properties_t]);

convert!(['a] (args, count): (*const ur_exp_kernel_arg_properties_t, usize) => GivenArgs<'a>,
    GivenArgs(array(args, count)));

impl<'a> GivenArgs<'a> {
    pub const NONE: Self = Self(&[]);

    #[inline]
    pub fn read_into<B: Backend>(&self, args: &mut Args<'a, B>) -> Result {
        for given in self.0 {
            // SAFETY: `type` says which member of the union is live, and `size` is a value's size.
            let arg = unsafe {
                match given.r#type {
                    UR_EXP_KERNEL_ARG_TYPE_VALUE => value(given.value.value, given.size)?,
                    UR_EXP_KERNEL_ARG_TYPE_POINTER => Arg::Pointer(given.value.pointer as Address),
                    UR_EXP_KERNEL_ARG_TYPE_MEM_OBJ => {
                        memory(given.value.memObjTuple.hMem, given.value.memObjTuple.flags)?
                    }
                    UR_EXP_KERNEL_ARG_TYPE_LOCAL => Arg::Local(given.size),
                    _ => Arg::Sampler(Cow::Borrowed(Object::from_handle(given.value.sampler)?)),
                }
            };
            args.set(given.index, arg)?;
        }
        Ok(())
    }
}

#[inline]
unsafe fn value<'a, B: Backend>(bytes: *const std::ffi::c_void, size: usize) -> Result<Arg<'a, B>> {
    ensure!(
        (1..=limits::ARGUMENT_BYTES).contains(&size),
        UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE,
        "an argument cannot have {size} bytes"
    );
    // SAFETY: the caller passes a value and its size.
    Ok(Arg::Value(Cow::Borrowed(unsafe { Unsized::from_abi(bytes)?.bytes(size)? })))
}

unsafe fn memory<'a, B: Backend>(mem: ur_mem_handle_t, flags: u32) -> Result<Arg<'a, B>> {
    if mem.is_null() {
        return Ok(Arg::Pointer(0));
    }
    let access = if flags == UR_MEM_FLAG_READ_ONLY { Access::Read } else { Access::Write };
    // SAFETY: the caller passes a handle.
    Ok(Arg::Mem(Cow::Borrowed(unsafe { Object::from_handle(mem)? }), access))
}

/// The changes to one recorded launch. An empty list of sizes leaves them as they are.
pub struct LaunchUpdate<'a, B: Backend> {
    pub command: &'a Object<CommandHandle<B>>,
    pub kernel: Option<&'a Object<Kernel<B>>>,
    pub args: Vec<(u32, Arg<'a, B>)>,
    pub dimensions: u32,
    pub offset: &'a [usize],
    pub global: &'a [usize],
    pub local: &'a [usize],
}

type RawUpdate = ur_exp_command_buffer_update_kernel_launch_desc_t;

convert!(['a, B: Backend] raw: &RawUpdate => LaunchUpdate<'a, B>, {
    let dimensions = raw.newWorkDim;
    ensure!(
        (1..=3).contains(&dimensions),
        UR_RESULT_ERROR_INVALID_WORK_DIMENSION,
        "newWorkDim is {dimensions}, not 1, 2 or 3"
    );
    let counts = [raw.numNewMemObjArgs, raw.numNewPointerArgs, raw.numNewValueArgs];
    let count = counts.iter().map(|count| *count as usize).sum();
    limits::check(count, limits::ARGUMENTS, "new arguments")?;
    let mut args = Vec::new();
    limits::reserve(&mut args, count)?;
    for new in array(raw.pNewMemObjArgList, raw.numNewMemObjArgs as usize) {
        let flags = new.pProperties.as_ref().map_or(0, |properties| properties.memoryAccess);
        args.push((new.argIndex, memory(new.hNewMemObjArg, flags)?));
    }
    for new in array(raw.pNewPointerArgList, raw.numNewPointerArgs as usize) {
        let pointer = new.pNewPointerArg.cast::<Address>().as_ref();
        args.push((new.argIndex, Arg::Pointer(pointer.copied().unwrap_or(0))));
    }
    for new in array(raw.pNewValueArgList, raw.numNewValueArgs as usize) {
        let is_local = new.pNewValueArg.is_null();
        let arg = if is_local { Arg::Local(new.argSize) } else { value(new.pNewValueArg, new.argSize)? };
        args.push((new.argIndex, arg));
    }
    LaunchUpdate {
        command: Object::from_handle(raw.hCommand)?,
        kernel: FromAbi::from_abi(raw.hNewKernel)?,
        args,
        dimensions,
        offset: array(raw.pNewGlobalWorkOffset, dimensions as usize),
        global: array(raw.pNewGlobalWorkSize, dimensions as usize),
        local: array(raw.pNewLocalWorkSize, dimensions as usize),
    }
});
convert!(['a, B: Backend] (first, count): (*const RawUpdate, usize) => Vec<LaunchUpdate<'a, B>>,
    try_collect(list(first, count)?.iter().map(|raw| LaunchUpdate::from_abi(raw)))?);

convert!([] properties: *const ur_program_properties_t => Metadata, {
    let entries = properties.as_ref().map_or(&[][..], |all| array(all.pMetadatas, all.count as usize));
    let (mut metadata, mut total) = (Metadata::new(), 0);
    for entry in entries {
        let (name, number) = (Text::from_abi(entry.pName)?, (&raw const entry.value).cast::<u8>());
        let bytes = match entry.r#type {
            UR_PROGRAM_METADATA_TYPE_UINT32 => array(number, size_of::<u32>()),
            UR_PROGRAM_METADATA_TYPE_UINT64 => array(number, size_of::<u64>()),
            UR_PROGRAM_METADATA_TYPE_BYTE_ARRAY => Unsized::from_abi(entry.value.pData)?.bytes(entry.size)?,
            UR_PROGRAM_METADATA_TYPE_STRING => <&std::ffi::CStr>::from_abi(entry.value.pString.cast_const())?.to_bytes(),
            other => bail!(UR_RESULT_ERROR_INVALID_ENUMERATION, "{other} is no type of metadata"),
        };
        total += size_of_val(entry) + name.len() + bytes.len();
        limits::check(total, limits::METADATA_BYTES, "bytes of metadata")?;
        metadata.insert(name.into_owned(), crate::try_concat(&[bytes])?);
    }
    metadata
});

convert!([] (first, count): (*mut *const u8, usize) => Vec<Unsized>,
    try_collect(list(first, count)?.iter().map(|bytes| Unsized::from_abi(bytes.cast::<std::ffi::c_void>())))?);

convert!([] (first, count): (*const ur_specialization_constant_info_t, usize) => Vec<(u32, usize, Unsized)>,
    try_collect(list(first, count)?.iter().map(|new| Ok((new.id, new.size, Unsized::from_abi(new.pValue)?))))?);

convert!(['a] (first, count): (*const ur_device_binary_t, usize) => Vec<Text<'a>>,
    try_collect(list(first, count)?.iter().map(|binary| Text::from_abi(binary.pDeviceTargetSpec)))?);

/// No device has more compute units to hand out.
const MAX_PARTS: usize = 1 << 16;

convert!([] raw: *const ur_device_partition_properties_t => Partition, {
    let count = (*raw).PropCount;
    ensure!((1..=MAX_PARTS).contains(&count), UR_RESULT_ERROR_INVALID_VALUE, "PropCount is {count}");
    let properties = array((*raw).pProperties, count);
    let scheme = properties[0].r#type;
    ensure!(
        properties.iter().all(|property| property.r#type == scheme),
        UR_RESULT_ERROR_INVALID_VALUE,
        "the properties mix ways to partition"
    );
    match scheme {
        UR_DEVICE_PARTITION_EQUALLY => Partition::Equally(properties[0].value.equally),
        UR_DEVICE_PARTITION_BY_COUNTS => Partition::ByCounts(properties.iter().map(|part| part.value.count).collect()),
        UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN => Partition::ByAffinity(properties[0].value.affinity_domain),
        UR_DEVICE_PARTITION_BY_CSLICE => return Err(Error::unsupported("partitions by slice")),
        other => bail!(UR_RESULT_ERROR_INVALID_ENUMERATION, "{other} is no way to partition"),
    }
});
