//! Turns core's commands into ops.

use ur_core::backend::{Address, Command, GraphNode, Place, Space, Want};
use ur_core::{Error, Result};

use crate::backend::{Gpu, GpuDriver};
use crate::code::Arguments;
use crate::context::{advise, memory_at, migrates};
use crate::device::Device;
use crate::driver::{BoxCopy, Stream, Strided, flag, vendor};
use crate::graph::Graph;
use crate::op::Op;
use crate::queue::{Event, Order, Queue, Work};
use crate::transfer::{Copy, Fill, Memory};

/// Where a command runs: a device, and the devices of its context.
#[derive(Clone, std::marker::Copy)]
struct Site<'a> {
    device: &'static Device,
    devices: &'a [&'static Device],
}

impl<'a> From<&'a Queue> for Site<'a> {
    fn from(queue: &'a Queue) -> Self {
        Self { device: queue.device, devices: &queue.devices }
    }
}

#[inline]
pub fn submit<D: GpuDriver>(
    queue: &Queue,
    command: &Command<Gpu<D>>,
    waits: &[&Event],
    want: Want,
) -> Result<Option<Event>> {
    let mut arguments = Arguments::default();
    let order = match command {
        Command::Launch(launch) => {
            let op = Op::Launch(launch.kernel.prepare(launch, &mut arguments)?);
            return queue.submit(Work::Op(&op), Order::Free, waits, want);
        }
        Command::Native(call) => {
            let call = |stream: Stream| {
                call(stream.0);
                Ok(())
            };
            return queue.submit(Work::Native(&call), Order::Free, waits, want);
        }
        Command::HostTask(task) => {
            let op = Op::HostTask(queue.taking_turns(task));
            return queue.submit(Work::Op(&op), Order::Free, waits, want);
        }
        Command::Marker => Order::AfterAll,
        Command::Barrier => Order::Barrier,
        _ => Order::Free,
    };
    let op = to_op(queue.into(), command, &mut arguments)?;
    queue.submit(op.as_ref().map_or(Work::Nothing, Work::Op), order, waits, want)
}

pub fn submit_and_wait<D: GpuDriver>(
    queue: &Queue,
    command: &Command<Gpu<D>>,
    waits: &[&Event],
) -> Result {
    if matches!(command, Command::Copy { .. } | Command::CopyRect { .. })
        && let Some(op) = to_op(queue.into(), command, &mut Arguments::default())?
    {
        return queue.submit_and_wait(&op, waits);
    }
    submit(queue, command, waits, Want::Event)?.map_or(Ok(()), |event| event.wait())
}

/// `None` if a command needs the host, which a driver's graph would do badly.
pub fn build_graph<D: GpuDriver>(
    devices: &[&'static Device],
    device: usize,
    nodes: &[GraphNode<Gpu<D>>],
) -> Result<Option<std::sync::Arc<Graph>>> {
    let site = Site { device: devices[device], devices };
    let mut converted = Vec::with_capacity(nodes.len());
    for GraphNode { command, after } in nodes {
        if matches!(command, Command::Native(_)) {
            return Ok(None);
        }
        let op = to_op(site, command, &mut Arguments::default())?.as_ref().map(Op::to_owned);
        if op.as_ref().is_some_and(|op| !op.is_capturable()) {
            return Ok(None);
        }
        converted.push((op, *after));
    }
    Graph::of_nodes(site.device, &converted).map(Some)
}

fn pointer<D: GpuDriver>(place: &Place<Gpu<D>>) -> (Address, Space) {
    match *place {
        Place::Pointer(address, space) => (address, space),
        Place::Buffer(never, _) => match *never {},
    }
}

/// `None` for a command that gives a stream nothing to do.
fn to_op<'a, D: GpuDriver>(
    site: Site,
    command: &'a Command<Gpu<D>>,
    arguments: &'a mut Arguments,
) -> Result<Option<Op<'a>>> {
    Ok(Some(match *command {
        Command::Nothing | Command::Marker | Command::Barrier | Command::Native(_) => {
            return Ok(None);
        }
        Command::Launch(ref launch) => Op::Launch(launch.kernel.prepare(launch, arguments)?),
        Command::Copy { ref to, ref from, size } => {
            let pitch = Strided::tight(0, [size, 1, 1]).pitch;
            site.copy([(pointer(to), pitch), (pointer(from), pitch)], [size, 1, 1])?
        }
        Command::CopyRect { ref to, to_pitch, ref from, from_pitch, extent } => {
            site.copy([(pointer(to), to_pitch), (pointer(from), from_pitch)], extent)?
        }
        Command::Fill { ref to, pattern, width, rows, pitch } => {
            let (address, space) = pointer(to);
            site.open_route_to(space);
            let fill = Fill::new(address, memory_at(address, space)?, pattern, width, rows, pitch);
            Op::Fill(fill.on(site.device)?)
        }
        Command::Prefetch { address, space, size, to_host }
            if migrates(site.device, address, space)? =>
        {
            Op::Prefetch {
                address,
                size,
                to: if to_host { flag::HOST_ORDINAL } else { site.device.ordinal },
            }
        }
        Command::Advise { address, space, size, advice }
            if migrates(site.device, address, space)? =>
        {
            return advise(site.device, address, size, advice).map(|()| None);
        }
        Command::Prefetch { .. } | Command::Advise { .. } => return Ok(None),
        Command::CopyImage { .. } => return Err(Error::unsupported("images")),
        Command::HostTask(task) => Op::HostTask(task.clone()),
        Command::Graph(graph) => Op::Graph(graph.clone()),
    }))
}

impl Site<'_> {
    fn open_route_to(self, space: Space) {
        if let Space::Device(owner) = space
            && self.devices[owner].ordinal != self.device.ordinal
        {
            self.device.open_route_to(self.devices[owner]);
        }
    }

    /// The ends are the target and the source.
    fn copy(
        self,
        ends: [((Address, Space), ur_core::backend::Pitch); 2],
        extent: [usize; 3],
    ) -> Result<Op<'static>> {
        let [(to, to_space), (from, from_space)] = ends.map(|((address, space), pitch)| {
            self.open_route_to(space);
            (Strided { address, pitch }, space)
        });
        let to_memory = memory_at(to.address, to_space)?;
        // A small upload is done the same way from any memory, so that is not asked.
        let is_buffered = to_memory == Memory::Device
            && from_space == Space::Unknown
            && matches!(extent, [size, 1, 1] if size <= vendor().buffered_upload);
        let from_memory =
            if is_buffered { Memory::Pageable } else { memory_at(from.address, from_space)? };
        let copy = Copy::new(BoxCopy { to, from, extent }, to_memory, from_memory);
        let is_own = |space| matches!(space, Space::Device(owner) if self.devices[owner].ordinal == self.device.ordinal);
        Ok(Op::Copy(if is_own(to_space) && is_own(from_space) {
            copy.within(self.device)?
        } else {
            copy
        }))
    }
}
