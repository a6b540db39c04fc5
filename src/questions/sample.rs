//! The first rows of a table, and what the cells of each column have in common.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Role, headings, labels,
    rows::{self, Row},
    words,
};

const ROWS_SAMPLED: usize = 200;
/// In fewer rows, a column may repeat its values by chance.
const ROWS_TO_SHOW_A_TOPIC: usize = 12;
/// In fewer cells, all answers may be small numbers by chance.
const CELLS_TO_SHOW_A_CODE: usize = 10;
const LONGEST_TITLE: usize = 50;
/// Of still and moving ones. A sound may be only a word's pronunciation, which no question needs.
const PICTURE_ENDINGS: &str = "png jpg jpeg gif svg webp bmp avif mp4 wmv avi mov webm";

/// The rows that a layout is judged by.
pub struct Sample<'a> {
    pub rows: Vec<&'a Row>,
    /// How many cells a row usually has.
    pub width: usize,
}

pub fn is_nearly_all(count: usize, all: usize) -> bool {
    count > 0 && count * 4 >= all * 3
}

fn is_place(cell: &str) -> bool {
    matches!(cell.as_bytes(), [b'0'..=b'5'])
}

impl<'a> Sample<'a> {
    pub fn of(rows: &'a [Row]) -> Self {
        let rows = Vec::from_iter(rows.iter().filter(|row| row.filled() >= 2).take(ROWS_SAMPLED));
        Self { width: rows::usual(rows.iter().map(|row| row.cells.len())).unwrap_or(2), rows }
    }

    pub fn widest(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(2)
    }

    pub fn column(&self, column: usize) -> impl Iterator<Item = &'a str> + Clone {
        self.rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    pub fn share(&self, column: usize, which: impl Fn(&str) -> bool) -> f32 {
        self.column(column).filter(|cell| which(cell)).count() as f32
            / self.rows.len().max(1) as f32
    }

    pub fn usual_length(&self, column: usize) -> usize {
        self.column(column).map(|cell| cell.chars().count()).sum::<usize>()
            / self.column(column).count().max(1)
    }

    pub fn is_counting(&self, column: usize) -> bool {
        // Such as "7.", "Q7", or a title such as "Question 7 - Maps".
        let number = |cell: &'a str| {
            let digits = cell.trim_end_matches('.').trim_start_matches(char::is_alphabetic);
            let in_title = || match &labels::words(cell)[..] {
                [name, number] if headings::role(name) == Role::Question => number.parse().ok(),
                _ => None,
            };
            match cell.len() {
                ..8 => digits.parse::<usize>().ok(),
                length => (length < LONGEST_TITLE && !cell.ends_with('?')).then(in_title)?,
            }
        };
        let numbers = Vec::from_iter(self.rows.iter().map(|row| number(row.cell(column))));
        let starts_low = numbers.len() > 5 || numbers.first() == Some(&Some(1));
        let rises =
            numbers.windows(2).filter(|pair| pair[0].is_some() && pair[0] < pair[1]).count();
        // Each chapter may count anew.
        starts_low && rises > 0 && rises * 10 >= (numbers.len() - 1) * 9
    }

    /// A topic or a tag takes few values. Questions and choices differ from row to row.
    pub fn is_label(&self, column: usize) -> bool {
        let values = Vec::from_iter(self.column(column));
        let mut uses = BTreeMap::<&str, usize>::new();
        for tag in values.iter().flat_map(|value| BTreeSet::from_iter(value.split(' '))) {
            *uses.entry(tag).or_default() += 1;
        }
        let is_tag = |tag: &str, count: usize| {
            tag.contains("::") || (count > 1 && tag.len() > 3 && count * 2 > values.len())
        };
        let is_nowhere_else =
            |tag: &str| (0..column).all(|other| self.column(other).all(|it| !it.contains(tag)));
        let is_last = column + 1 == self.width && column == 2;
        (values.len() >= 3 && BTreeSet::from_iter(&values).len() * 3 <= values.len())
            || (is_last
                && uses.iter().any(|(tag, &count)| is_tag(tag, count) && is_nowhere_else(tag)))
    }

    pub fn asks(&self, column: usize) -> f32 {
        self.share(column, |cell| {
            cell.ends_with(['?', ':', '？', '…'])
                || ["__", "?<", "？<"].iter().any(|it| cell.contains(it))
        })
    }

    /// The one with the question marks, or else the first that is neither a number nor a label.
    pub fn question_column(&self, roles: &[Role]) -> usize {
        let is_text = |&column: &usize| {
            let values = Vec::from_iter(self.column(column));
            let repeats =
                values.len() > 3 && BTreeSet::from_iter(&values).len() * 2 <= values.len();
            let is_other = repeats
                || self.is_counting(column)
                || self.is_label(column)
                || self.has_pictures(column)
                || self.has_ids(column);
            let is_verdict = self.is_long() && self.has_truth_values(column);
            self.is_filled(column) && !(self.width > column + 2 && is_other) && !is_verdict
        };
        let open = (0..roles.len()).filter(|&column| roles[column] == Role::Ignored);
        // With no header, the answer must have a column after it.
        let is_named = open.clone().count() < roles.len();
        let asks =
            |&column: &usize| self.asks(column) > 0.5 && (is_named || column + 1 < self.width);
        // In front of the first named column, a short text is more likely a code or a title.
        let in_front =
            (0..roles.len()).take_while(|&column| is_named && roles[column] == Role::Ignored);
        let longest = in_front.filter(is_text).max_by_key(|&column| self.usual_length(column));
        let longest = longest.filter(|_| roles.contains(&Role::Choice));
        let found = open.clone().find(asks).or(longest).or(open.clone().find(is_text));
        // A bank may have each of its questions twice.
        found.or(open.filter(|_| is_named).max_by_key(|&it| self.usual_length(it))).unwrap_or(0)
    }

    pub fn is_long(&self) -> bool {
        self.rows.len() >= ROWS_TO_SHOW_A_TOPIC
    }

    pub fn is_filled(&self, column: usize) -> bool {
        self.column(column).next().is_some()
    }

    pub fn varies(&self, column: usize) -> bool {
        self.column(column).any(|cell| cell != self.rows[0].cell(column))
    }

    /// Whether it is filled only in rows in which the other column is empty.
    pub fn stands_in(&self, column: usize, other: usize) -> bool {
        self.rows.iter().all(|row| row.cell(column).is_empty() || row.cell(other).is_empty())
    }

    /// Whether nine in ten of the cells that are not empty are such.
    pub fn holds(&self, column: usize, which: impl Fn(&str) -> bool) -> bool {
        let count = self.column(column).filter(|cell| which(cell)).count();
        count > 0 && count * 10 >= self.column(column).count() * 9
    }

    pub fn has_numbers(&self, column: usize) -> bool {
        self.holds(column, |cell| cell.parse::<f64>().is_ok())
    }

    /// Such as a program makes up: long, with digits and without a space.
    fn has_ids(&self, column: usize) -> bool {
        let is_code = |cell: &str| cell.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-');
        self.holds(column, |cell| {
            cell.len() >= 20 && is_code(cell) && cell.contains(char::is_numeric)
        })
    }

    pub fn has_truth_values(&self, column: usize) -> bool {
        self.share(column, |cell| words::truth_value(cell).is_some()) > 0.5
    }

    pub fn has_pictures(&self, column: usize) -> bool {
        let is_picture = |cell: &str| {
            cell.rsplit_once('.').is_some_and(|it| {
                words::has(PICTURE_ENDINGS, &it.1.to_lowercase()) && !it.1.is_empty()
            })
        };
        // One picture in many rows is a logo.
        let different = BTreeSet::from_iter(self.column(column)).len();
        (different > 1 || self.column(column).count() == 1) && self.holds(column, is_picture)
    }

    pub fn has_letters(&self, column: usize) -> bool {
        let is_letter = |cell: &str| {
            labels::letter_place(cell.trim_matches(['(', ')', '.'])).is_some() && cell.is_ascii()
        };
        // In a list of single letters, each stands once.
        let cells = Vec::from_iter(self.column(column));
        self.share(column, is_letter) >= 0.75
            && cells.iter().any(|it| it.starts_with(char::is_uppercase))
                | (BTreeSet::from_iter(&cells).len() < cells.len())
    }

    pub fn has_places(&self, column: usize) -> bool {
        self.rows.len() > 2 && self.share(column, is_place) >= 0.9
    }

    /// The same few numbers in so many cells that they cannot be answers.
    pub fn has_codes(&self, column: usize) -> bool {
        self.column(column).count() >= CELLS_TO_SHOW_A_CODE && self.holds(column, is_place)
    }

    /// A table may be sorted by chapter or by level, but nobody sorts one by its key.
    pub fn is_sorted_by(&self, column: usize) -> bool {
        let changes = self.rows.windows(2).filter(|it| it[0].cell(column) != it[1].cell(column));
        let rises = self.has_numbers(column) && self.column(column).is_sorted();
        self.is_long() && (changes.count() * 8 <= self.rows.len() || rises)
    }

    pub fn may_be_key(&self, column: usize) -> bool {
        (self.has_letters(column) || self.has_places(column)) && !self.is_sorted_by(column)
    }

    /// Whether the cells prove that it only groups the questions.
    pub fn is_topic(&self, column: usize) -> bool {
        self.is_long()
            && self.is_label(column)
            && !self.may_be_key(column)
            && !self.has_truth_values(column)
    }

    /// Whether its texts are too long to be offered beside those of the other column.
    pub fn is_prose_beside(&self, column: usize, other: usize) -> bool {
        self.usual_length(column) > 2 * self.usual_length(other) + 10
    }

    /// Wrong answers look like right ones. A page number or a word in another script does not.
    pub fn is_unlike(&self, column: usize, other: usize) -> bool {
        let latin = |column| {
            let is_latin = |cell: &&str| cell.contains(|c: char| c.is_ascii_alphabetic());
            self.column(column).filter(is_latin).count() as f32 / self.column(column).count() as f32
        };
        self.column(column).count() > 3 && (latin(column) - latin(other)).abs() > 0.7
    }
}
