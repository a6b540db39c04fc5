//! Keys that stand in an unusual form or place. They are rewritten, so that `keys` can read them.

use super::{
    Role, headings, labels,
    rows::{self, Row},
    sample::{Sample, is_nearly_all},
};

pub fn rewrite(header: Option<&Row>, rows: &mut Vec<Row>, separator: Option<&str>) {
    lift_from_next_row(rows);
    if let Some(separator) = separator {
        align_last(header, rows, separator);
    }
    if header.is_none_or(|header| !headings::roles(&header.cells).contains(&Role::Wrong)) {
        letter_masks(rows);
    }
    if let Some(header) = header {
        follow_headings(header, rows);
        if separator.is_some() {
            drop_spare_empty_choice(header, rows);
        }
    }
}

fn bit(text: &str) -> Option<bool> {
    let is = |words: [&str; 2]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
    (is(["1", "true"]) || is(["0", "false"])).then(|| is(["1", "true"]))
}

/// Of `0100`, `{0;1;0;0}` or `false,true`: the letters of the choices that are set.
fn letters_of_mask(cell: &str) -> Option<Vec<String>> {
    let parts = Some(cell).filter(|cell| cell.len() < 60)?.split(|c: char| !c.is_alphanumeric());
    let bits = match Vec::from_iter(parts.filter(|part| !part.is_empty()))[..] {
        [run] if run.len() > 2 => run.split_inclusive(|_| true).map(bit).collect(),
        [_] => None,
        ref parts => parts.iter().copied().map(bit).collect::<Option<Vec<_>>>(),
    };
    let set = ('A'..='I').zip(bits?).filter(|&(_, is_set)| is_set);
    Some(set.map(|(letter, _)| letter.into()).collect())
}

/// A column of binary numbers has few with a single 1, or has others like them in its rows.
fn letter_masks(rows: &mut [Row]) {
    let sample = Sample::of(rows);
    // For a question, a mask, and choices in cells of their own or in one list.
    let has_room = sample.width > 4
        || (0..sample.width)
            .filter(|&it| sample.holds(it, |cell| cell.contains([';', '|', ','])))
            .count()
            > 1;
    let has_masks = |&column: &usize| {
        let masks = Vec::from_iter(sample.column(column).filter_map(letters_of_mask));
        let single = masks.iter().filter(|letters| letters.len() == 1).count();
        let is_choice = |row: &&&Row| {
            let is_alike = |cell: &&String| {
                cell.trim().len() == row.cell(column).len()
                    && letters_of_mask(cell).is_some_and(|letters| !letters.is_empty())
            };
            row.cells.iter().filter(is_alike).count() > 1
        };
        masks.len() * 10 >= sample.rows.len() * 9
            && single * 2 > masks.len()
            && masks.len() > 3
            && has_room
            && sample
                .column(column)
                .any(|cell| cell.trim_start_matches(['{', '[']).starts_with(['0', 'f', 'F']))
            && sample.rows.iter().filter(is_choice).count() * 2 < masks.len()
    };
    let [column] = Vec::from_iter((0..sample.width).filter(has_masks))[..] else { return };
    for row in rows {
        if let Some(letters) = letters_of_mask(row.cell(column)).filter(|it| !it.is_empty()) {
            row.put(column, letters.join(","));
        }
    }
}

/// A key may name its choice's column, as "op2" does. It gets that choice's text.
fn follow_headings(header: &Row, rows: &mut [Row]) {
    let named = |cell: &str| {
        let is_named =
            |heading: &String| cell.len() > 1 && heading.trim().eq_ignore_ascii_case(cell);
        header.cells.iter().position(is_named)
    };
    let sample = Sample::of(rows);
    let is_key = |&column: &usize| {
        is_nearly_all(sample.column(column).filter_map(named).count(), sample.rows.len())
    };
    let Some(key) = (0..sample.width).find(is_key).filter(|&it| sample.varies(it)) else { return };
    for row in rows {
        if let Some(choice) = named(row.cell(key)).filter(|&it| it != key) {
            row.put(key, row.cell(choice).into());
        }
    }
}

/// Where questions have different numbers of choices, and a letter right behind the last one, the
/// letters are moved into one column. One such row is more likely a slip of the separator.
fn align_last(header: Option<&Row>, rows: &mut [Row], separator: &str) {
    let ends_with_key = |row: &Row| {
        let place = row.cells.last().and_then(|cell| labels::letter_place(cell.trim()));
        place.is_some_and(|place| place + 2 < row.cells.len()) && row.cells.len() > 3
    };
    let sample = Sample::of(rows);
    let usual = rows::usual(sample.rows.iter().map(|row| row.cells.len())).unwrap_or(0);
    // A comma too many may also be part of a text.
    let may_move = |row: &Row| ends_with_key(row) && (separator != "," || row.cells.len() <= usual);
    let keyed = Vec::from_iter(sample.rows.iter().filter(|row| may_move(row)));
    let uneven = keyed.iter().filter(|row| row.cells.len() != usual).count();
    let is_habit =
        uneven >= 2 && uneven * 10 >= keyed.len() && keyed.len() * 10 >= sample.rows.len() * 9;
    let column = match header.map(|header| &header.cells[..]) {
        Some([others @ .., last]) if headings::role(last) == Role::Answer => Some(others.len()),
        Some(_) => None,
        None => keyed.iter().map(|row| row.cells.len() - 1).max(),
    };
    let Some(column) = column.filter(|_| is_habit) else { return };
    for row in rows.iter_mut().filter(|row| may_move(row) && row.cells.len() <= column) {
        let key = row.cells.pop().unwrap_or_default();
        row.put(column, key);
        row.fields = column + 1;
    }
}

/// Whoever types a table may give each missing choice a separator too many. One such row is more
/// likely to have a separator inside a text.
fn drop_spare_empty_choice(header: &Row, rows: &mut [Row]) {
    let roles = headings::roles(&header.cells);
    let key = roles.windows(2).position(|pair| pair == [Role::Choice, Role::Answer]);
    let Some(key) = key.map(|last_choice| last_choice + 1) else { return };
    let has_spare = |row: &Row| {
        let are_empty = row.cell(key - 1).is_empty() && row.cell(key).is_empty();
        are_empty && row.fields == header.fields + 1 && row.cells.len() > key
    };
    let count = rows.iter().filter(|row| has_spare(row)).count();
    let is_habit = count >= 3 && count * 10 >= rows.len();
    for row in rows.iter_mut().filter(|row| is_habit && has_spare(row)) {
        row.cells.remove(key);
        row.fields -= 1;
    }
}

/// Where every row is followed by one with nothing but a letter, that is its key.
fn lift_from_next_row(rows: &mut Vec<Row>) {
    let is_key =
        |row: &Row| matches!(&row.cells[..], [only] if labels::letter_place(only.trim()).is_some());
    let pairs = rows.windows(2).filter(|it| it[0].filled() > 2 && is_key(&it[1])).count();
    if is_nearly_all(2 * pairs, rows.len()) {
        rows.dedup_by(|row, above| {
            let is_lifted = is_key(row) && above.filled() > 2;
            if is_lifted {
                above.put(above.cells.len(), row.cell(0).into());
                above.fields = above.cells.len();
            }
            is_lifted
        });
    }
}
