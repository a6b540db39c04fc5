//! Which sign stands between the columns of a text.

use super::{
    Collector, Doubt, cloze, columns, header,
    rows::{self, Row},
    split::Split,
};

const USUAL: [&str; 4] = ["\t", ";", ",", "|"];
/// Quizlet lets its users choose any separator. These are what they make it of.
const SIGNS: &str = "-–—=:<>#~/\\|*_+@$%&;";
const ROWS_SAMPLED: usize = 200;
const BYTES_SAMPLED: usize = 200_000;

fn sample(text: &str, separator: &str) -> Vec<Row> {
    Split::new(&text[..text.floor_char_boundary(BYTES_SAMPLED)], 1, separator, None, ROWS_SAMPLED)
        .rows
}

pub fn of_header(text: &str) -> Option<String> {
    let mut all = USUAL.into_iter().chain(["#", "$", "~", "^"]);
    all.find(|separator| header::named(&sample(text, separator)).is_some()).map(String::from)
}

/// The runs of signs in the first lines, with the spaces around them.
fn own_ones(text: &str) -> Vec<String> {
    let lines = text.lines().filter(|line| !line.trim().is_empty() && line.len() < 2000).take(5);
    let runs = lines.flat_map(|line| line.trim().split(|c: char| c != ' ' && !SIGNS.contains(c)));
    let mut own =
        Vec::from_iter(runs.filter(|run| !run.trim().is_empty() && !USUAL.contains(&run.trim())));
    own.sort();
    own.dedup();

    own.into_iter().take(20).map(String::from).collect()
}

/// A cloze needs no second cell, and has signs of its own. So a separator counts only if it splits every row with a cloze.
fn between_clozes(text: &str) -> &'static str {
    let is_everywhere = |separator: &&str| {
        let mut rows = sample(text, separator);
        rows.retain(|row| row.cells.iter().any(|cell| cloze::has_gap(cell)));
        rows::rejoin_sentences(&mut rows, separator, None);
        let is_tight = |row: &Row| row.cells.get(1).is_none_or(|cell| !cell.starts_with(' '));
        rows.iter().all(|row| row.fields > 1) && rows.iter().any(is_tight)
    };
    USUAL.into_iter().find(is_everywhere).unwrap_or("\t")
}

/// The one that splits the most rows, and of those the one that splits them most evenly.
pub fn propose(text: &str, collector: &mut Collector) -> String {
    let lines = || text.lines().filter(|line| !line.trim().is_empty()).take(ROWS_SAMPLED);
    if lines().filter(|line| cloze::has_gap(line)).count() * 4 > lines().count() {
        return between_clozes(text).into();
    }
    let own = own_ones(text);
    let splits_evenly = |separator: &str| {
        let widths = Vec::from_iter(sample(text, separator).iter().map(|row| row.fields));
        let usual = rows::usual(widths.iter().copied());
        widths.iter().filter(|&&it| Some(it) == usual).count() * 5 >= widths.len() * 4
    };
    // Cut at the slashes of its links or tags, a table may seem to have a key by chance.
    let has_usual = USUAL.into_iter().any(splits_evenly);
    let merit = |separator: &str| {
        let mut rows = sample(text, separator);
        let is_usual = USUAL.contains(&separator);
        // What stands only before a space is more likely punctuation.
        let is_tight =
            rows.iter().any(|row| row.cells.iter().skip(1).any(|cell| !cell.starts_with(' ')));
        if is_usual {
            rows::rejoin_sentences(&mut rows, separator, None);
        }
        let width = match is_usual || separator.len() == 1 && separator != "=" {
            true => rows::usual(rows.iter().map(|row| row.cells.len())),
            false => Some(2),
        };
        let split = rows.iter().filter(|row| row.filled() >= 2).count();
        let even =
            rows.iter().filter(|row| row.filled() >= 2 && Some(row.cells.len()) == width).count();
        // Nobody types a tab into a sentence.
        let is_sure = separator == "\t" && split * 2 >= rows.len().max(1);
        // A sign that texts are full of must split nearly all rows alike.
        let is_even = even * 5 >= rows.len() * 4;
        let is_proved = split * 5 >= rows.len() * 4
            && !["<", ">"].contains(&separator)
            && (!has_usual || USUAL.iter().any(|it| separator.contains(it)))
            && columns::are_proved(rows);
        // Without a proof, any other lone sign is part of a word or a number.
        let may_separate = separator.len() > 1 || "=:#~^*".contains(separator);
        let split = if is_usual || is_proved || (is_even && may_separate) { split } else { 0 };
        (is_sure, is_proved, split, is_usual && is_tight, even, separator != "*")
    };
    let merits = Vec::from_iter(
        USUAL
            .into_iter()
            .chain(own.iter().map(String::as_str))
            .map(|separator| (merit(separator), separator)),
    );
    let best = merits.iter().map(|(merit, _)| *merit).max().filter(|&(_, _, split, ..)| split > 0);
    let mut leaders = merits
        .into_iter()
        .filter(|(merit, _)| Some(*merit) == best)
        .map(|(_, separator)| separator.to_owned());
    let first = leaders.next().unwrap_or(",".into());
    collector.doubt(leaders.next().map(|second| Doubt::Separator([first.clone(), second])));
    first
}
