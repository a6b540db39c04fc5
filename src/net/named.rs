//! The addresses that the user has typed. We call them until somebody answers, and keep that link.

use std::{net::SocketAddrV4, time::Instant};

use libp2p::swarm::{ConnectionId, dial_opts::DialOpts};

use super::{addresses::multiaddr, contacts::COMPANYS_PAUSE};
use crate::identity::PeerKey;

const MAX_NAMED: usize = 16;
/// One that was started together with us answers at one of the first calls.
const QUICK_TRIES: u32 = 4;

#[derive(Debug)]
struct Named {
    address: SocketAddrV4,
    calling: Option<ConnectionId>,
    /// Who answered last.
    peer: Option<PeerKey>,
    tries: u32,
    next_call: Instant,
}

#[derive(Debug, Default)]
pub struct NamedAddresses(Vec<Named>);

impl NamedAddresses {
    pub fn add(&mut self, address: SocketAddrV4) {
        self.0.retain(|named| named.address != address);
        self.0.truncate(MAX_NAMED - 1);
        let next_call = Instant::now();
        self.0.insert(0, Named { address, calling: None, peer: None, tries: 0, next_call });
    }

    pub fn peers(&self) -> impl Iterator<Item = PeerKey> {
        self.0.iter().filter_map(|named| named.peer)
    }

    pub fn take_calls(&mut self, is_linked: impl Fn(PeerKey) -> bool) -> Vec<DialOpts> {
        let mut calls = Vec::new();
        for named in &mut self.0 {
            if named.peer.is_some_and(&is_linked) {
                named.tries = 0;
            } else if named.calling.is_none() && named.next_call <= Instant::now() {
                let options = DialOpts::unknown_peer_id().address(multiaddr(named.address));
                let options = options.allocate_new_port().build();
                named.calling = Some(options.connection_id());
                calls.push(options);
            }
        }
        calls
    }

    pub fn finish_call(&mut self, connection: ConnectionId, answered_by: Option<PeerKey>) {
        for named in self.0.iter_mut().filter(|named| named.calling == Some(connection)) {
            (named.calling, named.peer) = (None, answered_by.or(named.peer));
            named.tries = (named.tries + 1).min(QUICK_TRIES);
            named.next_call = Instant::now() + COMPANYS_PAUSE * named.tries / QUICK_TRIES;
        }
    }
}
