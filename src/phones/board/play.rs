//! The phones' own copy of a match, behind one type for all games.

use std::sync::Arc;

use serde_json::Value;

use super::{
    Move, Refusal,
    scene::{OnPhone, Position, Results, Scene},
};
use crate::{
    rules::{
        Awaiting, Chance, EncodedAction, Game, GameId, Level, PromptId, Seat, SeatSet,
        index::Index, require, settlers::Settlers, sold::Sold,
    },
    seat::Follower,
    table::{
        Player,
        record::{RoundReport, ValidCharter},
    },
    text::Reader,
};

type Starter = fn(Arc<ValidCharter>, &[RoundReport]) -> Option<Box<dyn AnyMatch>>;

pub fn starter(game: &GameId) -> Option<Starter> {
    match game.0.as_str() {
        Sold::ID => Some(FollowedMatch::<Sold>::start),
        Settlers::ID => Some(FollowedMatch::<Settlers>::start),
        _ => None,
    }
}

pub trait AnyMatch: Send {
    fn charter(&self) -> &ValidCharter;
    fn reseat(&mut self, charter: Arc<ValidCharter>);
    fn add_round(&mut self, round: &RoundReport);
    fn take_back(&mut self);
    fn awaiting(&self) -> Awaiting;
    fn playing(&self) -> SeatSet;
    /// `chosen` is what a phone has sent while it showed that prompt.
    fn check(&self, seat: Seat, prompt: PromptId, chosen: Value) -> Result<Move, Refusal>;
    fn stand_in_move(&self, seat: Seat, prompt: PromptId) -> Move;
    fn scene(&self, seat: Seat) -> Scene;
    fn results(&self, seat: Seat) -> Results;
}

struct FollowedMatch<G: OnPhone> {
    charter: Arc<ValidCharter>,
    players: Vec<Player>,
    follower: Follower<G>,
    events: Vec<G::Event>,
}

impl<G: OnPhone<Event: Send>> FollowedMatch<G> {
    fn start(charter: Arc<ValidCharter>, history: &[RoundReport]) -> Option<Box<dyn AnyMatch>> {
        let follower = Follower::new(&charter, history)?;
        let mut play =
            Self { charter: charter.clone(), players: Vec::new(), follower, events: Vec::new() };
        play.reseat(charter);
        play.catch_up();
        Some(Box::new(play))
    }

    fn catch_up(&mut self) {
        if self.follower.is_at_start() {
            self.events.clear();
        }
        self.follower.catch_up(|_, events| self.events.extend_from_slice(events));
    }

    fn game(&self) -> &G {
        &self.follower.position().game
    }

    fn position(&self, seat: Seat) -> Position<'_, G> {
        let reader = Reader { players: &self.players, seat: Some(seat) };
        Position { game: self.game(), events: &self.events, seat, reader }
    }
}

impl<G: OnPhone<Event: Send>> AnyMatch for FollowedMatch<G> {
    fn charter(&self) -> &ValidCharter {
        &self.charter
    }

    fn reseat(&mut self, charter: Arc<ValidCharter>) {
        self.players = charter.seats.iter().map(|seat| seat.player.clone()).collect();
        self.charter = charter;
    }

    fn add_round(&mut self, round: &RoundReport) {
        self.follower.add_round(round);
        self.catch_up();
    }

    fn take_back(&mut self) {
        self.follower.take_back();
        self.catch_up();
    }

    fn awaiting(&self) -> Awaiting {
        self.game().awaiting()
    }

    fn playing(&self) -> SeatSet {
        self.game().playing()
    }

    fn check(&self, seat: Seat, prompt: PromptId, chosen: Value) -> Result<Move, Refusal> {
        let chosen = serde_json::from_value(chosen)
            .map_err(|_| Refusal::Room(super::room::Refusal::NotNow))?;
        let action = self.game().as_action(chosen);
        let can_wait = G::can_wait(&action);
        let is_open = self.awaiting().prompt().is_some_and(|open| open.id == prompt);
        require(is_open || can_wait, Refusal::TooLate)?;
        match self.position(seat).why_not(&action) {
            Some(reason) => Err(Refusal::ByRules(reason)),
            None => Ok(Move {
                action: EncodedAction::new::<G>(&action),
                prompt,
                can_wait,
                handed_in: None,
            }),
        }
    }

    fn stand_in_move(&self, seat: Seat, prompt: PromptId) -> Move {
        let chance = &mut Chance::numbered(prompt.0, seat.index() as u64);
        let action = G::decide(self.game().view(Some(seat)), seat, Level::Normal, chance);
        Move { action: EncodedAction::new::<G>(&action), prompt, can_wait: false, handed_in: None }
    }

    fn scene(&self, seat: Seat) -> Scene {
        self.position(seat).scene()
    }

    fn results(&self, seat: Seat) -> Results {
        self.position(seat).results()
    }
}
