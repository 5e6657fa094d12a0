//! A context, and the USM that is allocated in it.

use crate::device::{Device, Usm};
use crate::driver::*;
use parking_lot::Mutex;
use std::collections::BTreeSet;
use std::ptr::{null, null_mut};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use ur_abi::*;
use ur_core::backend::{Address, Import, Region, Space};
use ur_core::{Error, Result, error};

pub struct Context {
    object: Object<Context>,
    pub devices: Vec<Device>,
    /// What all of the devices share.
    pub usm: Usm,
    pub is_intel_cpu: bool,
    pub svm: Mutex<SvmAllocations>,
    frees: AtomicU64,
    /// The application has the `cl_context` too, and may allocate and free in it.
    is_shared: AtomicBool,
}

/// A kernel may follow pointers only into SVM that it was told about.
#[derive(Default)]
pub struct SvmAllocations {
    pub bases: BTreeSet<Address>,
    /// Counts the changes.
    pub generation: u64,
}

impl Context {
    pub fn create(devices: &[&Device]) -> Result<Arc<Self>> {
        let properties = [CL_CONTEXT_PLATFORM, devices[0].platform.handle as isize, 0];
        let list: Vec<Raw> = devices.iter().map(|device| device.raw()).collect();
        let count = list.len() as u32;
        let raw =
            create!(clCreateContext(properties.as_ptr(), count, list.as_ptr(), None, null_mut()))?;
        Ok(Self::new(Object::adopt(raw), devices.iter().copied().cloned().collect()))
    }

    pub fn import(import: Import) -> Result<(Arc<Self>, Vec<ur_native_handle_t>)> {
        Object::import(import, |object| {
            let handles = query!(clGetContextInfo(object.raw(), CL_CONTEXT_DEVICES)).list()?;
            let device = |handle: &usize| Device::from_object(Object::share(*handle as Raw)?);
            let devices = handles.iter().map(device).collect::<Result<_>>()?;
            let context = Self::new(object, devices);
            context.is_shared.store(true, Relaxed);
            Ok((context, handles))
        })
    }

    fn new(object: Object<Context>, devices: Vec<Device>) -> Arc<Self> {
        let usm = devices.iter().map(|device| device.usm).reduce(|a, b| match (a, b) {
            (Usm::Svm(a), Usm::Svm(b)) => Usm::Svm(a & b),
            (Usm::Intel, _) | (_, Usm::Intel) => Usm::Intel,
            (Usm::None, usm) | (usm, Usm::None) => usm,
        });
        let usm = usm.unwrap_or(Usm::None);
        let is_intel_cpu = devices.iter().all(|device| device.is_intel_cpu);
        let (svm, frees, is_shared) = Default::default();
        Arc::new(Self { object, devices, usm, is_intel_cpu, svm, frees, is_shared })
    }

    pub fn export(&self) -> ur_native_handle_t {
        self.is_shared.store(true, Relaxed);
        self.object.native()
    }

    /// How many allocations have been freed, unless that cannot be known.
    pub fn frees(&self) -> Option<u64> {
        (!self.is_shared.load(Relaxed)).then(|| self.frees.load(Relaxed))
    }

    pub fn raw(&self) -> Raw {
        self.object.raw()
    }

    pub fn extensions(&self) -> &Extensions {
        &self.devices[0].platform.extensions
    }

    pub fn device_index(&self, handle: usize) -> Option<usize> {
        self.devices.iter().position(|device| device.raw() as usize == handle)
    }

    /// Refuses an imported object whose context is `owner`, unless that is this one.
    pub fn check_owns(&self, owner: usize) -> Result {
        let message = "the native object belongs to another OpenCL context";
        (owner == self.raw() as usize)
            .then_some(())
            .ok_or_else(|| Error::new(UR_RESULT_ERROR_INVALID_CONTEXT, message))
    }

    pub fn allocate(&self, space: Space, size: usize, align: usize) -> Result<Address> {
        // Drivers refuse more than the alignment of `long16`; core makes up the rest.
        let align = align.min(128) as u32;
        let address = match self.usm {
            Usm::Intel => self.allocate_intel(space, size, align)?,
            Usm::Svm(bits) => self.allocate_svm(bits, space, size, align)?,
            Usm::None => require(None, "USM")?,
        };
        if address != 0 {
            return Ok(address);
        }
        let code = match space {
            Space::Host => UR_RESULT_ERROR_OUT_OF_HOST_MEMORY,
            _ => UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY,
        };
        Err(error!(code, "the OpenCL driver cannot allocate {size} bytes"))
    }

    /// Zero when memory is short.
    fn allocate_intel(&self, space: Space, size: usize, align: u32) -> Result<Address> {
        let (functions, mut status) = (self.extensions(), CL_SUCCESS);
        let address = if let Space::Device(device) | Space::Shared(device) = space {
            let is_shared = matches!(space, Space::Shared(_));
            let allocate = if is_shared { functions.shared_alloc } else { functions.device_alloc };
            let (allocate, device) = (require(allocate, "USM")?, self.devices[device].raw());
            // SAFETY: the handles are live, and the properties may be null.
            unsafe { allocate(self.raw(), device, null(), size, align, &mut status) }
        } else {
            let allocate = require(functions.host_alloc, "host USM")?;
            // SAFETY: as above.
            unsafe { allocate(self.raw(), null(), size, align, &mut status) }
        };
        match status {
            CL_OUT_OF_RESOURCES | CL_OUT_OF_HOST_MEMORY | CL_MEM_OBJECT_ALLOCATION_FAILURE => Ok(0),
            CL_INVALID_BUFFER_SIZE => {
                Err(error!(UR_RESULT_ERROR_INVALID_USM_SIZE, "{size} bytes are too many"))
            }
            _ => check("allocating USM", status).map(|()| address as Address),
        }
    }

    /// Zero when memory is short.
    fn allocate_svm(&self, bits: u64, space: Space, size: usize, align: u32) -> Result<Address> {
        let mut flags = CL_MEM_READ_WRITE;
        if !matches!(space, Space::Device(_)) {
            let is_fine = bits & CL_DEVICE_SVM_FINE_GRAIN_BUFFER != 0;
            flags |=
                require(is_fine.then_some(CL_MEM_SVM_FINE_GRAIN_BUFFER), "host or shared USM")?;
            flags |= translate_bits(bits, [(CL_DEVICE_SVM_ATOMICS, CL_MEM_SVM_ATOMICS)]);
        }
        let address = invoke!(clSVMAlloc(self.raw(), flags, size, align))? as Address;
        if address != 0 {
            let mut svm = self.svm.lock();
            svm.bases.insert(address);
            svm.generation += 1;
        }
        Ok(address)
    }

    pub fn free(&self, address: Address) -> Result {
        self.frees.fetch_add(1, Relaxed);
        if self.usm == Usm::Intel {
            let free = require(self.extensions().free, "USM")?;
            // SAFETY: core frees each allocation once, when no command uses it.
            return check("clMemFreeINTEL", unsafe { free(self.raw(), address as Raw) });
        }
        let mut svm = self.svm.lock();
        svm.bases.remove(&address);
        svm.generation += 1;
        invoke!(clSVMFree(self.raw(), address as Raw))
    }

    pub fn foreign_region(&self, address: Address) -> Option<Region> {
        let ask = self.extensions().allocation_info.filter(|_| self.usm == Usm::Intel)?;
        let info = |key| {
            Query(move |size, value, size_out| {
                // SAFETY: the driver only compares the address, and `Query` sizes the answer.
                let status = unsafe { ask(self.raw(), address as Raw, key, size, value, size_out) };
                check("clGetMemAllocInfoINTEL", status)
            })
        };
        let device = || {
            let handle = info(CL_MEM_ALLOC_DEVICE_INTEL).value().unwrap_or_default();
            self.device_index(handle).unwrap_or_default()
        };
        let space = match info(CL_MEM_ALLOC_TYPE_INTEL).value().ok()? {
            CL_MEM_TYPE_HOST_INTEL => Space::Host,
            CL_MEM_TYPE_DEVICE_INTEL => Space::Device(device()),
            CL_MEM_TYPE_SHARED_INTEL => Space::Shared(device()),
            _ => return None,
        };
        let base = info(CL_MEM_ALLOC_BASE_PTR_INTEL).value().ok()?;
        Some(Region { base, size: info(CL_MEM_ALLOC_SIZE_INTEL).value().ok()?, space })
    }
}
