use std::collections::BTreeMap;

use crate::{
    store::{Journal, MatchFolder, StoreError},
    table::MatchId,
};

/// The open match files: that of the match being played, and of one being left.
pub struct Recorder {
    folder: MatchFolder,
    journals: BTreeMap<MatchId, Journal>,
}

impl Recorder {
    pub fn new(folder: MatchFolder) -> Self {
        Self { folder, journals: BTreeMap::new() }
    }

    pub fn go_on_with(&mut self, id: MatchId, sound_bytes: u64) {
        self.journals.insert(id, self.folder.journal(id, sound_bytes));
    }

    /// Begins a file if the match has none open.
    pub fn append(&mut self, id: MatchId, bytes: &[u8]) {
        let new = || self.folder.journal(id, 0);
        self.journals.entry(id).or_insert_with(new).append(bytes);
    }

    pub fn is_flushed(&self) -> bool {
        self.journals.values().all(Journal::is_flushed)
    }

    pub fn flush(&mut self) -> Result<(), StoreError> {
        self.journals.values_mut().try_for_each(Journal::flush)
    }

    /// Closes the other files, and gives up what could not be written to them.
    pub fn keep_only(&mut self, is_in_use: impl Fn(MatchId) -> bool) {
        self.journals.retain(|&id, _| is_in_use(id));
    }
}
