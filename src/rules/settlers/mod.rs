//! Duck Isle, the settling game.
//!
//! This file holds the state. `action` checks and applies what players do, `view` is what a seat
//! may know, and each of the other files is one part of the rules.

mod action;
mod awards;
mod building;
mod cards;
mod choices;
mod counting;
mod event;
mod fingerprint;
mod grid;
mod hand;
mod harvest;
mod idle;
mod imagining;
mod interlude;
mod island;
mod options;
mod redraw;
mod robber;
mod switches;
mod trade;
mod turn;
mod undo;
mod view;

#[cfg(test)]
pub mod tests;

use std::ops::RangeInclusive;

pub use self::{
    action::{Action, Refusal},
    awards::Award,
    building::Pieces,
    cards::{Card, CardPlay, Cards},
    choices::Form,
    counting::Count,
    event::{Event, Victory},
    grid::{Corner, CornerSet, Edge, EdgeSet, Point, Size, Tile, TileSet},
    hand::{Hand, Purchase, Resource},
    island::{Harbour, Island, Land},
    options::Options,
    redraw::Ballot,
    robber::SAFE_HAND,
    trade::{Answer, Offer, OfferId, Terms},
    turn::Stage,
    view::View,
};
use self::{event::Secret, harvest::ThrowSet, switches::Switches, turn::Turn};
use super::{
    Awaiting, Chance, Departure, Game, Prompt, PromptId, RulesVersion, Seat, SeatSet, SetupError,
    TurnOrder,
    index::Index,
    settings::{Setting, Settings},
};

type Events = Vec<Event>;

impl Size {
    /// What the bank has left, under the classic rules.
    pub fn bank(self) -> Hand {
        Hand([if self == Self::Large { 24 } else { 19 }; 5])
    }

    pub fn deck(self) -> Cards {
        Cards(if self == Self::Large { [20, 5, 3, 3, 3] } else { [14, 5, 2, 2, 2] })
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Settlers {
    options: Options,

    island: Island,
    ballot: Ballot,
    robber: Option<Tile>,
    players: Vec<Player>,
    playing: SeatSet,
    order: TurnOrder,
    /// Who has yet to place a first or second settlement, the next one last.
    founding: Vec<Seat>,
    stage: Stage,
    turn: Turn,
    turns_ended: u32,
    /// With the running one, once the players have agreed to finish.
    rounds_left: Option<u8>,
    /// Those who have timed out. Chance answers for them.
    idle: SeatSet,
    /// Those who wish to be asked between turns.
    builders: SeatSet,
    /// With balanced dice, those that have been drawn since the last shuffle.
    thrown: ThrowSet,
    /// None is unlimited.
    bank: Option<Hand>,
    deck: Cards,
    /// The roads of all players together.
    roads: EdgeSet,
    buildings: CornerSet,
    /// Buildings, and the corners next to them.
    crowded: CornerSet,
    /// Who holds each [`Award`].
    holders: [Option<Seat>; 2],
    offer: Option<Offer>,
    /// To the open offer, in the order in which they came.
    answers: Vec<(Seat, Answer)>,
    next_offer: OfferId,
    prompt: PromptId,
}

#[derive(Debug, Clone, Default, PartialEq)]
struct Player {
    pieces: Pieces,
    hand: Hand,
    count: Count,
    cards: Cards,
    played: Cards,
    pond: u16,
}

/// What several seats are asked at once.
#[derive(PartialEq)]
enum SharedQuestion {
    Order,
    Discard,
    Offer(OfferId),
}

impl Player {
    fn gain(&mut self, cards: Hand) {
        self.hand = self.hand + cards;
        self.count.gain(cards);
    }

    fn lose(&mut self, cards: Hand) {
        self.hand = self.hand - cards;
        self.count.lose(cards);
    }
}

impl Settlers {
    fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index()]
    }

    fn give_to_bank(&mut self, seat: Seat, cards: Hand) {
        self.player_mut(seat).lose(cards);
        self.bank = self.bank.map(|bank| bank + cards);
    }

    fn take_from_bank(&mut self, seat: Seat, cards: Hand) {
        self.player_mut(seat).gain(cards);
        self.bank = self.bank.map(|bank| bank - cards);
    }

    fn hand_over(&mut self, from: Seat, to: Seat, cards: Hand) {
        self.player_mut(from).lose(cards);
        self.player_mut(to).gain(cards);
    }

    fn bank_has(&self, cards: Hand) -> bool {
        self.bank.is_none_or(|bank| bank.covers(cards))
    }

    /// Whose answers are awaited.
    fn asked(&self) -> SeatSet {
        match self.stage {
            Stage::Ordering => self.order.unready(),
            Stage::Discarding(seats) => seats,
            Stage::Acting => match self.offer {
                Some(offer) if !offer.to.is_empty() => offer.to,
                _ => SeatSet::of(self.turn.seat),
            },
            Stage::Settling | Stage::Paving(_) | Stage::MustRoll => SeatSet::of(self.turn.seat),
            Stage::MovingRobber | Stage::FreeRoads(_) => SeatSet::of(self.turn.seat),
            _ => SeatSet::EMPTY,
        }
    }

    fn shared_question(&self) -> Option<SharedQuestion> {
        match self.stage {
            Stage::Ordering if !self.order.unready().is_empty() => Some(SharedQuestion::Order),
            Stage::Discarding(_) => Some(SharedQuestion::Discard),
            _ => self.offer.map(|offer| SharedQuestion::Offer(offer.id)),
        }
    }

    /// Runs one input. A question to several seats keeps its id until all have answered.
    fn take_input(&mut self, events: &mut Events, input: impl FnOnce(&mut Self, &mut Events)) {
        let before = self.shared_question();
        input(self, events);
        self.end_talks_if_all_declined(events);
        self.end_if_won(events);
        if before.is_none() || before != self.shared_question() {
            self.prompt.advance();
        }
    }
}

impl Game for Settlers {
    const ID: &'static str = "settlers";
    const RULES_VERSION: RulesVersion = RulesVersion(3);
    const SEATS: RangeInclusive<usize> = 2..=6;
    const SETTINGS: &'static [Setting] = &options::ALL;

    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type View<'a> = View<'a>;

    fn seats_in(version: RulesVersion) -> RangeInclusive<usize> {
        if Switches::of(version).has_large_island { Self::SEATS } else { 2..=4 }
    }

    fn new(
        version: RulesVersion,
        seats: usize,
        settings: &Settings,
        _content: &str,
    ) -> Result<Self, SetupError> {
        let (options, size) = (Options::read(version, settings)?, Size::for_seats(seats));
        Ok(Self {
            options,
            island: Island::sunken(size),
            ballot: Ballot::default(),
            robber: None,
            players: vec![Player::default(); seats],
            playing: SeatSet::first_n(seats),
            order: TurnOrder::unrolled(
                SeatSet::first_n(seats),
                options.switches.asks_to_roll_for_order,
            ),
            founding: Vec::new(),
            stage: Stage::Mapping,
            turn: Turn::of(Seat::at(0)),
            turns_ended: 0,
            rounds_left: None,
            idle: SeatSet::EMPTY,
            builders: SeatSet::EMPTY,
            thrown: ThrowSet::EMPTY,
            bank: options.classic.then_some(size.bank()),
            deck: size.deck(),
            roads: EdgeSet::EMPTY,
            buildings: CornerSet::EMPTY,
            crowded: CornerSet::EMPTY,
            holders: [None; 2],
            offer: None,
            answers: Vec::new(),
            next_offer: OfferId::default(),
            prompt: PromptId::default(),
        })
    }

    fn awaiting(&self) -> Awaiting {
        match (self.stage, self.asked()) {
            (Stage::Over(winner), _) => Awaiting::Nothing { winners: SeatSet::of(winner) },
            (_, seats) if seats.is_empty() || seats.meets(self.idle) => Awaiting::Chance,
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

    fn view(&self, viewer: Option<Seat>) -> View<'_> {
        View::new(self, viewer)
    }

    fn check(&self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        self.check_action(seat, action)
    }

    fn act(&mut self, seat: Seat, action: &Action, events: &mut Events) -> Result<(), Refusal> {
        self.check_action(seat, action)?;
        match *action {
            // It answers no question, so the one that is open stays so, and its clock runs on.
            Action::WishToBuild(wishes) => self.wish_to_build(seat, wishes),
            _ => self.take_input(events, |game, events| game.perform(seat, *action, events)),
        }
        Ok(())
    }

    fn draw(&mut self, chance: &mut Chance, events: &mut Events) {
        self.take_input(events, |game, events| {
            match game.stage {
                Stage::Mapping => {
                    game.lay_out(Island::draw(game.island.size, &game.options, chance), events)
                }
                Stage::Ordering => game.roll_for_order(chance, events),
                Stage::Rolling => {
                    let dice = game.throw(chance);
                    game.follow_roll(dice, events)
                }
                Stage::Stealing(victim) => game.steal(victim, chance, events),
                Stage::DrawingCard => game.draw_card(chance, events),
                _ => game.play_for_idlers(chance, events),
            };
        });
    }

    fn time_out(&mut self, events: &mut Events) {
        self.take_input(events, Self::give_up_waiting);
    }

    fn can_finish_early(&self) -> bool {
        self.options.switches.can_finish_early
    }

    fn finish_after(&mut self, rounds: u8, events: &mut Events) {
        match rounds {
            0 => self.let_the_leader_win(events),
            _ => self.limit_to_more_rounds(rounds),
        }
    }

    fn usual_minutes(_: usize, settings: &Settings) -> Option<u32> {
        Some(Options::read(Self::RULES_VERSION, settings).ok()?.usual_minutes())
    }

    fn remove(&mut self, seat: Seat, departure: Departure, events: &mut Events) {
        self.take_input(events, |game, events| game.go_out(seat, departure, events));
    }
}
