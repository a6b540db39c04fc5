//! Resources, and handfuls of them.

use std::ops;

use serde::{Deserialize, Serialize};

use crate::rules::Chance;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Resource {
    Wood,
    Stone,
    Brick,
    Grain,
    Duck,
}

impl Resource {
    pub const ALL: [Self; 5] = [Self::Wood, Self::Stone, Self::Brick, Self::Grain, Self::Duck];
}

/// How many of each resource. Adding and taking stop at the ends of the range.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand(pub [u16; 5]);

impl Hand {
    pub const EMPTY: Self = Self([0; 5]);

    pub fn of(count: u16, resource: Resource) -> Self {
        let mut hand = Self::EMPTY;
        hand[resource] = count;
        hand
    }

    pub fn total(self) -> usize {
        self.0.into_iter().map(usize::from).sum()
    }

    pub fn covers(self, other: Self) -> bool {
        other - self == Self::EMPTY
    }

    pub fn shares_a_kind(self, other: Self) -> bool {
        self - other != self
    }

    /// The kinds that it has, with their counts.
    pub fn kinds(self) -> impl Iterator<Item = (Resource, u16)> + Clone {
        Resource::ALL.into_iter().zip(self.0).filter(|&(_, count)| count > 0)
    }

    /// Up to that many of its cards.
    pub fn at_random(self, count: usize, chance: &mut Chance) -> Self {
        (0..count).fold(Self::EMPTY, |taken, _| {
            let card = chance.weighted(&(self - taken).0.map(usize::from));
            card.map_or(taken, |kind| taken + Self::of(1, Resource::ALL[kind]))
        })
    }
}

impl FromIterator<Resource> for Hand {
    fn from_iter<I: IntoIterator<Item = Resource>>(cards: I) -> Self {
        cards.into_iter().fold(Self::EMPTY, |hand, card| hand + Self::of(1, card))
    }
}

impl ops::Index<Resource> for Hand {
    type Output = u16;

    fn index(&self, resource: Resource) -> &u16 {
        &self.0[resource as usize]
    }
}

impl ops::IndexMut<Resource> for Hand {
    fn index_mut(&mut self, resource: Resource) -> &mut u16 {
        &mut self.0[resource as usize]
    }
}

impl ops::Add for Hand {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|kind| self.0[kind].saturating_add(other.0[kind])))
    }
}

impl ops::Sub for Hand {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|kind| self.0[kind].saturating_sub(other.0[kind])))
    }
}

/// What resources buy.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purchase {
    Road,
    Settlement,
    City,
    Card,
}

impl Purchase {
    pub const ALL: [Self; 4] = [Self::Road, Self::Settlement, Self::City, Self::Card];

    pub fn cost(self) -> Hand {
        // Wood, stone, brick, grain, ducks.
        Hand(match self {
            Self::Road => [1, 0, 1, 0, 0],
            Self::Settlement => [1, 0, 1, 1, 1],
            Self::City => [0, 3, 0, 2, 0],
            Self::Card => [0, 1, 0, 1, 1],
        })
    }
}
