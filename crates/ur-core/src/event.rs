//! Events, and wait lists in the backend's terms.

use crate::object::kind;
use crate::prelude::*;
use crate::record::Graph;
use std::collections::BTreeSet;

pub struct Event<B: Backend> {
    pub state: State<B>,
    pub command: ur_command_t,
    pub timed: bool,
    pub origin: Origin<B>,
}
kind!(Event, ur_event_handle_t_, UR_RESULT_ERROR_INVALID_EVENT, Object::<Self>::withdraw);

pub type Waits<'a, B> = &'a [&'a Object<Event<B>>];

pub enum Origin<B: Backend> {
    Queue(Ref<Queue<B>>),
    Context(Ref<Context<B>>),
}

type Signalled<B> = (Arc<<B as Backend>::Event>, Ref<Queue<B>>);

pub enum State<B: Backend> {
    /// Stands for one command.
    Single(Signal<B>),
    /// Stands for the latest command that signalled it. Complete until the first.
    Reusable(Mutex<Option<Signalled<B>>>),
    /// Seen by other processes. Only its creator has the token that opens it.
    Shared { event: B::Event, token: Option<Vec<u8>> },
    /// Stands for a node of a graph, and means something only while that is being captured.
    Captured { graph: Weak<Object<Graph<B>>>, node: usize },
}

/// A backend's event, which takes an allocation only when core keeps it too.
pub enum Signal<B: Backend> {
    Own(B::Event),
    Kept(Arc<B::Event>),
}

impl<B: Backend> Signal<B> {
    #[inline]
    pub fn get(&self) -> &B::Event {
        match self {
            Self::Own(event) => event,
            Self::Kept(event) => event,
        }
    }

    pub fn keep(self) -> Arc<B::Event> {
        match self {
            Self::Own(event) => Arc::new(event),
            Self::Kept(event) => event,
        }
    }
}

/// The backend's event at one moment.
pub enum Current<'a, B: Backend> {
    Lasting(&'a B::Event),
    Latest(Arc<B::Event>),
}

impl<B: Backend> std::ops::Deref for Current<'_, B> {
    type Target = B::Event;

    #[inline]
    fn deref(&self) -> &B::Event {
        match self {
            Self::Lasting(event) => event,
            Self::Latest(event) => event,
        }
    }
}

/// The handles that a barrier may be asked to signal. Its output may hold garbage instead, so it
/// is looked up here before it is read.
static SIGNALLABLE: parking_lot::Mutex<BTreeSet<Address>> =
    parking_lot::Mutex::new(BTreeSet::new());

impl<B: Backend> Event<B> {
    pub fn reusable(context: &Object<Context<B>>, command: ur_command_t, timed: bool) -> Self {
        let origin = Origin::Context(context.share());
        Self { state: State::Reusable(Mutex::default()), command, timed, origin }
    }

    pub fn context(&self) -> &Object<Context<B>> {
        match &self.origin {
            Origin::Queue(queue) => &queue.context,
            Origin::Context(context) => context,
        }
    }

    pub fn queue(&self) -> Option<Ref<Queue<B>>> {
        match (&self.origin, &self.state) {
            (Origin::Queue(queue), _) => Some(queue.clone()),
            (_, State::Reusable(latest)) => latest.lock().as_ref().map(|(_, queue)| queue.clone()),
            _ => None,
        }
    }

    /// `None` if nothing has signalled it yet.
    #[inline]
    pub fn current(&self) -> Result<Option<Current<'_, B>>> {
        Ok(match &self.state {
            State::Single(signal) => Some(Current::Lasting(signal.get())),
            State::Shared { event, .. } => Some(Current::Lasting(event)),
            State::Reusable(latest) => {
                latest.lock().as_ref().map(|(event, _)| Current::Latest(event.clone()))
            }
            State::Captured { .. } => bail!(
                UR_RESULT_ERROR_GRAPH_INTERNAL_EVENT,
                "the event belongs to a captured command, so only that capture may wait for it"
            ),
        })
    }

    /// Makes a reusable event stand for `event`.
    pub fn signal(&self, event: Arc<B::Event>, queue: &Object<Queue<B>>) {
        if let State::Reusable(latest) = &self.state {
            let earlier = latest.lock().replace((event, queue.share()));
            drop(earlier);
        }
    }

    #[inline(always)]
    pub fn status(&self) -> Result<ur_event_status_t> {
        match &self.state {
            State::Single(Signal::Own(event)) => B::status(event),
            _ => self.current_status(),
        }
    }

    #[inline(never)]
    fn current_status(&self) -> Result<ur_event_status_t> {
        self.current()?.map_or(Ok(UR_EVENT_STATUS_COMPLETE), |event| B::status(&event))
    }

    pub fn export_signallable(self) -> ur_event_handle_t {
        let handle = Object::export(self);
        SIGNALLABLE.lock().insert(handle as Address);
        handle
    }

    /// The event that `place` holds, if a barrier can signal it.
    pub fn signallable_in(place: &crate::ffi::Out<ur_event_handle_t>) -> Option<Ref<Self>> {
        let known = SIGNALLABLE.lock();
        let handle = (!known.is_empty()).then(|| known.get(&place.previous())).flatten()?;
        // SAFETY: a handle leaves the set before its object goes.
        unsafe { Object::from_handle(*handle as ur_event_handle_t) }.ok().map(Object::share)
    }
}

impl<B: Backend> Object<Event<B>> {
    #[inline]
    fn withdraw(&self) {
        if let Origin::Context(_) = self.origin {
            SIGNALLABLE.lock().remove(&(self.handle() as Address));
        }
    }
}

/// Calls `then` with the backend's events for `events`.
#[inline]
pub fn with_waits<'a, B: Backend, T>(
    events: impl IntoIterator<Item = &'a Object<Event<B>>>,
    then: impl FnOnce(&[&B::Event]) -> Result<T>,
) -> Result<T> {
    let mut current = SmallVec::<[Current<B>; 4]>::new();
    for event in events {
        if let Some(event) = event.current()? {
            current.push(event);
        }
    }
    if current.is_empty() {
        return then(&[]);
    }
    then(&current.iter().map(|event| &**event).collect::<SmallVec<[_; 4]>>())
}

/// `waits` and `more` as one list.
pub fn joined<'a, E>(
    waits: &[&'a E],
    more: impl IntoIterator<Item = &'a Arc<E>>,
) -> SmallVec<[&'a E; 4]> {
    waits.iter().copied().chain(more.into_iter().map(Arc::as_ref)).collect()
}

/// Whether the command has completed or failed. One whose state cannot be read is lost.
pub fn has_ended<B: Backend>(event: &B::Event) -> bool {
    matches!(B::status(event), Ok(UR_EVENT_STATUS_COMPLETE | UR_EVENT_STATUS_ERROR) | Err(_))
}
