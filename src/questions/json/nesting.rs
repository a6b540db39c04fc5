//! Programs nest a question's parts in many ways. Here they are brought to one level.

use serde_json::{Map, Value};

use super::cells::scalar;
use crate::questions::{Role, headings, labels, rows::MAX_COLUMNS, translations, words};

type Object = Map<String, Value>;

pub fn flattened(mut object: Object) -> Object {
    // Where only the answer has several languages, they are a word's translations.
    let question = object
        .iter()
        .find(|(key, value)| value.is_object() && headings::role(key) == Role::Question);
    if let Some(language) = question.and_then(|(_, texts)| language_of(texts)) {
        object.values_mut().for_each(|value| keep_language(value, &language));
    }
    // Most entries are flat already, and a large file has no time to look their keys up.
    let is_nested =
        |value: &Value| value.is_object() || value.as_array().is_some_and(|it| it.len() == 1);
    if !object.values().any(is_nested) {
        letter_ids(&mut object);
        return object;
    }
    let mut flat = Object::new();
    for (key, value) in object {
        match (headings::role(&key), value) {
            (_, Value::Object(parts)) if has_named_parts(&parts) => flat.extend(parts),
            (Role::Question | Role::Answer, Value::Object(mut parts))
                if parts.contains_key("text") && parts.len() == 1 =>
            {
                flat.extend(parts.remove("text").map(|text| (key, text)));
            }
            (Role::Question, Value::Array(mut lines)) if lines.len() == 1 => {
                flat.insert(key, lines.remove(0));
            }
            (_, value) => _ = flat.insert(key, value),
        }
    }
    letter_ids(&mut flat);
    flat
}

/// Of `{"de": "Wo?", "en": "Where?"}`, the one that is first in the alphabet.
fn language_of(texts: &Value) -> Option<String> {
    let mut languages = texts.as_object()?.keys();
    languages
        .clone()
        .all(|key| translations::is_language(key))
        .then(|| languages.next().cloned())?
}

fn keep_language(value: &mut Value, language: &str) {
    if language_of(value).is_some() {
        *value = value.get_mut(language).map(Value::take).unwrap_or_default();
    }
    match value {
        // A choice may have its flag beside its texts.
        Value::Object(parts) if let Some(text) = parts.get(language).cloned() => {
            _ = parts.insert("text".into(), text)
        }
        Value::Object(parts) => parts.values_mut().for_each(|it| keep_language(it, language)),
        Value::Array(list) => list.iter_mut().for_each(|it| keep_language(it, language)),
        _ => {}
    }
}

/// It holds the answer and also the choices, as `{"correct": "Rome", "wrong": [...]}` does.
fn has_named_parts(parts: &Object) -> bool {
    let roles = Vec::from_iter(parts.keys().take(MAX_COLUMNS).map(|key| headings::role(key)));
    let has_others = parts.iter().zip(&roles).any(|((_, value), &role)| {
        role == Role::Wrong && !value.is_boolean() || role == Role::Choice && value.is_array()
    });
    roles.contains(&Role::Answer) && has_others
}

/// A key may name a choice by its id. It gets that choice's letter. Where the ids only count the
/// choices, the key may count them in another way, unless it is called an id too.
fn letter_ids(object: &mut Object) {
    let ids_of = |list: &Value| {
        let id = |choice: &Value| {
            let mut fields = choice.as_object()?.iter();
            scalar(
                fields
                    .find(|(key, _)| {
                        ["id", "_id", "key", "label", "letter"].contains(&key.as_str())
                    })?
                    .1,
            )
        };
        list.as_array()
            .filter(|it| (2..10).contains(&it.len()))?
            .iter()
            .map(id)
            .collect::<Option<Vec<_>>>()
    };
    let Some(ids) = object.values().find_map(ids_of) else { return };
    let are_counted =
        (0..2).any(|first| (first..).zip(&ids).all(|(number, id)| *id == number.to_string()));
    for (key, value) in object.iter_mut().take(MAX_COLUMNS) {
        let name = labels::words(key);
        let is_key = name.iter().any(|word| headings::role(word) == Role::Answer);
        let is_id = name.last().is_some_and(|word| words::has("id ids", word));
        let letter = |named: &Value| {
            let named = scalar(named)?;
            ('A'..).zip(&ids).find(|(_, id)| **id == named).map(|(letter, _)| letter.to_string())
        };
        let named = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        let letters: Option<Vec<_>> = named.iter().take(MAX_COLUMNS).map(letter).collect();
        if let Some(letters) = letters.filter(|_| is_key && (is_id || !are_counted)) {
            *value = letters.join(",").into();
        }
    }
}
