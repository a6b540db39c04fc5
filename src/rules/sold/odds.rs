//! How often each field is landed on. It follows from the board, so an own board has its own.

use super::{Board, Effect, Field, Kind};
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

    /// Where a card that is drawn on that field sends the token.
    pub(super) fn destination(&self, from: Field, effect: Effect) -> Option<Field> {
        let next = |is_wanted: fn(&Kind) -> bool| {
            let mut ahead = (1..Field::COUNT).map(|steps| from.ahead(steps));
            ahead.find(|&field| is_wanted(self.kind(field)))
        };
        match effect {
            Effect::Advance { to } => Some(to),
            Effect::NextTurnstile => next(|kind| matches!(kind, Kind::Turnstile { .. })),
            Effect::NextUtility => next(|kind| matches!(kind, Kind::Utility { .. })),
            Effect::Back { steps } => Some(from.behind(steps.into())),
            Effect::Gulag => Some(Field::GULAG),
            _ => None,
        }
    }
}
