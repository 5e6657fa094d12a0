//! The file that `UR_TRACE_FILE` names, in the JSON trace event format that Perfetto opens.
//!
//! Several adapters, and several processes, may write to one file at once. It is a complete JSON
//! array after every write, so a crash loses only the last events.

use std::fmt::Write as _;
use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::fs::FileExt;
use std::sync::OnceLock;

use parking_lot::Mutex;
use serde_json::Value;

const VARIABLE: &str = "UR_TRACE_FILE";
const BUFFER_SIZE: usize = 64 << 10;
const END: &str = "\n]\n";

/// Nanoseconds on a clock that all libraries and processes share.
pub fn now() -> u64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: `time` is writable.
    unsafe { libc::clock_gettime(libc::CLOCK_MONOTONIC, &mut time) };
    time.tv_sec as u64 * 1_000_000_000 + time.tv_nsec as u64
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
        let open = |path: &str| {
            Timeline::open(path).map_err(|error| format!("cannot write {path:?}: {error}"))
        };
        let from_env =
            || ur_log::env::parse(VARIABLE, open).map_err(ur_log::complain).ok().flatten();
        TIMELINE.get_or_init(from_env).as_ref()
    }

    fn open(path: &str) -> io::Result<Timeline> {
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        exclusively(&file, || {
            // Every writer holds a shared lock for life, so with none the file is an earlier run's.
            if file.try_lock().is_ok() {
                file.set_len(0)?;
                let first = r#"[{"ph":"M","name":"trace_name","args":{"name":"Unified Runtime"}}"#;
                file.write_all_at(format!("{first}{END}").as_bytes(), 0)?;
            }
            file.lock_shared()
        })?;
        // SAFETY: the handler is a plain function, which the C library drops if we are unloaded.
        unsafe { libc::atexit(stop_buffering) };
        let buffer = Buffer { events: String::new(), limit: BUFFER_SIZE, failed: false };
        Ok(Timeline { file, process: std::process::id(), buffer: Mutex::new(buffer) })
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
        let name = Value::from(name);
        self.push(track, format_args!(r#""ph":"M","name":"thread_name","args":{{"name":{name}}}"#));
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
            self.file.write_all_at(buffer.events.as_bytes(), end)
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

/// Runs `action` under a record lock, which is independent of the whole-file lock above.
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
