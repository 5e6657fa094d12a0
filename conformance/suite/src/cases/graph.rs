//! Graphs captured from queues.

use super::interop::{FILL_ASYNC, native_device, native_queue};
use super::prelude::*;

tests![
    capture_records_every_command,
    states_and_queries,
    capture_forks_and_joins,
    misuse_is_refused,
    dump,
    native_work_is_captured,
    native_handles,
];

type Graph = ur_exp_graph_handle_t;
type Executable = ur_exp_executable_graph_handle_t;

pub fn capture(t: &Fixture, record: impl FnOnce() -> Outcome) -> Outcome<Graph> {
    t.needs(UR_DEVICE_INFO_GRAPH_RECORD_AND_REPLAY_SUPPORT_EXP)?;
    t.urQueueBeginGraphCaptureExp(&t.queue)?;
    record()?;
    Ok(out(|graph| t.urQueueEndGraphCaptureExp(&t.queue, graph))?)
}

pub fn instantiate(t: &Fixture, graph: Graph) -> ur::Result<Executable> {
    out(|executable| t.urGraphInstantiateGraphExp(graph, executable))
}

/// Runs a graph `rounds` times, and destroys it.
fn replay(t: &Fixture, graph: Graph, rounds: usize) -> Outcome {
    let executable = instantiate(t, graph)?;
    (1..rounds).try_for_each(|_| t.urEnqueueGraphExp(&t.queue, executable, 0, NULL, NULL))?;
    t.create(|event| t.urEnqueueGraphExp(&t.queue, executable, 0, NULL, event))?.wait()?;
    t.urGraphExecutableGraphDestroyExp(executable)?;
    Ok(t.urGraphDestroyExp(graph)?)
}

fn capture_records_every_command(t: &Fixture) -> Outcome {
    let scene = Scene::new(t)?;
    scene.with_steps(|steps| {
        let graph = capture(t, || {
            Ok(steps.iter().try_for_each(|step| t.submit(&t.queue, step.command))?)
        })?;
        scene.check(t, steps, 0)?;
        replay(t, graph, 3)?;
        scene.check(t, steps, 3)
    })
}

fn states_and_queries(t: &Fixture) -> Outcome {
    t.needs(UR_DEVICE_INFO_GRAPH_RECORD_AND_REPLAY_SUPPORT_EXP)?;
    let (memory, destroyed) = (t.on_device(&[0u8])?, Counter::new());
    let [graph, later] = [(); 2].map(|()| out(|graph| t.urGraphCreateExp(&t.context, graph)));
    let (graph, later) = (graph?, later?);
    assert!(out(|id| t.urGraphGetIdExp(graph, id))? < out(|id| t.urGraphGetIdExp(later, id))?);
    t.urGraphDestroyExp(later)?;
    let state = || {
        let is_capturing = out(|answer| t.urQueueIsGraphCaptureEnabledExp(&t.queue, answer))?;
        out(|answer| t.urGraphIsEmptyExp(graph, answer)).map(|is_empty| (is_capturing, is_empty))
    };
    assert_eq!(state()?, (0, 1));
    t.urQueueBeginCaptureIntoGraphExp(&t.queue, graph)?;
    assert_eq!(out(|graph| t.urQueueGetGraphExp(&t.queue, graph))?, graph);
    t.submit(&t.queue, Command::Fill(memory.ptr(), &[1], 1))?;
    assert_eq!(state()?.0, 1);
    assert_eq!(out(|graph| t.urQueueEndGraphCaptureExp(&t.queue, graph))?, graph);
    assert_eq!(state()?, (0, 0));
    t.urGraphSetDestructionCallbackExp(graph, Counter::CALLBACK, destroyed.data())?;
    assert_eq!(destroyed.get(), 0);
    replay(t, graph, 1)?;
    eventually("the destruction callback", || destroyed.get() == 1);
    assert_eq!(t.queue.read::<u8>(&memory)?, [1]);
    Ok(())
}

fn capture_forks_and_joins(t: &Fixture) -> Outcome {
    let (other, add, memory) = (t.new_queue(0)?, t.kernel(c"add")?, t.on_device(&[0u32; 3])?);
    let launch = |queue, at, amount: u32, waits: &[&Event]| {
        t.launch(
            queue,
            &add,
            Range::new([1]),
            &[Arg::pointer(memory.at(at)), Arg::value(&amount)],
            waits,
        )
    };
    let graph = capture(t, || {
        let fork = launch(&t.queue, 0, 1, &[])?;
        let branch = launch(&other, 0, 10, &[&fork])?;
        launch(&t.queue, 4, 5, &[])?;
        t.enqueue(&t.queue, Command::Copy(memory.at(8), memory.ptr(), 4), &[&branch])?;
        Ok(())
    })?;
    assert_eq!(other.read::<u32>(&memory)?, [0; 3]);
    replay(t, graph, 2)?;
    assert_eq!(t.words(&memory)?, [22, 10, 22]);
    Ok(())
}

fn misuse_is_refused(t: &Fixture) -> Outcome {
    let (other, memory) = (t.new_queue(0)?, t.on_device(&[0u8])?);
    let fill = Command::Fill(memory.ptr(), &[1], 1);
    let graph = capture(t, || {
        t.urQueueBeginGraphCaptureExp(&t.queue).fails();
        Ok(t.submit(&t.queue, fill)?)
    })?;
    t.urGraphDestroyExp(graph)?;
    let end = || out(|graph| t.urQueueEndGraphCaptureExp(&t.queue, graph));
    end().fails();
    out(|graph| t.urQueueGetGraphExp(&t.queue, graph))
        .fails_with(UR_RESULT_ERROR_INVALID_OPERATION);
    t.urQueueBeginGraphCaptureExp(&t.queue)?;
    t.enqueue(&other, fill, &[&t.enqueue(&t.queue, fill, &[])?])?;
    // A fork that never joins may be refused or kept, but it ends with the capture.
    match end() {
        Ok(graph) => t.urGraphDestroyExp(graph)?,
        refusal => refusal.fails_with(UR_RESULT_ERROR_GRAPH_UNJOINED_FORKS),
    }
    assert_eq!([t.queue.read::<u8>(&memory)?, other.read(&memory)?], [[0]; 2]);
    Ok(())
}

fn dump(t: &Fixture) -> Outcome {
    let (memory, folder) = (t.on_device(&[0u8])?, tempfile::tempdir()?);
    let graph = capture(t, || Ok(t.submit(&t.queue, Command::Fill(memory.ptr(), &[1], 1))?))?;
    let dump = |name: &str| {
        let path =
            std::ffi::CString::new(folder.path().join(name).into_os_string().into_encoded_bytes());
        t.urGraphDumpContentsExp(graph, path.unwrap().as_c_str())
    };
    dump("graph.dot").or_unsupported()?;
    assert!(std::fs::read_to_string(folder.path().join("graph.dot"))?.contains("digraph"));
    dump("absent/graph.dot").fails();
    Ok(t.urGraphDestroyExp(graph)?)
}

fn native_work_is_captured(t: &Fixture) -> Outcome {
    let (driver, memory) = (Driver::of(t)?, t.on_device(&[0u32; 3])?);
    driver.enter(native_device(t, &t.device)?);
    let graph = capture(t, || {
        t.submit(&t.queue, Command::Fill(memory.ptr(), &[1, 0, 0, 0], 8))?;
        driver.must(FILL_ASYNC, &[memory.ptr() as usize, 7, 1, native_queue(t, t.queue.raw())?]);
        Ok(t.submit(&t.queue, Command::Copy(memory.at(8), memory.ptr(), 4))?)
    })?;
    assert_eq!(t.words(&memory)?, [0; 3]);
    replay(t, graph, 1)?;
    assert_eq!(t.words(&memory)?, [7, 1, 7]);
    Ok(())
}

fn native_handles(t: &Fixture) -> Outcome {
    let (driver, add, memory) = (Driver::of(t)?, t.kernel(c"add")?, t.on_device(&[0u32])?);
    let launch = Command::Launch(&add, &[pointer(&memory), Arg::value(&3u32)], 1);
    let graph = capture(t, || Ok(t.submit(&t.queue, launch)?))?;
    let executable = instantiate(t, graph)?;
    assert_ne!(out(|native| t.urGraphGetNativeHandleExp(graph, native)).or_unsupported()?, 0);
    let native = out(|native| t.urGraphExecutableGraphGetNativeHandleExp(executable, native))?;
    driver.enter(native_device(t, &t.device)?);
    driver.must(["cuGraphLaunch", "hipGraphLaunch"], &[native, native_queue(t, t.queue.raw())?]);
    assert_eq!(t.words(&memory)?, [3]);
    t.urGraphExecutableGraphDestroyExp(executable)?;
    Ok(t.urGraphDestroyExp(graph)?)
}
