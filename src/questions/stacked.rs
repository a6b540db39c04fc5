//! A table whose cells stand one below the other: a question, its choices with no letters, and a key or a
//! mark. Only the cells can show that a text is one.

use super::{
    Collector, Doubt, ImportError, MAX_ROWS, Result, choice_lines, columns,
    lines::{bare, without_number},
    rows::{self, Row},
    sample::{Sample, is_nearly_all},
    table::Table,
};

const LINES_OF_AN_ENTRY: std::ops::RangeInclusive<usize> = 3..=10;
const BYTES_SAMPLED: usize = 10_000;
const ROWS_CHECKED: usize = 200;

/// Where one entry ends and the next begins.
#[derive(Clone, Copy, PartialEq)]
enum Cut {
    AtGap,
    /// A title or a count may stand above the first.
    After {
        lines: usize,
        has_title: bool,
    },
    AtQuestionMark,
}

fn entries(text: &str, cut: Cut) -> Vec<Row> {
    let (mut all, mut follows_gap) = (Vec::<Row>::new(), true);
    let title = usize::from(matches!(cut, Cut::After { has_title: true, .. }));
    for (number, line) in (1..).zip(text.lines().map(bare)).skip(title) {
        let is_apart = std::mem::replace(&mut follows_gap, line.is_empty());
        let goes_on = |row: &&mut Row| match cut {
            Cut::AtGap => !is_apart,
            Cut::After { lines, .. } => row.fields < lines,
            Cut::AtQuestionMark => !line.contains(['?', '？']),
        };
        match all.last_mut().filter(goes_on) {
            _ if line.is_empty() => {}
            Some(row) => {
                let own_number = [". ", ") "].map(|sign| format!("{}{sign}", row.fields));
                let unnumbered = own_number.iter().find_map(|it| line.strip_prefix(it));
                row.push(choice_lines::named_key(&line).or(unnumbered).unwrap_or(&line).into())
            }
            None => all.push(Row::of(number, [without_number(&line)])),
        }
    }
    clear_labels(&mut all);
    // Each entry's number may have a line of its own.
    if Sample::of(&all).is_counting(0) {
        all = all
            .iter()
            .map(|row| Row::of(row.line, row.cells.iter().skip(1).map(String::as_str)))
            .collect();
    }
    all
}

/// As in "a=Porto", where every entry has that label on that line.
fn clear_labels(all: &mut [Row]) {
    for (column, cell) in all.first().map(|row| row.cells.clone()).iter().flatten().enumerate() {
        let Some(label) = cell.split_inclusive('=').next().filter(|it| it.ends_with('=')) else {
            continue;
        };
        if all.iter().filter(|row| row.cell(column).starts_with(label)).count() + 1
            >= all.len().max(4)
        {
            for row in &mut *all {
                row.put(column, row.cell(column).trim_start_matches(label).into());
            }
        }
    }
}

/// The first way to cut it into entries in which the cells prove a key.
fn cut(text: &str) -> Option<Cut> {
    let start = &text[..text.floor_char_boundary(BYTES_SAMPLED)];
    let counted = [false, true]
        .map(|has_title| LINES_OF_AN_ENTRY.map(move |lines| Cut::After { lines, has_title }));
    [Cut::AtGap].into_iter().chain(counted.into_iter().flatten()).chain([Cut::AtQuestionMark]).find(
        |&cut| {
            let all = entries(start, cut);
            // Where the entries are out of step, questions stand among the choices.
            let asking = |first: bool| {
                let cells = all.iter().flat_map(|row| row.cells.iter().enumerate());
                cells.filter(|(place, cell)| (*place == 0) == first && cell.contains('?')).count()
            };
            let is_in_step = asking(false) * 4 <= asking(true).max(all.len() / 2);
            // Entries that are cut across the gaps between them take up different numbers of lines.
            let heights = || all.windows(2).map(|pair| pair[1].line - pair[0].line);
            let usual = rows::usual(heights());
            let is_even =
                heights().filter(|&it| Some(it) == usual).count() * 4 >= heights().len() * 3;
            let worded =
                all.iter().filter(|row| row.cell(0).contains(char::is_alphanumeric)).count();
            is_in_step
                && is_nearly_all(worded, all.len())
                && (cut == Cut::AtGap || is_even)
                && columns::are_proved(all)
        },
    )
}

pub fn fits(text: &str) -> bool {
    cut(text).is_some()
}

pub fn read(text: &str, collector: &mut Collector) -> Result {
    let mut all = entries(text, cut(text).unwrap_or(Cut::AtGap));
    if all.len() > MAX_ROWS {
        return Err(ImportError::TooManyQuestions);
    }
    // In an entry with a line more or less, the key might count other lines.
    let usual = rows::usual(all.iter().map(|row| row.fields));
    for row in all.iter_mut().filter(|row| Some(row.fields) != usual) {
        *row = Row::of(row.line, [row.cells.join(" ").as_str()]);
    }
    // Its start may have seemed to have a key by chance.
    let is_sure = collector.choices.roles.is_some()
        || columns::are_proved(all.iter().take(ROWS_CHECKED).cloned().collect());
    collector.doubt((!is_sure).then_some(Doubt::Column { column: 2 }));
    Table::of(all).read(collector)
}

/// Some quiz programs save all their cells on one line. Gives them a line each.
pub fn unrolled(text: &str) -> Option<String> {
    let line = Some(text.trim()).filter(|line| !line.contains('\n'))?;
    let mut reader =
        csv::ReaderBuilder::new().delimiter(b';').has_headers(false).from_reader(line.as_bytes());
    let cells = reader.records().next()?.ok().filter(|cells| cells.len() > rows::MAX_COLUMNS)?;
    Some(Vec::from_iter(&cells).join("\n")).filter(|text| fits(text))
}
