//! The adapter's one instance and its platforms.

use crate::object::kind;
use crate::prelude::*;
use parking_lot::Mutex;
use std::any::Any;
use std::sync::OnceLock;

/// Lives as long as the process, so that any order of teardown is safe.
pub struct Adapter<B: Backend> {
    platforms: OnceLock<Result<Vec<Ref<Platform<B>>>>>,
    contexts: Mutex<Vec<Weak<Object<Context<B>>>>>,
    sub_devices: Mutex<Vec<Weak<Object<Device<B>>>>>,
}
kind!(Adapter, ur_adapter_handle_t_, UR_RESULT_ERROR_INVALID_ARGUMENT);

pub struct Platform<B: Backend> {
    pub inner: B::Platform,
    devices: OnceLock<Vec<Ref<Device<B>>>>,
}
kind!(Platform, ur_platform_handle_t_, UR_RESULT_ERROR_INVALID_PLATFORM);

impl<B: Backend> Platform<B> {
    fn new((inner, devices): (B::Platform, Vec<B::Device>)) -> Ref<Self> {
        let platform = Object::new(Self { inner, devices: OnceLock::new() });
        let root = |inner| Object::new(Device::new(inner, platform.clone(), None));
        platform.devices.get_or_init(|| devices.into_iter().map(root).collect());
        platform
    }

    pub fn native(&self) -> Result<ur_native_handle_t> {
        crate::disguise::export::<B>(|| B::native_platform(&self.inner))
    }

    pub fn devices(&self) -> &[Ref<Device<B>>] {
        self.devices.get().map_or(&[], Vec::as_slice)
    }
}

impl<B: Backend> Adapter<B> {
    pub fn get() -> &'static Object<Self> {
        // A static cannot be generic, but each adapter's library has a copy of this one.
        static INSTANCE: OnceLock<Arc<dyn Any + Send + Sync>> = OnceLock::new();
        let instance = INSTANCE.get_or_init(|| {
            let (platforms, contexts, sub_devices) = Default::default();
            Object::new(Self { platforms, contexts, sub_devices })
        });
        instance.downcast_ref().expect("a library exports one backend")
    }

    /// The platforms, or why there are none.
    pub fn discovery(&self) -> &Result<Vec<Ref<Platform<B>>>> {
        self.platforms.get_or_init(|| {
            let found = B::discover().inspect_err(|cause| tracing::info!("no platform: {cause}"));
            Ok(found?.into_iter().map(Platform::new).collect())
        })
    }

    pub fn platforms(&self) -> &[Ref<Platform<B>>] {
        self.discovery().as_deref().unwrap_or_default()
    }

    /// The known device that has this native handle.
    pub fn device_with(&self, native: ur_native_handle_t) -> Option<Ref<Device<B>>> {
        let roots = self.platforms().iter().flat_map(|platform| platform.devices()).cloned();
        let mut all = roots.chain(living(&self.sub_devices));
        all.find(|device| device.native().is_ok_and(|handle| handle == native))
    }

    pub fn add_sub_device(&self, device: Device<B>) -> Ref<Device<B>> {
        enrol(&self.sub_devices, Object::new(device))
    }

    pub fn add_context(&self, context: Context<B>) -> Ref<Context<B>> {
        crate::ffi::note_device_use();
        enrol(&self.contexts, Object::new(context))
    }

    pub fn contexts(&self) -> Vec<Ref<Context<B>>> {
        living(&self.contexts)
    }
}

fn enrol<T>(list: &Mutex<Vec<Weak<T>>>, object: Arc<T>) -> Arc<T> {
    let mut list = list.lock();
    if list.len() == list.capacity() {
        list.retain(|old| old.strong_count() > 0);
        // So that the next sweep is as far off as it is long.
        let living = list.len();
        list.reserve(living);
    }
    list.push(Arc::downgrade(&object));
    object
}

fn living<T>(list: &Mutex<Vec<Weak<T>>>) -> Vec<Arc<T>> {
    let mut list = list.lock();
    // A dead object's memory is held until its entry goes.
    list.retain(|old| old.strong_count() > 0);
    list.iter().filter_map(Weak::upgrade).collect()
}
