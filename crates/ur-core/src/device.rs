//! A device and the answers to its queries.

use crate::adapter::Platform;
use crate::disguise::{self, StandIn};
use crate::image;
use crate::object::kind;
use crate::prelude::*;
use once_cell::sync::OnceCell;
use std::sync::OnceLock;

pub struct Device<B: Backend> {
    pub inner: B::Device,
    pub platform: Ref<Platform<B>>,
    pub parent: Option<Parent<B>>,
    limits: OnceCell<Limits>,
    /// The answers that never change, by key.
    answers: Box<[OnceLock<Info>; REMEMBERED_KEYS]>,
    stand_in: OnceLock<StandIn>,
}
kind!(Device, ur_device_handle_t_, UR_RESULT_ERROR_INVALID_DEVICE);

/// All but the experimental ones.
const REMEMBERED_KEYS: usize = 140;

pub struct Parent<B: Backend> {
    pub device: Ref<Device<B>>,
    /// `None` if another library did the partitioning.
    pub partition: Option<Partition>,
}

/// What hot paths check against.
pub struct Limits {
    pub group_size: usize,
    pub local_size: [usize; 3],
    pub local_bytes: usize,
    pub allocation: usize,
    pub launch: ur_kernel_launch_properties_flags_t,
    /// What the device allows of host, device and shared USM.
    pub usm: [bool; 3],
}

impl<B: Backend> Device<B> {
    pub fn new(inner: B::Device, platform: Ref<Platform<B>>, parent: Option<Parent<B>>) -> Self {
        let answers = Box::new([const { OnceLock::new() }; _]);
        Self {
            inner,
            platform,
            parent,
            answers,
            limits: OnceCell::new(),
            stand_in: OnceLock::new(),
        }
    }

    pub fn native(&self) -> Result<ur_native_handle_t> {
        if disguise::is_on::<B>() {
            return Ok(self.stand_in.get_or_init(StandIn::new).handle());
        }
        B::native_device(&self.inner)
    }

    #[inline]
    pub fn limits(&self) -> Result<&Limits> {
        self.limits.get_or_try_init(|| {
            Ok(Limits {
                group_size: self.get(UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE)?.unwrap_or(usize::MAX),
                local_size: self
                    .get(UR_DEVICE_INFO_MAX_WORK_ITEM_SIZES)?
                    .unwrap_or([usize::MAX; 3]),
                local_bytes: self.get(UR_DEVICE_INFO_LOCAL_MEM_SIZE)?.unwrap_or(usize::MAX),
                allocation: self.get(UR_DEVICE_INFO_MAX_MEM_ALLOC_SIZE)?.unwrap_or(1 << 48),
                launch: self.get(UR_DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES)?.unwrap_or(0),
                usm: [
                    self.has(UR_DEVICE_INFO_USM_HOST_SUPPORT)?,
                    self.has(UR_DEVICE_INFO_USM_DEVICE_SUPPORT)?,
                    self.has(UR_DEVICE_INFO_USM_SINGLE_SHARED_SUPPORT)?,
                ],
            })
        })
    }

    /// `None` if the device does not report the key. A driver's failure is no such answer.
    fn reported(&self, key: ur_device_info_t) -> Result<Option<Info>> {
        match self.query(key) {
            Err(error) if error.code() == UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION => Ok(None),
            answer => answer.map(Some),
        }
    }

    pub fn get<T: crate::Plain>(&self, key: ur_device_info_t) -> Result<Option<T>> {
        Ok(self.reported(key)?.and_then(|info| info.get()))
    }

    /// Whether the answer is true, has a flag, or is text that is not empty.
    pub fn has(&self, key: ur_device_info_t) -> Result<bool> {
        Ok(self.reported(key)?.is_some_and(|info| info.bytes().iter().any(|byte| *byte != 0)))
    }

    pub fn require(&self, key: ur_device_info_t) -> Result {
        ensure!(self.has(key)?, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "the device lacks {key}");
        Ok(())
    }

    /// The answer that [`Self::query`] has given before, if it cannot have changed.
    #[inline]
    pub fn remembered(&self, key: ur_device_info_t) -> Option<&Info> {
        self.answers.get(key.0 as usize)?.get()
    }

    pub fn query(&self, key: ur_device_info_t) -> Result<Info> {
        let changes = matches!(
            key,
            UR_DEVICE_INFO_GLOBAL_MEM_FREE
                | UR_DEVICE_INFO_AVAILABLE
                | UR_DEVICE_INFO_REFERENCE_COUNT
                | UR_DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS
                | UR_DEVICE_INFO_FAN_SPEED
        );
        let answer = self.remembered(key).cloned().map_or_else(|| self.ask(key), Ok)?;
        if let Some(place) = self.answers.get(key.0 as usize).filter(|_| !changes) {
            place.get_or_init(|| answer.clone());
        }
        Ok(answer)
    }

    fn ask(&self, key: ur_device_info_t) -> Result<Info> {
        let answer = match B::device_info(&self.inner, key)? {
            None => self.provided(key)?,
            answer => answer,
        };
        let answer = answer.or_else(|| absent(key));
        answer.map(|answer| disguise::device_info::<B>(key, answer)).ok_or_else(|| {
            error!(UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION, "the device does not report {key}")
        })
    }

    /// Handles, and the features that core builds on any backend.
    fn provided(&self, key: ur_device_info_t) -> Result<Option<Info>> {
        Ok(Some(match key {
            UR_DEVICE_INFO_PLATFORM => self.platform.info(),
            UR_DEVICE_INFO_PARENT_DEVICE if let Some(parent) = &self.parent => parent.device.info(),
            UR_DEVICE_INFO_PARTITION_TYPE
                if let Some(Parent { partition: Some(partition), .. }) = &self.parent =>
            {
                partition_properties(partition)
            }
            UR_DEVICE_INFO_USM_POOL_SUPPORT
            | UR_DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP
            | UR_DEVICE_INFO_USM_CONTEXT_MEMCPY_SUPPORT_EXP => {
                self.has(UR_DEVICE_INFO_USM_DEVICE_SUPPORT)?.into()
            }
            UR_DEVICE_INFO_DYNAMIC_LINK_SUPPORT_EXP => {
                self.has(UR_DEVICE_INFO_LINKER_AVAILABLE)?.into()
            }
            UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP
            | UR_DEVICE_INFO_COMMAND_BUFFER_EVENT_SUPPORT_EXP
            | UR_DEVICE_INFO_GRAPH_RECORD_AND_REPLAY_SUPPORT_EXP
            | UR_DEVICE_INFO_REUSABLE_EVENTS_SUPPORT_EXP
            | UR_DEVICE_INFO_MULTI_DEVICE_COMPILE_SUPPORT_EXP
            | UR_DEVICE_INFO_DEVICE_WAIT_SUPPORT_EXP => true.into(),
            UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP => {
                (UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_KERNEL_ARGUMENTS
                    | UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_LOCAL_WORK_SIZE
                    | UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_GLOBAL_WORK_SIZE
                    | UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_GLOBAL_WORK_OFFSET
                    | UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_KERNEL_HANDLE
                    | UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_EVENTS)
                    .into()
            }
            _ if image::are_linear::<B>() => return Ok(image::linear_image_info(key)),
            _ => return Ok(None),
        }))
    }
}

fn partition_properties(partition: &Partition) -> Info {
    let pairs = match partition {
        Partition::Equally(units) => vec![[UR_DEVICE_PARTITION_EQUALLY.0, *units]],
        Partition::ByCounts(counts) => {
            counts.iter().map(|count| [UR_DEVICE_PARTITION_BY_COUNTS.0, *count]).collect()
        }
        Partition::ByAffinity(domain) => vec![[UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN.0, *domain]],
    };
    pairs.into()
}

/// False, zero or empty, for a key that every device must answer.
fn absent(key: ur_device_info_t) -> Option<Info> {
    let answer = key.value_type().filter(|answer| !answer.optional)?;
    Some(match answer.kind {
        ValueKind::Text => "".into(),
        _ if answer.is_array => Info::default(),
        _ => vec![0_u8; answer.element_size].into(),
    })
}
