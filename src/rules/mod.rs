//! What a game is, and the games. Everything here is deterministic: the same inputs give the
//! same state on every computer.

mod chance;
mod game;
pub mod index;
mod level;
mod referee;
pub mod settings;
pub mod sold;

#[cfg(test)]
pub mod playout;

pub use chance::{Chance, Seed};
pub use game::{Awaiting, Departure, Game, Prompt, PromptId, Seat, SeatSet, SetupError};
pub use level::Level;
pub use referee::{EncodedAction, GameId, Input, Referee, Rulebook};

/// The one list of games: calls a generic function for each, and gives the results as an array.
macro_rules! for_each_game {
    ($function:ident) => {
        [$function::<$crate::rules::sold::Sold>()]
    };
}
pub(crate) use for_each_game;

pub static RULEBOOKS: &[Rulebook] = {
    use referee::rulebook;
    &for_each_game!(rulebook)
};

#[cfg(test)]
pub use referee::rulebook;
