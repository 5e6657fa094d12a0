//! What is listed, with real drivers and with a faulty ICD loader.

use super::*;
use std::process::Command;

#[test]
fn every_vendor_is_listed_and_answers_every_query() {
    assert_eq!(PLATFORMS.len(), drivers().len());
    for device in PLATFORMS.iter().flat_map(|(_, devices)| devices) {
        for key in 0..0x9001 {
            device.info(ur_device_info_t(key)).unwrap();
        }
        let native_assert = device.info(UR_DEVICE_INFO_USE_NATIVE_ASSERT).unwrap().unwrap();
        assert_eq!(native_assert.get::<u8>(), Some(device.has("cl_intel_devicelib_assert").into()));
    }
}

/// Two platforms: the first has no device, and the second fails after writing a count.
const FAULTY_LOADER: &str = "
int clGetPlatformIDs(unsigned room, long *list, unsigned *count) {
    if (count) *count = 2;
    for (unsigned i = 0; i < room; i++) list[i] = i + 1;
    return 0;
}
int clGetDeviceIDs(long platform, long type, unsigned room, long *list, unsigned *count) {
    if (count) *count = 1000;
    return platform == 1 ? -1 : -6;
}";

#[test]
fn a_driver_error_is_never_a_count() {
    const LOADER: &str = "OPENCL_DYLIB_PATH";
    if std::env::var_os(LOADER).is_some() {
        let found = OpenCl::discover().unwrap();
        let found: Vec<_> = found.iter().map(|(at, devices)| (at.handle, devices.len())).collect();
        return assert_eq!(found, [(1, 0)]);
    }
    // A process loads one ICD loader, so this test runs itself again.
    let folder = tempfile::tempdir().unwrap();
    let [source, loader] = ["loader.c", "loader.so"].map(|name| folder.path().join(name));
    std::fs::write(&source, FAULTY_LOADER).unwrap();
    let built =
        Command::new("cc").args(["-shared", "-fPIC", "-o"]).args([&loader, &source]).status();
    assert!(built.unwrap().success());
    let mut again = Command::new(std::env::current_exe().unwrap());
    let output = again.arg("a_driver_error_is_never_a_count").env(LOADER, loader).output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(report.contains("ok. 1 passed"), "{report}");
}
