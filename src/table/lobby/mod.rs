//! The lobby, which has no host: each peer repeats its own presence, and all derive the same
//! roster from them.

mod admission;
mod arrival;
mod commands;
mod content;
mod neighbours;
mod roster;
mod start;
mod telling;
mod view;

use std::time::Duration;

use serde::Serialize;

pub use self::{
    arrival::Arrival,
    commands::LobbyCommand,
    content::Delivery,
    roster::PlayerId,
    view::{LobbySeat, LobbyView},
};
use self::{
    content::ContentTransfer,
    neighbours::Neighbours,
    roster::{Presences, Roster},
    start::Attempts,
    telling::Told,
};
use super::{
    Digest, Moment, Party, Setup, TableId,
    directory::Directory,
    door::Door,
    output::{Interest, LobbyExit, Outbox},
    presence::{LogicalTime, Presence, Stamp},
    record::SignedCharter,
    wire::Beacon,
};
use crate::{
    identity::{Identity, PeerKey, Statement},
    rules::Rulebook,
};

/// No real lobby sees this many changes. A peer that claims to have could win every conflict.
const MAX_TIME_JUMP: u64 = 100_000;
/// A newcomer takes a moment to reach everyone.
const GAPS_SHOWN_AFTER: Duration = Duration::from_secs(3);

pub enum LobbyState {
    Waiting,
    Exit(LobbyExit),
    Moving(TableId, Party),
    Started(Box<SignedCharter>),
}

/// The table hands it each command and message, and calls [`Lobby::refresh`] afterwards, which does all
/// that has become due.
pub struct Lobby {
    identity: Identity,
    rulebooks: &'static [Rulebook],
    time: LogicalTime,
    own: Presence,
    told: Told,
    neighbours: Neighbours,
    door: Door,
    /// Those who were there when we came.
    elders: Vec<PeerKey>,
    /// Since when there have been [`Lobby::gaps`], and whether that is long enough to say so.
    gaps_since: Option<Moment>,
    shows_gaps: bool,
    /// Those that count, as of the last refresh.
    presences: Presences,
    roster: Roster,
    /// The hash of the setup and the roster, and the stamp of that setup.
    terms: Digest,
    terms_stamp: Option<Stamp>,
    attempts: Attempts,
    transfer: ContentTransfer,
}

#[derive(Serialize)]
struct LobbyTerms<'a>(TableId, &'a Setup, &'a Roster);

impl Statement for LobbyTerms<'_> {
    const DOMAIN: &'static str = "lobby terms";
}

impl Lobby {
    #[cfg(test)]
    pub fn presence(&self) -> &Presence {
        &self.own
    }

    pub fn table(&self) -> TableId {
        self.own.table
    }

    pub fn interest(&self) -> Interest {
        let visitors = self.door.visitors().map(|visitor| visitor.key);
        Interest {
            table: Some(self.own.table),
            is_herald: self.roster.peers().first() == Some(&self.identity.key()),
            // A windowless bot may move to a better table.
            listens: true,
            company: self.neighbours.awaited().chain(visitors).collect(),
            ..Interest::default()
        }
    }

    /// Returns whether it says that one of the lobby has gone.
    pub fn hear_beacon(&mut self, now: Moment, from: PeerKey, beacon: Option<&Beacon>) -> bool {
        let is_elsewhere =
            beacon.is_none_or(|beacon| beacon.table != self.own.table || beacon.running.is_some());
        is_elsewhere && self.neighbours.note_gone(now, from)
    }

    /// What was sent on its last link may not have arrived.
    pub fn greet(&mut self, peer: PeerKey) {
        self.told.forget(peer);
    }

    pub fn setup(&self) -> &Setup {
        &self.own.setup
    }

    fn rulebook(&self) -> &'static Rulebook {
        Rulebook::find(self.rulebooks, &self.setup().game).expect("only a playable setup is taken")
    }

    fn presence_of(&self, peer: PeerKey) -> Option<&Presence> {
        if peer == self.identity.key() {
            Some(&self.own)
        } else {
            self.presences.get(&peer).map(|presence| &**presence)
        }
    }

    fn others(&self) -> impl Iterator<Item = PeerKey> {
        self.presences.keys().copied().filter(|&peer| peer != self.identity.key())
    }

    /// Most presences that we hear change neither the roster nor the setup, and need no new hash.
    fn derive_roster(&mut self) {
        let roster = Roster::derive(&self.presences, self.setup().seats);
        if roster != self.roster || self.terms_stamp != Some(self.own.setup_stamp) {
            self.terms = Digest::of(&LobbyTerms(self.own.table, self.setup(), &roster));
            (self.roster, self.terms_stamp) = (roster, Some(self.own.setup_stamp));
        }
    }

    /// Works everything out anew from what has been heard, and tells the others.
    pub fn refresh(&mut self, now: Moment, directory: &Directory, out: &mut Outbox) -> LobbyState {
        self.neighbours.forget_silent(now);
        self.door.forget_old(now);
        let state = if self.ask_for_signed_charter(now, directory, out) {
            LobbyState::Waiting
        } else {
            self.take_stock(now, directory, out)
        };
        // Our last signature must reach the others, even if it completes the charter for us.
        if !matches!(state, LobbyState::Exit(_) | LobbyState::Moving(..)) {
            self.tell_others(now, directory, out);
        }
        state
    }

    fn take_stock(&mut self, now: Moment, directory: &Directory, out: &mut Outbox) -> LobbyState {
        let me = self.identity.key();
        self.listen();
        if self.has_started_without_us(directory) {
            return LobbyState::Exit(LobbyExit::StartedWithoutUs);
        }
        self.own.hears =
            self.others().filter(|&peer| self.neighbours.hears_directly(now, peer)).collect();
        self.presences.insert(me, self.own.clone().into());
        self.derive_roster();
        if let Some(state) = self.stand_by_signature(now) {
            return state;
        }

        self.own.claims.retain_mut(|claim| {
            let granted = self.roster.player(PlayerId { seated: claim.seated, peer: me });
            granted.map(|player| claim.player = player.clone()).is_some()
        });
        if self.own.claims.is_empty() {
            let removed = roster::is_removed(me, &self.presences);
            return LobbyState::Exit(if removed { LobbyExit::Removed } else { LobbyExit::Full });
        }
        self.share_guests();
        self.own.guests =
            if self.setup().is_private() { self.door.guests().to_vec() } else { Vec::new() };
        self.gaps_since = (!self.gaps().is_empty()).then(|| self.gaps_since.unwrap_or(now));
        self.shows_gaps = self.gaps_since.is_some_and(|since| now - since >= GAPS_SHOWN_AFTER);
        self.move_content(now, out);
        self.advance_start(now, out);
        self.stand_by_signature(now).unwrap_or(LobbyState::Waiting)
    }

    /// Takes in the presences that count, with their time and their latest setup.
    fn listen(&mut self) {
        self.presences = self.credible_presences();
        let times = self.presences.values().map(|presence| presence.latest_change());
        self.time = times.fold(self.time, Ord::max);
        if self.presences.values().all(|presence| presence.setup_stamp <= self.own.setup_stamp) {
            return;
        }
        // Only those who have a seat can change the settings, and so nobody who was voted out.
        let mut all = self.presences.clone();
        all.insert(self.identity.key(), self.own.clone().into());
        for peer in Roster::derive(&all, self.setup().seats).peers() {
            let Presence { setup_stamp, setup, host, .. } = &*all[&peer];
            // Nor can such a one do it by answering a newcomer's knock.
            let is_misled =
                setup_stamp.by != peer && host.is_some_and(|host| roster::is_removed(host, &all));
            if *setup_stamp > self.own.setup_stamp && !is_misled {
                (self.own.setup_stamp, self.own.setup) = (*setup_stamp, setup.clone());
            }
        }
    }
}
