//! The entry points, under their C names in snake case. `ffi` has applied the rules in `ur-spec`,
//! so what is checked here is what needs the state of an object.

/// Defines the retain and release entry points of a type.
macro_rules! counted {
    ($type:ident, $retain:ident, $release:ident) => {
        pub fn $retain<B: Backend>(object: &Object<$type<B>>) -> Result {
            object.retain();
            Ok(())
        }

        pub fn $release<B: Backend>(object: Released<$type<B>>) -> Result {
            object.finish()
        }
    };
}

macro_rules! modules {
    ($($name:ident)*) => {$(pub use $name::*;)*};
}

mod adapter;
mod append;
mod bindless;
mod buffer;
mod command_buffer;
mod context;
mod device;
mod enqueue;
mod event;
mod graph;
mod image;
mod ipc;
mod kernel;
mod pool;
mod program;
mod queue;
mod transfer;
mod usm;
mod virtual_memory;

modules! {
    adapter append bindless buffer command_buffer context device enqueue event graph image ipc kernel pool
    program queue transfer usm virtual_memory
}

mod prelude {
    pub(crate) use crate::disguise;
    pub use crate::ffi::*;
    pub use crate::prelude::*;
    pub use crate::queue::OutEvent;
    pub use crate::work::Work;

    pub type OutNative = Out<ur_native_handle_t>;

    pub fn unknown_key(key: impl std::fmt::Display) -> Result {
        bail!(UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION, "this adapter does not report {key}")
    }
}
