use std::path::PathBuf;

use ur_abi::ur_result_t;

use crate::Function;

/// A call that did not succeed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{function:?} returned {code}")]
pub struct Error {
    pub function: Function,
    pub code: ur_result_t,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a loader cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot open the loader {path}")]
    Library { path: PathBuf, source: libloading::Error },
    #[error("{path} has no {function:?}, so it is not a loader with the ABI of oneAPI 2026.2")]
    MissingFunction { path: PathBuf, function: Function },
    #[error(transparent)]
    Init(#[from] Error),
}
