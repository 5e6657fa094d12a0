//! Every entry point of a loader, resolved once.
#![allow(non_snake_case, non_camel_case_types)]

#[allow(unused_imports)]
use std::ffi::{c_char, c_int, c_void};
use std::path::Path;
use std::sync::OnceLock;

use libloading::Library;
use ur_abi::*;

use crate::{Error, OpenError, Result};

macro_rules! declare_api {
    ($($name:ident $snake:ident ($($param:ident: $type:ty),* $(,)?);)*) => {
        /// The name of an entry point.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Function { $($name,)* }

        impl Function {
            /// Every entry point, indexed by `function as usize`.
            pub const ALL: &[Function] = &[$(Function::$name,)*];

            pub fn name(self) -> &'static str {
                [$(stringify!($name),)*][self as usize]
            }
        }

        /// A loader's entry points. `api.urQueueFinish(queue)` returns a [`Result`];
        /// `(api.urQueueFinish)(queue)` is the bare C call.
        pub struct Api {
            $(pub $name: unsafe extern "C" fn($($type),*) -> ur_result_t,)*
            observer: OnceLock<fn(Function, ur_result_t)>,
        }

        impl Api {
            fn resolve(library: &'static Library) -> Result<Self, Function> {
                Ok(Self {
                    // SAFETY: the ABI fixes each name's signature, and the library stays loaded.
                    $($name: *unsafe { library.get(stringify!($name)) }
                        .map_err(|_| Function::$name)?,)*
                    observer: OnceLock::new(),
                })
            }

            $(
                /// # Safety
                /// The arguments must meet the C function's contract.
                #[inline]
                pub unsafe fn $name(&self, $($param: $type),*) -> Result<()> {
                    // SAFETY: the caller's contract is the function's.
                    self.outcome(Function::$name, unsafe { (self.$name)($($param),*) })
                }
            )*
        }
    };
}
all_functions!(declare_api);

impl Api {
    /// Loads a loader for the rest of the process, without initialising it. Like linking to it,
    /// this trusts the file to be what it claims.
    pub fn load(path: impl AsRef<Path>) -> Result<&'static Self, OpenError> {
        let path = path.as_ref().to_owned();
        // SAFETY: a loader's initialisers ask nothing of the process.
        let library = match unsafe { Library::new(&path) } {
            Ok(library) => Box::leak(Box::new(library)),
            Err(source) => return Err(OpenError::Library { path, source }),
        };
        let api = Self::resolve(library)
            .map_err(|function| OpenError::MissingFunction { path, function })?;
        Ok(Box::leak(Box::new(api)))
    }

    /// Reports the result of every later call made through a method. The first observer stays.
    pub fn observe(&self, observer: fn(Function, ur_result_t)) {
        self.observer.get_or_init(|| observer);
    }

    #[inline]
    fn outcome(&self, function: Function, code: ur_result_t) -> Result<()> {
        if let Some(observer) = self.observer.get() {
            observer(function, code);
        }
        if code == UR_RESULT_SUCCESS { Ok(()) } else { Err(Error { function, code }) }
    }
}
