//! Splits a text into rows and cells, at a separator that is known.

use std::borrow::Cow;

use csv::{ReaderBuilder, StringRecord};

use super::{Doubt, Quotes, rows::Row};

/// More rows with stray quotation marks show that the file has rules of its own.
const MOST_SLIPS: usize = 3;

/// The rows that are not empty, and the first quotation mark that is in doubt.
#[derive(Default)]
pub struct Split {
    pub rows: Vec<Row>,
    pub doubt: Option<Doubt>,
}

impl Split {
    /// It stops after `most` rows.
    pub fn new(
        text: &str,
        first_line: usize,
        separator: &str,
        quotes: Option<Quotes>,
        most: usize,
    ) -> Self {
        let mut split = Self::default();
        match separator.as_bytes() {
            &[byte] if quotes != Some(Quotes::Text) && byte != b'"' => {
                split.with_quotes(&unpadded(text, separator), first_line, byte, most)
            }
            _ => {
                let rows = (first_line..)
                    .zip(text.lines())
                    .map(|(line, text)| Row::of(line, text.split(separator)));
                split.rows.extend(rows.filter(|row| !row.cells.is_empty()).take(most));
            }
        }
        split.doubt.take_if(|_| quotes.is_some());
        split
    }

    fn with_quotes(&mut self, mut rest: &str, mut line: usize, delimiter: u8, most: usize) {
        let (mut builder, separator) = (ReaderBuilder::new(), char::from(delimiter));
        builder.delimiter(delimiter).has_headers(false).flexible(true);
        let (mut reader, mut record) = (builder.from_reader(rest.as_bytes()), StringRecord::new());
        let mut slips = 0;
        while self.rows.len() < most {
            let start = reader.position().byte();
            if !reader.read_record(&mut record).unwrap_or(false) {
                return;
            }
            let read = &rest[..(reader.position().byte() - start) as usize];
            let source = read.trim_start_matches('\n');
            line += read.len() - source.len();
            let mut length = read.len();
            let row = if let Some(cells) = as_written(source, &record) {
                if looks_like_rows(source, separator, self.rows.last()) {
                    self.doubt.get_or_insert(Doubt::QuotedRows { line });
                }
                match cells[..] {
                    // A spreadsheet that took the whole row for one cell has put it into quotation marks.
                    [whole, ref empty @ ..]
                        if empty.concat().is_empty()
                            && whole.contains(separator)
                            && !whole.contains('\n') =>
                    {
                        Row::of(line, &first_record(&builder, whole))
                    }
                    _ => Row::of(line, cells),
                }
            } else {
                // The csv crate forgives any quotation mark, and reads on past one that is never closed.
                let first = source.split_inclusive('\n').next().unwrap_or(source);
                length -= source.len() - first.len();
                let as_text = first_record(builder.quoting(false), first);
                builder.quoting(true);
                // A stray mark inside a cell is a slip. Quizlet, whose separator is the tab, quotes nothing.
                let is_slip = length == read.len() && as_text.len() == record.len();
                slips += 1;
                if first.matches('"').count() % 2 == 1
                    && !(is_slip && slips <= MOST_SLIPS)
                    && separator != '\t'
                {
                    self.doubt.get_or_insert(Doubt::OpenQuote { line });
                }
                // Unless the quotation marks keep a separator inside a cell, they are part of the text.
                let is_quoting = length == read.len() && as_text.len() != record.len();
                Row::of(line, if is_quoting { &record } else { &as_text })
            };
            line += rest[read.len() - source.len()..length].matches('\n').count();
            if length < read.len() {
                reader = builder.from_reader(&rest.as_bytes()[length..]);
            }
            rest = &rest[length..];
            self.rows.extend(Some(row).filter(|row| !row.cells.is_empty()));
        }
    }
}

/// People type a space before a quoted cell, as in `"a", "b"`.
fn unpadded<'a>(text: &'a str, separator: &str) -> Cow<'a, str> {
    let padded = format!("{separator} \"");
    let mut pieces = text.split(&padded);
    let mut plain = Cow::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        // Two marks are one inside a quoted cell.
        let space = if piece.starts_with('"') { " " } else { "" };
        *plain.to_mut() += &format!("{separator}{space}\"{piece}");
    }
    plain
}

/// The cells, if each that begins with a quotation mark also ends with one. A space after such a cell is
/// padding, and never the sign of a sentence that goes on.
fn as_written<'a>(mut source: &str, record: &'a StringRecord) -> Option<Vec<&'a str>> {
    let mut follows_quoted = false;
    let cells = record.iter().map(|cell| {
        let (quoted, spaces) =
            (source.starts_with('"'), cell.len() - cell.trim_end_matches(' ').len());
        // Spaces after the closing mark have become part of the cell.
        let length = (0..=if quoted { spaces.min(8) } else { 0 }).find_map(|outside| {
            let inside = &cell[..cell.len() - outside];
            let written = if quoted {
                format!("\"{}\"", inside.replace('"', "\"\"")).into()
            } else {
                Cow::from(inside)
            };
            source.starts_with(&*written).then_some(written.len() + outside)
        });
        source = length.and_then(|length| source.get(length + 1..)).unwrap_or_default();
        let is_padded = std::mem::replace(&mut follows_quoted, quoted);
        length.map(|_| if is_padded { cell.trim_start() } else { cell })
    });
    cells.collect()
}

/// Whether each of a record's several lines would make a row as wide as the one above.
fn looks_like_rows(source: &str, separator: char, above: Option<&Row>) -> bool {
    let mut widths = source.lines().map(|line| line.matches(separator).count());
    let first = widths.next().unwrap_or(0);
    first > 0
        && above.is_none_or(|row| row.fields == 1 || row.fields == first + 1)
        && source.lines().nth(1).is_some()
        && widths.all(|width| width == first)
}

fn first_record(builder: &ReaderBuilder, line: &str) -> StringRecord {
    builder.from_reader(line.as_bytes()).records().flatten().next().unwrap_or_default()
}
