//! A device or sub-device, and the facts about it that decide how it is driven.

mod info;

use crate::driver::*;
use crate::platform::Platform;
use std::sync::{Arc, OnceLock};
use ur_abi::*;
use ur_core::backend::{Import, Partition};
use ur_core::{Info, Plain, Result, ensure};

/// What stands behind USM.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usm {
    Intel,
    /// With its capability bits.
    Svm(cl_device_svm_capabilities),
    None,
}

#[derive(Clone)]
pub struct Device {
    object: Arc<Object<Device>>,
    pub platform: Arc<Platform>,
    /// Major and minor.
    pub version: (u32, u32),
    kind: cl_device_type,
    extensions: Arc<str>,
    pub usm: Usm,
    pub units: usize,
    /// By key, for the queries whose answers never change.
    answers: Arc<[OnceLock<Option<Info>>]>,
    /// It is the host's processor and runs host functions, which can reach all of its memory.
    pub is_host: bool,
    /// Commands start without a flush.
    pub is_eager: bool,
    /// Out of order, a marker with a wait list also waits for the whole queue (PoCL), or overtakes
    /// a barrier (Intel's CPU runtime). An empty host function does neither.
    pub has_inexact_markers: bool,
    /// Its driver needs the care of [`crate::intel_cpu`].
    pub is_intel_cpu: bool,
}

impl Device {
    pub fn new(platform: Arc<Platform>, object: Object<Device>) -> Result<Self> {
        let raw = object.raw();
        let mut device = Self {
            object: Arc::new(object),
            platform,
            version: parse_version(&query!(clGetDeviceInfo(raw, CL_DEVICE_VERSION)).text()?),
            kind: query!(clGetDeviceInfo(raw, CL_DEVICE_TYPE)).value()?,
            extensions: query!(clGetDeviceInfo(raw, CL_DEVICE_EXTENSIONS)).text()?.into(),
            usm: Usm::None,
            units: query!(clGetDeviceInfo(raw, CL_DEVICE_MAX_COMPUTE_UNITS)).value::<u32>()?
                as usize,
            answers: (0..info::REMEMBERED_KEYS).map(|_| OnceLock::new()).collect(),
            is_host: false,
            is_eager: false,
            has_inexact_markers: false,
            is_intel_cpu: false,
        };
        if device.has("cl_intel_unified_shared_memory") {
            device.usm = Usm::Intel;
        } else if let Ok(bits @ 1..) = device.value(CL_DEVICE_SVM_CAPABILITIES) {
            device.usm = Usm::Svm(bits);
        }
        device.is_host = device.kind & CL_DEVICE_TYPE_CPU != 0
            && device.value::<u64>(CL_DEVICE_EXECUTION_CAPABILITIES)? & CL_EXEC_NATIVE_KERNEL != 0;
        // No query tells, so only drivers that the tests cover are trusted.
        let driver = device.platform.text(CL_PLATFORM_NAME)?;
        let is_intel = driver == "Intel(R) OpenCL";
        let is_known = is_intel || driver == "Portable Computing Language";
        device.is_intel_cpu = device.is_host && is_intel;
        device.is_eager = device.is_host && is_known;
        device.has_inexact_markers = device.is_host && is_known;
        Ok(device)
    }

    pub fn from_object(object: Object<Device>) -> Result<Self> {
        let platform: usize = query!(clGetDeviceInfo(object.raw(), CL_DEVICE_PLATFORM)).value()?;
        Self::new(Platform::new(platform as Raw), object)
    }

    /// A sub-device, and its parent's handle.
    pub fn import(import: Import) -> Result<(Self, ur_native_handle_t)> {
        Object::import(import, |object| {
            let device = Self::from_object(object)?;
            let parent = device.value(CL_DEVICE_PARENT_DEVICE)?;
            ensure!(parent != 0, UR_RESULT_ERROR_INVALID_DEVICE, "no platform lists this device");
            Ok((device, parent))
        })
    }

    pub fn raw(&self) -> Raw {
        self.object.raw()
    }

    pub fn has(&self, extension: &str) -> bool {
        self.extensions.split(' ').any(|name| name == extension)
    }

    pub fn value<T: Plain + Default>(&self, key: cl_device_info) -> Result<T> {
        query!(clGetDeviceInfo(self.raw(), key)).value()
    }

    fn list<T: Plain + Default>(&self, key: cl_device_info) -> Result<Vec<T>> {
        query!(clGetDeviceInfo(self.raw(), key)).list()
    }

    fn text(&self, key: cl_device_info) -> Result<String> {
        query!(clGetDeviceInfo(self.raw(), key)).text()
    }

    /// Whether kernels reach the peer's device USM. OpenCL has no switch for it.
    pub fn reaches(&self, peer: &Self) -> bool {
        let shares_memory = matches!((self.usm, peer.usm), (Usm::Svm(_), Usm::Svm(_)))
            || self.is_host && peer.is_host;
        shares_memory && self.platform.handle == peer.platform.handle
    }

    pub fn takes_spirv(&self) -> bool {
        self.text(CL_DEVICE_IL_VERSION).is_ok_and(|versions| versions.contains("SPIR-V"))
    }

    pub fn binary_targets(&self) -> &'static [&'static str] {
        const INTEL: u32 = 0x8086;
        let is_intel = self.platform.text(CL_PLATFORM_VENDOR).is_ok_and(|v| v.starts_with("Intel"))
            || self.value(CL_DEVICE_VENDOR_ID).ok() == Some(INTEL) && !self.is_host;
        match self.kind & !CL_DEVICE_TYPE_DEFAULT {
            CL_DEVICE_TYPE_CPU if is_intel => &["spir64_x86_64", "spir64"],
            CL_DEVICE_TYPE_GPU if is_intel => &["spir64_gen", "spir64"],
            CL_DEVICE_TYPE_ACCELERATOR if is_intel => &["spir64_fpga", "spir64"],
            _ if self.takes_spirv() => &["spir64"],
            _ => &[],
        }
    }

    pub fn timestamps(&self) -> Result<(u64, u64)> {
        let (mut device, mut host) = (0, 0);
        let has_timer = self.version >= (2, 1)
            && query!(clGetPlatformInfo(
                self.platform.handle as Raw,
                CL_PLATFORM_HOST_TIMER_RESOLUTION
            ))
            .value::<u64>()?
                != 0;
        require(has_timer.then_some(()), "reading the device's clock")?;
        call!(clGetDeviceAndHostTimer(self.raw(), &mut device, &mut host))?;
        Ok((device, host))
    }

    pub fn partition(&self, how: &Partition) -> Result<Vec<Self>> {
        let mut properties = match how {
            Partition::Equally(units) => vec![CL_DEVICE_PARTITION_EQUALLY, *units as isize],
            Partition::ByCounts(counts) => {
                let counts = counts.iter().map(|count| *count as isize);
                let end = CL_DEVICE_PARTITION_BY_COUNTS_LIST_END;
                [CL_DEVICE_PARTITION_BY_COUNTS].into_iter().chain(counts).chain([end]).collect()
            }
            Partition::ByAffinity(domain) => {
                vec![CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN, *domain as isize]
            }
        };
        properties.push(0);
        let parts = handles(|room, list, count| {
            call!(clCreateSubDevices(self.raw(), properties.as_ptr(), room, list, count))
        })?;
        let parts: Vec<_> = parts.into_iter().map(Object::adopt).collect();
        parts.into_iter().map(|part| Self::new(self.platform.clone(), part)).collect()
    }
}

/// Reads "OpenCL major.minor anything".
fn parse_version(text: &str) -> (u32, u32) {
    let numbers = text.split(' ').nth(1).and_then(|word| word.split_once('.'));
    numbers.and_then(|(a, b)| Some((a.parse().ok()?, b.parse().ok()?))).unwrap_or((1, 2))
}
