//! Magic Adventure, for one player. The time that an answer took comes in with the answer, so
//! nothing here needs a clock.

mod action;
mod drill;
mod fight;
mod journey;
mod lore;
mod magician;

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub use self::{
    action::{Action, Refusal},
    drill::{Direction, Drill, Ingredient, RUNES_ACROSS, Task, Tongue},
    journey::{Journey, Road},
    lore::{Element, Monster, Potency, Species, Spell},
    magician::{FIRST_LIFE, Known, LIFE_FROM_REST, MASTERED, MAX_NAME_CHARS, MAX_SPELLS, Magician},
};
use super::{
    Awaiting, Chance, Departure, Game, Prompt, PromptId, RulesVersion, Seat, SeatSet, SetupError,
    index::Index,
    settings::{Setting, Settings},
};

const RELAXED: Setting = Setting::switch("relaxed", false);
const HARD: Setting = Setting::switch("hard", false);

type Events = Vec<Event>;

#[derive(Debug, Clone, PartialEq)]
pub struct Magic {
    pub magician: Magician,
    pub situation: Situation,
    prompt: PromptId,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Situation {
    Meeting,
    AtHome,
    Wandering,
    Fighting(Monster),
    Casting(Monster, Spell),
    Preparing(Spell, Drill),
    Training(Spell, Task),
    Fallen,
    Grandmaster,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Event {
    Met(Monster),
    Missed(Spell),
    Hit { spell: Spell, damage: i64, potency: Potency },
    MonsterMissed(Species),
    Struck { by: Species, damage: i64 },
    Slew { species: Species, experience: u32 },
    Fled { experience: u32 },
    Fell,
    Learned(Spell),
    Improved(Known),
    Fumbled { was_late: bool },
    Rested,
    LevelChanged { from: u32, to: u32 },
    BecameGrandmaster,
}

impl Magic {
    pub fn begin(road: Road, relaxed: bool) -> Self {
        let journey = Journey { road, ..Journey::default() };
        let magician = Magician { journey, ..Magician::new(relaxed) };
        Self { magician, situation: Situation::Meeting, prompt: PromptId::default() }
    }

    /// The action and the luck that follows it, for a screen that has the game to itself.
    pub fn play(&mut self, action: &Action, chance: &mut Chance) -> Result<Events, Refusal> {
        let mut events = Vec::new();
        self.act(Seat::at(0), action, &mut events)?;
        self.draw(chance, &mut events);
        Ok(events)
    }

    pub fn allows(&self, action: &Action) -> Result<(), Refusal> {
        self.check(Seat::at(0), action)
    }

    pub fn is_over(&self) -> bool {
        self.awaiting().winners().is_some()
    }

    /// None unless play could have led to this magician.
    pub fn resume(magician: Magician) -> Option<Self> {
        magician.is_plausible().then_some(Self {
            magician,
            situation: Situation::AtHome,
            prompt: PromptId::default(),
        })
    }

    fn set_experience(&mut self, experience: u32, events: &mut Events) {
        let from = self.magician.level();
        self.magician.experience = experience.min(magician::MOST_EXPERIENCE);
        let to = self.magician.level();
        if from != to {
            events.push(Event::LevelChanged { from, to });
        }
    }

    fn learn(&mut self, spell: Spell, events: &mut Events) {
        self.magician.spells.push(Known { spell, level: 1 });
        self.situation = Situation::AtHome;
        events.push(Event::Learned(spell));
    }
}

impl Game for Magic {
    const ID: &'static str = "magic";
    const RULES_VERSION: RulesVersion = RulesVersion(1);
    const SEATS: RangeInclusive<usize> = 1..=1;
    const SETTINGS: &'static [Setting] = &[RELAXED, HARD];

    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type View<'a> = &'a Self;

    fn new(
        _version: RulesVersion,
        _seats: usize,
        settings: &Settings,
        _content: &str,
    ) -> Result<Self, SetupError> {
        let road = if settings.is_on(&HARD)? { Road::Hard } else { Road::Gentle };
        Ok(Self::begin(road, settings.is_on(&RELAXED)?))
    }

    fn awaiting(&self) -> Awaiting {
        match self.situation {
            Situation::Wandering | Situation::Casting(..) | Situation::Preparing(..) => {
                Awaiting::Chance
            }
            Situation::Fallen | Situation::Grandmaster => {
                Awaiting::Nothing { winners: self.playing() }
            }
            _ => Awaiting::Seats(Prompt {
                id: self.prompt,
                seats: self.playing(),
                time_limit: None,
                sealed: false,
            }),
        }
    }

    fn playing(&self) -> SeatSet {
        SeatSet::first_n((self.situation != Situation::Fallen).into())
    }

    fn view(&self, _viewer: Option<Seat>) -> &Self {
        self
    }

    fn check(&self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        self.check_action(seat, action)
    }

    fn act(&mut self, seat: Seat, action: &Action, events: &mut Events) -> Result<(), Refusal> {
        self.check(seat, action)?;
        self.prompt.advance();
        self.perform(action, events);
        Ok(())
    }

    fn draw(&mut self, chance: &mut Chance, events: &mut Events) {
        match self.situation {
            Situation::Wandering => {
                self.meet(Monster::draw(self.magician.danger(), chance), events)
            }
            Situation::Casting(monster, spell) => {
                self.exchange_blows(monster, spell, chance, events)
            }
            Situation::Preparing(spell, drill) => {
                let level = self.magician.known(spell).map_or(1, |known| known.level);
                self.situation =
                    Situation::Training(spell, Task::draw(drill, spell, level, chance));
            }
            _ => {}
        }
    }

    /// The master waits as long as it takes.
    fn time_out(&mut self, _events: &mut Events) {}

    fn remove(&mut self, _seat: Seat, _departure: Departure, events: &mut Events) {
        self.fall(events);
    }
}
