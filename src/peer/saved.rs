use std::{path::PathBuf, time::SystemTime};

use crate::{
    store::{ListedFile, MatchFolder},
    table::{
        MatchId,
        record::{Charter, file::Reader},
    },
};

/// A match file in the data folder, as a menu lists it.
#[derive(Debug, Clone)]
pub struct SavedMatch {
    pub id: MatchId,
    pub charter: Charter,
    pub path: PathBuf,
    pub last_played: SystemTime,
}

impl SavedMatch {
    /// Those that can be rejoined, newest first.
    pub fn unfinished(folder: &MatchFolder) -> impl Iterator<Item = Self> + use<> {
        Self::read_all(folder.clone(), folder.unfinished())
    }

    /// Newest first.
    pub fn archived(folder: &MatchFolder) -> impl Iterator<Item = Self> + use<> {
        Self::read_all(folder.clone(), folder.archived())
    }

    fn read_all(folder: MatchFolder, files: Vec<ListedFile>) -> impl Iterator<Item = Self> {
        files.into_iter().filter_map(move |file| Self::read(&folder, file))
    }

    fn read(folder: &MatchFolder, file: ListedFile) -> Option<Self> {
        let unreadable =
            |fault: &_| tracing::warn!(path = ?file.path, %fault, "a match file is passed over");
        let charter =
            Reader::open(folder.read_from(&file.path, 0)).inspect_err(unreadable).ok()?.1.charter;
        Some(Self { id: charter.id(), charter, path: file.path, last_played: file.modified })
    }
}
