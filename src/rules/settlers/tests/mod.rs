//! Each test builds a small position, does one thing, and compares the result.

mod building;
mod cards;
mod counting;
mod invariants;
mod island;
mod options;
mod roads;
mod trading;
mod turns;
mod undo;

use std::ops::Deref;

pub use Resource::*;

use super::*;
use crate::rules::Dice;
pub use crate::rules::tests::{a, b, c};

pub const MIDDLE: Point = (0, 0);
/// The corners round the middle tile, clockwise from its top.
pub const RING: [Point; 6] = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)];
/// Corners in a line across the island, of which the fifth to seventh lie on the middle tile.
pub const LINE: [Point; 11] = [
    (-5, -1),
    (-4, -2),
    (-3, -1),
    (-2, -2),
    (-1, -1),
    (0, -2),
    (1, -1),
    (2, -2),
    (3, -1),
    (4, -2),
    (5, -1),
];
/// Likewise, but nearer.
pub const NEAR_LINE: [Point; 11] =
    [(-5, 1), (-4, 2), (-3, 1), (-2, 2), (-1, 1), (0, 2), (1, 1), (2, 2), (3, 1), (4, 2), (5, 1)];

pub fn tile(centre: Point) -> Tile {
    Tile::all().find(|tile| tile.centre() == centre).unwrap()
}

pub fn corner(point: Point) -> Corner {
    Corner::all().find(|corner| corner.point() == point).unwrap()
}

pub fn edge(from: Point, to: Point) -> Edge {
    (corner(from).edges() & corner(to).edges()).first().unwrap()
}

pub fn hand(cards: &[(u16, Resource)]) -> Hand {
    cards.iter().fold(Hand::EMPTY, |hand, &(count, resource)| hand + Hand::of(count, resource))
}

/// A game in which the first seat has rolled. The middle tile is a stone 9, and the others are
/// wood 2s, but for a classic desert in the far corner.
pub struct Scene(pub(super) Settlers);

impl Deref for Scene {
    type Target = Settlers;

    fn deref(&self) -> &Settlers {
        &self.0
    }
}

impl Scene {
    pub fn original(seats: usize) -> Self {
        Self::new(Settlers::RULES_VERSION, seats, &[])
    }

    pub fn classic(seats: usize) -> Self {
        Self::new(Settlers::RULES_VERSION, seats, &[("rules", "classic")])
    }

    pub fn new(version: RulesVersion, seats: usize, values: &[(&str, &str)]) -> Self {
        let mut game = Settlers::new(version, seats, &Settings::of(values), "").unwrap();
        let (size, mut lands) = (game.island.size, [None; Tile::COUNT]);
        lands[usize::from(game.options.classic)..size.tiles().len()]
            .fill(Some(Land { resource: Wood, number: 2 }));
        lands[tile(MIDDLE).index()] = Some(Land { resource: Stone, number: 9 });
        let mut harbours = vec![Harbour::Any; size.harbours().len()];
        harbours[1] = Harbour::Only(Grain);
        harbours.retain(|_| game.options.classic);
        game.lay_out(Island::new(size, lands, harbours), &mut Vec::new());
        game.order.stop_awaiting(game.playing);
        (game.stage, game.turn.has_rolled) = (Stage::Acting, true);
        Self(game)
    }

    pub fn unrolled(mut self) -> Self {
        (self.0.stage, self.0.turn.has_rolled) = (Stage::MustRoll, false);
        self
    }

    pub fn holding(mut self, seat: Seat, cards: &[(u16, Resource)]) -> Self {
        self.0.take_from_bank(seat, hand(cards));
        self
    }

    pub fn affording(mut self, seat: Seat, purchase: Purchase) -> Self {
        self.0.take_from_bank(seat, purchase.cost());
        self
    }

    pub fn with_cards(mut self, seat: Seat, cards: &[Card]) -> Self {
        for &card in cards {
            self.0.deck[card] -= 1;
            self.0.player_mut(seat).cards[card] += 1;
        }
        self
    }

    /// With the robber to move.
    pub fn after_a_seven(self) -> Self {
        let mut scene = self.unrolled();
        scene.roll(3, 4);
        scene
    }

    /// The seat has played that many monuments.
    pub fn with_points(mut self, seat: Seat, points: u8) -> Self {
        self.0.deck[Card::Point] -= points;
        self.0.player_mut(seat).played[Card::Point] += points;
        self
    }

    pub fn settled(mut self, seat: Seat, point: Point) -> Self {
        self.0.put_settlement(seat, corner(point));
        self.0.reconsider(Award::LongestRoad, &mut Vec::new());
        self
    }

    pub fn city(self, seat: Seat, point: Point) -> Self {
        let mut scene = self.settled(seat, point).affording(seat, Purchase::City);
        scene.0.build_city(seat, corner(point), &mut Vec::new());
        scene
    }

    pub fn paved(mut self, seat: Seat, path: &[Point]) -> Self {
        path.windows(2).for_each(|ends| self.0.put_road(seat, edge(ends[0], ends[1])));
        self.0.reconsider(Award::LongestRoad, &mut Vec::new());
        self
    }

    /// Runs `input`, checks the invariants, and gives the events.
    pub fn step(&mut self, input: impl FnOnce(&mut Settlers, &mut Events)) -> Events {
        let mut events = Vec::new();
        input(&mut self.0, &mut events);
        crate::rules::playout::Testable::assert_invariants(&self.0);
        events
    }

    #[track_caller]
    pub fn play(&mut self, seat: Seat, action: Action) -> Events {
        assert_eq!(self.check(seat, &action), Ok(()));
        self.step(|game, events| game.act(seat, &action, events).unwrap())
    }

    pub fn roll(&mut self, first: u8, second: u8) -> Events {
        self.play(self.turn.seat, Action::Roll);
        self.step(|game, events| {
            game.take_input(events, |game, events| game.follow_roll(Dice(first, second), events))
        })
    }

    pub fn draw(&mut self) -> Events {
        assert_eq!(self.awaiting(), Awaiting::Chance);
        self.step(|game, events| game.draw(&mut Chance::numbered(1, 0), events))
    }

    pub fn remove(&mut self, seat: Seat) -> Events {
        self.step(|game, events| game.remove(seat, Departure::LostConnection, events))
    }

    #[track_caller]
    pub fn refuses(&mut self, seat: Seat, action: Action, reason: Refusal) {
        let before = self.0.clone();
        assert_eq!(self.0.act(seat, &action, &mut Vec::new()), Err(reason));
        assert_eq!(self.0, before);
    }

    /// From the first seat to all others.
    pub fn offer(&mut self, give: &[(u16, Resource)], take: &[(u16, Resource)]) -> OfferId {
        let terms = Terms { give: hand(give), take: hand(take) };
        self.play(a(), Action::Offer { to: self.playing.without(a()), terms });
        self.0.offer.unwrap().id
    }

    pub fn hand(&self, seat: Seat) -> Hand {
        self.player(seat).hand
    }

    pub fn road(&self, seat: Seat) -> u8 {
        self.claim(seat, Award::LongestRoad)
    }

    pub fn holder(&self, award: Award) -> Option<Seat> {
        self.view(None).holder(award)
    }
}
