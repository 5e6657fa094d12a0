//! A user's shell, in a scratch folder and with none of this process's settings.
//!
//! Scripts find the installation in `$UR`, the checkout in `$SOURCE` and Intel's packages in
//! `$ONEAPI`.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

/// What cargo and pip need in order to find their tools and their registries.
const KEPT: &[&str] = &[
    "HOME",
    "PATH",
    "LANG",
    "CARGO_HOME",
    "CARGO_HTTP_",
    "RUSTUP_",
    "PIP_",
    "SSL_",
    "HTTPS_PROXY",
    "https_proxy",
];

/// Shows a script the simulated GPUs.
pub const SIMULATED_GPUS: &str = "export LD_LIBRARY_PATH=$UR/sim";
/// Shows a script Intel's OpenCL runtime.
pub const INTEL_OPENCL: &str = "echo $ONEAPI/lib/libintelocl.so > $OCL_ICD_VENDORS/intel.icd";

pub fn source() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

pub struct Shell(TempDir);

pub struct Output {
    script: String,
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Shell {
    pub fn new() -> Shell {
        let shell = Shell(tempfile::tempdir().unwrap());
        std::fs::create_dir(shell.path(".drivers")).unwrap();
        shell
    }

    /// With `docs/examples` copied in, and these targets of its Makefile built.
    pub fn with_examples(targets: &str) -> Shell {
        let shell = Shell::new();
        shell.ok(&format!("cp -r $SOURCE/docs/examples/* . && make {targets}"));
        shell
    }

    /// With `programs/NAME.c` built as `NAME`, and the examples' kernel as `saxpy.spv`.
    pub fn with_program(name: &str) -> Shell {
        let shell = Shell::with_examples("saxpy.spv");
        shell.ok(&format!(
            "cc -Wall -Werror -pthread -I. $SOURCE/conformance/product/programs/{name}.c -o {name} \
             $(pkg-config --cflags --libs libur_loader)"
        ));
        shell
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// Runs a script, which stops at its first failing command.
    pub fn run(&self, script: &str) -> Output {
        let stage = Path::new(env!("UR_TEST_STAGE"));
        let is_kept = |(name, _): &(String, String)| KEPT.iter().any(|it| name.starts_with(it));
        let output = Command::new("timeout")
            .args([
                "--verbose",
                "--kill-after=10",
                "600",
                "bash",
                "-e",
                "-o",
                "pipefail",
                "-c",
                script,
            ])
            .current_dir(&self.0)
            .env_clear()
            .envs(std::env::vars().filter(is_kept))
            .env("PATH", format!("{}/bin:{}", stage.display(), std::env::var("PATH").unwrap()))
            .env("PKG_CONFIG_PATH", stage.join("lib/pkgconfig"))
            .env("XDG_CACHE_HOME", self.path(".cache"))
            .env("OCL_ICD_VENDORS", self.path(".drivers"))
            .env("CUDA_VISIBLE_DEVICES", "")
            .env("HIP_VISIBLE_DEVICES", "-1")
            .env("UR", stage)
            .env("SOURCE", source())
            .env("ONEAPI", env!("UR_TEST_ONEAPI"))
            .stdin(Stdio::null())
            .output()
            .unwrap();
        Output {
            script: script.into(),
            status: output.status.code().unwrap_or(-1),
            stdout: String::from_utf8_lossy(&output.stdout).into(),
            stderr: String::from_utf8_lossy(&output.stderr).into(),
        }
    }

    #[track_caller]
    pub fn ok(&self, script: &str) -> Output {
        self.ends_with(0, script)
    }

    #[track_caller]
    pub fn ends_with(&self, status: i32, script: &str) -> Output {
        let output = self.run(script);
        assert!(output.status == status, "expected exit status {status} from {output}");
        output
    }
}

impl Output {
    /// Asserts that `text` was printed, to either stream.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.count(text) > 0, "expected {text:?} from {self}");
        self
    }

    #[track_caller]
    pub fn says_times(self, times: usize, text: &str) -> Self {
        assert!(self.count(text) == times, "expected {text:?} {times} times from {self}");
        self
    }

    #[track_caller]
    pub fn never_says(self, text: &str) -> Self {
        self.says_times(0, text)
    }

    #[track_caller]
    pub fn has_no_complaint(self) -> Self {
        assert!(self.stderr.is_empty(), "expected nothing on standard error from {self}");
        self
    }

    fn count(&self, text: &str) -> usize {
        self.stdout.matches(text).count() + self.stderr.matches(text).count()
    }
}

impl std::fmt::Display for Output {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Output { script, status, stdout, stderr } = self;
        write!(f, "{script}\n-- exit status {status}\n-- stdout\n{stdout}-- stderr\n{stderr}")
    }
}
