//! Brings a table into the plain shape: a row for each question, a cell for each choice, and a key or a star.

use super::{
    Role, blocks, flags, key_cells, lists,
    rows::{self, Row},
    shorthand, tall, translations,
};

/// Roles that the user has chosen for the file's own columns leave those as they are.
pub fn plain(
    header: &mut Option<Row>,
    rows: &mut Vec<Row>,
    separator: Option<&str>,
    chosen: Option<&[Role]>,
) {
    if let Some(header) = header {
        blocks::stack(header, rows, chosen);
        if chosen.is_none() {
            translations::clear(header, rows);
        }
    }
    if let Some(separator) = separator.filter(|separator| [",", ";"].contains(separator)) {
        rows::rejoin_sentences(rows, separator, header.as_ref().map(|header| header.fields));
    }
    if chosen.is_none_or(|roles| roles.contains(&Role::Choice)) {
        if let Some((own_header, folded)) = tall::fold(header.as_ref(), rows) {
            (*header, *rows) = (Some(own_header), folded);
        }
        key_cells::rewrite(header.as_ref(), rows, separator);
    }
    let width = rows.iter().chain(&*header).map(|row| row.cells.len()).max();
    if chosen.is_none_or(|roles| Some(roles.len()) > width) {
        lists::spread(header.as_mut(), rows);
    }
    flags::turn_into_stars(header.as_mut(), rows, chosen);
    shorthand::spell_out_truth_values(rows);
}
