//! Our own answers to sealed prompts, from sealing them to opening them.

use super::Play;
use crate::table::{
    output::Outbox,
    record::{
        Act, Entry,
        file::Record,
        seal::{Salt, Seal},
    },
};

/// Eight seats' answers to this prompt, and to the last in case its round is opened again.
const ANSWERS_KEPT: usize = 16;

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
        let given = self.choices.acts.iter().map(|act| {
            if self.is_sealing() { Entry::Seal(self.seal(act).0) } else { Entry::Act(act.clone()) }
        });
        let opened = self.choices.sealed.iter().filter_map(|act| {
            let (seal, salt) = self.seal(act);
            self.ledger().wants_opened(&seal).then(|| Entry::Open(act.clone(), salt))
        });
        given.chain(opened).collect()
    }

    /// The answers are going into a step. A sealed one must be on disk before its seal is.
    pub(super) fn hand_in_answers(&mut self, out: &mut Outbox) {
        for act in std::mem::take(&mut self.choices.acts) {
            if self.is_sealing() {
                self.record(&Record::Sealed(act.clone()), out);
                self.keep_sealed(act);
            }
        }
    }

    pub(super) fn keep_sealed(&mut self, act: Act) {
        self.choices.sealed.retain(|kept| *kept != act);
        self.choices.sealed.truncate(ANSWERS_KEPT - 1);
        self.choices.sealed.push_front(act);
    }
}
