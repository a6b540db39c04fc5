//! What lies on the tiles and in the harbours, which is drawn anew for each game.

use super::{Corner, CornerSet, Edge, Resource, Tile, TileSet, grid::HARBOURS};
use crate::rules::{Chance, Dice, index::Index};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Land {
    pub resource: Resource,
    pub number: u8,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Harbour {
    Any,
    Only(Resource),
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Island {
    /// None is the desert.
    pub(super) lands: [Option<Land>; Tile::COUNT],
    pub(super) harbours: Option<[Harbour; HARBOURS]>,
    /// By number.
    pub(super) numbered: [TileSet; 13],
}

impl Land {
    /// In how many of the 36 rolls it pays.
    pub fn odds(self) -> usize {
        Dice::ways(self.number.into())
    }
}

impl Harbour {
    pub fn rate(self) -> u16 {
        if self == Self::Any { 3 } else { 2 }
    }
}

impl Island {
    pub fn draw(classic: bool, chance: &mut Chance) -> Self {
        let resources = Resource::ALL.into_iter().zip([4, 3, 3, 4, 4]);
        let mut resources: Vec<_> = resources.flat_map(|(kind, n)| vec![Some(kind); n]).collect();
        let mut numbers = vec![2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12];
        resources.push((!classic).then_some(Resource::Duck));
        numbers.extend((!classic).then_some(7));
        chance.shuffle(&mut resources);

        let mut harbours = [Harbour::Any; HARBOURS];
        harbours[..5].copy_from_slice(&Resource::ALL.map(Harbour::Only));
        chance.shuffle(&mut harbours);
        // About one try in seven succeeds.
        loop {
            chance.shuffle(&mut numbers);
            let mut numbers = numbers.iter().copied();
            let lands = std::array::from_fn(|tile| {
                Some(Land { resource: resources[tile]?, number: numbers.next()? })
            });
            let island = Self::new(lands, classic.then_some(harbours));
            let richest = island.numbered(6) | island.numbered(8);
            if Corner::all().all(|corner| (corner.tiles() & richest).len() <= 1) {
                return island;
            }
        }
    }

    pub(super) fn new(
        lands: [Option<Land>; Tile::COUNT],
        harbours: Option<[Harbour; HARBOURS]>,
    ) -> Self {
        let numbered = std::array::from_fn(|number| {
            let has_it = |land: Land| usize::from(land.number) == number;
            TileSet::all().filter(|tile| lands[tile.index()].is_some_and(has_it))
        });
        Self { lands, harbours, numbered }
    }

    pub fn land(&self, tile: Tile) -> Option<Land> {
        self.lands[tile.index()]
    }

    pub fn lands_at(&self, corner: Corner) -> impl Iterator<Item = Land> {
        corner.tiles().iter().filter_map(|tile| self.land(tile))
    }

    pub fn numbered(&self, number: usize) -> TileSet {
        self.numbered[number]
    }

    pub fn harbours(&self) -> impl Iterator<Item = (Edge, Harbour)> {
        Edge::harbours().iter().copied().zip(self.harbours.into_iter().flatten())
    }

    /// How many of each resource the bank asks of someone with buildings there.
    pub fn rates(&self, buildings: CornerSet) -> [u16; 5] {
        let mut rates = [4; 5];
        for (_, harbour) in self.harbours().filter(|(edge, _)| edge.corners().meets(buildings)) {
            for (rate, resource) in rates.iter_mut().zip(Resource::ALL) {
                if [Harbour::Any, Harbour::Only(resource)].contains(&harbour) {
                    *rate = harbour.rate().min(*rate);
                }
            }
        }
        rates
    }
}
