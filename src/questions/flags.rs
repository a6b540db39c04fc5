//! Tables in which each choice has a cell of its own that says whether it is right, as in `Porto;0;Madrid;1`.

use super::{
    Role,
    rows::Row,
    sample::{Sample, is_nearly_all},
    words,
};

const SET: &str = "1 1.0 100 x + * ✓ ✔ yes ja oui sí si sim tak";
const UNSET: &str = "0 0.0 - no nein non não nie";

pub fn flag(cell: &str) -> Option<bool> {
    let word = Some(cell).filter(|cell| cell.len() < 12)?.to_lowercase();
    let is_set = words::has(SET, &word) || words::has(words::RIGHT, &word);
    let is_unset = words::has(UNSET, &word) || words::has(words::WRONG, &word);
    let in_words = || words::truth_value(&word).map(|(value, _)| value);
    (is_set || is_unset).then_some(is_set).or_else(in_words)
}

/// Each flag's column, with that of its choice. The flags stand beside their choices, or all behind them.
fn pairs(sample: &Sample) -> Option<Vec<(usize, usize)>> {
    let width = sample.widest();
    let has_flags = |&column: &usize| {
        is_nearly_all(sample.column(column).filter_map(flag).count(), sample.column(column).count())
    };
    let flags = Vec::from_iter((0..width).filter(has_flags));
    let question = sample.question_column(&vec![Role::Ignored; width]);
    let is_choice =
        |column: usize| column > question && sample.is_filled(column) && !flags.contains(&column);
    // A level or a score may look like a flag too, so only an even run counts.
    let run = |step: usize| {
        let runs = flags.chunk_by(|one, next| one + step == *next);
        runs.max_by_key(|run| run.len()).unwrap_or_default()
    };
    let (beside, behind) = (run(2), run(1));
    // Two columns in a row may well be the choices "true" and "false" themselves.
    let ways = [(beside, -1, 2), (beside, 1, 2), (behind, -(behind.len() as isize), 3)];
    ways.into_iter().find_map(|(flags, distance, least)| {
        let has_one =
            |row: &&&Row| flags.iter().filter(|&&it| flag(row.cell(it)) == Some(true)).count() == 1;
        let choice = |flag: usize| flag.checked_add_signed(distance).filter(|&it| is_choice(it));
        let pairs = flags.iter().map(|&flag| Some((flag, choice(flag)?))).collect();
        let is_key = sample.rows.iter().filter(has_one).count() * 2 > sample.rows.len();
        if flags.len() >= least && is_key && sample.rows.len() > 2 { pairs } else { None }
    })
}

/// The right choices get a star, and the flags are emptied, unless the user has chosen other roles for them.
pub fn turn_into_stars(header: Option<&mut Row>, rows: &mut [Row], chosen: Option<&[Role]>) {
    let fits = |&(own, choice): &(usize, usize)| {
        chosen.is_none_or(|roles| {
            roles.get(own).is_none_or(|&it| it == Role::Ignored)
                && roles.get(choice) == Some(&Role::Choice)
        })
    };
    let Some(pairs) = pairs(&Sample::of(rows)).filter(|all| all.iter().all(fits)) else { return };
    for row in rows {
        for &(own, choice) in &pairs {
            if flag(row.cell(own)) == Some(true) && !row.cell(choice).is_empty() {
                row.put(choice, format!("*{}", row.cell(choice)));
            }
            row.cells.get_mut(own).into_iter().for_each(String::clear);
        }
    }
    if let Some(header) = header {
        for (number, &(own, choice)) in (1..).zip(&pairs) {
            header.put(choice, format!("choice {number}"));
            header.cells.get_mut(own).into_iter().for_each(String::clear);
        }
    }
}
