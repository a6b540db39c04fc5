//! A seven under the classic rules, and stealing.

use super::{Event, Events, Hand, Secret, Settlers, Stage, Tile, TileSet};
use crate::rules::{Chance, Seat, SeatSet, index::Index};

pub const SAFE_HAND: usize = 7;
/// A friendly robber spares those who show no more points than this.
const SPARED_UP_TO: usize = 2;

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

    fn spared(&self) -> SeatSet {
        let others = self.playing.without(self.turn.seat);
        others.filter(|seat| self.options.friendly_robber && self.open_points(seat) <= SPARED_UP_TO)
    }

    /// Where the robber may go. A friendly one keeps away from those he spares, while he can.
    pub(super) fn hideouts(&self) -> TileSet {
        let elsewhere = self.island.size.tiles() - self.robber.into_iter().collect();
        let homes =
            self.spared().iter().flat_map(|seat| self.player(seat).pieces.buildings().iter());
        let friendly = homes.fold(elsewhere, |tiles, home| tiles - home.tiles());
        if friendly.is_empty() { elsewhere } else { friendly }
    }

    /// Whom the player on turn can rob: beside that tile, or without one, anywhere.
    pub(super) fn victims(&self, beside: Option<Tile>) -> SeatSet {
        (self.playing.without(self.turn.seat) - self.spared()).filter(|seat| {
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
        let [robbed, thief] = self
            .players
            .get_disjoint_mut([victim.index(), seat.index()])
            .expect("nobody robs themselves");
        let held = robbed.hand.total();
        (robbed.hand, thief.hand) = (robbed.hand - cards, thief.hand + cards);
        robbed.count = robbed.count.narrowed(held);
        thief.count.most = thief.count.most + robbed.count.lose_unseen();
        events.push(Event::Stole { seat, victim, cards: Secret(cards, [seat, victim]) });
        self.resume_turn();
    }
}
