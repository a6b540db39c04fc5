//! A bot at one seat, and what all its decisions start from.

use super::{
    prospects::{Prospects, best},
    temper::Temper,
};
use crate::rules::{
    Seat, SeatSet,
    settlers::{Action, View},
};

#[derive(Clone, Copy)]
pub struct Bot<'a> {
    pub view: View<'a>,
    pub seat: Seat,
    pub temper: &'a Temper,
}

impl<'a> Bot<'a> {
    pub fn new(view: View<'a>, seat: Seat, temper: &'a Temper) -> Self {
        Self { view, seat, temper }
    }

    pub fn prospects(self) -> Prospects {
        Prospects::of(self.view, self.seat)
    }

    pub fn legal(self, action: Action) -> Option<Action> {
        self.view.check(&action).is_ok().then_some(action)
    }

    pub fn others(self) -> SeatSet {
        self.view.playing().without(self.seat)
    }

    /// How near to winning it looks, from 0 to 1.
    pub fn progress(self, seat: Seat) -> f32 {
        let (view, goal) = (self.view, self.view.options());
        f32::max(
            view.points(seat) as f32 / goal.points as f32,
            view.ducks(seat) as f32 / goal.ducks as f32,
        )
    }

    pub fn leader(self, among: SeatSet) -> Option<Seat> {
        best(among.iter(), |&seat| self.progress(seat))
    }
}
