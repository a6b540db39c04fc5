//! Getting from the command line's wishes to a running peer, and around what is in the way.

use std::path::PathBuf;

use super::preferences::Preferences;
use crate::{
    peer::{Autoplay, NetError, NetOptions, Peer, PeerError, machine::Games},
    phones::Serving,
    store::{CrashWatch, DataDir, StoreError, StoreFault},
    table::{Name, record::audit::Audit},
    text::Language,
};

pub struct Launch {
    pub games: Games,
    pub data_dir: Option<PathBuf>,
    pub net_options: NetOptions,
    pub serving: Serving,
    pub name: Option<Name>,
    pub language: Option<Language>,
    /// Shown instead of the start menu.
    pub replay: Option<Audit>,
}

pub struct Launched {
    // Dropped before the data folder is unlocked.
    pub peer: Peer,
    pub crash_watch: CrashWatch,
    pub data: DataDir,
    /// The report, if the last run crashed.
    pub last_crash: Option<PathBuf>,
    pub serving: Serving,
    pub is_offline: bool,
    /// Why it is offline, unless that was asked for.
    pub net_error: Option<PeerError>,
}

/// What the player can do about an error, besides mending its cause and trying again.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WayOut {
    NewIdentity,
    TemporaryFolder,
    AnyPort,
}

impl WayOut {
    pub fn of(error: &PeerError) -> Option<Self> {
        match error {
            PeerError::Store(StoreError { cause: StoreFault::NoKey, .. }) => {
                Some(Self::NewIdentity)
            }
            PeerError::Store(_) => Some(Self::TemporaryFolder),
            PeerError::Net(NetError::Port { .. }) => Some(Self::AnyPort),
            _ => None,
        }
    }
}

impl Launch {
    pub fn start(&self) -> Result<Launched, PeerError> {
        let data = DataDir::open(self.data_dir.as_deref())?;
        // Before the peer starts, so that its errors are in the player's language too.
        let saved = data.settings().load::<Preferences>().ok().flatten();
        if let Some(language) = self.language.or(saved.and_then(|saved| saved.language)) {
            language.select();
        }
        let start =
            |net_options| Peer::with_games(self.games, &data, net_options, Autoplay::ATTENDED);
        let (peer, net_error) = match start(&self.net_options) {
            // Without a network one can still play on this computer.
            Err(error @ PeerError::Net(NetError::Start(_) | NetError::Port { port: 0, .. })) => {
                (start(&NetOptions::OFFLINE)?, Some(error))
            }
            started => (started?, None),
        };
        let is_offline = self.net_options.offline || net_error.is_some();
        let (crash_watch, last_crash) = data.watch_window();
        Ok(Launched {
            peer,
            crash_watch,
            data,
            last_crash,
            serving: self.serving,
            is_offline,
            net_error,
        })
    }
}
