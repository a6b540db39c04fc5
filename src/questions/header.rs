//! Which row of a table is its header.

use super::{Role, columns, headings, labels, rows::Row, sample::Sample};

const NAMED_WITHIN_ROWS: usize = 30;
/// A header in unknown words may stand under a few rows of notes.
const UNKNOWN_WITHIN_ROWS: usize = 6;

/// The place of the first row that names both the question and the answer.
pub fn named(rows: &[Row]) -> Option<usize> {
    rows.iter().take(NAMED_WITHIN_ROWS).position(|row| {
        let roles = headings::roles(&row.cells);
        // "Q" and "A" stand at the start of labelled lines too.
        let choices = roles.iter().filter(|&&role| role == Role::Choice).count();
        (headings::are_whole(&roles) || (roles.contains(&Role::Question) && choices >= 2))
            && is_labels(row, 120)
    })
}

fn is_labels(row: &Row, longest: usize) -> bool {
    row.filled() >= 2
        && row
            .cells
            .iter()
            .all(|cell| cell.chars().count() <= longest && !cell.trim_end().ends_with(['?', '？']))
}

/// A named one, or else the last of the first rows that do not fit what the rest have in common.
pub fn find(rows: &[Row]) -> Option<usize> {
    let first = rows.iter().position(|row| row.filled() >= 2)?;
    let by_misfit = || {
        let body =
            Sample::of(&rows[(first + UNKNOWN_WITHIN_ROWS).min(rows.len() / 2).max(first + 1)..]);
        let roles = columns::propose(None, &body).roles;
        let misfits = rows
            .iter()
            .take(first + UNKNOWN_WITHIN_ROWS)
            .take_while(|row| row.filled() < 2 || !body.fits(row, &roles));
        let last = misfits.enumerate().filter(|(_, row)| is_labels(row, 40)).last();
        last.map(|(place, _)| place)
            .filter(|&place| place + 1 < rows.len() && !body.rows.is_empty())
    };
    // One that lacks the question or the answer counts only at the top.
    let in_part = || {
        // A letter alone may well be an answer.
        let known =
            rows[first].cells.iter().filter(|cell| cell.len() > 1).map(|cell| headings::role(cell));
        let roles = Vec::from_iter(known.filter(|&role| role != Role::Ignored));
        let is_enough =
            roles.contains(&Role::Question) || (roles.contains(&Role::Answer) && roles.len() > 1);
        (rows[first].cells.len() > 2 && is_enough && is_labels(&rows[first], 60)).then_some(first)
    };
    // Headings count, as in "Sai 1" and "Sai 2", where the rows below do not.
    let by_series = || {
        let mut below = rows[first + 1..].iter().take(UNKNOWN_WITHIN_ROWS);
        let is_alone = has_series(&rows[first]) && below.len() > 1 && !below.any(has_series);
        (is_alone && is_labels(&rows[first], 40)).then_some(first)
    };
    let by_sides = || {
        let is_whole = headings::are_whole(&headings::roles_with_sides(&rows[first].cells));
        (is_whole && is_labels(&rows[first], 40)).then_some(first)
    };
    let by_kind =
        || is_of_another_kind(&rows[first], &Sample::of(&rows[first + 1..])).then_some(first);
    named(rows)
        .or_else(by_sides)
        .or_else(in_part)
        .or_else(by_misfit)
        .or_else(by_series)
        .or_else(by_kind)
}

/// Whether the row has a word above a column of numbers or sentences, or above topics among which it never stands.
fn is_of_another_kind(row: &Row, below: &Sample) -> bool {
    let differs = |column: usize| {
        let cell = row.cell(column);
        let is_new_topic =
            below.is_topic(column) && below.column(column).all(|it| !it.contains(cell));
        let is_other =
            below.has_numbers(column) || below.column(column).all(|it| it.len() > 30 + cell.len());
        is_new_topic
            || (below.rows.len() > 2 && below.is_filled(column) && is_other && !cell.is_empty())
    };
    let has_digits = row.cells.iter().any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()));
    row.filled() > 2 && is_labels(row, 30) && !has_digits && (0..below.width).any(differs)
}

fn has_series(row: &Row) -> bool {
    let places = Vec::from_iter(row.cells.iter().map(|cell| labels::in_series(cell)));
    places.windows(2).any(|pair| match pair {
        [Some((stem, 1)), Some((same, 2))] => stem == same && !stem.is_empty(),
        _ => false,
    })
}
