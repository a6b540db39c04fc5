//! Cards, places and refusals in the reader's language.

use crate::{
    rules::{
        Seat,
        settlers::{Answer, Card, Corner, Hand, Harbour, Land, Refusal, Resource, Stage, View},
    },
    text::{self, t, variant},
};

pub fn amount(resource: Resource, count: u16) -> String {
    match resource {
        Resource::Duck => t!("amount-duck", count = count),
        _ => format!("{count} {}", variant("resource", resource)),
    }
}

pub fn hand(cards: Hand) -> String {
    let amounts = cards.kinds().map(|(resource, count)| amount(resource, count));
    if cards == Hand::EMPTY { t!("nothing") } else { text::list(amounts) }
}

/// One side of an offer, which may be left open.
pub fn side(cards: Hand, worded: fn(Hand) -> String) -> String {
    if cards == Hand::EMPTY { t!("isle-any-cards") } else { worded(cards) }
}

pub fn land(land: Option<Land>) -> String {
    land.map_or_else(
        || t!("isle-desert"),
        |land| format!("{} {}", variant("resource", land.resource), land.number),
    )
}

pub fn corner_yield(view: View, corner: Corner) -> String {
    let island = view.island();
    let lands = Vec::from_iter(island.lands_at(corner).map(|tile| land(Some(tile))));
    let harbour =
        island.harbours().find(|(edge, _)| edge.corners().contains(corner)).map(|(_, harbour)| {
            match harbour {
                Harbour::Any => t!("isle-harbour-any"),
                Harbour::Only(resource) => {
                    t!("isle-harbour", resource = variant("resource", resource))
                }
            }
        });
    let lines = [lands.join("  ·  "), t!("isle-yield", count = island.odds_at(corner))];
    Vec::from_iter(lines.into_iter().chain(harbour).filter(|line| !line.is_empty())).join("\n")
}

pub fn score(view: View, seat: Seat) -> String {
    format!(
        "{}, {}",
        t!("points", count = view.points(seat)),
        t!("amount-duck", count = view.ducks(seat))
    )
}

/// What playing it does.
pub fn about_card(view: View, card: Card) -> String {
    match card {
        Card::Knight if view.options().classic => t!("about-knight-with-robber"),
        _ => variant("about", card),
    }
}

/// None has not answered yet.
pub fn answer(answer: Option<Answer>) -> String {
    match answer {
        None => t!("isle-answer-none"),
        Some(Answer::Yes) => t!("isle-answer-yes"),
        Some(Answer::No) => t!("isle-answer-no"),
        Some(Answer::Counter(terms)) => {
            t!("isle-answer-counter", gives = hand(terms.give), gets = hand(terms.take))
        }
    }
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::NotAsked => t!("refusal-not-asked"),
        Refusal::NotNow(Stage::MustRoll) => t!("refusal-must-roll"),
        Refusal::NotNow(Stage::Acting) => t!("refusal-rolled"),
        Refusal::NotNow(Stage::Discarding(_)) => t!("refusal-discard-first"),
        Refusal::NotNow(_) => t!("refusal-place-first"),
        Refusal::MustAnswerOffer => t!("refusal-offer-open"),
        Refusal::Lacking(cards) => t!("refusal-lacking", cards = hand(cards)),
        Refusal::NoPieceLeft => t!("refusal-no-piece"),
        Refusal::NoPlace => t!("refusal-no-place"),
        Refusal::DeckEmpty => t!("refusal-deck-empty"),
        Refusal::NoSuchCard => t!("refusal-no-such-card"),
        Refusal::CardIsNew => t!("refusal-card-is-new"),
        Refusal::OneCardATurn => t!("refusal-one-card"),
        Refusal::CountsByItself => t!("refusal-counts-by-itself"),
        Refusal::BankLacks => t!("refusal-bank-lacks"),
        Refusal::DiscardExactly(count) => t!("refusal-exactly", count = count),
        Refusal::RobberMustMove => t!("refusal-robber-must-move"),
        Refusal::WrongVictim | Refusal::NoSuchPartner => t!("trade-choose-first"),
        Refusal::NothingChosen => t!("refusal-pick-cards"),
        Refusal::SideIsOpen => t!("refusal-both-sides"),
        Refusal::SameKind => t!("refusal-same-kind"),
        Refusal::NoPlayerTrades => t!("refusal-no-trades"),
        Refusal::NoSuchOffer => t!("refusal-no-offer"),
        Refusal::RobberIsFriendly => t!("refusal-friendly-robber"),
        Refusal::NothingToUndo => t!("refusal-nothing-to-undo"),
        Refusal::TooManyChanges => t!("refusal-too-many-changes"),
        Refusal::OnlyBuilding => t!("refusal-only-building"),
        Refusal::NotInTheseRules => t!("refusal-not-in-rules"),
        Refusal::TooManyOffers => t!("refusal-too-many-offers"),
    }
}
