//! A magician for the hard road, to measure how hard it is.

use crate::rules::{
    Chance,
    magic::{Action, Drill, Known, Magic, Monster, Road, Situation, Spell},
};

const MOST_ACTIONS: usize = 5000;
/// For each level of the next monster. With 250 or 350 it wins less often.
const LIFE_KEPT: i64 = 300;
const SURE_FROM_PERCENT: usize = 90;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Apprentice {
    Sensible,
    /// Plays alike, but takes and casts spells by their plain strength.
    IgnoresTypes,
}

impl Apprentice {
    pub fn wins_hard_run(self, chance: &mut Chance) -> bool {
        let mut game = Magic::begin(Road::Hard, false);
        for _ in 0..MOST_ACTIONS {
            if game.is_over() {
                break;
            }
            let action = self.decide(&game, chance);
            game.play(&action, chance).expect("it was checked");
        }
        game.magician.is_grandmaster()
    }

    fn spells(self) -> [Spell; 5] {
        use Spell::*;
        match self {
            // Each beats the next one's guardian.
            Self::Sensible => [Drizzle, Ember, Bramble, Bolt, Anvil],
            Self::IgnoresTypes => [Anvil, Comet, Bolt, Torrent, Bramble],
        }
    }

    fn decide(self, game: &Magic, chance: &mut Chance) -> Action {
        match &game.situation {
            Situation::Meeting => Action::Begin { name: "Bot".into(), spell: self.spells()[0] },
            // It fails one drill in five, as a person might.
            Situation::Training(_, task) => Action::Answer {
                text: if chance.one_in(5) { String::new() } else { task.solution() },
                milliseconds: 0,
            },
            Situation::Fighting(monster) => self.fight(game, *monster),
            _ => {
                let magician = &game.magician;
                let drills =
                    magician.spells.iter().map(|known| Action::Train(known.spell, Drill::Cauldron));
                let is_weak = magician.life < LIFE_KEPT * i64::from(magician.danger() + 1);
                let mut wishes = drills
                    .chain(is_weak.then_some(Action::Rest))
                    .chain(self.spells().map(Action::Learn));
                wishes.find(|action| game.allows(action).is_ok()).unwrap_or(Action::Venture)
            }
        }
    }

    fn fight(self, game: &Magic, monster: Monster) -> Action {
        let damage = |known: Known| match self {
            Self::Sensible => known.damage_to(monster),
            Self::IgnoresTypes => known.damage(),
        };
        let worth =
            |&known: &Known| damage(known).min(monster.life) * known.spell.hit_chance() as i64;
        let best = game.magician.spells.iter().copied().max_by_key(worth).expect("it knows one");
        let is_sure = damage(best) >= monster.life && best.spell.hit_chance() >= SURE_FROM_PERCENT;
        let could_fall = game.magician.life < monster.attack() && !is_sure;
        if could_fall && game.allows(&Action::Flee).is_ok() {
            Action::Flee
        } else {
            Action::Cast(best.spell)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hard_road_is_won_by_heeding_the_types_and_not_always() {
        let wins = |bot: Apprentice| {
            (0..1000).filter(|&run| bot.wins_hard_run(&mut Chance::numbered(1, run))).count()
        };
        let [sensible, blind] = [Apprentice::Sensible, Apprentice::IgnoresTypes].map(wins);
        assert!((300..=600).contains(&sensible) && blind < sensible / 2, "{sensible}, {blind}");
    }
}
