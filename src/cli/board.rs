use std::path::PathBuf;

use clap::Subcommand;

use super::{CliResult, say, write_out};
use crate::{
    library::boards,
    rules::{Game, sold::Sold},
    text::t,
};

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Write the built-in board, with comments on how to change it
    Export {
        /// A new file [default: standard output]
        file: Option<PathBuf>,
    },
    /// Say whether a board file can be played, and if not, why
    Check { file: PathBuf },
}

pub fn run(command: &Command) -> CliResult {
    match command {
        Command::Export { file } => write_out(file.as_deref(), Sold::CONTENT),
        Command::Check { file } => {
            boards::load(file)?;
            say(&t!("board-sound", file = file.display().to_string()))
        }
    }
}
