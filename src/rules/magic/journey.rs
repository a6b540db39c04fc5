//! Which road a run takes, what has happened on it, and what that scores.

use serde::{Deserialize, Serialize};

use super::Magician;

const ADVENTURES_A_LEVEL: u32 = 3;
const POINTS_A_SPELL_LEVEL: u32 = 100;
const POINTS_FOR_WINNING: u32 = 3000;
const POINTS_AN_ADVENTURE: u32 = 50;
const LEAST_FOR_WINNING: u32 = 500;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Road {
    #[default]
    Gentle,
    /// One drill for each victory, a guardian before each spell, and monsters that grow with time.
    Hard,
}

/// A save of format version 1 has none of this, and begins counting when it is loaded.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Journey {
    pub road: Road,
    pub adventures: u32,
    pub victories: u32,
    pub flights: u32,
    pub failed_drills: u32,
}

impl Magician {
    pub fn is_on_hard_road(&self) -> bool {
        self.journey.road == Road::Hard
    }

    /// That of the next monster, give or take one. If it followed the magician's on the hard road
    /// too, resting experience away would keep every monster harmless.
    pub fn danger(&self) -> u32 {
        match self.journey.road {
            Road::Gentle => self.level(),
            Road::Hard => 1 + self.journey.adventures / ADVENTURES_A_LEVEL,
        }
    }

    pub fn guardians_level(&self) -> u32 {
        self.danger() + self.spells.len() as u32
    }

    /// Nothing in it can be piled up by playing on and on.
    pub fn score(&self) -> u32 {
        let levels: u32 = self.spells.iter().map(|known| u32::from(known.level)).sum();
        let spent = self.journey.adventures.saturating_mul(POINTS_AN_ADVENTURE);
        let for_winning = POINTS_FOR_WINNING.saturating_sub(spent).max(LEAST_FOR_WINNING);
        levels * POINTS_A_SPELL_LEVEL + if self.is_grandmaster() { for_winning } else { 0 }
    }
}
