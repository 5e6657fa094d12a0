//! What a handle points to.

use crate::prelude::*;
use crate::sync::atomic::{AtomicU32, Ordering::AcqRel};

/// A value behind a handle. It always lives in a [`Ref`].
///
/// The application's references are counted apart from ours, and together hold one `Ref`. So a
/// child keeps its parent alive without showing in the parent's reference count.
#[repr(C)]
pub struct Object<T> {
    /// The ABI requires this first word.
    table: &'static ur_dditable_t,
    tag: Tag,
    references: AtomicU32,
    value: T,
}

pub type Ref<T> = Arc<Object<T>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Tag {
    Adapter,
    Platform,
    Device,
    Context,
    Queue,
    Event,
    Program,
    Kernel,
    Mem,
    Sampler,
    Pool,
    PhysicalMemory,
    ExternalMemory,
    CommandBuffer,
    CommandHandle,
    Graph,
    ExecutableGraph,
}

/// A type that has handles.
pub trait Kind: Send + Sync + Sized + 'static {
    /// What C thinks that a handle points to.
    type Raw;
    const TAG: Tag;
    /// The code for a handle that is not one of these.
    const INVALID: ur_result_t;

    /// Called when the application gives up its last reference.
    fn released(_: &Object<Self>) {}
}

macro_rules! kind {
    ($type:ident, $raw:ident, $invalid:ident $(, $released:expr)?) => {
        impl<B: Backend> $crate::object::Kind for $type<B> {
            type Raw = $raw;
            const TAG: $crate::object::Tag = $crate::object::Tag::$type;
            const INVALID: ur_result_t = $invalid;
            $(fn released(object: &Object<Self>) {
                $released(object)
            })?
        }
    };
}
pub(crate) use kind;

impl<T: Kind> Object<T> {
    /// An object of which the application holds no reference yet.
    pub fn new(value: T) -> Ref<T> {
        Arc::new(Self::holding(value, 0))
    }

    /// A new object that only the application holds.
    #[inline]
    pub fn export(value: T) -> *mut T::Raw {
        Arc::into_raw(Arc::new(Self::holding(value, 1))).cast_mut().cast()
    }

    fn holding(value: T, references: u32) -> Self {
        Self { table: crate::ffi::table(), tag: T::TAG, references: references.into(), value }
    }

    /// # Safety
    /// `handle` is null or a live handle, of any type and any adapter.
    #[inline]
    pub unsafe fn from_handle<'a>(handle: *mut T::Raw) -> Result<&'a Self> {
        // SAFETY: the caller's promise.
        unsafe { Self::if_handle(handle) }.ok_or_else(|| Self::refusal(handle))
    }

    /// # Safety
    /// As for [`Self::from_handle`].
    #[inline(always)]
    pub unsafe fn if_handle<'a>(handle: *mut T::Raw) -> Option<&'a Self> {
        let object = handle.cast::<Self>().cast_const();
        // SAFETY: every handle starts with a table, and those with ours go on with a tag.
        unsafe {
            let is_ours = !object.is_null() && std::ptr::eq((*object).table, crate::ffi::table());
            (is_ours && (*object).tag == T::TAG).then(|| &*object)
        }
    }

    #[cold]
    fn refusal(handle: *mut T::Raw) -> Error {
        if handle.is_null() {
            return error!(UR_RESULT_ERROR_INVALID_NULL_HANDLE, "a {:?} handle is null", T::TAG);
        }
        error!(T::INVALID, "{handle:p} is not a {:?} handle of this adapter", T::TAG)
    }

    /// The handle, with no reference for the application.
    pub fn handle(&self) -> *mut T::Raw {
        std::ptr::from_ref(self).cast_mut().cast()
    }

    /// The handle, with one more reference for the application.
    pub fn retain(&self) -> *mut T::Raw {
        if self.references.fetch_add(1, AcqRel) == 0 {
            std::mem::forget(self.share());
        }
        self.handle()
    }

    /// Takes one of the application's references. The last one brings its `Ref` with it.
    #[inline]
    pub fn release(&self) -> Result<Option<Ref<T>>> {
        match self.references.fetch_update(AcqRel, Acquire, |count| count.checked_sub(1)) {
            // SAFETY: `export` or `retain` leaked this `Ref` for the references that end here.
            Ok(1) => Ok(Some(unsafe { Arc::from_raw(self) })),
            Ok(_) => Ok(None),
            Err(_) => bail!(T::INVALID, "the {:?} has no reference left to release", T::TAG),
        }
    }

    pub fn references(&self) -> u32 {
        self.references.load(Relaxed)
    }

    /// The handle as the answer to a query.
    pub fn info(&self) -> Info {
        (self.handle() as usize).into()
    }

    pub fn is(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl<T> Object<T> {
    pub fn share(&self) -> Ref<T> {
        // SAFETY: objects are made only inside an `Arc`, which the borrow keeps alive.
        unsafe {
            Arc::increment_strong_count(self);
            Arc::from_raw(self)
        }
    }
}

impl<T> ToOwned for Object<T> {
    type Owned = Ref<T>;

    fn to_owned(&self) -> Ref<T> {
        self.share()
    }
}

impl<T> std::ops::Deref for Object<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

/// A list of handles as the answer to a query.
pub fn handles<'a, T: Kind>(objects: impl IntoIterator<Item = &'a Ref<T>>) -> Info {
    objects.into_iter().map(|object| object.handle() as usize).collect::<Vec<_>>().into()
}
