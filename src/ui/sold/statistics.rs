//! The figures that tell how a match went.

use super::words::{field_name, money};
use crate::{
    rules::{
        Seat, SeatSet,
        index::Index,
        sold::{Account, Board, Event, Field, Money, Reason},
    },
    text::t,
    ui::screen::Statistic,
};

struct Rent {
    from: Seat,
    to: Seat,
    field: Field,
    amount: Money,
}

pub fn of(board: &Board, events: &[Event], seats: SeatSet) -> Vec<Statistic> {
    let rents = Vec::from_iter(events.iter().filter_map(|event| match *event {
        Event::Paid {
            from: Account::Player(from),
            to: Account::Player(to),
            paid,
            owed,
            reason: Reason::Rent(field),
        } => Some(Rent { from, to, field, amount: paid + owed }),
        _ => None,
    }));
    let sum = |counts: &dyn Fn(&Rent) -> bool| -> Money {
        rents.iter().filter(|rent| counts(rent)).map(|rent| rent.amount).sum()
    };
    let count = |name, is_of: fn(&Event, Seat) -> bool| {
        Statistic::new(name, seats, |seat| {
            events.iter().filter(|event| is_of(event, seat)).count().to_string()
        })
    };
    let best_deed = |seat| {
        let earnings =
            Field::all().map(|field| (sum(&|rent| rent.to == seat && rent.field == field), field));
        let best = earnings.filter(|(amount, _)| *amount > Money::ZERO).max();
        best.map_or("–".into(), |(amount, field)| {
            format!("{} ({})", field_name(board, field), money(amount))
        })
    };
    let dearest_stay =
        |seat| rents.iter().filter(|rent| rent.from == seat).map(|rent| rent.amount).max();
    vec![
        Statistic::new(t!("statistic-rent-earned"), seats, |seat| {
            money(sum(&|rent| rent.to == seat))
        }),
        Statistic::new(t!("statistic-rent-paid"), seats, |seat| {
            money(sum(&|rent| rent.from == seat))
        }),
        Statistic::new(t!("statistic-dearest-rent"), seats, |seat| {
            money(dearest_stay(seat).unwrap_or_default())
        }),
        Statistic::new(t!("statistic-best-deed"), seats, best_deed),
        count(
            t!("statistic-bought"),
            |event, by| matches!(event, Event::Bought { seat, .. } if *seat == by),
        ),
        count(
            t!("statistic-trades"),
            |event, by| matches!(event, Event::OfferAccepted(offer) if offer.involves(by)),
        ),
        count(t!("statistic-arrests"), |event, by| *event == Event::Arrested { seat: by }),
    ]
}
