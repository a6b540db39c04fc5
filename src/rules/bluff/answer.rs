//! How an answer is shown, and when two are the same.

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use crate::rules::is_control;

pub const MAX_ANSWER_CHARS: usize = 80;
const FINAL_MARKS: [char; 4] = ['.', '!', '?', ' '];

/// As it stands on a card. All look alike, so that no habit of typing gives an author away.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Answer(String);

impl Answer {
    /// None if it is empty or too long.
    pub fn new(typed: &str) -> Option<Self> {
        let words: Vec<_> = typed.split_whitespace().collect();
        let text: String = words.join(" ").nfc().filter(|&c| !is_control(c)).collect();
        let bare = text.trim_end_matches(FINAL_MARKS);
        let shown = (if bare.is_empty() { &text } else { bare }).trim().to_uppercase();
        (1..=MAX_ANSWER_CHARS).contains(&shown.chars().count()).then_some(Self(shown))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.essence().eq(other.essence())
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
