//! How often each field is landed on. It follows from the board, so an own board has its own.

use super::{Board, Field, Kind, Sold};
use crate::rules::{Dice, index::Index};

/// The odds are out of this many rolls.
pub const ROLLS: u32 = 1 << 26;
/// Enough for the start to be forgotten.
const ROLLS_TO_SETTLE: usize = 60;

type Shares = [u32; Field::COUNT];

impl Sold {
    /// How many of [`ROLLS`] rolls end on the field.
    pub fn odds(&self, field: Field) -> u32 {
        self.board.odds[usize::from(self.options.two_decks)][field.index()]
    }
}

impl Board {
    /// How often a token lands on each field, in the long run.
    pub(super) fn landing_odds(&self, two_decks: bool) -> Shares {
        (0..ROLLS_TO_SETTLE).fold([ROLLS / Field::COUNT as u32; _], |before, _| {
            let mut after = [0; _];
            for from in Field::all() {
                self.spread(from, before[from.index()], two_decks, &mut after);
            }
            after
        })
    }

    fn spread(&self, from: Field, share: u32, two_decks: bool, shares: &mut Shares) {
        let third_doubles = share / (6 * 6 * 6);
        shares[Field::GULAG.index()] += third_doubles;
        let share = share - third_doubles;
        for sum in 2..=12 {
            let (field, share) = (from.ahead(sum), share * Dice::ways(sum) as u32 / 36);
            match self.kind(field) {
                Kind::Guardhouse => shares[Field::GULAG.index()] += share,
                Kind::Event => {
                    let cards = self.cards_serving(field, two_decks);
                    for card in cards.iter() {
                        let to = self.destination(field, self.card(card).effect).unwrap_or(field);
                        shares[to.index()] += share / cards.len() as u32;
                    }
                }
                _ => shares[field.index()] += share,
            }
        }
    }
}
