//! Which of a file's objects are its questions.

use std::collections::{BTreeMap, BTreeSet};

use jsonc_parser::ast::{Object, Value};

use super::cells::{ANKI_NOTE, Column, cells};
use crate::questions::{MAX_ROWS, Role, headings, labels, rows::MAX_COLUMNS, translations};

/// Questions may be grouped by course, chapter and level.
pub const MOST_NESTED: usize = 12;

/// An entry as it stands in the file, and its cells.
pub type Item<'a> = (&'a Value<'a>, BTreeMap<Column, String>);

pub fn among<'a>(values: &'a [Value<'a>]) -> Vec<Item<'a>> {
    let mut items = Vec::new();
    // Unless some object names its question, the cells must show what the entries hold.
    for is_entry in [is_question, has_several_texts] {
        if items.is_empty() {
            values.iter().for_each(|value| gather(value, MOST_NESTED, is_entry, &mut items));
        }
    }
    if let ([], [Value::Object(whole)]) = (&items[..], values) {
        items = from_parallel_lists(whole).unwrap_or_default();
    }
    items
}

/// Whether they are entries of one kind, and not chapters whose keys are the questions.
pub fn are_alike(items: &[Item]) -> bool {
    let names_question = |(key, _): &Column| headings::role(key) == Role::Question;
    match items {
        [] => false,
        [(_, only)] => only.keys().any(names_question) || only.keys().any(|it| it.1.is_some()),
        [(_, first), others @ ..] => first
            .keys()
            .any(|key| names_question(key) || others.iter().any(|it| it.1.contains_key(key))),
    }
}

/// A database's dump lists the choices apart, each with its question's id. They are no questions themselves.
pub fn are_linked_choices(items: &[Item]) -> bool {
    let Some((_, first)) = items.first() else { return false };
    let is_link = |(key, _): &&Column| matches!(&labels::words(key)[..], [name, id] if id == "id" && headings::role(name) == Role::Question);
    let is_shared = |link: &Column| {
        BTreeSet::from_iter(items.iter().map(|(_, cells)| cells.get(link))).len() * 2 <= items.len()
    };
    first.keys().all(|(key, _)| headings::role(key) != Role::Question)
        && first.keys().filter(is_link).any(is_shared)
}

pub fn fields<'a>(
    object: &'a Object<'a>,
) -> impl Iterator<Item = (&'a str, &'a Value<'a>)> + Clone {
    object.properties.iter().map(|field| (field.name.as_str(), &field.value))
}

fn cells_of<'a>(
    fields: impl Iterator<Item = (&'a str, &'a Value<'a>)>,
) -> BTreeMap<Column, String> {
    cells(fields.map(|(key, value)| (key.to_owned(), value.clone().into())).collect())
}

fn gather<'a>(
    value: &'a Value<'a>,
    depth: usize,
    is_entry: fn(&Object) -> bool,
    items: &mut Vec<Item<'a>>,
) {
    let Some(depth) = depth.checked_sub(1).filter(|_| items.len() <= MAX_ROWS) else { return };
    match value {
        Value::Object(object)
            if depth + 1 < MOST_NESTED && is_entry(object) || is_question(object) =>
        {
            items.push((value, cells_of(fields(object))));
        }
        Value::Object(object) => {
            for (key, inner) in fields(object) {
                let count = items.len();
                gather(inner, depth, is_entry, items);
                // The question may be the key under which its choices stand.
                if let [(entry, cells)] = &mut items[count..]
                    && std::ptr::eq(*entry, inner)
                    && key.contains([' ', '?', '？'])
                    && cells.keys().all(|(name, _)| {
                        headings::role(name) != Role::Ignored
                            && headings::role(name) != Role::Question
                    })
                {
                    cells.insert(("question".into(), None), key.into());
                }
            }
        }
        Value::Array(list) => {
            list.elements.iter().for_each(|it| gather(it, depth, is_entry, items))
        }
        _ => {}
    }
}

fn is_text(value: &Value) -> bool {
    matches!(value, Value::StringLit(_))
}

/// It names its question, or has a text and a list of choices.
fn is_question(object: &Object) -> bool {
    let has = |role, wanted: fn(&Value) -> bool| {
        fields(object).any(|(key, value)| wanted(value) && headings::role(key) == role)
    };
    let is_list = |value: &Value| matches!(value, Value::Array(_) | Value::Object(_));
    let has_answers = || has(Role::Choice, is_list) || has(Role::Answer, |_| true);
    // It may be in several languages, or alone in a list.
    let is_wrapped_text = |value: &Value| match value {
        Value::Object(parts) => fields(parts)
            .all(|(key, it)| is_text(it) && (key == "text" || translations::is_language(key))),
        Value::Array(lines) => lines.elements.len() == 1 && is_text(&lines.elements[0]),
        _ => false,
    };
    has(Role::Question, is_text)
        || has(Role::Question, is_wrapped_text) && has_answers()
        || ANKI_NOTE.iter().all(|&key| object.get(key).is_some())
        || (fields(object).any(|(_, value)| is_text(value)) && has_answers())
}

/// It has two texts, or a text and a list that is short enough to be its choices.
fn has_several_texts(object: &Object) -> bool {
    let is_flat = |value: &Value| {
        !value.as_object().is_some_and(|it| fields(it).any(|(_, inner)| inner.as_array().is_some()))
    };
    let mut lists = fields(object).filter_map(|(_, value)| Some(&value.as_array()?.elements));
    let texts = fields(object).filter(|(_, value)| is_text(value)).count();
    let has_choices = lists.clone().any(|list| (2..10).contains(&list.len()));
    texts + usize::from(has_choices) >= 2
        && texts > 0
        && lists.all(|list| list.len() < 10 && list.iter().all(is_flat))
}

/// An object with one list of all questions, one of all their choices, and so on.
fn from_parallel_lists<'a>(whole: &'a Object<'a>) -> Option<Vec<Item<'a>>> {
    let lists = fields(whole).map(|(key, value)| Some((key, &value.as_array()?.elements)));
    let lists: Vec<_> = lists.collect::<Option<_>>()?;
    let (_, questions) = lists.iter().find(|(key, _)| headings::role(key) == Role::Question)?;
    let entry = |place: usize| cells_of(lists.iter().map(|(key, list)| (*key, &list[place])));
    let are_parallel =
        lists.len() <= MAX_COLUMNS && lists.iter().all(|(_, list)| list.len() == questions.len());
    let entries = questions.iter().enumerate().take(MAX_ROWS + 1);
    are_parallel.then(|| entries.map(|(place, value)| (value, entry(place))).collect())
}
