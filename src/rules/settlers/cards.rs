//! Development cards.

use std::ops;

use serde::{Deserialize, Serialize};

use super::{
    Award, Event, Events, Hand, Refusal, Resource, Secret, Settlers, Stage, action::check_victim,
};
use crate::rules::{Chance, Seat, SeatSet, require};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Card {
    Knight,
    Point,
    Roads,
    Plenty,
    Monopoly,
}

/// A card, with the choices that go with it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum CardPlay {
    /// Where there is a robber, moving it picks the victim, and this has none.
    Knight(Option<Seat>),
    Point,
    Roads,
    Plenty([Resource; 2]),
    Monopoly(Resource),
}

/// How many of each.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Cards(pub(super) [u8; 5]);

impl Card {
    pub const ALL: [Self; 5] =
        [Self::Knight, Self::Point, Self::Roads, Self::Plenty, Self::Monopoly];
}

impl CardPlay {
    pub fn card(self) -> Card {
        match self {
            Self::Knight(_) => Card::Knight,
            Self::Point => Card::Point,
            Self::Roads => Card::Roads,
            Self::Plenty(_) => Card::Plenty,
            Self::Monopoly(_) => Card::Monopoly,
        }
    }
}

impl Cards {
    pub fn total(self) -> usize {
        self.0.into_iter().map(usize::from).sum()
    }

    pub(super) fn take_one(&mut self, chance: &mut Chance) -> Option<Card> {
        let card = Card::ALL[chance.weighted(&self.0.map(usize::from))?];
        self[card] -= 1;
        Some(card)
    }
}

impl ops::Index<Card> for Cards {
    type Output = u8;

    fn index(&self, card: Card) -> &u8 {
        &self.0[card as usize]
    }
}

impl ops::IndexMut<Card> for Cards {
    fn index_mut(&mut self, card: Card) -> &mut u8 {
        &mut self.0[card as usize]
    }
}

impl Settlers {
    pub(super) fn draw_card(&mut self, chance: &mut Chance, events: &mut Events) {
        let seat = self.turn.seat;
        let card = self.deck.take_one(chance).expect("the purchase was checked");
        self.player_mut(seat).cards[card] += 1;
        self.turn.bought[card] += 1;
        events.push(Event::BoughtCard { seat, card: Secret(card, [seat; 2]) });
        self.resume_turn();
    }

    /// All but the choices that go with it.
    pub(super) fn check_card(&self, seat: Seat, card: Card) -> Result<(), Refusal> {
        let held = self.player(seat).cards[card];
        require(held > 0, Refusal::NoSuchCard)?;
        require(!(card == Card::Point && self.options.classic), Refusal::CountsByItself)?;
        require(held > self.turn.bought[card], Refusal::CardIsNew)?;
        require(card == Card::Point || !self.turn.has_played_card, Refusal::OneCardATurn)?;
        require(card != Card::Roads || self.can_pave(seat), Refusal::NoPlace)
    }

    pub(super) fn check_play(&self, seat: Seat, play: CardPlay) -> Result<(), Refusal> {
        self.check_card(seat, play.card())?;
        match play {
            CardPlay::Knight(victim) if self.options.classic => {
                check_victim(victim, SeatSet::EMPTY)
            }
            CardPlay::Knight(victim) => check_victim(victim, self.victims(None)),
            CardPlay::Plenty(cards) => {
                require(self.bank_has(Hand::from_iter(cards)), Refusal::BankLacks)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn play_card(&mut self, seat: Seat, play: CardPlay, events: &mut Events) {
        let card = play.card();
        events.push(Event::Played { seat, card });
        self.player_mut(seat).cards[card] -= 1;
        self.player_mut(seat).played[card] += 1;
        self.turn.has_played_card |= card != Card::Point;
        self.reconsider(Award::LargestArmy, events);
        match play {
            CardPlay::Knight(_) if self.options.classic => self.stage = Stage::MovingRobber,
            CardPlay::Knight(Some(victim)) => self.stage = Stage::Stealing(victim),
            CardPlay::Knight(None) | CardPlay::Point => {}
            CardPlay::Roads => self.stage = Stage::FreeRoads(2),
            CardPlay::Plenty(cards) => {
                self.take_from_bank(seat, Hand::from_iter(cards));
                events.push(Event::Took { seat, cards: Hand::from_iter(cards) });
            }
            CardPlay::Monopoly(resource) => {
                let before = self.player(seat).hand;
                for other in self.playing.without(seat).iter() {
                    let cards = Hand::of(self.player(other).hand[resource], resource);
                    self.hand_over(other, seat, cards);
                    self.player_mut(other).count.most[resource] = 0;
                    if cards != Hand::EMPTY {
                        events.push(Event::Surrendered { seat: other, to: seat, cards });
                    }
                }
                events.push(Event::Took { seat, cards: self.player(seat).hand - before });
            }
        }
    }
}
