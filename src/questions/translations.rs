//! A bank may have each of its columns in several languages. The first language is read.

use super::{labels, rows::Row, words};

const LANGUAGES: &str = "en eng english de ger deu fr fra es esp it ita pt nl pl ru ua uk cs cz tr ar he \
    hi zh cn ja jp ko kr vi th kk kz uz sv fi da hu ro el ca eu gl";
/// A vocabulary list has one or two such pairs, and they are its sides.
const LEAST_TWINS: usize = 3;

pub fn is_language(word: &str) -> bool {
    words::has(LANGUAGES, word)
}

/// Its words without the language, and whether it names one.
fn untagged(heading: &str) -> (Vec<String>, bool) {
    let mut all = labels::words(&heading.replace(['(', '['], " "));
    let count = all.len();
    all.retain(|word| !is_language(word));
    let is_tagged = all.len() < count;
    (all, is_tagged)
}

/// Empties each column whose heading is an earlier one's in another language.
pub fn clear(header: &mut Row, rows: &mut [Row]) {
    let names = Vec::from_iter(header.cells.iter().map(|heading| untagged(heading)));
    let original = |column: usize| {
        let (name, is_tagged) = &names[column];
        names[..column].iter().position(|it| it.0 == *name && *is_tagged && !name.is_empty())
    };
    let twins = Vec::from_iter((0..names.len()).filter_map(|it| Some((it, original(it)?))));
    for &(twin, original) in twins.iter().filter(|_| twins.len() >= LEAST_TWINS) {
        header.cells[original] = names[original].0.join(" ");
        for row in rows.iter_mut().chain([&mut *header]) {
            row.cells.get_mut(twin).into_iter().for_each(String::clear);
        }
    }
}
