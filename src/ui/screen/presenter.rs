//! What is particular to one game's screen.

use egui::{Color32, Context, Rect};

use super::{Animator, Controls, Line, Milestone, Mood, Staging};
use crate::{
    rules::{Game, Seat, SeatSet},
    table::Player,
    text::{Reader, t},
    ui::kit::{
        camera::{self, Orbit},
        gpu::{Gpu, Scene},
        sound::Cue,
        tabletop,
    },
};

pub type Event<P> = <<P as Presenter>::Game as Game>::Event;

pub trait HasScreen: Game {
    type Presenter: Presenter<Game = Self>;
}

/// A row of the results: what is counted, and each seat's figure in words.
pub struct Statistic {
    pub name: String,
    pub by_seat: Vec<String>,
}

/// The value holds what events have changed in plain sight, while the game itself is not there yet.
pub trait Presenter: Sized + 'static {
    type Game: Game;
    /// What the player has opened, typed or pointed at.
    type Memory: Default;

    /// Beside its name in the menus.
    const ICON: &str;
    const TOOLBAR_HEIGHT: f32;
    /// Of what takes the toolbar's place on a board for the room. None if the game has no such layout.
    const ROOM_BAR_HEIGHT: Option<f32> = None;
    /// Whether it has [`Milestone::Rolled`], for which the side panel has a tab.
    const HAS_DICE: bool = false;
    /// Whether its seats hold cards. Then a screen that the room sees keeps them covered, and a replay has
    /// a button for [`Seating::shows_all_hands`](super::Seating).
    const HAS_HANDS: bool = false;
    /// Icons that the log's sentences may contain, each with the colour of its disc.
    const LEGEND: &[(&str, Color32)] = &[];

    fn new(game: &Self::Game) -> Self;

    /// The state that the screen draws while an input is being shown.
    fn on_show(staging: &Staging<Self::Game>) -> &Self::Game {
        staging.settled()
    }

    /// How long the event is shown.
    fn seconds(event: &Event<Self>) -> f32;

    /// How fast that time passes now.
    fn speed(_animator: &Animator<Self>, _own: SeatSet) -> f32 {
        1.0
    }

    fn milestone(event: &Event<Self>) -> Option<Milestone>;

    /// Whom the event moves, if it is a big moment. A bot among them may remark on it.
    fn moods(_after: &Self::Game, _event: &Event<Self>) -> Vec<(Seat, Mood)> {
        Vec::new()
    }

    /// As the event begins. `own` are the seats at this screen.
    fn begin(
        _animator: &mut Animator<Self>,
        _memory: &mut Self::Memory,
        _event: &Event<Self>,
        _own: SeatSet,
    ) -> Option<Cue> {
        None
    }

    fn finish(
        _animator: &mut Animator<Self>,
        _memory: &mut Self::Memory,
        _event: &Event<Self>,
        _own: SeatSet,
    ) {
    }

    /// An input has been shown in full.
    fn settle(_animator: &mut Animator<Self>) {}

    /// For what moves apart from the events, such as the camera.
    fn drift(
        _animator: &mut Animator<Self>,
        _memory: &mut Self::Memory,
        _seconds: f32,
    ) -> Option<Cue> {
        None
    }

    /// Whether a shared screen must be covered while it changes hands.
    fn has_secrets(_game: &Self::Game) -> bool {
        false
    }

    /// Asks the others to look away. Returns whether the player has lifted the cover.
    fn cover(_ctx: &Context, _controls: &mut Controls<Self>, _seat: Seat) -> bool {
        true
    }

    /// What will be done for a player whose time runs out. None if the game warns in its own way.
    fn idle_warning(_game: &Self::Game, _seconds: u64) -> Option<String> {
        None
    }

    /// Whether the player has an offer open for editing, for which the timer waits a while.
    fn is_composing(_memory: &Self::Memory) -> bool {
        false
    }

    /// What a first-time player should be told now, as the id of a hint.
    fn hint(_controls: &Controls<Self>) -> Option<&'static str> {
        None
    }

    fn ui(ctx: &Context, controls: &mut Controls<Self>);

    /// By default, the bare table.
    fn scene(
        _animator: &Animator<Self>,
        _memory: &Self::Memory,
        gpu: &mut Gpu,
        stage: Rect,
        _players: &[Player],
    ) -> Scene {
        let free = stage.with_max_y(stage.bottom() - Self::TOOLBAR_HEIGHT);
        let camera = Orbit::default().camera(&camera::square(5.0), stage, free);
        Scene { camera, items: tabletop::items(gpu, 0.0, 0.0).into() }
    }

    /// The log's lines for the last of `events`.
    fn lines(animator: &Animator<Self>, events: &[Event<Self>], reader: Reader) -> Vec<Line>;

    /// What ranks the seat and is charted, and that in words.
    fn score(game: &Self::Game, seat: Seat) -> (i64, String);

    /// Why the match has ended, where the standings do not tell.
    fn why_over(_game: &Self::Game, _events: &[Event<Self>]) -> Option<String> {
        None
    }

    fn statistics(game: &Self::Game, _events: &[Event<Self>], seats: SeatSet) -> Vec<Statistic> {
        vec![Statistic::new(t!("statistic-score"), seats, |seat| Self::score(game, seat).1)]
    }
}

impl Statistic {
    pub fn new(name: String, seats: SeatSet, figure: impl Fn(Seat) -> String) -> Self {
        Self { name, by_seat: seats.iter().map(figure).collect() }
    }
}
