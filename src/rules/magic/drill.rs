//! The three ways to improve a spell: by quick fingers, by sums, and by a sense of direction.

use serde::{Deserialize, Serialize};

use super::{Event, Events, Magic, Situation, Spell};
use crate::rules::{Chance, unicode};

pub const RUNES_ACROSS: usize = 5;

/// Everyone gets incantations that their keyboard has the letters for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tongue {
    German,
    English,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Drill {
    Incantation(Tongue),
    Cauldron,
    RunePath,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Task {
    Incantation(&'static str),
    /// How many drops are in it at the end?
    Cauldron(Vec<Ingredient>),
    /// Which rune does this walk from the middle end on? They are given row by row.
    RunePath(Vec<char>, Vec<Direction>),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Ingredient {
    Add(u32),
    Spill(u32),
    Double,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Ingredient {
    fn stir_into(self, drops: u32) -> u32 {
        match self {
            Self::Add(more) => drops + more,
            Self::Spill(less) => drops - less,
            Self::Double => drops * 2,
        }
    }
}

impl Direction {
    /// None would leave the floor.
    fn taken_from(self, place: usize) -> Option<usize> {
        match self {
            Self::Up => place.checked_sub(RUNES_ACROSS),
            Self::Down => {
                Some(place + RUNES_ACROSS).filter(|&below| below < RUNES_ACROSS * RUNES_ACROSS)
            }
            Self::Left => place.checked_sub(1).filter(|_| !place.is_multiple_of(RUNES_ACROSS)),
            Self::Right => Some(place + 1).filter(|beside| !beside.is_multiple_of(RUNES_ACROSS)),
        }
    }
}

fn brew(recipe: &[Ingredient]) -> u32 {
    recipe.iter().fold(0, |drops, ingredient| ingredient.stir_into(drops))
}

fn walk(steps: &[Direction]) -> usize {
    steps.iter().fold(RUNES_ACROSS * RUNES_ACROSS / 2, |place, step| {
        step.taken_from(place).unwrap_or(place)
    })
}

impl Task {
    /// It grows with the spell's level.
    pub(super) fn draw(drill: Drill, spell: Spell, level: u8, chance: &mut Chance) -> Self {
        match drill {
            Drill::Incantation(tongue) => Self::Incantation(spell.incantation(tongue)),
            Drill::Cauldron => {
                let mut recipe = Vec::new();
                for _ in 0..level + 3 {
                    let amount = 2 + chance.below(5 + 3 * usize::from(level)) as u32;
                    recipe.push(match (chance.below(4), brew(&recipe)) {
                        (0, 1..50) => Ingredient::Double,
                        (1, drops) if drops > amount => Ingredient::Spill(amount),
                        _ => Ingredient::Add(amount),
                    });
                }
                Self::Cauldron(recipe)
            }
            Drill::RunePath => {
                let (mut runes, mut steps): (Vec<_>, Vec<Direction>) =
                    (('A'..='Z').filter(|&rune| rune != 'I').collect(), Vec::new());
                chance.shuffle(&mut runes);
                for _ in 0..2 * level + 3 {
                    let came_from = steps.split_last().map(|(_, before)| walk(before));
                    let leads_on = |step: &Direction| {
                        step.taken_from(walk(&steps)).is_some_and(|next| Some(next) != came_from)
                    };
                    steps.extend(
                        chance.pick(
                            [Direction::Up, Direction::Down, Direction::Left, Direction::Right]
                                .into_iter()
                                .filter(leads_on),
                        ),
                    );
                }
                Self::RunePath(runes, steps)
            }
        }
    }

    pub fn solution(&self) -> String {
        match self {
            Self::Incantation(words) => words.to_string(),
            Self::Cauldron(recipe) => brew(recipe).to_string(),
            Self::RunePath(runes, steps) => runes[walk(steps)].to_string(),
        }
    }

    pub(super) fn is_solved_by(&self, text: &str) -> bool {
        match self {
            // Some keyboards send an umlaut as a letter and two dots.
            Self::Incantation(words) => unicode::composed(text.into()) == *words,
            _ => unicode::trimmed(text).eq_ignore_ascii_case(&self.solution()),
        }
    }

    fn milliseconds(&self, level: u8) -> u64 {
        match self {
            Self::Incantation(words) => {
                words.chars().count() as u64 * 1000 / (u64::from(level) + 1)
            }
            Self::Cauldron(recipe) => 5000 + recipe.len() as u64 * 1500,
            Self::RunePath(_, steps) => 5000 + steps.len() as u64 * 700,
        }
    }
}

impl Magic {
    /// For the answer to the task that has been set.
    pub fn milliseconds_allowed(&self) -> Option<u64> {
        let Situation::Training(spell, task) = &self.situation else { return None };
        Some(
            task.milliseconds(self.magician.known(*spell)?.level)
                * if self.magician.relaxed { 2 } else { 1 },
        )
    }

    pub(super) fn judge(&mut self, text: &str, milliseconds: u64, events: &mut Events) {
        let is_in_time = self.milliseconds_allowed().is_some_and(|allowed| milliseconds <= allowed);
        let Situation::Training(spell, task) =
            std::mem::replace(&mut self.situation, Situation::AtHome)
        else {
            return;
        };
        let is_right = task.is_solved_by(text);
        let trained = self.magician.spells.iter_mut().find(|known| known.spell == spell);
        match trained.filter(|_| is_right && is_in_time) {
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
