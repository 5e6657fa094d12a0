fn main() {
    println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libur_jit.so.0,-z,nodelete");
    println!("cargo::rerun-if-changed=build.rs");
}
