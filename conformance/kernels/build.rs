fn main() {
    println!("cargo::rerun-if-changed=src/reference.c");
    cc::Build::new().file("src/reference.c").flag("-Wno-unused-parameter").compile("reference");
}
