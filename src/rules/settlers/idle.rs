//! Playing for someone who does not answer.

use super::{Action, Event, Events, Settlers, Stage, Tile};
use crate::rules::{Chance, Seat, index::Index};

impl Settlers {
    pub(super) fn give_up_waiting(&mut self, events: &mut Events) {
        if self.stage == Stage::Ordering {
            return self.order.stop_awaiting(self.playing);
        }
        events.extend(self.asked().iter().map(|seat| Event::TimedOut { seat }));
        match self.offer {
            Some(_) => self.offer = None,
            None => self.idle = self.idle | self.asked(),
        }
    }

    pub(super) fn play_for_idlers(&mut self, chance: &mut Chance, events: &mut Events) {
        for seat in (self.asked() & self.idle).iter() {
            self.perform(seat, self.least_action(seat, chance), events);
        }
    }

    /// The least that an asked player can do: roll, make an owed choice at random, or end.
    pub(super) fn least_action(&self, seat: Seat, chance: &mut Chance) -> Action {
        let action = match self.stage {
            Stage::Settling => chance.pick(self.sites(seat).iter()).map(Action::Settle),
            Stage::Paving(_) | Stage::FreeRoads(_) => {
                chance.pick(self.routes(seat).iter()).map(Action::Road)
            }
            Stage::Discarding(_) => Some(Action::Discard(
                self.player(seat).hand.at_random(self.cards_to_discard(seat), chance),
            )),
            Stage::MovingRobber => {
                (chance.pick(Tile::all().filter(|&tile| Some(tile) != self.robber))).map(|to| {
                    Action::MoveRobber { to, victim: chance.pick(self.victims(Some(to)).iter()) }
                })
            }
            Stage::Ordering | Stage::MustRoll => Some(Action::Roll),
            _ => Some(self.offer.map_or(Action::EndTurn, |offer| Action::Decline(offer.id))),
        };
        action.expect(
            "the island has room for the set-up, and free roads end where they cannot go on",
        )
    }
}
