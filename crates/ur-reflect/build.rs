use ur_spec::{Api, generate};

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    generate::write("reflection.rs", generate::reflection(&Api::load()))
}
