//! JSON with a list of questions anywhere in it. Each becomes a row of a table, with its keys as the header.

use std::collections::BTreeMap;

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Map, Value, value::RawValue};

use super::{
    Collector, Format, ImportError, MAX_ROWS, Result, Role, headings, line_finder,
    rows::{MAX_COLUMNS, Row},
    table::Table,
};

/// Questions may be grouped by course, chapter and level.
const MOST_NESTED: usize = 12;
const ITEMS_SAMPLED: usize = 200;
/// The keys of a note, as the add-on CrowdAnki saves it.
const ANKI_NOTE: [&str; 2] = ["fields", "guid"];
/// An object with fewer plain values is more likely a program's settings than a list of cards.
const LEAST_PAIRS: usize = 8;

/// A heading, and the place in its list.
type Column = (String, Option<usize>);
type Object<'a> = BTreeMap<String, &'a RawValue>;
/// Where an entry stands in the file, and its cells.
type Item<'a> = (&'a RawValue, BTreeMap<Column, String>);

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
    let mut items = Vec::new();
    // Unless some object names its question, the cells must show what the entries hold.
    for is_entry in [is_question, has_several_texts] {
        if items.is_empty() {
            values.iter().for_each(|raw| gather(raw, MOST_NESTED, is_entry, &mut items));
        }
    }
    if let ([], [whole]) = (&items[..], &values[..]) {
        items = from_parallel_lists(whole).or_else(|| from_pairs(whole)).unwrap_or_default();
    }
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

fn scalar(value: &Value) -> Option<String> {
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
    let is_set = |flag: &Value| *flag == true || *flag == 1 || *flag == "true";
    let is_right = parts.iter().any(|(key, flag)| {
        is_set(flag)
            && (flag.is_boolean() && parts.values().filter(|it| it.is_boolean()).count() == 1
                || headings::role(key) == Role::Answer)
    });
    let texts = parts.iter().filter(|(key, _)| headings::role(key) != Role::Explanation);
    let texts = texts.filter_map(|(key, text)| Some((key.contains("text"), text.as_str()?)));
    let text = texts.max_by_key(|&(is_named, text)| (is_named, text.len())).map_or("", |it| it.1);
    starred(text, is_right)
}

fn starred(text: &str, is_right: bool) -> String {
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

fn cells(object: Map<String, Value>) -> BTreeMap<Column, String> {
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
