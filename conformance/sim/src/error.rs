//! Result codes, which CUDA and HIP number alike.

use std::ffi::CStr;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Code(pub i32);

pub type Result<T = ()> = std::result::Result<T, Code>;

macro_rules! codes {
    ($($name:ident = $value:literal, $hip:literal;)*) => {
        $(pub const $name: Code = Code($value);)*

        impl Code {
            pub fn name(self, hip: bool) -> Option<&'static CStr> {
                let name = match self {
                    $($name if hip => concat!("hipError", $hip, "\0"),
                    $name => concat!("CUDA_ERROR_", stringify!($name), "\0"),)*
                    _ => return None,
                };
                CStr::from_bytes_with_nul(name.as_bytes()).ok()
            }
        }
    };
}

codes! {
    INVALID_VALUE = 1, "InvalidValue";
    OUT_OF_MEMORY = 2, "OutOfMemory";
    NOT_INITIALIZED = 3, "NotInitialized";
    NO_DEVICE = 100, "NoDevice";
    INVALID_DEVICE = 101, "InvalidDevice";
    INVALID_IMAGE = 200, "InvalidImage";
    INVALID_CONTEXT = 201, "InvalidContext";
    NO_BINARY_FOR_GPU = 209, "NoBinaryForGpu";
    PEER_ACCESS_UNSUPPORTED = 217, "PeerAccessUnsupported";
    INVALID_PTX = 218, "InvalidKernelFile";
    INVALID_HANDLE = 400, "InvalidHandle";
    ILLEGAL_STATE = 401, "IllegalState";
    NOT_FOUND = 500, "NotFound";
    NOT_READY = 600, "NotReady";
    ILLEGAL_ADDRESS = 700, "IllegalAddress";
    PEER_ACCESS_ALREADY_ENABLED = 704, "PeerAccessAlreadyEnabled";
    PEER_ACCESS_NOT_ENABLED = 705, "PeerAccessNotEnabled";
    ASSERT = 710, "Assert";
    HOST_MEMORY_ALREADY_REGISTERED = 712, "HostMemoryAlreadyRegistered";
    HOST_MEMORY_NOT_REGISTERED = 713, "HostMemoryNotRegistered";
    MISALIGNED_ADDRESS = 716, "MisalignedAddress";
    LAUNCH_FAILED = 719, "LaunchFailure";
    COOPERATIVE_LAUNCH_TOO_LARGE = 720, "CooperativeLaunchTooLarge";
    NOT_SUPPORTED = 801, "NotSupported";
    CAPTURE_UNSUPPORTED = 900, "StreamCaptureUnsupported";
    UNKNOWN = 999, "Unknown";
}

impl Code {
    /// Whether the error ruins its device's context for good.
    pub fn is_sticky(self) -> bool {
        matches!(self, ILLEGAL_ADDRESS | ASSERT | MISALIGNED_ADDRESS | LAUNCH_FAILED)
    }
}

pub fn require(condition: bool, otherwise: Code) -> Result {
    if condition { Ok(()) } else { Err(otherwise) }
}
