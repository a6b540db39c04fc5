//! A tiny game for testing the table alone, with a timed prompt to all seats at once.

use std::{cell::Cell, ops::RangeInclusive, time::Duration};

use serde::{Deserialize, Serialize};

use crate::rules::{
    Awaiting, Chance, Departure, Game, Prompt, PromptId, Rulebook, Seat, SeatSet, SetupError,
    bluff::Bluff,
    index::Index,
    rulebook,
    settings::{Setting, Settings},
    settlers::Settlers,
    sold::Sold,
};

pub static RULEBOOKS: &[Rulebook] =
    &[rulebook::<Race>(), rulebook::<Sold>(), rulebook::<Settlers>(), rulebook::<Bluff>()];

const LAPS: Setting = Setting::number("laps", 3, 1..=100_000, &[]);
const SECONDS: Setting = Setting::number("seconds", 0, 0..=1000, &[]);
const SEALED: Setting = Setting::number("sealed", 0, 0..=1, &[]);

thread_local! {
    /// While set, the rules read something that is not in the state: the bug that desyncs a table.
    pub static BROKEN: Cell<Option<usize>> = const { Cell::new(None) };
}

/// In each lap everyone bets, then a draw adds to every score.
#[derive(Debug, Clone, Serialize)]
pub struct Race {
    laps: u32,
    seconds: u32,
    sealed: bool,
    pub lap: u32,
    playing: SeatSet,
    pub unanswered: SeatSet,
    pub scores: Vec<usize>,
    pub time_outs: u32,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Bet(pub usize);

impl Game for Race {
    const ID: &'static str = "race";
    const RULES_VERSION: u16 = 3;
    const SEATS: RangeInclusive<usize> = 2..=8;
    const SETTINGS: &'static [Setting] = &[LAPS, SECONDS, SEALED];

    type Action = Bet;
    type Event = ();
    type Refusal = ();
    /// One's own score.
    type View<'a> = Option<usize>;

    fn new(seats: usize, settings: &Settings, _: &str) -> Result<Self, SetupError> {
        Ok(Self {
            laps: settings.get(&LAPS)?,
            seconds: settings.get(&SECONDS)?,
            sealed: settings.get(&SEALED)? == 1,
            lap: 0,
            playing: SeatSet::first_n(seats),
            unanswered: SeatSet::first_n(seats),
            scores: vec![0; seats],
            time_outs: 0,
        })
    }

    fn awaiting(&self) -> Awaiting {
        if self.lap == self.laps || self.playing.len() == 1 {
            let best = self.playing.iter().max_by_key(|seat| self.scores[seat.index()]);
            Awaiting::Nothing { winners: best.into_iter().collect() }
        } else if self.unanswered.is_empty() {
            Awaiting::Chance
        } else {
            Awaiting::Seats(Prompt {
                id: PromptId(self.lap.into()),
                seats: self.unanswered,
                time_limit: (self.seconds > 0).then(|| Duration::from_secs(self.seconds.into())),
                sealed: self.sealed,
            })
        }
    }

    fn playing(&self) -> SeatSet {
        self.playing
    }

    fn view(&self, viewer: Option<Seat>) -> Option<usize> {
        viewer.map(|seat| self.scores[seat.index()])
    }

    fn check(&self, seat: Seat, bet: &Bet) -> Result<(), ()> {
        (self.unanswered.contains(seat) && bet.0 < 10).then_some(()).ok_or(())
    }

    fn act(&mut self, seat: Seat, bet: &Bet, _: &mut Vec<()>) -> Result<(), ()> {
        self.check(seat, bet)?;
        self.unanswered.remove(seat);
        self.scores[seat.index()] += bet.0;
        Ok(())
    }

    fn draw(&mut self, chance: &mut Chance, _: &mut Vec<()>) {
        self.scores.iter_mut().for_each(|score| *score += chance.below(1000));
        if let Some(draws) = BROKEN.get() {
            self.scores[0] += draws;
            BROKEN.set(Some(draws + 1));
        }
        self.lap += 1;
        self.unanswered = self.playing;
    }

    fn time_out(&mut self, _: &mut Vec<()>) {
        self.time_outs += 1;
        self.unanswered = SeatSet::EMPTY;
    }

    fn remove(&mut self, seat: Seat, _: Departure, _: &mut Vec<()>) {
        self.playing.remove(seat);
        self.unanswered.remove(seat);
    }
}
