//! Which browsers have news, so that one phone's tap does not wake all the others.

use std::collections::BTreeMap;

use super::PhoneSecret;
use crate::rules::{Seat, index::Index};

/// Changes are numbered, and each audience has the number of the last one that it can see.
#[derive(Debug, Default)]
pub struct Changes {
    latest: u64,
    for_all: u64,
    for_seat: [u64; Seat::COUNT],
    for_browser: BTreeMap<PhoneSecret, u64>,
}

impl Changes {
    pub fn note_for_all(&mut self) {
        self.for_all = self.next();
        self.for_browser.clear();
    }

    pub fn note_for_seat(&mut self, seat: Seat) {
        self.for_seat[seat.index()] = self.next();
    }

    pub fn note_for(&mut self, secret: PhoneSecret) {
        let number = self.next();
        self.for_browser.insert(secret, number);
    }

    /// These three are never 0, which a browser sends when it has seen nothing.
    pub fn latest(&self) -> u64 {
        1 + self.latest
    }

    pub fn seen_by_all(&self) -> u64 {
        1 + self.for_all
    }

    pub(super) fn seen_by(&self, secret: PhoneSecret, seat: Option<Seat>) -> u64 {
        let own = self.for_browser.get(&secret).copied().unwrap_or(0);
        1 + self.for_all.max(own).max(seat.map_or(0, |seat| self.for_seat[seat.index()]))
    }

    fn next(&mut self) -> u64 {
        self.latest += 1;
        self.latest
    }
}
