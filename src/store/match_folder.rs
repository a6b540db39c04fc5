//! Where match files lie. One that can be rejoined is in `unfinished`, and moves up when it cannot.
//! No file that holds a match is ever overwritten or cut short here.

use std::{
    cmp::Reverse,
    fmt::Display,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    At, Disk, Journal, ListedFile, MatchPieces, StoreError, journal::Replacement,
    match_pieces::pieces_of,
};

const MATCH: &str = "match";
const DRAFT: &str = "draft";
const BRANCHED: &str = "branched";

/// A small file beside an unfinished match's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Note {
    /// Holds a charter that we have signed, until the match's own file is there.
    Signed,
    /// Empty. While it is there, the match's file lacks something that we have signed.
    Recovering,
}

impl Note {
    fn extension(self) -> &'static str {
        match self {
            Self::Signed => "signed",
            Self::Recovering => "recovering",
        }
    }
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

    fn among_unfinished(&self, id: impl Display, extension: &str) -> PathBuf {
        self.unfinished_folder().join(format!("{id}.{extension}"))
    }

    pub fn unfinished_path(&self, id: impl Display) -> PathBuf {
        self.among_unfinished(id, MATCH)
    }

    pub fn archived_path(&self, id: impl Display) -> PathBuf {
        self.path.join(format!("{id}.{MATCH}"))
    }

    /// `ID.match` in that folder, or if that is taken, `ID-2.match` and so on.
    fn free_path(&self, folder: &Path, id: impl Display) -> PathBuf {
        let mut path = folder.join(format!("{id}.{MATCH}"));
        let mut number = 1;
        while self.disk.exists(&path) {
            number += 1;
            path = folder.join(format!("{id}-{number}.{MATCH}"));
        }
        path
    }

    /// Where the match's file is now.
    pub fn path_of(&self, id: impl Display + Copy) -> PathBuf {
        let unfinished = self.unfinished_path(id);
        if self.disk.exists(&unfinished) { unfinished } else { self.archived_path(id) }
    }

    /// One file for each match, newest first: its own, or what there is in its place.
    pub fn unfinished(&self) -> Vec<ListedFile> {
        let mut files =
            self.list(&self.unfinished_folder(), &[MATCH, DRAFT, Note::Signed.extension()]);
        files.retain(|file| {
            let own_file = file.path.with_extension(MATCH);
            file.path == own_file || !self.disk.exists(&own_file)
        });
        files
    }

    /// Each [`Note::Signed`], and the path of the match's file that is to take its place.
    pub fn files_of_starts(&self) -> Vec<PathBuf> {
        let notes = self.list(&self.unfinished_folder(), &[Note::Signed.extension()]).into_iter();
        notes.flat_map(|note| [note.path.with_extension(MATCH), note.path]).collect()
    }

    /// Newest first.
    pub fn archived(&self) -> Vec<ListedFile> {
        self.list(&self.path, &[MATCH])
    }

    /// Those of the archived that are marked as branched, newest first.
    pub fn branched(&self) -> Vec<ListedFile> {
        let marks = self.list(&self.path, &[BRANCHED]).into_iter();
        marks.map(|mark| ListedFile { path: mark.path.with_extension(MATCH), ..mark }).collect()
    }

    pub fn mark_branched(&self, id: impl Display, is_marked: bool) -> Result<(), StoreError> {
        let mark = self.archived_path(id).with_extension(BRANCHED);
        if is_marked { self.write(&mark, &[]) } else { self.remove(&mark) }
    }

    pub fn is_archived(&self, id: impl Display) -> bool {
        self.disk.exists(&self.archived_path(id))
    }

    fn list(&self, folder: &Path, extensions: &[&str]) -> Vec<ListedFile> {
        let mut files = self.disk.list(folder);
        files.retain(|file| {
            extensions.iter().any(|wanted| file.path.extension() == Some(wanted.as_ref()))
        });
        files.sort_by_key(|file| Reverse(file.modified));
        files
    }

    pub fn read_from(&self, path: &Path, offset: u64) -> MatchPieces {
        match self.disk.read_from(path, offset) {
            Ok(file) => pieces_of(file),
            Err(error) => Box::new(std::iter::once(Err(error.to_string()))),
        }
    }

    /// For a match's unfinished file that is sound to its end.
    pub fn journal_after(&self, id: impl Display, length: u64) -> Journal {
        Journal::new(self.disk.clone(), self.unfinished_path(id), length, None)
    }

    /// Begins with the first `sound_bytes` of the match's unfinished file. If there is such a file,
    /// it is kept in `damaged`.
    pub fn journal_anew(&self, id: impl Display + Copy, sound_bytes: u64) -> Journal {
        let path = self.unfinished_path(id);
        let replacement = self.disk.exists(&path).then(|| Replacement {
            keep_as: self.free_path(&self.path.join("damaged"), id),
            draft: self.among_unfinished(id, DRAFT),
        });
        Journal::new(self.disk.clone(), path, sound_bytes, replacement)
    }

    pub fn archive(&self, id: impl Display + Copy) -> Result<(), StoreError> {
        let (unfinished, archived) = (self.unfinished_path(id), self.archived_path(id));
        self.finish_replacing(id)?;
        if self.disk.exists(&unfinished) {
            // Somebody has copied the file, so there are two. Ours gets the usual name.
            self.relocate(&archived, &self.free_path(&self.path, id))?;
            self.relocate(&unfinished, &archived)?;
        }
        self.remove(&self.among_unfinished(id, DRAFT))?;
        self.remove_note(id, Note::Signed)
    }

    /// Makes the match unfinished again, and gives its path if there is a file of it.
    pub fn reopen(&self, id: impl Display + Copy) -> Result<Option<PathBuf>, StoreError> {
        let path = self.unfinished_path(id);
        self.finish_replacing(id)?;
        if !self.disk.exists(&path) {
            self.relocate(&self.archived_path(id), &path)?;
        }
        Ok(self.disk.exists(&path).then_some(path))
    }

    /// After a crash between moving a damaged file aside and putting its copy in its place.
    fn finish_replacing(&self, id: impl Display + Copy) -> Result<(), StoreError> {
        let path = self.unfinished_path(id);
        if self.disk.exists(&path) {
            Ok(())
        } else {
            self.relocate(&self.among_unfinished(id, DRAFT), &path)
        }
    }

    pub fn has_note(&self, id: impl Display, note: Note) -> bool {
        self.disk.exists(&self.among_unfinished(id, note.extension()))
    }

    pub fn write_note(&self, id: impl Display, note: Note, bytes: &[u8]) -> Result<(), StoreError> {
        self.write(&self.among_unfinished(id, note.extension()), bytes)
    }

    pub fn remove_note(&self, id: impl Display, note: Note) -> Result<(), StoreError> {
        self.remove(&self.among_unfinished(id, note.extension()))
    }

    pub fn report_path(&self, id: impl Display) -> PathBuf {
        self.path.join(format!("{id}.desync.txt"))
    }

    pub fn write_report(&self, id: impl Display, text: &str) -> Result<(), StoreError> {
        self.write(&self.report_path(id), text.as_bytes())
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
        let mut file = self.disk.open(path).at(path)?;
        file.cut_at(0).and_then(|()| file.append(bytes)).at(path)
    }

    /// Does nothing if there is no such file.
    fn relocate(&self, from: &Path, to: &Path) -> Result<(), StoreError> {
        if self.disk.exists(from) { self.disk.rename(from, to).at(to) } else { Ok(()) }
    }

    /// Does nothing if there is no such file.
    pub fn remove(&self, path: &Path) -> Result<(), StoreError> {
        if self.disk.exists(path) { self.disk.remove(path).at(path) } else { Ok(()) }
    }
}
