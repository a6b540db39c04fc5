//! Magic Adventure, for one player. The time that an answer took comes in with the answer, so
//! nothing here needs a clock.

mod drill;
mod journey;
mod lore;
mod magician;

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub use self::{
    drill::{Direction, Drill, Ingredient, RUNES_ACROSS, Task, Tongue},
    journey::{Journey, Road},
    lore::{Element, Monster, Potency, Species, Spell},
    magician::{FIRST_LIFE, Known, LIFE_FROM_REST, MASTERED, MAX_NAME_CHARS, MAX_SPELLS, Magician},
};
use super::{
    Awaiting, Chance, Departure, Game, Prompt, PromptId, RulesVersion, Seat, SeatSet, SetupError,
    index::Index,
    require,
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

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Begin {
        name: String,
        spell: Spell,
    },
    Venture,
    Cast(Spell),
    Learn(Spell),
    Train(Spell, Drill),
    Answer {
        text: String,
        milliseconds: u64,
    },
    Rest,
    Relax(bool),
    /// Only on the hard road.
    Flee,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    NotNow,
    BadName,
    UnknownSpell,
    KnownAlready,
    HeadIsFull,
    LevelTooLow,
    Mastered,
    Exhausted,
    NoExperience,
    NothingToLose,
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

    /// In experience.
    pub fn cost_of_flight(&self, monster: Monster) -> u32 {
        monster.level.min(self.magician.experience)
    }

    fn meet(&mut self, monster: Monster, events: &mut Events) {
        self.magician.journey.adventures += 1;
        self.situation = Situation::Fighting(monster);
        events.push(Event::Met(monster));
    }

    /// None unless play could have led to this magician.
    pub fn resume(magician: Magician) -> Option<Self> {
        magician.is_plausible().then_some(Self {
            magician,
            situation: Situation::AtHome,
            prompt: PromptId::default(),
        })
    }

    fn exchange_blows(
        &mut self,
        mut monster: Monster,
        spell: Spell,
        chance: &mut Chance,
        events: &mut Events,
    ) {
        if chance.below(100) < spell.hit_chance() {
            let potency = spell.element().against(monster.species.element());
            let damage = potency.apply(self.magician.known(spell).map_or(0, Known::damage));
            monster.life = (monster.life - damage).max(0);
            events.push(Event::Hit { spell, damage, potency });
        } else {
            events.push(Event::Missed(spell));
        }
        if monster.life == 0 {
            events.push(Event::Slew { species: monster.species, experience: monster.level });
            self.set_experience(self.magician.experience + monster.level, events);
            self.magician.journey.victories += 1;
            (self.situation, self.magician.exhausted) = (Situation::AtHome, false);
            monster.guards.into_iter().for_each(|spell| self.learn(spell, events));
            return;
        }
        if chance.below(100) < monster.hit_chance() {
            self.magician.life -= monster.attack();
            events.push(Event::Struck { by: monster.species, damage: monster.attack() });
        } else {
            events.push(Event::MonsterMissed(monster.species));
        }
        self.situation = Situation::Fighting(monster);
        if self.magician.life < 0 {
            self.fall(events);
        }
    }

    fn fall(&mut self, events: &mut Events) {
        self.situation = Situation::Fallen;
        events.push(Event::Fell);
    }

    fn set_experience(&mut self, experience: u32, events: &mut Events) {
        let from = self.magician.level();
        self.magician.experience = experience.min(magician::MOST_EXPERIENCE);
        events.extend(
            Some(Event::LevelChanged { from, to: self.magician.level() })
                .filter(|_| from != self.magician.level()),
        );
    }

    fn learn(&mut self, spell: Spell, events: &mut Events) {
        self.magician.spells.push(Known { spell, level: 1 });
        self.situation = Situation::AtHome;
        events.push(Event::Learned(spell));
    }

    /// For the answer to the task that has been set.
    pub fn milliseconds_allowed(&self) -> Option<u64> {
        let Situation::Training(spell, task) = &self.situation else { return None };
        Some(
            task.milliseconds(self.magician.known(*spell)?.level)
                * if self.magician.relaxed { 2 } else { 1 },
        )
    }

    fn judge(&mut self, text: &str, milliseconds: u64, events: &mut Events) {
        let is_in_time = self.milliseconds_allowed().is_some_and(|allowed| milliseconds <= allowed);
        let Situation::Training(spell, task) =
            std::mem::replace(&mut self.situation, Situation::AtHome)
        else {
            return;
        };
        let is_right = task.is_solved_by(text);
        match self
            .magician
            .spells
            .iter_mut()
            .find(|known| known.spell == spell)
            .filter(|_| is_right && is_in_time)
        {
            Some(known) => {
                known.level += 1;
                events.push(Event::Improved(*known));
                self.magician.exhausted = self.magician.is_on_hard_road();
            }
            None => {
                self.magician.exhausted = true;
                self.magician.journey.failed_drills += 1;
                events.push(Event::Fumbled { was_late: is_right });
            }
        }
        if self.magician.is_grandmaster() {
            self.situation = Situation::Grandmaster;
            events.push(Event::BecameGrandmaster);
        }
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
        require(self.playing().contains(seat), Refusal::NotNow)?;
        let magician = &self.magician;
        match (action, &self.situation) {
            (Action::Begin { name, .. }, Situation::Meeting) => {
                require(magician::is_name(name), Refusal::BadName)
            }
            (Action::Venture | Action::Relax(_), Situation::AtHome)
            | (Action::Answer { .. }, Situation::Training(..)) => Ok(()),
            (Action::Cast(spell), Situation::Fighting(_)) => {
                magician.known(*spell).map(drop).ok_or(Refusal::UnknownSpell)
            }
            (Action::Learn(spell), Situation::AtHome) => magician
                .may_learn()
                .and(require(magician.known(*spell).is_none(), Refusal::KnownAlready)),
            (Action::Train(spell, _), Situation::AtHome) => {
                magician.may_train()?;
                require(
                    magician.known(*spell).ok_or(Refusal::UnknownSpell)?.level < MASTERED,
                    Refusal::Mastered,
                )
            }
            (Action::Flee, Situation::Fighting(_)) if magician.is_on_hard_road() => {
                require(magician.experience > 0, Refusal::NothingToLose)
            }
            (Action::Rest, Situation::AtHome) => {
                require(magician.experience > 0, Refusal::NoExperience)
            }
            _ => Err(Refusal::NotNow),
        }
    }

    fn act(&mut self, seat: Seat, action: &Action, events: &mut Events) -> Result<(), Refusal> {
        self.check(seat, action)?;
        self.prompt.advance();
        match (action, &self.situation) {
            (Action::Begin { name, spell }, _) => {
                self.magician.name = name.clone();
                self.learn(*spell, events);
            }
            (Action::Venture, _) => {
                self.magician.exhausted &= self.magician.is_on_hard_road();
                self.situation = Situation::Wandering;
            }
            (Action::Cast(spell), Situation::Fighting(monster)) => {
                self.situation = Situation::Casting(*monster, *spell)
            }
            (Action::Flee, Situation::Fighting(monster)) => {
                let experience = self.cost_of_flight(*monster);
                events.push(Event::Fled { experience });
                self.set_experience(self.magician.experience - experience, events);
                self.magician.journey.flights += 1;
                self.situation = Situation::AtHome;
            }
            (Action::Cast(_) | Action::Flee, _) => {}
            (Action::Learn(spell), _) if self.magician.is_on_hard_road() => {
                self.meet(Monster::guardian(*spell, self.magician.guardians_level()), events)
            }
            (Action::Learn(spell), _) => self.learn(*spell, events),
            (Action::Train(spell, drill), _) => {
                self.situation = Situation::Preparing(*spell, *drill)
            }
            (Action::Answer { text, milliseconds }, _) => self.judge(text, *milliseconds, events),
            (Action::Rest, _) => {
                self.magician.life = self.magician.life.saturating_add(LIFE_FROM_REST);
                events.push(Event::Rested);
                self.set_experience(self.magician.experience - 1, events);
            }
            (Action::Relax(relaxed), _) => self.magician.relaxed = *relaxed,
        }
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
