//! Matches that have ended, kept at hand for those who were away.

use std::collections::VecDeque;

use super::{MatchId, play::Play};

const MAX_KEPT: usize = 8;

/// Newest first. None is a match whose file holds no ending, so that it is not read again.
#[derive(Default)]
pub struct PastMatches(VecDeque<(MatchId, Option<Box<Play>>)>);

impl PastMatches {
    pub fn knows(&self, id: MatchId) -> bool {
        self.0.iter().any(|(known, _)| *known == id)
    }

    pub fn keep(&mut self, id: MatchId, play: Option<Box<Play>>) {
        self.forget(id);
        self.0.truncate(MAX_KEPT - 1);
        self.0.push_front((id, play));
    }

    pub fn forget(&mut self, id: MatchId) {
        self.0.retain(|(known, _)| *known != id);
    }

    pub fn plays(&self) -> impl Iterator<Item = &Play> {
        self.0.iter().filter_map(|(_, play)| play.as_deref())
    }

    pub fn plays_mut(&mut self) -> impl Iterator<Item = &mut Play> {
        self.0.iter_mut().filter_map(|(_, play)| play.as_deref_mut())
    }
}
