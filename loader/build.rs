use ur_spec::{Api, generate};

fn main() -> std::io::Result<()> {
    let versions = concat!(env!("CARGO_MANIFEST_DIR"), "/versions.map");
    println!("cargo::rerun-if-changed={versions}");
    println!("cargo::rustc-cdylib-link-arg=-Wl,--version-script={versions}");
    // Never unloaded, since handles and exit handlers may outlive the application's last `dlclose`.
    println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libur_loader.so.0,-z,nodelete");
    let api = Api::load();
    generate::write("routes.rs", generate::routes(&api))?;
    generate::write("printers.rs", generate::printers(&api))
}
