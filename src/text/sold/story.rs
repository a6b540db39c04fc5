//! Sold's events in words, for whoever reads them.

use std::collections::BTreeMap;

use super::{
    rents,
    words::{bundle, effect, field_name, field_names, money},
};
use crate::{
    rules::{
        Seat,
        sold::{
            Account, Board, Buildings, Estate, Event, Exit, Field, Money, Objection, Offer, Reason,
            Release, Work,
        },
    },
    text::{Reader, t, tell, variant},
};

/// The last of `events`, with what those before it add.
pub fn told(
    events: &[Event],
    board: &Board,
    estates: &BTreeMap<usize, Estate>,
    reader: Reader,
) -> Option<String> {
    let (event, earlier) = events.split_last()?;
    Some(match (event, earlier.last()) {
        // Work is told with its sum, which is the next event.
        (Event::Worked { .. }, _) => return None,
        (Event::Paid { paid, reason: Reason::Work, .. }, Some(work)) => {
            let sentence = format!(
                "{} ({}).",
                sentence(work, board, reader)?.trim_end_matches('.'),
                money(*paid)
            );
            let results = estates.get(&earlier.len()).map(|estate| results(work, board, estate));
            sentence + &results.unwrap_or_default()
        }
        (&Event::Arrested { seat }, Some(Event::Rolled { .. })) => {
            format!("{} {}", t!("event-third-double"), tell!(reader, "event-arrested", seat))
        }
        (&Event::RolledForOrder { seat, .. }, _) if has_rolled_for_order(earlier, seat) => {
            format!("{} {}", t!("event-tie"), sentence(event, board, reader)?)
        }
        (&Event::WentOut { seat, .. }, _) => {
            let left = estates.get(&events.len()).map(|estate| estate.owned_by(seat));
            let named = left.filter(|deeds| !deeds.is_empty()).map(|deeds| {
                format!("\n{}", t!("event-deeds-left", fields = field_names(board, deeds)))
            });
            sentence(event, board, reader)? + &named.unwrap_or_default()
        }
        _ => sentence(event, board, reader)?,
    })
}

fn has_rolled_for_order(events: &[Event], by: Seat) -> bool {
    events.iter().any(|event| matches!(event, Event::RolledForOrder { seat, .. } if *seat == by))
}

/// What stands on each of the streets now, and its rent.
fn results(work: &Event, board: &Board, estate: &Estate) -> String {
    let Event::Worked { fields, .. } = work else { return String::new() };
    let result = |field| {
        let buildings = match estate.buildings(field) {
            Buildings::HOTEL => t!("deed-with-hotel"),
            Buildings::NONE => t!("event-bare"),
            buildings => t!("deed-houses", count = buildings.houses()),
        };
        let (name, rent) = (field_name(board, field), rents::rent_in(board, estate, field)?);
        Some(format!(
            "\n{}",
            t!("event-new-rent", field = name, buildings = buildings, amount = rent)
        ))
    };
    fields.iter().filter_map(result).collect()
}

/// None for what is not worth a line.
pub fn sentence(event: &Event, board: &Board, reader: Reader) -> Option<String> {
    let place = |field| field_name(board, field);
    let halves = |offer: Offer| (bundle(board, offer.terms.give), bundle(board, offer.terms.take));
    Some(match *event {
        Event::TurnBegan { .. } | Event::CameToRest { .. } => return None,
        Event::Moved { seat, to: Field::GULAG, .. } => {
            tell!(reader, "event-visits", seat, field = place(Field::GULAG))
        }
        Event::Moved { seat, to, .. } => tell!(reader, "event-moved", seat, field = place(to)),
        Event::Won { winners } => reader.winners(winners),
        Event::Paid { from, to, paid, owed: Money::ZERO, reason } => {
            payment(board, (from, to), paid, reason, reader)?
        }
        Event::Paid { from, to, paid, owed, reason } => {
            let due = match (reason, from, to) {
                (Reason::Rent(field), Account::Player(from), Account::Player(to)) => {
                    tell!(reader, "event-rent-due", from => to, amount = money(paid + owed), field = place(field))
                }
                _ => payment(board, (from, to), paid + owed, reason, reader)?,
            };
            format!("{due} {}", t!("event-owes", paid = money(paid), amount = money(owed)))
        }
        Event::RolledForOrder { seat, dice } | Event::Rolled { seat, dice } => {
            tell!(reader, "event-rolled", seat, first = dice.0, second = dice.1)
        }
        Event::DrewCard { seat, card } => {
            tell!(reader, "event-card", seat, effect = effect(board, board.card(card).effect))
        }
        Event::DebtPaid { debtor, creditor: Account::Player(creditor), paid } => {
            tell!(reader, "event-debt-paid-to", debtor => creditor, amount = money(paid))
        }
        Event::DebtPaid { debtor, paid, .. } => {
            tell!(reader, "event-debt-paid", debtor, amount = money(paid))
        }
        Event::SetOff { debtor, creditor, amount } => {
            tell!(reader, "event-set-off", debtor => creditor, amount = money(amount))
        }
        Event::AuctionOpened { field } => t!("event-auction", field = place(field)),
        Event::Unsold { field } => t!("event-unsold", field = place(field)),
        Event::Bid { seat, amount: Some(amount) } => {
            tell!(reader, "event-bid", seat, amount = money(amount))
        }
        Event::Bid { seat, amount: None } => tell!(reader, "event-passed", seat),
        Event::Bought { seat, field, price } => {
            tell!(reader, "event-bought", seat, field = place(field), amount = money(price))
        }
        Event::DeclinedToBuy { seat, field } => {
            tell!(reader, "event-not-bought", seat, field = place(field))
        }
        Event::Worked { seat, work, fields } => {
            let fields = field_names(board, fields);
            match work {
                Work::Build => tell!(reader, "event-built", seat, fields = fields),
                Work::Demolish => tell!(reader, "event-demolished", seat, fields = fields),
                Work::Mortgage => tell!(reader, "event-mortgaged", seat, fields = fields),
                Work::Repay => tell!(reader, "event-repaid", seat, fields = fields),
            }
        }
        Event::Arrested { seat } => tell!(reader, "event-arrested", seat),
        Event::StaysInGulag { seat } => tell!(reader, "event-stays", seat),
        Event::Released { seat, by: Release::Bail } => {
            tell!(reader, "event-bailed", seat, amount = money(board.bail))
        }
        Event::Released { seat, by: Release::Card } => {
            tell!(reader, "event-released-by-card", seat)
        }
        Event::Released { seat, by: Release::Double } => {
            tell!(reader, "event-released-by-double", seat)
        }
        Event::Released { seat, by: Release::TimeServed } => tell!(reader, "event-served", seat),
        Event::Offered(offer) => {
            let (gives, gets) = halves(offer);
            tell!(reader, "event-offered", offer.from => offer.to, gives = gives, gets = gets)
        }
        Event::OfferAccepted(offer) => {
            let (gives, gets) = halves(offer);
            tell!(reader, "event-traded", offer.from => offer.to, gives = gives, gets = gets)
        }
        Event::OfferDeclined(offer) => tell!(reader, "event-declined", offer.to => offer.from),
        Event::OfferRefused(offer, why) => format!(
            "{} {}",
            tell!(reader, "event-declined", offer.to => offer.from),
            objection(why, offer)
        ),
        Event::OfferWithdrawn(offer) => tell!(reader, "event-withdrawn", offer.from),
        Event::OfferLapsed(offer) => tell!(reader, "event-lapsed", offer.from),
        Event::TimedOut { seat } => tell!(reader, "event-timed-out", seat),
        Event::WentOut { seat, exit, heir } => {
            let how = match exit {
                Exit::Bankrupt => tell!(reader, "event-bankrupt", seat),
                Exit::Left => tell!(reader, "event-left", seat),
                Exit::LostConnection => tell!(reader, "event-lost", seat),
            };
            let rest = heir
                .map_or_else(|| t!("event-to-bank"), |heir| tell!(reader, "event-to-heir", heir));
            format!("{how} {rest}")
        }
    })
}

fn objection(why: Objection, Offer { terms, .. }: Offer) -> String {
    match why {
        Objection::TooLittle if terms.take.money > terms.give.money => t!("objection-too-dear"),
        _ => variant("objection", why),
    }
}

/// None where the event beside it says the sum.
fn payment(
    board: &Board,
    accounts: (Account, Account),
    amount: Money,
    reason: Reason,
    reader: Reader,
) -> Option<String> {
    use Account::Player;
    let amount = money(amount);
    Some(match (reason, accounts) {
        (Reason::Salary, (_, Player(to))) => tell!(reader, "event-salary", to, amount = amount),
        (Reason::Pot, (_, Player(to))) => tell!(reader, "event-pot", to, amount = amount),
        (Reason::Rent(field), (Player(from), Player(to))) => {
            tell!(reader, "event-rent", from => to, amount = amount, field = field_name(board, field))
        }
        (Reason::Fine(field), (Player(from), _)) => {
            tell!(reader, "event-fine", from, amount = amount, field = field_name(board, field))
        }
        (Reason::Card, (Player(from), Player(to))) => {
            tell!(reader, "event-pays-to", from => to, amount = amount)
        }
        (Reason::Card, (Player(from), _)) => tell!(reader, "event-pays", from, amount = amount),
        (Reason::Card | Reason::Inheritance, (_, Player(to))) => {
            tell!(reader, "event-receives", to, amount = amount)
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rules::{
            Dice, Game,
            index::Index,
            sold::{FieldSet, Sold, Travel},
        },
        table::{Name, Player},
    };

    #[test]
    fn each_piece_of_work_is_told_once_with_its_own_sum() {
        let (seat, fields) =
            (Seat::all().next().unwrap(), FieldSet::of(Field::all().nth(1).unwrap()));
        let paid = |amount| Event::Paid {
            from: Account::Player(seat),
            to: Account::Bank,
            paid: Money(amount),
            owed: Money::ZERO,
            reason: Reason::Work,
        };
        let worked = |work| Event::Worked { seat, work, fields };
        let events = [worked(Work::Build), paid(500), worked(Work::Repay), paid(33)];
        let board = Board::parse(Sold::CONTENT).unwrap();
        let players = [Player::new(Name::built_in("Ada"), None)];
        let reader = Reader { players: &players, seat: Some(seat) };
        let lines =
            (1..=4).filter_map(|length| told(&events[..length], &board, &BTreeMap::new(), reader));
        let sums = lines.map(|line| line.split_once('(').unwrap().1.to_string());
        assert_eq!(Vec::from_iter(sums), ["€500).", "€33)."]);
    }

    #[test]
    fn a_visit_is_told_apart_from_an_arrest_and_a_third_double_and_a_tie_are_named() {
        let seat = Seat::at(0);
        let board = Board::parse(Sold::CONTENT).unwrap();
        let players = [Player::new(Name::built_in("Ada"), None)];
        let reader = Reader { players: &players, seat: None };
        let told = |events: &[Event]| told(events, &board, &BTreeMap::new(), reader).unwrap();
        let visit =
            Event::Moved { seat, from: Field::START, to: Field::GULAG, travel: Travel::Forward };
        assert_eq!(told(&[visit]), "Ada reaches Gulag, as a visitor.");
        let arrest = [Event::Rolled { seat, dice: Dice(6, 6) }, Event::Arrested { seat }];
        let for_order = Event::RolledForOrder { seat, dice: Dice(1, 2) };
        assert_eq!(told(&[for_order.clone(), for_order]), "A tie! Ada rolls 1 and 2.");
        assert_eq!(told(&arrest), "The third double in a row! Ada is locked up.");
    }
}
