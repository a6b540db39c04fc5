//! The adventure's events and refusals in the reader's language.

use crate::{
    library::scores::Score,
    rules::magic::{
        Event, Ingredient, Known, LIFE_FROM_REST, MASTERED, MAX_NAME_CHARS, Magician, Monster,
        Potency, Refusal, Spell, Tongue,
    },
    text::{Language, elided, t, variant},
};

#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Title,
    Master,
    Good,
    Bad,
}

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

pub fn progress(known: Known) -> String {
    t!("magic-spell-level", level = known.level, most = MASTERED, damage = known.damage())
}

pub fn spell_against(known: Known, monster: Monster) -> String {
    match known.potency(monster) {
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
            let meeting = match monster.guards {
                Some(spell) => t!("magic-guardian", spell = variant("spell", spell)),
                None => variant("meeting", monster.species),
            };
            (Tone::Plain, format!("{meeting}\n{values}"))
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
        Event::Fled { experience } => (Tone::Bad, t!("magic-fled", experience = experience)),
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
            t!(
                "magic-level-too-low",
                level = next_level,
                experience = Magician::experience_for(next_level)
            )
        }
        Refusal::HeadIsFull => t!("magic-head-is-full"),
        Refusal::Mastered => t!("magic-all-mastered"),
        Refusal::Exhausted if magician.is_on_hard_road() => t!("magic-one-drill"),
        Refusal::NothingToLose => t!("magic-nothing-to-lose"),
        Refusal::Exhausted => t!("magic-exhausted"),
        Refusal::NoExperience => t!("magic-no-experience"),
        Refusal::NotNow | Refusal::UnknownSpell | Refusal::KnownAlready => t!("magic-not-now"),
    }
}

pub fn seconds(milliseconds: u64) -> String {
    format!("{}{}{}", milliseconds / 1000, t!("decimal-mark"), milliseconds / 100 % 10)
}

pub fn tongue() -> Tongue {
    if Language::current() == Language::De { Tongue::German } else { Tongue::English }
}

/// Each step's sum, and what happens in it.
pub fn recipe(recipe: &[Ingredient]) -> Vec<(String, String)> {
    let liquids = t!("drill-liquids");
    let steps = recipe.iter().zip(liquids.split(',').cycle()).map(|(step, liquid)| match step {
        Ingredient::Add(drops) => (format!("+ {drops}"), t!("drill-add", liquid = liquid)),
        Ingredient::Spill(drops) => (format!("- {drops}"), t!("drill-spill")),
        Ingredient::Double => ("x 2".into(), t!("drill-double")),
    });
    steps.collect()
}

pub fn journey(magician: &Magician) -> String {
    let journey = magician.journey;
    t!(
        "magic-journey",
        adventures = journey.adventures,
        victories = journey.victories,
        flights = journey.flights,
        failed = journey.failed_drills,
        spells = magician.spells.len(),
        mastered = magician.spells.iter().filter(|known| known.level == MASTERED).count()
    )
}

pub fn score(score: &Score) -> String {
    let (name, adventures) = (elided(score.name.as_str(), 12), score.adventures);
    match score.is_grandmaster {
        true => t!("magic-score-won", name = name, adventures = adventures),
        false => t!("magic-score-lost", name = name, adventures = adventures),
    }
}
