//! A checked command that still names UR objects. It borrows them when it is submitted at once,
//! and owns them when it is recorded.

use crate::launch::{BackendArgs, LaunchWork};
use crate::memory::{Access, Mem};
use crate::prelude::*;

pub type Held<'a, T> = Cow<'a, Object<T>>;

pub fn own<T: ToOwned + ?Sized>(value: &T) -> Cow<'static, T> {
    Cow::Owned(value.to_owned())
}

/// One end of a transfer.
pub enum End<'a, B: Backend> {
    Pointer(Address, Space),
    /// A buffer, and the bytes from the first that is touched to the last.
    Buffer(Held<'a, Mem<B>>, std::ops::Range<usize>),
}

pub enum ImageEnd<'a, B: Backend> {
    Image(Held<'a, Mem<B>>, [usize; 3]),
    Host(Address, Space, Pitch),
}

pub type NativeFunction = Arc<dyn Fn(ur_native_handle_t) + Send + Sync>;

/// As [`Command`].
#[allow(clippy::large_enum_variant, reason = "a launch must not allocate")]
pub enum Work<'a, B: Backend> {
    Nothing,
    Marker,
    Barrier,
    Launch(LaunchWork<'a, B>),
    Copy {
        to: End<'a, B>,
        from: End<'a, B>,
        size: usize,
    },
    CopyRect {
        to: (End<'a, B>, Pitch),
        from: (End<'a, B>, Pitch),
        extent: [usize; 3],
    },
    Fill {
        to: End<'a, B>,
        pattern: Cow<'a, [u8]>,
        width: usize,
        rows: usize,
        pitch: usize,
    },
    Prefetch {
        region: Region,
        to_host: bool,
    },
    Advise {
        region: Region,
        advice: ur_usm_advice_flags_t,
    },
    CopyImage {
        to: ImageEnd<'a, B>,
        from: ImageEnd<'a, B>,
        extent: [usize; 3],
    },
    HostTask(Arc<dyn Fn() + Send + Sync>),
    /// With the memory objects that it may read and write.
    Native(NativeFunction, Vec<Ref<Mem<B>>>),
    Graph(Arc<B::Graph>),
}

impl<B: Backend> End<'_, B> {
    fn place(&self, device: usize) -> Result<Place<'_, B>> {
        match self {
            End::Pointer(address, space) => Ok(Place::Pointer(*address, *space)),
            End::Buffer(mem, bytes) => mem.place(device, bytes.start),
        }
    }

    fn owned(&self) -> End<'static, B> {
        match self {
            End::Pointer(address, space) => End::Pointer(*address, *space),
            End::Buffer(mem, bytes) => End::Buffer(own(&**mem), bytes.clone()),
        }
    }
}

impl<B: Backend> ImageEnd<'_, B> {
    fn place(&self) -> Result<ImagePlace<'_, B>> {
        Ok(match self {
            ImageEnd::Image(mem, origin) => ImagePlace::Image(mem.image()?.native()?, *origin),
            ImageEnd::Host(address, space, pitch) => ImagePlace::Host(*address, *space, *pitch),
        })
    }

    fn owned(&self) -> ImageEnd<'static, B> {
        match self {
            ImageEnd::Image(mem, origin) => ImageEnd::Image(own(&**mem), *origin),
            ImageEnd::Host(address, space, pitch) => ImageEnd::Host(*address, *space, *pitch),
        }
    }
}

/// Some bytes of a memory object, and what a command does to them.
pub type Use<'a, B> = (&'a Mem<B>, std::ops::Range<usize>, Access);

impl<B: Backend> Work<'_, B> {
    /// Calls `then` with the command that does this work on `device`.
    #[inline]
    pub fn as_command<T>(
        &self,
        device: usize,
        then: impl FnOnce(&Command<B>) -> Result<T>,
    ) -> Result<T> {
        let mut args = BackendArgs::new();
        self.kernel_args(device, &mut args)?;
        then(&self.command(device, &args)?)
    }

    #[inline]
    pub fn kernel_args<'s>(&'s self, device: usize, args: &mut BackendArgs<'s, B>) -> Result {
        if let Work::Launch(launch) = self { launch.backend_args(device, args) } else { Ok(()) }
    }

    /// `args` are from [`Self::kernel_args`].
    #[inline]
    pub fn command<'s>(
        &'s self,
        device: usize,
        args: &'s [KernelArg<'s, B>],
    ) -> Result<Command<'s, B>> {
        Ok(match *self {
            Work::Launch(ref launch) => launch.command(device, args)?,
            Work::Nothing => Command::Nothing,
            Work::Marker => Command::Marker,
            Work::Barrier => Command::Barrier,
            Work::Copy { ref to, ref from, size } => {
                Command::Copy { to: to.place(device)?, from: from.place(device)?, size }
            }
            Work::CopyRect { to: (ref to, to_pitch), from: (ref from, from_pitch), extent } => {
                let (to, from) = (to.place(device)?, from.place(device)?);
                Command::CopyRect { to, to_pitch, from, from_pitch, extent }
            }
            Work::Fill { ref to, ref pattern, width, rows, pitch } => {
                Command::Fill { to: to.place(device)?, pattern, width, rows, pitch }
            }
            Work::Prefetch { region: Region { base, size, space }, to_host } => {
                Command::Prefetch { address: base, space, size, to_host }
            }
            Work::Advise { region: Region { base, size, space }, advice } => {
                Command::Advise { address: base, space, size, advice }
            }
            Work::CopyImage { ref to, ref from, extent } => {
                Command::CopyImage { to: to.place()?, from: from.place()?, extent }
            }
            Work::HostTask(ref task) => Command::HostTask(task),
            Work::Native(ref function, _) => Command::Native(&**function),
            Work::Graph(ref graph) => Command::Graph(&**graph),
        })
    }

    pub fn owned(&self) -> Work<'static, B> {
        match *self {
            Work::Nothing => Work::Nothing,
            Work::Marker => Work::Marker,
            Work::Barrier => Work::Barrier,
            Work::Launch(ref launch) => Work::Launch(launch.owned()),
            Work::Copy { ref to, ref from, size } => {
                Work::Copy { to: to.owned(), from: from.owned(), size }
            }
            Work::CopyRect { ref to, ref from, extent } => {
                Work::CopyRect { to: (to.0.owned(), to.1), from: (from.0.owned(), from.1), extent }
            }
            Work::Fill { ref to, ref pattern, width, rows, pitch } => {
                Work::Fill { to: to.owned(), pattern: own(&**pattern), width, rows, pitch }
            }
            Work::Prefetch { region, to_host } => Work::Prefetch { region, to_host },
            Work::Advise { region, advice } => Work::Advise { region, advice },
            Work::CopyImage { ref to, ref from, extent } => {
                Work::CopyImage { to: to.owned(), from: from.owned(), extent }
            }
            Work::HostTask(ref task) => Work::HostTask(task.clone()),
            Work::Native(ref function, ref mems) => Work::Native(function.clone(), mems.clone()),
            Work::Graph(ref graph) => Work::Graph(graph.clone()),
        }
    }

    /// The parts of buffers that it touches, reads first.
    pub fn uses(&self) -> SmallVec<[Use<'_, B>; 4]> {
        fn part<'e, B: Backend>(end: &'e End<B>, access: Access) -> Option<Use<'e, B>> {
            let End::Buffer(mem, bytes) = end else { return None };
            Some((mem, bytes.clone(), access))
        }
        fn whole<B: Backend>((mem, access): (&Mem<B>, Access)) -> Option<Use<'_, B>> {
            mem.bytes().map(|buffer| (mem, 0..buffer.size, buffer.allowed(access)))
        }
        match self {
            Work::Launch(launch) => launch.memory_objects().filter_map(whole).collect(),
            Work::Native(_, mems) => {
                mems.iter().filter_map(|mem| whole((mem, Access::Write))).collect()
            }
            Work::Copy { to, from, .. } => {
                part(from, Access::Read).into_iter().chain(part(to, Access::Replace)).collect()
            }
            Work::CopyRect { to, from, .. } => {
                part(&from.0, Access::Read).into_iter().chain(part(&to.0, Access::Write)).collect()
            }
            Work::Fill { to, .. } => part(to, Access::Replace).into_iter().collect(),
            _ => SmallVec::new(),
        }
    }

    pub fn uses_buffers(&self) -> bool {
        !self.uses().is_empty()
    }
}
