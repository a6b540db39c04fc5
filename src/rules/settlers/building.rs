//! Roads, settlements and cities: where they may go, and putting them there.

use super::{
    Award, Corner, CornerSet, Edge, EdgeSet, Event, Events, Purchase, Refusal, Settlers, Stage,
};
use crate::rules::{Seat, require};

const ROADS: usize = 15;
const SETTLEMENTS: usize = 5;
const CITIES: usize = 4;

/// What one player has on the island, and what follows from it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pieces {
    pub roads: EdgeSet,
    pub settlements: CornerSet,
    pub cities: CornerSet,
    /// The corners that its roads and buildings touch.
    pub reach: CornerSet,
    pub longest_road: u8,
    /// How many of each resource the bank asks for one card.
    pub rates: [u16; 5],
}

impl Default for Pieces {
    fn default() -> Self {
        let none = CornerSet::EMPTY;
        Self {
            roads: EdgeSet::EMPTY,
            settlements: none,
            cities: none,
            reach: none,
            longest_road: 0,
            rates: [4; 5],
        }
    }
}

impl Pieces {
    pub fn buildings(&self) -> CornerSet {
        self.settlements | self.cities
    }

    /// How many cards a tile with these corners pays.
    pub fn share(&self, corners: CornerSet) -> usize {
        (self.settlements & corners).len() + 2 * (self.cities & corners).len()
    }
}

impl Settlers {
    /// Pieces, or cards in the deck.
    pub(super) fn supply(&self, seat: Seat, purchase: Purchase) -> usize {
        let pieces = &self.player(seat).pieces;
        match purchase {
            Purchase::Road => ROADS - pieces.roads.len(),
            Purchase::Settlement => SETTLEMENTS - pieces.settlements.len(),
            Purchase::City => CITIES - pieces.cities.len(),
            Purchase::Card => self.deck.total(),
        }
    }

    /// All but the place.
    pub(super) fn check_purchase(&self, seat: Seat, purchase: Purchase) -> Result<(), Refusal> {
        self.require_cards(seat, purchase.cost())?;
        let none_left =
            if purchase == Purchase::Card { Refusal::DeckEmpty } else { Refusal::NoPieceLeft };
        require(self.supply(seat, purchase) > 0, none_left)
    }

    /// The corners that its roads cannot pass.
    pub(super) fn barriers(&self, seat: Seat) -> CornerSet {
        self.buildings - self.player(seat).pieces.buildings()
    }

    /// Where its next settlement may go.
    pub(super) fn sites(&self, seat: Seat) -> CornerSet {
        let is_founding = self.stage == Stage::Settling;
        (if is_founding { self.island.size.corners() } else { self.player(seat).pieces.reach })
            - self.crowded
    }

    /// Where its next road may go.
    pub(super) fn routes(&self, seat: Seat) -> EdgeSet {
        let starts = match self.stage {
            Stage::Paving(settlement) => CornerSet::of(settlement),
            _ => self.player(seat).pieces.reach - self.barriers(seat),
        };
        (starts.edges() & self.island.size.edges()) - self.roads
    }

    pub(super) fn has_place(&self, seat: Seat, purchase: Purchase) -> bool {
        match purchase {
            Purchase::Road => !self.routes(seat).is_empty(),
            Purchase::Settlement => !self.sites(seat).is_empty(),
            Purchase::City => !self.player(seat).pieces.settlements.is_empty(),
            Purchase::Card => true,
        }
    }

    pub(super) fn can_pave(&self, seat: Seat) -> bool {
        self.supply(seat, Purchase::Road) > 0 && !self.routes(seat).is_empty()
    }

    pub(super) fn build_road(&mut self, seat: Seat, edge: Edge, events: &mut Events) {
        events.push(Event::BuiltRoad { seat, edge });
        self.put_road(seat, edge);
        self.reconsider(Award::LongestRoad, events);
        match self.stage {
            Stage::Paving(_) => self.next_founder(events),
            Stage::FreeRoads(left @ 2..) if self.can_pave(seat) => {
                self.stage = Stage::FreeRoads(left - 1)
            }
            Stage::FreeRoads(_) => self.resume_turn(),
            _ => self.give_to_bank(seat, Purchase::Road.cost()),
        }
    }

    pub(super) fn put_road(&mut self, seat: Seat, edge: Edge) {
        self.roads.insert(edge);
        let pieces = &mut self.player_mut(seat).pieces;
        pieces.roads.insert(edge);
        pieces.reach = pieces.reach | edge.corners();
        self.measure_road(seat);
    }

    pub(super) fn settle(&mut self, seat: Seat, corner: Corner, events: &mut Events) {
        events.push(Event::Settled { seat, corner });
        self.put_settlement(seat, corner);
        self.reconsider(Award::LongestRoad, events);
        if self.stage != Stage::Settling {
            return self.give_to_bank(seat, Purchase::Settlement.cost());
        }
        self.stage = Stage::Paving(corner);
        if !self.founding.contains(&seat) {
            self.first_harvest(seat, corner, events);
        }
    }

    pub(super) fn put_settlement(&mut self, seat: Seat, corner: Corner) {
        self.buildings.insert(corner);
        let neighbours = corner.neighbours() & self.island.size.corners();
        self.crowded = self.crowded | neighbours | CornerSet::of(corner);
        let rates = self.island.rates(self.player(seat).pieces.buildings() | CornerSet::of(corner));
        let pieces = &mut self.player_mut(seat).pieces;
        pieces.settlements.insert(corner);
        pieces.reach.insert(corner);
        pieces.rates = rates;
        for other in self.playing.without(seat).iter() {
            if self.player(other).pieces.reach.contains(corner) {
                self.measure_road(other);
            }
        }
    }

    pub(super) fn build_city(&mut self, seat: Seat, corner: Corner, events: &mut Events) {
        events.push(Event::BuiltCity { seat, corner });
        self.give_to_bank(seat, Purchase::City.cost());
        let pieces = &mut self.player_mut(seat).pieces;
        pieces.settlements.remove(corner);
        pieces.cities.insert(corner);
    }
}
