use std::{
    fs::File,
    io::Write,
    path::{Path, PathBuf},
};

use clap::Subcommand;

use super::{CliResult, Failure, print, say};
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
        Command::Export { file } => export(file.as_deref(), Sold::CONTENT),
        Command::Check { file } => {
            boards::load(file)?;
            say(&t!("board-sound", file = file.display().to_string()))
        }
    }
}

/// Never over a file that is there.
pub fn export(file: Option<&Path>, text: &str) -> CliResult {
    let Some(path) = file else { return print(text) };
    let written = File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
    written.map_err(|error| Failure::Failed(format!("{}: {error}", path.display())))
}
