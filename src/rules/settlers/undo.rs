//! Taking back one's own steps. Whatever shows something new, or involves another player, makes the
//! steps before it final.

use super::{Action, CornerSet, EdgeSet, Event, Events, Hand, Player, Refusal, Settlers, Stage};
use crate::rules::{Seat, index::Index, require};

/// Undoing, and changing one's wish to build between turns. No player can hold a turn up for ever.
const CHANGES_OF_MIND_PER_TURN: u8 = 50;

/// A step that can be taken back, with all that it may change as it was before.
#[derive(Debug, Clone, PartialEq)]
pub struct Step {
    pub action: Action,
    pub(super) player: Player,
    pub(super) stage: Stage,
    pub(super) bank: Option<Hand>,
    pub(super) roads: EdgeSet,
    pub(super) buildings: CornerSet,
    pub(super) crowded: CornerSet,
    pub(super) holders: [Option<Seat>; 2],
}

impl Settlers {
    /// Call it before the action is performed.
    pub(super) fn note_for_undo(&mut self, seat: Seat, action: Action) {
        match action {
            _ if !self.options.switches.has_undo => {}
            Action::Road(_)
            | Action::Settle(_)
            | Action::City(_)
            | Action::TradeWithBank { .. }
            | Action::FillPond(_) => self.turn.steps.push(Step {
                action,
                player: self.player(seat).clone(),
                stage: self.stage,
                bank: self.bank,
                roads: self.roads,
                buildings: self.buildings,
                crowded: self.crowded,
                holders: self.holders,
            }),
            // An offer counts from its first answer.
            Action::Undo | Action::WishToBuild(_) | Action::Offer { .. } | Action::Withdraw(_) => {}
            _ => self.turn.steps.clear(),
        }
    }

    pub(super) fn check_change_of_mind(&self, seat: Seat) -> Result<(), Refusal> {
        let changes = self.turn.changes_of_mind[seat.index()];
        require(changes < CHANGES_OF_MIND_PER_TURN, Refusal::TooManyChanges)
    }

    pub(super) fn count_change_of_mind(&mut self, seat: Seat) {
        self.turn.changes_of_mind[seat.index()] += 1;
    }

    pub(super) fn undo(&mut self, seat: Seat, events: &mut Events) {
        let Some(step) = self.turn.steps.pop() else { return };
        let Step { action, player, stage, bank, roads, buildings, crowded, holders } = step;
        *self.player_mut(seat) = player;
        (self.stage, self.bank, self.holders) = (stage, bank, holders);
        (self.roads, self.buildings, self.crowded) = (roads, buildings, crowded);
        // A settlement may have cut another player's road.
        self.playing.iter().for_each(|seat| self.measure_road(seat));
        self.count_change_of_mind(seat);
        events.push(Event::Undid { seat, action });
    }
}
