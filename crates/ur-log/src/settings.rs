//! The syntax of `UR_LOG_*`: `level:debug;flush:debug;output:file,PATH`, each part optional.

use std::path::PathBuf;

use tracing::level_filters::LevelFilter;

use crate::env;

#[derive(Debug, Default, PartialEq)]
pub struct Settings {
    pub level: Option<LevelFilter>,
    pub output: Output,
}

#[derive(Debug, Default, PartialEq)]
pub enum Output {
    Stdout,
    #[default]
    Stderr,
    File(PathBuf),
}

impl Settings {
    pub fn parse(text: &str) -> Result<Settings, String> {
        let mut settings = Settings::default();
        for part in env::split(text, ';')? {
            let (key, value) = part.split_once(':').unwrap_or(("level", &part));
            match key.trim().to_lowercase().as_str() {
                "level" => settings.level = Some(level(value)?),
                // Every line is flushed.
                "flush" => _ = level(value)?,
                "output" => settings.output = output(value)?,
                "fileline" => {}
                _ => return Err(format!("unknown option {key:?}; use level, flush or output")),
            }
        }
        Ok(settings)
    }
}

fn level(text: &str) -> Result<LevelFilter, String> {
    Ok(match text.trim().to_lowercase().as_str() {
        "debug" => LevelFilter::TRACE,
        "info" => LevelFilter::INFO,
        "warning" | "warn" => LevelFilter::WARN,
        "error" => LevelFilter::ERROR,
        "quiet" => LevelFilter::OFF,
        _ => {
            return Err(format!(
                "unknown level {text:?}; use debug, info, warning, error or quiet"
            ));
        }
    })
}

fn output(text: &str) -> Result<Output, String> {
    let (kind, path) = text.split_once(',').unwrap_or((text, ""));
    match (kind.trim().to_lowercase().as_str(), path.trim()) {
        ("stdout", "") => Ok(Output::Stdout),
        ("stderr", "") => Ok(Output::Stderr),
        ("file", path) if !path.is_empty() => Ok(Output::File(path.into())),
        _ => Err(format!("unknown output {text:?}; use stdout, stderr or file,PATH")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_settings_as_people_type_them() {
        let parsed =
            Settings::parse(" Level: WARNING ;; flush:info; OUTPUT:File, '/My logs/a;b.txt';");
        let output = Output::File("/My logs/a;b.txt".into());
        assert_eq!(parsed, Ok(Settings { level: Some(LevelFilter::WARN), output }));
        assert_eq!(Settings::parse("debug").unwrap().level, Some(LevelFilter::TRACE));
    }

    #[test]
    fn names_the_part_that_is_wrong() {
        for (text, part) in [("level:loud", "loud"), ("lvl:info", "lvl"), ("output:file", "file")] {
            assert!(Settings::parse(text).unwrap_err().contains(&format!("{part:?}")), "{text}");
        }
    }
}
