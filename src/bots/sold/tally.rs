use std::collections::BTreeMap;

use crate::{
    bots::Tally,
    rules::{
        index::Index,
        sold::{Event, Field, Sold, Spot},
    },
};

/// Where rolls ended: on each field, and last in the Gulag.
pub struct Landings {
    counts: [u64; Field::COUNT + 1],
    turns: u64,
    /// A turn counts from its first roll, so that one which is cut off unplayed does not.
    awaits_first_roll: bool,
}

impl Default for Landings {
    fn default() -> Self {
        Self { counts: [0; _], turns: 0, awaits_first_roll: false }
    }
}

impl Tally<Sold> for Landings {
    fn count(&mut self, event: &Event) {
        match event {
            Event::TurnBegan { .. } => self.awaits_first_roll = true,
            Event::Rolled { .. } => {
                self.turns += u64::from(std::mem::take(&mut self.awaits_first_roll))
            }
            Event::CameToRest { spot: Spot::On(field), .. } => self.counts[field.index()] += 1,
            Event::CameToRest { spot: Spot::InGulag, .. } => self.counts[Field::COUNT] += 1,
            _ => {}
        }
    }

    fn merge(&mut self, other: Self) {
        self.turns += other.turns;
        self.counts.iter_mut().zip(other.counts).for_each(|(sum, count)| *sum += count);
    }

    fn turns(&self) -> u64 {
        self.turns
    }

    fn extras(&self) -> BTreeMap<&'static str, Vec<u64>> {
        BTreeMap::from([("landings", self.counts.to_vec())])
    }
}
