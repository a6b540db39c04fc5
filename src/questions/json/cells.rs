//! One question's object, as the cells of a row.

use std::collections::BTreeMap;

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Map, Value};

use super::nesting;
use crate::questions::{Role, flags, headings, labels, rows::MAX_COLUMNS, words};

/// The keys of a note, as the add-on CrowdAnki saves it.
pub const ANKI_NOTE: [&str; 2] = ["fields", "guid"];

/// Each choice may have its share of the points.
const POINTS: &str = "fraction score points";

/// A heading, and the place in its list.
pub type Column = (String, Option<usize>);

pub fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

/// A choice that is an object has its text, and perhaps a flag that says that it is right.
fn choice(value: &Value) -> String {
    let parts = match value {
        Value::Object(parts) => parts,
        Value::Array(pair) if let [text, Value::Bool(is_right)] = &pair[..] => {
            return starred(&choice(text), *is_right);
        }
        _ => return scalar(value).unwrap_or_default(),
    };
    let is_set = |flag: &Value| scalar(flag).and_then(|it| flags::flag(&it)) == Some(true);
    // Beside "correct": false, the choice itself may be the answer "yes". A "key" is its id.
    let is_flag = |key: &str| {
        key != "key" && labels::words(key).iter().any(|word| words::has(words::RIGHT, word))
    };
    let has_own_flag = parts.values().any(Value::is_boolean);
    let is_right = parts.iter().any(|(key, flag)| {
        words::has(POINTS, key) && !has_own_flag && flag.as_f64().is_some_and(|share| share > 0.0)
            || is_set(flag)
                && key != "key"
                && (flag.is_boolean() && parts.values().filter(|it| it.is_boolean()).count() == 1
                    || is_flag(key)
                    || !flag.is_string() && headings::role(key) == Role::Answer)
    });
    let texts = parts.iter().filter(|(key, _)| headings::role(key) != Role::Explanation);
    let texts = texts.filter_map(|(key, text)| Some((key.to_lowercase(), text.as_str()?)));
    // A description counts only where the choice has nothing else but its id or its letter.
    let rank = |key: &str, text: &str| match key {
        "text" => 5,
        _ if is_flag(key) => 0,
        _ if key.contains("text") => 4,
        _ if key.ends_with("id") => 0,
        _ if labels::letter_place(text.trim_matches(['(', ')', '.'])).is_some() => 1,
        _ if key.starts_with("desc") || words::has(words::REMARKS, key) => 2,
        _ => 3,
    };
    let best = texts.max_by_key(|(key, text)| (rank(key, text), text.len()));
    let text = best.map_or("", |it| it.1);
    starred(text, is_right)
}

pub fn starred(text: &str, is_right: bool) -> String {
    format!("{}{text}", if is_right { "*" } else { "" })
}

/// A list of texts that all stand in a longer list names the right choices. Gives them as a key.
fn as_key(list: &[Value], object: &Map<String, Value>) -> Option<String> {
    let mut longer = object.values().filter_map(Value::as_array).filter(|it| it.len() > list.len());
    let places = longer.find_map(|choices| {
        let place = |text| choices.iter().position(|choice| choice == text);
        list.iter().take(9).map(place).collect::<Option<Vec<_>>>()
    })?;
    let letters = places.iter().map(|&place| ('A'..).nth(place).unwrap_or('?').to_string());
    Some(if let [only] = list { choice(only) } else { Vec::from_iter(letters).join(",") })
}

/// The object may have a setting beside its letters.
fn by_letter(choices: &Map<String, Value>) -> Option<Vec<Value>> {
    let lettered = choices.iter().filter_map(|(key, it)| Some((labels::letter_place(key)?, it)));
    let (mut list, count) = (Vec::new(), lettered.clone().count());
    for (place, choice) in lettered {
        list.resize(list.len().max(place + 1), Value::Null);
        list[place] = choice.clone();
    }
    (count == choices.len() || count > 2).then_some(list)
}

pub fn cells(object: Map<String, Value>) -> BTreeMap<Column, String> {
    let object = nesting::flattened(object);
    let is_list = |value: &Value| value.is_array() || value.is_object();
    let has_options =
        object.iter().any(|(key, it)| is_list(it) && headings::role(key) == Role::Choice);
    if let [Some(Value::Array(fields)), Some(_)] = ANKI_NOTE.map(|key| object.get(key)) {
        let sides = ["front", "back"].map(|side| (side.to_owned(), None));
        return sides.into_iter().zip(fields.iter().filter_map(scalar)).collect();
    }
    let mut cells = BTreeMap::new();
    for (key, value) in object.iter().take(4 * MAX_COLUMNS) {
        let list = match value {
            Value::Array(list) => list.clone(),
            Value::Object(flags) if flags.values().all(Value::is_boolean) => {
                flags.iter().map(|(text, flag)| starred(text, *flag == true).into()).collect()
            }
            // The key may name its choice twice, by letter and by text.
            Value::Object(parts) if has_options && headings::role(key) == Role::Answer => {
                let is_listed = |text: &String| {
                    object
                        .values()
                        .filter_map(Value::as_array)
                        .flatten()
                        .take(MAX_COLUMNS)
                        .any(|it| choice(it) == *text)
                };
                let texts = parts.values().take(MAX_COLUMNS).filter_map(scalar);
                let surest = texts
                    .min_by_key(|text| (!is_listed(text), text.parse::<f64>().is_ok(), text.len()));
                Vec::from_iter(surest.map(Value::from))
            }
            // A letter may be missing, and the key must not move on to the next one.
            Value::Object(parts) if let Some(list) = by_letter(parts) => list,
            Value::Object(parts) => parts.values().cloned().collect(),
            single => {
                cells.extend(scalar(single).map(|text| ((key.clone(), None), text)));
                continue;
            }
        };
        // "answers" may be the choices, but "correct" never is.
        let is_key = headings::role(key) == Role::Answer
            && (has_options || headings::role(&format!("{key} 1")) == Role::Answer);
        let joined = || Vec::from_iter(list.iter().map(choice)).join(",");
        let by_texts = as_key(&list, &object)
            .filter(|_| headings::role(key) != Role::Wrong && !list.is_empty());
        match by_texts.or(is_key.then(joined)) {
            Some(text) => _ = cells.insert((key.clone(), None), text),
            // A lone choice is the answer, unless its flag says otherwise.
            None if let [Value::Object(parts)] = &list[..]
                && parts.values().any(Value::is_boolean) =>
            {
                let right = choice(&list[0]).strip_prefix('*').map(String::from);
                cells.extend(right.map(|text| ((key.clone(), Some(0)), text)));
            }
            None => {
                let choices = list.iter().take(9).map(choice).enumerate();
                cells.extend(choices.map(|(place, text)| ((key.clone(), Some(place)), text)));
            }
        }
    }
    decode(&mut cells);
    cells
}

/// The Open Trivia Database offers its texts in Base64, and as in a URL.
fn decode(cells: &mut BTreeMap<Column, String>) {
    let from_base64 = |text: &str| String::from_utf8(BASE64_STANDARD.decode(text).ok()?).ok();
    let cell = |name: &str| cells.get(&(name.into(), None)).map_or("", String::as_str);
    let is_base64 = from_base64(cell("type")).is_some_and(|it| it == "multiple" || it == "boolean");
    let is_url = !cell("question").contains(' ') && cell("question").contains('%');
    for text in cells.values_mut().filter(|_| is_base64 || is_url) {
        *text = match is_base64 {
            true => from_base64(text).unwrap_or_default(),
            false => percent_encoding::percent_decode_str(&text.replace('+', " "))
                .decode_utf8_lossy()
                .into(),
        };
    }
}
