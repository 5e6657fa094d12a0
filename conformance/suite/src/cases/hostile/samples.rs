//! A live object of each type, made for one call.

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;

use ur::{Handle, Object};
use ur_reflect::Field;

use crate::cases::prelude::*;

pub struct Samples<'a> {
    pub t: &'a Fixture,
    handles: RefCell<BTreeMap<&'static str, usize>>,
    queue: RefCell<Option<Queue>>,
    owned: RefCell<Vec<Box<dyn Any>>>,
    cells: RefCell<Vec<Vec<u64>>>,
}

impl<'a> Samples<'a> {
    pub fn new(t: &'a Fixture) -> Self {
        let (handles, queue, owned, cells) = Default::default();
        Self { t, handles, queue, owned, cells }
    }

    /// Keeps host memory until the commands that may use it are over.
    pub fn keep(&self, mut words: Vec<u64>) -> *mut u64 {
        let address = words.as_mut_ptr();
        self.cells.borrow_mut().push(words);
        address
    }

    /// USM if the device has any, so that the adapter can know its size.
    pub fn memory(&self) -> Outcome<Address> {
        let Some(memory) = if_available(self.t.alloc(UsmKind::Shared, 4096))? else {
            return Ok(self.keep(vec![0; 512]).cast());
        };
        let address = memory.ptr();
        self.owned.borrow_mut().push(Box::new(memory));
        Ok(address)
    }

    /// Forgets the objects, since the call has released one of them.
    pub fn abandon(&self) {
        std::mem::forget((self.owned.take(), self.queue.take()));
    }

    /// Waits for what the call has started, whatever becomes of it.
    pub fn finish(&self) {
        let _ = self.queue.borrow().as_ref().map(Queue::finish);
    }

    fn own<H: Handle + 'static>(&self, object: Object<H>) -> usize {
        // SAFETY: a handle is a pointer.
        let handle = unsafe { std::mem::transmute_copy(&object.raw()) };
        self.owned.borrow_mut().push(Box::new(object));
        handle
    }

    /// The object of the named type that suits `field`.
    pub fn handle(&self, name: &'static str, field: &Field) -> Outcome<usize> {
        let name = if field.name.starts_with("hImage") { "image" } else { name };
        if let Some(handle) = self.handles.borrow().get(name) {
            return Ok(*handle);
        }
        let handle = self.make(name)?;
        self.handles.borrow_mut().insert(name, handle);
        Ok(handle)
    }

    fn make(&self, name: &str) -> Outcome<usize> {
        let t = self.t;
        Ok(match name.trim_start_matches("ur_").trim_end_matches("_handle_t") {
            "loader_config" => out(|config| t.urLoaderConfigCreate(config))? as usize,
            "adapter" => self.own(t.adapter.clone()),
            "platform" => t.platform.raw() as usize,
            "device" => self.own(t.device.clone()),
            "context" => self.own(t.context.clone()),
            "queue" => self.queue.borrow_mut().insert(t.new_queue(0)?).raw() as usize,
            "event" => self.own(t.enqueue(&t.queue, Command::Marker, &[])?),
            "mem" => self.own(t.context.buffer(4096)?),
            "program" => self.own(t.basic()?.clone()),
            "kernel" => self.own(t.kernel(c"idle")?),
            other => return unsupported(format_args!("the suite cannot make a {other}")),
        })
    }
}
