use ur_spec::{Api, generate};

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let api = Api::load();
    generate::write("types.rs", generate::types(&api))?;
    generate::write("lists.rs", generate::lists(&api))?;
    generate::write("checks.rs", generate::checks(&api))
}
