mod bot;
mod cards;
mod goals;
mod hard;
mod prospects;
mod random;
mod roads;
mod robber;
mod sensible;
mod temper;
mod trading;
mod winning;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use self::{bot::Bot, temper::Temper};
use super::{Playable, Tally};
use crate::rules::{
    Chance, Game, Level, Seat,
    settlers::{Action, Event, Settlers, Stage, Victory, View},
};

const TURNS_EACH_AT_MOST: usize = 1000;
/// `easy` does the least that it can in one decision out of this many.
const DECISIONS_PER_LAPSE: usize = 4;

impl Playable for Settlers {
    type Tally = Victories;

    fn decide(view: View, seat: Seat, level: Level, chance: &mut Chance) -> Action {
        let bot = |temper| Bot::new(view, seat, temper);
        let wish = Action::WishToBuild(true);
        match level {
            // Any island suits a bot, so the people decide.
            _ if view.ballot().is_some() => Action::Abstain,
            _ if view.stage() == Stage::Ordering => Action::Roll,
            Level::Normal | Level::Hard
                if view.builders().is_some() && view.check(&wish).is_ok() =>
            {
                wish
            }
            Level::Random => random::decide(view, chance),
            Level::Passive => view.least_action(chance),
            Level::Easy => bot(&Temper::NORMAL).decide_carelessly(DECISIONS_PER_LAPSE, chance),
            Level::Normal => bot(&Temper::NORMAL).decide(chance),
            Level::Hard => hard::decide(bot(&Temper::HARD), chance),
        }
    }

    fn is_overlong(&self) -> bool {
        let view = self.view(None);
        view.turns_ended() as usize >= TURNS_EACH_AT_MOST * view.order().len()
    }
}

#[derive(Default)]
pub struct Victories {
    turns: u64,
    /// By points, and by ducks.
    wins: [u64; 2],
}

impl Tally<Settlers> for Victories {
    fn count(&mut self, event: &Event) {
        match event {
            Event::Rolled { .. } => self.turns += 1,
            Event::Won { by, .. } => self.wins[usize::from(*by == Victory::Ducks)] += 1,
            _ => {}
        }
    }

    fn merge(&mut self, other: Self) {
        self.turns += other.turns;
        self.wins.iter_mut().zip(other.wins).for_each(|(sum, wins)| *sum += wins);
    }

    fn turns(&self) -> u64 {
        self.turns
    }

    fn extras(&self) -> BTreeMap<&'static str, Vec<u64>> {
        BTreeMap::from([("victories", self.wins.to_vec())])
    }
}
