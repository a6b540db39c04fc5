//! The others' presences, heard from themselves or through somebody else. Each says whom it hears,
//! and is sent the rest, so one bad link blocks no lobby.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use crate::{
    identity::PeerKey,
    table::{
        Moment,
        presence::{Presence, SignedPresence},
        wire::PresenceReport,
    },
};

pub const MAX_NEIGHBOURS: usize = 32;
const HEARD_DIRECTLY: Duration = Duration::from_millis(2500);
/// Two links to one peer can change the order of what is sent in this time.
const OVERTAKING: Duration = Duration::from_millis(250);
const FORGET_AFTER: Duration = Duration::from_secs(4);
/// Added at each relay, so that a presence cannot go round in a circle for ever.
const AGE_PER_RELAY: Duration = Duration::from_millis(250);
/// So long, we keep calling one who has fallen silent.
const AWAITED_FOR: Duration = Duration::from_secs(600);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Whereabouts {
    Here,
    Silent,
    /// It has said so itself. A relayed presence from before that does not bring it back.
    Gone,
}

#[derive(Debug)]
struct Neighbour {
    /// Its signature has been checked.
    signed: SignedPresence,
    presence: Arc<Presence>,
    whereabouts: Whereabouts,
    heard: Moment,
    heard_directly: Option<Moment>,
}

impl Neighbour {
    fn is_heard_directly(&self, now: Moment) -> bool {
        self.heard_directly.is_some_and(|at| now - at < HEARD_DIRECTLY)
    }
}

#[derive(Debug, Default)]
pub struct Neighbours(BTreeMap<PeerKey, Neighbour>);

impl Neighbours {
    /// Returns whether it says anything new.
    pub fn hear(&mut self, now: Moment, from: PeerKey, report: PresenceReport) -> bool {
        let PresenceReport { owner, age_ms, signed } = report;
        let is_direct = owner == from;
        let age = if is_direct { Duration::ZERO } else { Duration::from_millis(age_ms.into()) };
        if age >= FORGET_AFTER {
            return false;
        }
        let (heard, directly) = (now.earlier_by(age), is_direct.then_some(now));
        if let Some(known) = self.0.get_mut(&owner) {
            let (old, new) = (known.presence.serial, signed.presence.serial);
            // After a restart its serial numbers begin again, so its own word nearly always counts.
            let was_overtaken =
                new < old && known.heard_directly.is_some_and(|at| now - at < OVERTAKING);
            let is_stale = match known.whereabouts {
                Whereabouts::Here => new < old,
                Whereabouts::Silent => false,
                Whereabouts::Gone => now - known.heard < FORGET_AFTER,
            };
            if was_overtaken || (is_stale && !is_direct) {
                return false;
            }
            if known.signed == signed {
                let is_news = known.whereabouts != Whereabouts::Here
                    || (is_direct && !known.is_heard_directly(now));
                known.whereabouts = Whereabouts::Here;
                known.heard = known.heard.max(heard);
                known.heard_directly = directly.or(known.heard_directly);
                return is_news;
            }
        } else if !self.make_room() {
            return false;
        }
        if !signed.is_genuine(owner) {
            tracing::debug!(?owner, ?from, "a presence is refused: it is not genuine");
            return false;
        }
        let heard_directly = directly.or(self.0.get(&owner).and_then(|known| known.heard_directly));
        let (presence, whereabouts) = (Arc::new(signed.presence.clone()), Whereabouts::Here);
        self.0.insert(owner, Neighbour { signed, presence, whereabouts, heard, heard_directly });
        true
    }

    fn make_room(&mut self) -> bool {
        if self.0.len() >= MAX_NEIGHBOURS {
            self.0.retain(|_, neighbour| neighbour.whereabouts == Whereabouts::Here);
        }
        self.0.len() < MAX_NEIGHBOURS
    }

    /// Returns whether that is new.
    pub fn note_gone(&mut self, now: Moment, peer: PeerKey) -> bool {
        let known = self.0.get_mut(&peer).filter(|known| known.whereabouts != Whereabouts::Gone);
        let Some(known) = known else { return false };
        (known.whereabouts, known.heard, known.heard_directly) = (Whereabouts::Gone, now, None);
        true
    }

    pub fn forget_silent(&mut self, now: Moment) {
        self.0.retain(|_, neighbour| now - neighbour.heard < AWAITED_FOR);
        for neighbour in self.0.values_mut() {
            if neighbour.whereabouts == Whereabouts::Here && now - neighbour.heard >= FORGET_AFTER {
                neighbour.whereabouts = Whereabouts::Silent;
            }
        }
    }

    pub fn presences(&self) -> impl Iterator<Item = (PeerKey, &Arc<Presence>)> {
        let here =
            self.0.iter().filter(|(_, neighbour)| neighbour.whereabouts == Whereabouts::Here);
        here.map(|(&peer, neighbour)| (peer, &neighbour.presence))
    }

    /// Those who have not said that they have gone.
    pub fn awaited(&self) -> impl Iterator<Item = PeerKey> {
        let awaited =
            self.0.iter().filter(|(_, neighbour)| neighbour.whereabouts != Whereabouts::Gone);
        awaited.map(|(&peer, _)| peer)
    }

    pub fn hears_directly(&self, now: Moment, peer: PeerKey) -> bool {
        self.0.get(&peer).is_some_and(|neighbour| neighbour.is_heard_directly(now))
    }

    pub fn report_of(&self, now: Moment, owner: PeerKey) -> Option<PresenceReport> {
        let neighbour = self.0.get(&owner)?;
        let age_ms = (now - neighbour.heard + AGE_PER_RELAY).as_millis().try_into().ok()?;
        Some(PresenceReport { owner, age_ms, signed: neighbour.signed.clone() })
    }
}
