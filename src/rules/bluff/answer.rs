//! How an answer is shown, and when two are the same.

use crate::rules::unicode::{composed, in_capitals, is_control, is_space, trimmed};

pub const MAX_ANSWER_CHARS: usize = 80;
const FINAL_MARKS: [char; 4] = ['.', '!', '?', ' '];

/// As it stands on a card. All look alike, so that no habit of typing gives an author away.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Answer(String);

impl Answer {
    /// None if it is empty or too long.
    pub fn new(typed: &str) -> Option<Self> {
        let words: Vec<_> = typed.split(is_space).filter(|word| !word.is_empty()).collect();
        let text: String = composed(&words.join(" ")).filter(|&c| !is_control(c)).collect();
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
