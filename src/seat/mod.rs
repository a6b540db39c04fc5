//! A seat's turn as plain data: what it sees, what has happened, and what it may do. It has no I/O.
//!
//! These types are what programs outside see, so their names are promised. They are apart from the
//! rules' own types, whose order is what match files store. Either can change without the other.

mod bluff;
mod follower;
mod numbers;
mod settlers;
mod sold;

#[cfg(test)]
mod tests;

use schemars::JsonSchema;
use serde::{Serialize, de::DeserializeOwned};

pub use self::follower::{Follower, Position, Script};
use crate::{
    rules::{self, ListsChoices, Seat},
    table::Player,
};

/// It is raised only by a change that would break a program. New fields and types do not raise it.
const FORMAT_VERSION: u16 = 1;

/// A game whose rules can be put into a [`Turn`].
pub trait HasTurns: ListsChoices {
    type SeatView: Serialize + JsonSchema;
    type SeatEvent: Serialize + JsonSchema + Send;
    type SeatForm: Serialize + JsonSchema;
    /// An action, as a program reads and writes it.
    type Move: Serialize + DeserializeOwned + JsonSchema + Clone + PartialEq;

    /// A board that takes long to read may be left out unless it is new to the seat.
    fn seat_view(&self, seat: Seat, players: &[Player], is_board_new: bool) -> Self::SeatView;

    fn changes_board(_event: &Self::SeatEvent) -> bool {
        false
    }

    /// The game is the one just after the input that led to the event. None if it says nothing new.
    fn seat_event(&self, seat: Seat, event: &Self::Event) -> Option<Self::SeatEvent>;

    fn seat_form(form: Self::Form) -> Self::SeatForm;

    fn as_move(action: &Self::Action) -> Self::Move;

    /// The rules may yet refuse it.
    fn as_action(&self, chosen: Self::Move) -> Self::Action;

    /// Whether it belongs in a bot's list. Some actions only make a person's life easier.
    fn is_for_bots(_action: &Self::Action) -> bool {
        true
    }

    /// A built-in bot's action, as far as the seat may be told of it.
    fn as_suggestion(action: &Self::Action) -> Self::Move {
        Self::as_move(action)
    }

    /// What is done in silence in place of an action whose refusal would give a secret away.
    fn instead_of_telling(_refusal: &Self::Refusal) -> Option<Self::Action> {
        None
    }
}

/// All that a seat may know when it is asked.
#[derive(Serialize, JsonSchema)]
#[serde(bound = "")]
#[schemars(bound = "", rename = "Turn")]
pub struct Turn<G: HasTurns> {
    /// The version of this format.
    format: u16,
    game: &'static str,
    /// Your seat.
    seat: Seat,
    view: G::SeatView,
    /// What has happened since your last turn, oldest first.
    events: Vec<G::SeatEvent>,
    /// Whether the events begin at the start of the match. If so, forget any earlier ones.
    from_start: bool,
    /// Each can be sent back as it is, or by its index.
    pub choices: Vec<G::Move>,
    /// The bounds of the moves that have too many variants to be listed.
    forms: Vec<G::SeatForm>,
}

impl<G: HasTurns> Turn<G> {
    /// For a person, who is told the events in words. It has the board and every choice.
    pub fn without_events(game: &G, seat: Seat, players: &[Player]) -> Self {
        Journal::new(seat).turn(game, players, |_| true)
    }
}

/// What a seat has yet to be told.
pub struct Journal<G: HasTurns> {
    pub seat: Seat,
    events: Vec<G::SeatEvent>,
    from_start: bool,
}

impl<G: HasTurns> Journal<G> {
    /// It must be shown every input from the start of the match.
    pub fn new(seat: Seat) -> Self {
        Self { seat, events: Vec::new(), from_start: true }
    }

    /// After each input, with the game as that has left it.
    pub fn note(&mut self, game: &G, events: &[G::Event]) {
        self.events.extend(events.iter().filter_map(|event| game.seat_event(self.seat, event)));
    }

    /// It empties the journal. `is_wanted` may leave some of the choices out.
    pub fn turn(
        &mut self,
        game: &G,
        players: &[Player],
        is_wanted: fn(&G::Action) -> bool,
    ) -> Turn<G> {
        let choices = game.choices(self.seat);
        let is_board_new = self.from_start || self.events.iter().any(G::changes_board);
        Turn {
            format: FORMAT_VERSION,
            game: G::ID,
            seat: self.seat,
            view: game.seat_view(self.seat, players, is_board_new),
            events: std::mem::take(&mut self.events),
            from_start: std::mem::take(&mut self.from_start),
            choices: choices.listed.iter().filter(|it| is_wanted(it)).map(G::as_move).collect(),
            forms: choices.forms.into_iter().map(G::seat_form).collect(),
        }
    }
}

/// Declares an enum with the same plain variants as one of the rules', and the way from theirs to it.
macro_rules! mirror {
    ($(#[$attribute:meta])* $name:ident of $theirs:ty { $($variant:ident),+ $(,)? }) => {
        #[derive(Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[serde(rename_all = "snake_case")]
        $(#[$attribute])*
        pub enum $name { $($variant),+ }

        impl From<$theirs> for $name {
            fn from(value: $theirs) -> Self {
                match value { $(<$theirs>::$variant => Self::$variant),+ }
            }
        }

        impl From<$name> for $theirs {
            fn from(value: $name) -> Self {
                match value { $($name::$variant => Self::$variant),+ }
            }
        }
    };
}
use mirror;

mirror!(Departure of rules::Departure { Left, LostConnection });
