//! The set-up, whose turn it is, going out, and winning.

use super::{Award, Cards, Corner, Event, Events, Settlers, Victory, undo::Step};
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
    /// With the number of free roads that are left.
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
    /// Those that can be undone, the latest last.
    pub steps: Vec<Step>,
    /// By seat.
    pub changes_of_mind: [u8; Seat::COUNT],
    /// Whose turn has just ended, if this is only a chance to build.
    pub interlude_after: Option<Seat>,
}

impl Turn {
    pub fn of(seat: Seat) -> Self {
        Self {
            seat,
            has_rolled: false,
            has_played_card: false,
            bought: Cards::default(),
            offers: 0,
            steps: Vec::new(),
            changes_of_mind: [0; Seat::COUNT],
            interlude_after: None,
        }
    }
}

impl Settlers {
    pub(super) fn on_turn(&self) -> Option<Seat> {
        let has_turns = !matches!(self.stage, Stage::Mapping | Stage::Ordering | Stage::Over(_));
        has_turns.then_some(self.turn.seat)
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
        let ended = self.turn.interlude_after.unwrap_or(self.turn.seat);
        self.turns_ended += u32::from(self.turn.interlude_after.is_none());
        if self.begin_interlude(ended, events) {
            return;
        }
        let Some(next) = self.order.after(ended, self.playing).next() else { return };
        if self.place_in_order(next) < self.place_in_order(ended) {
            self.rounds_left = self.rounds_left.map(|left| left - 1);
        }
        match self.rounds_left {
            Some(0) => self.let_the_leader_win(events),
            _ => self.begin_turn(next, Stage::MustRoll, events),
        }
    }

    fn place_in_order(&self, seat: Seat) -> Option<usize> {
        self.order.seats().iter().position(|&other| other == seat)
    }

    /// A round that has begun is played out first, so that all have had as many turns.
    pub(super) fn limit_to_more_rounds(&mut self, rounds: u8) {
        let first = self.playing.iter().min_by_key(|&seat| self.place_in_order(seat));
        let is_set_up =
            matches!(self.stage, Stage::Settling | Stage::Paving(_)) || self.on_turn().is_none();
        let has_begun =
            !is_set_up && (self.on_turn() != first || self.turn.interlude_after.is_some());
        let left = rounds.saturating_add(has_begun.into());
        self.rounds_left = Some(self.rounds_left.map_or(left, |earlier| earlier.min(left)));
    }

    /// By points, then by ducks. Among equals, the one who comes later has had the worse start.
    pub(super) fn let_the_leader_win(&mut self, events: &mut Events) {
        let rank = |&seat: &Seat| (self.points(seat), self.ducks(seat), self.place_in_order(seat));
        let leader = self.playing.iter().max_by_key(rank).expect("somebody still plays");
        self.win(leader, Victory::Leading, events);
    }

    pub(super) fn go_out(&mut self, seat: Seat, departure: Departure, events: &mut Events) {
        events.push(Event::WentOut { seat, departure });
        self.playing.remove(seat);
        self.turn.steps.clear();
        self.stop_awaiting_rolls(SeatSet::of(seat));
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
        let on_turn = self.on_turn().filter(|_| self.turn.interlude_after.is_none());
        let winner = match (self.playing.first(), on_turn) {
            (Some(last), _) if self.playing.len() == 1 => (last, Victory::LastOneLeft),
            (_, Some(seat)) if self.points(seat) >= self.options.points => (seat, Victory::Points),
            (_, Some(seat)) if self.ducks(seat) >= self.options.ducks => (seat, Victory::Ducks),
            _ => return,
        };
        self.win(winner.0, winner.1, events);
    }

    fn win(&mut self, seat: Seat, by: Victory, events: &mut Events) {
        self.stage = Stage::Over(seat);
        self.close_offer();
        events.push(Event::Won { seat, by });
    }
}
