//! Who is on the network, and at which table, from the beacons heard.

use std::{cmp::Ordering, collections::BTreeMap, sync::Arc, time::Duration};

use super::{
    MatchId, Moment, TableId,
    presence::{Presence, SignedPresence},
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
    banner: Option<Banner>,
    /// Its signature has been checked.
    presence: Option<Arc<Presence>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Listing {
    pub banner: Banner,
    pub version: Compatibility,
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
    /// Returns whether the beacon says anything new. One with a false presence is discarded.
    pub fn hear(
        &mut self,
        now: Moment,
        from: PeerKey,
        protocol: u16,
        banner: Option<Banner>,
        presence: Option<Box<SignedPresence>>,
    ) -> bool {
        let is_full = self.neighbours.len() >= MAX_NEIGHBOURS;
        match self.neighbours.get_mut(&from) {
            Some(known)
                if known.protocol == protocol
                    && known.banner == banner
                    && known.presence.as_deref()
                        == presence.as_ref().map(|signed| &signed.presence) =>
            {
                known.heard = now;
                return false;
            }
            None if is_full => return false,
            _ => {}
        }
        let is_sound = banner.as_ref().is_none_or(|banner| banner.players.len() <= Seat::COUNT)
            && presence.as_ref().is_none_or(|presence| presence.is_genuine(from));
        if is_sound {
            let presence = presence.map(|signed| Arc::new(signed.presence));
            self.neighbours.insert(from, Neighbour { heard: now, protocol, banner, presence });
        }
        is_sound
    }

    pub fn forget_silent(&mut self, now: Moment) {
        self.neighbours.retain(|_, neighbour| now - neighbour.heard < FORGET_AFTER);
    }

    pub fn presences(&self, table: TableId) -> impl Iterator<Item = (PeerKey, &Arc<Presence>)> {
        self.neighbours.iter().filter_map(move |(&key, neighbour)| {
            let presence = neighbour.presence.as_ref()?;
            (presence.table == table).then_some((key, presence))
        })
    }

    /// Those who say that a match is running at the table.
    pub fn playing_at(&self, table: TableId) -> impl Iterator<Item = (PeerKey, MatchId)> {
        self.neighbours.iter().filter_map(move |(&key, neighbour)| {
            let banner = neighbour.banner.as_ref().filter(|banner| banner.table == table)?;
            Some((key, banner.running?))
        })
    }

    pub fn neighbours(&self) -> impl Iterator<Item = PeerKey> {
        self.neighbours.keys().copied()
    }

    pub fn playing_in(&self, id: MatchId) -> impl Iterator<Item = PeerKey> {
        let plays = move |neighbour: &Neighbour| {
            neighbour.banner.as_ref().is_some_and(|banner| banner.running == Some(id))
        };
        self.neighbours.iter().filter(move |(_, neighbour)| plays(neighbour)).map(|(&key, _)| key)
    }

    /// Open tables first, then by name.
    pub fn listings(&self, rulebooks: &'static [Rulebook]) -> Vec<Listing> {
        let mut tables = BTreeMap::<TableId, Listing>::new();
        for neighbour in self.neighbours.values() {
            let Some(banner) = &neighbour.banner else { continue };
            let rank = |banner: &Banner| (banner.running.is_some(), banner.players.len());
            if tables.get(&banner.table).is_none_or(|known| rank(&known.banner) < rank(banner)) {
                let version = Compatibility::of(neighbour.protocol, banner, rulebooks);
                tables.insert(banner.table, Listing { banner: banner.clone(), version });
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
