//! The log's lines.

use crate::{
    rules::Seat,
    text::{Reader, tell},
};

#[derive(Debug, Clone, PartialEq)]
pub enum Line {
    /// Sets a turn or a round apart.
    Heading(Option<Seat>, String),
    /// An icon, and the text beside it.
    Entry(&'static str, String),
    /// An entry that takes the place of the line before it.
    Update(&'static str, String),
}

impl Line {
    pub fn turn_of(seat: Seat, reader: Reader) -> Self {
        Self::Heading(Some(seat), tell!(reader, "log-turn", seat))
    }
}
