//! Where match files lie. One that can be rejoined is in `unfinished`, and moves up when it cannot.

use std::{
    cmp::Reverse,
    fmt::Display,
    fs,
    io::Read,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{At, Disk, Journal, ListedFile, StoreError, StoreFault, SystemDisk};

const EXTENSION: &str = "match";
/// Six bots write about 30 MB in 1,000 turns each.
const MAX_MATCH_BYTES: u64 = 1 << 30;

const PIECE_BYTES: u64 = 64 * 1024;

/// A match file anywhere. Also gives its size, which is 0 for a pipe.
pub fn read_match(path: &Path) -> Result<(u64, MatchPieces), StoreError> {
    let size = fs::metadata(path).at(path)?.len();
    if size > MAX_MATCH_BYTES {
        return Err(StoreFault::TooLarge(MAX_MATCH_BYTES)).at(path);
    }
    Ok((size, pieces_of(SystemDisk.read_from(path, 0).at(path)?)))
}

/// Ends after the first error.
pub type MatchPieces = Box<dyn Iterator<Item = Result<Vec<u8>, String>>>;

fn pieces_of(file: Box<dyn Read>) -> MatchPieces {
    // A pipe or a device states no size, so the reading is limited too.
    let mut rest = Some(file.take(MAX_MATCH_BYTES + 1));
    Box::new(std::iter::from_fn(move || {
        let (mut file, mut piece) = (rest.take()?, Vec::new());
        match file.by_ref().take(PIECE_BYTES).read_to_end(&mut piece) {
            Ok(0) => None,
            Ok(_) if file.limit() == 0 => {
                Some(Err(StoreFault::TooLarge(MAX_MATCH_BYTES).to_string()))
            }
            Ok(_) => {
                rest = Some(file);
                Some(Ok(piece))
            }
            Err(error) => Some(Err(error.to_string())),
        }
    }))
}

#[derive(Debug, Clone)]
pub struct MatchFolder {
    disk: Arc<dyn Disk>,
    path: PathBuf,
}

impl MatchFolder {
    pub fn new(disk: Arc<dyn Disk>, path: PathBuf) -> Self {
        Self { disk, path }
    }

    fn unfinished_folder(&self) -> PathBuf {
        self.path.join("unfinished")
    }

    pub fn unfinished_path(&self, id: impl Display) -> PathBuf {
        self.unfinished_folder().join(format!("{id}.{EXTENSION}"))
    }

    fn archived_path(&self, id: impl Display) -> PathBuf {
        self.path.join(format!("{id}.{EXTENSION}"))
    }

    /// Where the match's file is now.
    pub fn path_of(&self, id: impl Display + Copy) -> PathBuf {
        let unfinished = self.unfinished_path(id);
        if self.disk.exists(&unfinished) { unfinished } else { self.archived_path(id) }
    }

    /// Newest first.
    pub fn unfinished(&self) -> Vec<ListedFile> {
        self.list(&self.unfinished_folder())
    }

    /// Newest first.
    pub fn archived(&self) -> Vec<ListedFile> {
        self.list(&self.path)
    }

    fn list(&self, folder: &Path) -> Vec<ListedFile> {
        let mut files = self.disk.list(folder);
        files.retain(|file| file.path.extension().is_some_and(|ending| ending == EXTENSION));
        files.sort_by_key(|file| Reverse(file.modified));
        files
    }

    pub fn read_from(&self, path: &Path, offset: u64) -> MatchPieces {
        match self.disk.read_from(path, offset) {
            Ok(file) => pieces_of(file),
            Err(error) => Box::new(std::iter::once(Err(error.to_string()))),
        }
    }

    /// Goes on after the first `sound_bytes` of the match's unfinished file.
    pub fn journal(&self, id: impl Display, sound_bytes: u64) -> Journal {
        Journal::new(self.disk.clone(), self.unfinished_path(id), sound_bytes)
    }

    pub fn archive(&self, id: impl Display + Copy) -> Result<(), StoreError> {
        self.relocate(&self.unfinished_path(id), &self.archived_path(id))
    }

    /// Makes the match unfinished again, and gives its path if there is a file of it.
    pub fn reopen(&self, id: impl Display + Copy) -> Result<Option<PathBuf>, StoreError> {
        let path = self.unfinished_path(id);
        self.relocate(&self.archived_path(id), &path)?;
        Ok(self.disk.exists(&path).then_some(path))
    }

    /// Does nothing if there is no such file.
    fn relocate(&self, from: &Path, to: &Path) -> Result<(), StoreError> {
        if self.disk.exists(from) { self.disk.rename(from, to).at(to) } else { Ok(()) }
    }

    pub fn report_path(&self, id: impl Display) -> PathBuf {
        self.path.join(format!("{id}.desync.txt"))
    }

    pub fn write_report(&self, id: impl Display, text: &str) -> Result<(), StoreError> {
        let mut journal = Journal::new(self.disk.clone(), self.report_path(id), 0);
        journal.append(text.as_bytes());
        journal.flush()
    }
}
