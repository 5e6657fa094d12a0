//! The Unified Runtime C API, declared once.
//!
//! The files in `src/api` use Rust syntax but are parsed, never compiled. [`Api::load`] reads
//! them and [`generate`] turns them into code. Their attributes are:
//!
//! | On | Attribute | Meaning |
//! | --- | --- | --- |
//! | function | `slot(Table.pfnName = index)` | Its place in an adapter's dispatch table. The loader itself serves functions without one. |
//! | function, struct | `fails(CODE if condition, "fault")` | An argument rule; a plain condition needs no words. A struct's rules apply wherever it is an input. |
//! | parameter | `optional` | May be null. Any other pointer, handle or callback may not. |
//! | parameter | `out` | Written by the call, not read. |
//! | parameter, field | `len(count)` | Points to `count` elements. |
//! | parameter | `waits(count)` | A wait list: null exactly when `count` is zero. |
//! | parameter | `info` | The value of a query, with `propSize` and `pPropSizeRet`. |
//! | parameter | `unchecked` | With `info`: the usual rules for those three do not apply. |
//! | parameter | `cleared` | An output handle that is null after any failure that gives none. |
//! | parameter | `retains`, `releases` | The caller gains or gives up a reference to this handle. |
//! | parameter | `lends` | An output handle that the caller does not own. It owns any other. |
//! | parameter | `reuses` | An output handle that may be one that the caller owns already. |
//! | parameter | `allocates`, `frees` | The start or the end of a USM allocation. |
//! | parameter | `bounds(params)` | The part of this memory that the call touches. |
//! | struct | `handle` | An opaque handle type. |
//! | struct | `stype(TAG)` | The value of its `stype` field. |
//! | field | `tagged_by(field)`, `tag(VALUE)` | Which member of a union is live. |
//! | enum | `flags(name)` | Its values are bits of the integer type `name`. |
//! | enum | `reserved(bits)` | Unnamed bits that the ABI's mask macro does not count as unknown. |
//! | enumerator | `value(Type)`, `value(Type, optional)` | The answer to this query key. |
//!
//! Enum and flag arguments, and flag fields of input structs, must hold known values.

pub mod generate;
mod model;
mod parse;

pub use model::*;

/// The text of each file in `src/api`, in the order of the C header.
const SOURCES: &[&str] = &[
    include_str!("api/function_ids.rs"),
    include_str!("api/common.rs"),
    include_str!("api/loader.rs"),
    include_str!("api/adapter.rs"),
    include_str!("api/platform.rs"),
    include_str!("api/device.rs"),
    include_str!("api/device_info.rs"),
    include_str!("api/context.rs"),
    include_str!("api/memory.rs"),
    include_str!("api/sampler.rs"),
    include_str!("api/usm.rs"),
    include_str!("api/virtual_memory.rs"),
    include_str!("api/program.rs"),
    include_str!("api/queue.rs"),
    include_str!("api/event.rs"),
    include_str!("api/enqueue.rs"),
    include_str!("api/enqueue_memory.rs"),
    include_str!("api/launch.rs"),
    include_str!("api/kernel.rs"),
    include_str!("api/usm_pool.rs"),
    include_str!("api/bindless_images.rs"),
    include_str!("api/ipc.rs"),
    include_str!("api/memory_export.rs"),
    include_str!("api/usm_transfer.rs"),
    include_str!("api/command_buffer.rs"),
    include_str!("api/command_buffer_append.rs"),
    include_str!("api/host_commands.rs"),
    include_str!("api/graph.rs"),
    include_str!("api/tables.rs"),
];
