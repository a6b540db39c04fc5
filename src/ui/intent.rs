//! What a page asks of the app.

use std::path::PathBuf;

use crate::{
    library::ContentKind,
    peer,
    rules::{
        Rulebook,
        bluff::{Question, QuestionSet},
    },
    table,
};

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
    Forget(table::MatchId),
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

impl From<table::MatchCommand> for Intent {
    fn from(command: table::MatchCommand) -> Self {
        table::Command::Match(command).into()
    }
}

#[derive(Debug, Clone)]
pub struct NewFile {
    pub name: String,
    pub extension: &'static str,
    pub text: String,
}
