//! Kernels from OpenCL C, which every driver takes, brought in through a native handle.

use super::*;
use crate::kernel::Kernel;
use crate::program::Module;

const SOURCE: &std::ffi::CStr =
    c"kernel void add(global uchar *data, uchar amount, local uchar *tile) {
    tile[get_local_id(0)] = amount;
    barrier(CLK_LOCAL_MEM_FENCE);
    data[get_global_id(0)] += tile[0];
}";

fn modules(context: &Arc<Context>) -> Vec<Module> {
    let raw = create!(clCreateProgramWithSource(context.raw(), 1, &SOURCE.as_ptr(), &0)).unwrap();
    let imported = Module::import(context, Import { handle: raw as usize, owned: true }).unwrap();
    imported.into_iter().map(|(_, module, _)| module).collect()
}

/// Adds to the bytes from 8 to 72.
fn add(
    queue: &Queue,
    module: &Module,
    data: KernelArg<OpenCl>,
    amount: u8,
    waits: &[&Event],
) -> Event {
    let (kernel, facts) = Kernel::create(module, "add").unwrap();
    assert_eq!(facts.params.unwrap().len(), 3);
    let mut range = Range { dimensions: 1, offset: [8, 0, 0], global: [64, 1, 1], local: None };
    range.local = Some(kernel.suggest_local_size(queue.object.raw(), &range).unwrap());
    let args = &[data, KernelArg::Value(&[amount]), KernelArg::Local(64)];
    let launch = Launch {
        kernel: &kernel,
        range,
        args,
        options: LaunchOptions::default(),
        allocations: &(),
    };
    queue.submit(&Command::Launch(launch), waits, Want::Event).unwrap().unwrap()
}

fn expected(sum: u8) -> Vec<u8> {
    [[0; 8].as_slice(), &[sum; 64], &[0; 8]].concat()
}

#[test]
fn a_saved_binary_runs_on_usm() {
    on_every_rig(|rig| {
        let binary = modules(&rig.context)[0].binary().unwrap();
        let (source, log) = (Source::Binary(&binary, &Metadata::new()), &mut String::new());
        let module = Module::build(&rig.context, 0, source, Stage::Executable, "", log).unwrap();
        assert_eq!(module.kernel_names().unwrap(), ["add"]);
        let address = rig.context.allocate(Space::Device(0), 96, 16).unwrap();
        let data = || Place::Pointer(address + 16, Space::Device(0));
        rig.write(data(), &[0; 80]);
        add(&rig.queue, &module, KernelArg::Pointer(address + 16), 7, &[]).wait().unwrap();
        assert_eq!(rig.read(data(), 80), expected(7));
        rig.context.free(address).unwrap();
    });
}

#[test]
fn a_buffer_follows_its_kernels_across_devices() {
    for (_, devices) in PLATFORMS.iter() {
        let context = Context::create(&devices.iter().collect::<Vec<_>>()).unwrap();
        let [first, last] = [0, devices.len() - 1].map(|device| Rig {
            queue: Queue::create(&context, device, 0).unwrap(),
            context: context.clone(),
            in_order: true,
        });
        let (modules, buffer) = (modules(&context), first.buffer(80));
        first.write(Place::Buffer(&buffer, 0), &[0; 80]);
        let one = add(&first.queue, &modules[0], KernelArg::Buffer(&buffer), 1, &[]);
        add(&last.queue, &modules[devices.len() - 1], KernelArg::Buffer(&buffer), 100, &[&one]);
        assert_eq!(last.read(Place::Buffer(&buffer, 0), 80), expected(101));
    }
}

#[test]
fn text_is_no_binary() {
    on_every_rig(|rig| {
        let (source, log) = (Source::Binary(&[b'x'; 256], &Metadata::new()), &mut String::new());
        let refused =
            Module::build(&rig.context, 0, source, Stage::Executable, "", log).err().unwrap();
        // NVIDIA's driver takes any text for PTX until it builds it.
        assert!(
            [UR_RESULT_ERROR_INVALID_BINARY, UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE]
                .contains(&refused.code()),
            "{refused}"
        );
    });
}
