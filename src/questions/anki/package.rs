//! Anki's decks: a zip file with an SQLite database, which current versions compress once more.

use std::io::{Cursor, Read};

use rusqlite::{Connection, MAIN_DB, limits::Limit};
use ruzstd::decoding::StreamingDecoder;
use zip::ZipArchive;

use super::add_note;
use crate::questions::{
    Collector, Format, ImportError, MAX_UNPACKED_BYTES, Result, damaged, markup::Markup,
};

/// The newest first. Beside it, the oldest only holds a note that says to update.
const COLLECTIONS: [&str; 3] = ["collection.anki21b", "collection.anki21", "collection.anki2"];
const MAX_NOTE_BYTES: i32 = 1 << 20;
/// A database can define its tables as endless computations. Reading a note takes about five steps.
const MAX_STEPS: i32 = 5_000_000;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub fn fits(archive: &Archive) -> bool {
    COLLECTIONS.iter().any(|name| archive.index_for_name(name).is_some())
}

pub fn read(archive: &mut Archive, collector: &mut Collector) -> Result {
    let database = open(unpack(archive)?).map_err(damaged(Format::Deck))?;
    let mut query =
        database.prepare("SELECT flds FROM notes ORDER BY id").map_err(damaged(Format::Deck))?;
    let notes =
        query.query_map([], |row| row.get::<_, String>(0)).map_err(damaged(Format::Deck))?;
    let mut left = MAX_UNPACKED_BYTES;
    for (number, fields) in (1..).zip(notes) {
        let fields = fields.map_err(damaged(Format::Deck))?;
        left = left.checked_sub(fields.len() as u64).ok_or(ImportError::UnpacksTooLarge)?;
        add_note(number, fields.split('\u{1f}'), Markup::Html, collector)?;
    }
    Ok(())
}

fn unpack(archive: &mut Archive) -> Result<Vec<u8>> {
    let name = COLLECTIONS
        .into_iter()
        .find(|name| archive.index_for_name(name).is_some())
        .unwrap_or_default();
    let file = archive.by_name(name).map_err(damaged(Format::Deck))?.take(MAX_UNPACKED_BYTES + 1);
    let source: Box<dyn Read> = match name == COLLECTIONS[0] {
        true => Box::new(StreamingDecoder::new(file).map_err(damaged(Format::Deck))?),
        false => Box::new(file),
    };
    let mut bytes = Vec::new();
    source.take(MAX_UNPACKED_BYTES + 1).read_to_end(&mut bytes).map_err(damaged(Format::Deck))?;
    (bytes.len() as u64 <= MAX_UNPACKED_BYTES).then_some(bytes).ok_or(ImportError::UnpacksTooLarge)
}

fn open(mut bytes: Vec<u8>) -> rusqlite::Result<Connection> {
    // These two say that it has a write-ahead log, which a database in memory cannot have.
    bytes.iter_mut().skip(18).take(2).for_each(|version| *version = 1);
    let mut database = Connection::open_in_memory()?;
    database.deserialize_read_exact(MAIN_DB, &bytes[..], bytes.len(), true)?;
    database.set_limit(Limit::SQLITE_LIMIT_LENGTH, MAX_NOTE_BYTES)?;
    database.progress_handler(MAX_STEPS, Some(|| true))?;
    // A view or a computed column could be slow in few steps.
    let is_plain = "SELECT 1 FROM pragma_table_list AS t, pragma_table_xinfo('notes') AS c
        WHERE t.name = 'notes' AND t.type = 'table' GROUP BY t.name HAVING max(c.hidden) = 0";
    database.query_row(is_plain, [], |_| Ok(()))?;
    Ok(database)
}
