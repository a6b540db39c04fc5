//! Sold, the property-trading game.
//!
//! This file holds the state and answers questions about it. `action` checks and applies what
//! players do; each of the other files is one part of the rules.

mod action;
mod auction;
mod board;
mod board_file;
mod cards;
mod choices;
mod estate;
mod event;
mod exit;
mod fingerprint;
mod idle;
mod landing;
mod money;
mod odds;
mod options;
mod raising;
mod switches;
mod trade;
mod turn;
mod waiting_offers;

#[cfg(test)]
pub mod tests;

use std::{
    ops::RangeInclusive,
    sync::{Arc, LazyLock},
};

pub use self::{
    action::{Action, Refusal},
    auction::Auction,
    board::{
        Board, Card, CardId, Effect, Field, FieldSet, Group, Kind, Localised, SOFT_HYPHEN,
        without_soft_hyphens,
    },
    board_file::{BoardError, BoardFault},
    choices::Form,
    estate::{Buildings, Deed, Estate, Work},
    event::{Event, Exit, Reason, Release, Spot, Travel},
    money::{Account, Debt, Money},
    odds::ROLLS,
    options::{Options, ROUND_LIMIT},
    trade::{Bundle, Objection, Offer, Rebuffs, Terms},
    turn::TurnStage,
};
use self::{
    board::CardSet,
    cards::Deck,
    switches::Switches,
    trade::OfferId,
    turn::{Phase, Turn},
};
use super::{
    Awaiting, Chance, Departure, Dice, Game, Prompt, PromptId, RulesVersion, Seat, SeatSet,
    SetupError, TurnOrder,
    index::Index,
    settings::{Preset, Setting, Settings},
};

type Events = Vec<Event>;

#[derive(Debug, Clone, PartialEq)]
pub struct Sold {
    switches: Switches,
    board: Arc<Board>,
    options: Options,

    players: Vec<Player>,
    playing: SeatSet,
    order: TurnOrder,
    phase: Phase,
    turn: Turn,
    offer: Option<Offer>,
    /// Those that were sent out of turn, oldest first and one from each player at most.
    waiting_offers: Vec<Offer>,
    next_offer: OfferId,
    auction: Option<Auction>,
    estate: Estate,
    deck: Deck,
    /// What the bank has taken in less what it has paid out, so that all money adds up to zero.
    bank: Money,
    pot: Money,
    /// Oldest first.
    debts: Vec<Debt>,
    prompt: PromptId,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Player {
    /// Never negative: what cannot be paid is a debt.
    pub cash: Money,
    pub position: Field,
    pub sentence: Option<Sentence>,
    pub release_cards: CardSet,
    pub turns_had: u32,
    /// By partner.
    pub rebuffs: [Rebuffs; Seat::COUNT],
}

/// A stay in the Gulag.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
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
        self.order.seats()
    }

    /// Nobody, before the order is rolled and after the end.
    pub fn on_turn(&self) -> Option<Seat> {
        (self.phase == Phase::Turns).then_some(self.turn.seat)
    }

    /// Whose answers are awaited.
    fn asked(&self) -> SeatSet {
        match (self.phase, self.auction, self.offer) {
            (Phase::Ordering, ..) => self.order.unready(),
            (Phase::Over(_), ..) => SeatSet::EMPTY,
            _ if self.turn.stage.awaits_chance() => SeatSet::EMPTY,
            (_, Some(auction), _) => SeatSet::of(auction.asked),
            (_, _, Some(offer)) => SeatSet::of(offer.to),
            _ => SeatSet::of(self.turn.seat),
        }
    }

    pub fn auction(&self) -> Option<&Auction> {
        self.auction.as_ref()
    }

    pub fn stage(&self) -> TurnStage {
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

    pub fn options(&self) -> &Options {
        &self.options
    }

    /// How many turns everyone who still plays has had.
    pub fn circuits(&self) -> u32 {
        self.playing.iter().map(|seat| self.player(seat).turns_had).min().unwrap_or(0)
    }

    /// It is called after every input.
    fn move_on(&mut self, events: &mut Events) {
        self.play_for_idler(events);
        self.put_waiting_offer(events);
        // A question to several seats keeps its id until all have answered.
        if self.order.unready().is_empty() {
            self.prompt.advance();
        }
    }
}

/// Working out a board's odds takes milliseconds, so the built-in one is read once.
fn read_board(content: &str) -> Result<Arc<Board>, SetupError> {
    static BUILT_IN: LazyLock<Result<Arc<Board>, BoardError>> =
        LazyLock::new(|| Board::parse(Sold::CONTENT).map(Arc::new));
    let board = if content == Sold::CONTENT {
        BUILT_IN.clone()
    } else {
        Board::parse(content).map(Arc::new)
    };
    board.map_err(|error| SetupError::Content(error.to_string()))
}

impl Game for Sold {
    const ID: &'static str = "sold";
    const RULES_VERSION: RulesVersion = RulesVersion(3);
    const SEATS: RangeInclusive<usize> = 2..=6;
    const SETTINGS: &'static [Setting] = &options::ALL;
    const PRESETS: &'static [Preset] = &options::PRESETS;
    const CONTENT: &'static str = include_str!("../../../assets/sold/board.toml");
    /// The deck has no order until a card is drawn.
    const HAS_SECRETS: bool = false;

    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type View<'a> = &'a Self;

    fn new(
        version: RulesVersion,
        seats: usize,
        settings: &Settings,
        content: &str,
    ) -> Result<Self, SetupError> {
        let board = read_board(content)?;
        let (options, switches) = (Options::read(settings)?, Switches::of(version));
        let everyone = SeatSet::first_n(seats);
        let player = Player {
            cash: options.money,
            position: Field::START,
            sentence: None,
            release_cards: CardSet::EMPTY,
            turns_had: 0,
            rebuffs: Default::default(),
        };
        Ok(Self {
            players: vec![player; seats],
            playing: everyone,
            order: TurnOrder::unrolled(everyone, switches.asks_to_roll_for_order),
            phase: Phase::Ordering,
            turn: Turn::of(Seat::at(0)),
            offer: None,
            waiting_offers: Vec::new(),
            next_offer: OfferId::default(),
            auction: None,
            estate: Estate::new(),
            deck: Deck::full(),
            bank: -options.money * seats,
            pot: Money::ZERO,
            debts: Vec::new(),
            prompt: PromptId::default(),
            switches,
            board,
            options,
        })
    }

    fn awaiting(&self) -> Awaiting {
        match (self.phase, self.asked()) {
            (Phase::Over(winners), _) => Awaiting::Nothing { winners },
            (_, seats) if seats.is_empty() => Awaiting::Chance,
            (_, seats) => Awaiting::Seats(Prompt {
                id: self.prompt,
                seats,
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
        // These answer no question, so the one that is open stays so, and its clock runs on.
        if !matches!(action, Action::OfferAfterTurn { .. } | Action::WithdrawWaiting) {
            self.move_on(events);
        }
        Ok(())
    }

    fn draw(&mut self, chance: &mut Chance, events: &mut Events) {
        match (self.phase, self.turn.stage) {
            (Phase::Ordering, _) => self.roll_for_order(|| Dice::roll(chance), events),
            (Phase::Turns, TurnStage::Rolling) => self.move_by(Dice::roll(chance), events),
            (Phase::Turns, TurnStage::RollingForRent) => {
                self.pay_by_roll(Dice::roll(chance), events)
            }
            (Phase::Turns, TurnStage::Drawing) => self.draw_card(chance, events),
            _ => return,
        }
        self.move_on(events);
    }

    fn time_out(&mut self, events: &mut Events) {
        self.give_up_waiting(events);
        self.move_on(events);
    }

    fn can_finish_early(&self) -> bool {
        self.switches.can_finish_early
    }

    fn finish_after(&mut self, rounds: u8, events: &mut Events) {
        match rounds {
            0 => self.end(events),
            _ => self.limit_to_more_rounds(rounds.into()),
        }
    }

    fn usual_minutes(seats: usize, settings: &Settings) -> Option<u32> {
        Some(Options::read(settings).ok()?.usual_minutes(seats))
    }

    fn remove(&mut self, seat: Seat, departure: Departure, events: &mut Events) {
        let exit = match departure {
            Departure::Left => Exit::Left,
            Departure::LostConnection => Exit::LostConnection,
        };
        self.go_out(seat, exit, events);
        self.move_on(events);
    }
}
