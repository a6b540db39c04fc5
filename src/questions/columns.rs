//! Any table, from a text or a workbook: finding its header, and what each column means.

use super::{
    Collector, ImportError, Reason, Result,
    collector::{Candidate, Draft},
    export,
};

/// Whatever lies further right counts as one more column.
pub const MAX_COLUMNS: usize = 32;
const HEADER_WITHIN_ROWS: usize = 30;

#[derive(Debug, Clone, Default)]
pub struct Row {
    pub line: usize,
    /// The last one is not empty.
    pub cells: Vec<String>,
}

impl Row {
    pub fn put(&mut self, column: usize, text: String) {
        if !text.trim().is_empty() {
            self.cells.resize(self.cells.len().max(column + 1), String::new());
            self.cells[column] = text;
        }
    }

    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Role {
    Question,
    /// Beside choices, it names one of them.
    Right,
    Also,
    Wrong,
    Choice,
    Seconds,
    Ignored,
}

const HEADINGS: [(Role, &[&str]); 6] = [
    (
        Role::Question,
        &[
            "question",
            "questions",
            "question text",
            "term",
            "front",
            "prompt",
            "frage",
            "fragen",
            "fragetext",
            "begriff",
            "vorderseite",
            "aufgabe",
        ],
    ),
    (
        Role::Right,
        &[
            "answer",
            "answers",
            "correct",
            "correct answer",
            "correct option",
            "right",
            "right answer",
            "solution",
            "definition",
            "back",
            "antwort",
            "antworten",
            "richtig",
            "richtige",
            "richtige antwort",
            "korrekt",
            "korrekte antwort",
            "lösung",
            "loesung",
            "rückseite",
        ],
    ),
    (Role::Also, &["also", "also right", "spelling", "auch", "auch richtig", "schreibweise"]),
    (
        Role::Wrong,
        &[
            "wrong",
            "wrong answer",
            "wrong answers",
            "incorrect",
            "incorrect answer",
            "incorrect answers",
            "false answer",
            "distractor",
            "falsch",
            "falsche",
            "falsche antwort",
            "falsche antworten",
            "falschantwort",
            "distraktor",
        ],
    ),
    (Role::Choice, &["option", "choice", "alternative", "auswahl", "antwortmöglichkeit"]),
    (Role::Seconds, &["seconds", "time", "time limit", "timer", "sekunden", "zeit", "zeitlimit"]),
];

fn role(heading: &str) -> Role {
    let heading = heading.to_lowercase().replace(['_', '\u{a0}'], " ").replace('–', "-");
    // Kahoot explains each heading after a dash, or in brackets.
    let heading = heading
        .split(" - ")
        .next()
        .and_then(|start| start.split(['(', '\n', ':']).next())
        .unwrap_or_default();
    let heading = heading.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_letter = |word: &str| matches!(word.as_bytes(), [b'a'..=b'h']);
    let name = match heading.rsplit_once(' ') {
        Some((name, last)) if is_letter(last) => name,
        _ => heading.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end(),
    };
    match HEADINGS.iter().find(|(_, names)| names.contains(&name)) {
        Some((Role::Right, _)) if name != heading && ["answer", "antwort"].contains(&name) => {
            Role::Choice
        }
        Some((role, _)) => *role,
        None if is_letter(&heading) => Role::Choice,
        None => Role::Ignored,
    }
}

/// What each column is.
struct Layout(Vec<Role>);

impl Layout {
    fn of_header(row: &Row) -> Option<Self> {
        let layout = Self(row.cells.iter().map(|heading| role(heading)).collect());
        (layout.0.contains(&Role::Question) && layout.0.contains(&Role::Right)).then_some(layout)
    }

    /// The question, the answer, and then wrong answers, perhaps after a running number.
    fn guessed(rows: &[Row]) -> Result<Self> {
        let half_header = |row: &&Row| {
            row.cells.len() > 2 && row.cells.iter().any(|cell| role(cell) == Role::Question)
        };
        let rows: Vec<_> = rows.iter().filter(|row| row.filled() >= 2).cloned().collect();
        if let Some(row) = rows.first().filter(half_header) {
            return Err(ImportError::NoAnswerColumn { line: row.line });
        }
        let is_header = |row: &&Row| {
            // A letter alone may well be an answer.
            let named = row.cells.iter().filter(|cell| cell.len() > 1).map(|cell| role(cell));
            let roles: Vec<_> = named.filter(|&role| role != Role::Ignored).collect();
            roles.contains(&Role::Right) && roles.len() > 1 && row.cells.len() > 2
        };
        if let Some(row) = rows.first().filter(is_header) {
            return Err(ImportError::NoQuestionColumn { line: row.line });
        }
        let width = usual_width(&rows).max(2);
        let is_counting = |column| {
            let mut numbers =
                rows.iter().map(|row| row.cell(column).trim_end_matches('.').parse::<usize>());
            width > column + 2
                && rows.len() > 1
                && (1..).zip(&mut numbers).all(|(place, number)| number == Ok(place))
        };
        let first = (0..width).find(|&column| {
            rows.iter().any(|row| !row.cell(column).is_empty()) && !is_counting(column)
        });
        let first = first.unwrap_or(0);
        // A topic or a mark takes few values. Wrong answers differ from row to row.
        for column in first + 2..width {
            let mut values: Vec<_> =
                rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
            let count = values.len();
            values.sort();
            values.dedup();
            if count >= 3 && values.len() * 3 <= count {
                return Err(ImportError::AmbiguousColumn { column: column + 1 });
            }
        }
        let mut roles = [vec![Role::Ignored; first], vec![Role::Question, Role::Right]].concat();
        // Among pairs, a third cell is more likely a separator inside a text than a wrong answer.
        roles.resize(if width > roles.len() { MAX_COLUMNS } else { roles.len() }, Role::Wrong);
        Ok(Self(roles))
    }

    fn entry(&self, row: &Row) -> Candidate {
        if row.cells.len() > self.0.len() {
            return Err(Reason::ExtraCells);
        }
        let all = |wanted| -> Vec<_> {
            let columns = self.0.iter().enumerate().filter(|(_, role)| **role == wanted);
            columns.map(|(column, _)| export::unguarded(row.cell(column)).to_owned()).collect()
        };
        let first = |role| all(role).into_iter().next().unwrap_or_default();
        let (mut right, mut choices) = (all(Role::Right), all(Role::Choice));
        if choices.iter().any(|choice| !choice.is_empty()) {
            right = vec![choices.remove(chosen(&first(Role::Right), &choices)?)];
        }
        Ok(Draft {
            question: first(Role::Question),
            right: [right, all(Role::Also)].concat(),
            wrong: all(Role::Wrong)
                .into_iter()
                .chain(choices)
                .filter(|text| !text.is_empty())
                .collect(),
            seconds: first(Role::Seconds)
                .split(|c: char| !c.is_ascii_digit())
                .next()
                .and_then(|digits| digits.parse().ok())
                .filter(|&seconds| seconds > 0),
            ..Draft::default()
        })
    }
}

/// Which choice a cell names: by its number or letter, as Kahoot does, or else by its text.
fn chosen(named: &str, choices: &[String]) -> std::result::Result<usize, Reason> {
    let by_mark = |mark: &str| {
        let letter = "abcdefgh".find(&mark.to_lowercase()).filter(|_| mark.len() == 1);
        let place = letter.or_else(|| mark.parse::<usize>().ok()?.checked_sub(1));
        place.filter(|&place| choices.get(place).is_some_and(|choice| !choice.is_empty()))
    };
    let by_text = choices
        .iter()
        .position(|choice| !named.is_empty() && choice.to_lowercase() == named.to_lowercase());
    // A German spreadsheet takes "1,3" for a number, which a workbook then holds as 1.3.
    let marks: Option<Vec<_>> =
        named.split([',', ';', '.', ' ']).filter(|mark| !mark.is_empty()).map(by_mark).collect();
    match (marks.as_deref(), by_text) {
        (Some(&[place]), _) | (_, Some(place)) => Ok(place),
        (Some([_, _, ..]), _) => Err(Reason::SeveralRight),
        _ => Err(Reason::NoneRight),
    }
}

pub fn usual_width(rows: &[Row]) -> usize {
    let widths = rows.iter().map(|row| row.cells.len()).filter(|&width| width >= 2);
    widths
        .clone()
        .max_by_key(|&width| (widths.clone().filter(|&other| other == width).count(), width))
        .unwrap_or(0)
}

fn find_header(rows: &[Row]) -> Option<(usize, Layout)> {
    rows.iter()
        .take(HEADER_WITHIN_ROWS)
        .enumerate()
        .find_map(|(place, row)| Some((place, Layout::of_header(row)?)))
}

pub fn has_header(rows: &[Row]) -> bool {
    find_header(rows).is_some()
}

pub fn read(mut rows: impl Iterator<Item = Result<Row>>, collector: &mut Collector) -> Result {
    let mut head: Vec<_> = rows.by_ref().take(HEADER_WITHIN_ROWS).collect::<Result<_>>()?;
    let layout = match find_header(&head) {
        Some((place, layout)) => {
            // A single cell up there is a title.
            for row in head.drain(..=place).take(place).filter(|row| row.filled() > 1) {
                collector.add(row.line, Err(Reason::AboveHeader))?;
            }
            layout
        }
        None => Layout::guessed(&head)?,
    };
    for row in head.into_iter().map(Ok).chain(rows) {
        let row = row?;
        let is_unused = |(cell, role): (&String, &Role)| {
            cell.is_empty() || matches!(role, Role::Ignored | Role::Seconds)
        };
        // A template numbers its empty rows, and a long table may repeat its header.
        if !row.cells.iter().zip(&layout.0).all(is_unused)
            && Layout::of_header(&row).is_none_or(|again| again.0 != layout.0)
        {
            collector.add(row.line, layout.entry(&row))?;
        }
    }
    Ok(())
}
