//! The meaning of the UR API, written once for every adapter.
//!
//! An adapter implements [`Backend`] and calls `export_adapter!`.

pub mod backend;
mod error;
mod info;

pub use backend::Backend;
pub use error::{Error, Result};
pub use info::{Info, Plain};
pub use ur_abi as abi;
