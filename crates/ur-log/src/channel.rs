//! One `UR_LOG_*` variable and the output that it names.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Write};

use tracing::Level;
use tracing::level_filters::LevelFilter;

use crate::settings::{Output, Settings};
use crate::{complain, env};

/// A named log. Each line is written at once and in one piece.
pub struct Channel {
    name: String,
    level: LevelFilter,
    sink: Sink,
}

enum Sink {
    Stdout,
    Stderr,
    File(File),
}

impl Channel {
    /// Opens the log that `UR_LOG_<name>` describes, at `default_level` unless that gives one.
    pub fn from_env(name: &str, default_level: LevelFilter) -> Channel {
        let name = name.to_uppercase().replace('-', "_");
        let variable = format!("UR_LOG_{name}");
        let settings = env::parse(&variable, Settings::parse).unwrap_or_else(|error| {
            complain(error);
            None
        });
        let Settings { level, output } = settings.unwrap_or_default();
        let sink = match output {
            Output::Stdout => Sink::Stdout,
            Output::Stderr => Sink::Stderr,
            Output::File(path) => match File::options().append(true).create(true).open(&path) {
                Ok(file) => Sink::File(file),
                Err(error) => {
                    complain(format_args!("{variable}: cannot open {path:?}: {error}"));
                    Sink::Stderr
                }
            },
        };
        Channel { name, level: level.unwrap_or(default_level), sink }
    }

    pub fn level(&self) -> LevelFilter {
        self.level
    }

    /// Writes a line if `level` is wanted.
    pub fn log(&self, level: Level, message: impl Display) {
        if level > self.level {
            return;
        }
        let line = self.line(level, message);
        // A full disk or a closed pipe must not fail the call that logs.
        let _ = match &self.sink {
            Sink::Stdout => io::stdout().write_all(line.as_bytes()),
            Sink::Stderr => io::stderr().write_all(line.as_bytes()),
            Sink::File(file) => { file }.write_all(line.as_bytes()),
        };
    }

    pub(crate) fn line(&self, level: Level, message: impl Display) -> String {
        let level = match level {
            Level::WARN => "WARNING",
            Level::TRACE => "DEBUG",
            other => other.as_str(),
        };
        format!("<{}>[{level}]: {message}\n", self.name)
    }
}
