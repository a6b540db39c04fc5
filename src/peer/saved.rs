use std::{
    path::{Path, PathBuf},
    time::SystemTime,
};

use crate::{
    store::{ListedFile, MatchFolder, StoreError},
    table::{
        Digest, MatchId,
        record::{
            Charter,
            file::{FileFault, Reader},
        },
    },
};

/// A match file in the data folder, as a menu lists it.
#[derive(Debug, Clone)]
pub struct SavedMatch {
    pub id: MatchId,
    /// Without its content. An unfinished match whose file is unreadable can still be got from the others.
    pub charter: Result<Charter, FileFault>,
    /// False if we have only signed the charter, and do not know whether the others did.
    pub has_begun: bool,
    pub path: PathBuf,
    pub last_played: SystemTime,
}

impl SavedMatch {
    pub fn is_interrupted_start(&self) -> bool {
        self.charter.is_ok() && !self.has_begun
    }

    /// Those that can be rejoined, newest first.
    pub fn unfinished(folder: &MatchFolder) -> impl Iterator<Item = Self> + use<> {
        Self::read_all(folder.clone(), folder.unfinished())
    }

    /// Newest first.
    pub fn archived(folder: &MatchFolder) -> impl Iterator<Item = Self> + use<> {
        Self::read_all(folder.clone(), folder.archived())
    }

    /// Those that we have ended as a branch, without hearing of the others since. Newest first.
    pub fn branched(folder: &MatchFolder) -> impl Iterator<Item = Self> + use<> {
        Self::read_all(folder.clone(), folder.branched())
    }

    /// A crash can leave a signed charter or a match's first record cut short. Neither had been
    /// followed by anything that was sent, so they would only show as unreadable matches.
    pub fn remove_stubs(folder: &MatchFolder) -> Result<(), StoreError> {
        let is_stub = |path: &Path| {
            let charter = Reader::open(folder.read_from(path, 0));
            matches!(charter, Err(FileFault::NotAMatch | FileFault::Torn))
        };
        folder
            .files_of_starts()
            .iter()
            .filter(|path| is_stub(path))
            .try_for_each(|path| folder.remove(path))
    }

    fn read_all(folder: MatchFolder, files: Vec<ListedFile>) -> impl Iterator<Item = Self> {
        files.into_iter().filter_map(move |file| Self::read(&folder, file))
    }

    /// None if neither its contents nor its name are a match's.
    fn read(folder: &MatchFolder, ListedFile { path, modified }: ListedFile) -> Option<Self> {
        let signed = Reader::open(folder.read_from(&path, 0)).map(|(_, signed)| signed);
        let id = match &signed {
            Ok(signed) => signed.charter.id(),
            Err(_) => MatchId(Digest(hex::FromHex::from_hex(path.file_stem()?.to_str()?).ok()?)),
        };
        Some(Self {
            id,
            has_begun: signed.as_ref().is_ok_and(|signed| !signed.signatures.is_empty()),
            charter: signed.map(|signed| Charter { content: String::new(), ..signed.charter }),
            path,
            last_played: modified,
        })
    }
}
