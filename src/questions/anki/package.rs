//! Anki's decks: a zip file with an SQLite database, which current versions compress once more.

use std::io::{Cursor, Read};

use rusqlite::{Connection, MAIN_DB, limits::Limit};
use ruzstd::decoding::StreamingDecoder;
use zip::ZipArchive;

use super::{add_note, templates};
use crate::questions::{
    Collector, Format, ImportError, MAX_UNPACKED_BYTES, Result, damaged, markup::Markup,
};

/// The newest first. Beside it, the oldest only holds a note that says to update.
const COLLECTIONS: [&str; 3] = ["collection.anki21b", "collection.anki21", "collection.anki2"];
const MAX_NOTE_BYTES: i32 = 4 << 20;
/// A database can define its tables as endless computations. Reading a note takes about five steps.
const MAX_STEPS: i32 = 5_000_000;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub fn fits(archive: &Archive) -> bool {
    COLLECTIONS.iter().any(|name| archive.index_for_name(name).is_some())
}

pub fn read(archive: &mut Archive, collector: &mut Collector) -> Result {
    let database = open(unpack(archive)?).map_err(damaged(Format::Deck))?;
    if !has_plain_table(&database, "notes") {
        return Err(ImportError::Damaged { format: Format::Deck, line: None });
    }
    let templates = templates::read(&database, |name| has_plain_table(&database, name));
    let mut query = database
        .prepare("SELECT mid, flds FROM notes ORDER BY id")
        .map_err(damaged(Format::Deck))?;
    let notes =
        query.query_map([], |row| <(i64, String)>::try_from(row)).map_err(damaged(Format::Deck))?;
    let mut left = MAX_UNPACKED_BYTES;
    for (number, note) in (1..).zip(notes) {
        let (kind, fields) = note.map_err(damaged(Format::Deck))?;
        left = left.checked_sub(fields.len() as u64).ok_or(ImportError::UnpacksTooLarge)?;
        let fields = Vec::from_iter(fields.split('\u{1f}'));
        let (front, back) =
            templates.get(&kind).map_or((&[0][..], &[1][..]), |it| (&it.front, &it.back));
        let filled = |places: &[usize]| {
            let texts = places.iter().filter_map(|&place| fields.get(place).copied());
            Vec::from_iter(texts.filter(|text| !text.trim().is_empty()))
        };
        // The answer is the first that has words, and what follows it explains it.
        let (front, mut back) = (filled(front).join(" "), filled(back));
        back.sort_by_key(|text| text.starts_with("[sound:") || Markup::Html.lacks_words(text));
        let (answer, more) = back.split_first().unwrap_or((&"", &[]));
        add_note(number, [&front, answer], &more.join(" "), Markup::Html, collector)?;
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
    // Anki sorts names by a rule of its own, without which SQLite does not open their tables.
    database
        .create_collation("unicase", |one, other| one.to_lowercase().cmp(&other.to_lowercase()))?;
    database.progress_handler(MAX_STEPS, Some(|| true))?;
    Ok(database)
}

/// A view or a computed column could be slow in few steps.
fn has_plain_table(database: &Connection, name: &str) -> bool {
    let is_plain = "SELECT 1 FROM pragma_table_list AS t, pragma_table_xinfo(?1) AS c
        WHERE t.name = ?1 AND t.type = 'table' GROUP BY t.name HAVING max(c.hidden) = 0";
    database.query_row(is_plain, [name], |_| Ok(())).is_ok()
}
