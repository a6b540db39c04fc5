//! JSON whose entries have no keys of their own: lists of lists, or objects whose keys are the questions.

use std::collections::BTreeSet;

use jsonc_parser::{ast::Value, common::Ranged};

use super::{
    cells::{scalar, starred},
    entries::{MOST_NESTED, fields},
};
use crate::questions::{MAX_ROWS, rows::MAX_COLUMNS};

/// Fewer are more likely a program's settings than a list of cards.
const LEAST_ENTRIES: usize = 8;
/// Such as a title and its author.
const MOST_OTHER_VALUES: usize = 2;

/// Where an entry begins in the text, and its cells.
pub type Entry = (usize, Vec<String>);

pub fn among(values: &[Value]) -> Option<Vec<Entry>> {
    let mut found = Found::default();
    values.iter().for_each(|value| found.gather(value, MOST_NESTED));
    let is_even = found.depths.len() == 1 && found.other_values <= MOST_OTHER_VALUES;
    (is_even && found.entries.len() >= LEAST_ENTRIES).then_some(found.entries)
}

fn text(value: &Value) -> Option<String> {
    let is_plain = !matches!(value, Value::Array(_) | Value::Object(_));
    is_plain.then(|| scalar(&value.clone().into()))?
}

/// A list of choices comes last, since it may differ in length from entry to entry.
fn cells(value: &Value) -> Option<Vec<String>> {
    match value {
        Value::Array(list) if list.elements.len() <= MAX_COLUMNS => {
            let (lists, plain): (Vec<_>, Vec<_>) =
                list.elements.iter().partition(|it| it.as_array().is_some());
            let inner = lists.iter().filter_map(|it| it.as_array()).flat_map(|it| &it.elements);
            let all = plain.into_iter().chain(inner);
            all.map(text).collect::<Option<_>>().filter(|_| lists.len() < 2)
        }
        Value::Object(flags) if flags.properties.len() > 1 => fields(flags)
            .map(|(choice, flag)| Some(starred(choice, flag.as_boolean_lit()?.value)))
            .collect(),
        _ => text(value).map(|text| vec![text]),
    }
}

#[derive(Default)]
struct Found {
    entries: Vec<Entry>,
    /// A program's settings stand at many depths, and a file's cards at one.
    depths: BTreeSet<usize>,
    other_values: usize,
}

impl Found {
    fn add(&mut self, value: &Value, depth: usize, cells: Vec<String>) {
        self.entries.push((value.start(), cells));
        self.depths.insert(depth);
    }

    fn gather(&mut self, value: &Value, depth: usize) {
        let Some(depth) = depth.checked_sub(1).filter(|_| self.entries.len() <= MAX_ROWS) else {
            return;
        };
        match value {
            Value::Array(list) => {
                for element in &list.elements {
                    match element.as_array().and_then(|_| cells(element)) {
                        Some(cells) => self.add(element, depth, cells),
                        None => self.gather(element, depth),
                    }
                }
            }
            Value::Object(object) => {
                match fields(object).map(|it| cells(it.1)).collect::<Option<Vec<_>>>() {
                    Some(all) => fields(object).zip(all).for_each(|((question, value), rest)| {
                        self.add(value, depth, [vec![question.into()], rest].concat())
                    }),
                    None => fields(object).for_each(|(_, value)| self.gather(value, depth)),
                }
            }
            _ => self.other_values += 1,
        }
    }
}
