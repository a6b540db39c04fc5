//! Playing out the turn of someone who does not answer, and raising money for a debtor.

use super::{Action, Buildings, Event, Events, FieldSet, Money, Sold, TurnStage, Work};
use crate::rules::Seat;

impl Sold {
    pub(super) fn give_up_waiting(&mut self, events: &mut Events) {
        if self.on_turn().is_none() {
            self.order.stop_awaiting(self.playing);
        } else if let Some(offer) = self.offer {
            events.push(Event::TimedOut { seat: offer.to });
            self.decline_offer(None, events);
        } else if let Some(auction) = self.auction {
            events.push(Event::TimedOut { seat: auction.asked });
            self.bid(None, events);
        } else {
            events.push(Event::TimedOut { seat: self.turn.seat });
            self.turn.idle = true;
        }
    }

    /// Goes on until the next draw, the next turn, or somebody else's bid.
    pub(super) fn play_for_idler(&mut self, events: &mut Events) {
        while self.turn.idle && self.asked().contains(self.turn.seat) {
            let seat = self.turn.seat;
            self.perform(seat, &self.least_action(seat), events);
        }
    }

    /// The least that a player can do: pass, roll, do not buy, raise money if in debt, end.
    pub fn least_action(&self, seat: Seat) -> Action {
        match self.turn.stage {
            _ if self.auction.is_some() => Action::Pass,
            TurnStage::MustRoll => Action::Roll,
            TurnStage::Buying => Action::DeclineToBuy,
            _ if self.is_in_debt(seat) && self.can_clear_debt(seat) => {
                self.gentlest_sale(seat).unwrap_or(Action::EndTurn)
            }
            _ => Action::EndTurn,
        }
    }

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
