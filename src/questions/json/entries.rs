//! Which of a file's objects are its questions.

use std::collections::BTreeMap;

use serde_json::{Value, value::RawValue};

use super::cells::{ANKI_NOTE, Column, cells, scalar};
use crate::questions::{MAX_ROWS, Role, headings, rows::MAX_COLUMNS};

/// Questions may be grouped by course, chapter and level.
const MOST_NESTED: usize = 12;
/// An object with fewer plain values is more likely a program's settings than a list of cards.
const LEAST_PAIRS: usize = 8;

pub type Object<'a> = BTreeMap<String, &'a RawValue>;
/// Where an entry stands in the file, and its cells.
pub type Item<'a> = (&'a RawValue, BTreeMap<Column, String>);

pub fn among<'a>(values: &[&'a RawValue]) -> Vec<Item<'a>> {
    let mut items = Vec::new();
    // Unless some object names its question, the cells must show what the entries hold.
    for is_entry in [is_question, has_several_texts] {
        if items.is_empty() {
            values.iter().for_each(|raw| gather(raw, MOST_NESTED, is_entry, &mut items));
        }
    }
    if let ([], [whole]) = (&items[..], values) {
        items = from_parallel_lists(whole).or_else(|| from_pairs(whole)).unwrap_or_default();
    }
    items
}

fn gather<'a>(
    raw: &'a RawValue,
    depth: usize,
    is_entry: fn(&Object) -> bool,
    items: &mut Vec<Item<'a>>,
) {
    let Some(depth) = depth.checked_sub(1).filter(|_| items.len() <= MAX_ROWS) else { return };
    let inner: Vec<&RawValue> = match serde_json::from_str::<Object>(raw.get()) {
        Ok(object) if depth + 1 < MOST_NESTED && is_entry(&object) || is_question(&object) => {
            return items.extend(serde_json::from_str(raw.get()).ok().map(|it| (raw, cells(it))));
        }
        Ok(object) => object.into_values().collect(),
        Err(_) => serde_json::from_str(raw.get()).unwrap_or_default(),
    };
    inner.into_iter().for_each(|raw| gather(raw, depth, is_entry, items));
}

/// It names its question, or has a text and a list of choices.
fn is_question(object: &Object) -> bool {
    let is_text = |raw: &RawValue| raw.get().starts_with('"');
    let has = |role, wanted: &dyn Fn(&RawValue) -> bool| {
        object.iter().any(|(key, raw)| wanted(raw) && headings::role(key) == role)
    };
    let is_list = |raw: &RawValue| raw.get().starts_with(['[', '{']);
    let has_answers = || has(Role::Choice, &is_list) || has(Role::Answer, &|_| true);
    has(Role::Question, &is_text)
        || ANKI_NOTE.iter().all(|&key| object.contains_key(key))
        || (object.values().any(|raw| is_text(raw)) && has_answers())
}

/// It has two texts, or a text and a list that is short enough to be its choices.
fn has_several_texts(object: &Object) -> bool {
    let values = |raw: &RawValue| serde_json::from_str::<Vec<Value>>(raw.get()).unwrap_or_default();
    let is_flat =
        |value: &Value| !value.as_object().is_some_and(|it| it.values().any(Value::is_array));
    let lists = Vec::from_iter(
        object.values().filter(|raw| raw.get().starts_with('[')).map(|raw| values(raw)),
    );
    let texts = object.values().filter(|raw| raw.get().starts_with('"')).count();
    let has_choices = lists.iter().any(|list| (2..10).contains(&list.len()));
    texts + usize::from(has_choices) >= 2
        && texts > 0
        && lists.iter().all(|list| list.len() < 10 && list.iter().all(is_flat))
}

/// An object with one list of all questions, one of all their choices, and so on.
fn from_parallel_lists(whole: &RawValue) -> Option<Vec<Item<'_>>> {
    let lists: BTreeMap<String, Vec<&RawValue>> = serde_json::from_str(whole.get()).ok()?;
    let (_, questions) = lists.iter().find(|(key, _)| headings::role(key) == Role::Question)?;
    let entry = |place: usize| {
        let value =
            |list: &[&RawValue]| serde_json::from_str(list[place].get()).unwrap_or_default();
        cells(lists.iter().map(|(key, list)| (key.clone(), value(list))).collect())
    };
    let are_parallel =
        lists.len() <= MAX_COLUMNS && lists.values().all(|list| list.len() == questions.len());
    are_parallel
        .then(|| questions.iter().enumerate().map(|(place, &raw)| (raw, entry(place))).collect())
}

/// An object whose keys are the questions.
fn from_pairs(whole: &RawValue) -> Option<Vec<Item<'_>>> {
    let pairs: Object =
        serde_json::from_str(whole.get()).ok().filter(|it: &Object| it.len() >= LEAST_PAIRS)?;
    let item = |(question, raw): (String, &'_ RawValue)| {
        let answer = scalar(&serde_json::from_str(raw.get()).ok()?)?;
        Some(BTreeMap::from([
            (("question".into(), None), question),
            (("answer".into(), None), answer),
        ]))
    };
    pairs.into_iter().map(|pair| Some((pair.1, item(pair)?))).collect()
}
