use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    rules::{
        Seat,
        settlers::{self, Action, CardPlay, Corner, Edge, Hand, Terms, Tile, View},
    },
    seat::mirror,
};

#[derive(Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[expect(clippy::enum_variant_names, reason = "moving the robber is one of the moves")]
pub enum Move {
    /// Before the set-up it is also a vote to keep the island.
    Roll,
    AskForRedraw,
    /// From the vote on the island.
    Abstain,
    EndTurn,
    BuildRoad {
        edge: Edge,
    },
    BuildSettlement {
        corner: Corner,
    },
    BuildCity {
        corner: Corner,
    },
    BuyCard,
    /// With no robber it names its victim. With one, you are asked to move the robber next, unless you
    /// name the tile here.
    PlayKnight {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        tile: Option<Tile>,
        victim: Option<Seat>,
    },
    PlayPoint,
    /// You are asked for each of the two roads next.
    PlayRoads,
    PlayPlenty {
        resources: [Resource; 2],
    },
    PlayMonopoly {
        resource: Resource,
    },
    Discard {
        cards: Resources,
    },
    MoveRobber {
        tile: Tile,
        victim: Option<Seat>,
    },
    /// At your best rate, for one card.
    TradeWithBank {
        give: Resource,
        take: Resource,
    },
    /// Ducks in the pond are safe, and cannot be spent.
    FillPond {
        ducks: u16,
    },
    /// Once all have answered, you are asked to trade with one of them, or to withdraw. The offer ends by
    /// itself if all decline, or if its only partner accepts.
    Offer {
        to: Vec<Seat>,
        give: Resources,
        take: Resources,
    },
    Accept,
    Decline,
    /// You are the one who gives and takes.
    Counter {
        give: Resources,
        take: Resources,
    },
    TradeWith {
        partner: Seat,
    },
    Withdraw,
    /// With five or six players: whether to be asked to build between turns from now on.
    WishToBuild {
        wishes: bool,
    },
    Undo,
}

mirror!(Resource of settlers::Resource { Wood, Stone, Brick, Grain, Duck });

/// A number for each resource. In a move, one that is left out is 0.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Resources {
    wood: u16,
    stone: u16,
    brick: u16,
    grain: u16,
    duck: u16,
}

/// Each has the type of the move that it describes. `from` is your hand.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Form {
    /// Exactly that many.
    Discard {
        count: usize,
        from: Resources,
    },
    /// To any of those seats. No resource may be on both sides. One side may be empty, for the others to
    /// fill in with their counter-offers.
    Offer {
        to: Vec<Seat>,
        from: Resources,
    },
    Counter {
        from: Resources,
    },
    FillPond {
        most: u16,
    },
}

impl From<Hand> for Resources {
    fn from(Hand([wood, stone, brick, grain, duck]): Hand) -> Self {
        Self { wood, stone, brick, grain, duck }
    }
}

impl From<Resources> for Hand {
    fn from(Resources { wood, stone, brick, grain, duck }: Resources) -> Self {
        Self([wood, stone, brick, grain, duck])
    }
}

impl From<Action> for Move {
    fn from(action: Action) -> Self {
        match action {
            Action::Roll => Self::Roll,
            Action::AskForRedraw => Self::AskForRedraw,
            Action::Abstain => Self::Abstain,
            Action::EndTurn => Self::EndTurn,
            Action::Road(edge) => Self::BuildRoad { edge },
            Action::Settle(corner) => Self::BuildSettlement { corner },
            Action::City(corner) => Self::BuildCity { corner },
            Action::BuyCard => Self::BuyCard,
            Action::Play(CardPlay::Knight(victim)) => Self::PlayKnight { tile: None, victim },
            Action::KnightMove { to, victim } => Self::PlayKnight { tile: Some(to), victim },
            Action::Play(CardPlay::Point) => Self::PlayPoint,
            Action::Play(CardPlay::Roads) => Self::PlayRoads,
            Action::Play(CardPlay::Plenty(mut two)) => {
                // In one order, as they are listed.
                two.sort_by_key(|&resource| resource as usize);
                Self::PlayPlenty { resources: two.map(Resource::from) }
            }
            Action::Play(CardPlay::Monopoly(resource)) => {
                Self::PlayMonopoly { resource: resource.into() }
            }
            Action::Discard(cards) => Self::Discard { cards: cards.into() },
            Action::MoveRobber { to, victim } => Self::MoveRobber { tile: to, victim },
            Action::TradeWithBank { give, take } => {
                Self::TradeWithBank { give: give.into(), take: take.into() }
            }
            Action::FillPond(ducks) => Self::FillPond { ducks },
            Action::Offer { to, terms } => Self::Offer {
                to: to.iter().collect(),
                give: terms.give.into(),
                take: terms.take.into(),
            },
            Action::Accept(_) => Self::Accept,
            Action::Decline(_) => Self::Decline,
            Action::Counter(_, terms) => {
                Self::Counter { give: terms.give.into(), take: terms.take.into() }
            }
            Action::TradeWith(_, partner) => Self::TradeWith { partner },
            Action::Withdraw(_) => Self::Withdraw,
            Action::WishToBuild(wishes) => Self::WishToBuild { wishes },
            Action::Undo => Self::Undo,
        }
    }
}

impl Move {
    /// An answer is to the offer that is open.
    pub fn in_game(self, view: View) -> Action {
        let offer = view.offer().map(|offer| offer.id).unwrap_or_default();
        let terms =
            |give: Resources, take: Resources| Terms { give: give.into(), take: take.into() };
        match self {
            Self::Roll => Action::Roll,
            Self::AskForRedraw => Action::AskForRedraw,
            Self::Abstain => Action::Abstain,
            Self::EndTurn => Action::EndTurn,
            Self::BuildRoad { edge } => Action::Road(edge),
            Self::BuildSettlement { corner } => Action::Settle(corner),
            Self::BuildCity { corner } => Action::City(corner),
            Self::BuyCard => Action::BuyCard,
            Self::PlayKnight { tile: None, victim } => Action::Play(CardPlay::Knight(victim)),
            Self::PlayKnight { tile: Some(to), victim } => Action::KnightMove { to, victim },
            Self::PlayPoint => Action::Play(CardPlay::Point),
            Self::PlayRoads => Action::Play(CardPlay::Roads),
            Self::PlayPlenty { resources } => {
                Action::Play(CardPlay::Plenty(resources.map(Into::into)))
            }
            Self::PlayMonopoly { resource } => Action::Play(CardPlay::Monopoly(resource.into())),
            Self::Discard { cards } => Action::Discard(cards.into()),
            Self::MoveRobber { tile, victim } => Action::MoveRobber { to: tile, victim },
            Self::TradeWithBank { give, take } => {
                Action::TradeWithBank { give: give.into(), take: take.into() }
            }
            Self::FillPond { ducks } => Action::FillPond(ducks),
            Self::Offer { to, give, take } => {
                Action::Offer { to: to.into_iter().collect(), terms: terms(give, take) }
            }
            Self::Accept => Action::Accept(offer),
            Self::Decline => Action::Decline(offer),
            Self::Counter { give, take } => Action::Counter(offer, terms(give, take)),
            Self::TradeWith { partner } => Action::TradeWith(offer, partner),
            Self::Withdraw => Action::Withdraw(offer),
            Self::WishToBuild { wishes } => Action::WishToBuild(wishes),
            Self::Undo => Action::Undo,
        }
    }
}

impl From<settlers::Form> for Form {
    fn from(form: settlers::Form) -> Self {
        match form {
            settlers::Form::Discard { count, from } => Self::Discard { count, from: from.into() },
            settlers::Form::Offer { to, from } => {
                Self::Offer { to: to.iter().collect(), from: from.into() }
            }
            settlers::Form::Counter { from } => Self::Counter { from: from.into() },
            settlers::Form::FillPond { most } => Self::FillPond { most },
        }
    }
}
