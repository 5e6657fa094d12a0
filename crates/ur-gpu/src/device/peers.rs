//! Access from one GPU to another's memory.

use std::collections::BTreeSet;

use ur_core::Result;

use super::Device;
use crate::driver::{Ordinal, api, code, driver, out};

/// The peers whose memory the driver has been told to map.
#[derive(Default)]
pub struct Peers(BTreeSet<Ordinal>);

impl Device {
    pub fn can_reach(&self, peer: &Self) -> Result<bool> {
        Ok(self.ordinal == peer.ordinal
            || out(|can| api().can_access_peer(can, self.ordinal, peer.ordinal))? != 0)
    }

    pub fn shares_atomics_with(&self, peer: &Self) -> Result<bool> {
        let ask = |value: &mut i32| {
            api().peer_attribute(value, driver().native_atomics_key(), self.ordinal, peer.ordinal)
        };
        Ok(self.ordinal == peer.ordinal || self.can_reach(peer)? && out(ask)? != 0)
    }

    pub fn set_peer_access(&self, peer: &Self, enabled: bool) -> Result {
        let Peers(mapped) = &mut *self.peers.lock();
        if self.ordinal == peer.ordinal || mapped.contains(&peer.ordinal) == enabled {
            return Ok(());
        }
        let set = || driver().set_peer_access((peer.ordinal, peer.context()?), enabled);
        match self.with(set) {
            // Another library in the process may have been first.
            Err(error) if error.driver_code() != code::PEER_ACCESS_ALREADY_ENABLED => {
                return Err(error);
            }
            _ if enabled => mapped.insert(peer.ordinal),
            _ => mapped.remove(&peer.ordinal),
        };
        Ok(())
    }

    /// Lets copies to and from `peer` go directly, if they can. Otherwise the driver takes them
    /// through the host.
    pub fn open_route_to(&self, peer: &Self) {
        let open = || if self.can_reach(peer)? { self.set_peer_access(peer, true) } else { Ok(()) };
        if let Err(error) = open() {
            tracing::debug!("copies between two devices go through the host: {error}");
        }
    }
}
