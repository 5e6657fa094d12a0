//! The devices, their primary contexts, and which one each thread has made current.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, OnceLock, Weak};

use parking_lot::Mutex;

use crate::control::violation;
use crate::error::*;
use crate::handles::Handle;
use crate::stream::Stream;

const FIRST_CONTEXT: Handle = 0x1000;

/// Whether this copy of the library is being used as HIP.
pub static IS_HIP: AtomicBool = AtomicBool::new(false);

thread_local! {
    static CURRENT: Cell<Option<&'static Device>> = const { Cell::new(None) };
}

#[derive(Default)]
pub struct Device {
    pub ordinal: usize,
    /// The number in `sm_NN`.
    pub architecture: u32,
    pub capacity: usize,
    pub used: AtomicUsize,
    pub streams: Mutex<Vec<Weak<Stream>>>,
    pub default_stream: OnceLock<Arc<Stream>>,
    references: AtomicU32,
    /// A bit for each device whose memory this one may touch.
    peers: AtomicU64,
    lost: OnceLock<Code>,
}

/// The number in the environment variable `name`.
pub fn setting(name: &str, default: usize) -> usize {
    let parse =
        |text: String| text.trim().parse().unwrap_or_else(|_| panic!("{name} is no number"));
    std::env::var(name).map_or(default, parse)
}

pub fn all() -> &'static [Device] {
    static DEVICES: LazyLock<Vec<Device>> = LazyLock::new(|| {
        let architectures = std::env::var("UR_SIM_ARCH").unwrap_or("80".into());
        let ordinals = 0..setting("UR_SIM_DEVICES", 2).min(64);
        let device = |(ordinal, architecture): (usize, &str)| Device {
            ordinal,
            architecture: architecture.trim().parse().expect("UR_SIM_ARCH lists numbers"),
            capacity: setting("UR_SIM_MEMORY", 8192) << 20,
            ..Device::default()
        };
        ordinals.zip(architectures.split(',').cycle()).map(device).collect()
    });
    &DEVICES
}

pub fn get(ordinal: i32) -> Result<&'static Device> {
    all().get(ordinal as usize).ok_or(INVALID_DEVICE)
}

pub fn of_context(context: Handle) -> Result<&'static Device> {
    let device = all().iter().find(|device| device.context() == context);
    // HIP has no inactive contexts.
    let device = device.filter(|device| device.is_active() || IS_HIP.load(SeqCst));
    device.ok_or_else(|| violation(INVALID_CONTEXT, format_args!("{context:#x} is no context")))
}

pub fn make_current(device: Option<&'static Device>) {
    CURRENT.set(device);
}

pub fn current_if_any() -> Option<&'static Device> {
    CURRENT.get().or_else(|| all().first().filter(|_| IS_HIP.load(SeqCst)))
}

/// The current device, for a call that works in its context.
pub fn current() -> Result<&'static Device> {
    let device = current_if_any();
    if IS_HIP.load(SeqCst) {
        // HIP creates a context on first use.
        device.inspect(|device| _ = device.references.fetch_max(1, SeqCst));
    }
    let device = device.filter(|device| device.is_active());
    let device = device.ok_or_else(|| violation(INVALID_CONTEXT, "no context is current"))?;
    device.health().map(|()| device)
}

impl Device {
    pub fn context(&self) -> Handle {
        FIRST_CONTEXT + self.ordinal * 16
    }

    pub fn retain_context(&self) -> Handle {
        self.references.fetch_add(1, SeqCst);
        self.context()
    }

    pub fn release_context(&self) -> Result {
        let released = self.references.try_update(SeqCst, SeqCst, |count| count.checked_sub(1));
        released.map(drop).map_err(|_| violation(INVALID_CONTEXT, "a context was over-released"))
    }

    pub fn is_active(&self) -> bool {
        self.references.load(SeqCst) > 0
    }

    pub fn health(&self) -> Result {
        self.lost.get().map_or(Ok(()), |&code| Err(code))
    }

    pub fn lose(&self, code: Code) {
        self.lost.get_or_init(|| code);
    }

    /// Fails unless `what`, which belongs to `owner`, belongs to this device.
    pub fn require_same(&self, owner: &Device, what: &str) -> Result {
        if self.ordinal == owner.ordinal {
            return Ok(());
        }
        let cause = format!("{what} of device {} was used on {}", owner.ordinal, self.ordinal);
        Err(violation(INVALID_CONTEXT, cause))
    }

    pub fn can_reach(&self, peer: &Device) -> bool {
        self.ordinal != peer.ordinal && setting("UR_SIM_PEERS", 1) != 0
    }

    pub fn set_peer_access(&self, peer: &Device, enable: bool) -> Result {
        require(self.can_reach(peer), PEER_ACCESS_UNSUPPORTED)?;
        let bit = 1 << peer.ordinal;
        match enable {
            true => {
                require(self.peers.fetch_or(bit, SeqCst) & bit == 0, PEER_ACCESS_ALREADY_ENABLED)
            }
            false => {
                require(self.peers.fetch_and(!bit, SeqCst) & bit != 0, PEER_ACCESS_NOT_ENABLED)
            }
        }
    }

    pub fn may_touch(&self, owner: &Device) -> bool {
        self.ordinal == owner.ordinal || self.peers.load(SeqCst) >> owner.ordinal & 1 == 1
    }

    /// Waits for all work submitted so far, also on streams that were destroyed since.
    pub fn synchronize(&self) -> Result {
        let streams: Vec<_> = self.streams.lock().iter().filter_map(Weak::upgrade).collect();
        streams.iter().for_each(|stream| stream.drain());
        self.health()
    }
}
