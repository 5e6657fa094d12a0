//! Runs the backend on real drivers: Intel's CPU runtime and PoCL, or the libraries that
//! `UR_TEST_ICDS` lists with colons. A host device is also driven as a GPU would be.

mod discovery;
mod ordering;
mod programs;
mod transfers;

use crate::backend::OpenCl;
use crate::context::Context;
use crate::device::{Device, Usm};
use crate::driver::*;
use crate::event::Event;
use crate::memory::Memory;
use crate::queue::Queue;
use std::sync::{Arc, LazyLock};
use ur_abi::*;
use ur_core::Backend;
use ur_core::backend::*;

const OUT_OF_ORDER: u32 = UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE;

fn drivers() -> Vec<String> {
    let usual = concat!(env!("UR_TEST_ONEAPI"), "/lib/libintelocl.so:libpocl.so.2");
    std::env::var("UR_TEST_ICDS").unwrap_or(usual.into()).split(':').map(String::from).collect()
}

static PLATFORMS: LazyLock<Platforms<OpenCl>> = LazyLock::new(|| {
    let vendors = tempfile::tempdir().unwrap();
    for (index, driver) in drivers().iter().enumerate() {
        std::fs::write(vendors.path().join(format!("{index}.icd")), driver).unwrap();
    }
    // SAFETY: every test waits here before it calls a driver, which alone reads these from C.
    unsafe {
        std::env::set_var("OCL_ICD_VENDORS", vendors.path());
        if std::env::var_os("POCL_DEVICES").is_none() {
            std::env::set_var("POCL_DEVICES", "pthread pthread");
        }
    }
    OpenCl::discover().unwrap()
});

/// A context of one device, and a queue.
struct Rig {
    context: Arc<Context>,
    queue: Queue,
    in_order: bool,
}

/// Runs `test` on each platform, in and out of order, and each way to drive its first device.
fn on_every_rig(test: impl Fn(&Rig)) {
    for (platform, devices) in PLATFORMS.iter() {
        let mut variants = vec![devices[0].clone()];
        if devices[0].is_host {
            let mut discrete = devices[0].clone();
            (discrete.is_host, discrete.is_eager) = (false, false);
            variants.push(discrete.clone());
            if discrete.usm == Usm::Intel {
                discrete.usm = Usm::Svm(CL_DEVICE_SVM_COARSE_GRAIN_BUFFER);
                variants.push(discrete);
            }
        }
        for (device, flags) in variants.iter().flat_map(|d| [(d, 0), (d, OUT_OF_ORDER)]) {
            let name = platform.text(CL_PLATFORM_VERSION).unwrap();
            println!("{name}: {:?}, host {}, flags {flags}", device.usm, device.is_host);
            test(&Rig::new(device, flags));
        }
    }
}

impl Rig {
    fn new(device: &Device, flags: u32) -> Self {
        let context = Context::create(&[device]).unwrap();
        let queue = Queue::create(&context, 0, flags).unwrap();
        Self { context, queue, in_order: flags & OUT_OF_ORDER == 0 }
    }

    fn start(&self, command: Command<OpenCl>, waits: &[&Event]) -> Event {
        self.queue.submit(&command, waits, Want::Event).unwrap().unwrap()
    }

    fn run(&self, command: Command<OpenCl>) {
        OpenCl::submit_and_wait(&self.queue, &command, &[]).unwrap();
    }

    /// An event that ends when the test says so.
    fn gate(&self) -> Event {
        Event::new(&self.context, None, Object::user_event(&self.context).unwrap())
    }

    fn buffer(&self, size: usize) -> Object<Memory> {
        Object::buffer(&self.context, UR_MEM_FLAG_READ_WRITE, size, 0).unwrap()
    }

    fn write(&self, to: Place<OpenCl>, bytes: &[u8]) {
        let from = Place::Pointer(bytes.as_ptr() as Address, Space::Unknown);
        self.run(Command::Copy { to, from, size: bytes.len() });
    }

    fn read(&self, from: Place<OpenCl>, size: usize) -> Vec<u8> {
        let mut bytes = vec![0; size];
        let to = Place::Pointer(bytes.as_mut_ptr() as Address, Space::Unknown);
        self.run(Command::Copy { to, from, size });
        bytes
    }
}
