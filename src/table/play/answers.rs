//! Our players' answers until they are signed, and sealed ones until they are opened.

use super::Play;
use crate::{
    rules::{PromptId, SeatSet},
    table::{
        output::Outbox,
        record::{
            Act, Entry,
            file::Record,
            seal::{Salt, Seal},
        },
    },
};
use std::collections::VecDeque;

/// Eight seats' answers to this prompt, and to the last in case its round is opened again.
const ANSWERS_KEPT: usize = 16;

#[derive(Debug, Default)]
pub struct Answers {
    unsigned: Vec<Act>,
    /// The latest that were handed in sealed, newest first.
    sealed: VecDeque<Act>,
}

impl Answers {
    pub fn add(&mut self, act: Act) {
        self.unsigned.push(act);
    }

    pub fn unsigned_seats(&self) -> SeatSet {
        self.unsigned.iter().map(|act| act.seat).collect()
    }

    /// Drops the unsigned answers to any other prompt.
    pub fn keep_to(&mut self, prompt: Option<PromptId>) {
        self.unsigned.retain(|act| Some(act.prompt) == prompt);
    }
}

impl Play {
    fn seal(&self, act: &Act) -> (Seal, Salt) {
        let salt = Salt::own(&self.identity, self.id(), act);
        (Seal::of(self.id(), act, salt), salt)
    }

    fn is_sealing(&self) -> bool {
        self.ledger().prompt().is_some_and(|prompt| prompt.sealed)
    }

    /// What our players have answered, sealed if need be, and the seals that are due to be opened.
    pub(super) fn answers(&self) -> Vec<Entry> {
        let given = self.choices.answers.unsigned.iter().map(|act| {
            if self.is_sealing() { Entry::Seal(self.seal(act).0) } else { Entry::Act(act.clone()) }
        });
        let opened = self.choices.answers.sealed.iter().filter_map(|act| {
            let (seal, salt) = self.seal(act);
            self.ledger().wants_opened(&seal).then(|| Entry::Open(act.clone(), salt))
        });
        given.chain(opened).collect()
    }

    /// The answers are going into a step. A sealed one must be on disk before its seal is.
    pub(super) fn hand_in_answers(&mut self, out: &mut Outbox) {
        for act in std::mem::take(&mut self.choices.answers.unsigned) {
            if self.is_sealing() {
                self.record(&Record::Sealed(act.clone()), out);
                self.keep_sealed(act);
            }
        }
    }

    pub(super) fn keep_sealed(&mut self, act: Act) {
        self.choices.answers.sealed.retain(|kept| *kept != act);
        self.choices.answers.sealed.truncate(ANSWERS_KEPT - 1);
        self.choices.answers.sealed.push_front(act);
    }
}
