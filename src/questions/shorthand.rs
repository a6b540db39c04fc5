//! Cells that only their whole column explains: a `T` for "true", or an `N/A` in place of a choice.

use std::collections::BTreeSet;

use super::{
    lines::{number_of, without_number},
    rows::Row,
    sample::{Sample, is_nearly_all},
};

/// The signs for true and false, and the words that are shown for them.
const TRUTH_SIGNS: [([&str; 2], [&str; 2]); 13] = [
    (["T", "F"], ["True", "False"]),
    (["V", "F"], ["True", "False"]),
    (["O", "X"], ["True", "False"]),
    (["○", "×"], ["True", "False"]),
    (["√", "×"], ["True", "False"]),
    (["W", "F"], ["Wahr", "Falsch"]),
    (["R", "F"], ["Richtig", "Falsch"]),
    (["I", "H"], ["Igaz", "Hamis"]),
    (["P", "F"], ["Prawda", "Fałsz"]),
    (["C", "E"], ["Certo", "Errado"]),
    (["B", "S"], ["Benar", "Salah"]),
    (["Y", "N"], ["Yes", "No"]),
    (["T", "N"], ["Tak", "Nie"]),
];
const NO_CHOICE: [&str; 6] = ["N/A", "NA", "-", "--", "NULL", "NAN"];

fn is_key(cell: &str) -> bool {
    cell.len() < 6 && cell.bytes().all(|letter| (b'A'..=b'E').contains(&letter))
}

/// In each column that has both signs of a pair, and next to nothing else but the keys of other questions.
pub fn spell_out_truth_values(rows: &mut [Row]) {
    let sample = Sample::of(rows);
    let pair_of = |column: usize| {
        TRUTH_SIGNS.iter().find(|(signs, _)| {
            let [yes, no] =
                signs.map(|sign| sample.share(column, |it| it.eq_ignore_ascii_case(sign)));
            let may_mix =
                sample.is_long() && sample.width > 3 && !signs.iter().any(|it| is_key(it));
            let keys = if may_mix { sample.share(column, is_key) } else { 0.0 };
            // C and E may also be keys or notes of music, unless they follow long statements.
            let has_statements =
                sample.is_long() && column > 0 && sample.usual_length(column - 1) > 60;
            let is_clear = has_statements || !signs.iter().all(|it| is_key(it));
            yes > 0.0 && no > 0.0 && yes + no + keys >= 0.9 && sample.rows.len() > 2 && is_clear
        })
    };
    let found =
        (0..sample.width).filter_map(|it| Some((it, pair_of(it)?, sample.column(it).any(is_key))));
    for (column, (signs, words), is_mixed) in Vec::from_iter(found) {
        // Behind six choices, an F names the last.
        let may_be_key = |row: &Row| row.cell(column) == "F" && row.filled() > 7 && is_mixed;
        for row in rows.iter_mut().filter(|row| !may_be_key(row)) {
            if let Some(place) =
                signs.iter().position(|it| it.eq_ignore_ascii_case(row.cell(column)))
            {
                row.put(column, words[place].into());
            }
        }
    }
}

/// Empties what a program has written wherever a question has fewer choices than others.
pub fn clear_missing_choices(rows: &mut [Row], choices: &[usize]) {
    let (sample, Some(&last)) = (Sample::of(rows), choices.last()) else { return };
    let is_usual = |sign: &&str| sample.share(last, |cell| cell.eq_ignore_ascii_case(sign)) >= 0.2;
    let Some(sign) = NO_CHOICE.into_iter().find(is_usual).filter(|_| sample.is_long()) else {
        return;
    };
    for row in rows {
        for &column in choices.iter().rev() {
            match row.cell(column).eq_ignore_ascii_case(sign) {
                true => row.cells[column].clear(),
                false => break,
            }
        }
    }
}

/// A picture that a quarter of the questions share is a logo, which none of them needs.
pub fn clear_stock_picture(rows: &mut [Row], column: usize) {
    let sample = Sample::of(rows);
    let is_stock =
        |picture: &&str| sample.is_long() && sample.share(column, |it| it == *picture) >= 0.25;
    let Some(stock) = sample.column(column).find(is_stock).map(String::from) else { return };
    for row in rows.iter_mut().filter(|row| row.cell(column) == stock) {
        row.cells[column].clear();
    }
}

/// Numbers that count the questions mean nothing once those are shuffled. In "1. Bundeskanzler" and
/// "2. Bundeskanzler" they are all that tells two questions apart, so they stay.
pub fn clear_numbering(rows: &mut [Row], column: usize) {
    let sample = Sample::of(rows);
    let numbers = Vec::from_iter(sample.column(column).filter_map(number_of));
    let steps = numbers.windows(2).filter(|pair| pair[1].checked_sub(pair[0]) == Some(1)).count();
    let different = BTreeSet::from_iter(sample.column(column).map(without_number)).len();
    if sample.is_long() && is_nearly_all(steps.min(different), sample.rows.len()) {
        for row in rows {
            row.put(column, without_number(row.cell(column)).into());
        }
    }
}
