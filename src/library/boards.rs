//! Board files. Those in the data folder's `boards` are offered by name.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{LibraryError, Result, title_of};
use crate::{
    rules::sold::{Board, BoardError, BoardFault},
    store::{self, Home},
    table::{Content, MAX_CONTENT_BYTES},
};

pub const EXTENSION: &str = "toml";

pub fn folder(home: &Home) -> PathBuf {
    home.path().join("boards")
}

pub fn list(home: &Home) -> Vec<PathBuf> {
    let paths =
        fs::read_dir(folder(home)).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut boards: Vec<_> = paths.filter(|path| path.is_file()).collect();
    boards.sort();
    boards
}

/// By its path, or by its name in the data folder.
pub(super) fn find(home: &Home, name: &str) -> Result<Content> {
    let kept = list(home).into_iter().find(|path| title_of(path).as_str() == name);
    load(kept.as_deref().filter(|_| !Path::new(name).is_file()).unwrap_or(name.as_ref()))
}

pub fn load(path: &Path) -> Result<Content> {
    let text = store::read_text(path)?;
    let checked = match text.len() {
        ..=MAX_CONTENT_BYTES => Board::parse(&text).map(drop),
        found => Err(BoardError {
            line: 1,
            fault: BoardFault::Count { things: "bytes", found, allowed: 0..=MAX_CONTENT_BYTES },
        }),
    };
    checked.map_err(|error| LibraryError::Board(path.to_owned(), error))?;
    Ok(Content { title: Some(title_of(path)), text: text.into() })
}
