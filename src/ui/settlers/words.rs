//! Duck Isle's events and refusals in the reader's language.

use egui_phosphor::fill as icon;

use crate::{
    rules::{
        Departure,
        settlers::{Event, Hand, Refusal, Resource, Stage, Victory},
    },
    text::{self, t, variant},
    ui::screen::{Reader, tell},
};

pub fn hand(cards: Hand) -> String {
    let amounts = cards.kinds().map(|(resource, count)| match resource {
        Resource::Duck => t!("amount-duck", count = count),
        _ => format!("{count} {}", variant("resource", resource)),
    });
    if cards == Hand::EMPTY { t!("nothing") } else { text::list(amounts) }
}

pub fn icon(event: &Event) -> &'static str {
    match event {
        Event::RolledForOrder { .. } | Event::Rolled { .. } => icon::DICE_FIVE,
        Event::Harvested { .. } | Event::Took { .. } => icon::BASKET,
        Event::Settled { .. } | Event::BuiltCity { .. } | Event::BuiltRoad { .. } => icon::HAMMER,
        Event::BoughtCard { .. } | Event::Played { .. } => icon::CARDS,
        Event::Discarded { .. } | Event::MovedRobber { .. } | Event::Stole { .. } => {
            icon::DETECTIVE
        }
        Event::TradedWithBank { .. } => icon::BANK,
        Event::FilledPond { .. } => icon::WAVES,
        Event::Offered(_) | Event::Accepted { .. } => icon::HANDSHAKE,
        Event::Declined { .. } => icon::THUMBS_DOWN,
        Event::Awarded { .. } | Event::Won { .. } => icon::TROPHY,
        Event::WentOut { .. } => icon::SIGN_OUT,
        Event::IslandDrawn | Event::TurnBegan { .. } | Event::TimedOut { .. } => icon::HOURGLASS,
    }
}

/// None for what is not worth a line.
pub fn sentence(event: &Event, reader: Reader) -> Option<String> {
    let (name, viewer) = (|seat| reader.name(seat), reader.seat);
    Some(match *event {
        Event::IslandDrawn | Event::TurnBegan { .. } => return None,
        Event::Awarded { award, to: None } => {
            return Some(t!("isle-award-lost", award = variant("award", award)));
        }
        Event::Awarded { award, to: Some(seat) } => {
            t!("isle-awarded", name = name(seat), award = variant("award", award))
        }
        Event::RolledForOrder { seat, dice } | Event::Rolled { seat, dice } => {
            tell!(reader, "event-rolled", seat, first = dice.0, second = dice.1)
        }
        Event::Harvested { seat, cards, .. } | Event::Took { seat, cards } => {
            t!("isle-gets", name = name(seat), cards = hand(cards))
        }
        Event::Settled { seat, .. } => t!("isle-settled", name = name(seat)),
        Event::BuiltCity { seat, .. } => t!("isle-built-city", name = name(seat)),
        Event::BuiltRoad { seat, .. } => t!("isle-built-road", name = name(seat)),
        Event::BoughtCard { seat, card } => match card.seen_by(viewer) {
            Some(card) => t!("isle-drew", card = variant("development", card)),
            None => t!("isle-bought-card", name = name(seat)),
        },
        Event::Played { seat, card } => {
            t!("isle-played", name = name(seat), card = variant("development", card))
        }
        Event::Discarded { seat, cards } => {
            t!("isle-discarded", name = name(seat), cards = hand(cards))
        }
        Event::MovedRobber { seat, .. } => t!("isle-moved-robber", name = name(seat)),
        Event::Stole { seat, victim, cards } => {
            let cards = cards.seen_by(viewer).map_or_else(|| t!("isle-a-card"), hand);
            t!("isle-stole", name = name(seat), other = name(victim), cards = cards)
        }
        Event::TradedWithBank { seat, give, take } => {
            t!("isle-banked", name = name(seat), gives = hand(give), gets = hand(take))
        }
        Event::FilledPond { seat, ducks } => {
            t!("isle-ponded", name = name(seat), cards = hand(Hand::of(ducks, Resource::Duck)))
        }
        Event::Offered(offer) => t!(
            "isle-offered",
            name = name(offer.from),
            gives = hand(offer.terms.give),
            gets = hand(offer.terms.take)
        ),
        Event::Accepted { seat, offer } => tell!(reader, "event-traded", offer.from => seat,
            gives = hand(offer.terms.give),
            gets = hand(offer.terms.take)
        ),
        Event::Declined { seat } => t!("isle-declined", name = name(seat)),
        Event::TimedOut { seat } => tell!(reader, "event-timed-out", seat),
        Event::WentOut { seat, departure: Departure::Left } => {
            tell!(reader, "event-left", seat)
        }
        Event::WentOut { seat, departure: Departure::LostConnection } => {
            tell!(reader, "event-lost", seat)
        }
        Event::Won { seat, by: Victory::Points } => {
            t!("isle-won-points", name = name(seat))
        }
        Event::Won { seat, by: Victory::Ducks } => t!("isle-won-ducks", name = name(seat)),
        Event::Won { seat, by: Victory::LastOneLeft } => {
            t!("isle-won-alone", name = name(seat))
        }
    })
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
