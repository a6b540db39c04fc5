//! The longest road, the largest army, and points.

use super::{Card, Corner, CornerSet, EdgeSet, Event, Events, Resource, Settlers};
use crate::rules::Seat;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Award {
    LongestRoad,
    LargestArmy,
}

impl Award {
    pub const POINTS: usize = 2;
    pub const ALL: [Self; 2] = [Self::LongestRoad, Self::LargestArmy];

    /// Road pieces, or knights.
    pub fn least(self) -> u8 {
        if self == Self::LongestRoad { 5 } else { 3 }
    }
}

impl EdgeSet {
    /// The most of these roads that can be walked in one go. A walk may begin or end at a
    /// barrier, but not pass it.
    pub fn longest_walk(self, barriers: CornerSet) -> u8 {
        let corners = self.iter().fold(CornerSet::EMPTY, |corners, road| corners | road.corners());
        // A walk that begins in the middle of a road could have begun earlier, unless it is a ring.
        let ends =
            corners.filter(|corner| (corner.edges() & self).len() != 2) | (corners & barriers);
        let mut unwalked = self;
        let mut longest =
            ends.iter().map(|end| self.walk(end, barriers, &mut unwalked)).max().unwrap_or(0);
        while let Some(on_a_ring) = unwalked.first() {
            longest = longest.max(self.walk(on_a_ring.ends()[0], barriers, &mut unwalked));
        }
        longest
    }

    fn walk(self, from: Corner, barriers: CornerSet, unwalked: &mut Self) -> u8 {
        let mut longest = 0;
        for road in (from.edges() & self).iter() {
            unwalked.remove(road);
            longest = longest.max(match road.other_end(from) {
                next if barriers.contains(next) => 1,
                next => 1 + self.without(road).walk(next, barriers, unwalked),
            });
        }
        longest
    }
}

impl Settlers {
    pub(super) fn measure_road(&mut self, seat: Seat) {
        let length = self.player(seat).pieces.roads.longest_walk(self.barriers(seat));
        self.player_mut(seat).pieces.longest_road = length;
    }

    pub(super) fn claim(&self, seat: Seat, award: Award) -> u8 {
        match award {
            Award::LongestRoad => self.player(seat).pieces.longest_road,
            Award::LargestArmy => self.player(seat).played[Card::Knight],
        }
    }

    /// The holder keeps it while among the best. Otherwise only a sole best gets it.
    pub(super) fn reconsider(&mut self, award: Award, events: &mut Events) {
        let most =
            self.playing.iter().map(|seat| self.claim(seat, award)).fold(award.least(), u8::max);
        let best = self.playing.filter(|seat| self.claim(seat, award) == most);
        let holder = self.holders[award as usize];
        let to =
            holder.filter(|&seat| best.contains(seat)).or(best.first().filter(|_| best.len() == 1));
        if to != holder {
            self.holders[award as usize] = to;
            events.push(Event::Awarded { award, to });
        }
    }

    /// Those that everyone can see.
    pub(super) fn open_points(&self, seat: Seat) -> usize {
        let player = self.player(seat);
        let awards = self.holders.iter().filter(|&&holder| holder == Some(seat)).count();
        player.pieces.share(CornerSet::all())
            + awards * Award::POINTS
            + usize::from(player.played[Card::Point])
    }

    pub(super) fn points(&self, seat: Seat) -> usize {
        let in_hand = if self.options.classic { self.player(seat).cards[Card::Point] } else { 0 };
        self.open_points(seat) + usize::from(in_hand)
    }

    pub(super) fn ducks(&self, seat: Seat) -> usize {
        usize::from(self.player(seat).pond) + usize::from(self.player(seat).hand[Resource::Duck])
    }
}
