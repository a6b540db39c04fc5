//! Tries its best few sites and goals out, in games with the unseen cards dealt at random.

use super::{bot::Bot, prospects::Prospects, temper::Temper};
use crate::{
    bots::lookahead::{self, Foreseeable},
    rules::{
        Chance, Game, Seat,
        settlers::{Action, Settlers, Stage, View},
    },
};

const SITES_CONSIDERED: usize = 6;
/// Less than this is as likely to be luck.
const MARGIN: f32 = 0.01;

impl Foreseeable for Settlers {
    const HORIZON: usize = 240;
    const BUDGET: usize = 80_000;

    fn imagine(view: View, chance: &mut Chance) -> Self {
        view.imagine(chance)
    }

    /// The search for a win would take most of the time, and a trial seldom gets that far.
    fn decide_in_trial(view: View, seat: Seat, is_own: bool, chance: &mut Chance) -> Action {
        let temper = if is_own { Temper::HARD } else { Temper::NORMAL };
        Bot::new(view, seat, &Temper { looks_for_wins: false, ..temper }).decide(chance)
    }

    fn prospects(&self, seat: Seat) -> f32 {
        let pace = |seat| {
            let view = self.view(Some(seat));
            let prospects = Prospects::of(view, seat);
            let time =
                f32::min(prospects.time_to_ducks(view, seat), prospects.time_to_points(view, seat));
            (time + 0.3).powi(-4)
        };
        pace(seat) / self.playing().iter().map(pace).sum::<f32>()
    }
}

pub fn decide(bot: Bot, chance: &mut Chance) -> Action {
    let candidates = match bot.view.stage() {
        Stage::Settling => {
            bot.ranked_sites().into_iter().take(SITES_CONSIDERED).map(Action::Settle).collect()
        }
        Stage::Paving(_) => {
            let usual = bot.decide(chance);
            let others =
                bot.view.routes(bot.seat).iter().map(Action::Road).filter(|&road| road != usual);
            [usual].into_iter().chain(others).collect()
        }
        _ => return bot.decide(chance),
    };
    lookahead::choose::<Settlers>(bot.view, bot.seat, candidates, MARGIN, chance)
}
