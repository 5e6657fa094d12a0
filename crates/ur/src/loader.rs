use std::path::Path;
use std::ptr::null_mut;
use std::sync::{Arc, Mutex, PoisonError};

use ur_abi::ur_adapter_handle_t;

use crate::{Adapter, Api, OpenError, Result};

/// An initialised loader. It is torn down when the last clone and the last handle are gone.
#[derive(Clone)]
pub struct Loader(Arc<Initialised>);

struct Initialised {
    api: &'static Api,
    kept: Mutex<Vec<KeptAdapter>>,
}

struct KeptAdapter(ur_adapter_handle_t);

// SAFETY: an adapter may be released on any thread.
unsafe impl Send for KeptAdapter {}

impl Loader {
    /// Loads and initialises the loader at `path`; a bare file name is sought on the library path.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, OpenError> {
        Ok(Self::init(Api::load(path)?)?)
    }

    /// Initialises a loaded loader with default settings.
    pub fn init(api: &'static Api) -> Result<Self> {
        // SAFETY: the configuration is optional.
        unsafe { api.urLoaderInit(0, null_mut()) }?;
        Ok(Self(Arc::new(Initialised { api, kept: Mutex::default() })))
    }

    pub fn api(&self) -> &'static Api {
        self.0.api
    }

    /// Holds a reference to `adapter` until teardown, since some adapters destroy their platforms
    /// and devices along with their own last reference.
    pub(crate) fn keep(&self, adapter: &Adapter) -> Result<()> {
        let mut kept = self.0.kept.lock().unwrap_or_else(PoisonError::into_inner);
        if kept.iter().all(|known| known.0 != adapter.raw()) {
            // SAFETY: the adapter is live.
            unsafe { self.api().urAdapterRetain(adapter.raw()) }?;
            kept.push(KeptAdapter(adapter.raw()));
        }
        Ok(())
    }
}

impl Drop for Initialised {
    fn drop(&mut self) {
        for adapter in self.kept.get_mut().unwrap_or_else(PoisonError::into_inner).drain(..) {
            // SAFETY: `keep` took this reference.
            let _ = unsafe { self.api.urAdapterRelease(adapter.0) };
        }
        // SAFETY: this balances our own initialisation, and none of our handles is left.
        let _ = unsafe { self.api.urLoaderTearDown() };
    }
}
