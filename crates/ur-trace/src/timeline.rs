//! The file that `UR_TRACE_FILE` names, in the JSON trace event format that Perfetto opens.
//!
//! Several adapters, and several processes, may add to one file, at once or in turn. It is a complete
//! JSON array after every write, so a crash loses only the last events.

use std::fmt::Write as _;
use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::sync::OnceLock;

use parking_lot::Mutex;
use serde_json::Value;

const VARIABLE: &str = "UR_TRACE_FILE";
const BUFFER_SIZE: usize = 64 << 10;
const START: &str = r#"[{"ph":"M","name":"trace_name","args":{"name":"Unified Runtime"}}"#;
const END: &str = "\n]\n";

/// Nanoseconds on a clock that all libraries and processes share.
pub fn now() -> u64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: `time` is writable.
    unsafe { libc::clock_gettime(libc::CLOCK_MONOTONIC, &mut time) };
    time.tv_sec as u64 * 1_000_000_000 + time.tv_nsec as u64
}

/// Makes the file a timeline with no events, unless it holds anything but a timeline.
pub fn start_timeline(path: &Path) -> io::Result<()> {
    let file = open_file(path)?;
    exclusively(&file, || {
        if holds(&file, START, 0) {
            file.set_len(0)?;
        }
        match file.metadata()?.len() {
            0 => write_empty(&file),
            _ => Err(io::Error::other("it exists and is not a timeline")),
        }
    })
}

fn open_file(path: &Path) -> io::Result<File> {
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}

fn write_empty(file: &File) -> io::Result<()> {
    file.write_all_at([START, END].concat().as_bytes(), 0)
}

fn holds(file: &File, text: &str, offset: u64) -> bool {
    let mut bytes = vec![0; text.len()];
    file.read_exact_at(&mut bytes, offset).is_ok() && bytes == text.as_bytes()
}

pub struct Span<'a> {
    pub name: &'a str,
    pub category: &'static str,
    pub track: u32,
    pub start: u64,
    pub end: u64,
    pub detail: &'a str,
}

pub struct Timeline {
    file: File,
    process: u32,
    buffer: Mutex<Buffer>,
}

struct Buffer {
    /// Each event is preceded by a comma.
    events: String,
    /// The length at which the events are written out.
    limit: usize,
    failed: bool,
}

impl Timeline {
    /// This library's timeline, opened on first use; `None` if none is wanted.
    pub fn get() -> Option<&'static Timeline> {
        static TIMELINE: OnceLock<Option<Timeline>> = OnceLock::new();
        let open = |text: &str| {
            let path = ur_log::env::unquoted(text);
            Timeline::open(path).map_err(|error| format!("cannot write {path:?}: {error}"))
        };
        let from_env =
            || ur_log::env::parse(VARIABLE, open).map_err(ur_log::complain).ok().flatten();
        TIMELINE.get_or_init(from_env).as_ref()
    }

    fn open(path: &str) -> io::Result<Timeline> {
        let file = open_file(path.as_ref())?;
        exclusively(&file, || {
            let len = file.metadata()?.len();
            if len == 0 {
                return write_empty(&file);
            }
            if holds(&file, START, 0) && holds(&file, END, len - END.len() as u64) {
                Ok(())
            } else {
                Err(io::Error::other("it exists and is not a complete timeline"))
            }
        })?;
        // SAFETY: the handler is a plain function, which the C library drops if we are unloaded.
        unsafe { libc::atexit(stop_buffering) };
        let buffer = Buffer { events: String::new(), limit: BUFFER_SIZE, failed: false };
        let timeline = Timeline { file, process: std::process::id(), buffer: Mutex::new(buffer) };
        if let Some(program) = std::env::current_exe().unwrap_or_default().file_name() {
            timeline.name(timeline.process, "process_name", &program.to_string_lossy());
        }
        Ok(timeline)
    }

    pub fn add(&self, Span { name, category, track, start, end, detail }: Span) {
        let (name, detail) = (Value::from(name), Value::from(detail));
        let micros =
            |ns: u64| std::fmt::from_fn(move |f| write!(f, "{}.{:03}", ns / 1000, ns % 1000));
        let (start, duration) = (micros(start), micros(end.saturating_sub(start)));
        self.push(
            track,
            format_args!(
                r#""ph":"X","cat":"{category}","name":{name},"ts":{start},"dur":{duration},"args":{{"detail":{detail}}}"#
            ),
        );
    }

    pub fn name_track(&self, track: u32, name: &str) {
        self.name(track, "thread_name", name);
    }

    fn name(&self, track: u32, what: &str, name: &str) {
        let name = Value::from(name);
        self.push(track, format_args!(r#""ph":"M","name":"{what}","args":{{"name":{name}}}"#));
    }

    pub fn flush(&self) {
        self.with_buffer(|buffer| self.write(buffer));
    }

    fn push(&self, track: u32, members: std::fmt::Arguments) {
        self.with_buffer(|buffer| {
            let _ =
                write!(buffer.events, ",\n{{\"pid\":{},\"tid\":{track},{members}}}", self.process);
            if buffer.events.len() >= buffer.limit {
                self.write(buffer);
            }
        });
    }

    /// A forked child records nothing: the buffer and the locks that it inherits are its parent's.
    fn with_buffer(&self, action: impl FnOnce(&mut Buffer)) {
        if std::process::id() == self.process {
            action(&mut self.buffer.lock());
        }
    }

    fn write(&self, buffer: &mut Buffer) {
        buffer.events.push_str(END);
        let append = || {
            let end = self.file.metadata()?.len().saturating_sub(END.len() as u64);
            // A full disk must not cost the events that were written before.
            self.file.write_all_at(buffer.events.as_bytes(), end).inspect_err(|_| {
                let _ = self.file.set_len(end).and(self.file.write_all_at(END.as_bytes(), end));
            })
        };
        if !buffer.failed
            && let Err(error) = exclusively(&self.file, append)
        {
            ur_log::complain(format_args!("{VARIABLE}: the timeline ends here: {error}"));
            buffer.failed = true;
        }
        buffer.events.clear();
    }
}

/// Exit handlers that run after this one may still make calls, so those are written at once.
extern "C" fn stop_buffering() {
    if let Some(timeline) = Timeline::get() {
        timeline.with_buffer(|buffer| buffer.limit = 0);
        timeline.flush();
    }
}

/// Runs `action` under a lock that excludes every other writer of the file.
fn exclusively(file: &File, action: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    let set = |kind: libc::c_int| loop {
        let lock = libc::flock { l_type: kind as _, l_whence: 0, l_start: 0, l_len: 0, l_pid: 0 };
        // SAFETY: the descriptor is open and `lock` is what this command takes.
        if unsafe { libc::fcntl(file.as_raw_fd(), libc::F_OFD_SETLKW, &lock) } == 0 {
            return Ok(());
        }
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    };
    set(libc::F_WRLCK)?;
    action().and(set(libc::F_UNLCK))
}
