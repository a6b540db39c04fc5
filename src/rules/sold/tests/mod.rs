//! Each test builds a small position, does one thing, and compares the result.

mod board;
mod building;
mod cards;
mod debts;
mod house_rules;
mod invariants;
mod playthrough;
mod trading;
mod turns;

use std::ops::Deref;

use super::*;
pub use crate::rules::tests::{a, b, c};

pub fn field(index: usize) -> Field {
    Field::at(index)
}

pub fn work(work: Work, fields: &[usize]) -> Action {
    Action::Work(work, fields.iter().copied().map(field).collect())
}

pub fn cash(amount: i64) -> Bundle {
    Bundle { money: Money(amount), ..Bundle::default() }
}

pub fn deeds(fields: &[usize]) -> Bundle {
    Bundle { deeds: fields.iter().copied().map(field).collect(), ..Bundle::default() }
}

pub fn terms(give: Bundle, take: Bundle) -> Terms {
    Terms { give, take }
}

/// A game in which the seats play in order and the first is about to roll.
pub struct Scene(Sold);

impl Deref for Scene {
    type Target = Sold;

    fn deref(&self) -> &Sold {
        &self.0
    }
}

impl Scene {
    pub fn new(seats: usize) -> Self {
        Self::with(seats, &[])
    }

    pub fn with(seats: usize, values: &[(&str, &str)]) -> Self {
        Self::in_version(Sold::RULES_VERSION, seats, values)
    }

    pub fn in_version(version: RulesVersion, seats: usize, values: &[(&str, &str)]) -> Self {
        let mut game = Sold::new(version, seats, &Settings::of(values), Sold::CONTENT).unwrap();
        game.order.stop_awaiting(game.playing);
        game.phase = Phase::Turns;
        Self(game)
    }

    pub fn cash(mut self, seat: Seat, amount: i64) -> Self {
        let surplus = self.player(seat).cash - Money(amount);
        self.0.transfer(Account::Player(seat), Account::Bank, surplus);
        self
    }

    /// Everyone has had that many turns.
    pub fn after_turns(mut self, count: u32) -> Self {
        self.0.players.iter_mut().for_each(|player| player.turns_had = count);
        self
    }

    pub fn at(mut self, seat: Seat, index: usize) -> Self {
        self.0.player_mut(seat).position = field(index);
        self
    }

    pub fn owns(mut self, seat: Seat, fields: &[usize]) -> Self {
        fields.iter().for_each(|&index| self.0.estate.assign(field(index), Some(seat)));
        self
    }

    pub fn built(mut self, index: usize, levels: u8) -> Self {
        self.0.estate.rebuild(field(index), Buildings(levels));
        self
    }

    pub fn mortgaged(mut self, index: usize) -> Self {
        self.0.estate.mortgaged.insert(field(index));
        self
    }

    pub fn imprisoned(mut self, seat: Seat) -> Self {
        self.0.player_mut(seat).sentence = Some(Sentence::default());
        self.at(seat, 10)
    }

    pub fn holding_release_card(mut self, seat: Seat) -> Self {
        let card = self.card_with(Effect::Release);
        self.0.deck.remaining.remove(card);
        self.0.player_mut(seat).release_cards.insert(card);
        self
    }

    fn card_with(&self, effect: Effect) -> CardId {
        self.deck.remaining.iter().find(|&card| self.board.card(card).effect == effect).unwrap()
    }

    /// Runs `change`, checks the invariants, and gives the events.
    fn step(&mut self, change: impl FnOnce(&mut Sold, &mut Events)) -> Events {
        let mut events = Vec::new();
        change(&mut self.0, &mut events);
        crate::rules::playout::Testable::assert_invariants(&self.0);
        events
    }

    pub fn play(&mut self, seat: Seat, action: Action) -> Events {
        self.step(|game, events| game.act(seat, &action, events).unwrap())
    }

    /// The player on turn asks for a roll, and gets this one.
    pub fn roll(&mut self, first: u8, second: u8) -> Events {
        self.play(self.turn.seat, Action::Roll);
        self.step(|game, events| game.move_by(Dice(first, second), events))
    }

    pub fn draw(&mut self, effect: Effect) -> Events {
        assert_eq!(self.stage(), TurnStage::Drawing);
        let card = self.card_with(effect);
        self.step(|game, events| game.follow_card(card, events))
    }

    pub fn time_out(&mut self) -> Events {
        self.step(Game::time_out)
    }

    pub fn remove(&mut self, seat: Seat, departure: Departure) -> Events {
        self.step(|game, events| game.remove(seat, departure, events))
    }

    /// Checks that the action is refused for this reason, and that nothing changes.
    #[track_caller]
    pub fn refuses(&mut self, seat: Seat, action: Action, reason: Refusal) {
        let before = self.0.clone();
        let events =
            self.step(|game, events| assert_eq!(game.act(seat, &action, events), Err(reason)));
        assert_eq!((&self.0, events), (&before, vec![]));
    }

    pub fn balances(&self) -> Vec<i64> {
        (0..self.players.len()).map(|index| self.balance(Seat::at(index)).0).collect()
    }

    pub fn position(&self, seat: Seat) -> usize {
        self.player(seat).position.index()
    }

    pub fn deed(&self, index: usize) -> Deed {
        self.estate.deed(field(index))
    }

    pub fn offer_id(&self) -> OfferId {
        self.offer.unwrap().id
    }
}
