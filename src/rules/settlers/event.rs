use super::{Action, Award, Card, Corner, Edge, Hand, Offer, Terms, Tile};
use crate::rules::{Departure, Dice, Seat};

/// What happened, in the order in which a screen should tell it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Event {
    IslandDrawn,
    AskedForRedraw {
        seat: Seat,
    },
    RolledForOrder {
        seat: Seat,
        dice: Dice,
    },
    TurnBegan {
        seat: Seat,
    },
    /// The seat may build between two turns.
    InterludeBegan {
        seat: Seat,
    },
    Rolled {
        seat: Seat,
        dice: Dice,
    },
    Harvested {
        seat: Seat,
        tile: Tile,
        cards: Hand,
    },
    /// The robber has kept these from the seat.
    Blocked {
        seat: Seat,
        tile: Tile,
        cards: Hand,
    },
    /// After all that a roll or a first settlement has paid.
    HarvestEnded,
    Settled {
        seat: Seat,
        corner: Corner,
    },
    BuiltCity {
        seat: Seat,
        corner: Corner,
    },
    BuiltRoad {
        seat: Seat,
        edge: Edge,
    },
    BoughtCard {
        seat: Seat,
        card: Secret<Card>,
    },
    Played {
        seat: Seat,
        card: Card,
    },
    /// Cards that were handed over to a monopoly.
    Surrendered {
        seat: Seat,
        to: Seat,
        cards: Hand,
    },
    /// From the bank, or from the other players.
    Took {
        seat: Seat,
        cards: Hand,
    },
    Discarded {
        seat: Seat,
        cards: Hand,
    },
    MovedRobber {
        seat: Seat,
        from: Tile,
        to: Tile,
    },
    Stole {
        seat: Seat,
        victim: Seat,
        cards: Secret<Hand>,
    },
    TradedWithBank {
        seat: Seat,
        give: Hand,
        take: Hand,
    },
    FilledPond {
        seat: Seat,
        ducks: u16,
    },
    Offered(Offer),
    /// The seat would take the offer as it is.
    Agreed {
        seat: Seat,
    },
    Countered {
        seat: Seat,
        terms: Terms,
    },
    Withdrew {
        seat: Seat,
    },
    /// All have declined the seat's offer, which ends it.
    FoundNoTaker {
        seat: Seat,
    },
    /// The cards change hands.
    Accepted {
        seat: Seat,
        offer: Offer,
    },
    Declined {
        seat: Seat,
    },
    Undid {
        seat: Seat,
        action: Action,
    },
    Awarded {
        award: Award,
        to: Option<Seat>,
    },
    TimedOut {
        seat: Seat,
    },
    WentOut {
        seat: Seat,
        departure: Departure,
    },
    Won {
        seat: Seat,
        by: Victory,
    },
}

/// Known only to the seats that the event names.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Secret<T>(pub(super) T, pub(super) [Seat; 2]);

impl<T> Secret<T> {
    pub fn seen_by(self, viewer: Option<Seat>) -> Option<T> {
        viewer.is_some_and(|viewer| self.1.contains(&viewer)).then_some(self.0)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Victory {
    Points,
    Ducks,
    LastOneLeft,
    /// When the players had agreed to finish.
    Leading,
}
