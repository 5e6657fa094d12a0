//! The C boundary: the dispatch table, and the conversion of arguments to safe types.

mod args;
mod foreign_loader;
mod guard;
mod outputs;
mod plain_launch;
mod records;
mod table;

pub use args::*;
pub use guard::{last_error, note_device_use, note_shortage, set_last_error};
pub use outputs::*;
pub use plain_launch::PlainParam;
pub use records::*;
pub use table::{attach_loader, copy_table, table};
