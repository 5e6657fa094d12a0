//! A context: devices, and the memory and queues that they share.

use crate::adapter::Adapter;
use crate::ffi::Finalisers;
use crate::image::Bindless;
use crate::ipc::Sharing;
use crate::lane::{Lane, Lanes};
use crate::memory::{AddressSpace, DevicePools, Heap};
use crate::object::kind;
use crate::prelude::*;
use once_cell::sync::OnceCell;
use parking_lot::ReentrantMutex;

pub struct Context<B: Backend> {
    pub heap: Heap<B>,
    pub pools: Vec<Mutex<DevicePools<B>>>,
    pub address_space: Mutex<AddressSpace<B>>,
    pub bindless: Bindless,
    pub sharing: Mutex<Sharing>,
    /// Present if buffers move between devices. Held from planning a command's moves until it is
    /// submitted, which may call the application.
    pub migration: Option<ReentrantMutex<()>>,
    /// For core's own transfers, by device.
    own_lanes: Vec<OnceCell<Arc<Lane<B>>>>,
    pub lanes: Lanes<B>,
    pub inner: B::Context,
    pub devices: Vec<Ref<Device<B>>>,
    pub finalisers: Finalisers,
}
kind!(Context, ur_context_handle_t_, UR_RESULT_ERROR_INVALID_CONTEXT, |context: &Self| {
    // They may call the API with this context, so they cannot wait for it to be dropped.
    context.finalisers.run()
});

impl<B: Backend> Context<B> {
    pub fn create(inner: B::Context, devices: Vec<Ref<Device<B>>>) -> Result<Ref<Self>> {
        let migrates = B::BUFFERS == BufferModel::PerDevice && devices.len() > 1;
        Ok(Adapter::get().add_context(Self {
            heap: Heap::new(&devices)?,
            pools: devices.iter().map(|_| Mutex::default()).collect(),
            address_space: Mutex::default(),
            bindless: Bindless::default(),
            sharing: Mutex::default(),
            migration: migrates.then(ReentrantMutex::default),
            own_lanes: devices.iter().map(|_| OnceCell::new()).collect(),
            lanes: Lanes::default(),
            inner,
            devices,
            finalisers: Finalisers::default(),
        }))
    }

    /// The index of `device`, or of the device that it is a part of.
    #[inline]
    pub fn index_of(&self, device: &Object<Device<B>>) -> Result<usize> {
        match (self.devices.iter().position(|own| own.is(device)), &device.parent) {
            (Some(index), _) => Ok(index),
            (None, Some(parent)) => self.index_of(&parent.device),
            (None, None) => {
                bail!(UR_RESULT_ERROR_INVALID_DEVICE, "the device is not in the context")
            }
        }
    }

    pub fn indices_of(&self, devices: &[&Object<Device<B>>]) -> Result<Vec<usize>> {
        devices.iter().map(|device| self.index_of(device)).collect()
    }

    /// A device that has the feature.
    pub fn require(&self, key: ur_device_info_t) -> Result<&Device<B>> {
        for device in &self.devices[1..] {
            if !self.devices[0].has(key)? && device.has(key)? {
                return Ok(device);
            }
        }
        self.devices[0].require(key).map(|()| &**self.devices[0])
    }

    /// Fails unless `other`, the context of `what`, is this one.
    #[inline]
    pub fn owns(&self, other: &Self, what: &str) -> Result {
        ensure!(
            std::ptr::eq(self, other),
            UR_RESULT_ERROR_INVALID_CONTEXT,
            "the {what} belongs to another context"
        );
        Ok(())
    }

    pub fn open_lane(&self, device: usize, flags: ur_queue_flags_t) -> Result<Arc<Lane<B>>> {
        self.lanes
            .open(device, flags, || self.with_room(|| B::create_queue(&self.inner, device, flags)))
    }

    pub fn own_lane(&self, device: usize) -> Result<&Lane<B>> {
        self.own_lanes[device].get_or_try_init(|| self.open_lane(device, 0)).map(Arc::as_ref)
    }

    /// Copies outside any of the application's queues, and waits.
    pub fn copy_now(&self, to: (Address, Space), from: (Address, Space), size: usize) -> Result {
        let device = to.1.device().or(from.1.device()).unwrap_or(0);
        let (to, from) = (Place::Pointer(to.0, to.1), Place::Pointer(from.0, from.1));
        self.own_lane(device)?.submit_and_wait(&Command::Copy { to, from, size }, &[])
    }
}

impl<B: Backend> Drop for Context<B> {
    fn drop(&mut self) {
        for lane in self.lanes.busy() {
            // Nobody is left to hear of a failure.
            let _ = lane.finish();
        }
        self.sharing.get_mut().close_all::<B>(&self.inner);
        self.address_space.get_mut().clear(&self.inner);
        self.heap.clear(&self.inner);
    }
}
