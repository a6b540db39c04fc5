//! Playing on phones. A phone is no peer, but a player at this computer, through a web page.
//!
//! The `room` knows who is there and whose seat is whose, in any game. `bluff` plays the quiz in it, and
//! `board` the games with turns. The `evening` is whichever of the two holds the room now. None of
//! these has I/O. The `server` speaks HTTP, and the `host` joins them to a peer, and through the
//! `autosave` to the disk.

mod autosave;
mod bluff;
mod board;
mod evening;
mod host;
mod link;
mod room;
#[cfg(test)]
mod schemas;
mod server;
mod shared;

pub use self::{
    bluff::{ClassRules, Desk, Order, Overview, Student, Team},
    host::{Host, PhonesError, Purpose, Serving},
    link::JoinLink,
    room::{Knock, MAX_PHONES, Owner, Presence, Standing},
};
