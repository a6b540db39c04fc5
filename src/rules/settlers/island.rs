//! What lies on the tiles and in the harbours, which is drawn anew for each game.

use super::{Corner, CornerSet, Edge, Options, Resource, Size, Tile, TileSet};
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

type Lands = [Option<Land>; Tile::COUNT];

#[derive(Debug, Clone, PartialEq)]
pub struct Island {
    pub size: Size,
    /// None is a desert, or the sea.
    pub(super) lands: Lands,
    /// Empty where the rules have none.
    pub(super) harbours: Vec<Harbour>,
    /// The tiles that pay out at each sum of the dice.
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
    pub(super) fn draw(size: Size, options: &Options, chance: &mut Chance) -> Self {
        use Resource::*;
        // With how many tiles have a 2, and how many a 3.
        let (counts, deserts, rare, usual) = match size {
            Size::Small => ([4, 3, 3, 4, 4], 1, 1, 2),
            Size::Large => ([6, 5, 5, 6, 6], 2, 2, 3),
        };
        let resources = Resource::ALL.into_iter().zip(counts);
        let mut resources: Vec<_> = resources.flat_map(|(kind, n)| vec![Some(kind); n]).collect();
        let tiles_with = |number| match number {
            7 => 0,
            2 | 12 => rare,
            _ => usual,
        };
        let mut numbers: Vec<_> = (2..=12).flat_map(|n| vec![n; tiles_with(n)]).collect();
        // Without a robber there are ducks with a 7 in place of the deserts.
        resources.extend(vec![(!options.classic).then_some(Duck); deserts]);
        numbers.extend(vec![7; if options.classic { 0 } else { deserts }]);
        chance.shuffle(&mut resources);

        let mut harbours = vec![Harbour::Any; size.harbours().len()];
        let kinds = [Wood, Stone, Brick, Grain, Duck, Duck].map(Harbour::Only);
        let special = harbours.len().div_ceil(2);
        harbours[..special].copy_from_slice(&kinds[..special]);
        chance.shuffle(&mut harbours);
        harbours.retain(|_| options.classic);

        let attempt =
            if options.switches.spreads_numbers { spread_numbers } else { shuffle_numbers };
        let mut attempts = std::iter::repeat_with(|| attempt(&resources, &mut numbers, chance));
        let lands = attempts.find_map(|lands| lands).expect("the attempts have no end");
        Self::new(size, lands, harbours)
    }

    /// The island before it is drawn.
    pub(super) fn sunken(size: Size) -> Self {
        Self::new(size, [None; Tile::COUNT], Vec::new())
    }

    pub(super) fn new(size: Size, lands: Lands, harbours: Vec<Harbour>) -> Self {
        let numbered = std::array::from_fn(|number| {
            let has_it = |land: Land| usize::from(land.number) == number;
            TileSet::all().filter(|tile| lands[tile.index()].is_some_and(has_it))
        });
        Self { size, lands, harbours, numbered }
    }

    pub fn land(&self, tile: Tile) -> Option<Land> {
        self.lands[tile.index()]
    }

    pub fn lands_at(&self, corner: Corner) -> impl Iterator<Item = Land> {
        corner.tiles().iter().filter_map(|tile| self.land(tile))
    }

    /// How many cards a settlement there gets in 36 rolls.
    pub fn odds_at(&self, corner: Corner) -> usize {
        self.lands_at(corner).map(Land::odds).sum()
    }

    pub fn numbered(&self, number: usize) -> TileSet {
        self.numbered[number]
    }

    pub fn harbours(&self) -> impl Iterator<Item = (Edge, Harbour)> {
        self.size.harbours().iter().copied().zip(self.harbours.iter().copied())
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

/// Keeps only the 6s and 8s apart. About one attempt in seven succeeds.
fn shuffle_numbers(
    resources: &[Option<Resource>],
    numbers: &mut [u8],
    chance: &mut Chance,
) -> Option<Lands> {
    chance.shuffle(numbers);
    let mut numbers = numbers.iter().copied();
    let lands: Lands = std::array::from_fn(|tile| {
        Some(Land { resource: (*resources.get(tile)?)?, number: numbers.next()? })
    });
    let is_rich = |tile: Tile| lands[tile.index()].is_some_and(|land| matches!(land.number, 6 | 8));
    let richest = TileSet::all().filter(is_rich);
    Corner::all().all(|corner| (corner.tiles() & richest).len() <= 1).then_some(lands)
}

/// No number touches its like, and no 6, 7 or 8 another of them. The most frequent are placed first,
/// and so most attempts succeed.
fn spread_numbers(
    resources: &[Option<Resource>],
    numbers: &mut [u8],
    chance: &mut Chance,
) -> Option<Lands> {
    numbers.sort_by_key(|number| number.abs_diff(7));
    let mut free =
        TileSet::first_n(resources.len()).filter(|tile| resources[tile.index()].is_some());
    let (mut lands, mut barred) = ([None; Tile::COUNT], [TileSet::EMPTY; 13]);
    for &number in numbers.iter() {
        let barred = &mut barred[usize::from(if matches!(number, 6..=8) { 7 } else { number })];
        let tile = chance.pick((free - *barred).iter())?;
        free.remove(tile);
        *barred = *barred | tile.surroundings();
        lands[tile.index()] = Some(Land { resource: resources[tile.index()]?, number });
    }
    Some(lands)
}
