//! What the player can do, why they may not, and which part of the rules does it.

use serde::{Deserialize, Serialize};

use super::{
    Drill, Event, Events, LIFE_FROM_REST, MASTERED, Magic, Monster, Situation, Spell,
    magician::is_name,
};
use crate::rules::{Game, Seat, require};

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

impl Magic {
    pub(super) fn check_action(&self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        require(self.playing().contains(seat), Refusal::NotNow)?;
        let magician = &self.magician;
        match (action, &self.situation) {
            (Action::Begin { name, .. }, Situation::Meeting) => {
                require(is_name(name), Refusal::BadName)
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

    /// The action has passed [`Self::check_action`].
    pub(super) fn perform(&mut self, action: &Action, events: &mut Events) {
        match (action, &self.situation) {
            (Action::Begin { name, spell }, _) => {
                self.magician.name = name.clone();
                self.learn(*spell, events);
            }
            (Action::Venture, _) => {
                if !self.magician.is_on_hard_road() {
                    self.magician.exhausted = false;
                }
                self.situation = Situation::Wandering;
            }
            (Action::Cast(spell), Situation::Fighting(monster)) => {
                self.situation = Situation::Casting(*monster, *spell)
            }
            (Action::Flee, Situation::Fighting(monster)) => self.flee(*monster, events),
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
    }
}
