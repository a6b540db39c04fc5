//! Sold's events, cards and refusals in the reader's language.

use crate::{
    rules::{
        Seat,
        index::Index,
        sold::{
            Account, Board, Bundle, Effect, Event, Exit, Field, FieldSet, Localised, Money, Reason,
            Refusal, Release, Work,
        },
    },
    table::Player,
    text::{self, Language, t},
    ui::screen::names,
};

const SOFT_HYPHEN: char = '\u{ad}';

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
    translated(board.name(field)).replace(SOFT_HYPHEN, "")
}

/// Broken where the board file allows, for a narrow field.
pub fn broken_field_name(board: &Board, field: Field) -> String {
    translated(board.name(field)).replace(SOFT_HYPHEN, "-\n")
}

/// A long list is counted instead.
fn field_names(board: &Board, fields: FieldSet) -> String {
    match fields.len() {
        0..=3 => text::list(fields.iter().map(|field| field_name(board, field))),
        count => t!("sold-deeds", count = count),
    }
}

fn bundle(board: &Board, bundle: Bundle) -> String {
    let parts = [
        (!bundle.deeds.is_empty()).then(|| field_names(board, bundle.deeds)),
        (bundle.money > Money::ZERO).then(|| money(bundle.money)),
        (bundle.release_cards > 0).then(|| t!("sold-release-cards", count = bundle.release_cards)),
    ];
    Some(text::list(parts.into_iter().flatten()))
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

/// With whom it is about. None for what is not worth a line.
pub fn sentence(
    event: &Event,
    board: &Board,
    players: &[Player],
) -> Option<(Option<Seat>, String)> {
    let name = |seat: Seat| players[seat.index()].name.to_string();
    let place = |field| field_name(board, field);
    let (seat, sentence) = match *event {
        Event::TurnBegan { .. } | Event::Moved { .. } | Event::CameToRest { .. } => return None,
        Event::Won { winners } => {
            return Some((
                winners.first(),
                t!("results-title", names = names(players, winners), count = winners.len()),
            ));
        }
        Event::Paid { from, to, paid, owed, reason } => {
            let (seat, sentence) = payment(board, (from, to), paid + owed, reason, name)?;
            let debt = if owed > Money::ZERO {
                t!("event-owes", amount = money(owed))
            } else {
                String::new()
            };
            (seat, format!("{sentence} {debt}").trim_end().to_owned())
        }
        Event::RolledForOrder { seat, dice } | Event::Rolled { seat, dice } => {
            (seat, t!("event-rolled", name = name(seat), first = dice.0, second = dice.1))
        }
        Event::DrewCard { seat, card } => (
            seat,
            t!("event-card", name = name(seat), effect = effect(board, board.card(card).effect)),
        ),
        Event::DebtPaid { debtor, paid, .. } => {
            (debtor, t!("event-debt-paid", name = name(debtor), amount = money(paid)))
        }
        Event::AuctionOpened { field } => {
            return Some((None, t!("event-auction", field = place(field))));
        }
        Event::Unsold { field } => return Some((None, t!("event-unsold", field = place(field)))),
        Event::Bid { seat, amount: Some(amount) } => {
            (seat, t!("event-bid", name = name(seat), amount = money(amount)))
        }
        Event::Bid { seat, amount: None } => (seat, t!("event-passed", name = name(seat))),
        Event::Bought { seat, field, price } => (
            seat,
            t!("event-bought", name = name(seat), field = place(field), amount = money(price)),
        ),
        Event::DeclinedToBuy { seat, field } => {
            (seat, t!("event-not-bought", name = name(seat), field = place(field)))
        }
        Event::Worked { seat, work, fields } => {
            let (name, fields) = (name(seat), field_names(board, fields));
            let sentence = match work {
                Work::Build => t!("event-built", name = name, fields = fields),
                Work::Demolish => t!("event-demolished", name = name, fields = fields),
                Work::Mortgage => t!("event-mortgaged", name = name, fields = fields),
                Work::Repay => t!("event-repaid", name = name, fields = fields),
            };
            (seat, sentence)
        }
        Event::Arrested { seat } => (seat, t!("event-arrested", name = name(seat))),
        Event::StaysInGulag { seat } => (seat, t!("event-stays", name = name(seat))),
        Event::Released { seat, by: Release::Bail } => {
            (seat, t!("event-bailed", name = name(seat), amount = money(board.bail)))
        }
        Event::Released { seat, by: Release::Card } => {
            (seat, t!("event-released-by-card", name = name(seat)))
        }
        Event::Released { seat, by: Release::Double } => {
            (seat, t!("event-released-by-double", name = name(seat)))
        }
        Event::Released { seat, by: Release::TimeServed } => {
            (seat, t!("event-served", name = name(seat)))
        }
        Event::Offered(offer) => {
            (offer.from, t!("event-offered", name = name(offer.from), other = name(offer.to)))
        }
        Event::OfferAccepted(offer) => {
            let (gives, gets) = (bundle(board, offer.terms.give), bundle(board, offer.terms.take));
            (
                offer.from,
                t!(
                    "event-traded",
                    name = name(offer.from),
                    other = name(offer.to),
                    gives = gives,
                    gets = gets
                ),
            )
        }
        Event::OfferDeclined(offer) => {
            (offer.to, t!("event-declined", name = name(offer.to), other = name(offer.from)))
        }
        Event::OfferLapsed(offer) => (offer.from, t!("event-lapsed", name = name(offer.from))),
        Event::TimedOut { seat } => (seat, t!("event-timed-out", name = name(seat))),
        Event::WentOut { seat, exit, heir } => {
            let how = match exit {
                Exit::Bankrupt => t!("event-bankrupt", name = name(seat)),
                Exit::Left => t!("event-left", name = name(seat)),
                Exit::LostConnection => t!("event-lost", name = name(seat)),
            };
            (
                seat,
                format!(
                    "{how} {}",
                    heir.map_or_else(
                        || t!("event-to-bank"),
                        |heir| t!("event-to-heir", name = name(heir))
                    )
                ),
            )
        }
    };
    Some((Some(seat), sentence))
}

fn payment(
    board: &Board,
    accounts: (Account, Account),
    amount: Money,
    reason: Reason,
    name: impl Fn(Seat) -> String,
) -> Option<(Seat, String)> {
    let amount = money(amount);
    Some(match (reason, accounts) {
        (Reason::Salary, (_, Account::Player(to))) => {
            (to, t!("event-salary", name = name(to), amount = amount))
        }
        (Reason::Pot, (_, Account::Player(to))) => {
            (to, t!("event-pot", name = name(to), amount = amount))
        }
        (Reason::Rent(field), (Account::Player(from), Account::Player(to))) => (
            from,
            t!(
                "event-rent",
                name = name(from),
                other = name(to),
                amount = amount,
                field = field_name(board, field)
            ),
        ),
        (Reason::Fine(field), (Account::Player(from), _)) => (
            from,
            t!("event-fine", name = name(from), amount = amount, field = field_name(board, field)),
        ),
        _ => return None,
    })
}

pub fn refusal(refusal: Refusal, board: &Board, players: &[Player]) -> String {
    let name = |seat: Seat| players[seat.index()].name.to_string();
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
            t!("refusal-afford", name = name(seat), amount = money(lacking))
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
        Refusal::DebtNotCleared(seat) => t!("refusal-debt-not-cleared", name = name(seat)),
    }
}
