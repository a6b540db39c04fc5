//! Who plays by phone: one file for a lobby, and one for each unfinished match.

use std::{fmt::Display, fs, path::PathBuf};

use super::{MatchFolder, TomlFile};

const VERSION: u32 = 1;
const LOBBY: &str = "lobby";

#[derive(Clone)]
pub struct PhoneFiles(pub(super) PathBuf);

impl PhoneFiles {
    /// With no match, the lobby's.
    pub fn file(&self, match_id: Option<impl Display>) -> TomlFile {
        let name = match_id.map_or(LOBBY.into(), |id| id.to_string());
        TomlFile::new(self.0.join(name).with_extension("toml"), VERSION)
    }

    /// They hold names and answers, which nobody needs once a match cannot be rejoined.
    pub fn remove_those_of_ended(&self, matches: &MatchFolder) {
        for path in fs::read_dir(&self.0).into_iter().flatten().flatten().map(|file| file.path()) {
            let id = path.file_stem().unwrap_or_default().to_string_lossy();
            if id != LOBBY && !matches.unfinished_path(&id).exists() {
                _ = fs::remove_file(&path);
            }
        }
    }
}
