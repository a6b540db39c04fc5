//! Who plays by phone: one file for a lobby, and one for each unfinished match.

use std::{fmt::Display, fs, path::PathBuf, time::Duration};

use super::{
    MatchFolder, TomlFile,
    disk::{Disk, SystemDisk},
};

const VERSION: u32 = 2;
const LOBBY: &str = "lobby";
/// After that, a lobby that was broken off is not taken up again.
const LOBBY_LASTS: Duration = Duration::from_secs(2 * 3600);

#[derive(Clone)]
pub struct PhoneFiles(pub(super) PathBuf);

impl PhoneFiles {
    /// Without a match, it gives the lobby's file.
    pub fn file(&self, match_id: Option<impl Display>) -> TomlFile {
        let name = match_id.map_or(LOBBY.into(), |id| id.to_string());
        TomlFile::new(self.0.join(name).with_extension("toml"), VERSION)
    }

    /// They hold names and answers, which nobody needs once a match cannot be rejoined.
    pub fn remove_those_of_ended(&self, matches: &MatchFolder) {
        for file in SystemDisk.list(&self.0) {
            let is_needed = match &*file.path.file_stem().unwrap_or_default().to_string_lossy() {
                LOBBY => file.modified.elapsed().unwrap_or_default() < LOBBY_LASTS,
                id => matches.unfinished_path(id).exists(),
            };
            if !is_needed {
                _ = fs::remove_file(&file.path);
            }
        }
    }
}
