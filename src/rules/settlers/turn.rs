//! The set-up, whose turn it is, going out, and winning.

use super::{Award, Cards, Corner, Event, Events, Island, Settlers, Tile, Victory};
use crate::rules::{Chance, Departure, Dice, Seat, SeatSet, index::Index};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Mapping,
    Ordering,
    /// A free settlement, in the set-up.
    Settling,
    /// The road that goes with it.
    Paving(Corner),
    MustRoll,
    Rolling,
    Discarding(SeatSet),
    MovingRobber,
    Stealing(Seat),
    Acting,
    DrawingCard,
    /// That many are left.
    FreeRoads(u8),
    Over(Seat),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Turn {
    pub seat: Seat,
    pub has_rolled: bool,
    pub has_played_card: bool,
    pub bought: Cards,
    pub offers: u8,
}

impl Turn {
    pub fn of(seat: Seat) -> Self {
        Self {
            seat,
            has_rolled: false,
            has_played_card: false,
            bought: Cards::default(),
            offers: 0,
        }
    }
}

impl Settlers {
    pub(super) fn on_turn(&self) -> Option<Seat> {
        let has_turns = !matches!(self.stage, Stage::Mapping | Stage::Ordering | Stage::Over(_));
        has_turns.then_some(self.turn.seat)
    }

    pub(super) fn lay_out(&mut self, island: Island, events: &mut Events) {
        self.robber = Tile::all().find(|&tile| island.land(tile).is_none());
        (self.island, self.stage) = (island, Stage::Ordering);
        events.push(Event::IslandDrawn);
    }

    pub(super) fn roll_for_order(&mut self, chance: &mut Chance, events: &mut Events) {
        let is_settled = self.order.roll(self.playing, |seat| {
            let dice = Dice::roll(chance);
            events.push(Event::RolledForOrder { seat, dice });
            dice
        });
        if is_settled {
            // The last player first, and under the classic rules the other way before that.
            let seats = self.order.seats();
            self.founding = seats.to_vec();
            self.founding.extend(seats.iter().rev().filter(|_| self.options.classic));
            self.next_founder(events);
        }
    }

    pub(super) fn next_founder(&mut self, events: &mut Events) {
        self.founding.retain(|&seat| self.playing.contains(seat));
        let first = self.order.seats().iter().copied().find(|&seat| self.playing.contains(seat));
        match (self.founding.pop(), first) {
            (Some(founder), _) => self.begin_turn(founder, Stage::Settling, events),
            (None, Some(first)) => self.begin_turn(first, Stage::MustRoll, events),
            (None, None) => {}
        }
    }

    fn begin_turn(&mut self, seat: Seat, stage: Stage, events: &mut Events) {
        (self.turn, self.stage, self.idle) = (Turn::of(seat), stage, SeatSet::EMPTY);
        events.push(Event::TurnBegan { seat });
    }

    /// After a card or the robber, which may come before the roll.
    pub(super) fn resume_turn(&mut self) {
        self.stage = if self.turn.has_rolled { Stage::Acting } else { Stage::MustRoll };
    }

    pub(super) fn end_turn(&mut self, events: &mut Events) {
        self.turns_ended += 1;
        let next = self.order.after(self.turn.seat, self.playing).next();
        next.into_iter().for_each(|next| self.begin_turn(next, Stage::MustRoll, events));
    }

    pub(super) fn go_out(&mut self, seat: Seat, departure: Departure, events: &mut Events) {
        events.push(Event::WentOut { seat, departure });
        self.playing.remove(seat);
        self.order.stop_awaiting(SeatSet::of(seat));
        self.give_to_bank(seat, self.player(seat).hand);
        self.leave_talks(seat);
        Award::ALL.into_iter().for_each(|award| self.reconsider(award, events));
        match (self.stage, self.on_turn() == Some(seat)) {
            _ if self.playing.len() == 1 => {}
            (Stage::Settling | Stage::Paving(_), true) => self.next_founder(events),
            (_, true) => self.end_turn(events),
            (Stage::Discarding(seats), _) => self.await_discards(seats.without(seat)),
            (Stage::Stealing(victim), _) if victim == seat => self.resume_turn(),
            _ => {}
        }
    }

    pub(super) fn end_if_won(&mut self, events: &mut Events) {
        let winner = match (self.playing.first(), self.on_turn()) {
            (Some(last), _) if self.playing.len() == 1 => (last, Victory::LastOneLeft),
            (_, Some(seat)) if self.points(seat) >= self.options.points => (seat, Victory::Points),
            (_, Some(seat)) if self.ducks(seat) >= self.options.ducks => (seat, Victory::Ducks),
            _ => return,
        };
        (self.stage, self.offer) = (Stage::Over(winner.0), None);
        events.push(Event::Won { seat: winner.0, by: winner.1 });
    }
}
