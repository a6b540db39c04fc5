//! The quiz's own copy of the match, fed with the rounds that the table closes.

use std::sync::Arc;

use crate::{
    rules::{
        Game, Prompt, Seat,
        bluff::{Bluff, View},
    },
    seat::Follower,
    table::{
        Player,
        record::{RoundReport, ValidCharter},
    },
};

pub struct FollowedQuiz {
    pub charter: Arc<ValidCharter>,
    follower: Follower<Bluff>,
}

impl FollowedQuiz {
    /// None unless it is Bluff.
    pub fn new(charter: Arc<ValidCharter>, history: &[RoundReport]) -> Option<Self> {
        let mut follower = Follower::new(&charter, history)?;
        follower.catch_up(|_, _| ());
        Some(Self { charter, follower })
    }

    pub fn add_round(&mut self, round: &RoundReport) {
        self.follower.add_round(round);
        self.follower.catch_up(|_, _| ());
    }

    pub fn take_back(&mut self) {
        self.follower.take_back();
        self.follower.catch_up(|_, _| ());
    }

    pub fn game(&self) -> &Bluff {
        &self.follower.position().game
    }

    /// With only those seats whose answers the table still lacks.
    pub fn prompt(&self) -> Option<Prompt> {
        self.follower.position().prompt()
    }

    pub fn public(&self) -> View<'_> {
        self.game().view(None)
    }

    pub fn rounds_scored(&self) -> usize {
        self.public().outcomes().count()
    }

    pub fn seats(&self) -> usize {
        self.charter.seats.len()
    }

    pub fn player(&self, seat: Seat) -> &Player {
        self.charter.player(seat)
    }
}
