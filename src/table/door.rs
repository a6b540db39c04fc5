//! Who may come in at a private table. A visitor knocks again and again, and any player answers.

use std::{collections::BTreeMap, time::Duration};

use super::{Moment, Name};
use crate::identity::PeerKey;

/// A visitor knocks twice a second.
const GONE_AFTER: Duration = Duration::from_secs(2);
/// So long, one who was turned away gets the same answer without anyone being asked.
const REFUSAL_LASTS: Duration = Duration::from_secs(30);
const MAX_VISITORS: usize = 16;
pub const MAX_GUESTS: usize = 80;

/// The name is whatever the visitor's program says.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Visitor {
    pub key: PeerKey,
    pub name: Option<Name>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Admission {
    LetIn,
    Undecided,
    TurnedAway,
}

#[derive(Debug, Default)]
pub struct Door {
    /// Those who were let in, oldest first.
    guests: Vec<PeerKey>,
    /// In the order of their coming, with their last knock.
    waiting: Vec<(Visitor, Moment)>,
    turned_away: BTreeMap<PeerKey, Moment>,
}

impl Door {
    pub fn guests(&self) -> &[PeerKey] {
        &self.guests
    }

    pub fn has_let_in(&self, peer: PeerKey) -> bool {
        self.guests.contains(&peer)
    }

    pub fn visitors(&self) -> impl Iterator<Item = &Visitor> {
        self.waiting.iter().map(|(visitor, _)| visitor)
    }

    pub fn knock(&mut self, now: Moment, visitor: Visitor) -> Admission {
        if self.has_let_in(visitor.key) {
            return Admission::LetIn;
        }
        if self.turned_away.contains_key(&visitor.key) {
            return Admission::TurnedAway;
        }
        // The name stays, so that a player lets in whom they have read.
        if let Some((_, at)) = self.waiting.iter_mut().find(|(known, _)| known.key == visitor.key) {
            *at = now;
        } else if self.waiting.len() < MAX_VISITORS {
            self.waiting.push((visitor, now));
        }
        Admission::Undecided
    }

    pub fn answer(&mut self, now: Moment, peer: PeerKey, let_in: bool) {
        if let_in {
            self.let_in(peer);
        } else if self.waiting.extract_if(.., |(visitor, _)| visitor.key == peer).count() > 0 {
            self.turned_away.insert(peer, now);
        }
    }

    pub fn let_in(&mut self, peer: PeerKey) {
        self.waiting.retain(|(visitor, _)| visitor.key != peer);
        if !self.has_let_in(peer) && self.guests.len() < MAX_GUESTS {
            self.guests.push(peer);
        }
    }

    /// While a table is open, its guests are simply those who are there.
    pub fn keep_only(&mut self, present: impl Iterator<Item = PeerKey>) {
        *self = Self::default();
        present.for_each(|peer| self.let_in(peer));
    }

    pub fn forget_old(&mut self, now: Moment) {
        self.waiting.retain(|(_, at)| now - *at < GONE_AFTER);
        self.turned_away.retain(|_, at| now - *at < REFUSAL_LASTS);
    }
}
