//! Finding adapters, selecting devices, and starting and stopping.

use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use ur::environment::{FORCE_LOAD, SELECTOR, adapter_list};

use super::prelude::*;
use crate::process::Job;

tests![
    configuration,
    layer_enabled_by_configuration,
    init_is_counted,
    init_and_teardown_repeat_concurrently,
    selector_takes_the_first_device_of_each_backend,
    selector_discards_gpus,
    selector_with_an_extra_colon_is_refused,
    broken_adapters_hide_no_others,
    copies_for_links_load_once,
    no_opencl_driver_is_an_empty_success,
];

fn configuration(t: &Fixture) -> Outcome {
    extern "C" fn locate(_: *mut c_void) -> ur_code_location_t {
        Default::default()
    }
    let config = out(|config| t.urLoaderConfigCreate(config))?;
    let query =
        |key| Query::new(move |n, to, size| t.urLoaderConfigGetInfo(config, key, n, to, size));
    check_queries(&[], query);
    t.urLoaderConfigRetain(config)?;
    assert_eq!(query(UR_LOADER_CONFIG_INFO_REFERENCE_COUNT).value::<u32>()?, 2);
    t.urLoaderConfigRelease(config)?;
    assert_eq!(query(UR_LOADER_CONFIG_INFO_REFERENCE_COUNT).value::<u32>()?, 1);
    let layers = query(UR_LOADER_CONFIG_INFO_AVAILABLE_LAYERS).string()?;
    assert!(layers.contains("UR_LAYER_FULL_VALIDATION"), "the layers are {layers}");
    t.urLoaderConfigEnableLayer(config, c"UR_LAYER_NONE")
        .fails_with(UR_RESULT_ERROR_LAYER_NOT_PRESENT);
    let locate: ur_code_location_callback_t = Some(locate);
    t.urLoaderConfigSetCodeLocationCallback(config, locate, NULL)?;
    t.urLoaderConfigSetMockingEnabled(config, false)?;
    Ok(t.urLoaderConfigRelease(config)?)
}

fn layer_enabled_by_configuration(t: &Fixture) -> Outcome {
    let part = |job: &Job| {
        let api = job.api()?;
        // SAFETY: the configuration is live until it is released.
        unsafe {
            let config = out(|config| api.urLoaderConfigCreate(config))?;
            api.urLoaderConfigEnableLayer(config, c"UR_LAYER_FULL_VALIDATION".as_ptr())?;
            api.urLoaderInit(0, config)?;
            api.urLoaderConfigRelease(config)?;
        }
        let t = job.fixture()?;
        let released = t.context.buffer(64)?.raw();
        out(|size| t.urMemGetInfo(released, UR_MEM_INFO_SIZE, 0, NULL, size)).fails();
        Ok(())
    };
    t.child().run(part).map(drop)
}

fn init_is_counted(t: &Fixture) -> Outcome {
    t.urLoaderInit(0, NULL)?;
    t.urLoaderTearDown()?;
    assert_eq!(t.queue.read_buffer::<u32>(&t.buffer(&[7u32])?)?, [7]);
    assert!(t.loader.devices()?.contains(&t.device));
    Ok(())
}

fn init_and_teardown_repeat_concurrently(t: &Fixture) -> Outcome {
    let part = |job: &Job| {
        let count = job.open()?.devices()?.len();
        let rounds = |rounds| {
            for _ in 0..rounds {
                assert_eq!(job.open().unwrap().devices().unwrap().len(), count);
            }
        };
        rounds(500);
        std::thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(|| rounds(125)))));
        let t = job.fixture()?;
        assert_eq!(t.queue.read_buffer::<u32>(&t.buffer(&[7u32])?)?, [7]);
        Ok(())
    };
    t.child().run(part).map(drop)
}

fn selector_takes_the_first_device_of_each_backend(t: &Fixture) -> Outcome {
    let part = |job: &Job| {
        for adapter in job.open()?.adapters()? {
            let (mut all, mut selected) = (Vec::new(), Vec::new());
            for platform in adapter.platforms()? {
                all.extend(platform.devices()?);
                selected.extend(platform.selected_devices()?);
            }
            assert_eq!(selected, all[..all.len().min(1)]);
        }
        Ok(())
    };
    t.child().env(SELECTOR, "*:0").run(part).map(drop)
}

fn selector_discards_gpus(t: &Fixture) -> Outcome {
    let part = |job: &Job| {
        for adapter in job.open()?.adapters()? {
            for platform in adapter.platforms()? {
                let mut others = platform.devices()?;
                others.retain(|device| {
                    device.info(UR_DEVICE_INFO_TYPE).value() != Ok(UR_DEVICE_TYPE_GPU)
                });
                assert_eq!(platform.selected_devices()?, others);
            }
        }
        Ok(())
    };
    t.child().env(SELECTOR, "!*:gpu").run(part).map(drop)
}

fn selector_with_an_extra_colon_is_refused(t: &Fixture) -> Outcome {
    let part = |job: &Job| {
        ur::Loader::init(job.api()?).and_then(|loader| loader.devices()).fails();
        Ok(())
    };
    let output = t.child().env(SELECTOR, "cuda:gpu:2").run(part)?;
    assert!(output.contains("colon"), "the message does not name the colon: {output:?}");
    Ok(())
}

/// The library that holds the dispatch table of the adapter under test.
fn adapter_file(t: &Fixture) -> Outcome<PathBuf> {
    // SAFETY: a handle starts with a pointer to its table, which starts with a function.
    let file = unsafe {
        let function = **t.adapter.raw().cast::<*const *const c_void>();
        let mut found = std::mem::zeroed::<libc::Dl_info>();
        require(libc::dladdr(function, &mut found) != 0, "the adapter is in no library")?;
        CStr::from_ptr(found.dli_fname)
    };
    let file = Path::new(std::ffi::OsStr::from_bytes(file.to_bytes())).canonicalize()?;
    require(file != t.job.loader.canonicalize()?, "the adapter is part of the loader")?;
    Ok(file)
}

/// Prints how many adapters have the backend that the argument gives.
fn count_adapters(job: &Job) -> Outcome {
    let backend = ur_backend_t(job.argument()[0].into());
    let mut adapters = job.open()?.adapters()?;
    adapters.retain(|adapter| adapter.info(UR_ADAPTER_INFO_BACKEND).value() == Ok(backend));
    println!("adapters: {}.", adapters.len());
    Ok(())
}

fn broken_adapters_hide_no_others(t: &Fixture) -> Outcome {
    let folder = tempfile::tempdir()?;
    let broken = [
        ("orphan", embedded!("orphan.so")),
        ("library", embedded!("native_cpu.so")),
        ("text", b"no library"),
    ];
    let mut files = Vec::new();
    for (name, bytes) in broken {
        files.push(folder.path().join(format!("libur_adapter_{name}.so.0")));
        fs::write(&files[files.len() - 1], bytes)?;
    }
    files.push(adapter_file(t)?);
    let child = t.child().env(FORCE_LOAD, adapter_list(&files)).argument([t.backend.0 as u8]);
    let output = child.run(count_adapters)?;
    assert!(output.contains("adapters: 1."), "the good adapter is missing");
    assert!(output.contains("libur_absent.so"), "nothing names the missing dependency");
    Ok(())
}

fn copies_for_links_load_once(t: &Fixture) -> Outcome {
    let (folder, file) = (tempfile::tempdir()?, adapter_file(t)?);
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let stem = name.split('.').next().unwrap_or_default();
    for suffix in ["so", "so.0", "so.0.12.0"] {
        fs::copy(&file, folder.path().join(format!("{stem}.{suffix}")))?;
    }
    let child = t.child().env(FORCE_LOAD, "").env("UR_ADAPTERS_SEARCH_PATH", folder.path());
    let output = child.env(SELECTOR, "*:*").argument([t.backend.0 as u8]).run(count_adapters)?;
    assert!(output.contains("adapters: 1."));
    Ok(())
}

fn no_opencl_driver_is_an_empty_success(t: &Fixture) -> Outcome {
    let part = |job: &Job| {
        let mut backends = Vec::new();
        for adapter in job.open()?.adapters()? {
            let backend: ur_backend_t = adapter.info(UR_ADAPTER_INFO_BACKEND).value()?;
            backends.extend(adapter.platforms()?.iter().map(|_| backend));
        }
        let own = ur_backend_t(job.argument()[0].into());
        assert!(!backends.contains(&UR_BACKEND_OPENCL), "an OpenCL platform is listed");
        assert!(own == UR_BACKEND_OPENCL || backends.contains(&own), "{own} is hidden");
        Ok(())
    };
    let empty = tempfile::tempdir()?;
    let child = t.child().env("OCL_ICD_VENDORS", empty.path()).env("OCL_ICD_FILENAMES", "");
    child.env(SELECTOR, "*:*").argument([t.backend.0 as u8]).run(part).map(drop)
}
