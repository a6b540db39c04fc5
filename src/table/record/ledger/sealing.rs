//! A sealed prompt: rounds in which seals come in, then one round in which all are opened.

use super::{Ledger, RoundReport};
use crate::{
    rules::{Input, Prompt, SeatSet},
    table::record::{ClosedRound, Entry, seal::Seal},
};

#[derive(Debug, Clone, Default)]
pub struct Seals {
    /// For the game's current prompt.
    handed_in: Vec<Seal>,
    /// No more are taken, and the next round opens them.
    pub is_closed: bool,
}

impl Seals {
    pub fn seats(&self) -> SeatSet {
        self.handed_in.iter().map(|seal| seal.seat).collect()
    }
}

impl Ledger {
    fn sealed_prompt(&self) -> Option<Prompt> {
        self.game.awaiting().prompt().filter(|prompt| prompt.sealed)
    }

    pub(super) fn is_opening(&self) -> bool {
        self.seals.is_closed && !self.adjourned
    }

    pub fn wants_opened(&self, seal: &Seal) -> bool {
        self.is_opening() && self.seals.handed_in.contains(seal)
    }

    /// A seat's first seal stands.
    pub(super) fn take_seals(&mut self, closed: &ClosedRound, report: &mut RoundReport) {
        for (member, entry) in closed.entries() {
            if let Entry::Seal(seal) = *entry
                && self.holder(seal.seat) == Some(member)
                && self.prompt().is_some_and(|asked| {
                    asked.sealed && asked.id == seal.prompt && asked.seats.contains(seal.seat)
                })
            {
                self.seals.handed_in.push(seal);
                self.feed(Input::Sealed(seal.seat), report);
            }
        }
    }

    /// In seat order. An answer that is not opened counts as not given.
    pub(super) fn open_seals(&mut self, closed: &ClosedRound, report: &mut RoundReport) {
        let asked = self.sealed_prompt().map(|prompt| prompt.id);
        let opened = closed.entries().filter_map(|(_, entry)| match entry {
            Entry::Open(act, salt) if self.wants_opened(&Seal::of(self.charter.id, act, *salt)) => {
                Some(act)
            }
            _ => None,
        });
        let mut acts: Vec<_> = opened.collect();
        acts.sort_by_key(|act| act.seat);
        acts.dedup_by_key(|act| act.seat);
        let inputs = acts.into_iter().map(|act| Input::Act(act.seat, act.action.clone()));
        for input in inputs.chain([Input::TimeOut]) {
            if self.sealed_prompt().map(|prompt| prompt.id) == asked {
                self.feed(input, report);
            }
        }
        self.seals = Seals::default();
    }

    /// After a round, in which seats may have sealed, timed out or gone.
    pub(super) fn review_seals(&mut self, asked_before: Option<Prompt>) {
        match self.sealed_prompt() {
            Some(prompt) if asked_before.is_some_and(|before| before.id == prompt.id) => {
                self.seals.is_closed |= prompt.seats.is_subset(self.seals.seats());
            }
            _ => self.seals = Seals::default(),
        }
    }
}
