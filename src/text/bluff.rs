//! Bluff's refusals and events in the reader's language.

use super::{Reader, refusals::HasWords, t, tell};
use crate::rules::{
    Seat,
    bluff::{Bluff, MAX_ANSWER_CHARS, Outcome, Refusal},
    index::Index,
};

impl HasWords for Bluff {
    fn explain_refusal(&self, refusal: Refusal, _: Reader) -> String {
        match refusal {
            Refusal::NotAsked => t!("refusal-not-asked"),
            Refusal::NotNow => t!("refusal-not-in-this-phase"),
            Refusal::EmptyOrTooLong => t!("refusal-answer-length", most = MAX_ANSWER_CHARS),
            Refusal::NoSuchChoice => t!("refusal-no-such-choice"),
            Refusal::IsTheTruth => t!("bluff-is-truth"),
        }
    }
}

/// A sentence for each player who has scored in that round.
pub fn gains(outcome: &Outcome, reader: Reader) -> Vec<String> {
    let gain = |seat: Seat| outcome.gains[seat.index()];
    let scorers = outcome.players.iter().filter(|&seat| gain(seat) > 0);
    scorers
        .map(|seat| tell!(reader, "bluff-gains", seat, points = t!("points", count = gain(seat))))
        .collect()
}
