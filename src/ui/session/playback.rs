//! Feeds a match's inputs to its screen: at the screen's own pace, faster when it has fallen
//! behind, or at once up to any point.

use std::sync::Arc;

use crate::{
    rules::{Input, SeatSet},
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
/// About ten turns. Beyond it, the screen jumps ahead.
const LONGEST_BACKLOG: usize = 40;

struct Cued {
    round: RoundNumber,
    input: Input,
    signers: SeatSet,
}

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
    /// Their positions among the inputs.
    pub highlights: Vec<usize>,
}

pub struct Playback {
    charter: Arc<ValidCharter>,
    inputs: Vec<Cued>,
    redraws: Vec<Redraw>,
    last_round: RoundNumber,
    /// How many inputs the screen has been given.
    fed: usize,
    screen: Box<dyn GameScreen>,
}

impl Playback {
    pub fn new(charter: Arc<ValidCharter>, rounds: Vec<RoundReport>) -> Option<Self> {
        let screen = screen_for(&charter)?;
        let mut playback = Self {
            charter,
            inputs: Vec::new(),
            redraws: Vec::new(),
            last_round: RoundNumber::default(),
            fed: 0,
            screen,
        };
        rounds.into_iter().for_each(|round| playback.push(round));
        Some(playback)
    }

    /// With a newcomer in it.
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
        self.last_round
    }

    pub fn redraws(&self) -> &[Redraw] {
        &self.redraws
    }

    /// How many inputs the screen has been given, and how many there are.
    pub fn position(&self) -> (usize, usize) {
        (self.fed, self.inputs.len())
    }

    /// Plays the whole match through on a screen of its own.
    pub fn outline(&self) -> Outline {
        let Some(mut screen) = screen_for(&self.charter) else { return Outline::default() };
        let highlights = self.inputs.iter().enumerate().filter(|(_, cued)| {
            let before = screen.chronicle().highlights;
            screen.feed(&cued.input, cued.signers);
            screen.advance(f32::INFINITY, SeatSet::EMPTY);
            screen.chronicle().highlights > before
        });
        let highlights = highlights.map(|(position, _)| position).collect();
        Outline { turns: screen.chronicle().turns, highlights }
    }

    pub fn has_shown_all(&self) -> bool {
        self.fed == self.inputs.len() && !self.screen.is_busy()
    }

    pub fn push(&mut self, report: RoundReport) {
        let (round, signers) = (report.number, self.charter.people_of(report.quorum.set));
        self.inputs.extend(report.inputs.into_iter().map(|input| Cued { round, input, signers }));
        if !report.withheld.is_empty() {
            let draws = self.inputs.iter().filter(|cued| matches!(cued.input, Input::Draw(_)));
            let withheld_by = self.charter.people_of(report.withheld);
            self.redraws.push(Redraw { round, number: draws.count(), withheld_by });
        }
        self.last_round = round;
    }

    pub fn take_back(&mut self) {
        self.inputs.retain(|cued| cued.round < self.last_round);
        self.redraws.retain(|redraw| redraw.round < self.last_round);
        self.last_round = self.last_round.previous();
        if self.fed > self.inputs.len() {
            self.seek(self.inputs.len());
        }
    }

    /// Shows the state after that many inputs, with no animation.
    pub fn seek(&mut self, position: usize) {
        let position = position.min(self.inputs.len());
        if position < self.fed
            && let Some(fresh) = screen_for(&self.charter)
        {
            (self.screen, self.fed) = (fresh, 0);
        }
        self.screen.advance(f32::INFINITY, SeatSet::EMPTY);
        while self.fed < position {
            self.feed_next();
            self.screen.advance(f32::INFINITY, SeatSet::EMPTY);
        }
    }

    pub fn feed_next(&mut self) {
        if let Some(cued) = self.inputs.get(self.fed).filter(|_| !self.screen.is_busy()) {
            self.screen.feed(&cued.input, cued.signers);
            self.fed += 1;
        }
    }

    /// Unless it `goes_on`, it stops after what it is showing.
    pub fn play(&mut self, seconds: f32, own: SeatSet, goes_on: bool) -> Vec<Cue> {
        let mut cues = self.screen.advance(seconds, own);
        while goes_on && self.fed < self.inputs.len() && !self.screen.is_busy() {
            self.feed_next();
            cues.extend(self.screen.advance(0.0, own));
        }
        cues
    }

    /// A sealed answer takes no time to show.
    fn backlog(&self) -> usize {
        self.inputs[self.fed..]
            .iter()
            .filter(|cued| !matches!(cued.input, Input::Sealed(_)))
            .count()
    }

    pub fn keep_up(&mut self, seconds: f32, own: SeatSet) -> Vec<Cue> {
        if self.backlog() > LONGEST_BACKLOG {
            self.seek(self.inputs.len() - RELAXED_BACKLOG);
        }
        let excess = self.backlog().saturating_sub(RELAXED_BACKLOG);
        self.play(seconds * (1.0 + excess as f32 / 3.0), own, true)
    }
}
