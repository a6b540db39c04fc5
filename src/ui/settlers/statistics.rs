//! Where each player's points and cards came from.

use crate::{
    rules::{
        Seat, SeatSet,
        index::Index,
        settlers::{Action, Award, Event, Hand, Resource, View},
    },
    text::{t, variant},
    ui::screen::Statistic,
};

#[derive(Debug, Clone, Copy, Default)]
struct Income {
    harvested: Hand,
    /// By a first settlement, which may yet be called off.
    advanced: Hand,
    blocked: usize,
    lost: usize,
}

fn incomes(events: &[Event]) -> [Income; Seat::COUNT] {
    let mut incomes = [Income::default(); Seat::COUNT];
    for event in events {
        match *event {
            Event::Settled { seat, .. } => incomes[seat.index()].advanced = Hand::EMPTY,
            Event::Harvested { seat, cards, .. } => {
                let income = &mut incomes[seat.index()];
                (income.harvested, income.advanced) =
                    (income.harvested + cards, income.advanced + cards);
            }
            Event::Undid { seat, action: Action::Settle(_) } => {
                let income = &mut incomes[seat.index()];
                income.harvested = income.harvested - std::mem::take(&mut income.advanced);
            }
            Event::Blocked { seat, cards, .. } => incomes[seat.index()].blocked += cards.total(),
            Event::Discarded { seat, cards } | Event::Surrendered { seat, cards, .. } => {
                incomes[seat.index()].lost += cards.total()
            }
            Event::Stole { victim, .. } => incomes[victim.index()].lost += 1,
            _ => {}
        }
    }
    incomes
}

pub fn of(view: View, events: &[Event], seats: SeatSet) -> Vec<Statistic> {
    let row = |name, figure: &dyn Fn(Seat) -> usize| {
        Statistic::new(name, seats, |seat| figure(seat).to_string())
    };
    let settlements = |seat| view.pieces(seat).settlements.len();
    let cities = |seat| 2 * view.pieces(seat).cities.len();
    let awards = |seat| {
        Award::POINTS
            * Award::ALL.into_iter().filter(|&award| view.holder(award) == Some(seat)).count()
    };
    let monuments = |seat| view.points(seat) - settlements(seat) - cities(seat) - awards(seat);
    let incomes = incomes(events);
    let mut rows = vec![
        row(t!("statistic-settlements"), &settlements),
        row(t!("statistic-cities"), &cities),
        row(t!("statistic-awards"), &awards),
        row(t!("statistic-monuments"), &monuments),
        Statistic::new(t!("statistic-ducks"), seats, |seat| {
            format!("{}/{}", view.ducks(seat), view.options().ducks)
        }),
    ];
    rows.extend(Resource::ALL.map(|kind| {
        let name = t!("statistic-harvested", resource = variant("resource", kind));
        row(name, &|seat| incomes[seat.index()].harvested[kind].into())
    }));
    if view.options().classic {
        rows.push(row(t!("statistic-blocked"), &|seat| incomes[seat.index()].blocked));
    }
    rows.push(row(t!("statistic-lost"), &|seat| incomes[seat.index()].lost));
    rows
}
