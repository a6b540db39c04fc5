//! Raising money, by demolishing and mortgaging.

use super::{
    Action, Buildings, Estate, Events, Field, FieldSet, Money, ROLLS, Refusal, Sold, Work,
};
use crate::rules::{Game, Seat, require};

/// A suggestion reckons with the rent of this many rolls of each opponent.
const ROLLS_AHEAD: usize = 20;
const USUAL_ROLL: usize = 7;

impl Estate {
    /// What brings money next on that deed.
    pub fn next_sale(&self, field: Field) -> Work {
        if self.buildings(field) == Buildings::NONE { Work::Mortgage } else { Work::Demolish }
    }
}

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

    /// What the seat lacks for its debts, and for the field or the bid that it is asked about.
    pub fn shortfall(&self, seat: Seat) -> Money {
        let bid = self.auction().map(|auction| auction.least_bid());
        let price = bid.or(self.for_sale().map(|field| self.board.price(field)));
        price.unwrap_or_default() - self.balance(seat)
    }

    /// The estate after [`Action::Raise`], and what that brings. It does not ask whose turn it is.
    pub fn plan_raising(&self, seat: Seat, fields: &[Field]) -> Result<(Estate, Money), Refusal> {
        require(!fields.is_empty(), Refusal::NothingChosen)?;
        let (mut estate, mut income) = (self.estate, Money::ZERO);
        for &field in fields {
            income += estate.work(self, seat, estate.next_sale(field), field)?;
        }
        Ok((estate, income))
    }

    /// All that is demolished is told first, and then all that is mortgaged.
    pub(super) fn raise(&mut self, seat: Seat, fields: &[Field], events: &mut Events) {
        let mut estate = self.estate;
        let (demolished, mortgaged): (Vec<_>, Vec<_>) = fields.iter().partition(|&&field| {
            let work = estate.next_sale(field);
            estate.work(self, seat, work, field).expect("the action was checked");
            work == Work::Demolish
        });
        for (work, fields) in [(Work::Demolish, demolished), (Work::Mortgage, mortgaged)] {
            if !fields.is_empty() {
                self.carry_out(seat, work, &fields, events);
            }
        }
    }

    /// The deeds for an [`Action::Raise`] that brings the amount at little harm, or else all that it can.
    /// Each step is the one that harms least for what it brings of the rest.
    pub fn suggest_raising(&self, seat: Seat, amount: Money) -> Vec<Field> {
        let (mut game, mut steps, mut lacking) = (self.clone(), Vec::new(), amount);
        while lacking > Money::ZERO {
            let options = game.estate.owned_by(seat).iter().filter_map(|field| {
                let (estate, income) = game.plan_raising(seat, &[field]).ok()?;
                Some((field, Self { estate, ..game.clone() }, income))
            });
            let harm_for_coin = |(field, after, income): &(Field, Self, Money)| {
                game.harm(seat, *field, after, *income).0 * 1000 / lacking.min(*income).0.max(1)
            };
            let Some((field, after, income)) = options.min_by_key(harm_for_coin) else { break };
            (game, lacking) = (after, lacking - income);
            steps.push(field);
        }
        // A late step may bring so much that an earlier one is needless.
        for place in (0..steps.len()).rev() {
            let fewer = [&steps[..place], &steps[place + 1..]].concat();
            if self.plan_raising(seat, &fewer).is_ok_and(|(_, income)| income >= amount) {
                steps = fewer;
            }
        }
        steps
    }

    /// What undoing the step would cost on top of what it brings, and the rent that it loses.
    fn harm(&self, seat: Seat, field: Field, after: &Self, income: Money) -> Money {
        let lost_rent = self.rent(field, USUAL_ROLL) - after.rent(field, USUAL_ROLL);
        let rolls = ROLLS_AHEAD * (self.playing().len() - 1) * self.odds(field) as usize;
        let is_in_whole_group = self.board.family(field).is_subset(self.estate.owned_by(seat));
        let loss = match self.estate.next_sale(field) {
            Work::Demolish => income,
            // A mortgage stops all building in its group.
            _ if is_in_whole_group && self.board.street(field).is_some() => income / 2,
            _ => self.board.repayment(field) - income,
        };
        loss + lost_rent * rolls / ROLLS as usize
    }

    /// One step of raising money for an idle player or a bot: loose deeds go first, then bare streets of whole groups, and
    /// last the cheapest building.
    pub fn gentlest_sale(&self, seat: Seat) -> Option<Action> {
        let owned = self.estate.owned_by(seat);
        let work = |field| self.estate.next_sale(field);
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
