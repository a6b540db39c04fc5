//! JSON with a list of questions anywhere in it. Each becomes a row of a table, with its keys as the header.

mod cells;
mod entries;
mod nesting;
mod unnamed;

use std::collections::BTreeMap;

use jsonc_parser::{
    CollectOptions, ParseOptions, Scanner, ScannerOptions, ast::Value, common::Ranged, parse_to_ast,
};
use serde::de::IgnoredAny;

use self::cells::Column;
use super::{
    Collector, Doubt, Format, ImportError, MAX_ROWS, Result, Role, columns, headings, line_finder,
    rows::{MAX_COLUMNS, Row},
    table::Table,
};

const ITEMS_SAMPLED: usize = 200;
/// Each value takes far more memory than its text.
const MOST_TOKENS: usize = 60 * MAX_ROWS;

/// From the first bracket on. Above it may stand comments, and the start of a script such as
/// `const questions = [...];`.
fn body(mut text: &str) -> &str {
    let is_name =
        |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || " _.(".contains(c));
    loop {
        text = text.trim_start();
        let after = |open, close| Some(text.strip_prefix(open)?.split_once(close)?.1);
        let assigned = || {
            text.split_once('=').filter(|it| is_name(it.0) && it.1.trim_start().starts_with('['))
        };
        match after("//", "\n").or_else(|| after("/*", "*/")).or_else(|| Some(assigned()?.1)) {
            Some(rest) => text = rest,
            None => return text.trim_end().trim_end_matches([';', ')']),
        }
    }
}

/// Any JSON, also if it is damaged or has a script's habits.
pub fn fits(text: &str) -> bool {
    let text = body(text);
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(30).collect();
    let has_own_line = text.lines().next().is_some_and(|line| ["{", "["].contains(&line.trim()));
    let bare_key = start.strip_prefix('{').and_then(|rest| rest.split_once(':'));
    let is_one_value = || serde_json::from_str::<IgnoredAny>(text).is_ok();
    has_own_line
        || ["{\"", "{'", "[{"].iter().any(|it| start.starts_with(it))
        || bare_key.is_some_and(|it| {
            it.0.chars().all(char::is_alphabetic) && !it.0.is_empty() && text.ends_with(['}', ','])
        })
        || (text.starts_with(['[', '{']) && is_one_value())
}

pub fn read(text: &str, collector: &mut Collector) -> Result {
    let json = body(text);
    let mut scanner = Scanner::new(json, &ScannerOptions::default());
    if std::iter::from_fn(|| scanner.scan().ok()?).nth(MOST_TOKENS).is_some() {
        return Err(ImportError::TooManyQuestions);
    }
    // Some programs write one object a line, with no list around them. The lines keep their numbers.
    let above = text[..json.as_ptr().addr() - text.as_ptr().addr()].matches('\n').count();
    // A tab that was pasted into a text is no damage.
    let text = format!("{}[{}\n]", "\n".repeat(above), json.replace('\t', " "));
    let options = ParseOptions { allow_extended_string_escapes: false, ..ParseOptions::default() };
    let parsed = parse_to_ast(&text, &CollectOptions::default(), &options).map_err(|error| {
        let line = error.line_display().min(above + json.lines().count());
        ImportError::Damaged { format: Format::Json, line: Some(line) }
    })?;
    let values = parsed.value.as_ref().and_then(Value::as_array).map(|list| &list.elements[..]);
    let items = entries::among(values.unwrap_or_default());
    if !entries::are_alike(&items)
        && let Some(entries) = unnamed::among(values.unwrap_or_default())
    {
        return read_unnamed(entries, &text, collector);
    }
    match items.len() {
        0 => return Err(ImportError::Foreign(Format::Json)),
        _ if entries::are_linked_choices(&items) => return Err(ImportError::Foreign(Format::Json)),
        count if count > MAX_ROWS => return Err(ImportError::TooManyQuestions),
        _ => {}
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
        (headings::role(&it.0) != Role::Question, order.get(&*it.0).unwrap_or(&usize::MAX), *it)
    });

    let heading =
        |(name, place): &&Column| place.map_or(name.clone(), |it| format!("{name} {}", it + 1));
    let header = Vec::from_iter(columns.iter().map(heading));
    let (mut rows, mut line_at) =
        (vec![Row::of(0, header.iter().map(String::as_str))], line_finder(&text));
    for (value, cells) in &items {
        let line = line_at(value.start());
        rows.push(Row::of(line, columns.iter().map(|it| cells.get(it).map_or("", String::as_str))));
    }
    Table { has_header: true, is_from_program: true, ..Table::of(rows) }.read(collector)
}

fn read_unnamed(entries: Vec<unnamed::Entry>, text: &str, collector: &mut Collector) -> Result {
    if entries.len() > MAX_ROWS {
        return Err(ImportError::TooManyQuestions);
    }
    let has_header = entries.iter().all(|(_, cells)| cells.len() == 2);
    let header = has_header.then(|| Row::of(0, ["question", "answer"]));
    let mut line_at = line_finder(text);
    let rows = entries
        .iter()
        .map(|(start, cells)| Row::of(line_at(*start), cells.iter().map(String::as_str)));
    let rows = Vec::from_iter(header.into_iter().chain(rows));
    // A program's list may be its choices in any order, with the key somewhere else.
    let is_sure = has_header
        || collector.choices.roles.is_some()
        || columns::are_proved(rows.iter().take(ITEMS_SAMPLED).cloned().collect());
    collector.doubt((!is_sure).then_some(Doubt::Column { column: 2 }));
    Table { has_header, is_from_program: true, ..Table::of(rows) }.read(collector)
}

/// Each of an object's keys, with where in the file its value stands.
fn places<'a>(entry: &'a Value<'a>) -> impl Iterator<Item = (&'a str, usize)> {
    entry.as_object().into_iter().flat_map(entries::fields).map(|(key, value)| (key, value.start()))
}
