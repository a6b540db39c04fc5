//! The adventure's events and refusals in the reader's language.

use super::terminal::Tone;
use crate::{
    rules::magic::{
        Event, Known, LIFE_FROM_REST, MASTERED, MAX_NAME_CHARS, Magician, Monster, Potency,
        Refusal, Spell,
    },
    text::{t, variant},
};

pub fn summary(magician: &Magician) -> String {
    t!(
        "magic-summary",
        name = magician.name.as_str(),
        level = magician.level(),
        experience = magician.experience,
        life = magician.life
    )
}

fn described(spell: Spell, damage: i64) -> String {
    let values = t!("magic-spell-values", damage = damage, chance = spell.hit_chance());
    format!("{} ({}): {values}", variant("spell", spell), variant("element", spell.element()))
}

/// With its base values.
pub fn spell(spell: Spell) -> String {
    described(spell, spell.base_damage())
}

pub fn spell_against(known: Known, monster: Monster) -> String {
    match known.spell.element().against(monster.species.element()) {
        Potency::Normal => described(known.spell, known.damage()),
        potency => format!(
            "{} ({})",
            described(known.spell, potency.apply(known.damage())),
            variant("potency", potency)
        ),
    }
}

pub fn event(event: Event) -> (Tone, String) {
    match event {
        Event::Met(monster) => {
            let (name, element) = (
                variant("monster", monster.species),
                variant("element", monster.species.element()),
            );
            let values = t!(
                "magic-monster",
                name = name,
                element = element,
                level = monster.level,
                attack = monster.attack(),
                chance = monster.hit_chance()
            );
            (Tone::Plain, format!("{}\n{values}", variant("meeting", monster.species)))
        }
        Event::Missed(spell) => (Tone::Plain, t!("magic-missed", spell = variant("spell", spell))),
        Event::Hit { spell, damage, potency } => (
            Tone::Good,
            format!(
                "{} {}",
                variant("casting", spell),
                t!("magic-hit", damage = damage, potency = variant("potency", potency))
            ),
        ),
        Event::MonsterMissed(species) => {
            (Tone::Plain, t!("magic-dodged", name = variant("monster", species)))
        }
        Event::Struck { by, damage } => {
            (Tone::Bad, t!("magic-struck", name = variant("monster", by), damage = damage))
        }
        Event::Slew { species, experience } => (
            Tone::Good,
            t!("magic-slew", name = variant("monster", species), experience = experience),
        ),
        Event::Fell => (Tone::Bad, t!("magic-fell")),
        Event::Learned(spell) => (Tone::Good, t!("magic-learned", spell = variant("spell", spell))),
        Event::Improved(Known { spell, level: MASTERED }) => {
            (Tone::Good, t!("magic-mastered", spell = variant("spell", spell)))
        }
        Event::Improved(known) => (
            Tone::Good,
            t!(
                "magic-improved",
                spell = variant("spell", known.spell),
                level = known.level,
                damage = known.damage()
            ),
        ),
        Event::Fumbled { was_late: true } => (Tone::Bad, t!("magic-late")),
        Event::Fumbled { was_late: false } => (Tone::Bad, t!("magic-wrong")),
        Event::Rested => (Tone::Good, t!("magic-rested", life = LIFE_FROM_REST)),
        Event::LevelChanged { from, to } if to > from => {
            (Tone::Title, t!("magic-level-up", level = to))
        }
        Event::LevelChanged { to, .. } => (Tone::Bad, t!("magic-level-down", level = to)),
        Event::BecameGrandmaster => (Tone::Title, t!("magic-grandmaster")),
    }
}

pub fn refusal(refusal: Refusal, magician: &Magician) -> String {
    let next_level = magician.spells.len() + 1;
    match refusal {
        Refusal::BadName => t!("magic-bad-name", most = MAX_NAME_CHARS),
        Refusal::LevelTooLow => {
            t!("magic-level-too-low", level = next_level, experience = next_level * next_level)
        }
        Refusal::HeadIsFull => t!("magic-head-is-full"),
        Refusal::Mastered => t!("magic-all-mastered"),
        Refusal::Exhausted => t!("magic-exhausted"),
        Refusal::NoExperience => t!("magic-no-experience"),
        Refusal::NotNow | Refusal::UnknownSpell | Refusal::KnownAlready => t!("magic-not-now"),
    }
}
