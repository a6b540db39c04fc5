//! What the window or a windowless command asks of the worker.

use super::Worker;
use crate::{
    peer::{Command, PeerError},
    table::{self, MatchId, TableId},
};

impl Worker {
    pub(super) fn obey(&mut self, command: Command) -> Result<(), PeerError> {
        match command {
            Command::Shown(round) => self.bots.screen_has_shown(round),
            Command::Connect(address) => {
                if let Some(network) = &self.machine.network {
                    network.connect(address);
                }
            }
            Command::Survey => {
                if let Some(network) = &self.machine.network {
                    network.survey();
                }
            }
            Command::Forget(id) => self.machine.matches.archive(id)?,
            Command::Table(table::Command::Leave | table::Command::Suspend) if self.is_stalled => {
                self.abandon();
            }
            Command::Rejoin(_) | Command::Table(_) if self.is_stalled => {}
            Command::Rejoin(id) => _ = self.rejoin(id)?,
            Command::Table(table::Command::Watch(table)) => self.watch(table)?,
            Command::Table(command) => self.tell_table(command),
        }
        Ok(())
    }

    fn tell_table(&mut self, command: table::Command) {
        // So that the lobby is sent again, even if it looks like the last one.
        self.published.lobby = None;
        self.table.handle_command(self.now(), command);
    }

    /// Nothing can be signed, not even a leave. What is on disk can be rejoined.
    fn abandon(&mut self) {
        self.table.abandon();
        self.held.clear();
        self.recorder.keep_only(|_| false);
    }

    fn watch(&mut self, table: TableId) -> Result<(), PeerError> {
        let listing =
            self.table.listings().into_iter().find(|listing| listing.banner.table == table);
        // Our own file knows what we have signed there, and must not be begun again.
        if let Some(id) = listing.and_then(|listing| listing.banner.running)
            && self.rejoin(id)?
        {
            return Ok(());
        }
        self.tell_table(table::Command::Watch(table));
        Ok(())
    }

    /// Returns whether we have a file of that match.
    fn rejoin(&mut self, id: MatchId) -> Result<bool, PeerError> {
        let Some(path) = self.machine.matches.reopen(id)? else { return Ok(false) };
        let file = self.machine.matches.read_from(&path, 0);
        let restored = self.table.handle_match_file(self.now(), file, self.machine.history);
        self.recorder.go_on_with(id, restored.map_err(|bad| PeerError::BadFile(path, bad))?);
        Ok(true)
    }
}
