//! Installs what the build and the tests need. The lists are in `xtask/packages`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

const BUILD_PACKAGES: &str = include_str!("../packages/build.txt");
const TEST_PACKAGES: &str = include_str!("../packages/test.txt");

pub fn for_build(shell: &Shell) -> Result<()> {
    system_packages(shell, &[BUILD_PACKAGES])
}

pub fn for_tests(shell: &Shell) -> Result<()> {
    system_packages(shell, &[BUILD_PACKAGES, TEST_PACKAGES])?;
    let pip = pip(shell)?;
    let install = ["install", "--quiet", "--disable-pip-version-check"];
    cmd!(shell, "{pip} {install...} -r xtask/packages/python.txt").run()?;
    // Only its kernels are wanted, which spares 3 GB of oneMKL.
    cmd!(shell, "{pip} {install...} --no-deps dpnp==0.20.0").run()?;
    // The release whose ABI must be refused. It cannot share a folder with the current one.
    let old = crate::target("oneapi/2025.3");
    if !old.exists() {
        let release = "intel-cmplr-lib-ur==2025.3.3";
        cmd!(shell, "{pip} {install...} --no-deps --ignore-installed --prefix {old} {release}")
            .run()?;
    }
    Ok(())
}

fn system_packages(shell: &Shell, lists: &[&str]) -> Result<()> {
    let wanted = lists.iter().flat_map(|list| list.lines());
    let wanted: Vec<_> = wanted.filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
    let format = "--showformat=${Package} ${db:Status-Status}\\n";
    let Ok(known) = cmd!(shell, "dpkg-query --show {format}").read() else {
        let wanted = wanted.join(" ");
        eprintln!("This system has no dpkg. Assuming that it has the equivalents of: {wanted}");
        return Ok(());
    };
    let installed: Vec<_> =
        known.lines().filter_map(|line| line.strip_suffix(" installed")).collect();
    let missing: Vec<_> = wanted.into_iter().filter(|name| !installed.contains(name)).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let mut steps = Vec::from_iter(add_security_archive(shell));
    // One unreachable source fails the update, yet the others may have all that is needed.
    steps.push("apt-get update -qq".into());
    steps.push(format!("apt-get install -qq --yes --no-install-recommends {}", missing.join(" ")));
    let script = steps.join("; ");
    // SAFETY: `geteuid` has no preconditions.
    if unsafe { libc::geteuid() } != 0 {
        bail!(
            "some packages are missing. Install them and try again:\n\n    sudo sh -c '{script}'"
        );
    }
    cmd!(shell, "sh -c {script}")
        .env("DEBIAN_FRONTEND", "noninteractive")
        .run()
        .context("cannot install the packages; they are named as in Debian 12")
}

/// Debian 12 has LLVM 22 only in its security archive, which a bootstrapped system lacks. If this
/// is such a system, returns the command that adds that archive, from the mirror in use.
fn add_security_archive(shell: &Shell) -> Option<String> {
    let format = "$(RELEASE) $(REPO_URI)";
    let sources =
        cmd!(shell, "apt-get indextargets --no-release-info --format {format}").read().ok()?;
    let mirror = sources
        .lines()
        .find_map(|line| line.strip_prefix("bookworm ")?.strip_suffix("/debian/"))?;
    (!sources.contains("bookworm-security ")).then(|| {
        format!(
            "echo deb {mirror}/debian-security bookworm-security main \
             > /etc/apt/sources.list.d/bookworm-security.list"
        )
    })
}

/// The pip of `target/oneapi`, a virtual environment that is created on first use.
pub fn pip(shell: &Shell) -> Result<PathBuf> {
    let environment = crate::target("oneapi");
    let pip = environment.join("bin/pip");
    if !pip.exists() {
        system_packages(shell, &["python3-venv"])?;
        cmd!(shell, "python3 -m venv {environment}").run()?;
    }
    Ok(pip)
}
