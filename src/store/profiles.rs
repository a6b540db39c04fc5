//! What players have earned.

use rusqlite::{OptionalExtension, Row, params};

use super::{DataDir, Database, StoreError};
use crate::identity::PeerKey;

const EXPERIENCE_FOR_FIRST_LEVEL: u32 = 10;
const SELECT: &str = "SELECT name, card_back, (SELECT coalesce(sum(experience), 0) FROM credits WHERE profile = id) FROM profiles";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ProfileId(pub(super) String);

impl ProfileId {
    pub fn owner(key: PeerKey) -> Self {
        Self(hex::encode(key.0))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// A further player at the owner's screen, who has no key.
    pub fn guest(key: PeerKey, name: &str) -> Self {
        Self(format!("{}/{}", hex::encode(key.0), name.to_lowercase()))
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Profile {
    /// In their last match.
    pub name: String,
    pub card_back: u8,
    pub experience: u32,
}

impl Profile {
    pub fn level(&self) -> u32 {
        (self.experience / EXPERIENCE_FOR_FIRST_LEVEL).isqrt()
    }

    pub fn next_level_at(&self) -> u32 {
        (self.level() + 1).saturating_pow(2).saturating_mul(EXPERIENCE_FOR_FIRST_LEVEL)
    }

    fn from_row(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self { name: row.get(0)?, card_back: row.get(1)?, experience: row.get(2)? })
    }
}

impl Database {
    pub fn profile(&self, id: &ProfileId) -> Result<Profile, StoreError> {
        let found = self.read(|sql| {
            sql.query_row(&format!("{SELECT} WHERE id = ?1"), [&id.0], Profile::from_row).optional()
        });
        Ok(found?.unwrap_or_default())
    }

    /// Of all who have played, the most experienced first.
    pub fn profiles(&self) -> Result<Vec<Profile>, StoreError> {
        self.read(|sql| {
            sql.prepare(&format!("{SELECT} WHERE name != '' ORDER BY 3 DESC, 1"))?
                .query_map([], Profile::from_row)?
                .collect()
        })
    }

    /// `experience` is all that the match has brought so far.
    pub fn credit(
        &mut self,
        id: &ProfileId,
        name: &str,
        match_id: &str,
        experience: u32,
    ) -> Result<(), StoreError> {
        self.change(|sql| {
            sql.execute("INSERT INTO profiles (id, name) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET name = ?2", [&id.0, name])?;
            sql.execute("REPLACE INTO credits VALUES (?1, ?2, ?3)", params![id.0, match_id, experience]).map(drop)
        })
    }

    pub fn choose_card_back(&mut self, id: &ProfileId, card_back: u8) -> Result<(), StoreError> {
        let upsert = "INSERT INTO profiles (id, card_back) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET card_back = ?2";
        self.change(|sql| sql.execute(upsert, params![id.0, card_back]).map(drop))
    }
}

impl DataDir {
    /// After choosing that card back, if one is given.
    pub fn own_profile(&self, card_back: Option<u8>) -> Result<Profile, StoreError> {
        let (id, mut database) = (ProfileId::owner(self.identity()?.key()), self.home.database()?);
        card_back.map_or(Ok(()), |chosen| database.choose_card_back(&id, chosen))?;
        database.profile(&id)
    }
}
