//! CSV, TSV and Quizlet's export: from a text to its rows.

use std::borrow::Cow;

use super::{
    Collector, ImportError, MAX_ROWS, Result, export, markup::Markup, rows::Row, separators,
    split::Split, table::Table,
};

/// All its rows, with what is in doubt told to the collector.
pub fn rows(
    text: &str,
    first_line: usize,
    separator: &str,
    collector: &mut Collector,
) -> Result<Vec<Row>> {
    let split = Split::new(text, first_line, separator, collector.choices.quotes, MAX_ROWS + 1);
    collector.doubt(split.doubt);
    (split.rows.len() <= MAX_ROWS).then_some(split.rows).ok_or(ImportError::TooManyQuestions)
}

pub fn read(text: &str, collector: &mut Collector) -> Result {
    let body = text.trim_start_matches('\n');
    let (first, rest) = body.split_once('\n').unwrap_or((body, ""));
    let declared = first
        .trim_start_matches('"')
        .to_lowercase()
        .strip_prefix("sep=")
        .and_then(|rest| rest.chars().next());
    let (body, first_line) =
        if declared.is_some() { (rest, 2 + text.len() - body.len()) } else { (text, 1) };

    // Quizlet can put all cards on one line, with semicolons between them.
    let is_all_cards = |between| {
        first.contains(';')
            && first.trim_end_matches(';').split(';').all(|card| card.matches(between).count() == 1)
    };
    let is_one_line = rest.trim().is_empty() && ['\t', ','].into_iter().any(is_all_cards);
    let body = match collector.choices.row_separator.as_deref().or(is_one_line.then_some(";")) {
        Some(between) => Vec::from_iter(body.split(between).map(|card| card.replace('\n', " ")))
            .join("\n")
            .into(),
        None => Cow::from(body),
    };
    let known = collector.choices.separator.clone().or(declared.map(String::from));
    let separator = known
        .or_else(|| separators::of_header(&body))
        .unwrap_or_else(|| separators::propose(&body, collector));
    let rows = rows(&body, first_line, &separator, collector)?;
    // Our own export writes HTML's entities for whatever could be taken for markup.
    let is_export =
        rows.first().is_some_and(|row| row.cells.starts_with(&export::HEADER.map(String::from)));
    let markup = is_export.then_some(Markup::Unknown);
    Table {
        separator: Some(separator),
        markup,
        has_header: is_export,
        is_export,
        ..Table::of(rows)
    }
    .read(collector)
}
