//! Writes what our players earn into their profiles, after every round.

use std::time::Duration;

use super::machine::{Credit, Profiles};
use crate::{
    identity::PeerKey,
    store::{ProfileId, StoreError},
    table::{MatchId, Moment, Table},
};

/// A database that another copy keeps locked holds each try up, and the table with it.
const RETRY_AFTER: Duration = Duration::from_secs(10);

pub struct Credits {
    key: PeerKey,
    /// The current match's, whether or not they are written.
    latest: Vec<Credit>,
    unwritten: Vec<Credit>,
    failed_at: Option<Moment>,
}

impl Credits {
    pub fn new(key: PeerKey) -> Self {
        Self { key, latest: Vec::new(), unwritten: Vec::new(), failed_at: None }
    }

    /// A game that gives no experience leaves nothing to write, and so never opens the database.
    pub fn note(&mut self, table: &Table) {
        let Some(match_id) = table.match_id() else { return };
        if table.experience().all(|(_, earned)| earned == 0) {
            return;
        }
        let credits = table.experience().enumerate().map(|(place, (player, experience))| {
            let name = player.name.to_string();
            let profile = if place == 0 {
                ProfileId::owner(self.key)
            } else {
                ProfileId::guest(self.key, &name)
            };
            Credit { profile, name, match_id, experience }
        });
        let credits: Vec<_> = credits.collect();
        if credits != self.latest {
            // Each is a total, so it replaces those before it.
            self.unwritten.retain(|credit| credit.match_id != match_id);
            self.unwritten.extend(credits.iter().cloned());
            self.latest = credits;
        }
    }

    /// Of several failures in a row, only the first is an error.
    pub fn write(&mut self, now: Moment, profiles: &dyn Profiles) -> Result<(), StoreError> {
        if self.failed_at.is_some_and(|at| now - at < RETRY_AFTER) {
            return Ok(());
        }
        while let Some(credit) = self.unwritten.last() {
            if let Err(error) = profiles.credit(credit) {
                let is_first = self.failed_at.replace(now).is_none();
                return if is_first { Err(error) } else { Ok(()) };
            }
            self.unwritten.pop();
        }
        self.failed_at = None;
        Ok(())
    }

    pub fn are_written(&self, id: MatchId) -> bool {
        self.unwritten.iter().all(|credit| credit.match_id != id)
    }
}
