//! A live object of each type, made for one call.

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;

use ur::{Handle, Object};
use ur_reflect::Field;

use crate::cases::prelude::*;
use crate::cases::{bindless, command_buffer, graph, image, pool, virtual_memory};

pub struct Samples<'a> {
    pub t: &'a Fixture,
    /// The name of the function to be called.
    function: &'static str,
    handles: RefCell<BTreeMap<&'static str, usize>>,
    queue: RefCell<Option<Queue>>,
    owned: RefCell<Vec<Box<dyn Any>>>,
    cells: RefCell<Vec<Vec<u64>>>,
}

impl<'a> Samples<'a> {
    pub fn new(t: &'a Fixture, function: &'static str) -> Self {
        let (handles, queue, owned, cells) = Default::default();
        Self { t, function, handles, queue, owned, cells }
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
        let is_image = field.name.starts_with("hImage") || self.function == "urMemImageGetInfo";
        let name = if is_image { "image" } else { name };
        if let Some(handle) = self.handles.borrow().get(name) {
            return Ok(*handle);
        }
        let handle = self.make(name)?;
        self.handles.borrow_mut().insert(name, handle);
        Ok(handle)
    }

    /// A command buffer in the state that the function needs, and a command in it if it can have one.
    fn command_buffer(&self) -> Outcome<(usize, usize)> {
        let (t, is_update) = (self.t, self.function.contains("Update"));
        if is_update {
            t.needs_flags(
                UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP,
                UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_KERNEL_ARGUMENTS,
            )?;
        }
        let is_updatable = command_buffer::can_update(t);
        let (list, mut command) = (command_buffer::create(t, false, is_updatable)?, null_mut());
        // The first command is also the sync point that plausible arguments name.
        if is_update {
            let args = [Arg::pointer(self.memory()?), Arg::value(&1u32)];
            command = command_buffer::append_updatable(t, &list, &[&t.kernel(c"add")?], &args, 1)?;
        } else {
            t.append(&list, Command::FillBuffer(&t.context.buffer(4)?, 0, &[0], 4), &[])?;
        }
        if is_update || self.function.starts_with("urEnqueue") {
            t.urCommandBufferFinalizeExp(&list)?;
        }
        self.handles
            .borrow_mut()
            .insert("ur_exp_command_buffer_command_handle_t", command as usize);
        Ok((self.own(list), command as usize))
    }

    fn graph(&self) -> Outcome<ur_exp_graph_handle_t> {
        let fill = Command::Fill(self.memory()?, &[0], 4);
        graph::capture(self.t, || Ok(self.t.submit(&self.t.queue, fill)?))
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
            // Plausible arguments give a kernel one value, or nothing.
            "kernel" if self.function.contains("WithArgs") => self.own(t.kernel(c"ignore")?),
            "kernel" => self.own(t.kernel(c"idle")?),
            "image" => self.own(image::create(t, 4, 4, null_mut())?),
            "sampler" => self.own(image::sampler(t)?),
            "usm_pool" => self.own(pool::create(t, 0)?),
            "physical_mem" => self.own(virtual_memory::physical(t, 0)?),
            "exp_command_buffer" => self.command_buffer()?.0,
            "exp_command_buffer_command" => self.command_buffer()?.1,
            "exp_graph" if self.function == "urQueueBeginCaptureIntoGraphExp" => {
                graph::capture(t, || Ok(()))? as usize
            }
            "exp_graph" => self.graph()? as usize,
            "exp_executable_graph" => graph::instantiate(t, self.graph()?)? as usize,
            "exp_external_mem" => bindless::external(t)?.1 as usize,
            "exp_external_semaphore" => {
                let (kind, mut desc) = (
                    UR_EXP_EXTERNAL_SEMAPHORE_TYPE_OPAQUE_FD,
                    ur_exp_external_semaphore_desc_t::default(),
                );
                out(|semaphore| {
                    t.urBindlessImagesImportExternalSemaphoreExp(
                        &t.context, &t.device, kind, &mut desc, semaphore,
                    )
                })
                .or_unsupported()? as usize
            }
            other => {
                panic!("the suite has no sample of the type {other}");
            }
        })
    }
}
