//! Writes what our players earn into their profiles, after every round.

use crate::{
    identity::PeerKey,
    store::{Home, ProfileId, StoreError},
    table::{MatchId, Table},
};

pub struct Credits {
    home: Home,
    key: PeerKey,
    /// For each of our players. A failed write is made good by the next, since each is a total.
    last: Option<(MatchId, Vec<u32>)>,
}

impl Credits {
    pub fn new(home: Home, key: PeerKey) -> Self {
        Self { home, key, last: None }
    }

    /// A game that gives no experience never opens the database.
    pub fn update(&mut self, table: &Table) -> Result<(), StoreError> {
        let Some(id) =
            table.match_id().filter(|_| table.experience().any(|(_, earned)| earned > 0))
        else {
            return Ok(());
        };
        let now = Some((id, table.experience().map(|(_, earned)| earned).collect()));
        if std::mem::replace(&mut self.last, now) == self.last {
            return Ok(());
        }
        let mut database = self.home.database()?;
        table.experience().enumerate().try_for_each(|(place, (player, earned))| {
            let name = player.name.as_str();
            let profile = if place == 0 {
                ProfileId::owner(self.key)
            } else {
                ProfileId::guest(self.key, name)
            };
            database.credit(&profile, name, &id.to_string(), earned)
        })
    }
}
