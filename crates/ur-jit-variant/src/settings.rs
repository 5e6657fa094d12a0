//! The user's switches for host code.

use std::time::Duration;

use serde::{Deserialize, Serialize};

const VECTORS: &str = "UR_NATIVE_CPU_VECTORS";
const SPECIALISE: &str = "UR_NATIVE_CPU_SPECIALISE";

/// The vector instructions to run work-items on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Vectors {
    /// The widest that the processor has.
    #[default]
    Native,
    /// Nothing newer than AVX2.
    Avx2,
    /// One work-item at a time, unless the kernel uses sub-groups.
    Off,
}

/// When a kernel is compiled again for its launches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Specialise {
    /// For its first long launch, and in the background once it has run for a while.
    #[default]
    Hot,
    /// Before each launch that no variant serves, which waits for it.
    Always,
    Off,
}

impl Specialise {
    /// How long general code runs first. It is about what a compilation costs, so that
    /// specialising never costs much more than the kernel has already taken.
    pub(crate) fn delay(self) -> Option<Duration> {
        match self {
            Self::Hot => Some(Duration::from_millis(10)),
            Self::Always => Some(Duration::ZERO),
            Self::Off => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub vectors: Vectors,
    pub specialise: Specialise,
}

#[derive(Debug, thiserror::Error)]
#[error("{name} is {value:?}, but must be {expected}")]
pub struct SettingError {
    name: &'static str,
    value: String,
    expected: &'static str,
}

impl Settings {
    pub fn from_environment() -> Result<Self, SettingError> {
        let read = |name| std::env::var_os(name).unwrap_or_default().to_string_lossy().into_owned();
        Self::parse(&read(VECTORS), &read(SPECIALISE))
    }

    fn parse(vectors: &str, specialise: &str) -> Result<Self, SettingError> {
        let error =
            |name, value: &str, expected| SettingError { name, value: value.into(), expected };
        let vectors = match vectors.trim().to_lowercase().as_str() {
            "" | "native" => Vectors::Native,
            "avx2" => Vectors::Avx2,
            "off" => Vectors::Off,
            _ => return Err(error(VECTORS, vectors, "native, avx2 or off")),
        };
        let specialise = match specialise.trim().to_lowercase().as_str() {
            "" | "hot" => Specialise::Hot,
            "always" => Specialise::Always,
            "off" => Specialise::Off,
            _ => return Err(error(SPECIALISE, specialise, "hot, always or off")),
        };
        Ok(Self { vectors, specialise })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_ignore_case_and_spaces() {
        let settings = Settings::parse(" AVX2\n", "Off").unwrap();
        assert_eq!(settings, Settings { vectors: Vectors::Avx2, specialise: Specialise::Off });
    }

    #[test]
    fn an_unknown_value_is_named() {
        let message = Settings::parse("sse", "").unwrap_err().to_string();
        assert_eq!(message, "UR_NATIVE_CPU_VECTORS is \"sse\", but must be native, avx2 or off");
    }
}
