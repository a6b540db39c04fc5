//! The deck, and what its cards do.

use super::{
    Account, Board, CardId, Effect, Event, Events, Field, Money, Reason, Release, Sold,
    board::{CardSet, Half},
    landing::Rent,
};
use crate::rules::Chance;

/// It is never shuffled: each draw picks among the cards that remain. A release card is in
/// neither pile while a player holds it.
#[derive(Debug, Clone, PartialEq)]
pub struct Deck {
    pub remaining: CardSet,
    pub drawn: CardSet,
}

impl Board {
    /// The cards that serve `field`, wherever they are.
    pub(super) fn cards_serving(&self, field: Field, two_decks: bool) -> CardSet {
        let is_first = Field::FIRST_HALF.contains(&field);
        CardSet::all()
            .filter(|card| !two_decks || (self.card(card).half == Half::First) == is_first)
    }
}

impl Deck {
    pub fn full() -> Self {
        Self { remaining: CardSet::all(), drawn: CardSet::EMPTY }
    }

    fn pick(&mut self, serving: CardSet, chance: &mut Chance) -> CardId {
        if (self.remaining & serving).is_empty() {
            self.remaining = self.remaining | (self.drawn & serving);
            self.drawn = self.drawn - serving;
        }
        let card = chance.pick((self.remaining & serving).iter());
        card.expect("each half has a card that nobody can hold")
    }
}

impl Sold {
    pub(super) fn draw_card(&mut self, chance: &mut Chance, events: &mut Events) {
        let field = self.player(self.turn.seat).position;
        let serving = self.board.cards_serving(field, self.options.two_decks);
        let card = self.deck.pick(serving, chance);
        self.follow_card(card, events);
    }

    pub(super) fn follow_card(&mut self, card: CardId, events: &mut Events) {
        let seat = self.turn.seat;
        let here = self.player(seat).position;
        let effect = self.board.card(card).effect;
        events.push(Event::DrewCard { seat, card });
        self.deck.remaining.remove(card);
        match effect {
            Effect::Release => self.player_mut(seat).release_cards.insert(card),
            _ => self.deck.drawn.insert(card),
        }

        match (effect, self.board.destination(here, effect)) {
            (Effect::Gulag, _) => self.arrest(events),
            (Effect::Back { .. }, Some(to)) => self.go_back_to(to, events),
            (Effect::NextTurnstile, Some(to)) => self.advance_to(to, Rent::Doubled, events),
            (Effect::NextUtility, Some(to)) => self.advance_to(to, Rent::ByFreshRoll, events),
            (_, Some(to)) => self.advance_to(to, Rent::Usual, events),
            (_, None) => {
                self.come_to_rest(events);
                for (from, to, amount) in self.payments(effect) {
                    self.pay(from, to, amount, Reason::Card, events);
                }
            }
        }
    }

    fn payments(&self, effect: Effect) -> Vec<(Account, Account, Money)> {
        let seat = self.turn.seat;
        let player = Account::Player(seat);
        let others = self.others(seat).map(Account::Player);
        match effect {
            Effect::Receive { amount } => vec![(Account::Bank, player, amount)],
            Effect::Pay { amount } => vec![(player, self.pot_or_bank(), amount)],
            Effect::PayEach { amount } => others.map(|other| (player, other, amount)).collect(),
            Effect::TakeFromEach { amount } => {
                others.map(|other| (other, player, amount)).collect()
            }
            Effect::Repairs { house, hotel } => {
                let bills = self.estate.owned_by(seat).iter().map(|field| {
                    let buildings = self.estate.deed(field).buildings;
                    house * buildings.houses() + hotel * buildings.hotels()
                });
                vec![(player, self.pot_or_bank(), bills.sum())]
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn play_release_card(&mut self, events: &mut Events) {
        let held = &mut self.player_mut(self.turn.seat).release_cards;
        if let Some(card) = held.first() {
            held.remove(card);
            self.deck.drawn.insert(card);
            self.release(Release::Card, events);
        }
    }
}
