//! A run's events, one after another in time, and what is to be seen meanwhile.

use std::collections::VecDeque;

use crate::{
    rules::magic::{Event, LIFE_FROM_REST, Magician, Monster},
    text::magic::{self as words, Tone},
    ui::kit::sound::Cue,
};

/// The share of a blow's time after which it lands.
pub const IMPACT: f32 = 0.55;
const LINES_KEPT: usize = 3;

#[derive(Default)]
pub struct Spectacle {
    coming: VecDeque<Event>,
    /// Of the first of them, from 0 to 1.
    progress: f32,
    pub life: i64,
    pub experience: u32,
    pub monster: Option<Monster>,
    pub has_fallen: bool,
    pub has_won: bool,
    pub told: Vec<(Tone, String)>,
}

fn seconds(event: Event) -> f32 {
    match event {
        Event::Fell | Event::BecameGrandmaster => 2.0,
        Event::LevelChanged { .. } | Event::Rested => 0.4,
        _ => 0.9,
    }
}

impl Spectacle {
    pub fn new(magician: &Magician) -> Self {
        Self { life: magician.life, experience: magician.experience, ..Self::default() }
    }

    pub fn add(&mut self, events: Vec<Event>) {
        if !events.is_empty() {
            self.told.clear();
        }
        self.coming.extend(events);
    }

    pub fn current(&self) -> Option<(Event, f32)> {
        self.coming.front().map(|&event| (event, self.progress))
    }

    pub fn advance(&mut self, passed: f32) -> Option<Cue> {
        let (event, before) = self.current()?;
        if let Event::Met(monster) = event {
            self.monster = Some(monster);
        }
        self.progress += passed / seconds(event);
        let cue = (before < IMPACT && self.progress >= IMPACT).then(|| self.land(event));
        if self.progress >= 1.0 {
            self.progress = 0.0;
            self.coming.pop_front();
            self.monster.take_if(|_| matches!(event, Event::Slew { .. } | Event::Fled { .. }));
            self.has_fallen |= event == Event::Fell;
        }
        cue
    }

    fn land(&mut self, event: Event) -> Cue {
        self.told.push(words::event(event));
        self.told.drain(..self.told.len().saturating_sub(LINES_KEPT));
        match event {
            Event::Hit { damage, .. } => {
                self.monster.iter_mut().for_each(|monster| monster.life -= damage)
            }
            Event::Struck { damage, .. } => self.life -= damage,
            Event::Rested => self.life = self.life.saturating_add(LIFE_FROM_REST),
            Event::BecameGrandmaster => self.has_won = true,
            _ => {}
        }
        match event {
            Event::Met(_) | Event::Fled { .. } => Cue::Sneak,
            Event::Hit { .. } => Cue::Build,
            Event::Missed(_) | Event::MonsterMissed(_) => Cue::Shuffle,
            Event::Struck { .. } => Cue::Loss,
            Event::Slew { .. } | Event::Rested => Cue::Gain,
            Event::Learned(_) => Cue::Unlock,
            Event::Improved(_) => Cue::Right,
            Event::Fumbled { .. } => Cue::Wrong,
            Event::LevelChanged { from, to } if to < from => Cue::Declined,
            Event::LevelChanged { .. } => Cue::Fanfare,
            Event::Fell => Cue::Out,
            Event::BecameGrandmaster => Cue::Win,
        }
    }
}
