//! The pages around a match.

pub mod browser;
mod editor;
mod files;
pub mod game_menu;
mod import;
mod job;
pub mod library_dialogs;
pub mod loading;
pub mod lobby;
pub mod new_table;
pub mod phone_notes;
pub mod phones;
pub mod practice;
pub mod profile;
pub mod quick_match;
pub mod replays;
mod reports;
mod rules_page;
mod saved_match;
mod seat_editor;
mod settings;
pub mod setup_form;
pub mod start;
pub mod waiting;

use std::path::PathBuf;

pub use self::files::NewFile;
use crate::{
    library::ContentKind,
    peer,
    rules::{
        Rulebook,
        bluff::{Question, QuestionSet},
    },
    table,
};

/// What a page asks of the app.
#[derive(Debug)]
pub enum Intent {
    Peer(peer::Command),
    /// A command that leads to a lobby or a match.
    Enter(peer::Command),
    /// To the list of tables.
    Browse,
    /// To the start menu, leaving the table for good.
    Leave,
    /// Leaves our seats to bots, as that intent takes us away from the match.
    HandOverThen(Box<Intent>),
    /// To the start menu, so that the match can be rejoined.
    Suspend,
    /// Against bots, at once.
    QuickMatch(&'static Rulebook),
    /// Bluff with a class.
    Present,
    /// Opens a table, and shows the link for phones at once.
    PlayWithPhones,
    /// Switches them on, if need be, and shows their link.
    OpenPhones,
    /// Gives an unfinished match up.
    Forget(crate::table::MatchId),
    /// These two name the match of a class.
    SaveReport(String),
    DiscardReport(String),
    OpenAdventure,
    OpenReplays,
    Replay(PathBuf),
    /// Back to where it was started from.
    CloseReplay,
    OpenLibrary(ContentKind),
    OpenProfile,
    Keep(QuestionSet),
    /// For practising later.
    NoteAnswer {
        question: Question,
        is_missed: bool,
    },
    /// Asks where to.
    Save(NewFile),
    OpenMenu,
    OpenRules,
    /// Asks nothing of the app: whoever shows the menu or the dialog closes it.
    CloseMenu,
    Quit,
}

impl Intent {
    pub fn enter(command: table::Command) -> Self {
        Self::Enter(peer::Command::Table(command))
    }
}

impl From<table::Command> for Intent {
    fn from(command: table::Command) -> Self {
        Self::Peer(peer::Command::Table(command))
    }
}
