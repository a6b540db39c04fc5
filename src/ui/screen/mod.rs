//! The one screen on which every table game is shown. `presenter` says what a game adds to it.

mod animator;
mod chronicle;
mod controls;
mod log;
mod presenter;
mod preview;
mod show;
pub mod sofa;
mod staging;

use egui::{Context, Rect};

pub use self::{
    animator::{Animator, Thrown},
    chronicle::{Chronicle, Milestone, Mood, Standing},
    controls::Controls,
    log::Line,
    presenter::{HasScreen, Presenter, Statistic},
    preview::Preview,
    show::Show,
    staging::Staging,
};
use super::kit::{
    gpu::{Gpu, Scene},
    sound::Cue,
    theme,
};
use crate::{
    rules::{EncodedAction, Input, PromptId, Seat, SeatSet, for_each_game, index::Index},
    seat::Position,
    store::Profile,
    table::{Player, record::Charter},
    text::Reader,
    ui::{intent::Intent, preferences::Motion},
};

/// In the order of the rulebooks.
pub static GAME_ICONS: &[&str] = {
    const fn icon<G: HasScreen>() -> &'static str {
        G::Presenter::ICON
    }
    &for_each_game!(icon)
};

/// A [`Show`] of any game. It shows a match by feeding its inputs to a copy of the game, one at a
/// time and at its own pace. So the rules never wait for it, and it knows no result before it has
/// shown what led to it.
pub trait GameScreen {
    /// Only while it is not busy. `signers` are those whose secrets went into a draw.
    fn feed(&mut self, input: &Input, signers: SeatSet);

    fn is_busy(&self) -> bool;

    /// `own` are the seats at this screen, for whom some sounds are meant.
    fn advance(&mut self, seconds: f32, own: SeatSet) -> Vec<Cue>;

    /// Ends what is being shown now, and goes on with the next thing.
    fn skip(&mut self);

    /// The table has not taken that seat's answer.
    fn ask_again(&mut self, seat: Seat);

    fn ui(&mut self, ctx: &Context, seating: &Seating) -> Option<Request>;

    /// The height that it takes at the bottom of the window.
    fn toolbar_height(&self) -> f32;

    /// Nobody plays at this screen, and those who play on its phones look at it from afar.
    fn is_for_room(&self) -> bool;

    fn scene(&self, gpu: &mut Gpu, screen: Rect, players: &[Player]) -> Scene;

    /// How many events have been shown.
    fn events(&self) -> usize;

    /// What the log says of one of them.
    fn lines(&self, event: usize, reader: Reader) -> Vec<Line>;

    /// The icons that those lines may contain.
    fn legend(&self) -> &'static [(&'static str, egui::Color32)];

    fn statistics(&self) -> Vec<Statistic>;

    fn why_over(&self) -> Option<String>;

    /// Whether its questions have a time limit.
    fn has_timer(&self) -> bool;

    fn chronicle(&self) -> &Chronicle;

    /// How the players feel about the big moments that it has shown since the last call.
    fn take_moods(&mut self) -> Vec<(Seat, Mood)>;

    fn has_dice(&self) -> bool;

    fn has_hands(&self) -> bool;

    /// Best first, each with its score in words.
    fn standings(&self) -> Vec<Standing>;
}

/// The game as it stands before round 1.
pub fn screen_for(charter: &Charter) -> Option<Box<dyn GameScreen>> {
    type Maker = fn(&Charter) -> Option<Box<dyn GameScreen>>;
    fn maker<G: HasScreen>() -> Maker {
        |charter| Some(Box::new(Show::<G::Presenter>::new(Position::at_start(charter)?.game)))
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
    /// The profile of whoever owns this screen.
    pub profile: &'a Profile,
    /// The seats that are played on phones at this computer.
    pub on_phones: SeatSet,
    /// In the replay of a finished match.
    pub shows_all_hands: bool,
    pub motion: Motion,
}

impl Seating<'_> {
    /// Players who are not at this screen can see it, so it must show nobody's secrets unasked.
    pub fn is_public(&self) -> bool {
        !self.on_phones.is_empty()
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub fn name(&self, seat: Seat) -> String {
        self.player(seat).name.to_string()
    }

    pub fn reader(&self) -> Reader<'_> {
        Reader::new(self.players, self.own.filter(|_| !self.is_public()))
    }

    pub fn is_bot(&self, seat: Seat) -> bool {
        self.player(seat).bot.is_some() || self.stand_ins.contains(seat)
    }

    /// An icon for a player who is missing, or a bot.
    pub fn mark(&self, seat: Seat) -> Option<(&'static str, egui::Color32)> {
        use egui_phosphor::fill as icon;
        self.missing
            .contains(seat)
            .then_some((icon::WIFI_SLASH, theme::BAD))
            .or(self.is_bot(seat).then_some((icon::ROBOT, theme::MUTED)))
    }
}

#[derive(Debug)]
pub enum Request {
    Act(Seat, PromptId, EncodedAction),
    App(Intent),
}
