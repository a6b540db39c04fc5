//! The elements, the spells and the monsters.

use serde::{Deserialize, Serialize};

use super::Tongue;
use crate::rules::Chance;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Element {
    Plain,
    Fire,
    Water,
    Plant,
    Storm,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Potency {
    Half,
    Normal,
    Double,
}

impl Element {
    /// Water quenches fire, fire burns plants, roots ground the storm, and the storm strikes water.
    pub const CIRCLE: [Self; 4] = [Self::Water, Self::Fire, Self::Plant, Self::Storm];

    fn beats(self, other: Self) -> bool {
        (0..4).any(|place| (self, other) == (Self::CIRCLE[place], Self::CIRCLE[(place + 1) % 4]))
    }

    pub fn against(self, other: Self) -> Potency {
        match (self.beats(other), other.beats(self)) {
            (true, _) => Potency::Double,
            (_, true) => Potency::Half,
            _ => Potency::Normal,
        }
    }
}

impl Potency {
    pub fn apply(self, damage: i64) -> i64 {
        [damage / 2, damage, damage * 2][self as usize]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spell {
    Ember,
    Torrent,
    Bramble,
    Bolt,
    Anvil,
    Comet,
    Drizzle,
}

impl Spell {
    pub const ALL: [Self; 7] = [
        Self::Ember,
        Self::Torrent,
        Self::Bramble,
        Self::Bolt,
        Self::Anvil,
        Self::Comet,
        Self::Drizzle,
    ];

    /// Element, base damage, hit chance, and the incantation in German and in English.
    fn lore(self) -> (Element, i64, usize, [&'static str; 2]) {
        match self {
            Self::Ember => (Element::Fire, 100, 80, ["glühe und sprühe", "kindle and crackle"]),
            Self::Torrent => (Element::Water, 110, 75, ["ströme, du flut", "rise and roar, river"]),
            Self::Bramble => {
                (Element::Plant, 90, 90, ["grüne dornen, greift", "thorns, take hold"])
            }
            Self::Bolt => (Element::Storm, 120, 70, ["donner, hör mich", "thunder, hear me"]),
            Self::Anvil => (Element::Plain, 100, 85, ["amboss von oben", "mind your head"]),
            Self::Comet => (Element::Fire, 170, 50, ["stürze, roter stern", "fall, red star"]),
            Self::Drizzle => (Element::Water, 80, 100, ["es nieselt überall", "a chance of rain"]),
        }
    }

    pub fn element(self) -> Element {
        self.lore().0
    }

    pub fn base_damage(self) -> i64 {
        self.lore().1
    }

    /// In percent.
    pub fn hit_chance(self) -> usize {
        self.lore().2
    }

    pub fn incantation(self, tongue: Tongue) -> &'static str {
        self.lore().3[tongue as usize]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Species {
    Goblin,
    Troll,
    Salamander,
    Dragon,
    Newt,
    Kelpie,
    Turnip,
    Willow,
    Gust,
    Raven,
}

impl Species {
    pub const ALL: [Self; 10] = {
        use Species::*;
        [Goblin, Troll, Salamander, Dragon, Newt, Kelpie, Turnip, Willow, Gust, Raven]
    };

    pub fn element(self) -> Element {
        match self {
            Self::Goblin | Self::Troll => Element::Plain,
            Self::Salamander | Self::Dragon => Element::Fire,
            Self::Newt | Self::Kelpie => Element::Water,
            Self::Turnip | Self::Willow => Element::Plant,
            Self::Gust | Self::Raven => Element::Storm,
        }
    }

    /// Life and attack for each level, and the hit chance in percent.
    fn build(self) -> (i64, i64, usize) {
        match self.element() {
            Element::Plain => (100, 50, 100),
            Element::Fire => (90, 70, 85),
            Element::Water => (110, 50, 90),
            Element::Plant => (130, 45, 90),
            Element::Storm => (80, 80, 75),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Monster {
    pub species: Species,
    pub level: u32,
    pub life: i64,
    /// The spell that a victory teaches.
    pub guards: Option<Spell>,
}

impl Monster {
    pub(super) fn new(species: Species, level: u32) -> Self {
        Self { species, level, life: species.build().0 * i64::from(level), guards: None }
    }

    /// A guardian has the element of the spell that it guards.
    pub fn guardian(spell: Spell, level: u32) -> Self {
        let species = match spell.element() {
            Element::Plain => Species::Troll,
            Element::Fire => Species::Dragon,
            Element::Water => Species::Kelpie,
            Element::Plant => Species::Willow,
            Element::Storm => Species::Raven,
        };
        Self { guards: Some(spell), ..Self::new(species, level) }
    }

    /// Within one level of that, and at least of level 1.
    pub(super) fn draw(danger: u32, chance: &mut Chance) -> Self {
        let level = (danger + chance.below(3) as u32).saturating_sub(1).max(1);
        Self::new(Species::ALL[chance.below(Species::ALL.len())], level)
    }

    pub fn full_life(self) -> i64 {
        Self::new(self.species, self.level).life
    }

    pub fn attack(self) -> i64 {
        self.species.build().1 * i64::from(self.level)
    }

    pub fn hit_chance(self) -> usize {
        self.species.build().2
    }
}
