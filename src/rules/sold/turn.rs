//! Whose turn it is, and what a roll does.

use std::cmp::Reverse;

use serde::Serialize;

use super::{Event, Events, Field, Release, Sentence, Sold, Spot, landing::Rent};
use crate::rules::{Chance, Seat, SeatSet};

const DOUBLES_TO_GULAG: u8 = 3;
const ROLLS_TO_SERVE: u8 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Dice(pub u8, pub u8);

impl Dice {
    pub fn roll(chance: &mut Chance) -> Self {
        Self(chance.die(), chance.die())
    }

    pub fn sum(self) -> usize {
        (self.0 + self.1).into()
    }

    pub fn is_double(self) -> bool {
        self.0 == self.1
    }
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub enum Phase {
    /// The places in the turn order, best first. Seats that share one are still tied.
    Ordering(Vec<SeatSet>),
    Turns,
    Over(SeatSet),
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Turn {
    pub seat: Seat,
    pub stage: Stage,
    /// The roll that moved the token last, for a utility's rent.
    pub dice: Option<Dice>,
    pub doubles: u8,
    pub rolls_again: bool,
    pub offers: u8,
    /// The player has timed out, and the rules finish the turn for them.
    pub idle: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Stage {
    MustRoll,
    Rolling,
    Drawing,
    RollingForRent,
    Buying,
    MayEnd,
}

impl Stage {
    pub fn awaits_chance(self) -> bool {
        matches!(self, Self::Rolling | Self::Drawing | Self::RollingForRent)
    }
}

impl Sentence {
    /// The last of them frees the prisoner whatever it shows.
    pub fn rolls_left(self) -> u8 {
        ROLLS_TO_SERVE - self.failed_rolls
    }
}

impl Turn {
    pub fn of(seat: Seat) -> Self {
        Self {
            seat,
            stage: Stage::MustRoll,
            dice: None,
            doubles: 0,
            rolls_again: false,
            offers: 0,
            idle: false,
        }
    }
}

impl Sold {
    /// Everyone who is still tied rolls once.
    pub(super) fn roll_for_order(&mut self, mut roll: impl FnMut() -> Dice, events: &mut Events) {
        let Phase::Ordering(places) = &self.phase else { return };
        let mut next: Vec<SeatSet> = Vec::new();
        for tied in places.iter().map(|&place| place & self.playing) {
            if tied.len() <= 1 {
                next.push(tied);
                continue;
            }
            let mut rolls: Vec<_> = tied.iter().map(|seat| (seat, roll())).collect();
            events.extend(rolls.iter().map(|&(seat, dice)| Event::RolledForOrder { seat, dice }));
            rolls.sort_by_key(|(_, dice)| Reverse(dice.sum()));
            let equal_rolls = rolls.chunk_by(|a, b| a.1.sum() == b.1.sum());
            next.extend(equal_rolls.map(|equal| equal.iter().map(|r| r.0).collect::<SeatSet>()));
        }

        if next.iter().any(|place| place.len() > 1) {
            self.phase = Phase::Ordering(next);
            return;
        }
        let playing = self.playing;
        self.order.retain(|&seat| !playing.contains(seat));
        self.order.splice(..0, next.iter().filter_map(|place| place.first()));
        self.phase = Phase::Turns;
        self.begin_turn(self.order[0], events);
    }

    fn begin_turn(&mut self, seat: Seat, events: &mut Events) {
        self.turn = Turn::of(seat);
        events.push(Event::TurnBegan { seat });
    }

    pub(super) fn end_turn(&mut self, events: &mut Events) {
        self.player_mut(self.turn.seat).turns_had += 1;
        let next = self.others(self.turn.seat).next();
        if let Some(next) = next.filter(|_| !self.end_if_decided(events)) {
            self.begin_turn(next, events);
        }
    }

    /// Those who still play, in turn order, starting after `seat`.
    pub(super) fn others(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        let place = self.order.iter().position(|&other| other == seat).unwrap_or(0);
        let (before, after) = self.order.split_at(place);
        after[1..].iter().chain(before).copied().filter(|&other| self.playing.contains(other))
    }

    pub(super) fn move_by(&mut self, dice: Dice, events: &mut Events) {
        let seat = self.turn.seat;
        events.push(Event::Rolled { seat, dice });
        self.turn.dice = Some(dice);
        self.turn.rolls_again = false;

        if let Some(sentence) = &mut self.player_mut(seat).sentence {
            sentence.failed_rolls += 1;
            if dice.is_double() {
                self.release(Release::Double, events);
            } else if sentence.rolls_left() == 0 {
                self.release(Release::TimeServed, events);
            } else {
                events.push(Event::StaysInGulag { seat });
                return self.come_to_rest(events);
            }
        } else if dice.is_double() {
            self.turn.doubles += 1;
            if self.turn.doubles == DOUBLES_TO_GULAG {
                return self.arrest(events);
            }
            self.turn.rolls_again = true;
        }
        self.advance_to(self.player(seat).position.ahead(dice.sum()), Rent::Usual, events);
    }

    pub(super) fn arrest(&mut self, events: &mut Events) {
        let seat = self.turn.seat;
        let player = self.player_mut(seat);
        player.position = Field::GULAG;
        player.sentence = Some(Sentence::default());
        self.turn.rolls_again = false;
        events.push(Event::Arrested { seat });
        self.come_to_rest(events);
    }

    pub(super) fn release(&mut self, by: Release, events: &mut Events) {
        let seat = self.turn.seat;
        self.player_mut(seat).sentence = None;
        events.push(Event::Released { seat, by });
    }

    /// The roll has had all its effects on the token.
    pub(super) fn come_to_rest(&mut self, events: &mut Events) {
        let seat = self.turn.seat;
        let player = self.player(seat);
        let spot = player.sentence.map_or(Spot::On(player.position), |_| Spot::InGulag);
        events.push(Event::CameToRest { seat, spot });
        self.await_player();
    }

    pub(super) fn await_player(&mut self) {
        self.turn.stage = if self.turn.rolls_again { Stage::MustRoll } else { Stage::MayEnd };
    }
}
