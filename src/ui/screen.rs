//! What the window needs from each game.

use std::collections::VecDeque;

use egui::{Context, Rect};

use super::kit::{
    chart::Chart,
    gpu::{Gpu, Scene},
    sound::Cue,
    theme,
};
use super::menus::Intent;
use crate::{
    rules::{
        Dice, EncodedAction, Game, Input, PromptId, Seat, SeatSet, for_each_game, index::Index,
    },
    store::Profile,
    table::{Player, record::Charter},
    text,
};

const ROLLS_KEPT: usize = 8;

/// A game that has a screen.
pub trait HasScreen: Game {
    fn screen(self) -> Box<dyn GameScreen>;
}

/// Shows a match by feeding its inputs to a copy of the game, one at a time and at its own pace.
/// So the rules never wait for it, and it knows no result before it has shown what led to it.
pub trait GameScreen {
    /// Only while it is not busy. `signers` are those whose secrets went into a draw.
    fn feed(&mut self, input: &Input, signers: SeatSet);

    fn is_busy(&self) -> bool;

    /// `own` are the seats at this screen, for whom some sounds are meant.
    fn advance(&mut self, seconds: f32, own: SeatSet) -> Vec<Cue>;

    /// Ends what is being shown now, and goes on with the next thing.
    fn skip(&mut self);

    fn ui(&mut self, ctx: &Context, seating: &Seating) -> Option<Request>;

    /// The height that it takes at the bottom of the window.
    fn toolbar_height(&self) -> f32;

    fn scene(&self, gpu: &mut Gpu, screen: Rect, players: &[Player]) -> Scene;

    /// The latest lines, oldest first, each with whom it is about.
    fn log(&self, players: &[Player]) -> Vec<(Option<Seat>, String)>;

    fn chronicle(&self) -> &Chronicle;

    fn has_dice(&self) -> bool {
        true
    }

    /// Best first, each with its score in words.
    fn standings(&self) -> Vec<Standing>;
}

/// The game as it stands before round 1.
pub fn screen_for(charter: &Charter) -> Option<Box<dyn GameScreen>> {
    type Maker = fn(&Charter) -> Option<Box<dyn GameScreen>>;
    fn maker<G: HasScreen>() -> Maker {
        |charter| {
            let setup = Some(&charter.setup).filter(|setup| setup.game.0 == G::ID)?;
            G::new(setup.rules_version, charter.seats.len(), &setup.settings, &charter.content)
                .ok()
                .map(G::screen)
        }
    }
    for_each_game!(maker).into_iter().find_map(|make| make(charter))
}

/// Who is there, and what they may do now.
pub struct Seating<'a> {
    pub players: &'a [Player],
    /// The seats that the people at this screen play.
    pub own: SeatSet,
    /// The screen has shown all that has happened, so its prompt is the table's.
    pub is_live: bool,
    /// Until the prompt times out.
    pub seconds_left: Option<u64>,
    pub stand_ins: SeatSet,
    pub missing: SeatSet,
    /// Of whoever owns this screen.
    pub profile: &'a Profile,
}

impl Seating<'_> {
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub fn name(&self, seat: Seat) -> String {
        self.player(seat).name.to_string()
    }

    /// An icon for a player who is missing, or a bot.
    pub fn mark(&self, seat: Seat) -> Option<(&'static str, egui::Color32)> {
        use egui_phosphor::fill as icon;
        let is_bot = self.player(seat).bot.is_some() || self.stand_ins.contains(seat);
        self.missing
            .contains(seat)
            .then_some((icon::WIFI_SLASH, theme::BAD))
            .or(is_bot.then_some((icon::ROBOT, theme::MUTED)))
    }
}

pub fn names(players: &[Player], seats: SeatSet) -> String {
    text::list(seats.iter().map(|seat| &players[seat.index()].name))
}

#[derive(Debug)]
pub enum Request {
    Act(Seat, PromptId, EncodedAction),
    App(Intent),
}

/// What has been shown so far, in the terms that all games share.
#[derive(Debug, Default)]
pub struct Chronicle {
    /// By sum, from 2 to 12.
    pub sums: [u32; 11],
    /// The latest, newest first.
    pub rolls: VecDeque<Roll>,
    /// Until the first turn begins.
    pub order_rolls: Vec<(Seat, Dice)>,
    pub chart: Chart,
    /// In the order in which they went out.
    pub out: Vec<Seat>,
    pub winners: Option<SeatSet>,
}

#[derive(Debug, Clone, Copy)]
pub struct Roll {
    pub seat: Seat,
    pub dice: [u8; 2],
    pub signers: SeatSet,
}

pub struct Standing {
    pub seat: Seat,
    /// From 1. Equal scores share one.
    pub place: usize,
    pub score: String,
}

impl Chronicle {
    pub fn add_order_roll(&mut self, seat: Seat, dice: Dice) {
        self.order_rolls.retain(|(earlier, _)| *earlier != seat);
        self.order_rolls.push((seat, dice));
    }

    /// Those who are still in by their scores, and then the others, the last to go first.
    pub fn ranking(
        &self,
        playing: SeatSet,
        score: impl Fn(Seat) -> (i64, String),
    ) -> Vec<Standing> {
        let rank = |seat| (!self.winners.unwrap_or_default().contains(seat), -score(seat).0);
        let mut standings = Vec::from_iter(playing.iter().map(|seat| {
            let ahead = playing.iter().filter(|&other| rank(other) < rank(seat));
            Standing { seat, place: ahead.count() + 1, score: score(seat).1 }
        }));
        standings.sort_by_key(|standing| standing.place);
        let out = self.out.iter().rev().zip(playing.len() + 1..);
        standings.extend(out.map(|(&seat, place)| Standing {
            seat,
            place,
            score: text::t!("is-out"),
        }));
        standings
    }

    pub fn add_roll(&mut self, roll: Roll) {
        self.sums[usize::from(roll.dice[0] + roll.dice[1]) - 2] += 1;
        self.rolls.truncate(ROLLS_KEPT - 1);
        self.rolls.push_front(roll);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::index::Index;

    #[test]
    fn equal_scores_share_a_place_and_those_who_are_out_do_not() {
        let seats = Vec::from_iter(SeatSet::first_n(6).iter());
        let winners = Some(SeatSet::of(seats[3]));
        let chronicle = Chronicle { out: seats[4..].to_vec(), winners, ..Chronicle::default() };
        let score = |seat: Seat| ([1, 7, 7, 7][seat.index()], String::new());
        let ranking = chronicle.ranking(SeatSet::first_n(4), score);
        let places = ranking.iter().map(|standing| (standing.seat.index(), standing.place));
        assert_eq!(Vec::from_iter(places), [(3, 1), (1, 2), (2, 2), (0, 4), (5, 5), (4, 6)]);
    }
}
