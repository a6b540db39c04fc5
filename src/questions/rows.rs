//! The rows of any table, before their cells mean anything.

use std::collections::BTreeMap;

/// Whatever lies further right counts as one more column.
pub const MAX_COLUMNS: usize = 32;

#[derive(Debug, Clone, Default)]
pub struct Row {
    pub line: usize,
    /// The last one is not empty.
    pub cells: Vec<String>,
    /// In a text, how many cells its separators make, with the empty ones.
    pub fields: usize,
    /// In a workbook, a bit for each cell that is bold or has a colour.
    pub highlighted: u64,
}

impl Row {
    pub fn of<'a>(line: usize, cells: impl IntoIterator<Item = &'a str>) -> Self {
        let mut row = Self { line, ..Self::default() };
        for cell in cells {
            row.push(cell.into());
        }
        row
    }

    pub fn push(&mut self, text: String) {
        self.put(self.fields, text);
        self.fields += 1;
    }

    pub fn put(&mut self, column: usize, text: String) {
        if !text.trim().is_empty() {
            let column = column.min(MAX_COLUMNS);
            self.cells.resize(self.cells.len().max(column + 1), String::new());
            self.cells[column] = text;
        }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    fn spaced(&self) -> usize {
        self.cells.iter().skip(1).filter(|cell| cell.starts_with(' ')).count()
    }

    fn rejoined(&self, separator: &str) -> Self {
        let mut cells = Vec::<String>::new();
        for cell in &self.cells {
            match cells.last_mut() {
                Some(last) if cell.starts_with(' ') => *last += &format!("{separator}{cell}"),
                _ => cells.push(cell.clone()),
            }
        }
        Self { fields: self.fields - self.spaced(), cells, ..*self }
    }
}

/// The commonest of those that are at least 2, and among equals the larger.
pub fn usual(counts: impl Iterator<Item = usize>) -> Option<usize> {
    let mut tally = BTreeMap::<_, usize>::new();
    counts.filter(|&count| count >= 2).for_each(|count| *tally.entry(count).or_default() += 1);
    tally.into_iter().max_by_key(|&(count, times)| (times, count)).map(|(count, _)| count)
}

/// In a text, a comma or a semicolon has a space after it. Where the file's separators have none, that
/// tells them apart. `width` is the header's.
pub fn rejoin_sentences(rows: &mut [Row], separator: &str, width: Option<usize>) {
    let split = || rows.iter().filter(|row| row.cells.len() >= 2);
    if split().filter(|row| row.spaced() + 1 == row.filled()).count() * 2 > split().count() {
        return;
    }
    let width = width.or(usual(split().map(|row| row.fields - row.spaced())));
    let is_ragged = split().any(|row| row.spaced() == 0 && Some(row.fields) < width);
    for row in rows.iter_mut().filter(|row| row.spaced() > 0 && row.cells.len() - row.spaced() >= 2)
    {
        // A row that is as wide as the others just has a stray space.
        if is_ragged || Some(row.fields) != width {
            *row = row.rejoined(separator);
        }
    }
}
