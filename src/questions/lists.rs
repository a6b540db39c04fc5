//! Tables that keep all of a question's choices in one cell. Those get a column each.

use super::{
    Key, Role, headings,
    keys::{self, Keyed},
    labels::{self, MOST_CHOICES},
    marks,
    rows::{MAX_COLUMNS, Row},
    sample::{Sample, is_nearly_all},
};

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// As a program prints a list: `['Porto', 'Madrid']`.
    Bracketed,
    /// `A. Porto B. Madrid`, perhaps after the question.
    Lettered,
    Separated(char),
    /// By a sign that a choice may have in it too, so that counting the choices proves nothing.
    Punctuated(char),
    /// By such a sign, but into the same number of choices in nearly every row.
    Counted(char, usize),
}

/// In the order in which they are tried.
fn styles() -> impl Iterator<Item = Style> {
    let sure = [Style::Bracketed, Style::Separated('|'), Style::Lettered, Style::Separated('\n')];
    let counted =
        [4, 3].into_iter().flat_map(|count| [';', ','].map(|it| Style::Counted(it, count)));
    sure.into_iter().chain(";,/-#~*_$@".chars().map(Style::Punctuated)).chain(counted)
}

/// Whether nearly all those texts are lists of the same length, as choices are and answers are not.
pub fn are_even_lists<'a>(texts: impl Iterator<Item = &'a str> + Clone) -> bool {
    let (all, signs) = (texts.clone().count(), [',', ';', '|']);
    let with = |sign, count| texts.clone().filter(|it| it.split(sign).count() == count).count();
    all > 4 && signs.into_iter().any(|sign| (3..=5).any(|count| with(sign, count) * 5 >= all * 4))
}

impl Style {
    /// What stays in the cell, and the choices, if there are several.
    fn split(self, cell: &str) -> Option<(&str, Vec<&str>)> {
        let (stem, mut choices) = match self {
            Self::Bracketed => ("", quoted(cell.strip_prefix('[')?.strip_suffix(']')?)?),
            Self::Lettered => {
                let mut all = labels::unfolded(cell)?.into_iter();
                (all.next()?, all.map(|it| it.trim_end_matches([',', ';', ' '])).collect())
            }
            Self::Separated(sign) | Self::Punctuated(sign) | Self::Counted(sign, _) => {
                ("", cell.split(sign).map(str::trim).collect())
            }
        };
        choices.retain(|choice| !choice.is_empty());
        let counts =
            if let Self::Counted(_, count) = self { count..=count } else { 2..=MOST_CHOICES };
        counts.contains(&choices.len()).then_some((stem, choices))
    }

    /// Whether that column holds such lists: another one names an item in each, or one item is marked.
    fn is_proved(self, column: usize, heading: Option<Role>, sample: &Sample) -> bool {
        let lists =
            sample.rows.iter().filter_map(|row| Some((row, self.split(row.cell(column))?.1)));
        let lists = Vec::from_iter(lists);
        let is_sure = !matches!(self, Self::Punctuated(_));
        let is_key = |key: usize| {
            let keyed = lists.iter().map(|(row, choices)| (row.cell(key), choices.clone()));
            let (kind, count, _) = keys::propose(&Vec::<Keyed>::from_iter(keyed), false);
            let is_regular = lists.len() > 3 && lists.len() * 10 >= sample.rows.len() * 9;
            let may_count = match self {
                Self::Lettered => true,
                Self::Counted(..) => is_regular,
                _ => heading == Some(Role::Choice) || is_regular && !sample.is_sorted_by(key),
            };
            // A word that is the same in every row may stand in every row's link too.
            is_nearly_all(count, lists.len())
                && (kind == Key::Text && (is_sure || sample.varies(key)) || (is_sure && may_count))
        };
        let marked = lists.iter().filter(|(_, choices)| {
            choices.iter().filter(|choice| marks::as_right(choice).is_some()).count() == 1
        });
        // A bank may mix them with other kinds of question.
        let is_common = match heading {
            Some(Role::Choice) => lists.len() * 4 >= sample.rows.len(),
            _ => is_nearly_all(lists.len(), sample.rows.len()) && lists.len() > 2,
        };
        let needs_no_key = matches!(heading, Some(Role::Wrong | Role::Choice))
            || is_nearly_all(marked.count(), lists.len());
        is_common
            && ((is_sure && needs_no_key && !matches!(self, Self::Counted(..)))
                || (0..sample.widest()).any(|key| key != column && is_key(key)))
    }
}

/// The texts in `'a', "b"`.
fn quoted(mut rest: &str) -> Option<Vec<&str>> {
    let mut all = Vec::new();
    while let Some(quote) = rest.chars().next() {
        rest = rest.strip_prefix(['\'', '"'])?;
        let ends = |&end: &usize| !rest[..end].ends_with('\\');
        let end = rest.match_indices(quote).map(|(end, _)| end).find(ends)?;
        all.push(&rest[..end]);
        rest = rest[end + 1..].trim_start_matches([',', ' ', '\n']);
    }
    Some(all)
}

pub fn spread(header: Option<&mut Row>, rows: &mut [Row]) {
    let roles = header.as_ref().map(|header| headings::roles(&header.cells)).unwrap_or_default();
    let sample = Sample::of(rows);
    let width = sample.widest();
    let is_alone = |role| roles.iter().filter(|&&it| it == role).count() < 2;
    if !is_alone(Role::Choice) || !is_alone(Role::Wrong) || width + MOST_CHOICES > MAX_COLUMNS {
        return;
    }
    // A list of the choices' letters may stand beside that of their texts.
    let has_letters = |&column: &usize| {
        let is_letter = |word: &str| word.is_empty() || labels::letter_place(word).is_some();
        sample.holds(column, |cell| cell.split(|c: char| !c.is_alphanumeric()).all(is_letter))
    };
    let (letters, texts): (Vec<_>, Vec<_>) = (0..width).partition(has_letters);
    let mut all = [&texts, &letters].into_iter().flat_map(|columns| {
        styles().flat_map(move |style| columns.iter().map(move |&it| (style, it)))
    });
    let found = all.find(|&(style, column)| {
        let heading = roles.get(column).copied();
        let may_list = match heading {
            Some(Role::Explanation | Role::Also) => false,
            Some(Role::Question) => style == Style::Lettered,
            _ => column > 0 || style == Style::Lettered,
        };
        may_list && style.is_proved(column, heading, &sample)
    });
    let Some((style, column)) = found else { return };
    let lists = || rows.iter().filter_map(|row| style.split(row.cell(column)));
    let count = lists().map(|(_, choices)| choices.len()).max().unwrap_or(0);
    let has_stems = lists().filter(|(stem, _)| !stem.is_empty()).count() * 2 > lists().count();
    let place = column + usize::from(has_stems);
    let replace = |row: &mut Row, mut cells: Vec<String>| {
        cells.resize(count + place - column, String::new());
        let mut all = std::mem::take(&mut row.cells);
        all.resize(all.len().max(column + 1), String::new());
        all.splice(column..=column, cells);
        all.into_iter().enumerate().for_each(|(column, text)| row.put(column, text));
        row.fields += count + place - column - 1;
    };
    for row in rows.iter_mut().filter(|row| row.filled() >= 2) {
        let cell = row.cell(column);
        let (stem, choices) = style.split(cell).unwrap_or((cell, Vec::new()));
        let cells = has_stems.then_some(stem).into_iter().chain(choices);
        replace(row, cells.map(String::from).collect());
    }
    if let Some(header) = header {
        if let Some(letters) =
            roles.iter().position(|&it| it == Role::Choice).filter(|&it| it != column)
        {
            header.cells[letters].clear();
        }
        let name = if roles.get(column) == Some(&Role::Wrong) { "wrong" } else { "choice" };
        let own = has_stems.then(|| header.cell(column).to_owned());
        replace(
            header,
            own.into_iter().chain((1..=count).map(|it| format!("{name} {it}"))).collect(),
        );
    }
}
