//! What each column of a table is, by its header or else by what stands in it.

use std::collections::BTreeSet;

use super::{
    Choices, Doubt, Key, Role, headings,
    rows::{self, Row},
};

const HEADER_WITHIN_ROWS: usize = 30;
const ROWS_SAMPLED: usize = 200;

pub fn has_header(rows: &[Row]) -> bool {
    whole_header(rows).is_some()
}

/// The place of the first row that names both the question and the answer.
fn whole_header(rows: &[Row]) -> Option<usize> {
    rows.iter().take(HEADER_WITHIN_ROWS).position(|row| headings::roles(&row.cells).is_some())
}

/// Its place among the rows. One that lacks the question or the answer counts only at the top.
pub fn find_header(rows: &[Row], choices: &Choices) -> Option<usize> {
    if let Some(line) = choices.header {
        return rows.iter().position(|row| row.line >= line).filter(|_| line > 0);
    }
    let is_partial = |&place: &usize| {
        // A letter alone may well be an answer.
        let named =
            rows[place].cells.iter().filter(|cell| cell.len() > 1).map(|cell| headings::role(cell));
        let roles = Vec::from_iter(named.filter(|&role| role != Role::Ignored));
        rows[place].cells.len() > 2
            && (roles.contains(&Role::Question)
                || (roles.contains(&Role::Answer) && roles.len() > 1))
    };
    whole_header(rows).or(rows.iter().position(|row| row.filled() >= 2).filter(is_partial))
}

pub fn propose(header: Option<&Row>, rows: &[Row]) -> (Vec<Role>, Option<Doubt>) {
    let sample = Vec::from_iter(rows.iter().filter(|row| row.filled() >= 2).take(ROWS_SAMPLED));
    let Some(header) = header else { return by_content(&sample) };
    if let Some(roles) = headings::roles(&header.cells) {
        return (roles, None);
    }
    let roles = Vec::from_iter(header.cells.iter().map(|heading| headings::role(heading)));
    if roles.len() <= 2 || roles.iter().all(|&role| role == Role::Ignored) {
        return by_content(&sample);
    }
    let role = if roles.contains(&Role::Question) { Role::Answer } else { Role::Question };
    (roles, Some(Doubt::NoColumn { role, line: header.line }))
}

/// The question, the answer, and then wrong answers, perhaps after a running number.
fn by_content(rows: &[&Row]) -> (Vec<Role>, Option<Doubt>) {
    if rows.is_empty() {
        return (vec![Role::Question, Role::Answer], None);
    }
    let width = rows::usual(rows.iter().map(|row| row.cells.len())).unwrap_or(2);
    let column = |column: usize| rows.iter().map(move |row| row.cell(column));
    let is_counting = |place: usize| {
        let numbers = column(place).map(|cell| cell.trim_end_matches('.').parse::<usize>());
        width > place + 2
            && rows.len() > 1
            && (1..).zip(numbers).all(|(count, number)| number == Ok(count))
    };
    let first =
        (0..width).find(|&place| column(place).any(|cell| !cell.is_empty()) && !is_counting(place));
    let first = first.unwrap_or(0);
    let from = |question: usize| {
        let mut roles =
            [vec![Role::Ignored; question], vec![Role::Question, Role::Answer]].concat();
        // Among pairs, a third cell is more likely a separator inside a text than a wrong answer.
        let widest = rows.iter().map(|row| row.cells.len()).max().filter(|_| width > roles.len());
        roles.resize(widest.unwrap_or(0).max(roles.len()), Role::Wrong);
        roles
    };
    let in_doubt = |roles, place: usize| (roles, Some(Doubt::Column { column: place + 1 }));
    if width <= first + 2 {
        return (from(first), None);
    }

    let asks =
        |place: usize| column(place).filter(|cell| cell.ends_with('?')).count() * 2 > rows.len();
    if let Some(question) =
        (first..width).find(|&place| asks(place)).filter(|&place| place != first)
    {
        return in_doubt(from(question), first);
    }
    let mut roles = from(first);
    if let Some(key) = key_column(rows, first, width) {
        roles[first + 1..].fill(Role::Choice);
        roles[key] = Role::Answer;
        return in_doubt(roles, key);
    }
    if rows.iter().all(|row| {
        row.cells[(first + 1).min(row.cells.len())..].iter().any(|cell| cell.starts_with('*'))
    }) {
        roles[first + 1..].fill(Role::Choice);
        return in_doubt(roles, first + 1);
    }
    // A topic or a mark takes few values. Questions and wrong answers differ from row to row.
    let is_a_label = |&place: &usize| {
        let values = Vec::from_iter(column(place).filter(|cell| !cell.is_empty()));
        values.len() >= 3 && BTreeSet::from_iter(&values).len() * 3 <= values.len()
    };
    match [first].into_iter().chain(first + 2..width).find(is_a_label) {
        Some(place) if place == first => in_doubt(from(first + 1), first),
        Some(place) => {
            roles[place] = Role::Ignored;
            in_doubt(roles, place)
        }
        None => (roles, None),
    }
}

/// One that names another cell in every row, by its number, its letter or its text.
fn key_column(rows: &[&Row], question: usize, width: usize) -> Option<usize> {
    let names_another = |row: &Row, place: usize| {
        let others = (question + 1..row.cells.len()).filter(|&other| other != place);
        let keyed = (row.cell(place), Vec::from_iter(others.map(|other| row.cell(other))));
        let is_mark =
            [Key::Number, Key::FromZero, Key::Letter].into_iter().any(|key| key.fits(&keyed));
        let is_repeat = Key::Text.fits(&keyed);
        keyed.1.len() >= 2 && (is_mark || (is_repeat && place > question + 1))
    };
    // Whether the first answer is repeated changes nothing.
    let changes_the_truth = |place: usize| {
        place == question + 1 || rows.iter().any(|row| row.cell(place) != row.cell(question + 1))
    };
    let in_a_column = (question + 1..width).rev().find(|&place| {
        rows.iter().all(|row| names_another(row, place)) && changes_the_truth(place)
    });
    // Rows with fewer choices may have it earlier.
    let at_the_end = || {
        rows.iter().all(|row| names_another(row, row.cells.len() - 1))
            && changes_the_truth(width - 1)
    };
    in_a_column.or_else(|| at_the_end().then_some(width - 1))
}
