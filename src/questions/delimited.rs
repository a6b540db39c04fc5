//! CSV, TSV and Quizlet's export.
//!
//! The cells are split here and not by the `csv` crate, which reads on silently past a quote that
//! is never closed.

use super::{
    Collector, ImportError, Result,
    columns::{self, MAX_COLUMNS, Row},
};

const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
const ROWS_SAMPLED: usize = 200;

#[derive(Clone)]
pub struct Rows<'a> {
    rest: &'a str,
    line: usize,
    separator: char,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, first_line: usize, separator: char) -> Self {
        Self { rest: text, line: first_line, separator }
    }

    fn is_end(&self, c: char) -> bool {
        c == self.separator || c == '\n'
    }

    /// The cell, and what follows it, if it is properly quoted.
    fn quoted(&self) -> Option<(String, &'a str)> {
        let padding = |c| c == ' ' && self.separator != ' ';
        let (mut cell, mut rest) =
            (String::new(), self.rest.trim_start_matches(padding).strip_prefix('"')?);
        loop {
            let (text, after) = rest.split_once('"')?;
            cell += text;
            let Some(after_pair) = after.strip_prefix('"') else {
                let after = after.trim_start_matches(padding);
                return after
                    .chars()
                    .next()
                    .is_none_or(|c| self.is_end(c))
                    .then_some((cell, after));
            };
            cell.push('"');
            rest = after_pair;
        }
    }

    fn cell(&mut self) -> Result<String> {
        let (bare, after) =
            self.rest.split_at(self.rest.find(|c| self.is_end(c)).unwrap_or(self.rest.len()));
        let (cell, after) = match self.quoted() {
            Some(quoted) => quoted,
            // Quizlet and many people quote nothing, and a text may begin with a quotation.
            None if !bare.trim_start().starts_with('"') || self.separator == '\t' => {
                (bare.into(), after)
            }
            None if bare.matches('"').count().is_multiple_of(2) => (bare.into(), after),
            None => return Err(ImportError::BrokenQuotes { line: self.line }),
        };
        self.line += cell.matches('\n').count();
        self.rest = after;
        Ok(cell)
    }

    fn row(&mut self) -> Result<Row> {
        let mut row = Row { line: self.line, cells: Vec::new() };
        for column in 0.. {
            row.put(column.min(MAX_COLUMNS), self.cell()?);
            match self.rest.strip_prefix(self.separator) {
                Some(rest) => self.rest = rest,
                None => break,
            }
        }
        (self.rest, self.line) = (self.rest.strip_prefix('\n').unwrap_or(self.rest), self.line + 1);
        Ok(row)
    }
}

impl Iterator for Rows<'_> {
    type Item = Result<Row>;

    /// Passes over empty rows, and ends after an error.
    fn next(&mut self) -> Option<Result<Row>> {
        while !self.rest.is_empty() {
            match self.row().inspect_err(|_| self.rest = "") {
                Ok(row) if row.cells.is_empty() => {}
                row => return Some(row),
            }
        }
        None
    }
}

fn sample(text: &str, separator: char) -> Vec<Row> {
    Rows::new(text, 1, separator).take(ROWS_SAMPLED).map_while(Result::ok).collect()
}

fn separator_of_header(text: &str) -> Option<char> {
    SEPARATORS.into_iter().find(|&separator| columns::has_header(&sample(text, separator)))
}

pub fn has_header(text: &str) -> bool {
    separator_of_header(text).is_some()
}

/// The one that splits the most rows, and of those the one that splits them most evenly.
pub fn guess_separator(text: &str) -> Result<char> {
    let merit = |separator| {
        let rows = sample(text, separator);
        let split = rows.iter().filter(|row| row.cells.len() >= 2).count();
        let even = rows.iter().filter(|row| row.cells.len() == columns::usual_width(&rows)).count();
        // Nobody types a tab into a sentence.
        (separator == '\t' && split * 2 >= rows.len().max(1), split, even)
    };
    let merits = SEPARATORS.map(|separator| (merit(separator), separator));
    let best = merits.iter().map(|(merit, _)| *merit).max().unwrap_or_default();
    let mut leaders =
        merits.into_iter().filter(|(merit, _)| *merit == best).map(|(_, separator)| separator);
    match (leaders.next(), leaders.next()) {
        (Some(only), None) => Ok(only),
        _ if best.1 == 0 => Ok(','),
        _ => Err(ImportError::AmbiguousSeparator),
    }
}

pub fn read(text: &str, collector: &mut Collector) -> Result {
    let body = text.trim_start_matches('\n');
    let (line, (first, rest)) =
        (1 + text.len() - body.len(), body.split_once('\n').unwrap_or((body, "")));
    let declared = first
        .trim_start_matches('"')
        .to_lowercase()
        .strip_prefix("sep=")
        .and_then(|rest| rest.chars().next());
    if let Some(separator) = declared {
        return columns::read(Rows::new(rest, line + 1, separator), collector);
    }
    // Quizlet can put all cards on one line, with semicolons between them.
    let is_all_cards = |between| {
        first.contains(';')
            && first.trim_end_matches(';').split(';').all(|card| card.matches(between).count() == 1)
    };
    if let Some(between) =
        ['\t', ','].into_iter().find(|&between| rest.trim().is_empty() && is_all_cards(between))
    {
        return columns::read(
            first.split(';').flat_map(|card| Rows::new(card, line, between)),
            collector,
        );
    }
    let separator = separator_of_header(text).map_or_else(|| guess_separator(text), Ok)?;
    columns::read(Rows::new(text, 1, separator), collector)
}
