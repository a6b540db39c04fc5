use std::{path::PathBuf, time::SystemTime};

use crate::{
    codec,
    store::{MatchFile, MatchFolder},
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
        folder.unfinished().into_iter().filter_map(Self::read)
    }

    /// Newest first.
    pub fn archived(folder: &MatchFolder) -> impl Iterator<Item = Self> + use<> {
        folder.archived().into_iter().filter_map(Self::read)
    }

    fn read(file: MatchFile) -> Option<Self> {
        const FRAMING_BYTES: usize = 64;
        let head = file.head(codec::MAX_BYTES + FRAMING_BYTES).ok()?;
        let unreadable =
            |fault: &_| tracing::warn!(path = ?file.path, %fault, "a match file is passed over");
        let charter = Reader::open(&head).inspect_err(unreadable).ok()?.1.charter;
        Some(Self { id: charter.id(), charter, path: file.path, last_played: file.modified })
    }
}
