//! The SQLite file with the profiles, the results and the question sets. Several copies may use it at once.

use std::{fs, path::PathBuf, time::Duration};

use rusqlite::{Connection, TransactionBehavior};

use super::{At, StoreError, StoreFault};

/// The n-th brings a database from version n to the next.
const MIGRATIONS: [&str; 3] =
    [include_str!("version-1.sql"), include_str!("version-2.sql"), include_str!("version-3.sql")];
/// Another copy's largest import takes well under a second.
const WAIT_FOR_OTHERS: Duration = Duration::from_secs(2);

pub struct Database {
    connection: Connection,
    path: PathBuf,
}

impl Database {
    pub(super) fn open(path: PathBuf) -> Result<Self, StoreError> {
        path.parent().map_or(Ok(()), fs::create_dir_all).at(&path)?;
        let mut database = Self { connection: Connection::open(&path).at(&path)?, path };
        database.read(|sql| {
            sql.busy_timeout(WAIT_FOR_OTHERS)?;
            // Without it, a power cut on macOS can damage the database.
            sql.pragma_update(None, "fullfsync", true)?;
            sql.pragma_update(None, "foreign_keys", true)
        })?;
        match database.read(version)? {
            found if found > MIGRATIONS.len() => return Err(StoreFault::Newer).at(&database.path),
            found if found < MIGRATIONS.len() => database.change(migrate)?,
            _ => {}
        }
        Ok(database)
    }

    pub fn read<T>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        query(&self.connection).at(&self.path)
    }

    /// All of it, or after a failure or a crash, none of it.
    pub fn change<T>(
        &mut self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        let transaction = self
            .connection
            .transaction_with_behavior(TransactionBehavior::Immediate)
            .at(&self.path)?;
        let result = work(&transaction).at(&self.path)?;
        transaction.commit().at(&self.path).map(|()| result)
    }
}

fn version(sql: &Connection) -> rusqlite::Result<usize> {
    sql.pragma_query_value(None, "user_version", |row| {
        row.get(0).map(|version: u32| version as usize)
    })
}

/// It asks for the version again, since another copy may have been quicker.
fn migrate(sql: &Connection) -> rusqlite::Result<()> {
    for (next, migration) in (1u32..).zip(MIGRATIONS).skip(version(sql)?) {
        sql.execute_batch(migration)?;
        sql.pragma_update(None, "user_version", next)?;
    }
    Ok(())
}
