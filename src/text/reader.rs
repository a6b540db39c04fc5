//! Whom a sentence about the match is worded for.

use crate::{
    rules::{Departure, Seat, SeatSet, index::Index},
    table::Player,
};

#[derive(Debug, Clone, Copy)]
pub struct Reader<'a> {
    pub players: &'a [Player],
    /// None for a watcher, and at a shared screen.
    pub seat: Option<Seat>,
}

impl<'a> Reader<'a> {
    pub fn new(players: &'a [Player], own: SeatSet) -> Self {
        Self { players, seat: own.first().filter(|_| own.len() == 1) }
    }

    pub fn name(self, seat: Seat) -> String {
        self.players[seat.index()].name.to_string()
    }

    pub fn winners(self, winners: SeatSet) -> String {
        match self.seat.map(SeatSet::of) == Some(winners) {
            true => super::t!("results-you-win"),
            false => super::t!(
                "results-title",
                names = names(self.players, winners),
                count = winners.len()
            ),
        }
    }

    pub fn went_out(self, seat: Seat, departure: Departure) -> String {
        match departure {
            Departure::Left => super::tell!(self, "event-left", seat),
            Departure::LostConnection => super::tell!(self, "event-lost", seat),
        }
    }

    /// The variant of a sentence in which `name` does something, perhaps to `other`.
    pub fn part(self, name: Seat, other: Option<Seat>) -> &'static str {
        match self.seat {
            Some(reader) if reader == name => "name",
            Some(reader) if Some(reader) == other => "other",
            _ => "neither",
        }
    }
}

pub fn names(players: &[Player], seats: SeatSet) -> String {
    super::list(seats.iter().map(|seat| &players[seat.index()].name))
}

/// A message about one seat or two, which says "you" if the reader is one of them.
macro_rules! tell {
    ($reader:expr, $id:literal, $name:expr => $other:expr $(, $key:ident = $value:expr)* $(,)?) => {
        $crate::text::t!(
            $id,
            you = $reader.part($name, Some($other)),
            name = $reader.name($name),
            other = $reader.name($other)
            $(, $key = $value)*
        )
    };
    ($reader:expr, $id:literal, $name:expr $(, $key:ident = $value:expr)* $(,)?) => {
        $crate::text::t!($id, you = $reader.part($name, None), name = $reader.name($name) $(, $key = $value)*)
    };
}
pub(crate) use tell;
