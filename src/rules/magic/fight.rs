//! Meeting a monster, trading blows with it, and getting away.

use super::{Action, Event, Events, Known, Magic, Monster, Situation, Spell};
use crate::rules::Chance;

impl Magic {
    pub(super) fn meet(&mut self, monster: Monster, events: &mut Events) {
        self.magician.journey.adventures += 1;
        self.situation = Situation::Fighting(monster);
        events.push(Event::Met(monster));
    }

    pub(super) fn exchange_blows(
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

    /// In a fight, the spell to cast if nothing else can be done.
    pub fn only_move(&self) -> Option<Spell> {
        let [Known { spell, .. }] = self.magician.spells[..] else { return None };
        let is_fighting = matches!(self.situation, Situation::Fighting(_));
        (is_fighting && self.allows(&Action::Flee).is_err()).then_some(spell)
    }

    /// The experience that fleeing from that monster costs.
    pub fn cost_of_flight(&self, monster: Monster) -> u32 {
        monster.level.min(self.magician.experience)
    }

    pub(super) fn flee(&mut self, monster: Monster, events: &mut Events) {
        let experience = self.cost_of_flight(monster);
        events.push(Event::Fled { experience });
        self.set_experience(self.magician.experience - experience, events);
        self.magician.journey.flights += 1;
        self.situation = Situation::AtHome;
    }

    pub(super) fn fall(&mut self, events: &mut Events) {
        self.situation = Situation::Fallen;
        events.push(Event::Fell);
    }
}
