//! The player's character, which is all that a save holds.

use serde::{Deserialize, Serialize};

use super::{Journey, Monster, Potency, Refusal, Spell};
use crate::rules::{is_control, require};

pub const MAX_NAME_CHARS: usize = 32;
pub const FIRST_LIFE: i64 = 1000;
pub const MASTERED: u8 = 5;
pub const LIFE_FROM_REST: i64 = 100;
/// Out of anyone's reach, and far from any overflow.
pub const MOST_EXPERIENCE: u32 = 1_000_000_000;
pub const MAX_SPELLS: usize = 5;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Magician {
    pub name: String,
    pub life: i64,
    pub experience: u32,
    /// By a failed drill until the next adventure, or on the hard road by any until the next victory.
    pub exhausted: bool,
    /// Drills allow twice the time.
    pub relaxed: bool,
    pub spells: Vec<Known>,
    #[serde(default)]
    pub journey: Journey,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Known {
    pub spell: Spell,
    pub level: u8,
}

impl Known {
    /// Each level after the first adds half the base damage.
    pub fn damage(self) -> i64 {
        self.spell.base_damage() * (i64::from(self.level) + 1) / 2
    }

    pub fn potency(self, monster: Monster) -> Potency {
        self.spell.element().against(monster.species.element())
    }

    pub fn damage_to(self, monster: Monster) -> i64 {
        self.potency(monster).apply(self.damage())
    }
}

pub fn is_name(name: &str) -> bool {
    (1..=MAX_NAME_CHARS).contains(&name.chars().count()) && !name.contains(is_control)
}

impl Magician {
    pub(super) fn new(relaxed: bool) -> Self {
        Self {
            name: String::new(),
            life: FIRST_LIFE,
            experience: 0,
            exhausted: false,
            relaxed,
            spells: Vec::new(),
            journey: Journey::default(),
        }
    }

    pub fn level(&self) -> u32 {
        self.experience.isqrt()
    }

    /// The level to which a rest would take the magician back, if it would cost one.
    pub fn lower_level_after_rest(&self) -> Option<u32> {
        Some(self.experience.checked_sub(1)?.isqrt()).filter(|&level| level < self.level())
    }

    /// A magician of that level can know that many spells.
    pub fn experience_for(level: usize) -> usize {
        level * level
    }

    pub fn known(&self, spell: Spell) -> Option<Known> {
        self.spells.iter().copied().find(|known| known.spell == spell)
    }

    pub fn may_learn(&self) -> Result<(), Refusal> {
        require(self.spells.len() < MAX_SPELLS, Refusal::HeadIsFull)?;
        require(self.level() as usize > self.spells.len(), Refusal::LevelTooLow)
    }

    pub fn may_train(&self) -> Result<(), Refusal> {
        require(self.spells.iter().any(|known| known.level < MASTERED), Refusal::Mastered)?;
        require(!self.exhausted, Refusal::Exhausted)
    }

    pub fn is_grandmaster(&self) -> bool {
        self.spells.len() == MAX_SPELLS && self.spells.iter().all(|known| known.level == MASTERED)
    }

    pub(super) fn is_plausible(&self) -> bool {
        let is_sound = |(place, known): (usize, &Known)| {
            (1..=MASTERED).contains(&known.level)
                && self.spells[..place].iter().all(|other| other.spell != known.spell)
        };
        let Journey { adventures, victories, flights, failed_drills, .. } = self.journey;
        is_name(&self.name)
            && self.life >= 0
            && [self.experience, adventures, victories, flights, failed_drills]
                .iter()
                .all(|&count| count <= MOST_EXPERIENCE)
            && (1..=MAX_SPELLS).contains(&self.spells.len())
            && self.spells.iter().enumerate().all(is_sound)
            && !self.is_grandmaster()
    }
}
