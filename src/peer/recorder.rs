use std::{collections::BTreeMap, path::PathBuf};

use crate::{
    store::{Journal, MatchFolder, Note, StoreError},
    table::{MatchId, Restored},
};

/// The open match files: that of the match being played, and of one being left.
pub struct Recorder {
    folder: MatchFolder,
    journals: BTreeMap<MatchId, Journal>,
    /// Matches whose [`Note::Recovering`] must be on disk before their file changes.
    to_note: Vec<MatchId>,
    /// Matches that may have a [`Note::Signed`].
    signed: Vec<MatchId>,
    /// Something other than a closed round has been appended, and is not on disk yet.
    is_urgent: bool,
    /// Where damaged files were put, until somebody has been told.
    pub kept: Vec<PathBuf>,
}

impl Recorder {
    pub fn new(folder: MatchFolder) -> Self {
        Self {
            folder,
            journals: BTreeMap::new(),
            to_note: Vec::new(),
            signed: Vec::new(),
            is_urgent: false,
            kept: Vec::new(),
        }
    }

    pub fn go_on_with(&mut self, id: MatchId, Restored { sound_bytes, is_damaged }: Restored) {
        let journal = if is_damaged {
            self.folder.journal_anew(id, sound_bytes)
        } else {
            self.folder.journal_after(id, sound_bytes)
        };
        self.journals.insert(id, journal);
        self.is_urgent = true;
        self.signed.push(id);
    }

    /// Begins a file if the match has none open.
    pub fn append(&mut self, id: MatchId, bytes: &[u8]) {
        self.append_closing(id, bytes);
        self.is_urgent = true;
    }

    pub fn append_closing(&mut self, id: MatchId, bytes: &[u8]) {
        let journal = self.journals.entry(id).or_insert_with(|| {
            self.signed.push(id);
            self.folder.journal_anew(id, 0)
        });
        journal.append(bytes);
    }

    /// On a full disk we sign all the same. The match then waits for us, as it would later on,
    /// and only a crash on top of that costs the seat.
    pub fn note_signed(&mut self, id: MatchId, charter: &[u8]) {
        self.signed.push(id);
        if let Err(error) = self.folder.write_note(id, Note::Signed, charter) {
            tracing::warn!("a signed charter is not on disk: {error}");
        }
    }

    /// Once the lobby is behind us, and all is flushed: each has its match's file, or never will.
    pub fn forget_signed(&mut self) -> Result<(), StoreError> {
        self.signed.drain(..).try_for_each(|id| self.folder.remove_note(id, Note::Signed))
    }

    pub fn note_recovering(&mut self, id: MatchId) {
        self.to_note.push(id);
    }

    pub fn is_flushed(&self) -> bool {
        self.to_note.is_empty() && self.journals.values().all(Journal::is_flushed)
    }

    /// Whether all that is unwritten are closed rounds, and of this match.
    pub fn can_wait(&self, current: Option<MatchId>) -> bool {
        let is_settled =
            |(&id, journal): (_, &Journal)| Some(id) == current || journal.is_flushed();
        !self.is_urgent && self.to_note.is_empty() && self.journals.iter().all(is_settled)
    }

    pub fn flush(&mut self) -> Result<(), StoreError> {
        while let Some(&id) = self.to_note.last() {
            self.folder.write_note(id, Note::Recovering, &[])?;
            self.to_note.pop();
        }
        for journal in self.journals.values_mut() {
            self.kept.extend(journal.flush()?);
        }
        self.is_urgent = false;
        Ok(())
    }

    /// Closes the other files.
    pub fn keep_only(&mut self, is_in_use: impl Fn(MatchId) -> bool) {
        self.journals.retain(|&id, _| is_in_use(id));
    }

    /// Gives up what could not be written. All that is on disk stays, so that it can be rejoined.
    pub fn abandon(&mut self) {
        *self = Self::new(self.folder.clone());
    }
}
