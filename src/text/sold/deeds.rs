//! What a field means to whoever lands on it, and the debts that come of that.

use super::{rents::rent_in, words};
use crate::{
    rules::{
        Seat,
        sold::{Account, Debt, Estate, Field, Kind, Money, Reason, Sold},
    },
    text::{Reader, t},
};

/// What happens on a field that has no deed.
pub fn description(game: &Sold, field: Field) -> String {
    let board = game.board();
    match *board.kind(field) {
        Kind::Start => t!("field-start", amount = words::money(board.salary)),
        Kind::Fine { amount } => t!("field-fine", amount = words::money(amount)),
        Kind::Gulag => t!("field-gulag", amount = words::money(board.bail)),
        Kind::Pot if game.options().pot => t!("field-pot"),
        Kind::Pot => t!("field-no-pot"),
        Kind::Guardhouse => t!("field-guardhouse"),
        _ => t!("field-event"),
    }
}

/// What landing there costs or brings, in that estate and with that much in the pot.
pub fn landing(game: &Sold, estate: &Estate, pot: Money, field: Field) -> Option<String> {
    let board = game.board();
    match rent_in(board, estate, field) {
        Some(rent) => Some(t!("deed-costs-now", amount = rent)),
        None if estate.deed(field).mortgaged => Some(t!("deed-mortgaged")),
        None if field == Field::POT && game.options().pot => {
            Some(t!("field-pot-holds", amount = words::money(pot)))
        }
        None => board
            .has_deed(field)
            .then(|| t!("deed-for-sale", amount = words::money(board.price(field)))),
    }
}

pub fn debt(game: &Sold, debt: &Debt, reader: Reader) -> String {
    let creditor = match debt.creditor {
        Account::Player(seat) => reader.name(seat),
        Account::Bank => t!("debt-to-bank"),
        Account::Pot => t!("debt-to-pot"),
    };
    let place = |field| words::field_name(game.board(), field);
    let cause = match debt.reason {
        Reason::Rent(field) => t!("debt-for-rent", field = place(field)),
        Reason::Fine(field) => t!("debt-for-fine", field = place(field)),
        _ => t!("debt-for-card"),
    };
    t!("debt-line", amount = words::money(debt.amount), creditor = creditor, cause = cause)
}

pub fn way_out_of_debt(game: &Sold, debtor: Seat) -> String {
    match game.raisable(debtor) {
        raisable if game.can_clear_debt(debtor) => {
            t!("debt-payable", amount = words::money(raisable))
        }
        Money::ZERO => t!("debt-penniless"),
        raisable => t!("debt-hopeless", amount = words::money(raisable)),
    }
}
