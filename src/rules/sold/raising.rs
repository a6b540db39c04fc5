//! Raising money for a debtor, by demolishing and mortgaging.

use super::{Action, Buildings, FieldSet, Money, Sold, Work};
use crate::rules::Seat;

impl Sold {
    /// What demolishing and mortgaging everything would bring.
    pub fn raisable(&self, seat: Seat) -> Money {
        self.raisable_on(self.estate.owned_by(seat))
    }

    pub(super) fn raisable_on(&self, deeds: FieldSet) -> Money {
        let proceeds = (deeds - self.estate.mortgaged).iter().map(|field| {
            self.board.mortgage(field)
                + self.board.refund(field) * self.estate.buildings(field).levels()
        });
        proceeds.sum()
    }

    pub fn can_clear_debt(&self, seat: Seat) -> bool {
        self.raisable(seat) >= self.owed_by(seat)
    }

    /// One step of raising money: loose deeds go first, then bare streets of whole groups, and
    /// last the cheapest building.
    pub fn gentlest_sale(&self, seat: Seat) -> Option<Action> {
        let owned = self.estate.owned_by(seat);
        let work = |field| match self.estate.buildings(field) {
            Buildings::NONE => Work::Mortgage,
            _ => Work::Demolish,
        };
        let is_allowed = |&field: &_| {
            !self.options.even_building || self.quote(seat, work(field), &[field]).is_ok()
        };
        let allowed = (owned - self.estate.mortgaged).iter().filter(is_allowed);
        let field = allowed.min_by_key(|&field| {
            let is_built = work(field) == Work::Demolish;
            (is_built, self.board.family(field).is_subset(owned), self.board.price(field))
        })?;
        Some(Action::Work(work(field), vec![field]))
    }
}
