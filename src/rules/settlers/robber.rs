//! A seven under the classic rules, and stealing.

use super::{Event, Events, Hand, Secret, Settlers, Stage, Tile};
use crate::rules::{Chance, Seat, SeatSet};

pub const SAFE_HAND: usize = 7;

impl Settlers {
    pub(super) fn call_robber(&mut self) {
        self.await_discards(self.playing.filter(|seat| self.player(seat).hand.total() > SAFE_HAND));
    }

    pub(super) fn await_discards(&mut self, seats: SeatSet) {
        self.stage = if seats.is_empty() { Stage::MovingRobber } else { Stage::Discarding(seats) };
    }

    pub(super) fn cards_to_discard(&self, seat: Seat) -> usize {
        self.player(seat).hand.total() / 2
    }

    pub(super) fn discard(&mut self, seat: Seat, cards: Hand, events: &mut Events) {
        events.push(Event::Discarded { seat, cards });
        self.give_to_bank(seat, cards);
        self.await_discards(self.asked().without(seat));
    }

    /// Whom the player on turn can rob: beside that tile, or without one, anywhere.
    pub(super) fn victims(&self, beside: Option<Tile>) -> SeatSet {
        self.playing.without(self.turn.seat).filter(|seat| {
            let player = self.player(seat);
            beside.is_none_or(|tile| tile.corners().meets(player.pieces.buildings()))
                && player.hand != Hand::EMPTY
        })
    }

    pub(super) fn move_robber(&mut self, to: Tile, victim: Option<Seat>, events: &mut Events) {
        let from = self.robber.replace(to).unwrap_or(to);
        events.push(Event::MovedRobber { seat: self.turn.seat, from, to });
        match victim {
            Some(victim) => self.stage = Stage::Stealing(victim),
            None => self.resume_turn(),
        }
    }

    pub(super) fn steal(&mut self, victim: Seat, chance: &mut Chance, events: &mut Events) {
        let (seat, cards) = (self.turn.seat, self.player(victim).hand.at_random(1, chance));
        self.hand_over(victim, seat, cards);
        events.push(Event::Stole { seat, victim, cards: Secret(cards, [seat, victim]) });
        self.resume_turn();
    }
}
