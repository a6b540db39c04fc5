//! How often each field is landed on. It follows from the board, so an own board has its own.

use super::{Board, Field, Kind};
use crate::rules::{Dice, index::Index};

/// The odds are out of this many rolls.
pub const ROLLS: u32 = 1 << 26;
/// Enough for the start to be forgotten.
const ROLLS_TO_SETTLE: usize = 60;

type Shares = [u32; Field::COUNT];

impl Board {
    /// In the long run.
    pub(super) fn landing_odds(&self) -> Shares {
        (0..ROLLS_TO_SETTLE).fold([ROLLS / Field::COUNT as u32; _], |before, _| {
            let mut after = [0; _];
            Field::all().for_each(|from| self.spread(from, before[from.index()], &mut after));
            after
        })
    }

    fn spread(&self, from: Field, share: u32, shares: &mut Shares) {
        let third_doubles = share / (6 * 6 * 6);
        shares[Field::GULAG.index()] += third_doubles;
        let share = share - third_doubles;
        for sum in 2..=12 {
            let (field, share) = (from.ahead(sum), share * Dice::ways(sum) as u32 / 36);
            match self.kind(field) {
                Kind::Guardhouse => shares[Field::GULAG.index()] += share,
                Kind::Event => self.cards.iter().for_each(|card| {
                    let to = self.destination(field, card.effect).unwrap_or(field);
                    shares[to.index()] += share / self.cards.len() as u32;
                }),
                _ => shares[field.index()] += share,
            }
        }
    }
}
