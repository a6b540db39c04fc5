//! Between our keys and addresses, and libp2p's.

use std::net::SocketAddrV4;

use libp2p::{Multiaddr, PeerId, identity, multiaddr::Protocol};

use crate::identity::PeerKey;

/// An ed25519 peer id holds its whole public key.
pub fn key_of(peer: PeerId) -> Option<PeerKey> {
    let key = identity::PublicKey::try_decode_protobuf(peer.as_ref().digest()).ok()?;
    Some(PeerKey(key.try_into_ed25519().ok()?.to_bytes()))
}

pub fn peer_id(key: PeerKey) -> Option<PeerId> {
    let key = identity::ed25519::PublicKey::try_from_bytes(&key.0).ok()?;
    Some(identity::PublicKey::from(key).to_peer_id())
}

pub fn multiaddr(address: SocketAddrV4) -> Multiaddr {
    Multiaddr::from(*address.ip()).with(Protocol::Tcp(address.port()))
}

pub fn socket_address(address: &Multiaddr) -> Option<SocketAddrV4> {
    let mut parts = address.iter();
    match (parts.next()?, parts.next()?) {
        (Protocol::Ip4(ip), Protocol::Tcp(port)) => Some(SocketAddrV4::new(ip, port)),
        _ => None,
    }
}
