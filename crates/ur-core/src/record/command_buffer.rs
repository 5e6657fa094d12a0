//! Command buffers: work that the application records node by node, and may change afterwards.

use super::replay::{Node, Replay};
use crate::ffi::{LaunchUpdate, Out};
use crate::kernel::Kernel;
use crate::launch::{LaunchWork, padded};
use crate::object::kind;
use crate::prelude::*;
use crate::queue::OutEvent;
use crate::sync::MutexGuard;
use crate::work::Work;
use std::collections::BTreeMap;
use std::sync::atomic::AtomicUsize;

pub struct CommandBuffer<B: Backend> {
    state: Mutex<State<B>>,
    /// The native graph that a native command is filling; else 0.
    pub adding: AtomicUsize,
    pub updatable: bool,
    pub in_order: bool,
    pub profiling: bool,
    pub device: usize,
    pub context: Ref<Context<B>>,
}
kind!(CommandBuffer, ur_exp_command_buffer_handle_t_, UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP);

struct State<B: Backend> {
    replay: Replay<B>,
    handles: Vec<Ref<CommandHandle<B>>>,
    /// By node and kernel: how a node last launched a kernel that it has since been changed from.
    former: BTreeMap<(usize, Address), LaunchWork<'static, B>>,
    finalized: bool,
}

/// Names a node for updates. Its buffer owns it.
pub struct CommandHandle<B: Backend> {
    buffer: Weak<Object<CommandBuffer<B>>>,
    node: usize,
    command: ur_command_t,
    /// The kernels that a launch may be changed to.
    kernels: Vec<Ref<Kernel<B>>>,
}
kind!(
    CommandHandle,
    ur_exp_command_buffer_command_handle_t_,
    UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP
);

/// How a new node joins the others, and what the application wants to know of it.
pub struct Links<'a, B: Backend> {
    pub after: &'a [u32],
    pub waits: Waits<'a, B>,
    pub sync_point: Out<u32>,
    pub event: OutEvent,
    pub handle: Out<ur_exp_command_buffer_command_handle_t>,
}

impl<B: Backend> CommandBuffer<B> {
    pub fn new(
        context: &Object<Context<B>>,
        device: usize,
        description: &ur_exp_command_buffer_desc_t,
    ) -> Self {
        let state = State {
            replay: Replay::new(device, Vec::new()),
            handles: Vec::new(),
            former: BTreeMap::new(),
            finalized: false,
        };
        Self {
            state: state.into(),
            adding: AtomicUsize::new(0),
            updatable: description.isUpdatable != 0,
            in_order: description.isInOrder != 0,
            profiling: description.enableProfiling != 0,
            device,
            context: context.share(),
        }
    }

    fn state(&self, finalized: bool) -> Result<MutexGuard<'_, State<B>>> {
        let state = self.state.lock();
        ensure!(
            state.finalized == finalized,
            UR_RESULT_ERROR_INVALID_OPERATION,
            "the command buffer is {}",
            if finalized { "not finalised yet" } else { "finalised already" }
        );
        Ok(state)
    }

    fn require_updatable(&self) -> Result {
        ensure!(
            self.updatable,
            UR_RESULT_ERROR_INVALID_OPERATION,
            "the command buffer is not updatable"
        );
        Ok(())
    }

    pub fn finalize(&self) -> Result {
        let mut state = self.state(false)?;
        state.replay.native(&self.context)?;
        state.finalized = true;
        Ok(())
    }

    pub fn enqueue(&self, queue: &Object<Queue<B>>, waits: Waits<B>, out: OutEvent) -> Result {
        queue.context.owns(&self.context, "command buffer")?;
        self.state(true)?.replay.enqueue(queue, UR_COMMAND_ENQUEUE_COMMAND_BUFFER_EXP, waits, out)
    }

    pub fn native(&self) -> Result<ur_native_handle_t> {
        match self.adding.load(Relaxed) {
            0 => self.state.lock().replay.native_handle(&self.context, false),
            graph => Ok(graph),
        }
    }

    /// Applies all of `updates` or none.
    pub fn update_launches(&self, updates: &[LaunchUpdate<B>]) -> Result {
        self.require_updatable()?;
        let mut state = self.state(true)?;
        let mut changed: BTreeMap<usize, LaunchWork<'static, B>> = Default::default();
        for update in updates {
            let command = update.command;
            let is_ours =
                command.buffer.upgrade().is_some_and(|buffer| std::ptr::eq(&**buffer, self));
            let Some(Work::Launch(recorded)) =
                state.replay.nodes().get(command.node).filter(|_| is_ours).map(|node| &node.work)
            else {
                bail!(
                    UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP,
                    "the command is no kernel launch of this command buffer"
                );
            };
            let launch = changed.entry(command.node).or_insert_with(|| recorded.owned());
            let key = update.kernel.map(|kernel| (command.node, kernel.handle() as Address));
            apply(update, launch, key.and_then(|key| state.former.get(&key)))?;
            launch.check(&self.context, self.device)?;
        }
        for (node, launch) in changed {
            let kernel = launch.kernel.handle();
            let work = &mut state.replay.edit()[node].work;
            if let Work::Launch(former) = std::mem::replace(work, Work::Launch(launch))
                && former.kernel.handle() != kernel
            {
                state.former.insert((node, former.kernel.handle() as Address), former);
            }
        }
        Ok(())
    }

    fn signal_event(&self, command: ur_command_t, out: OutEvent) -> Option<Ref<Event<B>>> {
        let event = out
            .is_wanted()
            .then(|| Object::new(Event::reusable(&self.context, command, self.profiling)))?;
        out.put(event.retain());
        Some(event)
    }
}

/// A kernel that the command has had before gets the arguments of `former` back.
fn apply<B: Backend>(
    update: &LaunchUpdate<B>,
    launch: &mut LaunchWork<'static, B>,
    former: Option<&LaunchWork<'static, B>>,
) -> Result {
    if let Some(kernel) = update.kernel.filter(|kernel| !kernel.is(&launch.kernel)) {
        ensure!(
            update.command.kernels.iter().any(|allowed| allowed.is(kernel)),
            UR_RESULT_ERROR_INVALID_VALUE,
            "the new kernel was not given as an alternative"
        );
        launch.kernel = Cow::Owned(kernel.share());
        match former {
            Some(former) => launch.args = former.owned().args,
            None => launch.args.clear(),
        }
    }
    let range = &mut launch.range;
    ensure!(
        update.dimensions == range.dimensions
            || !(update.offset.is_empty() || update.global.is_empty()),
        UR_RESULT_ERROR_INVALID_VALUE,
        "a new number of dimensions needs a new offset and global size"
    );
    range.dimensions = update.dimensions;
    if !update.offset.is_empty() {
        range.offset = padded(update.offset, 0);
    }
    if !update.global.is_empty() {
        (range.global, range.local) = (padded(update.global, 1), None);
    }
    if !update.local.is_empty() {
        range.local = Some(padded(update.local, 1));
    }
    update.args.iter().try_for_each(|(index, arg)| launch.args.set(*index, arg.owned()))
}

impl<B: Backend> Object<CommandBuffer<B>> {
    /// `kernels` are those that a launch may later be changed to.
    pub fn append(
        &self,
        command: ur_command_t,
        work: &Work<B>,
        kernels: &[&Object<Kernel<B>>],
        links: Links<B>,
    ) -> Result {
        if links.handle.is_wanted() {
            self.require_updatable()?;
        }
        let mut state = self.state(false)?;
        let index = state.replay.nodes().len();
        let after = if self.in_order {
            index.checked_sub(1).into_iter().collect()
        } else {
            let mut after: SmallVec<[usize; 2]> =
                links.after.iter().map(|point| *point as usize).collect();
            after.sort_unstable();
            after.dedup();
            ensure!(
                after.iter().all(|point| *point < index),
                UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP,
                "a sync point is not of this command buffer"
            );
            after
        };
        let waits = links.waits.iter().map(|event| event.share()).collect();
        state.replay.push(Node::new(work, after, waits))?;
        state.replay.edit()[index].signal = self.signal_event(command, links.event);
        if links.handle.is_wanted() {
            let kernels = kernels.iter().map(|kernel| kernel.share()).collect();
            let buffer = Arc::downgrade(&self.share());
            let handle = Object::new(CommandHandle { buffer, node: index, command, kernels });
            links.handle.put(handle.handle());
            state.handles.push(handle);
        }
        links.sync_point.set(index as u32)
    }
}

impl<B: Backend> CommandHandle<B> {
    fn edit(&self, change: impl FnOnce(&CommandBuffer<B>, &mut Node<B>) -> Result) -> Result {
        let Some(buffer) = self.buffer.upgrade() else {
            bail!(
                UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP,
                "the command buffer has been released"
            );
        };
        let mut state = buffer.state(true)?;
        change(&buffer, &mut state.replay.edit()[self.node])
    }

    pub fn renew_signal(&self, out: OutEvent) -> Result {
        self.edit(|buffer, node| {
            ensure!(
                node.signal.is_some(),
                UR_RESULT_ERROR_INVALID_OPERATION,
                "the command was added with no event"
            );
            node.signal = buffer.signal_event(self.command, out);
            Ok(())
        })
    }

    pub fn replace_waits(&self, waits: Waits<B>) -> Result {
        self.edit(|_, node| {
            ensure!(
                !node.waits.is_empty(),
                UR_RESULT_ERROR_INVALID_OPERATION,
                "the command was added with no event to wait for"
            );
            ensure!(
                waits.len() == node.waits.len(),
                UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST,
                "the command was added with {} events to wait for",
                node.waits.len()
            );
            node.waits = waits.iter().map(|event| event.share()).collect();
            Ok(())
        })
    }
}
