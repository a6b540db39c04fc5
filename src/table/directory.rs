//! Who is at which table, from the beacons heard.

use std::{cmp::Ordering, collections::BTreeMap, time::Duration};

use super::{
    MatchId, Moment, TableId,
    wire::{Beacon, PROTOCOL_VERSION},
};
use crate::{
    identity::PeerKey,
    rules::{GameId, Rulebook, Seat, index::Index, unicode::in_capitals},
};

const MAX_NEIGHBOURS: usize = 256;
const FORGET_AFTER: Duration = Duration::from_secs(4);

#[derive(Debug, Default)]
pub struct Directory {
    neighbours: BTreeMap<PeerKey, Neighbour>,
}

#[derive(Debug)]
struct Neighbour {
    heard: Moment,
    protocol: u16,
    beacon: Beacon,
    is_private: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Listing {
    pub beacon: Beacon,
    pub version: Compatibility,
    pub is_private: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Compatibility {
    Same,
    TheyMustUpdate,
    WeMustUpdate,
}

impl Listing {
    pub fn free_seats(&self) -> usize {
        match self.beacon.running {
            Some(_) => 0,
            None => usize::from(self.beacon.seats).saturating_sub(self.beacon.players.len()),
        }
    }

    pub fn game(&self) -> GameId {
        GameId(self.beacon.game.to_string())
    }
}

impl Directory {
    /// Returns whether the beacon says anything new.
    pub fn hear(
        &mut self,
        now: Moment,
        from: PeerKey,
        protocol: u16,
        beacon: Option<Beacon>,
        is_private: bool,
    ) -> bool {
        let known = self.neighbours.remove(&from);
        let is_news = known.map(|known| known.beacon) != beacon;
        if let Some(beacon) = beacon
            && beacon.players.len() <= Seat::COUNT
            && self.neighbours.len() < MAX_NEIGHBOURS
        {
            self.neighbours.insert(from, Neighbour { heard: now, protocol, beacon, is_private });
        }
        is_news
    }

    pub fn forget_silent(&mut self, now: Moment) {
        self.neighbours.retain(|_, neighbour| now - neighbour.heard < FORGET_AFTER);
    }

    fn beacons(&self) -> impl Iterator<Item = (PeerKey, &Beacon)> {
        self.neighbours.iter().map(|(&key, neighbour)| (key, &neighbour.beacon))
    }

    /// Those who say that they are in the table's lobby.
    pub fn waiting_at(&self, table: TableId) -> impl Iterator<Item = PeerKey> {
        let there = self.beacons().filter(move |(_, beacon)| beacon.table == table);
        there.filter(|(_, beacon)| beacon.running.is_none()).map(|(key, _)| key)
    }

    /// Those who say that a match is running at the table.
    pub fn playing_at(&self, table: TableId) -> impl Iterator<Item = (PeerKey, MatchId)> {
        let there = self.beacons().filter(move |(_, beacon)| beacon.table == table);
        there.filter_map(|(key, beacon)| Some((key, beacon.running?)))
    }

    pub fn playing_in(&self, id: MatchId) -> impl Iterator<Item = PeerKey> {
        self.beacons().filter(move |(_, beacon)| beacon.running == Some(id)).map(|(key, _)| key)
    }

    /// Open tables first, then by name. Anyone can say anything of a table, so no beacon hides one
    /// that says it can be joined.
    pub fn listings(&self, rulebooks: &'static [Rulebook]) -> Vec<Listing> {
        let rank = |listing: &Listing| {
            let is_playable = listing.version == Compatibility::Same;
            (is_playable, listing.free_seats() > 0, listing.beacon.players.len())
        };
        let mut tables = BTreeMap::<(TableId, Option<MatchId>), Listing>::new();
        for Neighbour { protocol, beacon, is_private, .. } in self.neighbours.values() {
            let version = Compatibility::of(*protocol, beacon, rulebooks);
            let listing = Listing { beacon: beacon.clone(), version, is_private: *is_private };
            let key = (beacon.table, beacon.running);
            if tables.get(&key).is_none_or(|known| rank(known) < rank(&listing)) {
                tables.insert(key, listing);
            }
        }
        let mut listings: Vec<_> = tables.into_values().collect();
        listings.sort_by_key(|l| (l.beacon.running.is_some(), in_capitals(l.beacon.name.as_str())));
        listings
    }
}

impl Compatibility {
    fn of(protocol: u16, beacon: &Beacon, rulebooks: &'static [Rulebook]) -> Self {
        let rulebook = Rulebook::find(rulebooks, &GameId(beacon.game.to_string()));
        let rules = match rulebook {
            None => Ordering::Greater,
            // A match under older rules can be watched, but a lobby always has the newest.
            Some(rulebook) if beacon.running.is_some() && rulebook.plays(beacon.rules_version) => {
                Ordering::Equal
            }
            Some(rulebook) => beacon.rules_version.cmp(&rulebook.newest),
        };
        match protocol.cmp(&PROTOCOL_VERSION).then(rules) {
            Ordering::Equal => Self::Same,
            Ordering::Less => Self::TheyMustUpdate,
            Ordering::Greater => Self::WeMustUpdate,
        }
    }
}
