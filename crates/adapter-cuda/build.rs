fn main() {
    // Worker threads run this library's code, so it must outlive a `dlclose`.
    println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libur_adapter_cuda.so.0,-z,nodelete");
    println!("cargo::rerun-if-changed=build.rs");
}
