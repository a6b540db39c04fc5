//! Class reports that have been neither saved nor thrown away.

use std::{fmt::Display, fs, path::PathBuf, time::SystemTime};

use super::{
    MatchFolder, StoreError,
    disk::{Disk, SystemDisk},
    whole_files,
};

#[derive(Clone)]
pub struct Reports(pub(super) PathBuf);

#[derive(Debug, Clone, PartialEq)]
pub struct KeptReport {
    pub match_id: String,
    pub written: SystemTime,
}

impl Reports {
    pub fn path(&self, match_id: impl Display) -> PathBuf {
        self.0.join(format!("{match_id}.csv"))
    }

    pub fn keep(&self, match_id: impl Display, text: &str) -> Result<(), StoreError> {
        whole_files::replace(&self.path(match_id), text.as_bytes())
    }

    /// Exactly as it was kept, with the mark by which a spreadsheet knows its encoding.
    pub fn read(&self, match_id: impl Display) -> Result<String, StoreError> {
        let path = self.path(match_id);
        super::At::at(fs::read_to_string(&path), &path)
    }

    pub fn throw_away(&self, match_id: impl Display) {
        _ = whole_files::remove(&self.path(match_id));
    }

    /// Those of classes that are over, the newest first.
    pub fn waiting(&self, matches: &MatchFolder) -> Vec<KeptReport> {
        let all = SystemDisk.list(&self.0).into_iter().filter_map(|file| {
            let match_id = file.path.file_name()?.to_str()?.strip_suffix(".csv")?.into();
            Some(KeptReport { match_id, written: file.modified })
        });
        let mut over =
            Vec::from_iter(all.filter(|it| !matches.unfinished_path(&it.match_id).exists()));
        over.sort_by_key(|report| std::cmp::Reverse(report.written));
        over
    }

    /// The user has saved a file with that text. If it is one of these, our copy can go.
    pub fn note_saved(&self, matches: &MatchFolder, text: &str) {
        for KeptReport { match_id, .. } in self.waiting(matches) {
            if self.read(&match_id).is_ok_and(|kept| kept == text) {
                self.throw_away(match_id);
            }
        }
    }
}
