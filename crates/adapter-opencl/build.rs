fn main() {
    // Drivers hold callbacks into this library, so it must outlive a `dlclose`.
    println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libur_adapter_opencl.so.0,-z,nodelete");
    println!("cargo::rerun-if-changed=build.rs");
}
