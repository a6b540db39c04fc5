//! How matches have ended. A match file says that too, but only once it has been played through.

use std::collections::BTreeMap;

use rusqlite::params;

use super::{DataDir, ProfileId, StoreError};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MatchResult {
    pub id: String,
    pub game: String,
    pub winners: Vec<String>,
    /// None if this screen's owner only watched.
    pub has_won: Option<bool>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tally {
    pub game: String,
    pub matches: u32,
    pub wins: u32,
}

impl DataDir {
    /// Noting a match again counts nothing twice.
    pub fn note_result(&self, result: &MatchResult) -> Result<(), StoreError> {
        let (MatchResult { id, game, winners, has_won }, owner) =
            (result, ProfileId::owner(self.identity()?.key()));
        let upsert = "INSERT INTO results VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET has_won = coalesce(?5, has_won)";
        let row = params![id, owner.0, game, winners.join("\n"), has_won];
        self.home.database()?.change(|sql| sql.execute(upsert, row).map(drop))
    }

    /// The names of each match's winners, by the match's id.
    pub fn winners(&self) -> Result<BTreeMap<String, Vec<String>>, StoreError> {
        self.home.database()?.read(|sql| {
            let mut query = sql.prepare("SELECT match, winners FROM results")?;
            let names = |lines: String| lines.lines().map(String::from).collect();
            query.query_map([], |row| Ok((row.get(0)?, names(row.get(1)?))))?.collect()
        })
    }

    /// For each game that the owner has played to its end.
    pub fn tallies(&self) -> Result<Vec<Tally>, StoreError> {
        let owner = ProfileId::owner(self.identity()?.key());
        self.home.database()?.read(|sql| {
            let mut query = sql.prepare(
                "SELECT game, count(*), sum(has_won) FROM results WHERE profile = ?1 AND has_won NOT NULL GROUP BY game",
            )?;
            query.query_map([owner.0], |row| Ok(Tally { game: row.get(0)?, matches: row.get(1)?, wins: row.get(2)? }))?.collect()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_match_counts_once_and_a_replay_of_it_takes_no_win_away() {
        let folder = tempfile::tempdir().unwrap();
        let data = DataDir::open(Some(folder.path())).unwrap();
        for (id, has_won) in
            [("1", Some(true)), ("1", Some(true)), ("1", None), ("2", Some(false)), ("3", None)]
        {
            let winners = vec!["O'Neill".into(), "Bob".into()];
            data.note_result(&MatchResult { id: id.into(), game: "sold".into(), winners, has_won })
                .unwrap();
        }
        assert_eq!(data.tallies().unwrap(), [Tally { game: "sold".into(), matches: 2, wins: 1 }]);
        assert_eq!(data.winners().unwrap()["3"], ["O'Neill", "Bob"]);
    }
}
