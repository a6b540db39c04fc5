//! Where a bot's roads go: to a site, or for the award.

use super::{bot::Bot, goals::POINT, prospects::Prospects};
use crate::rules::{
    index::Index,
    settlers::{Award, Corner, CornerSet, Edge, EdgeSet, Purchase, Stage},
};

const FURTHEST_SITE: usize = 3;

impl Bot<'_> {
    /// The best site within reach, with the first road there and the number of roads.
    pub fn way_to_site(self, prospects: Prospects) -> Option<(Corner, Option<Edge>, usize)> {
        let Self { view, seat, temper } = self;
        let (barriers, vacant) = (view.barriers(seat), view.vacant());
        let mut frontier = match view.stage() {
            Stage::Paving(settlement) => CornerSet::of(settlement),
            _ => view.pieces(seat).reach - barriers,
        };
        let (mut seen, mut first_road) = (frontier | barriers, [None; Corner::COUNT]);
        let open = view.island().size.edges() - view.roads();
        let mut found: Option<(f32, Corner, usize)> = None;
        for roads in 0..=FURTHEST_SITE.min(view.supply(seat, Purchase::Road)) {
            for site in (frontier & vacant).iter() {
                let value = (POINT + prospects.site_value(view, site, temper)) / (2 + roads) as f32;
                found = found.filter(|(known, ..)| *known >= value).or(Some((value, site, roads)));
            }
            if found.is_some() && roads >= temper.roads_to_a_site {
                break;
            }
            for from in std::mem::take(&mut frontier).iter() {
                for road in (from.edges() & open).iter() {
                    let to = road.other_end(from);
                    if !seen.contains(to) {
                        seen.insert(to);
                        frontier.insert(to);
                        first_road[to.index()] = first_road[from.index()].or(Some(road));
                    }
                }
            }
        }
        found.map(|(_, site, roads)| (site, first_road[site.index()], roads))
    }

    /// A road that lengthens its longest, and how many it takes to get the award, if few do.
    pub fn way_to_award(self) -> Option<(Edge, usize)> {
        let Self { view, seat, .. } = self;
        let (award, pieces) = (Award::LongestRoad, view.pieces(seat));
        let (needed, supply) = (
            view.claim_needed(award),
            view.supply(seat, Purchase::Road).min(self.temper.roads_to_the_award),
        );
        if view.holder(award) == Some(seat) || pieces.roads.len() + supply < needed.into() {
            return None;
        }
        let (road, length) = self.lengthening_road()?;
        let roads = 1 + usize::from(needed.saturating_sub(length));
        (roads <= supply).then_some((road, roads))
    }

    /// With the length that it makes. One that closes a gap adds more than itself.
    fn lengthening_road(self) -> Option<(Edge, u8)> {
        let (pieces, barriers) = (self.view.pieces(self.seat), self.view.barriers(self.seat));
        let at_an_end =
            |road: &Edge| road.ends().iter().any(|end| (end.edges() & pieces.roads).len() == 1);
        let routes = self.view.routes(self.seat).iter().filter(at_an_end);
        routes
            .map(|road| (road, (EdgeSet::of(road) | pieces.roads).longest_walk(barriers)))
            .filter(|&(_, length)| length > pieces.longest_road)
            .max_by_key(|&(_, length)| length)
    }

    pub fn free_road(self) -> Option<Edge> {
        self.way_to_site(self.prospects())
            .and_then(|(_, road, _)| road)
            .or_else(|| self.lengthening_road().map(|(road, _)| road))
    }
}
