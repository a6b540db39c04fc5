//! Bots against each other, with no table between them.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use rayon::prelude::*;
use serde::Serialize;

use super::{
    Playable, Tally,
    outside::{CommandLine, Complaint, OutsideBot, Programmable, StartError},
};
use crate::{
    rules::{Awaiting, Chance, Level, Seat, SeatSet, SetupError, index::Index, settings::Settings},
    seat::Journal,
    table::{Name, Player},
};

#[derive(Debug, Clone)]
pub enum Entrant {
    BuiltIn(Level),
    Outside(CommandLine, Complaint),
}

#[derive(Debug)]
pub enum SimulationError {
    Setup(SetupError),
    Start(StartError),
}

#[derive(Debug, Clone)]
pub struct Plan {
    /// They move on by one seat from game to game.
    pub bots: Vec<Entrant>,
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
    /// For each of them, how often `normal` had to move for it.
    pub faults: Vec<u64>,
    pub turns: u64,
    pub actions: u64,
    #[serde(flatten)]
    pub extras: BTreeMap<&'static str, Vec<u64>>,
    /// How many games had each number of turns.
    #[serde(skip)]
    lengths: BTreeMap<u64, u64>,
    /// The longest that a bot which looks ahead has taken to decide.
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
    faults: [u64; Seat::COUNT],
    actions: u64,
    lengths: BTreeMap<u64, u64>,
    slowest_decision: Duration,
    tally: T,
}

impl<T> Totals<T> {
    fn merged<G: Playable<Tally = T>>(mut self, other: Self) -> Self
    where
        T: Tally<G>,
    {
        self.finished += other.finished;
        self.actions += other.actions;
        self.wins.iter_mut().zip(other.wins).for_each(|(sum, wins)| *sum += wins);
        self.faults.iter_mut().zip(other.faults).for_each(|(sum, faults)| *sum += faults);
        for (turns, games) in other.lengths {
            *self.lengths.entry(turns).or_default() += games;
        }
        self.slowest_decision = self.slowest_decision.max(other.slowest_decision);
        self.tally.merge(other.tally);
        self
    }
}

/// Those who play one game, by seat.
trait Players<G: Playable> {
    fn decide(&mut self, game: &G, seat: Seat, chance: &mut Chance) -> G::Action;

    fn note(&mut self, _game: &G, _events: &[G::Event]) {}
}

struct BuiltIn {
    levels: [Level; Seat::COUNT],
    slowest_decision: Duration,
}

impl<G: Playable> Players<G> for BuiltIn {
    fn decide(&mut self, game: &G, seat: Seat, chance: &mut Chance) -> G::Action {
        let level = self.levels[seat.index()];
        let start = (level == Level::Hard).then(Instant::now);
        let action = G::decide(game.view(Some(seat)), seat, level, chance);
        if let Some(start) = start {
            self.slowest_decision = self.slowest_decision.max(start.elapsed());
        }
        action
    }
}

/// Built-in bots, but for the seats that have a program.
struct Mixed<'a, G: Programmable> {
    built_in: BuiltIn,
    outside: Vec<(OutsideBot, Journal<G>)>,
    names: &'a [Player],
}

impl<G: Programmable> Players<G> for Mixed<'_, G> {
    fn decide(&mut self, game: &G, seat: Seat, chance: &mut Chance) -> G::Action {
        match self.outside.iter_mut().find(|(_, journal)| journal.seat == seat) {
            Some((bot, journal)) => bot.decide(game, journal, self.names, chance),
            None => self.built_in.decide(game, seat, chance),
        }
    }

    fn note(&mut self, game: &G, events: &[G::Event]) {
        self.outside.iter_mut().for_each(|(_, journal)| journal.note(game, events));
    }
}

impl Plan {
    /// The place in `bots` of the one who has that seat in that game.
    fn entrant_at(&self, seat: Seat, game: u64) -> usize {
        (seat.index() + game as usize) % self.bots.len()
    }

    fn built_in(&self, game: u64) -> BuiltIn {
        let level = |seat| match self.bots[self.entrant_at(Seat::at(seat), game)] {
            Entrant::BuiltIn(level) => level,
            Entrant::Outside(..) => Level::Normal,
        };
        BuiltIn { levels: std::array::from_fn(level), slowest_decision: Duration::ZERO }
    }
}

/// Runs on the current rayon pool. Each game has a random stream of its own and the totals are
/// sums, so the number of threads changes nothing.
pub fn run<G: Programmable>(
    plan: &Plan,
    on_game: &(dyn Fn() + Sync),
) -> Result<Summary, SimulationError> {
    let seats = || Seat::all().take(plan.bots.len());
    let names = seats().map(|seat| Name::built_in(&format!("Seat {}", seat.index())));
    let names = Vec::from_iter(names.map(|name| Player::new(name, None)));
    summarise(plan, |game: G, number| {
        let mut players =
            Mixed { built_in: plan.built_in(number), outside: Vec::new(), names: &names };
        for seat in seats() {
            if let Entrant::Outside(command, complain) = &plan.bots[plan.entrant_at(seat, number)] {
                let bot =
                    OutsideBot::start(command, complain.clone()).map_err(SimulationError::Start)?;
                players.outside.push((bot, Journal::new(seat)));
            }
        }
        let mut totals = play(game, plan, number, &mut players);
        totals.slowest_decision = players.built_in.slowest_decision;
        for (bot, journal) in &players.outside {
            totals.faults[plan.entrant_at(journal.seat, number)] = bot.faults;
        }
        on_game();
        Ok(totals)
    })
}

fn summarise<G: Playable>(
    plan: &Plan,
    play: impl Fn(G, u64) -> Result<Totals<G::Tally>, SimulationError> + Sync,
) -> Result<Summary, SimulationError> {
    let seats = plan.bots.len();
    let fresh = G::newest(seats, &plan.settings, &plan.content).map_err(SimulationError::Setup)?;
    let totals = (0..plan.games)
        .into_par_iter()
        .map_with(fresh, |fresh, number| play(fresh.clone(), number))
        .try_reduce(Totals::default, |sum, other| Ok(sum.merged::<G>(other)))?;
    Ok(Summary {
        games: plan.games,
        finished: totals.finished,
        wins: totals.wins[..seats].to_vec(),
        faults: totals.faults[..seats].to_vec(),
        turns: totals.tally.turns(),
        actions: totals.actions,
        extras: totals.tally.extras(),
        lengths: totals.lengths,
        slowest_decision: totals.slowest_decision,
    })
}

fn play<G: Playable>(
    mut game: G,
    plan: &Plan,
    number: u64,
    players: &mut impl Players<G>,
) -> Totals<G::Tally> {
    let mut chance = Chance::numbered(plan.seed, number);
    let (mut totals, mut events) = (Totals::<G::Tally>::default(), Vec::new());
    let winners = loop {
        match game.awaiting() {
            Awaiting::Nothing { winners } => break winners,
            _ if game.is_overlong() => break SeatSet::EMPTY,
            Awaiting::Chance => game.draw(&mut chance, &mut events),
            Awaiting::Seats(prompt) => {
                let seat = prompt.seats.first().expect("a prompt asks someone");
                let action = players.decide(&game, seat, &mut chance);
                game.act(seat, &action, &mut events).expect("bots choose legal actions");
                totals.actions += 1;
            }
        }
        players.note(&game, &events);
        events.iter().for_each(|event| totals.tally.count(event));
        events.clear();
    };
    totals.finished = (!winners.is_empty()).into();
    totals.lengths.insert(totals.tally.turns(), 1);
    winners.iter().for_each(|seat| totals.wins[plan.entrant_at(seat, number)] += 1);
    totals
}

/// With the built-in content, for tests. The game need not be one for a table.
#[cfg(test)]
pub fn trial<G: Playable>(bots: &[Level], games: u64, values: &[(&str, &str)]) -> Summary {
    let (bots, settings) =
        (bots.iter().copied().map(Entrant::BuiltIn).collect(), Settings::of(values));
    let plan = Plan { bots, games, seed: 7, settings, content: G::CONTENT.into() };
    summarise(&plan, |game: G, number| Ok(play(game, &plan, number, &mut plan.built_in(number))))
        .unwrap()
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
