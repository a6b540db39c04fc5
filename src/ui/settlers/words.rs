//! Duck Isle's events and refusals in the reader's language.

use crate::{
    rules::{
        Departure, Seat,
        index::Index,
        settlers::{Event, Hand, Refusal, Resource, Stage, Victory},
    },
    table::Player,
    text::{self, t, variant},
};

pub fn hand(cards: Hand) -> String {
    let amounts = cards.kinds().map(|(resource, count)| match resource {
        Resource::Duck => t!("amount-duck", count = count),
        _ => format!("{count} {}", variant("resource", resource)),
    });
    if cards == Hand::EMPTY { t!("nothing") } else { text::list(amounts) }
}

/// With whom it is about. None for what is not worth a line.
pub fn sentence(
    event: &Event,
    players: &[Player],
    viewer: Option<Seat>,
) -> Option<(Option<Seat>, String)> {
    let name = |seat: Seat| players[seat.index()].name.to_string();
    let (seat, sentence) = match *event {
        Event::IslandDrawn | Event::TurnBegan { .. } => return None,
        Event::Awarded { award, to: None } => {
            return Some((None, t!("isle-award-lost", award = variant("award", award))));
        }
        Event::Awarded { award, to: Some(seat) } => {
            (seat, t!("isle-awarded", name = name(seat), award = variant("award", award)))
        }
        Event::RolledForOrder { seat, dice } | Event::Rolled { seat, dice } => {
            (seat, t!("event-rolled", name = name(seat), first = dice.0, second = dice.1))
        }
        Event::Harvested { seat, cards, .. } | Event::Took { seat, cards } => {
            (seat, t!("isle-gets", name = name(seat), cards = hand(cards)))
        }
        Event::Settled { seat, .. } => (seat, t!("isle-settled", name = name(seat))),
        Event::BuiltCity { seat, .. } => (seat, t!("isle-built-city", name = name(seat))),
        Event::BuiltRoad { seat, .. } => (seat, t!("isle-built-road", name = name(seat))),
        Event::BoughtCard { seat, card } => match card.seen_by(viewer) {
            Some(card) => (seat, t!("isle-drew", card = variant("development", card))),
            None => (seat, t!("isle-bought-card", name = name(seat))),
        },
        Event::Played { seat, card } => {
            (seat, t!("isle-played", name = name(seat), card = variant("development", card)))
        }
        Event::Discarded { seat, cards } => {
            (seat, t!("isle-discarded", name = name(seat), cards = hand(cards)))
        }
        Event::MovedRobber { seat, .. } => (seat, t!("isle-moved-robber", name = name(seat))),
        Event::Stole { seat, victim, cards } => {
            let cards = cards.seen_by(viewer).map_or_else(|| t!("isle-a-card"), hand);
            (seat, t!("isle-stole", name = name(seat), other = name(victim), cards = cards))
        }
        Event::TradedWithBank { seat, give, take } => {
            (seat, t!("isle-banked", name = name(seat), gives = hand(give), gets = hand(take)))
        }
        Event::FilledPond { seat, ducks } => (
            seat,
            t!("isle-ponded", name = name(seat), cards = hand(Hand::of(ducks, Resource::Duck))),
        ),
        Event::Offered(offer) => (
            offer.from,
            t!(
                "isle-offered",
                name = name(offer.from),
                gives = hand(offer.terms.give),
                gets = hand(offer.terms.take)
            ),
        ),
        Event::Accepted { seat, offer } => (
            offer.from,
            t!(
                "event-traded",
                name = name(offer.from),
                other = name(seat),
                gives = hand(offer.terms.give),
                gets = hand(offer.terms.take)
            ),
        ),
        Event::Declined { seat } => (seat, t!("isle-declined", name = name(seat))),
        Event::TimedOut { seat } => (seat, t!("event-timed-out", name = name(seat))),
        Event::WentOut { seat, departure: Departure::Left } => {
            (seat, t!("event-left", name = name(seat)))
        }
        Event::WentOut { seat, departure: Departure::LostConnection } => {
            (seat, t!("event-lost", name = name(seat)))
        }
        Event::Won { seat, by: Victory::Points } => {
            (seat, t!("isle-won-points", name = name(seat)))
        }
        Event::Won { seat, by: Victory::Ducks } => (seat, t!("isle-won-ducks", name = name(seat))),
        Event::Won { seat, by: Victory::LastOneLeft } => {
            (seat, t!("isle-won-alone", name = name(seat)))
        }
    };
    Some((Some(seat), sentence))
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::NotAsked => t!("refusal-not-asked"),
        Refusal::NotNow(Stage::MustRoll) => t!("refusal-must-roll"),
        Refusal::NotNow(Stage::Acting) => t!("refusal-rolled"),
        Refusal::NotNow(Stage::Discarding(_)) => t!("refusal-discard-first"),
        Refusal::NotNow(_) => t!("refusal-place-first"),
        Refusal::MustAnswerOffer => t!("refusal-answer-offer"),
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
        Refusal::NothingChosen => t!("refusal-both-sides"),
        Refusal::SameKind => t!("refusal-same-kind"),
        Refusal::NoPlayerTrades => t!("refusal-no-trades"),
        Refusal::NoSuchOffer => t!("refusal-no-offer"),
        Refusal::TooManyOffers => t!("refusal-too-many-offers"),
    }
}
