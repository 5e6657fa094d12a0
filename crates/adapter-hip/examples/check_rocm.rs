//! Checks every symbol, signature, struct and constant that the adapter uses against a ROCm.
//!
//! `cargo run -p adapter-hip --example check_rocm -- /opt/rocm/include /opt/rocm/lib/libamdhip64.so`

#[allow(dead_code)]
#[path = "../src/bindings.rs"]
mod bindings;
#[path = "../src/names.rs"]
mod names;

use std::error::Error;
use std::io::Write;
use std::mem::offset_of;
use std::process::{Command, Stdio};

use bindings::*;
use hip_runtime_sys::{hipDeviceP2PAttr, hipMemcpyKind};
use ur_gpu::driver::*;

const PRELUDE: &str = "#include <hip/hip_runtime_api.h>
#include <array>
#include <cstddef>
template <class... P> constexpr auto sizes(hipError_t (*)(P...)) {
  return std::array<size_t, sizeof...(P)>{sizeof(P)...};
}
";

/// Pairs each C expression with the value that we assume for it.
macro_rules! facts {
    ($($c:literal = $ours:expr,)*) => { [$(($c, $ours as i64)),*] };
}

#[rustfmt::skip]
fn facts() -> impl Iterator<Item = (&'static str, i64)> {
    facts![
        "hipErrorInvalidValue" = code::INVALID_VALUE,
        "hipErrorOutOfMemory" = code::OUT_OF_MEMORY,
        "hipErrorDeinitialized" = code::DEINITIALIZED,
        "hipErrorInvalidHandle" = code::INVALID_HANDLE,
        "hipErrorNotFound" = code::NOT_FOUND,
        "hipErrorNotReady" = code::NOT_READY,
        "hipErrorLaunchOutOfResources" = code::LAUNCH_OUT_OF_RESOURCES,
        "hipErrorPeerAccessAlreadyEnabled" = code::PEER_ACCESS_ALREADY_ENABLED,
        "hipErrorCooperativeLaunchTooLarge" = code::COOPERATIVE_LAUNCH_TOO_LARGE,
        "hipErrorNotSupported" = code::NOT_SUPPORTED,
        "hipErrorECCNotCorrectable" = code::LOSING_THE_CONTEXT[0],
        "hipErrorIllegalAddress" = code::LOSING_THE_CONTEXT[1],
        "hipErrorLaunchTimeOut" = code::LOSING_THE_CONTEXT[2],
        "hipErrorContextIsDestroyed" = code::LOSING_THE_CONTEXT[3],
        "hipErrorAssert" = code::LOSING_THE_CONTEXT[4],
        "hipErrorLaunchFailure" = code::LOSING_THE_CONTEXT[10],
        "hipStreamNonBlocking" = flag::STREAM_NON_BLOCKING,
        "hipEventDisableTiming" = flag::EVENT_DISABLE_TIMING,
        "hipEventInterprocess" = flag::EVENT_INTERPROCESS,
        "hipHostMallocPortable" = flag::HOST_PORTABLE,
        "hipHostMallocMapped" = flag::HOST_MAPPED,
        "hipHostRegisterPortable" = flag::HOST_PORTABLE,
        "hipHostRegisterMapped" = flag::HOST_MAPPED,
        "hipMemAttachGlobal" = flag::ATTACH_GLOBAL,
        "hipIpcMemLazyEnablePeerAccess" = flag::IPC_LAZY_PEER_ACCESS,
        "hipStreamCaptureModeRelaxed" = flag::CAPTURE_RELAXED,
        "hipStreamSetCaptureDependencies" = flag::SET_CAPTURE_DEPENDENCIES,
        "hipMemAllocationTypePinned" = flag::ALLOCATION_PINNED,
        "hipMemHandleTypePosixFileDescriptor" = flag::HANDLE_FILE_DESCRIPTOR,
        "hipExternalMemoryHandleTypeOpaqueFd" = flag::EXTERNAL_FILE_DESCRIPTOR,
        "hipMemLocationTypeDevice" = flag::LOCATION_DEVICE,
        "hipMemAllocationGranularityMinimum" = flag::GRANULARITY_MINIMUM,
        "hipMemAllocationGranularityRecommended" = flag::GRANULARITY_RECOMMENDED,
        "hipMemAccessFlagsProtRead" = flag::ACCESS_READ,
        "hipMemAccessFlagsProtReadWrite" = flag::ACCESS_READ_WRITE,
        "hipCpuDeviceId" = flag::HOST_ORDINAL,
        "hipMemAdviseSetReadMostly" = Advice::SetReadMostly,
        "hipMemAdviseUnsetReadMostly" = Advice::UnsetReadMostly,
        "hipMemAdviseSetPreferredLocation" = Advice::SetPreferredLocation,
        "hipMemAdviseUnsetPreferredLocation" = Advice::UnsetPreferredLocation,
        "hipMemAdviseSetAccessedBy" = Advice::SetAccessedBy,
        "hipMemAdviseUnsetAccessedBy" = Advice::UnsetAccessedBy,
        "HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK" = FunctionAttribute::MaxThreads,
        "HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES" = FunctionAttribute::SharedBytes,
        "HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES" = FunctionAttribute::LocalBytes,
        "HIP_FUNC_ATTRIBUTE_NUM_REGS" = FunctionAttribute::Registers,
        "hipMemcpyDefault" = hipMemcpyKind::hipMemcpyDefault,
        "hipDevP2PAttrNativeAtomicSupported" = hipDeviceP2PAttr::hipDevP2PAttrNativeAtomicSupported,
        "hipMemoryTypeHost" = MEMORY_HOST,
        "hipMemoryTypeDevice" = MEMORY_DEVICE,
        "hipMemoryTypeManaged" = MEMORY_MANAGED,
        "sizeof(hipDeviceProp_tR0600)" = size_of::<DeviceProperties>(),
        "offsetof(hipDeviceProp_tR0600, gcnArchName)" = offset_of!(DeviceProperties, architecture),
        "sizeof(hipPointerAttribute_t)" = size_of::<PointerAttributes>(),
        "offsetof(hipPointerAttribute_t, type)" = offset_of!(PointerAttributes, kind),
        "offsetof(hipPointerAttribute_t, device)" = offset_of!(PointerAttributes, device),
        "offsetof(hipPointerAttribute_t, isManaged)" = offset_of!(PointerAttributes, is_managed),
        "sizeof(hipUUID)" = 16,
        "sizeof(hipMemAllocationProp)" = size_of::<AllocationProperties>(),
        "offsetof(hipMemAllocationProp, requestedHandleType)" = offset_of!(AllocationProperties, handle_types),
        "offsetof(hipMemAllocationProp, location.id)" = offset_of!(AllocationProperties, location),
        "sizeof(hipMemAccessDesc)" = size_of::<Access>(),
        "offsetof(hipMemAccessDesc, flags)" = offset_of!(Access, flags),
        "sizeof(hipExternalMemoryHandleDesc)" = size_of::<ExternalDescription>(),
        "offsetof(hipExternalMemoryHandleDesc, handle.fd)" = offset_of!(ExternalDescription, handle),
        "offsetof(hipExternalMemoryHandleDesc, size)" = offset_of!(ExternalDescription, size),
        "sizeof(hipExternalMemoryBufferDesc)" = size_of::<ExternalRange>(),
        "offsetof(hipExternalMemoryBufferDesc, size)" = offset_of!(ExternalRange, size),
    ]
    .into_iter()
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [headers, library] = &arguments[..] else {
        return Err("usage: check_rocm INCLUDE_FOLDER LIBRARY".into());
    };
    let rename =
        |name| names::SYMBOLS.iter().find(|pair| pair.0 == name).map_or(name, |pair| pair.1);
    // SAFETY: the library is a HIP runtime.
    let library = unsafe { libloading::Library::new(library.as_str()) }?;
    Api::load(&library, rename)?;
    Hip::load(&library, rename)?;

    let mut claims: Vec<_> =
        facts().map(|(expression, value)| format!("{expression} == {value}")).collect();
    for &(name, sizes) in Api::SIGNATURES.iter().chain(Hip::SIGNATURES) {
        let list: Vec<_> = sizes.iter().map(usize::to_string).collect();
        claims.push(format!(
            "sizes(&{}) == std::array<size_t, {}>{{{}}}",
            rename(name),
            list.len(),
            list.join(",")
        ));
    }
    // The first attribute shares its value with a marker, whose name the enum prints.
    let keys = Attribute::ALL.iter().copied().filter_map(names::attribute);
    claims.extend(keys.map(|key| {
        format!("{key:?} == {}", key as i32).replace("CudaCompatibleBegin", "EccEnabled")
    }));

    let flags = [
        "-std=c++20",
        "-fsyntax-only",
        "-w",
        "-D__HIP_PLATFORM_AMD__",
        "-D__HIP_DISABLE_CPP_FUNCTIONS__",
    ];
    let mut compiler = Command::new("c++")
        .args(flags)
        .args(["-I", headers, "-xc++", "-"])
        .stdin(Stdio::piped())
        .spawn()?;
    let source: String =
        claims.iter().map(|claim| format!("static_assert({claim}, \"{claim}\");\n")).collect();
    compiler
        .stdin
        .take()
        .ok_or("the compiler has no input")?
        .write_all((PRELUDE.to_owned() + &source).as_bytes())?;
    if !compiler.wait()?.success() {
        return Err("the headers differ from what the adapter assumes".into());
    }
    println!("all symbols are there, and {} claims hold", claims.len());
    Ok(())
}
