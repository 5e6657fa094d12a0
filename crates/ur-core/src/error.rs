//! A UR result code together with its readable cause.

use std::borrow::Cow;
use std::fmt;
use ur_abi::*;

pub type Result<T = ()> = std::result::Result<T, Error>;

/// Boxed, so that the success path returns in registers.
#[derive(Clone, Debug)]
pub struct Error(Box<Detail>);

#[derive(Clone, Debug)]
struct Detail {
    code: ur_result_t,
    driver_code: i32,
    message: Cow<'static, str>,
}

impl Error {
    #[cold]
    pub fn new(code: ur_result_t, message: impl Into<Cow<'static, str>>) -> Self {
        Self(Box::new(Detail { code, driver_code: 0, message: message.into() }))
    }

    #[cold]
    pub fn unsupported(what: &str) -> Self {
        Self::new(
            UR_RESULT_ERROR_UNSUPPORTED_FEATURE,
            format!("this adapter does not support {what}"),
        )
    }

    /// Attaches the driver's own code, which `urAdapterGetLastError` passes on.
    pub fn with_driver_code(mut self, code: i32) -> Self {
        self.0.driver_code = code;
        self
    }

    pub fn code(&self) -> ur_result_t {
        self.0.code
    }

    pub fn driver_code(&self) -> i32 {
        self.0.driver_code
    }

    pub fn message(&self) -> &str {
        &self.0.message
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl std::error::Error for Error {}

/// `error!(UR_RESULT_ERROR_INVALID_SIZE, "{size} is too large")`
#[macro_export]
macro_rules! error {
    ($code:expr, $($message:tt)+) => { $crate::Error::new($code, format!($($message)+)) };
}

/// Returns an [`error!`].
#[macro_export]
macro_rules! bail {
    ($($error:tt)+) => { return Err($crate::error!($($error)+)) };
}

/// Returns an [`error!`] unless the condition holds.
#[macro_export]
macro_rules! ensure {
    ($condition:expr, $($error:tt)+) => { if !$condition { $crate::bail!($($error)+); } };
}
