//! Duck Isle's events in words, for whoever reads them.

use super::words;
use crate::{
    rules::{
        Seat, SeatSet,
        index::Index,
        settlers::{Action, Award, Event, Hand, Island, Resource, Tile, Victory, View},
    },
    text::{Reader, list, names, t, tell, variant},
};

#[derive(Clone, Copy)]
pub struct Story<'a> {
    pub reader: Reader<'a>,
    pub island: &'a Island,
    /// How cards are worded.
    pub hand: fn(Hand) -> String,
}

impl Story<'_> {
    /// The last of `events`, with what those before it add.
    pub fn told(self, events: &[Event]) -> Vec<String> {
        match events.split_last() {
            Some((Event::HarvestEnded, earlier)) => {
                self.harvest(earlier).into_iter().map(|(_, line)| line).collect()
            }
            Some((event, earlier)) => {
                let Some(mut text) = self.sentence(event) else { return Vec::new() };
                if let Event::MovedRobber { to, .. } = *event {
                    text = self.with_neighbours(text, to, earlier);
                }
                if let Some(Event::InterludeBegan { .. }) = earlier.last() {
                    text = t!("isle-in-interlude", what = text);
                }
                vec![text]
            }
            None => Vec::new(),
        }
    }

    /// Two tiles can have the same resource and number, so it also says who had built there by then.
    fn with_neighbours(self, text: String, tile: Tile, earlier: &[Event]) -> String {
        let mut homes = Vec::new();
        for event in earlier {
            match *event {
                Event::Settled { seat, corner } if tile.corners().contains(corner) => {
                    homes.push((seat, corner))
                }
                Event::Undid { seat, action: Action::Settle(corner) } => {
                    homes.retain(|&home| home != (seat, corner))
                }
                _ => {}
            }
        }
        match homes.into_iter().map(|(seat, _)| seat).collect::<SeatSet>() {
            seats if seats.is_empty() => text,
            seats => format!(
                "{text} {}",
                t!("isle-robber-blocks", names = names(self.reader.players, seats))
            ),
        }
    }

    /// One line a player, whatever the number of tiles.
    pub fn harvest(self, earlier: &[Event]) -> Vec<(Seat, String)> {
        let mut sums = [Hand::EMPTY; Seat::COUNT];
        for event in earlier.iter().rev() {
            let Event::Harvested { seat, cards, .. } = *event else { break };
            sums[seat.index()] = sums[seat.index()] + cards;
        }
        let earners = Seat::all().zip(sums).filter(|&(_, cards)| cards != Hand::EMPTY);
        earners
            .map(|(seat, cards)| {
                (seat, tell!(self.reader, "isle-gets", seat, cards = (self.hand)(cards)))
            })
            .collect()
    }

    /// None for what is not worth a line of its own.
    pub fn sentence(self, event: &Event) -> Option<String> {
        let Self { reader, island, hand } = self;
        Some(match *event {
            Event::IslandDrawn
            | Event::TurnBegan { .. }
            | Event::InterludeBegan { .. }
            | Event::Harvested { .. }
            | Event::HarvestEnded => return None,
            Event::AskedForRedraw { seat } => tell!(reader, "isle-asks-redraw", seat),
            Event::Awarded { award, to: None } => {
                t!("isle-award-lost", award = variant("award", award))
            }
            Event::Awarded { award, to: Some(seat) } => {
                tell!(reader, "isle-awarded", seat, award = variant("award", award))
            }
            Event::RolledForOrder { seat, dice } | Event::Rolled { seat, dice } => {
                tell!(
                    reader,
                    "isle-rolled",
                    seat,
                    sum = dice.sum(),
                    first = dice.0,
                    second = dice.1
                )
            }
            Event::Took { seat, cards } => tell!(reader, "isle-gets", seat, cards = hand(cards)),
            Event::Blocked { seat, cards, .. } => {
                tell!(reader, "isle-blocked", seat, cards = hand(cards))
            }
            Event::Surrendered { seat, to, cards } => {
                tell!(reader, "isle-surrendered", seat => to, cards = hand(cards))
            }
            Event::Settled { seat, .. } => tell!(reader, "isle-settled", seat),
            Event::BuiltCity { seat, .. } => tell!(reader, "isle-built-city", seat),
            Event::BuiltRoad { seat, .. } => tell!(reader, "isle-built-road", seat),
            Event::BoughtCard { seat, card } => match card.seen_by(reader.seat) {
                Some(card) => t!("isle-drew", card = variant("development", card)),
                None => t!("isle-bought-card", name = reader.name(seat)),
            },
            Event::Played { seat, card } => {
                tell!(reader, "isle-played", seat, card = variant("development", card))
            }
            Event::Discarded { seat, cards } => {
                tell!(reader, "isle-discarded", seat, cards = hand(cards))
            }
            Event::MovedRobber { seat, to, .. } => {
                tell!(reader, "isle-moved-robber", seat, tile = words::land(island.land(to)))
            }
            Event::Stole { seat, victim, cards } => {
                let cards = cards.seen_by(reader.seat).map_or_else(|| t!("isle-a-card"), hand);
                tell!(reader, "isle-stole", seat => victim, cards = cards)
            }
            Event::TradedWithBank { seat, give, take } => {
                tell!(reader, "isle-banked", seat, gives = hand(give), gets = hand(take))
            }
            Event::FilledPond { seat, ducks } => {
                tell!(reader, "isle-ponded", seat, cards = hand(Hand::of(ducks, Resource::Duck)))
            }
            Event::Offered(offer) => tell!(
                reader,
                "isle-offered",
                offer.from,
                gives = words::side(offer.terms.give, hand),
                gets = words::side(offer.terms.take, hand)
            ),
            Event::FoundNoTaker { .. } => t!("isle-no-taker"),
            Event::Agreed { seat } => tell!(reader, "isle-agreed", seat),
            Event::Countered { seat, terms } => tell!(
                reader,
                "isle-countered",
                seat,
                gives = hand(terms.give),
                gets = hand(terms.take)
            ),
            Event::Declined { seat } => tell!(reader, "isle-declined", seat),
            Event::Withdrew { seat } => tell!(reader, "event-withdrawn", seat),
            Event::Accepted { seat, offer } => {
                tell!(reader, "event-traded", offer.from => seat, gives = hand(offer.terms.give), gets = hand(offer.terms.take))
            }
            Event::Undid { seat, action } => tell!(reader, "isle-undid", seat, step = step(action)),
            Event::TimedOut { seat } => tell!(reader, "event-timed-out", seat),
            Event::WentOut { seat, departure } => reader.went_out(seat, departure),
            Event::Won { seat, by: Victory::Points } => {
                tell!(reader, "isle-won-points", seat)
            }
            Event::Won { seat, by: Victory::Ducks } => {
                tell!(reader, "isle-won-ducks", seat)
            }
            Event::Won { seat, by: Victory::Leading } => {
                tell!(reader, "isle-won-leading", seat)
            }
            Event::Won { seat, by: Victory::LastOneLeft } => {
                tell!(reader, "isle-won-alone", seat)
            }
        })
    }
}

/// What the winner's points are made of. The view is of the finished game, so it has their monuments too.
pub fn what_won(view: View, winner: Seat) -> String {
    let pieces = view.pieces(winner);
    let awards = Award::ALL.into_iter().filter(|&award| view.holder(award) == Some(winner));
    let built = pieces.settlements.len() + 2 * pieces.cities.len();
    let monuments = view.points(winner) - built - awards.clone().count() * Award::POINTS;
    let counted = [
        (pieces.settlements.len(), t!("isle-won-settlements", count = pieces.settlements.len())),
        (pieces.cities.len(), t!("isle-won-cities", count = pieces.cities.len())),
        (monuments, t!("isle-won-monuments", count = monuments)),
    ];
    let parts = counted.into_iter().filter(|&(count, _)| count > 0).map(|(_, words)| words);
    let parts = list(parts.chain(awards.map(|award| variant("award", award))));
    t!("isle-won-with", points = t!("points", count = view.points(winner)), parts = parts)
}

fn step(action: Action) -> String {
    match action {
        Action::Road(_) => t!("purchase-road"),
        Action::Settle(_) => t!("purchase-settlement"),
        Action::City(_) => t!("purchase-city"),
        Action::FillPond(_) => t!("isle-step-pond"),
        _ => t!("isle-step-bank"),
    }
}
