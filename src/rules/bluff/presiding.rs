//! A presented match. The lecturer keeps the time, rules in place of a vote, and says when it goes
//! on. Having no seat, the lecturer speaks through the first one that is asked.

use super::{Bluff, CardId, Claim, Event, Events, Phase, Refusal, Round};
use crate::rules::{SeatSet, index::Index, require};

/// Enough to make all cards one.
const MOST_RULINGS: usize = CardId::COUNT;

impl Bluff {
    /// Those who are asked once the truth is shown.
    pub(super) fn proposers(&self) -> SeatSet {
        match self.options.is_presented {
            true => self.playing.first().into_iter().collect(),
            false => self.playing,
        }
    }

    pub(super) fn check_rulings(&self, claims: &[Claim]) -> Result<(), Refusal> {
        require(self.options.is_presented, Refusal::NotNow)?;
        require(claims.len() <= MOST_RULINGS, Refusal::NoSuchChoice)?;
        claims.iter().try_for_each(|&claim| self.check_claim(claim))
    }

    pub(super) fn wait_for_lecturer(&mut self, events: &mut Events) {
        self.begin(Phase::Reviewing, Event::Scored, events);
        self.unanswered = self.proposers();
    }

    /// The round scores nothing, and the match is one round shorter.
    pub(super) fn skip_question(&mut self, events: &mut Events) {
        self.round = Round { question: self.round.question, ..Round::default() };
        self.unanswered = SeatSet::EMPTY;
        self.end_round(events);
    }
}
