//! With five or six players, those who wish may build between two turns.

use super::{Event, Events, Purchase, Refusal, Settlers, Size, Stage, turn::Turn};
use crate::rules::{Seat, SeatSet, require};

impl Settlers {
    pub(super) fn has_interludes(&self) -> bool {
        self.island.size == Size::Large
    }

    /// Anyone may say so at any time.
    pub(super) fn check_wish(&self, seat: Seat, wishes: bool) -> Result<(), Refusal> {
        require(self.has_interludes(), Refusal::NotInTheseRules)?;
        require(self.playing.contains(seat), Refusal::NotAsked)?;
        require(self.builders.contains(seat) != wishes, Refusal::NothingChosen)?;
        self.check_change_of_mind(seat)
    }

    pub(super) fn wish_to_build(&mut self, seat: Seat, wishes: bool) {
        self.builders =
            if wishes { self.builders | SeatSet::of(seat) } else { self.builders.without(seat) };
        self.count_change_of_mind(seat);
    }

    /// Asks the next one who wishes to build and can. Returns whether there is one.
    pub(super) fn begin_interlude(&mut self, after: Seat, events: &mut Events) -> bool {
        if self.builders.is_empty() {
            return false;
        }
        let can_build = |seat| {
            Purchase::ALL.into_iter().any(|purchase| {
                self.check_purchase(seat, purchase).is_ok() && self.has_place(seat, purchase)
            })
        };
        let builder = (self.order.after(self.turn.seat, SeatSet::all()))
            .take_while(|&seat| seat != after)
            .find(|&seat| (self.builders & self.playing).contains(seat) && can_build(seat));
        let Some(seat) = builder else { return false };
        self.turn = Turn { has_rolled: true, interlude_after: Some(after), ..Turn::of(seat) };
        (self.stage, self.idle) = (Stage::Acting, SeatSet::EMPTY);
        events.push(Event::InterludeBegan { seat });
        true
    }
}
