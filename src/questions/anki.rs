//! Anki's text export: lines such as `#separator:tab`, and then one note a row.

use super::{
    Collector, Reason, Result,
    collector::{BLANK, Candidate, Draft},
    delimited::{self, Rows},
    markup::Markup,
};

const SEPARATORS: [(&str, char); 6] = [
    ("tab", '\t'),
    ("comma", ','),
    ("semicolon", ';'),
    ("space", ' '),
    ("pipe", '|'),
    ("colon", ':'),
];

fn directive(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.trim_start_matches('"').strip_prefix('#')?.split_once(':')?;
    Some((key.trim().to_lowercase(), value))
}

pub fn fits(text: &str) -> bool {
    let is_known = |key: &str| {
        ["separator", "html", "tags", "columns", "notetype", "deck"].contains(&key)
            || key.ends_with(" column")
    };
    text.trim_start().lines().next().and_then(directive).is_some_and(|(key, _)| is_known(&key))
}

pub fn read(text: &str, collector: &mut Collector) -> Result {
    let (mut separator, mut markup, mut not_fields) = (None, Markup::Unknown, Vec::new());
    let (mut body, mut first_line) = (text, 1);
    while let Some((line, rest)) = body
        .split_once('\n')
        .filter(|(line, _)| line.trim().is_empty() || directive(line).is_some())
    {
        (body, first_line) = (rest, first_line + 1);
        let Some((key, value)) = directive(line) else { continue };
        // A spreadsheet pads these lines with empty cells.
        let word = value.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
        match key.as_str() {
            "separator" => {
                let named = SEPARATORS
                    .iter()
                    .find(|(name, _)| *name == word)
                    .map(|(_, separator)| *separator);
                separator = named.or(value.chars().next());
            }
            "html" => markup = if word == "true" { Markup::Html } else { Markup::None },
            key if key.ends_with(" column") => not_fields.extend(word.parse::<usize>()),
            _ => {}
        }
    }
    let separator = separator.map_or_else(|| delimited::guess_separator(body), Ok)?;
    for row in Rows::new(body, first_line, separator) {
        let row = row?;
        let mut fields = (1..)
            .zip(&row.cells)
            .filter(|(column, _)| !not_fields.contains(column))
            .map(|(_, field)| without_sounds(field));
        let (front, back) = (fields.next().unwrap_or_default(), fields.next().unwrap_or_default());
        collector.add(row.line, note(front, back, markup))?;
    }
    Ok(())
}

fn without_sounds(field: &str) -> String {
    let mut pieces = field.split("[sound:");
    let first = pieces.next().into_iter();
    first
        .chain(pieces.map(|piece| piece.split_once(']').map_or(piece, |(_, after)| after)))
        .collect()
}

/// A cloze note such as `{{c1::Bern::hint}} is the capital` has its answer inside.
fn note(front: String, back: String, markup: Markup) -> Candidate {
    let cloze = front.split_once("{{c").and_then(|(before, rest)| {
        let (gap, after) = rest.split_once("}}")?;
        Some((format!("{before}{BLANK}{after}"), gap.split("::").nth(1)?.to_owned()))
    });
    let (question, answer) = cloze.unwrap_or((front, back));
    match question.contains("{{c") {
        true => Err(Reason::SeveralRight),
        false => Ok(Draft { question, right: vec![answer], markup, ..Draft::default() }),
    }
}
