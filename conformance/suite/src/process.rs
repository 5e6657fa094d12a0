//! A worker process as its parent sees it.
//!
//! Jobs and replies are lines of JSON on a socket that is the worker's standard input, which
//! leaves both output streams to the stack under test.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::calls::Calls;
use crate::verdict::Verdict;

#[derive(Clone, Serialize, Deserialize)]
pub struct Job {
    pub task: Task,
    pub loader: PathBuf,
    /// An index into the selected devices.
    pub device: usize,
    pub seed: u64,
    pub full: bool,
    pub timeout: Duration,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Task {
    /// Describe the selected devices, as JSON in the reply's message.
    Survey,
    Test(String),
    /// Run the part of a test that needs a process of its own.
    Part {
        function: usize,
        argument: Vec<u8>,
    },
}

#[derive(Serialize, Deserialize)]
pub struct Reply {
    pub verdict: Verdict,
    pub message: String,
    pub calls: Calls,
}

pub struct Process {
    child: Child,
    socket: BufReader<UnixStream>,
    log: File,
}

impl Process {
    pub fn start(environment: &[(&str, OsString)]) -> io::Result<Self> {
        let (ours, theirs) = UnixStream::pair()?;
        let log = tempfile::NamedTempFile::new()?;
        let child = Command::new(std::env::current_exe()?)
            .args(["conformance", "--worker"])
            .envs(environment.iter().cloned())
            .stdin(OwnedFd::from(theirs))
            .stdout(log.as_file().try_clone()?)
            .stderr(log.as_file().try_clone()?)
            .spawn()?;
        Ok(Self { child, socket: BufReader::new(ours), log: log.reopen()? })
    }

    pub fn run(&mut self, job: &Job) -> Reply {
        self.exchange(job).unwrap_or_else(|error| {
            let is_late = matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut);
            let message = match is_late {
                true => format!("hung: no answer in {} s", job.timeout.as_secs()),
                false => self.end(job.timeout).err().unwrap_or("the process exited early".into()),
            };
            Reply { verdict: Verdict::Crashed, message, calls: Calls::default() }
        })
    }

    fn exchange(&mut self, job: &Job) -> io::Result<Reply> {
        let socket = self.socket.get_mut();
        socket.set_read_timeout(Some(job.timeout))?;
        writeln!(socket, "{}", serde_json::to_string(job)?)?;
        let mut line = String::new();
        self.socket.read_line(&mut line)?;
        Ok(serde_json::from_str(&line)?)
    }

    /// Lets the process exit, and says what was wrong with how it did.
    pub fn end(&mut self, timeout: Duration) -> Result<(), String> {
        let _ = self.socket.get_ref().shutdown(Shutdown::Write);
        let start = Instant::now();
        while start.elapsed() < timeout {
            match self.child.try_wait().map_err(|error| error.to_string())? {
                Some(status) if status.success() => return Ok(()),
                Some(status) => return Err(format!("the process ended with {status}")),
                None => std::thread::sleep(Duration::from_millis(2)),
            }
        }
        Err(format!("hung: no exit in {} s", timeout.as_secs()))
    }

    /// What the process has printed since the last time.
    pub fn output(&mut self) -> String {
        let mut bytes = Vec::new();
        let _ = self.log.read_to_end(&mut bytes);
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
