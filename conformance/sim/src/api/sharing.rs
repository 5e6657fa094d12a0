//! Virtual memory, and what processes share.

use std::fs::File;
use std::os::fd::{BorrowedFd, IntoRawFd};
use std::sync::Arc;

use super::{Out, is_hip, put};
use crate::device;
use crate::error::*;
use crate::handles::Handle;
use crate::memory::{self, Kind, PAGE_SIZE, PHYSICAL, Page};
use crate::pages::{Token, new_file, size_of_file};
use crate::stream::{EVENTS, Event, SharedProgress};

const FILE_DESCRIPTOR: u32 = 1;

/// The start of `CUmemAllocationProp`.
#[repr(C)]
struct Properties {
    kind: u32,
    handle_types: u32,
    location_kind: u32,
    device: i32,
}

/// The start of `CUDA_EXTERNAL_MEMORY_HANDLE_DESC`.
#[repr(C)]
struct External {
    kind: u32,
    handle: [usize; 2],
    size: usize,
}

/// `CUmemAccessDesc`.
#[repr(C)]
struct Access {
    location_kind: u32,
    device: i32,
    flags: u32,
}

fn require_pages(numbers: &[usize], size: usize) -> Result {
    require(
        size > 0 && numbers.iter().chain([&size]).all(|number| number.is_multiple_of(PAGE_SIZE)),
        INVALID_VALUE,
    )
}

fn duplicate(file: BorrowedFd) -> Result<File> {
    file.try_clone_to_owned().map(File::from).map_err(|_| INVALID_VALUE)
}

export! {
    fn cuMemGetAllocationGranularity | hipMemGetAllocationGranularity(size: Out<usize>, _properties: usize, _which: u32) {
        put(size, PAGE_SIZE)
    }

    fn cuMemAddressReserve | hipMemAddressReserve(address: Out<usize>, size: usize, _align: usize, hint: usize, _flags: u64) {
        require_pages(&[hint], size)?;
        put(address, memory::allocate(Kind::Reserved, device::current()?, size)?.address)
    }

    fn cuMemAddressFree | hipMemAddressFree(address: usize, size: usize) {
        memory::change_pages(address, size, |page| require(page == Page::Unmapped, INVALID_VALUE).map(|()| page))?;
        memory::free(address, &[Kind::Reserved])
    }

    fn cuMemCreate | hipMemCreate(memory: Out<Handle>, size: usize, properties: Option<&Properties>, _flags: u64) {
        let properties = properties.ok_or(INVALID_VALUE)?;
        require_pages(&[], size)?;
        require((properties.kind, properties.location_kind) == (1, 1), INVALID_VALUE)?;
        require(size <= device::get(properties.device)?.capacity, OUT_OF_MEMORY)?;
        put(memory, PHYSICAL.insert(Arc::new((new_file(size)?, properties.handle_types == FILE_DESCRIPTOR))))
    }

    fn cuMemRelease | hipMemRelease | cuDestroyExternalMemory | hipDestroyExternalMemory(memory: Handle) {
        PHYSICAL.remove(memory).map(drop)
    }

    fn cuMemMap | hipMemMap(address: usize, size: usize, offset: usize, memory: Handle, _flags: u64) {
        let (file, _) = &*PHYSICAL.get(memory)?;
        require_pages(&[address], size)?;
        require(offset == 0 && size == size_of_file(file)?, NOT_SUPPORTED)?;
        memory::change_pages(address, size, |page| require(page == Page::Unmapped, INVALID_VALUE).map(|()| Page::Closed))?
            .show(file, address, size)
    }

    fn cuMemUnmap | hipMemUnmap(address: usize, size: usize) {
        require_pages(&[address], size)?;
        memory::change_pages(address, size, |page| require(page != Page::Unmapped, INVALID_VALUE).map(|()| Page::Unmapped)).map(drop)
    }

    fn cuMemSetAccess | hipMemSetAccess(address: usize, size: usize, access: Option<&Access>, count: usize) {
        let access = access.filter(|access| count == 1 && access.location_kind == 1).ok_or(INVALID_VALUE)?;
        require_pages(&[address], size)?;
        device::get(access.device)?;
        let state = if access.flags == 0 { Page::Closed } else { Page::Open };
        memory::change_pages(address, size, |page| require(page != Page::Unmapped, INVALID_VALUE).map(|()| state)).map(drop)
    }

    fn cuMemExportToShareableHandle | hipMemExportToShareableHandle(descriptor: Out<i32>, memory: Handle, kind: u32, _flags: u64) {
        let (file, is_shareable) = &*PHYSICAL.get(memory)?;
        require(*is_shareable && kind == FILE_DESCRIPTOR, INVALID_VALUE)?;
        put(descriptor, duplicate(std::os::fd::AsFd::as_fd(file))?.into_raw_fd())
    }

    fn cuMemImportFromShareableHandle | hipMemImportFromShareableHandle(memory: Out<Handle>, handle: *const i32, kind: u32) {
        require(kind == FILE_DESCRIPTOR, INVALID_VALUE)?;
        // SAFETY: ROCm 6 takes a pointer to an open descriptor, and CUDA its value.
        let descriptor = unsafe { BorrowedFd::borrow_raw(if is_hip() { *handle } else { handle as i32 }) };
        put(memory, PHYSICAL.insert(Arc::new((duplicate(descriptor)?, true))))
    }

    fn cuImportExternalMemory | hipImportExternalMemory(memory: Out<Handle>, description: Option<&External>) {
        let description = description.filter(|description| description.kind == FILE_DESCRIPTOR).ok_or(INVALID_VALUE)?;
        // SAFETY: the caller passes an open descriptor.
        let file = duplicate(unsafe { BorrowedFd::borrow_raw(description.handle[0] as i32) })?;
        require((1..=size_of_file(&file)?).contains(&description.size), INVALID_VALUE)?;
        // SAFETY: a successful import takes the descriptor over.
        unsafe { libc::close(description.handle[0] as i32) };
        put(memory, PHYSICAL.insert(Arc::new((file, false))))
    }

    fn cuExternalMemoryGetMappedBuffer | hipExternalMemoryGetMappedBuffer(address: Out<usize>, memory: Handle, offset: Option<&usize>) {
        require(offset == Some(&0), NOT_SUPPORTED)?;
        put(address, memory::open(device::current()?, &PHYSICAL.get(memory)?.0)?)
    }

    fn cuIpcGetMemHandle | hipIpcGetMemHandle(token: Out<Token>, address: usize) {
        let region = memory::find(address).filter(|region| region.kind == Kind::Device).ok_or(INVALID_VALUE)?;
        put(token, region.share()?)
    }

    fn cuIpcOpenMemHandle_v2 | hipIpcOpenMemHandle(address: Out<usize>, token: Token, _flags: u32) {
        put(address, memory::open(device::current()?, &token.open()?)?)
    }

    fn cuIpcCloseMemHandle | hipIpcCloseMemHandle(address: usize) {
        memory::free(address, &[Kind::Opened])
    }

    fn cuIpcGetEventHandle | hipIpcGetEventHandle(token: Out<Token>, event: Handle) {
        put(token, Token::of(&EVENTS.get(event)?.shared.as_ref().ok_or(INVALID_VALUE)?.file))
    }

    fn cuIpcOpenEventHandle | hipIpcOpenEventHandle(event: Out<Handle>, token: Token) {
        let (device, shared) = (device::current()?, Some(SharedProgress::new(token.open()?)?));
        put(event, EVENTS.insert(Arc::new(Event { device, is_timed: false, marker: None.into(), shared })))
    }
}
