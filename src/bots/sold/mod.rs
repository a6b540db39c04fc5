mod normal;
pub mod random;
mod tally;

#[cfg(test)]
mod tests;

use super::Playable;
use crate::rules::{
    Chance, Game, Level, Seat,
    settings::Settings,
    sold::{Action, ROUND_LIMIT, Sold},
};

/// Without trades most games would run for ever, so bots alone stop after this many turns each.
const CIRCUITS_WITHOUT_LIMIT: u32 = 1000;

impl Playable for Sold {
    const LEVELS: &'static [Level] = &[Level::Normal, Level::Random, Level::Passive];

    type Tally = tally::Landings;

    fn decide(game: &Self, seat: Seat, level: Level, chance: &mut Chance) -> Action {
        match level {
            Level::Random => random::decide(game, seat, chance),
            Level::Passive => passive(game, seat),
            Level::Normal => normal::decide(game, seat, chance),
        }
    }

    fn bound_length(settings: &mut Settings) {
        if !settings.has(&ROUND_LIMIT) {
            settings.set(ROUND_LIMIT.key, CIRCUITS_WITHOUT_LIMIT);
        }
    }

    fn is_overlong(&self) -> bool {
        self.round_limit().is_none() && self.circuits() >= CIRCUITS_WITHOUT_LIMIT
    }
}

/// Never buys or trades, and leaves the Gulag at once.
fn passive(game: &Sold, seat: Seat) -> Action {
    match game.offer() {
        Some(offer) => Action::Decline(offer.id),
        None => leave_gulag(game, seat).unwrap_or_else(|| game.least_action(seat)),
    }
}

fn leave_gulag(game: &Sold, seat: Seat) -> Option<Action> {
    game.player(seat).sentence?;
    [Action::PlayReleaseCard, Action::PayBail].into_iter().find_map(|way| legal(game, seat, way))
}

fn legal(game: &Sold, seat: Seat, action: Action) -> Option<Action> {
    game.check(seat, &action).is_ok().then_some(action)
}
