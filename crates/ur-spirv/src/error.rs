//! Why a program was refused.

/// The class of a failure, for callers that map it to an error code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The bytes are not well-formed kernel SPIR-V or a saved binary.
    InvalidBinary,
    /// Valid input that needs something we lack, or that is past a limit.
    Unsupported,
    /// An unknown or malformed build option.
    InvalidOptions,
    /// No specialisation constant has the given id.
    InvalidSpecId,
    /// A specialisation constant's value has the wrong size.
    InvalidSpecSize,
    /// A symbol is undefined, defined twice, or declared with another type.
    Link,
    /// The code generator's library cannot be opened.
    CompilerMissing,
    /// The code generator failed.
    Codegen,
    /// The host has too little memory to start on it.
    OutOfMemory,
}

/// A failure and its explanation.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{log}")]
pub struct Error {
    pub kind: ErrorKind,
    /// Text for the build log.
    pub log: String,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub fn new(kind: ErrorKind, log: impl Into<String>) -> Self {
        Self { kind, log: log.into() }
    }
}

/// Says where a failure happened.
pub(crate) trait Within {
    fn within(self, place: impl std::fmt::Display) -> Self;
}

impl<T> Within for Result<T> {
    fn within(self, place: impl std::fmt::Display) -> Self {
        self.map_err(|error| Error::new(error.kind, format!("{place}: {}", error.log)))
    }
}

macro_rules! invalid {
    ($($text:tt)*) => { $crate::Error::new($crate::ErrorKind::InvalidBinary, format!($($text)*)) };
}

macro_rules! unsupported {
    ($($text:tt)*) => { $crate::Error::new($crate::ErrorKind::Unsupported, format!($($text)*)) };
}

macro_rules! unlinked {
    ($($text:tt)*) => { $crate::Error::new($crate::ErrorKind::Link, format!($($text)*)) };
}

/// Refuses the module as malformed unless the condition holds.
macro_rules! require {
    ($condition:expr, $($text:tt)*) => { if $condition {} else { return Err(invalid!($($text)*)); } };
}
