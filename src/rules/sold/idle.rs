//! Playing out the turn of someone who does not answer.

use super::{Action, Event, Events, Sold, TurnStage};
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
}
