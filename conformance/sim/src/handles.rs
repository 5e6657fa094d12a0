//! Handles are numbers that are never reused, so that a stale one is always caught.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use parking_lot::RwLock;

use crate::control::violation;
use crate::error::{Code, INVALID_HANDLE, Result};

pub type Handle = usize;

pub struct Table<T> {
    kind: &'static str,
    objects: RwLock<BTreeMap<Handle, Arc<T>>>,
}

impl<T> Table<T> {
    pub const fn new(kind: &'static str) -> Self {
        Self { kind, objects: RwLock::new(BTreeMap::new()) }
    }

    pub fn insert(&self, object: Arc<T>) -> Handle {
        static NEXT: AtomicUsize = AtomicUsize::new(1 << 40);
        let handle = NEXT.fetch_add(16, Relaxed);
        self.objects.write().insert(handle, object);
        handle
    }

    pub fn get(&self, handle: Handle) -> Result<Arc<T>> {
        self.objects.read().get(&handle).cloned().ok_or_else(|| self.unknown(handle))
    }

    pub fn remove(&self, handle: Handle) -> Result<Arc<T>> {
        self.objects.write().remove(&handle).ok_or_else(|| self.unknown(handle))
    }

    pub fn find(&self, is_wanted: impl Fn(&T) -> bool) -> Option<Handle> {
        self.objects.read().iter().find(|(_, object)| is_wanted(object)).map(|(&handle, _)| handle)
    }

    pub fn len(&self) -> usize {
        self.objects.read().len()
    }

    fn unknown(&self, handle: Handle) -> Code {
        violation(INVALID_HANDLE, format_args!("{handle:#x} is not a live {}", self.kind))
    }
}
