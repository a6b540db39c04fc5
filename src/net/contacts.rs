//! Peers that mDNS has not found: those that the user named, and those that other peers know.

use std::{
    collections::HashMap,
    net::{IpAddr, SocketAddr},
    time::Duration,
};

use libp2p::{PeerId, identity, swarm::ConnectionId};
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use crate::identity::PeerKey;

const MAX_HEARSAY: usize = 128;
const MAX_NAMED: usize = 16;
const HEARSAY_LASTS: Duration = Duration::from_secs(6);

/// What every peer tells every other, again and again. This format never changes.
#[derive(Debug, Serialize, Deserialize)]
pub struct ContactCard {
    /// The port that the sender listens on. Its address is that of the connection.
    pub port: u16,
    pub peers: Vec<(PeerKey, SocketAddr)>,
}

#[derive(Debug)]
pub struct Named {
    pub address: SocketAddr,
    pub dialling: Option<ConnectionId>,
    /// Who answered last.
    pub peer: Option<PeerId>,
}

#[derive(Debug, Default)]
pub struct Contacts {
    pub named: Vec<Named>,
    hearsay: HashMap<PeerKey, (SocketAddr, Instant)>,
}

impl Contacts {
    pub fn name(&mut self, address: SocketAddr) {
        if self.named.iter().all(|named| named.address != address) {
            self.named.truncate(MAX_NAMED - 1);
            self.named.insert(0, Named { address, dialling: None, peer: None });
        }
    }

    /// `teller` is the address of the peer that sent the card.
    pub fn hear(&mut self, teller: IpAddr, peers: impl Iterator<Item = (PeerKey, SocketAddr)>) {
        for (key, mut address) in peers.take(MAX_HEARSAY) {
            // What is local to the teller is at the teller's address for us.
            if address.ip().is_loopback() {
                address.set_ip(teller);
            }
            if self.hearsay.len() < MAX_HEARSAY || self.hearsay.contains_key(&key) {
                self.hearsay.insert(key, (address, Instant::now()));
            }
        }
    }

    pub fn hearsay(&mut self) -> impl Iterator<Item = (PeerKey, SocketAddr)> {
        self.hearsay.retain(|_, (_, heard)| heard.elapsed() < HEARSAY_LASTS);
        self.hearsay.iter().map(|(&key, &(address, _))| (key, address))
    }
}

/// An ed25519 peer id holds its whole public key.
pub fn key_of(peer: PeerId) -> Option<PeerKey> {
    let key = identity::PublicKey::try_decode_protobuf(peer.as_ref().digest()).ok()?;
    Some(PeerKey(key.try_into_ed25519().ok()?.to_bytes()))
}

pub fn peer_id(key: PeerKey) -> Option<PeerId> {
    let key = identity::ed25519::PublicKey::try_from_bytes(&key.0).ok()?;
    Some(identity::PublicKey::from(key).to_peer_id())
}
