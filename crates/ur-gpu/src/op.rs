//! One step of a stream, ready for the driver.

use std::sync::Arc;

use ur_core::Result;
use ur_core::backend::Address;

use crate::code::Launch;
use crate::device::Device;
use crate::driver::{Ordinal, Stream, api};
use crate::graph::Graph;
use crate::queue::{Dependency, Mark};
use crate::transfer::{Copy, Fill};

#[allow(clippy::large_enum_variant, reason = "boxing would make every launch allocate")]
pub enum Op<'a> {
    Launch(Launch<'a>),
    Copy(Copy),
    Fill(Fill<'a>),
    Prefetch { address: Address, size: usize, to: Ordinal },
    Graph(Arc<Graph>),
    HostTask(Arc<dyn Fn() + Send + Sync>),
    Wait(Dependency),
    Record(Arc<Mark>),
}

/// What an op asks of its stream and of the thread that issues it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// Issuing it returns at once, and it ends within microseconds of starting.
    Brief,
    /// Issuing it returns at once, but it may run for any time, or wait for the application.
    Long,
    /// Issuing it waits for the stream, and then takes little time.
    ShortOnHost,
    /// Issuing it may take any time.
    LongOnHost,
}

impl Cost {
    /// Such a copy, fill or launch has completed when it is issued.
    #[inline]
    pub fn needs_host(self) -> bool {
        matches!(self, Self::ShortOnHost | Self::LongOnHost)
    }
}

impl Op<'_> {
    #[inline]
    pub fn cost(&self) -> Cost {
        match self {
            Self::Launch(launch) => launch.cost(),
            Self::Copy(copy) => copy.cost(),
            Self::Fill(fill) => fill.cost(),
            Self::Record(_) => Cost::Brief,
            Self::Wait(dependency) if !dependency.is_recorded() => Cost::LongOnHost,
            Self::Prefetch { .. } | Self::Graph(_) | Self::Wait(_) => Cost::Long,
            Self::HostTask(_) => Cost::LongOnHost,
        }
    }

    /// Whether a graph can hold it.
    pub fn is_capturable(&self) -> bool {
        match self {
            Self::Copy(copy) if copy.involves_pageable_memory() => false,
            _ => !self.cost().needs_host(),
        }
    }

    pub fn to_owned(&self) -> Op<'static> {
        match self {
            Self::Launch(launch) => Op::Launch(launch.to_owned()),
            Self::Copy(copy) => Op::Copy(*copy),
            Self::Fill(fill) => Op::Fill(fill.to_owned()),
            &Self::Prefetch { address, size, to } => Op::Prefetch { address, size, to },
            Self::Graph(graph) => Op::Graph(graph.clone()),
            Self::HostTask(task) => Op::HostTask(task.clone()),
            Self::Wait(dependency) => Op::Wait(dependency.clone()),
            Self::Record(mark) => Op::Record(mark.clone()),
        }
    }

    /// As [`Self::issue`], whatever the stream holds.
    pub fn issue_after_all(&self, device: &'static Device, stream: Stream) -> Result {
        if matches!(self, Self::Copy(_) | Self::Fill(_)) && self.cost().needs_host() {
            api().stream_synchronize(stream)?;
        }
        self.issue(device, stream)
    }

    /// Gives the op to a stream of `device`, whose context is current. A copy or fill that needs
    /// the host must find only brief work there.
    #[inline]
    pub fn issue(&self, device: &'static Device, stream: Stream) -> Result {
        match self {
            Self::Launch(launch) => launch.issue(stream),
            Self::Copy(copy) => copy.issue(device, stream),
            Self::Fill(fill) => fill.issue(device, stream),
            &Self::Prefetch { address, size, to } => api().prefetch(address, size, to, stream),
            Self::Graph(graph) => graph.launch(stream),
            Self::HostTask(task) => api().stream_synchronize(stream).map(|()| task()),
            Self::Wait(dependency) => api().stream_wait(stream, dependency.handle()?, 0),
            Self::Record(mark) => mark.record(stream),
        }
    }
}
