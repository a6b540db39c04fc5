//! Which of a row's choices is the right one.

use super::{Doubt, Key, Reason};

/// A row's key, and its choices, of which some may be empty.
pub type Keyed<'a> = (&'a str, Vec<&'a str>);

impl Key {
    fn place(self, mark: &str, choices: &[&str]) -> Option<usize> {
        // "B)", "Option 2" and "2." are marks too.
        let bare = mark.rsplit(' ').next().filter(|_| {
            mark.split(' ').count() == 1 || super::headings::role(mark) == super::Role::Choice
        });
        let bare = bare.unwrap_or(mark).trim_matches(['(', ')', '.']);
        let place = match self {
            Self::Number => bare.parse::<usize>().ok()?.checked_sub(1),
            Self::FromZero => bare.parse().ok(),
            Self::Letter => "abcdefgh".find(&bare.to_lowercase()).filter(|_| bare.len() == 1),
            Self::Text => {
                let exact = choices.iter().position(|choice| *choice == mark);
                exact.or_else(|| {
                    choices.iter().position(|choice| choice.to_lowercase() == mark.to_lowercase())
                })
            }
            Self::Star => choices.iter().position(|choice| choice.starts_with('*')),
        };
        place.filter(|&place| choices.get(place).is_some_and(|choice| !choice.is_empty()))
    }

    pub fn fits(self, (mark, choices): &Keyed) -> bool {
        self.place(mark, choices).is_some()
    }

    pub fn choose(self, (mark, choices): &Keyed) -> Result<usize, Reason> {
        // A German spreadsheet takes "1,3" for a number, which a workbook then holds as 1.3.
        let marks =
            Vec::from_iter(mark.split([',', ';', '.', ' ']).filter(|mark| !mark.is_empty()));
        let names_several = match self {
            Self::Star => choices.iter().filter(|choice| choice.starts_with('*')).count() > 1,
            Self::Text => false,
            _ => marks.len() > 1 && marks.iter().all(|mark| self.place(mark, choices).is_some()),
        };
        // Letters and texts can be mixed in one column. A number that is no text is not guessed at.
        let instead = if self == Self::Text { Self::Letter } else { Self::Text };
        match self.place(mark, choices).or_else(|| instead.place(mark, choices)) {
            _ if names_several => Err(Reason::SeveralRight),
            place => place.ok_or(Reason::NoneRight),
        }
    }
}

/// The key that fits the most rows. It is in doubt if another fits as many, with other results.
pub fn propose(rows: &[Keyed]) -> (Key, Option<Doubt>) {
    let has_zero = rows.iter().any(|(mark, _)| *mark == "0");
    let has_marks = rows.iter().any(|(mark, _)| !mark.is_empty());
    let fits = Key::ALL.map(|key| match key {
        Key::FromZero if !has_zero => (key, 0),
        Key::Star if has_marks => (key, 0),
        _ => (key, rows.iter().filter(|row| key.fits(row)).count()),
    });
    let most = fits.iter().map(|&(_, count)| count).max().unwrap_or(0);
    let mut best = fits.into_iter().filter(|&(_, count)| count == most).map(|(key, _)| key);
    let key = best.next().unwrap_or(Key::Number);
    let rival =
        best.find(|rival| most > 0 && rows.iter().any(|row| rival.choose(row) != key.choose(row)));
    (key, rival.map(|rival| Doubt::Key([key, rival])))
}
