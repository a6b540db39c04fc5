//! How a player appears at the table, in any game.

use serde::{Deserialize, Serialize};

use super::{Content, Name};
use crate::rules::Level;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: Name,
    pub token: Token,
    pub colour: Colour,
    /// A bot that was added in the lobby. It stays when the peer that added it goes.
    pub bot: Option<Level>,
}

impl Player {
    /// The lobby gives it another token or colour if these are taken.
    pub fn new(name: Name, bot: Option<Level>) -> Self {
        Self { name, token: Token::Helmet, colour: Colour::Red, bot }
    }
}

/// Who sits down.
#[derive(Debug, Clone)]
pub struct Party {
    pub players: Vec<Player>,
    /// No person is at this peer.
    pub unattended: bool,
    /// For a table that it opens. None leaves the game's built-in content.
    pub brings: Option<Content>,
}

impl Party {
    pub fn of(players: Vec<Player>) -> Self {
        Self { players, unattended: false, brings: None }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Token {
    Helmet,
    Boot,
    Mug,
    Duck,
    Plane,
    Jeep,
    Boat,
    Mortarboard,
}

impl Token {
    pub const ALL: [Self; 8] = {
        use Token::*;
        [Helmet, Boot, Mug, Duck, Plane, Jeep, Boat, Mortarboard]
    };
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Colour {
    Red,
    Blue,
    Yellow,
    Green,
    Purple,
    Orange,
    Teal,
    Pink,
}

impl Colour {
    pub const ALL: [Self; 8] = {
        use Colour::*;
        [Red, Blue, Yellow, Green, Purple, Orange, Teal, Pink]
    };
}
