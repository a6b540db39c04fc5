//! Where those were with whom we have played, for a network on which discovery finds nobody.

use std::net::SocketAddrV4;

use serde::{Deserialize, Serialize};

use crate::{
    identity::PeerKey,
    net::Acquaintance,
    store::{StoreError, StoreFault, TomlFile},
};

const MAX_REMEMBERED: usize = 32;

#[derive(Debug, Default, Serialize, Deserialize)]
struct Stored {
    #[serde(default)]
    peers: Vec<Entry>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Entry {
    #[serde(with = "hex")]
    key: [u8; 32],
    address: SocketAddrV4,
}

#[derive(Debug, Default)]
pub struct AddressBook {
    /// None if there is none that we may write.
    file: Option<TomlFile>,
    /// Newest first.
    pub known: Vec<Acquaintance>,
}

impl AddressBook {
    /// The file holds nothing that a player has made, so a damaged one is simply begun again.
    pub fn open(file: TomlFile) -> Self {
        let stored: Stored = match file.load() {
            Ok(stored) => stored.unwrap_or_default(),
            Err(StoreError { cause: StoreFault::Newer, .. }) => return Self::default(),
            Err(error) => {
                tracing::warn!("earlier addresses are forgotten: {error}");
                Stored::default()
            }
        };
        let entries = stored.peers.into_iter().take(MAX_REMEMBERED);
        let known =
            entries.map(|Entry { key, address }| Acquaintance { key: PeerKey(key), address });
        Self { file: Some(file), known: known.collect() }
    }

    pub fn note(&mut self, met: Acquaintance) {
        let Some(file) = self.file.as_ref().filter(|_| !self.known.contains(&met)) else { return };
        self.known.retain(|known| known.key != met.key && known.address != met.address);
        self.known.truncate(MAX_REMEMBERED - 1);
        self.known.insert(0, met);
        let entries =
            self.known.iter().map(|known| Entry { key: known.key.0, address: known.address });
        // A full disk is reported where it holds up the match.
        if let Err(error) = file.save(&Stored { peers: entries.collect() }) {
            tracing::warn!("an address is not remembered: {error}");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::DataDir;

    #[test]
    fn it_keeps_the_latest_mends_a_damaged_file_and_leaves_a_newer_one_alone() {
        let folder = tempfile::tempdir().unwrap();
        let (data, path) =
            (DataDir::open(Some(folder.path())).unwrap(), folder.path().join("peers.toml"));
        let met = |n| Acquaintance {
            key: PeerKey([n; 32]),
            address: SocketAddrV4::new([10, 0, 0, n].into(), 27533),
        };
        std::fs::write(&path, "version = 1\n[[peers]]\nkey = 'zz'").unwrap();
        let mut book = AddressBook::open(data.peers());
        (0..40).for_each(|n| book.note(met(n)));
        assert_eq!(AddressBook::open(data.peers()).known, Vec::from_iter((8..40).rev().map(met)));

        std::fs::write(&path, "version = 2").unwrap();
        AddressBook::open(data.peers()).note(met(1));
        assert_eq!(std::fs::read_to_string(path).unwrap(), "version = 2");
    }

    #[test]
    fn that_of_a_release_is_still_read() {
        let folder = tempfile::tempdir().unwrap();
        let stored = include_bytes!("../../tests/data/folder-format-2/peers.toml");
        std::fs::write(folder.path().join("peers.toml"), stored).unwrap();
        let known = AddressBook::open(DataDir::open(Some(folder.path())).unwrap().peers()).known;
        assert_eq!((known.len(), known[0].address.to_string()), (4, "10.77.0.4:27533".into()));
    }
}
