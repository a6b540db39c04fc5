//! JSON with a list of questions anywhere in it. Each becomes a row of a table, with its keys as the header.

mod cells;
mod entries;

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use self::{cells::Column, entries::Object};
use super::{
    Collector, Format, ImportError, MAX_ROWS, Result, Role, headings, line_finder,
    rows::{MAX_COLUMNS, Row},
    table::Table,
};

const ITEMS_SAMPLED: usize = 200;

/// JSON has no comments, but people put them at the top.
fn without_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let after = |open, close| Some(text.strip_prefix(open)?.split_once(close)?.1);
        match after("//", "\n").or_else(|| after("/*", "*/")) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

/// A page keeps its list in a script, as in `const questions = [...];`.
fn without_script(text: &str) -> &str {
    let text = without_comments(text);
    let is_name = |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || " _.".contains(c));
    match text.split_once('=').map(|(name, value)| (name, value.trim_start())) {
        Some((name, list)) if is_name(name) && list.starts_with('[') => {
            list.trim_end().trim_end_matches(';')
        }
        _ => text,
    }
}

/// Any JSON, also if it is damaged or has a script's habits.
pub fn fits(text: &str) -> bool {
    let text = without_script(text);
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(2).collect();
    let has_own_line = text.lines().next().is_some_and(|line| ["{", "["].contains(&line.trim()));
    let is_one_value = || serde_json::from_str::<&RawValue>(text).is_ok();
    has_own_line
        || ["{\"", "{'", "[{"].contains(&start.as_str())
        || (text.starts_with(['[', '{']) && is_one_value())
}

pub fn read(text: &str, collector: &mut Collector) -> Result {
    let json = without_script(text);
    // Some programs write one object a line, with no list around them.
    let values = serde_json::Deserializer::from_str(json).into_iter().take(MAX_ROWS + 1);
    let values: Vec<&RawValue> = values.collect::<Result<_, _>>().map_err(|error| {
        let above = text[..json.as_ptr().addr() - text.as_ptr().addr()].matches('\n').count();
        ImportError::Damaged { format: Format::Json, line: Some(above + error.line()) }
    })?;
    let mut items = entries::among(&values);
    match items.len() {
        0 => return Err(ImportError::Foreign(Format::Json)),
        count if count > MAX_ROWS => return Err(ImportError::TooManyQuestions),
        _ => items.sort_by_key(|(raw, _)| raw.get().as_ptr()),
    }
    let mut uses = BTreeMap::<&Column, usize>::new();
    items
        .iter()
        .flat_map(|(_, cells)| cells.keys())
        .for_each(|it| *uses.entry(it).or_default() += 1);
    // If there are too many, those that the importer knows and that most entries have.
    let mut columns = Vec::from_iter(uses.keys().copied());
    columns
        .sort_by_cached_key(|it| (headings::role(&it.0) == Role::Ignored, usize::MAX - uses[it]));
    columns.truncate(MAX_COLUMNS);
    // A key may count the choices, so they must stay in the file's order.
    let order =
        BTreeMap::from_iter(items.iter().take(ITEMS_SAMPLED).rev().flat_map(|it| places(it.0)));
    columns.sort_by_cached_key(|it| {
        (headings::role(&it.0) != Role::Question, order.get(&it.0).unwrap_or(&usize::MAX), *it)
    });

    let heading =
        |(name, place): &&Column| place.map_or(name.clone(), |it| format!("{name} {}", it + 1));
    let header = Vec::from_iter(columns.iter().map(heading));
    let (mut rows, mut line_at) =
        (vec![Row::of(0, header.iter().map(String::as_str))], line_finder(text));
    for (raw, cells) in &items {
        let line = line_at(raw.get().as_ptr().addr() - text.as_ptr().addr());
        rows.push(Row::of(line, columns.iter().map(|it| cells.get(it).map_or("", String::as_str))));
    }
    Table { has_header: true, is_from_program: true, ..Table::of(rows) }.read(collector)
}

/// Each of an object's keys, with where in the file its value stands.
fn places(object: &RawValue) -> impl Iterator<Item = (String, usize)> {
    let values: Object = serde_json::from_str(object.get()).unwrap_or_default();
    values.into_iter().map(|(key, value)| (key, value.get().as_ptr().addr()))
}
