//! `target/dist`: the product as users get it, and what is made from it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{layout, root, setup, target};

const PACKAGES: [&str; 7] = [
    "--package=ur-loader",
    "--package=ur-cli",
    "--package=ur-jit",
    "--package=adapter-native-cpu",
    "--package=adapter-opencl",
    "--package=adapter-cuda",
    "--package=adapter-hip",
];

/// Debian packages whose code is linked into the compiler.
const LINKED_IN: [&str; 1] = ["llvm-22-dev"];

#[derive(Clone, Copy)]
pub enum Profile {
    Release,
    /// The build that the tests use, with which CI checks these commands at little cost.
    Debug,
}

pub fn build(shell: &Shell, profile: Profile) -> Result<PathBuf> {
    setup::for_build(shell)?;
    let prefix = target("dist");
    shell.remove_path(&prefix)?;
    let arguments = match profile {
        Profile::Release => [&["--release"], &PACKAGES[..]].concat(),
        Profile::Debug => vec!["--workspace"],
    };
    let crates = layout::build(shell, &prefix, &arguments)?;
    layout::TEST_FOLDERS.iter().try_for_each(|folder| shell.remove_path(prefix.join(folder)))?;
    let documents = prefix.join("share/doc/ur-rs");
    for name in ["LICENSE", "README.md", "CHANGELOG.md", "docs"] {
        layout::copy(&root().join(name), &documents.join(name))?;
    }
    shell.write_file(documents.join("THIRD-PARTY"), third_party_licences(crates)?)?;
    eprintln!("Installed in {}", prefix.display());
    Ok(prefix)
}

/// Each distinct licence text, after the names of those that use it.
fn third_party_licences(crates: BTreeSet<PathBuf>) -> Result<String> {
    let debian = LINKED_IN.map(|package| PathBuf::from("/usr/share/doc").join(package));
    let is_foreign = |folder: &PathBuf| !folder.starts_with(root()) && folder.is_dir();
    let mut users = BTreeMap::<String, BTreeSet<String>>::new();
    for folder in crates.into_iter().chain(debian).filter(is_foreign) {
        for entry in folder.read_dir()? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().to_uppercase();
            let is_licence = ["LICEN", "COPY", "NOTICE"].iter().any(|it| name.starts_with(it));
            if is_licence && entry.path().is_file() {
                let text = String::from_utf8_lossy(&fs::read(entry.path())?).into_owned();
                let user = folder.file_name().unwrap_or_default().to_string_lossy();
                users.entry(text).or_default().insert(user.into_owned());
            }
        }
    }
    let section = |(text, users): (String, BTreeSet<String>)| {
        format!("======== {}\n\n{text}\n", Vec::from_iter(users).join(", "))
    };
    Ok(users.into_iter().map(section).collect())
}

/// Compiles the example's kernel once and runs it on every device.
pub fn demo(shell: &Shell, profile: Profile) -> Result<()> {
    let prefix = build(shell, profile)?;
    shell.create_dir(target("demo"))?;
    let (library, program, kernel) =
        (prefix.join("lib"), target("demo/saxpy"), target("demo/saxpy.spv"));
    cmd!(shell, "clang-22 --target=spirv64v1.2 -O2 -c docs/examples/saxpy.cl -o {kernel}").run()?;
    cmd!(
        shell,
        "cc -O2 docs/examples/saxpy.c -I{prefix}/include -L{library} -Xlinker -rpath={library}
           -lur_loader -o {program}"
    )
    .run()?;
    cmd!(shell, "{prefix}/bin/ur info").run()?;
    cmd!(shell, "{program} {kernel}").run()?;
    Ok(())
}

/// Packs the installation with pip, whose build hook is `xtask/wheel.py`.
pub fn wheel(shell: &Shell, profile: Profile) -> Result<()> {
    let prefix = build(shell, profile)?;
    let (pip, wheels) = (setup::pip(shell)?, target("wheels"));
    cmd!(shell, "{pip} wheel --disable-pip-version-check --no-deps --wheel-dir {wheels} .")
        .env("UR_WHEEL_FROM", prefix)
        .run()?;
    Ok(())
}
