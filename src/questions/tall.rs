//! Tables that give each choice a row of its own. Those become one row for each question.

use std::collections::BTreeSet;

use super::{
    Role, columns, flags, headings,
    labels::{self, MOST_CHOICES},
    rows::Row,
    sample::{Sample, is_nearly_all},
};

const ROWS_SAMPLED: usize = 300;
const COLUMNS_TRIED: usize = 4;
const LEAST_QUESTIONS: usize = 3;
/// A choice may have a comment beside it.
const MOST_TEXTS: usize = 2;

/// What shows that a row begins a question.
#[derive(Clone, Copy)]
enum Start {
    /// The rows below leave that column empty, or repeat it.
    NewText { column: usize },
    /// The rows below have their choices' letters there.
    NoLetter { column: usize },
    /// It has the first row's label there, such as "Q".
    Label { column: usize },
}

fn has_letter(row: &Row, column: usize) -> bool {
    labels::letter_place(row.cell(column).trim_matches(['(', ')', '.'])).is_some()
}

/// And no number, letter or flag.
fn has_text(row: &Row, column: usize) -> bool {
    let cell = row.cell(column);
    let is_number = cell.trim_end_matches(['.', ')']).parse::<f64>().is_ok();
    !cell.is_empty() && !has_letter(row, column) && !is_number && flags::flag(cell).is_none()
}

impl Start {
    fn all() -> impl Iterator<Item = Self> {
        let at =
            |column| [Self::NewText { column }, Self::NoLetter { column }, Self::Label { column }];
        (0..COLUMNS_TRIED).flat_map(at)
    }

    /// Each question's rows.
    fn groups(self, rows: &[Row]) -> Vec<&[Row]> {
        let goes_on = |above: &Row, row: &Row| match self {
            Self::NewText { column } => ["", above.cell(column)].contains(&row.cell(column)),
            Self::NoLetter { column } => has_letter(row, column),
            Self::Label { column } => row.cell(column) != rows[0].cell(column),
        };
        rows.chunk_by(goes_on).collect()
    }
}

struct Shape {
    start: Start,
    question: usize,
    choice: usize,
    /// It says of each choice whether it is right.
    flag: Option<usize>,
    /// 0 if the first choice stands beside its question, or else 1.
    first_choice: usize,
}

impl Shape {
    fn of(start: Start, header: Option<&Row>, rows: &[Row]) -> Option<Self> {
        let groups = start.groups(rows);
        let usually = |which: &dyn Fn(&[Row]) -> bool| {
            is_nearly_all(groups.iter().filter(|group| which(group)).count(), groups.len())
        };
        if groups.len() < LEAST_QUESTIONS
            || !usually(&|it| (2..=MOST_CHOICES + 1).contains(&it.len()))
        {
            return None;
        }
        let width = rows.iter().map(|row| row.cells.len()).max()?;
        let has_choices = |&column: &usize| {
            usually(&|group| {
                let texts = BTreeSet::from_iter(group.iter().map(|row| row.cell(column)));
                texts.len() == group.len() && group[1..].iter().any(|row| has_text(row, column))
            })
        };
        let choice = (0..width).find(has_choices)?;
        let heads = Sample { rows: groups.iter().map(|group| &group[0]).collect(), width };
        // Any other text above a few rows is more likely their topic.
        let asks = |&column: &usize| {
            let is_named =
                header.is_some_and(|it| headings::role(it.cell(column)) == Role::Question);
            is_named || heads.share(column, |cell| cell.contains(['?', '？'])) > 0.3
        };
        let question = (0..choice).filter(asks).max_by_key(|&it| heads.usual_length(it));
        let question = question.or(Some(choice).filter(asks))?;
        let is_beside = question != choice && usually(&|group| !group[0].cell(choice).is_empty());
        let first_choice = usize::from(!is_beside);
        let has_flags = |&column: &usize| {
            usually(&|group| {
                let cells = group[first_choice..].iter().map(|row| row.cell(column));
                let set = cells.clone().filter(|cell| flags::flag(cell) == Some(true)).count();
                let are_flags = cells.clone().all(|it| it.is_empty() || flags::flag(it).is_some());
                are_flags && (1..cells.count()).contains(&set)
            })
        };
        let flag = (0..width).rev().filter(|&column| column != choice).find(has_flags);
        // In a table with a whole question in each row, any column of levels would make groups too.
        let others = Sample { rows: groups.iter().flat_map(|group| &group[1..]).collect(), width };
        let has_own_texts = |&column: &usize| {
            let is_own = |head: &Row, row: &Row| {
                has_text(row, column) && row.cell(column) != head.cell(column)
            };
            let own = groups.iter().flat_map(|it| it[1..].iter().filter(|row| is_own(&it[0], row)));
            own.count() * 5 > others.rows.len()
        };
        let texts = Vec::from_iter((0..width).filter(has_own_texts));
        let stands_out = question != choice
            || heads.asks(choice) > 0.5
            || heads.usual_length(choice) > 2 * others.usual_length(choice);
        let are_choices = stands_out
            && texts.len() <= MOST_TEXTS
            && texts.iter().all(|&it| others.asks(it) < 0.1 && it >= choice);
        are_choices.then_some(Self { start, question, choice, flag, first_choice })
    }

    /// The question, then what else its first row says, and then the choices.
    fn row(&self, head: &Row, width: usize, choices: impl Iterator<Item = String>) -> Row {
        let is_other = |&column: &usize| {
            column > self.question && column != self.choice && Some(column) != self.flag
        };
        let own = [self.question].into_iter().chain((0..width).filter(is_other));
        let mut row = Row::of(head.line, own.map(|column| head.cell(column)));
        choices.for_each(|text| row.push(text));
        row
    }

    fn folded(&self, header: Option<&Row>, rows: &[Row]) -> (Row, Vec<Row>) {
        let width = rows.iter().chain(header).map(|row| row.cells.len()).max().unwrap_or(0);
        let text = |row: &Row| {
            let is_right = match self.flag {
                Some(column) => flags::flag(row.cell(column)) == Some(true),
                None => row.highlighted >> self.choice & 1 == 1,
            };
            format!("{}{}", if is_right { "*" } else { "" }, row.cell(self.choice))
        };
        let groups = self.start.groups(rows);
        let most = groups.iter().map(|it| it.len() - self.first_choice).max().unwrap_or(0);
        let names = (1..=most.min(MOST_CHOICES)).map(|number| format!("choice {number}"));
        let mut header = self.row(header.unwrap_or(&Row::default()), width, names);
        header.put(0, "question".into());
        let row =
            |group: &[Row]| self.row(&group[0], width, group[self.first_choice..].iter().map(text));
        (header, groups.into_iter().map(row).collect())
    }
}

/// The header and the rows of the same table with its choices side by side, if those then prove a key.
pub fn fold(header: Option<&Row>, rows: &[Row]) -> Option<(Row, Vec<Row>)> {
    let sample = &rows[..rows.len().min(ROWS_SAMPLED)];
    let role = |column| header.map(|header| headings::role(header.cell(column)));
    let is_proved = |shape: &Shape| {
        let (header, rows) = shape.folded(header, sample);
        let layout = columns::propose(Some(&header), &Sample::of(&rows));
        layout.roles.contains(&Role::Choice) && layout.doubt.is_none()
    };
    // Where every row has a question or choices of its own, the groups are only chapters.
    let has_own_questions = |shape: &Shape| {
        shape.choice != shape.question && role(shape.choice) == Some(Role::Question)
    };
    let mut shapes = Start::all().filter_map(|start| Shape::of(start, header, sample));
    let shape = shapes.find(|shape| !has_own_questions(shape) && is_proved(shape))?;
    (!columns::are_proved(sample.to_vec())).then(|| shape.folded(header, rows))
}
