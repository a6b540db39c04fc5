//! Which of a note's fields its card shows, and on which side.

use std::collections::BTreeMap;

use rusqlite::Connection;
use serde::Deserialize;

/// The places of the fields, in the order in which each side shows them.
pub struct Sides {
    pub front: Vec<usize>,
    /// Without those of the front.
    pub back: Vec<usize>,
}

impl Sides {
    fn of(fields: &[String], front: &str, back: &str) -> Self {
        let front = shown(fields, front);
        let mut back = shown(fields, back);
        back.retain(|field| !front.contains(field));
        Self { front, back }
    }
}

/// `{{type:Back}}` is a box to type in, and `{{hint:Extra}}` stays folded.
fn shown(fields: &[String], template: &str) -> Vec<usize> {
    let tags =
        template.split("{{").skip(1).take(200).filter_map(|rest| Some(rest.split_once("}}")?.0));
    let mut places = Vec::new();
    for tag in tags {
        let (filters, name) = tag.rsplit_once(':').unwrap_or(("", tag));
        let is_hidden = ["hint", "tts"].iter().any(|filter| filters.contains(filter))
            || (filters.contains("type") && !template.contains("answer"));
        let place = fields.iter().position(|field| field == name.trim());
        places.extend(place.filter(|place| !is_hidden && !places.contains(place)));
    }
    places
}

/// By note type, for its first card. Empty if the deck does not say.
pub fn read(database: &Connection, has_table: impl Fn(&str) -> bool) -> BTreeMap<i64, Sides> {
    let found = match ["fields", "templates", "col"].map(has_table) {
        [true, true, _] => from_tables(database).ok(),
        [_, _, true] => from_json(database),
        _ => None,
    };
    found.unwrap_or_default()
}

fn from_json(database: &Connection) -> Option<BTreeMap<i64, Sides>> {
    #[derive(Deserialize)]
    struct Model {
        flds: Vec<Field>,
        tmpls: Vec<Template>,
    }
    #[derive(Deserialize)]
    struct Field {
        name: String,
    }
    #[derive(Deserialize)]
    struct Template {
        qfmt: String,
        afmt: String,
    }
    let json: String = database.query_row("SELECT models FROM col", [], |row| row.get(0)).ok()?;
    let models: BTreeMap<i64, Model> = serde_json::from_str(&json).ok()?;
    let sides = models.into_iter().filter_map(|(id, Model { flds, tmpls })| {
        let fields = Vec::from_iter(flds.into_iter().map(|field| field.name));
        Some((id, Sides::of(&fields, &tmpls.first()?.qfmt, &tmpls.first()?.afmt)))
    });
    Some(sides.collect())
}

fn from_tables(database: &Connection) -> rusqlite::Result<BTreeMap<i64, Sides>> {
    let mut fields = BTreeMap::<i64, Vec<String>>::new();
    let mut query =
        database.prepare("SELECT ntid, name FROM fields ORDER BY ntid, ord LIMIT 5000")?;
    for row in query.query_map([], |row| row.try_into())? {
        let (id, name) = row?;
        fields.entry(id).or_default().push(name);
    }
    let mut query =
        database.prepare("SELECT ntid, config FROM templates WHERE ord = 0 LIMIT 500")?;
    let rows = query.query_map([], |row| <(i64, Vec<u8>)>::try_from(row))?.flatten();
    let sides = rows.filter_map(|(id, config)| {
        let (front, rest) = protobuf_text(&config, 1)?;
        Some((id, Sides::of(fields.get(&id)?, front, protobuf_text(rest, 2)?.0)))
    });
    Ok(sides.collect())
}

/// The text field of that number at the start of a protocol buffer, and what follows it.
fn protobuf_text(bytes: &[u8], number: u8) -> Option<(&str, &[u8])> {
    let bytes = bytes.strip_prefix(&[(number << 3) | 2])?;
    let (digits, rest) =
        bytes.split_at(bytes.iter().take(4).position(|byte| byte & 0x80 == 0)? + 1);
    let length =
        digits.iter().rev().fold(0, |length, byte| (length << 7) | usize::from(byte & 0x7f));
    let (text, rest) = rest.split_at_checked(length)?;
    Some((str::from_utf8(text).ok()?, rest))
}
