//! The tests, a module for each subject. Each module lists its own with `tests!`.

use crate::fixture::Fixture;
use crate::verdict::Outcome;

type Body = fn(&Fixture) -> Outcome;

macro_rules! tests {
    ($($name:ident),* $(,)?) => {
        pub const TESTS: &[(&str, super::Body)] = &[$((stringify!($name), $name)),*];
    };
}

mod prelude {
    pub use std::ffi::{CStr, c_void};
    pub use std::ptr::null_mut;
    pub use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

    pub use ur::abi::*;
    pub use ur::{Arg, Event, Mem, Query, Queue, Range, UsmKind, raw_handles};

    pub use crate::fixture::*;
    pub use crate::verdict::*;
}

mod assert;
mod bindless;
mod buffer;
mod command_buffer;
mod context;
mod device;
mod driver_faults;
mod event;
mod graph;
mod host;
pub mod hostile;
mod image;
mod interop;
mod ipc;
mod language;
mod launch;
mod limits;
mod load;
mod loader;
mod model;
mod multi_device;
mod platform;
mod pool;
mod process;
mod program;
mod queue;
mod sampling;
mod streams;
mod usm;
mod virtual_memory;

pub struct Test {
    pub name: String,
    pub body: Box<dyn Fn(&Fixture) -> Outcome>,
}

macro_rules! groups {
    ($($module:ident),* $(,)?) => { [$((stringify!($module), $module::TESTS)),*] };
}

/// Every test, the slowest subjects first so that no worker is left with them at the end.
pub fn all() -> Vec<Test> {
    let groups = groups![
        limits,
        load,
        process,
        model,
        loader,
        platform,
        device,
        context,
        queue,
        event,
        streams,
        usm,
        buffer,
        program,
        launch,
        language,
        multi_device,
        interop,
        assert,
        driver_faults,
        command_buffer,
        graph,
        pool,
        host,
        virtual_memory,
        ipc,
        image,
        sampling,
        bindless,
    ];
    let written = groups.into_iter().flat_map(|(group, tests)| {
        tests.iter().map(move |(name, body)| Test {
            name: format!("{group}::{name}"),
            body: Box::new(body),
        })
    });
    let swept = ur_reflect::FUNCTIONS.iter().filter(|function| !function.params.is_empty());
    let swept = swept.map(|function| Test {
        name: format!("{}{}", hostile::PREFIX, function.name),
        body: Box::new(|t| hostile::sweep(t, function)),
    });
    written.chain(swept).collect()
}
