//! CUDA's linker, which here joins PTX.

use std::sync::Arc;

use parking_lot::Mutex;

use super::{Out, put};
use crate::device;
use crate::handles::{Handle, Table};
use crate::module::{Module, source_of};

static LINKS: Table<Mutex<String>> = Table::new("link");

export! {
    fn cuLinkCreate_v2(_count: u32, _keys: usize, _values: usize, link: Out<Handle>) {
        put(link, LINKS.insert(Arc::default()))
    }

    fn cuLinkAddData_v2(link: Handle, _kind: u32, image: *const u8) {
        let link = LINKS.get(link)?;
        // SAFETY: the caller passes an image.
        let (source, mut text) = (String::from_utf8_lossy(unsafe { source_of(image) }?), link.lock());
        let is_first = text.is_empty();
        let is_heading = |line: &str| [".version", ".target", ".address_size"].iter().any(|start| line.trim_start().starts_with(start));
        text.extend(source.lines().filter(|line| is_first || !is_heading(line)).flat_map(|line| [line, "\n"]));
        Ok(())
    }

    fn cuLinkComplete(link: Handle, image: Out<*const u8>, size: Out<usize>) {
        let link = LINKS.get(link)?;
        let text = link.lock();
        Module::load(device::current()?, text.as_bytes()).map_err(|(code, _)| code)?;
        put(image, text.as_ptr()).and(put(size, text.len()))
    }

    fn cuLinkDestroy(link: Handle) {
        LINKS.remove(link).map(drop)
    }
}
