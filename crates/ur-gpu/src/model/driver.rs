//! A driver whose streams move on only when they must, or by chance, and which checks the order
//! in which they run the model's commands.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::c_void;

use shuttle::rand::{Rng, thread_rng};
use ur_core::Result;
use ur_core::backend::Address;

use super::sync::switch;
use crate::driver::*;

/// A stream, and a number of its steps.
type Point = (usize, usize);

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Run(usize),
    Await(Point),
}

#[derive(Default)]
pub struct World {
    /// The steps of each, and how many are done.
    streams: Vec<(Vec<Step>, usize)>,
    pub events: Vec<Option<Point>>,
    /// By command, those that must have run before it.
    pub needs: BTreeMap<usize, Vec<usize>>,
    pub ran: BTreeSet<usize>,
    /// How many launches have reached a stream. Each is the command of its number.
    pub launches: usize,
    /// The launches of the graph that is being captured.
    captured: Option<usize>,
    /// How many more calls that add to a stream may fail.
    pub faults: usize,
    /// A panic could not leave a driver's function.
    pub violations: Vec<String>,
}

thread_local! {
    /// All threads of a model run on one of the system's.
    pub static WORLD: RefCell<World> = RefCell::default();
}

impl World {
    pub fn run(&mut self, command: usize) {
        for early in self.needs[&command].iter().filter(|early| !self.ran.contains(early)) {
            self.violations.push(format!("command {command} ran before command {early}"));
        }
        if !self.ran.insert(command) {
            self.violations.push(format!("command {command} ran twice"));
        }
    }

    /// Whether a stream holds it, and has yet to run it.
    pub fn is_pending(&self, command: usize) -> bool {
        self.streams.iter().any(|(steps, done)| steps[*done..].contains(&Step::Run(command)))
    }

    fn end_of(&self, Stream(stream): Stream) -> Point {
        (stream - 1, self.streams[stream - 1].0.len())
    }

    fn reach(&mut self, (stream, count): Point) -> i32 {
        while let (ref steps, done) = self.streams[stream]
            && done < count
        {
            match steps[done] {
                Step::Run(command) => self.run(command),
                Step::Await(point) => _ = self.reach(point),
            }
            self.streams[stream].1 += 1;
        }
        0
    }

    fn query(&mut self, point @ (stream, count): Point) -> i32 {
        let is_done = self.streams[stream].1 >= count || thread_rng().gen_bool(0.3);
        if is_done { self.reach(point) } else { code::NOT_READY }
    }

    fn unless_failing(&mut self, add: impl FnOnce(&mut Self)) -> i32 {
        if self.faults > 0 && thread_rng().gen_bool(0.15) {
            self.faults -= 1;
            return code::OUT_OF_MEMORY;
        }
        add(self);
        0
    }

    fn launch(&mut self, stream: Stream) {
        self.launches += 1;
        self.push(stream, Step::Run(self.launches - 1));
    }

    fn push(&mut self, stream: Stream, step: Step) {
        self.streams[stream.0 - 1].0.push(step);
        if thread_rng().gen_bool(0.2) {
            self.reach(self.end_of(stream));
        }
    }
}

fn set<T>(place: &mut T, value: T) -> i32 {
    *place = value;
    0
}

/// The functions of [`Api`] that are modelled. Another thread may run before each that has a world.
macro_rules! modelled {
    ($($name:ident($($parameter:tt: $type:ty),*) $(|$world:ident|)? => $body:expr;)*) => {
        fn function(name: &str) -> *const c_void {
            $(extern "C" fn $name($($parameter: $type),*) -> i32 {
                modelled!(@call $($world)? => $body)
            })*
            extern "C" fn other() -> i32 {
                code::NOT_SUPPORTED
            }
            match name {
                $(stringify!($name) => $name as _,)*
                _ => other as _,
            }
        }
    };
    (@call => $body:expr) => { $body };
    (@call $world:ident => $body:expr) => {{
        switch();
        WORLD.with_borrow_mut(|$world| $body)
    }};
}

modelled! {
    device_name() => 0;
    device_memory() => 0;
    device_attribute(value: &mut i32) => set(value, 1024);
    function_attribute(value: &mut i32) => set(value, 1024);
    context_retain(context: &mut Context) => set(context, Context(1));
    context_get(context: &mut Context) => set(context, Context(1));
    context_synchronize() |world| => {
        (1..=world.streams.len()).map(|stream| world.reach(world.end_of(Stream(stream)))).sum()
    };
    stream_create(stream: &mut Stream) |world| => {
        world.streams.push(Default::default());
        set(stream, Stream(world.streams.len()))
    };
    stream_query(stream: Stream) |world| => world.query(world.end_of(stream));
    stream_synchronize(stream: Stream) |world| => world.reach(world.end_of(stream));
    stream_wait(stream: Stream, event: Event) |world| => world.unless_failing(|world| {
        world.events[event.0].inspect(|point| world.push(stream, Step::Await(*point)));
    });
    event_create(event: &mut Event) |world| => world.unless_failing(|world| {
        *event = Event(world.events.len());
        world.events.push(None);
    });
    event_record(event: Event, stream: Stream) |world| => {
        world.unless_failing(|world| world.events[event.0] = Some(world.end_of(stream)))
    };
    event_query(event: Event) |world| => world.events[event.0].map_or(0, |at| world.query(at));
    event_synchronize(event: Event) |world| => {
        world.events[event.0].map_or(0, |at| world.reach(at))
    };
    launch(_: Function, _: u32, _: u32, _: u32, _: u32, _: u32, _: u32, _: u32, stream: Stream) |world| => {
        match &mut world.captured {
            Some(count) => set(count, *count + 1),
            None => world.unless_failing(|world| world.launch(stream)),
        }
    };
    capture_begin() |world| => set(&mut world.captured, Some(0));
    capture_end(_: Stream, graph: &mut Graph) |world| => {
        set(graph, Graph(world.captured.take().unwrap_or(0)))
    };
    graph_instantiate(executable: &mut GraphExec, graph: Graph) => set(executable, GraphExec(graph.0));
    graph_launch(executable: GraphExec, stream: Stream) |world| => world.unless_failing(|world| {
        (0..executable.0).for_each(|_| world.launch(stream));
    });
    set_8(command: Address, _: u8, _: usize, stream: Stream) |world| => {
        world.unless_failing(|world| world.push(stream, Step::Run(command)))
    };
}

pub fn install() {
    static VENDOR: Vendor = Vendor {
        name: "",
        pci_id: 0,
        api: "",
        libraries: &[],
        requirement: "",
        oldest: (0, 0),
        symbols: &[],
        binary_targets: [""; 2],
        elf_machine: 0,
        max_grid_items: 0,
        buffered_upload: 0,
        overlaps_launches: false,
        updates_graphs: false,
        writes_words: false,
    };
    // SAFETY: each function takes the first of its parameters, and C lets it ignore the rest.
    let api = unsafe { Api::resolve(|name| Ok(function(name))) }.unwrap();
    Loaded::install(api, Box::new(Model), &VENDOR);
}

struct Model;

/// Methods that no scenario reaches.
macro_rules! unused {
    ($([$($unsafe:tt)?] $name:ident($($parameter:ty),*) -> $result:ty;)*) => {$(
        $($unsafe)? fn $name(&self, $(_: $parameter),*) -> $result {
            unreachable!(stringify!($name))
        }
    )*};
}

impl Driver for Model {
    fn architecture(&self, _: Ordinal) -> Result<String> {
        Ok(String::new())
    }

    fn attribute_key(&self, _: Attribute) -> Option<i32> {
        Some(0)
    }

    fn open(_: &libloading::Library) -> Result<Self> {
        Ok(Self)
    }

    fn vendor() -> &'static Vendor {
        vendor()
    }

    unused! {
        [] version(i32) -> (u32, u32);
        [] set_peer_access((Ordinal, Context), bool) -> Result;
        [] native_atomics_key() -> u32;
        [] stream_context(Stream) -> Result<Context>;
        [] memory_kind(Address) -> Result<Option<MemoryKind>>;
        [] shareable_handle(&i32) -> *const c_void;
        [unsafe] copy(Address, Address, usize, Stream) -> Result;
        [unsafe] copy_box(&BoxCopy, Stream) -> Result;
        [unsafe] load(&[u8], &str, &mut String) -> Result<Module>;
    }
}
