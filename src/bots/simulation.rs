//! Bots against each other, with no table between them.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;

use super::{Playable, Tally};
use crate::rules::{
    Awaiting, Chance, Level, SeatSet, SetupError, index::Index, settings::Settings,
};

#[derive(Debug, Clone)]
pub struct Plan {
    /// One for each seat.
    pub bots: Vec<Level>,
    pub games: u64,
    pub seed: u64,
    pub settings: Settings,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Summary {
    pub games: u64,
    /// Won by the rules, not cut off.
    pub finished: u64,
    pub wins: Vec<u64>,
    pub turns: u64,
    pub actions: u64,
    #[serde(flatten)]
    pub histograms: BTreeMap<&'static str, Vec<u64>>,
}

#[derive(Default)]
struct Totals<T> {
    finished: u64,
    wins: [u64; crate::rules::Seat::COUNT],
    actions: u64,
    tally: T,
}

/// Runs on the current rayon pool. Each game has a random stream of its own and the totals are
/// sums, so the number of threads changes nothing.
pub fn run<G: Playable>(plan: &Plan, on_game: &(dyn Fn() + Sync)) -> Result<Summary, SetupError> {
    let seats = plan.bots.len();
    let fresh = G::new(seats, &plan.settings, G::CONTENT)?;
    let totals = (0..plan.games)
        .into_par_iter()
        .map_with(fresh, |fresh, number| {
            let totals = play(fresh.clone(), &plan.bots, Chance::numbered(plan.seed, number));
            on_game();
            totals
        })
        .reduce(Totals::default, |mut sum: Totals<G::Tally>, other| {
            sum.finished += other.finished;
            sum.actions += other.actions;
            sum.wins.iter_mut().zip(other.wins).for_each(|(sum, wins)| *sum += wins);
            sum.tally.merge(other.tally);
            sum
        });
    Ok(Summary {
        games: plan.games,
        finished: totals.finished,
        wins: totals.wins[..seats].to_vec(),
        turns: totals.tally.turns(),
        actions: totals.actions,
        histograms: totals.tally.histograms(),
    })
}

fn play<G: Playable>(mut game: G, bots: &[Level], mut chance: Chance) -> Totals<G::Tally> {
    let mut totals = Totals::<G::Tally>::default();
    let mut events = Vec::new();
    let winners = loop {
        match game.awaiting() {
            Awaiting::Nothing { winners } => break winners,
            _ if game.is_overlong() => break SeatSet::EMPTY,
            Awaiting::Chance => game.draw(&mut chance, &mut events),
            Awaiting::Seats(prompt) => {
                let seat = prompt.seats.first().expect("a prompt asks someone");
                let action =
                    G::decide(game.view(Some(seat)), seat, bots[seat.index()], &mut chance);
                game.act(seat, &action, &mut events).expect("bots choose legal actions");
                totals.actions += 1;
            }
        }
        events.drain(..).for_each(|event| totals.tally.count(&event));
    };
    totals.finished = (!winners.is_empty()).into();
    winners.iter().for_each(|seat| totals.wins[seat.index()] += 1);
    totals
}
