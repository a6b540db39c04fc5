//! What a roll pays.

use super::{Corner, Event, Events, Hand, Resource, Settlers, Tile, TileSet};
use crate::rules::{
    Chance, Dice, Seat,
    index::{Set, index_type},
};

index_type!(
    /// One of the ways in which two dice can fall.
    Throw,
    36
);
pub type ThrowSet = Set<Throw>;

const ROBBERS_NUMBER: usize = 7;
/// What a tile pays to three cities.
const MOST_FROM_A_TILE: usize = 6;

impl Settlers {
    pub(super) fn throw(&mut self, chance: &mut Chance) -> Dice {
        if !self.options.balanced_dice {
            return Dice::roll(chance);
        }
        if self.thrown == ThrowSet::all() {
            self.thrown = ThrowSet::EMPTY;
        }
        let left = ThrowSet::all() - self.thrown;
        let throw = chance.pick(left.iter()).expect("a used deck has been shuffled");
        self.thrown.insert(throw);
        Dice(u8::from(throw) / 6 + 1, u8::from(throw) % 6 + 1)
    }

    pub(super) fn follow_roll(&mut self, dice: Dice, events: &mut Events) {
        events.push(Event::Rolled { seat: self.turn.seat, dice });
        self.turn.has_rolled = true;
        if self.options.classic && dice.sum() == ROBBERS_NUMBER {
            return self.call_robber();
        }
        let tiles = self.island.numbered(dice.sum());
        let blocked = self.robber.filter(|&robber| tiles.contains(robber));
        self.harvest(blocked.map_or(tiles, |robber| tiles.without(robber)), events);
        events.push(Event::HarvestEnded);
        blocked.into_iter().for_each(|tile| self.tell_of_block(tile, events));
        self.resume_turn();
    }

    /// What the tile would pay to the seat, if anything.
    fn due(&self, seat: Seat, tile: Tile) -> Option<Hand> {
        let land = self.island.land(tile)?;
        let count = self.player(seat).pieces.share(tile.corners());
        (count > 0).then(|| Hand::of(count as u16, land.resource))
    }

    fn tell_of_block(&self, tile: Tile, events: &mut Events) {
        for seat in self.playing.iter() {
            events.extend(self.due(seat, tile).map(|cards| Event::Blocked { seat, tile, cards }));
        }
    }

    fn harvest(&mut self, tiles: TileSet, events: &mut Events) {
        let withheld = Resource::ALL.map(|resource| self.is_withheld(resource, tiles));
        for tile in tiles.iter() {
            if self.island.land(tile).is_some_and(|land| withheld[land.resource as usize]) {
                continue;
            }
            for seat in self.playing.iter() {
                if let Some(due) = self.due(seat, tile) {
                    self.pay_out(seat, tile, due, events);
                }
            }
        }
    }

    /// If the bank cannot pay everyone a resource, nobody gets it, but a lone claimant gets what
    /// is left.
    fn is_withheld(&self, resource: Resource, tiles: TileSet) -> bool {
        let stock = self.bank.map_or(usize::MAX, |bank| bank[resource].into());
        if stock >= MOST_FROM_A_TILE * tiles.len() {
            return false;
        }
        let tiles = tiles
            .filter(|tile| self.island.land(tile).is_some_and(|land| land.resource == resource));
        let claim = |seat| {
            tiles.iter().map(|tile| self.player(seat).pieces.share(tile.corners())).sum::<usize>()
        };
        self.playing.iter().map(claim).sum::<usize>() > stock
            && self.playing.filter(|seat| claim(seat) > 0).len() > 1
    }

    pub(super) fn first_harvest(&mut self, seat: Seat, corner: Corner, events: &mut Events) {
        for tile in corner.tiles().iter() {
            if let Some(land) = self.island.land(tile) {
                self.pay_out(seat, tile, Hand::of(1, land.resource), events);
            }
        }
        events.push(Event::HarvestEnded);
    }

    fn pay_out(&mut self, seat: Seat, tile: Tile, due: Hand, events: &mut Events) {
        let cards = due - self.bank.map_or(Hand::EMPTY, |bank| due - bank);
        if cards != Hand::EMPTY {
            self.take_from_bank(seat, cards);
            events.push(Event::Harvested { seat, tile, cards });
        }
    }
}
