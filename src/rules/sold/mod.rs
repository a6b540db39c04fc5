//! Sold, the property-trading game.
//!
//! This file holds the state and answers questions about it. `action` checks and applies what
//! players do; each of the other files is one part of the rules.

mod action;
mod board;
mod board_file;
mod cards;
mod estate;
mod event;
mod exit;
mod idle;
mod landing;
mod money;
mod options;
mod trade;
mod turn;

#[cfg(test)]
pub mod tests;

use std::{ops::RangeInclusive, sync::Arc};

use serde::Serialize;

pub use self::{
    action::{Action, Refusal},
    board::{Board, Card, CardId, Effect, Field, FieldSet, Group, Kind, Localised},
    estate::{Buildings, Deed, Estate, Work},
    event::{Event, Exit, Reason, Release, Spot, Travel},
    money::{Account, Money},
    options::ROUND_LIMIT,
    trade::{Bundle, Offer, Terms},
    turn::{Dice, Stage},
};
use self::{
    board::CardSet,
    cards::Deck,
    money::Debt,
    options::Options,
    trade::OfferId,
    turn::{Phase, Turn},
};
use super::{
    Awaiting, Chance, Departure, Game, Prompt, PromptId, Seat, SeatSet, SetupError,
    index::Index,
    settings::{Setting, Settings},
};

type Events = Vec<Event>;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Sold {
    // These two never change, and the match's charter covers them.
    #[serde(skip)]
    board: Arc<Board>,
    #[serde(skip)]
    options: Options,

    players: Vec<Player>,
    playing: SeatSet,
    /// The turn order, with those who are out still in their places.
    order: Vec<Seat>,
    phase: Phase,
    turn: Turn,
    offer: Option<Offer>,
    next_offer: OfferId,
    estate: Estate,
    deck: Deck,
    /// What the bank has taken in less what it has paid out, so that all money adds up to zero.
    bank: Money,
    pot: Money,
    /// Oldest first.
    debts: Vec<Debt>,
    prompt: PromptId,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Player {
    /// Never negative: what cannot be paid is a debt.
    pub cash: Money,
    pub position: Field,
    pub sentence: Option<Sentence>,
    pub release_cards: CardSet,
    pub turns_had: u32,
}

/// A stay in the Gulag.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
pub struct Sentence {
    pub failed_rolls: u8,
}

impl Sold {
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn estate(&self) -> &Estate {
        &self.estate
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index()]
    }

    pub fn order(&self) -> &[Seat] {
        &self.order
    }

    /// Nobody, before the order is rolled and after the end.
    pub fn on_turn(&self) -> Option<Seat> {
        (self.phase == Phase::Turns).then_some(self.turn.seat)
    }

    pub fn stage(&self) -> Stage {
        self.turn.stage
    }

    pub fn offer(&self) -> Option<&Offer> {
        self.offer.as_ref()
    }

    pub fn offers_this_turn(&self) -> u8 {
        self.turn.offers
    }

    pub fn pot(&self) -> Money {
        self.pot
    }

    pub fn round_limit(&self) -> Option<u32> {
        self.options.round_limit
    }

    /// How many turns everyone who still plays has had.
    pub fn circuits(&self) -> u32 {
        self.playing.iter().map(|seat| self.player(seat).turns_had).min().unwrap_or(0)
    }
}

impl Game for Sold {
    const ID: &'static str = "sold";
    const RULES_VERSION: u16 = 1;
    const SEATS: RangeInclusive<usize> = 2..=6;
    const SETTINGS: &'static [Setting] = &options::ALL;
    const CONTENT: &'static str = include_str!("../../../assets/sold/board.toml");

    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    /// Nothing in Sold is secret: the deck has no order until a card is drawn.
    type View<'a> = &'a Self;

    fn new(seats: usize, settings: &Settings, content: &str) -> Result<Self, SetupError> {
        let board =
            Board::parse(content).map_err(|error| SetupError::Content(error.to_string()))?;
        let options = Options::read(settings)?;
        let everyone = SeatSet::first_n(seats);
        let player = Player {
            cash: options.money,
            position: Field::START,
            sentence: None,
            release_cards: CardSet::EMPTY,
            turns_had: 0,
        };
        Ok(Self {
            players: vec![player; seats],
            playing: everyone,
            order: everyone.iter().collect(),
            phase: Phase::Ordering(vec![everyone]),
            turn: Turn::of(Seat::at(0)),
            offer: None,
            next_offer: OfferId::default(),
            estate: Estate::new(),
            deck: Deck::new(&board),
            bank: -options.money * seats,
            pot: Money::ZERO,
            debts: Vec::new(),
            prompt: PromptId::default(),
            board: Arc::new(board),
            options,
        })
    }

    fn awaiting(&self) -> Awaiting {
        match self.phase {
            Phase::Over(winners) => Awaiting::Nothing { winners },
            Phase::Ordering(_) => Awaiting::Chance,
            Phase::Turns if self.turn.stage.awaits_chance() => Awaiting::Chance,
            Phase::Turns => Awaiting::Seats(Prompt {
                id: self.prompt,
                seats: SeatSet::of(self.offer.map_or(self.turn.seat, |offer| offer.to)),
                time_limit: self.options.idle_limit,
                sealed: false,
            }),
        }
    }

    fn playing(&self) -> SeatSet {
        self.playing
    }

    fn view(&self, _viewer: Option<Seat>) -> &Self {
        self
    }

    fn check(&self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        self.check_action(seat, action)
    }

    fn act(&mut self, seat: Seat, action: &Action, events: &mut Events) -> Result<(), Refusal> {
        self.check_action(seat, action)?;
        self.perform(seat, action, events);
        self.prompt.advance();
        Ok(())
    }

    fn draw(&mut self, chance: &mut Chance, events: &mut Events) {
        match (&self.phase, self.turn.stage) {
            (Phase::Ordering(_), _) => self.roll_for_order(|| Dice::roll(chance), events),
            (Phase::Turns, Stage::Rolling) => self.move_by(Dice::roll(chance), events),
            (Phase::Turns, Stage::RollingForRent) => self.pay_by_roll(Dice::roll(chance), events),
            (Phase::Turns, Stage::Drawing) => self.draw_card(chance, events),
            _ => return,
        }
        self.play_for_idler(events);
        self.prompt.advance();
    }

    fn time_out(&mut self, events: &mut Events) {
        self.give_up_waiting(events);
        self.prompt.advance();
    }

    fn remove(&mut self, seat: Seat, departure: Departure, events: &mut Events) {
        let exit = match departure {
            Departure::Left => Exit::Left,
            Departure::LostConnection => Exit::LostConnection,
        };
        self.go_out(seat, exit, events);
        self.prompt.advance();
    }
}
