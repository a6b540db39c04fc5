//! Which of a row's choices is the right one.

use super::{Doubt, Key, Reason, Role, headings, labels};

/// A row's key, and its choices, of which some may be empty.
pub type Keyed<'a> = (&'a str, Vec<&'a str>);

/// The letter or number in "B", "(2)", "Option B" or "b) Madrid".
fn label_in(mark: &str) -> String {
    match labels::split(mark) {
        _ if (3..30).contains(&mark.len()) && headings::role(mark) == Role::Choice => {
            let mut words = labels::words(mark).into_iter();
            words.rfind(|word| word.chars().count() == 1).unwrap_or_default()
        }
        _ if let Some((place, _)) = labels::circled(mark) => (place + 1).to_string(),
        Some(_) => mark.chars().filter(|c| c.is_alphanumeric()).take(1).collect(),
        None => mark.trim_matches(['(', ')', '[', ']', '.', ';', ' ']).into(),
    }
}

impl Key {
    pub fn place(self, keyed @ (mark, choices): &Keyed) -> Option<usize> {
        let place = match self {
            Self::Star => choices.iter().position(|choice| choice.starts_with('*')),
            _ if mark.is_empty() => None,
            Self::Number => label_in(mark).parse::<usize>().ok()?.checked_sub(1),
            Self::FromZero => label_in(mark).parse().ok(),
            Self::Letter if !mark.is_ascii() && Self::Text.place(keyed).is_some() => None,
            // "a) Madrid" is a choice itself, unless the one that it names says so too.
            Self::Letter => labels::letter_place(&label_in(mark)).filter(|&place| {
                let text = labels::split(mark).map_or("", |(_, text)| text);
                choices.get(place).is_some_and(|choice| choice.contains(text))
            }),
            Self::Text => choices.iter().position(|choice| choice == mark).or_else(|| {
                let essence = |text| {
                    let bare = labels::split(text).map_or(text, |(_, bare)| bare);
                    bare.trim_end_matches('.').to_lowercase()
                };
                let wanted = essence(mark);
                choices.iter().position(|choice| essence(choice) == wanted)
            }),
        };
        place.filter(|&place| choices.get(place).is_some_and(|choice| !choice.is_empty()))
    }

    /// A key that names several choices fits too.
    pub fn fits(self, keyed: &Keyed) -> bool {
        self.place(keyed).is_some() || self.names_several(keyed)
    }

    fn names_several(self, (mark, choices): &Keyed) -> bool {
        // A German spreadsheet takes "1,3" for a number, which a workbook then holds as 1.3.
        let marks =
            mark.split([',', ';', '.', ' ', '|', '/', '&', '+']).filter(|it| !it.is_empty());
        let marks = match Vec::from_iter(marks)[..] {
            [run]
                if self == Self::Letter
                    && run.is_ascii()
                    && run.bytes().is_sorted_by(|a, b| a < b) =>
            {
                Vec::from_iter((0..run.len()).map(|place| &run[place..=place]))
            }
            ref several => several.to_vec(),
        };
        match self {
            Self::Star => choices.iter().filter(|choice| choice.starts_with('*')).count() > 1,
            Self::Text if mark.contains(',') && self.place(&(mark, choices.clone())).is_none() => {
                Self::Letter.names_several(&(mark, choices.clone()))
            }
            Self::Text => false,
            _ => {
                marks.len() > 1
                    && marks.iter().all(|&it| self.place(&(it, choices.clone())).is_some())
            }
        }
    }

    pub fn choose(self, keyed: &Keyed) -> Result<usize, Reason> {
        // Letters and texts can be mixed in one column. A number that is no text is not guessed at.
        let instead = if self == Self::Text { Self::Letter } else { Self::Text };
        match self.place(keyed).or_else(|| instead.place(keyed)) {
            _ if self.names_several(keyed) => Err(Reason::SeveralRight),
            place => place.ok_or(Reason::NoneRight),
        }
    }
}

/// The key that fits the most rows, and how many. It is in doubt if another fits about as many, with
/// other results. People count from 1 unless a 0 shows otherwise, but programs may do either.
pub fn propose(rows: &[Keyed], may_count_from_zero: bool) -> (Key, usize, Option<Doubt>) {
    let has_zero = rows.iter().any(|(mark, _)| mark.split(',').any(|one| label_in(one) == "0"));
    let has_marks = rows.iter().any(|(mark, _)| !mark.is_empty());
    let zero_is_possible = has_zero || may_count_from_zero;
    let fits = Key::ALL.map(|key| match key {
        Key::FromZero if !zero_is_possible => (key, 0),
        Key::Star if has_marks => (key, 0),
        _ => (key, rows.iter().filter(|row| key.fits(row)).count()),
    });
    let most = fits.iter().map(|&(_, count)| count).max().unwrap_or(0);
    // A person may slip in one row of fifty.
    let is_close =
        |count: usize| count == most || (!may_count_from_zero && count * 50 >= most * 49);
    let key = fits.into_iter().find(|&(_, count)| count == most).map_or(Key::Number, |it| it.0);
    let differs = |rival: Key| {
        rows.iter().any(|row| {
            rival
                .place(row)
                .zip(key.place(row))
                .is_some_and(|(one, other)| row.1[one] != row.1[other])
        })
    };
    let rival =
        fits.into_iter().find(|&(rival, count)| most > 0 && is_close(count) && differs(rival));
    (key, most, rival.map(|(rival, _)| Doubt::Key([key, rival])))
}
