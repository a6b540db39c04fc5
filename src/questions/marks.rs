//! Choices that say themselves which is right: `*Madrid`, `Madrid ✓` or `Tapir (richtig)`.

use std::collections::BTreeMap;

use super::{Role, headings, rows::Row, words};

const SIGNS: [char; 9] = ['*', '✓', '✔', '✅', '√', '+', '=', '#', '!'];
const BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('（', '）')];
/// These end a text in their own right.
const NO_MARKS: &str = ".,;:?<>)]\"'”»。；）\u{fe0f}";
const LONGEST_MARK: usize = 20;

/// Markdown and HTML highlight a text with these.
const ENCLOSURES: [(&str, &str); 4] =
    [("==", "=="), ("_", "_"), ("<u>", "</u>"), ("<mark>", "</mark>")];

fn enclosed<'a>(text: &'a str, (open, close): (&'a str, &str)) -> Option<(&'a str, &'a str)> {
    Some((open, text.strip_prefix(open)?.strip_suffix(close)?))
}

/// Each way to take a mark off one end of a text, with what is left.
fn marks(text: &str) -> impl Iterator<Item = (String, &str)> {
    let in_front = BRACKETS.map(|(open, close)| {
        let (inside, rest) = text.strip_prefix(open)?.split_once(close)?;
        Some((inside, rest))
    });
    let behind = BRACKETS.map(|(open, close)| {
        let (rest, inside) = text.strip_suffix(close)?.rsplit_once(open)?;
        Some((inside, rest))
    });
    let signs = [
        enclosed(text, ("*", "*")).map(|(star, inside)| (star, inside.trim_matches('*'))),
        text.strip_prefix(SIGNS).map(|rest| (&text[..text.len() - rest.len()], rest)),
        text.trim_end_matches('\u{fe0f}').strip_suffix(&SIGNS[..5]).map(|rest| ("✓", rest)),
    ];
    let pointed = ["<--", "<-", "←"].into_iter().find_map(|arrow| text.rsplit_once(arrow));
    let pointed = pointed
        .filter(|(_, mark)| says_right(&mark.trim().to_lowercase()))
        .map(|(rest, mark)| (mark, rest));
    let all = signs.into_iter().chain([pointed]).chain(behind).chain(in_front).flatten();
    all.map(|(mark, rest)| (mark.trim().to_lowercase(), rest.trim_start_matches('\u{fe0f}').trim()))
        .filter(|(mark, rest)| mark.len() <= LONGEST_MARK && !rest.is_empty())
}

/// Those too that could be anything, unless all rows bear them out: any sign at the end, signs around it,
/// or a word as in `Right: Lima` or `Lima_true`.
fn possible_marks(text: &str) -> impl Iterator<Item = (String, &str)> {
    let is_sign = |sign: &char| {
        !sign.is_alphanumeric() && !NO_MARKS.contains(*sign) && !SIGNS[..5].contains(sign)
    };
    let sign = text
        .chars()
        .last()
        .filter(is_sign)
        .map(|sign| (sign.to_string(), text.trim_end_matches(sign)));
    let arrow = text.ends_with("<<").then(|| ("<<".into(), text.trim_end_matches('<')));
    let around = ENCLOSURES.into_iter().filter_map(|signs| enclosed(text, signs));
    let around = around.map(|(open, inside)| (open.to_owned(), inside));
    let behind = text.rsplit_once(['_', ':', '|', '=']).map(|(rest, word)| (word, rest));
    let label =
        text.split_once(": ").into_iter().chain(behind).filter(|it| it.0.len() <= LONGEST_MARK);
    let label = label
        .map(|(word, rest)| (word.trim().to_lowercase(), rest))
        .filter(|(word, _)| says_right(word) || words::has(words::WRONG, word));
    let all = around.chain(sign).chain(arrow).chain(label);
    marks(text).chain(all.map(|(mark, rest)| (mark, rest.trim())))
}

pub fn is_marked(text: &str) -> bool {
    marks(text).next().is_some()
}

fn without<'a>(text: &'a str, wanted: &str) -> Option<&'a str> {
    possible_marks(text).find(|(mark, _)| mark == wanted).map(|(_, rest)| rest)
}

/// Such as "richtig", or "correct answer".
fn says_right(mark: &str) -> bool {
    let is_right = |word| words::has(words::RIGHT, word);
    mark.split(' ').any(is_right) && (!mark.contains(' ') || headings::role(mark) == Role::Answer)
}

/// The text without its mark, if that is one that can only mean "right".
pub fn as_right(text: &str) -> Option<&str> {
    let means_right = |mark: &str| ["*", "✓", "✔", "✅", "x"].contains(&mark) || says_right(mark);
    marks(text).find(|(mark, _)| means_right(mark)).map(|(_, rest)| rest)
}

/// In a workbook the mark may be bold type or a colour. If it moves from row to row, it becomes a star.
pub fn star_highlights(rows: &mut [Row]) {
    let single = rows.iter().map(|row| row.highlighted).filter(|cells| cells.count_ones() == 1);
    let places = single.clone().fold(0, |all, cells| all | cells);
    if single.count() * 4 >= rows.len() * 3 && places.count_ones() > 1 && rows.len() > 2 {
        for Row { cells, highlighted, .. } in
            rows.iter_mut().filter(|row| (row.highlighted.count_ones() as usize) < row.filled())
        {
            let marked =
                cells.iter_mut().enumerate().filter(|(place, _)| *highlighted >> place & 1 == 1);
            marked.for_each(|(_, cell)| cell.insert(0, '*'));
        }
    }
}

pub struct Marks {
    right: String,
    /// The one on all the other choices, if there is one.
    wrong: Option<String>,
}

impl Marks {
    /// One mark must stand on exactly one of those columns in nearly every row.
    pub fn find(rows: &[&Row], columns: &[usize]) -> Option<Self> {
        let (mut once, mut often) =
            (BTreeMap::<String, usize>::new(), BTreeMap::<String, usize>::new());
        for row in rows {
            let mut counts = BTreeMap::<String, usize>::new();
            for (mark, _) in columns.iter().flat_map(|&column| possible_marks(row.cell(column))) {
                *counts.entry(mark).or_default() += 1;
            }
            let filled = columns.iter().filter(|&&column| !row.cell(column).is_empty()).count();
            for (mark, count) in counts {
                // A bank may allow several right choices.
                let picks = count < filled && (count == 1 || mark == "*");
                *once.entry(mark.clone()).or_default() += usize::from(picks);
                *often.entry(mark).or_default() += usize::from(count + 1 == filled);
            }
        }
        let moves = |mark: &str| {
            let is_in = |column: &&usize| {
                rows.iter().any(|row| without(row.cell(**column), mark).is_some())
            };
            columns.iter().filter(is_in).count() > 1
        };
        let is_usual = |count: &usize| count * 4 >= rows.len() * 3;
        once.retain(|mark, count| {
            let is_plain = as_right(&format!("x ({mark})")).is_some();
            // A letter in brackets names a choice, and what stays in one column may be anything.
            let could_be =
                mark.chars().count() > 1 || mark.starts_with(|c: char| !c.is_alphanumeric());
            is_usual(count)
                && !words::has(words::WRONG, mark)
                && (is_plain || (could_be && moves(mark)))
        });
        // With two choices a row, only a known word tells which of two marks is which.
        let right = match Vec::from_iter(once.into_keys())[..] {
            [ref only] => only.clone(),
            ref several => {
                several.iter().find(|it| as_right(&format!("x ({it})")).is_some())?.clone()
            }
        };
        let wrong = often.into_iter().find(|(mark, count)| *mark != right && is_usual(count));
        Some(Self { right, wrong: wrong.map(|(mark, _)| mark) })
    }

    /// The text without its mark, and whether it is right.
    pub fn read<'a>(&self, cell: &'a str) -> (&'a str, bool) {
        let bare = || self.wrong.as_ref().and_then(|mark| without(cell, mark)).unwrap_or(cell);
        without(cell, &self.right).map_or_else(|| (bare(), false), |text| (text, true))
    }
}
