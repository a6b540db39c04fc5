//! What a player can bring to a table: boards and question sets, built in or their own.
//! Also what they keep for playing alone: missed questions, and the best adventures.

pub mod boards;
pub mod editing;
pub mod practice;
mod rows;
pub mod scores;
pub mod sets;

use std::path::{Path, PathBuf};

use crate::{
    questions::ImportError,
    rules::{
        Game, GameId,
        bluff::Bluff,
        sold::{BoardError, Sold},
    },
    store::{Home, StoreError},
    table::{Content, Title},
};

#[derive(Debug)]
pub enum LibraryError {
    Store(StoreError),
    Board(PathBuf, BoardError),
    Import(PathBuf, ImportError),
    NoSuchSet { title: String, known: Vec<Title> },
    BuiltIn(Title),
    TitleTaken(Title),
    EmptySet(Title),
    SetIsFull,
}

impl From<StoreError> for LibraryError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

type Result<T> = std::result::Result<T, LibraryError>;

/// What a game takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ContentKind {
    Boards,
    Sets,
}

impl ContentKind {
    pub fn of(game: &GameId) -> Option<Self> {
        match game.0.as_str() {
            Sold::ID => Some(Self::Boards),
            Bluff::ID => Some(Self::Sets),
            _ => None,
        }
    }

    /// The setting that names one on the command line.
    pub fn key(self) -> &'static str {
        match self {
            Self::Boards => "board",
            Self::Sets => "set",
        }
    }

    /// What is played unless one is chosen. None is the game's own.
    pub fn usual(self, language: &str) -> Option<Content> {
        sets::built_in()
            .find(|(code, _)| self == Self::Sets && *code == language)
            .map(|(_, set)| sets::content(set))
    }

    pub fn find(self, home: &Home, name: &str) -> Result<Content> {
        match self {
            Self::Boards => boards::find(home, name),
            Self::Sets => sets::playable(home, name),
        }
    }
}

pub fn title_of(file: &Path) -> Title {
    fitted_title(&file.file_stem().unwrap_or_default().to_string_lossy())
}

fn fitted_title(text: &str) -> Title {
    Title::fitted(text).unwrap_or_else(|| Title::built_in("?"))
}
