//! Bots against each other, with no table between them.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use rayon::prelude::*;
use serde::Serialize;

use super::{Playable, Tally};
use crate::rules::{
    Awaiting, Chance, Level, Seat, SeatSet, SetupError, index::Index, settings::Settings,
};

#[derive(Debug, Clone)]
pub struct Plan {
    /// They move on by one seat from game to game.
    pub bots: Vec<Level>,
    pub games: u64,
    pub seed: u64,
    pub settings: Settings,
    pub content: String,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Summary {
    pub games: u64,
    /// Won by the rules, not cut off.
    pub finished: u64,
    /// For each of the plan's bots.
    pub wins: Vec<u64>,
    pub turns: u64,
    pub actions: u64,
    #[serde(flatten)]
    pub extras: BTreeMap<&'static str, Vec<u64>>,
    /// How many games had each number of turns.
    #[serde(skip)]
    lengths: BTreeMap<u64, u64>,
    /// Of a bot that looks ahead.
    #[serde(skip)]
    pub slowest_decision: Duration,
}

impl Summary {
    /// The number of turns that this percentage of the games did not exceed.
    pub fn length_at(&self, percent: u64) -> u64 {
        let mut counted = 0;
        let reaching = self.lengths.iter().find(|(_, games)| {
            counted += **games;
            counted * 100 >= self.games * percent
        });
        reaching.map_or(0, |(&turns, _)| turns)
    }

    /// Wilson's 95% interval for the share of the games that `count` is.
    pub fn interval(&self, count: u64) -> [f64; 2] {
        const Z: f64 = 1.96;
        let (games, count) = (self.games as f64, count as f64);
        let spread = Z * (count * (games - count) / games + Z * Z / 4.0).sqrt();
        [-spread, spread]
            .map(|side| ((count + Z * Z / 2.0 + side) / (games + Z * Z)).clamp(0.0, 1.0))
    }
}

#[derive(Default)]
struct Totals<T> {
    finished: u64,
    wins: [u64; Seat::COUNT],
    actions: u64,
    lengths: BTreeMap<u64, u64>,
    slowest_decision: Duration,
    tally: T,
}

/// Runs on the current rayon pool. Each game has a random stream of its own and the totals are
/// sums, so the number of threads changes nothing.
pub fn run<G: Playable>(plan: &Plan, on_game: &(dyn Fn() + Sync)) -> Result<Summary, SetupError> {
    let seats = plan.bots.len();
    let fresh = G::newest(seats, &plan.settings, &plan.content)?;
    let totals = (0..plan.games)
        .into_par_iter()
        .map_with(fresh, |fresh, number| {
            let totals = play(fresh.clone(), plan, number);
            on_game();
            totals
        })
        .reduce(Totals::default, |mut sum: Totals<G::Tally>, other| {
            sum.finished += other.finished;
            sum.actions += other.actions;
            sum.wins.iter_mut().zip(other.wins).for_each(|(sum, wins)| *sum += wins);
            other
                .lengths
                .iter()
                .for_each(|(&turns, games)| *sum.lengths.entry(turns).or_default() += games);
            sum.slowest_decision = sum.slowest_decision.max(other.slowest_decision);
            sum.tally.merge(other.tally);
            sum
        });
    Ok(Summary {
        games: plan.games,
        finished: totals.finished,
        wins: totals.wins[..seats].to_vec(),
        turns: totals.tally.turns(),
        actions: totals.actions,
        extras: totals.tally.extras(),
        lengths: totals.lengths,
        slowest_decision: totals.slowest_decision,
    })
}

fn play<G: Playable>(mut game: G, plan: &Plan, number: u64) -> Totals<G::Tally> {
    let mut chance = Chance::numbered(plan.seed, number);
    let bot_at: [_; Seat::COUNT] =
        std::array::from_fn(|seat| (seat + number as usize) % plan.bots.len());
    let (mut totals, mut events) = (Totals::<G::Tally>::default(), Vec::new());
    let winners = loop {
        match game.awaiting() {
            Awaiting::Nothing { winners } => break winners,
            _ if game.is_overlong() => break SeatSet::EMPTY,
            Awaiting::Chance => game.draw(&mut chance, &mut events),
            Awaiting::Seats(prompt) => {
                let seat = prompt.seats.first().expect("a prompt asks someone");
                let level = plan.bots[bot_at[seat.index()]];
                let start = (level == Level::Hard).then(Instant::now);
                let action = G::decide(game.view(Some(seat)), seat, level, &mut chance);
                if let Some(start) = start {
                    totals.slowest_decision = totals.slowest_decision.max(start.elapsed());
                }
                game.act(seat, &action, &mut events).expect("bots choose legal actions");
                totals.actions += 1;
            }
        }
        events.iter().for_each(|event| totals.tally.count(event));
        events.clear();
    };
    totals.finished = (!winners.is_empty()).into();
    totals.lengths.insert(totals.tally.turns(), 1);
    winners.iter().for_each(|seat| totals.wins[bot_at[seat.index()]] += 1);
    totals
}

/// With the built-in content, for tests.
#[cfg(test)]
pub fn trial<G: Playable>(bots: &[Level], games: u64, values: &[(&str, &str)]) -> Summary {
    let settings = Settings::of(values);
    let plan = Plan { bots: bots.to_vec(), games, seed: 7, settings, content: G::CONTENT.into() };
    run::<G>(&plan, &|| ()).unwrap()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sold::Sold;

    #[test]
    fn intervals_and_lengths_are_those_of_the_textbook() {
        let lengths = BTreeMap::from([(10, 50), (20, 40), (90, 10)]);
        let summary = Summary { games: 100, lengths, ..trial::<Sold>(&[Level::Normal; 2], 1, &[]) };
        let permille = |count| summary.interval(count).map(|share| (share * 1000.0).round());
        assert_eq!([permille(50), permille(0)], [[404.0, 596.0], [0.0, 37.0]]);
        assert_eq!([50, 90, 91].map(|percent| summary.length_at(percent)), [10, 20, 90]);
    }
}
