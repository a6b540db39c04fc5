//! Who is at which table, from the beacons heard.

use std::{cmp::Ordering, collections::BTreeMap, time::Duration};

use super::{
    MatchId, Moment, TableId,
    wire::{Banner, PROTOCOL_VERSION},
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
    banner: Banner,
    is_private: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Listing {
    pub banner: Banner,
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
        match self.banner.running {
            Some(_) => 0,
            None => usize::from(self.banner.seats).saturating_sub(self.banner.players.len()),
        }
    }

    pub fn game(&self) -> GameId {
        GameId(self.banner.game.to_string())
    }
}

impl Directory {
    /// Returns whether the beacon says anything new.
    pub fn hear(
        &mut self,
        now: Moment,
        from: PeerKey,
        protocol: u16,
        banner: Option<Banner>,
        is_private: bool,
    ) -> bool {
        let known = self.neighbours.remove(&from);
        let is_news = known.map(|known| known.banner) != banner;
        if let Some(banner) = banner
            && banner.players.len() <= Seat::COUNT
            && self.neighbours.len() < MAX_NEIGHBOURS
        {
            self.neighbours.insert(from, Neighbour { heard: now, protocol, banner, is_private });
        }
        is_news
    }

    pub fn forget_silent(&mut self, now: Moment) {
        self.neighbours.retain(|_, neighbour| now - neighbour.heard < FORGET_AFTER);
    }

    fn banners(&self) -> impl Iterator<Item = (PeerKey, &Banner)> {
        self.neighbours.iter().map(|(&key, neighbour)| (key, &neighbour.banner))
    }

    /// Those who say that they are in the table's lobby.
    pub fn waiting_at(&self, table: TableId) -> impl Iterator<Item = PeerKey> {
        let there = self.banners().filter(move |(_, banner)| banner.table == table);
        there.filter(|(_, banner)| banner.running.is_none()).map(|(key, _)| key)
    }

    /// Those who say that a match is running at the table.
    pub fn playing_at(&self, table: TableId) -> impl Iterator<Item = (PeerKey, MatchId)> {
        let there = self.banners().filter(move |(_, banner)| banner.table == table);
        there.filter_map(|(key, banner)| Some((key, banner.running?)))
    }

    pub fn playing_in(&self, id: MatchId) -> impl Iterator<Item = PeerKey> {
        self.banners().filter(move |(_, banner)| banner.running == Some(id)).map(|(key, _)| key)
    }

    /// Open tables first, then by name. Anyone can say anything of a table, so no banner hides one
    /// that says it can be joined.
    pub fn listings(&self, rulebooks: &'static [Rulebook]) -> Vec<Listing> {
        let rank = |listing: &Listing| {
            let is_playable = listing.version == Compatibility::Same;
            (is_playable, listing.free_seats() > 0, listing.banner.players.len())
        };
        let mut tables = BTreeMap::<(TableId, Option<MatchId>), Listing>::new();
        for Neighbour { protocol, banner, is_private, .. } in self.neighbours.values() {
            let version = Compatibility::of(*protocol, banner, rulebooks);
            let listing = Listing { banner: banner.clone(), version, is_private: *is_private };
            let key = (banner.table, banner.running);
            if tables.get(&key).is_none_or(|known| rank(known) < rank(&listing)) {
                tables.insert(key, listing);
            }
        }
        let mut listings: Vec<_> = tables.into_values().collect();
        listings.sort_by_key(|l| (l.banner.running.is_some(), in_capitals(l.banner.name.as_str())));
        listings
    }
}

impl Compatibility {
    fn of(protocol: u16, banner: &Banner, rulebooks: &'static [Rulebook]) -> Self {
        let rulebook = Rulebook::find(rulebooks, &GameId(banner.game.to_string()));
        let rules = match rulebook {
            None => Ordering::Greater,
            // A match under older rules can be watched, but a lobby always has the newest.
            Some(rulebook) if banner.running.is_some() && rulebook.plays(banner.rules_version) => {
                Ordering::Equal
            }
            Some(rulebook) => banner.rules_version.cmp(&rulebook.newest),
        };
        match protocol.cmp(&PROTOCOL_VERSION).then(rules) {
            Ordering::Equal => Self::Same,
            Ordering::Less => Self::TheyMustUpdate,
            Ordering::Greater => Self::WeMustUpdate,
        }
    }
}
