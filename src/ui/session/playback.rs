//! Feeds a match's inputs to its screen: at the screen's own pace, faster when it has fallen
//! behind, or at once up to any point.

use std::{collections::BTreeMap, sync::Arc};

use crate::{
    rules::{Input, SeatSet},
    seat::Script,
    table::{
        RoundNumber,
        record::{RoundReport, ValidCharter},
    },
    ui::{
        kit::sound::Cue,
        screen::{GameScreen, screen_for},
    },
};

/// About one turn. A longer backlog is shown faster and faster.
const RELAXED_BACKLOG: usize = 4;
/// One input. Phones do not wait for the screen that the room looks at, so it must hurry.
const RELAXED_BACKLOG_WITH_PHONES: usize = 1;
/// About ten turns. Beyond it, the screen jumps ahead.
const LONGEST_BACKLOG: usize = 40;

/// A draw that was made without some members' reveals.
#[derive(Debug, Clone, Copy)]
pub struct Redraw {
    round: RoundNumber,
    /// Among all the match's draws, from 1.
    pub number: usize,
    pub withheld_by: SeatSet,
}

/// What the replay bar knows of the whole match beforehand.
#[derive(Debug, Clone, Default)]
pub struct Outline {
    pub turns: usize,
    /// The highlights' positions among the inputs.
    pub highlights: Vec<usize>,
}

pub struct Playback {
    charter: Arc<ValidCharter>,
    script: Script,
    /// Of each round, those whose secrets went into its draw.
    signers: BTreeMap<RoundNumber, SeatSet>,
    redraws: Vec<Redraw>,
    screen: Box<dyn GameScreen>,
}

impl Playback {
    pub fn new(charter: Arc<ValidCharter>, rounds: Vec<RoundReport>) -> Option<Self> {
        let screen = screen_for(&charter)?;
        let mut playback = Self {
            charter,
            script: Script::default(),
            signers: BTreeMap::new(),
            redraws: Vec::new(),
            screen,
        };
        rounds.into_iter().for_each(|round| playback.push(round));
        Some(playback)
    }

    /// The charter changes when a newcomer takes a seat.
    pub fn set_charter(&mut self, charter: Arc<ValidCharter>) {
        self.charter = charter;
    }

    pub fn screen(&self) -> &dyn GameScreen {
        &*self.screen
    }

    pub fn screen_mut(&mut self) -> &mut dyn GameScreen {
        &mut *self.screen
    }

    pub fn last_round(&self) -> RoundNumber {
        self.script.last_round()
    }

    pub fn redraws(&self) -> &[Redraw] {
        &self.redraws
    }

    /// How many inputs the screen has been given, and how many there are.
    pub fn position(&self) -> (usize, usize) {
        (self.script.given(), self.script.inputs().len())
    }

    /// Plays the whole match through on a screen of its own.
    pub fn outline(&self) -> Outline {
        let Some(mut screen) = screen_for(&self.charter) else { return Outline::default() };
        let highlights = self.script.inputs().iter().enumerate().filter(|(_, (round, input))| {
            let before = screen.chronicle().highlights;
            screen.feed(input, self.signers[round]);
            screen.advance(f32::INFINITY, SeatSet::EMPTY);
            screen.chronicle().highlights > before
        });
        let highlights = highlights.map(|(position, _)| position).collect();
        Outline { turns: screen.chronicle().turns, highlights }
    }

    fn unfed(&self) -> &[(RoundNumber, Input)] {
        &self.script.inputs()[self.script.given()..]
    }

    pub fn has_shown_all(&self) -> bool {
        self.unfed().is_empty() && !self.screen.is_busy()
    }

    pub fn push(&mut self, report: RoundReport) {
        self.script.add_round(&report);
        self.signers.insert(report.number, self.charter.people_of(report.quorum.set));
        if !report.withheld.is_empty() {
            let draws = self.script.inputs().iter().filter(|(_, it)| matches!(it, Input::Draw(_)));
            let withheld_by = self.charter.people_of(report.withheld);
            self.redraws.push(Redraw { round: report.number, number: draws.count(), withheld_by });
        }
    }

    pub fn take_back(&mut self) {
        self.redraws.retain(|redraw| redraw.round < self.script.last_round());
        if self.script.take_back() {
            self.start_over();
            self.seek(usize::MAX);
        }
    }

    fn start_over(&mut self) {
        self.script.start_over();
        self.screen = screen_for(&self.charter).expect("it has had a screen before");
    }

    /// Shows the state after that many inputs, with no animation.
    pub fn seek(&mut self, position: usize) {
        if position < self.script.given() {
            self.start_over();
        }
        self.screen.advance(f32::INFINITY, SeatSet::EMPTY);
        while self.script.given() < position && !self.unfed().is_empty() {
            self.feed_next();
            self.screen.advance(f32::INFINITY, SeatSet::EMPTY);
        }
    }

    pub fn feed_next(&mut self) {
        if !self.screen.is_busy()
            && let Some((round, input)) = self.script.next_input()
        {
            self.screen.feed(input, self.signers[round]);
        }
    }

    /// Unless it `goes_on`, it stops after what it is showing.
    pub fn play(&mut self, seconds: f32, own: SeatSet, goes_on: bool) -> Vec<Cue> {
        let mut cues = self.screen.advance(seconds, own);
        while goes_on && !self.unfed().is_empty() && !self.screen.is_busy() {
            self.feed_next();
            cues.extend(self.screen.advance(0.0, own));
        }
        cues
    }

    /// A sealed answer takes no time to show.
    fn backlog(&self) -> usize {
        self.unfed().iter().filter(|(_, input)| !matches!(input, Input::Sealed(_))).count()
    }

    pub fn keep_up(&mut self, seconds: f32, own: SeatSet, has_phones: bool) -> Vec<Cue> {
        if self.backlog() > LONGEST_BACKLOG {
            self.seek(self.script.inputs().len() - RELAXED_BACKLOG);
        }
        let haste = match has_phones {
            true => self.backlog().saturating_sub(RELAXED_BACKLOG_WITH_PHONES) as f32,
            false => self.backlog().saturating_sub(RELAXED_BACKLOG) as f32 / 3.0,
        };
        self.play(seconds * (1.0 + haste), own, true)
    }
}
