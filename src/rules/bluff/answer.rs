//! How an answer is shown, and when two are the same.

use super::spelling;
use crate::rules::unicode::{composed, in_capitals, is_control, is_space, trimmed};

pub const MAX_ANSWER_CHARS: usize = 80;
pub(super) const FINAL_MARKS: [char; 4] = ['.', '!', '?', ' '];

/// As it stands on a card. All look alike, so that no habit of typing gives an author away.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Answer(String);

impl Answer {
    /// None if it is empty or too long.
    pub fn new(typed: &str) -> Option<Self> {
        let text = tidied(typed);
        Self::in_first_version(&text).map(|_| Self(spelling::on_card(&text)))
    }

    /// Rules version 1 keeps articles and accents, and has capitals for everything.
    pub fn in_first_version(typed: &str) -> Option<Self> {
        let text = tidied(typed);
        let bare = text.trim_end_matches(FINAL_MARKS);
        let shown = in_capitals(trimmed(if bare.is_empty() { &text } else { bare }));
        (1..=MAX_ANSWER_CHARS).contains(&shown.chars().count()).then_some(Self(shown))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.essence().eq(other.essence())
    }

    /// As by a slip of the finger. Between numbers or short words, one letter is another answer.
    pub fn is_nearly(&self, other: &Self) -> bool {
        // 7,4 is 7.4 in German.
        let [one, other] =
            [self, other].map(|answer| String::from_iter(answer.essence()).replace(',', "."));
        let slips = match one.chars().count().min(other.chars().count()) {
            _ if [&one, &other].iter().any(|text| text.contains(|c: char| c.is_ascii_digit())) => 0,
            0..5 => 0,
            5..12 => 1,
            _ => 2,
        };
        strsim::osa_distance(&one, &other) <= slips
    }

    /// Without spacing, and with umlauts spelled out.
    pub fn essence(&self) -> impl Iterator<Item = char> {
        let spelled = self.0.chars().flat_map(|letter| match letter {
            'Ä' => ['A', 'E'],
            'Ö' => ['O', 'E'],
            'Ü' => ['U', 'E'],
            'ẞ' => ['S', 'S'],
            other => [other, ' '],
        });
        spelled.filter(|&letter| letter != ' ')
    }
}

fn tidied(typed: &str) -> String {
    let words: Vec<_> = typed.split(is_space).filter(|word| !word.is_empty()).collect();
    let mut text = composed(words.join(" "));
    text.retain(|c| !is_control(c));
    text
}
