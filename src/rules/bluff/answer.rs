//! How an answer is shown, and when two are the same.

use super::{
    language::Language,
    spelling::{self, FINAL_MARKS},
};
use crate::rules::unicode::{composed, in_capitals, is_control, is_space, is_tidy, trimmed};

pub const MAX_ANSWER_CHARS: usize = 80;
/// The limit for a question that is played with its own choices.
pub const MAX_CHOICE_CHARS: usize = 300;

/// As it stands on a card. All look alike, so that no habit of typing gives an author away.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Answer(String);

/// How a rules version makes a card of what was typed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    /// Keeps articles and accents, and has capitals for everything.
    First,
    /// Drops English and German articles alike.
    Second,
    /// Drops only the articles of the question's language, and has one form for each mark.
    Third(Option<Language>),
}

impl Answer {
    /// None if it is empty or too long.
    pub fn new(typed: &str, spelling: Spelling) -> Option<Self> {
        let text = tidied(typed);
        let bare = text.trim_end_matches(FINAL_MARKS);
        let plain = in_capitals(trimmed(if bare.is_empty() { &text } else { bare }));
        (1..=MAX_ANSWER_CHARS).contains(&plain.chars().count()).then(|| match spelling {
            Spelling::First => Self(plain),
            Spelling::Second => Self(spelling::on_card(&text, &Language::ALL)),
            Spelling::Third(language) => {
                Self(spelling::on_card(&spelling::as_on_any_keyboard(&text), language.as_slice()))
            }
        })
    }

    /// Nobody has typed a question's own choices, so they stay as they are.
    pub(super) fn as_written(choice: String) -> Self {
        Self(choice)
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
    if is_tidy(typed) {
        return typed.trim_matches(' ').into();
    }
    let words: Vec<_> = typed.split(is_space).filter(|word| !word.is_empty()).collect();
    let mut text = composed(words.join(" "));
    text.retain(|c| !is_control(c));
    text
}
