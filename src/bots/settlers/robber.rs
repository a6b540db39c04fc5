//! Giving up cards to the robber, and sending him on.

use super::{bot::Bot, prospects::best};
use crate::rules::{
    Seat,
    settlers::{Action, CardPlay, Hand, Tile},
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
        self.legal(Action::Play(CardPlay::Knight(None))).filter(|_| is_blocked)
    }

    /// Where it costs the leaders most, and the bot nothing.
    pub fn move_robber(self) -> Option<Action> {
        let view = self.view;
        let lacking = (self.temper.greed > 0.0).then(|| self.goal().cost - view.hand());
        let loot = |seat| lacking.map_or(0.0, |lacking| self.chance_to_steal(lacking, seat));
        let harm = |tile: &Tile| {
            let share = |seat| view.pieces(seat).share(tile.corners()) as f32;
            let theirs: f32 = self
                .others()
                .iter()
                .map(|seat| share(seat) * (0.3 + self.progress(seat)).powi(self.temper.envy))
                .sum();
            (theirs - 3.0 * share(self.seat))
                * view.island().land(*tile).map_or(0.0, |land| land.odds() as f32)
        };
        let gain = |tile: &Tile| {
            let best_loot = view.victims(Some(*tile)).iter().map(loot).fold(-1.0, f32::max);
            harm(tile) + self.temper.greed * best_loot
        };
        let mut tiles = view.hideouts();
        if let Some(threat) = self.threat() {
            let beside = tiles.filter(|tile| tile.corners().meets(view.pieces(threat).buildings()));
            tiles = if beside.is_empty() { tiles } else { beside };
        }
        let to = best(tiles.iter(), gain)?;
        let victim = best(view.victims(Some(to)).iter(), |&seat| self.progress(seat) + loot(seat));
        Some(Action::MoveRobber { to, victim })
    }

    /// That a card from their hand is of a kind that it lacks, as far as it has counted.
    fn chance_to_steal(self, lacking: Hand, victim: Seat) -> f32 {
        let count = self.view.count(victim);
        let held =
            lacking.kinds().map(|(kind, _)| f32::from(count.least[kind] + count.most[kind]) / 2.0);
        held.sum::<f32>() / self.view.hand_size(victim).max(1) as f32
    }

    fn threat(self) -> Option<Seat> {
        self.leader(self.others()).filter(|&leader| self.progress(leader) >= THREAT)
    }
}
