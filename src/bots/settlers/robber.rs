//! Giving up cards to the robber, and sending him on.

use super::{prospects::best, sensible::Bot};
use crate::rules::{
    Seat,
    settlers::{Action, Hand, Play, Tile},
};

/// A rival who is this near to winning is robbed whatever else a tile would do.
const THREAT: f32 = 0.7;

impl Bot<'_> {
    /// What it has most of beyond its goal.
    pub fn discard(self) -> Action {
        let (hand, keep) = (self.view.hand(), self.goal().cost);
        Action::Discard((0..self.view.cards_to_discard(self.seat)).fold(Hand::EMPTY, |gone, _| {
            let most = (hand - gone)
                .kinds()
                .max_by_key(|&(kind, count)| i32::from(count) - i32::from(keep[kind]));
            gone + most.map(|(kind, _)| kind).into_iter().collect()
        }))
    }

    pub fn free_own_tile(self) -> Option<Action> {
        let is_blocked =
            self.view.robber()?.corners().meets(self.view.pieces(self.seat).buildings());
        self.legal(Action::Play(Play::Knight(None))).filter(|_| is_blocked)
    }

    /// Where it costs the leaders most, and the bot nothing.
    pub fn move_robber(self) -> Option<Action> {
        let view = self.view;
        let harm = |tile: &Tile| {
            let share = |seat| view.pieces(seat).share(tile.corners()) as f32;
            let theirs: f32 =
                self.others().iter().map(|seat| share(seat) * (0.3 + self.progress(seat))).sum();
            (theirs - 3.0 * share(self.seat))
                * view.island().land(*tile).map_or(0.0, |land| land.odds() as f32)
        };
        let mut tiles = view.hideouts();
        if let Some(threat) = self.threat() {
            let beside = tiles.filter(|tile| tile.corners().meets(view.pieces(threat).buildings()));
            tiles = if beside.is_empty() { tiles } else { beside };
        }
        let to = best(tiles.iter(), harm)?;
        Some(Action::MoveRobber { to, victim: self.leader(view.victims(Some(to))) })
    }

    fn threat(self) -> Option<Seat> {
        self.leader(self.others()).filter(|&leader| self.progress(leader) >= THREAT)
    }
}
