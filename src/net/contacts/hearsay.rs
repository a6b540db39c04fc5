//! Passing addresses on, and how far another's word is followed.

use std::{
    collections::BTreeMap,
    net::{Ipv4Addr, SocketAddr},
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};

use super::{Contact, Contacts, MAX_CONTACTS};
use crate::identity::PeerKey;

/// One computer can make us note this many new addresses at once, and then one in a while.
const ADDRESSES_PER_TELLER: u32 = 64;
const TIME_PER_ADDRESS: Duration = Duration::from_secs(10);
/// The ports below are those of a computer's other services.
const LOWEST_PORT: u16 = 1024;

/// Sent on a link when it changes. This format never changes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ContactCard {
    /// The port that the sender listens on. Its address is that of the connection.
    pub port: u16,
    pub peers: Vec<(PeerKey, SocketAddr)>,
}

/// By computer, when it will have paid off the addresses that it has told us.
#[derive(Debug, Default)]
pub struct Tellers(BTreeMap<Ipv4Addr, Instant>);

impl Tellers {
    /// Returns whether it may tell us one more.
    pub fn charge(&mut self, now: Instant, teller: Ipv4Addr) -> bool {
        self.0.retain(|_, paid_off| *paid_off > now);
        let paid_off = self.0.get(&teller).copied().unwrap_or(now);
        let is_allowed =
            self.0.len() < MAX_CONTACTS && paid_off - now < TIME_PER_ADDRESS * ADDRESSES_PER_TELLER;
        if is_allowed {
            self.0.insert(teller, paid_off + TIME_PER_ADDRESS);
        }
        is_allowed
    }
}

impl Contacts {
    /// `teller` is the address of the peer that has sent them.
    pub fn hear_of(
        &mut self,
        now: Instant,
        teller: Ipv4Addr,
        peers: impl Iterator<Item = (PeerKey, SocketAddr)>,
    ) {
        for (key, address) in peers.take(ADDRESSES_PER_TELLER as usize) {
            let SocketAddr::V4(mut address) = address else { continue };
            // What is on the teller's own computer is at the teller's address for us.
            if address.ip().is_loopback() {
                address.set_ip(teller);
            }
            // Under ever new keys, one address could be called without end.
            let is_known = self.known.values().any(|contact| contact.is_at(address));
            if !is_known && address.port() >= LOWEST_PORT {
                self.note_address(now, teller, (key, address));
            }
        }
    }

    /// Our company, and those whom `receiver` may not hear itself.
    pub fn worth_telling(&self, now: Instant, receiver: PeerKey) -> Vec<(PeerKey, SocketAddr)> {
        let heard_from = |contact: &Contact| contact.heard.map(|(_, ip)| ip);
        let receivers_ip = self.known.get(&receiver).and_then(heard_from);
        let mut told = Vec::new();
        for (&key, contact) in self.known.iter().filter(|(key, _)| **key != receiver) {
            let is_company = self.wishes.company.contains(&key);
            let is_there =
                contact.is_heard(now) || (contact.last_link.is_some() && contact.tries == 0);
            let hear_each_other = (heard_from(contact).zip(receivers_ip))
                .is_some_and(|(one, other)| self.interfaces.share_a_subnet(one, other));
            let address = contact.met_at.filter(|_| contact.last_link.is_some());
            let Some(mut address) = address.or(contact.addresses.first().copied()) else {
                continue;
            };
            if self.interfaces.is_own(*address.ip()) {
                address.set_ip(Ipv4Addr::LOCALHOST);
            }
            if is_there && (is_company || !hear_each_other) {
                told.insert(if is_company { 0 } else { told.len() }, (key, address.into()));
            }
        }
        told.truncate(ADDRESSES_PER_TELLER as usize);
        told
    }
}
