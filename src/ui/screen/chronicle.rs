//! What has been shown so far, in the terms that all games share.

use std::collections::VecDeque;

use crate::{
    rules::{Dice, Seat, SeatSet},
    text,
    ui::kit::chart::Chart,
};

const ROLLS_KEPT: usize = 8;

/// What one of a game's events means to every game.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Milestone {
    TurnBegan(Seat),
    Rolled(Seat, Dice),
    /// The end of a round, in a game without turns.
    Scored,
    /// Worth finding again in a replay.
    Highlight,
    WentOut(Seat),
    Won(SeatSet),
}

/// How a big moment is for one player.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Mood {
    /// They have achieved something themselves.
    Proud,
    /// They have gained at another's cost.
    Gleeful,
    Hurt,
    Beaten,
}

#[derive(Debug, Default)]
pub struct Chronicle {
    /// By sum, from 2 to 12, once the turns have begun.
    pub sums: [u32; 11],
    /// The latest, newest first.
    pub rolls: VecDeque<Roll>,
    /// Until the first turn begins.
    pub order_rolls: Vec<(Seat, Dice)>,
    pub chart: Chart,
    /// In the order in which they went out.
    pub out: Vec<Seat>,
    pub winners: Option<SeatSet>,
    /// Turns, or rounds in a game without them.
    pub turns: usize,
    pub highlights: usize,
}

#[derive(Debug, Clone, Copy)]
pub struct Roll {
    pub seat: Seat,
    pub dice: [u8; 2],
    pub signers: SeatSet,
}

pub struct Standing {
    pub seat: Seat,
    /// From 1. Equal scores share one.
    pub place: usize,
    pub score: String,
}

impl Chronicle {
    pub fn add_order_roll(&mut self, seat: Seat, dice: Dice) {
        self.order_rolls.retain(|(earlier, _)| *earlier != seat);
        self.order_rolls.push((seat, dice));
    }

    /// Those who are still in by their scores, and then the others, the last to go first.
    pub fn ranking(
        &self,
        playing: SeatSet,
        score: impl Fn(Seat) -> (i64, String),
    ) -> Vec<Standing> {
        let rank = |seat| (!self.winners.unwrap_or_default().contains(seat), -score(seat).0);
        let mut standings = Vec::from_iter(playing.iter().map(|seat| {
            let ahead = playing.iter().filter(|&other| rank(other) < rank(seat));
            Standing { seat, place: ahead.count() + 1, score: score(seat).1 }
        }));
        standings.sort_by_key(|standing| standing.place);
        let out = self.out.iter().rev().zip(playing.len() + 1..);
        standings.extend(out.map(|(&seat, place)| Standing {
            seat,
            place,
            score: text::t!("is-out"),
        }));
        standings
    }

    pub fn add_roll(&mut self, roll: Roll) {
        // Those for the order come from no deck, where the table has one.
        if self.turns > 0 {
            self.sums[usize::from(roll.dice[0] + roll.dice[1]) - 2] += 1;
        }
        self.rolls.truncate(ROLLS_KEPT - 1);
        self.rolls.push_front(roll);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::index::Index;

    #[test]
    fn equal_scores_share_a_place_and_those_who_are_out_do_not() {
        let seats = Vec::from_iter(SeatSet::first_n(6).iter());
        let winners = Some(SeatSet::of(seats[3]));
        let chronicle = Chronicle { out: seats[4..].to_vec(), winners, ..Chronicle::default() };
        let score = |seat: Seat| ([1, 7, 7, 7][seat.index()], String::new());
        let ranking = chronicle.ranking(SeatSet::first_n(4), score);
        let places = ranking.iter().map(|standing| (standing.seat.index(), standing.place));
        assert_eq!(Vec::from_iter(places), [(3, 1), (1, 2), (2, 2), (0, 4), (5, 5), (4, 6)]);
    }
}
