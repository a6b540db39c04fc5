//! The pages around a match.

pub mod browser;
pub mod game_menu;
pub mod lobby;
mod seat_editor;
mod setup_form;
pub mod start;

use std::path::PathBuf;

use crate::{
    peer,
    table::{Setup, TableId},
};

/// What a page asks of the app.
#[derive(Debug)]
pub enum Intent {
    Peer(peer::Command),
    Open(Setup),
    Join(TableId),
    Rematch,
    /// To the list of tables.
    Browse,
    /// To the start menu, leaving the table for good.
    Leave,
    /// To the start menu, so that the match can be rejoined.
    Suspend,
    Replay(PathBuf),
    OpenMenu,
    CloseMenu,
    Quit,
}
