//! Anki's text export: lines such as `#separator:tab`, and then one note a row.

pub mod package;
mod templates;

use super::{
    Collector, Doubt, Reason, Result, cloze, delimited, entry::Draft, formula, markup::Markup,
    rows::Row, separators, table::Table,
};

/// The two sides, a remark and a sound.
const MOST_FIELDS_OF_A_PLAIN_NOTE: usize = 4;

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
    let (mut body, mut first_line, mut names) = (text, 1, None);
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
            "columns" => names = Some(value),
            key if key.ends_with(" column") => not_fields.extend(word.parse::<usize>()),
            _ => {}
        }
    }
    let known = collector.choices.separator.clone().or(separator.map(String::from));
    let separator = known.unwrap_or_else(|| separators::propose(body, collector));
    let mut rows = delimited::rows(body, first_line, &separator, collector)?;
    if let Some(column) = unclear_column(&rows, &not_fields) {
        let header = names.map(|names| Row::of(0, names.split(&separator)));
        let has_header = header.is_some();
        let is_open = !has_header && collector.choices.roles.is_none();
        collector.doubt(is_open.then_some(Doubt::Column { column }));
        rows.splice(..0, header);
        return Table { markup: Some(markup), has_header, ..Table::of(rows) }.read(collector);
    }
    for row in rows {
        let fields = (1..).zip(&row.cells).filter(|(column, _)| !not_fields.contains(column));
        let mut fields = fields.map(|(_, field)| field.as_str());
        let sides = [(); 2].map(|()| fields.next().unwrap_or_default());
        add_note(row.line, sides, "", markup, collector)?;
    }
    Ok(())
}

/// The text export has no template, so its first two fields are taken for the sides. That is no safe guess
/// where notes begin with their number, or have many fields. Gives the first field's column, from 1.
fn unclear_column(rows: &[Row], not_fields: &[usize]) -> Option<usize> {
    let first = (1..).find(|column| !not_fields.contains(column))?;
    let is_unclear = |row: &&Row| {
        let fields = (1..)
            .zip(&row.cells)
            .filter(|(column, cell)| !not_fields.contains(column) && !cell.is_empty())
            .count();
        let front = row.cell(first - 1);
        !front.contains("{{c")
            && (fields > MOST_FIELDS_OF_A_PLAIN_NOTE
                || (fields > 2 && front.parse::<u32>().is_ok()))
    };
    (rows.iter().filter(is_unclear).count() * 2 > rows.len()).then_some(first)
}

/// The front and the back. A cloze note has its answers in the front, and remarks on the back.
fn add_note(
    line: usize,
    sides: [&str; 2],
    explanation: &str,
    markup: Markup,
    collector: &mut Collector,
) -> Result {
    let [front, back] = sides.map(without_sounds);
    // A word may come with its pronunciation, but a side that is only a sound cannot be played.
    let is_mute = |(side, words): (&&str, &String)| {
        side.contains("[sound:") && markup.strip(words).is_ok_and(|words| words.is_empty())
    };
    let is_cloze = front.contains("{{c");
    let is_ticks = back.len() > 4 && back.split(' ').all(|tick| tick == "0" || tick == "1");
    let obstacle = match () {
        () if front.contains("image-occlusion:") => Some(Reason::NeedsMask),
        () if sides.iter().zip([&front, &back]).take(2 - usize::from(is_cloze)).any(is_mute) => {
            Some(Reason::NeedsSound)
        }
        // An add-on's multiple choice, whose key only its own script understands.
        () => is_ticks.then_some(Reason::OtherKind),
    };
    if let Some(reason) = obstacle {
        return collector.add(line, Err(reason), || vec![front, back]);
    }
    let mut entries = cloze::anki(&front, &back, markup);
    if entries.is_empty() {
        entries.push(Ok(Draft {
            question: front.clone(),
            right: vec![back.clone()],
            explanation: without_sounds(explanation),
            markup,
            ..Draft::default()
        }));
    }
    for mut entry in entries {
        // Anki shows formulas also where it shows no HTML.
        if markup == Markup::None {
            entry = entry.and_then(|draft| {
                let right = draft
                    .right
                    .iter()
                    .map(|text| formula::readable(text))
                    .collect::<Result<_, _>>()?;
                Ok(Draft { question: formula::readable(&draft.question)?, right, ..draft })
            });
        }
        collector.add(line, entry, || vec![front.clone(), back.clone()])?;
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
