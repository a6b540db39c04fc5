//! Sold's sums, cards and refusals in the reader's language.

use crate::{
    rules::sold::{
        Board, Bundle, Effect, Field, FieldSet, Localised, Money, Refusal, SOFT_HYPHEN, Work,
        without_soft_hyphens,
    },
    text::{self, Language, Reader, t, tell},
};

pub fn money(amount: Money) -> String {
    let unsigned = t!("sold-money", amount = text::number(amount.0.abs()));
    if amount < Money::ZERO { format!("−{unsigned}") } else { unsigned }
}

pub fn translated(text: &Localised) -> &str {
    match Language::current() {
        Language::De => &text.de,
        Language::En => &text.en,
    }
}

pub fn field_name(board: &Board, field: Field) -> String {
    without_soft_hyphens(translated(board.name(field)))
}

/// Broken where the board file allows, for a narrow field.
pub fn broken_field_name(board: &Board, field: Field) -> String {
    translated(board.name(field)).replace(SOFT_HYPHEN, "-\n")
}

pub fn field_names(board: &Board, fields: FieldSet) -> String {
    text::list(fields.iter().map(|field| field_name(board, field)))
}

pub fn bundle(board: &Board, bundle: Bundle) -> String {
    let parts = [
        (bundle.money > Money::ZERO).then(|| money(bundle.money)),
        (bundle.release_cards > 0).then(|| t!("sold-release-cards", count = bundle.release_cards)),
    ];
    let deeds = bundle.deeds.iter().map(|field| field_name(board, field));
    Some(text::list(deeds.chain(parts.into_iter().flatten())))
        .filter(|list| !list.is_empty())
        .unwrap_or_else(|| t!("nothing"))
}

pub fn effect(board: &Board, effect: Effect) -> String {
    match effect {
        Effect::Advance { to } => t!("card-advance", field = field_name(board, to)),
        Effect::NextTurnstile => t!("card-turnstile"),
        Effect::NextUtility => t!("card-utility"),
        Effect::Back { steps } => t!("card-back", steps = steps),
        Effect::Gulag => t!("card-gulag"),
        Effect::Release => t!("card-release"),
        Effect::Receive { amount } => t!("card-receive", amount = money(amount)),
        Effect::Pay { amount } => t!("card-pay", amount = money(amount)),
        Effect::PayEach { amount } => t!("card-pay-each", amount = money(amount)),
        Effect::TakeFromEach { amount } => t!("card-take-from-each", amount = money(amount)),
        Effect::Repairs { house, hotel } => {
            t!("card-repairs", house = money(house), hotel = money(hotel))
        }
    }
}

pub fn work_title(work: Work) -> String {
    match work {
        Work::Build => t!("work-build"),
        Work::Demolish => t!("work-demolish"),
        Work::Mortgage => t!("work-mortgage"),
        Work::Repay => t!("work-repay"),
    }
}

pub fn refusal(refusal: Refusal, board: &Board, reader: Reader) -> String {
    match refusal {
        Refusal::NotAsked => t!("refusal-not-asked"),
        Refusal::MustAnswerOffer => t!("refusal-answer-offer"),
        Refusal::MustRoll => t!("refusal-must-roll"),
        Refusal::MustDecidePurchase => t!("refusal-decide"),
        Refusal::AlreadyRolled => t!("refusal-rolled"),
        Refusal::NothingForSale => t!("refusal-not-for-sale"),
        Refusal::NotInGulag => t!("refusal-not-in-gulag"),
        Refusal::NoReleaseCard => t!("refusal-no-card"),
        Refusal::InDebt => t!("refusal-in-debt"),
        Refusal::NotInDebt => t!("refusal-not-in-debt"),
        Refusal::CannotAfford { seat, lacking } => {
            tell!(reader, "refusal-afford", seat, amount = money(lacking))
        }
        Refusal::NothingChosen => t!("refusal-nothing-chosen"),
        Refusal::NotOwner(field) => t!("refusal-not-owner", field = field_name(board, field)),
        Refusal::NotAStreet => t!("refusal-not-a-street"),
        Refusal::GroupIncomplete => t!("refusal-group-incomplete"),
        Refusal::GroupMortgaged => t!("refusal-group-mortgaged"),
        Refusal::FullyBuilt => t!("refusal-fully-built"),
        Refusal::NoHouseLeft => t!("refusal-no-house"),
        Refusal::NoHotelLeft => t!("refusal-no-hotel"),
        Refusal::NoBuildings => t!("refusal-no-buildings"),
        Refusal::HasBuildings => t!("refusal-has-buildings"),
        Refusal::AlreadyMortgaged => t!("refusal-mortgaged"),
        Refusal::NotMortgaged => t!("refusal-not-mortgaged"),
        Refusal::MustBid => t!("refusal-must-bid"),
        Refusal::NoAuction => t!("refusal-not-for-sale"),
        Refusal::BidTooLow { least } => t!("refusal-bid-too-low", amount = money(least)),
        Refusal::Uneven => t!("refusal-uneven"),
        Refusal::GroupBuiltOn => t!("refusal-group-built-on"),
        Refusal::NoSuchPartner => t!("refusal-no-partner"),
        Refusal::NoSuchOffer => t!("refusal-no-offer"),
        Refusal::TooManyOffers => t!("refusal-too-many-offers"),
        Refusal::NegativeAmount => t!("refusal-amount"),
        Refusal::OwnTurn => t!("refusal-own-turn"),
        Refusal::NotInTheseRules => t!("refusal-older-rules"),
        Refusal::DebtOutOfReach(seat) => tell!(reader, "refusal-debt-out-of-reach", seat),
        Refusal::DebtNotCleared(seat) => tell!(reader, "refusal-debt-not-cleared", seat),
    }
}
