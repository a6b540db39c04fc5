//! Text that people type and others see.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::rules::unicode::{in_capitals, is_control, trimmed};

pub type Name = Label<16>;
pub type TableName = Label<32>;
/// The title of a board or a set of questions.
pub type Title = Label<64>;
pub type ChatLine = Label<200>;

/// One line of at most `MAX` characters, safe to print on a terminal.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Label<const MAX: usize>(String);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum LabelError {
    #[error("it is empty")]
    Empty,
    #[error("it is longer than {0} characters")]
    TooLong(usize),
    #[error("it contains a control character")]
    Control,
}

impl<const MAX: usize> Label<MAX> {
    pub const MAX_CHARS: usize = MAX;

    /// As much of the text as is allowed, if any of it is.
    pub fn fitted(text: &str) -> Option<Self> {
        let allowed = trimmed(text).chars().filter(|&c| !is_control(c));
        allowed.take(MAX).collect::<String>().parse().ok()
    }

    /// From a text of our own, which is not empty.
    pub fn built_in(text: &str) -> Self {
        Self::fitted(text).expect("a built-in text is not empty")
    }

    /// "Ada 3" from "Ada" or "Ada 2", shortened to fit.
    pub fn numbered(&self, number: usize) -> Self {
        let numbered =
            self.0.rsplit_once(' ').filter(|(_, last)| matches!(last.as_bytes(), [b'2'..=b'9']));
        Self::joined(numbered.map_or(self.as_str(), |(stem, _)| stem), &format!(" {number}"))
    }

    /// "Quiz 2" from "Quiz", but "Week 3 (2)" from "Week 3", whose own number means something.
    pub fn copy(&self, number: usize) -> Self {
        match self.0.ends_with(|last: char| last.is_ascii_digit()) {
            true => Self::joined(&self.0, &format!(" ({number})")),
            false => self.numbered(number),
        }
    }

    fn joined(stem: &str, suffix: &str) -> Self {
        let stem: String = stem.chars().take(MAX - suffix.len()).collect();
        Self(format!("{}{suffix}", trimmed(&stem)))
    }

    pub fn reads_like(&self, other: &Self) -> bool {
        in_capitals(&self.0) == in_capitals(&other.0)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl<const MAX: usize> FromStr for Label<MAX> {
    type Err = LabelError;

    fn from_str(text: &str) -> Result<Self, LabelError> {
        match trimmed(text) {
            "" => Err(LabelError::Empty),
            text if text.chars().count() > MAX => Err(LabelError::TooLong(MAX)),
            text if text.chars().any(is_control) => Err(LabelError::Control),
            text => Ok(Self(text.to_owned())),
        }
    }
}

impl<const MAX: usize> TryFrom<String> for Label<MAX> {
    type Error = LabelError;

    fn try_from(text: String) -> Result<Self, LabelError> {
        text.parse()
    }
}

impl<const MAX: usize> From<Label<MAX>> for String {
    fn from(label: Label<MAX>) -> Self {
        label.0
    }
}

impl<const MAX: usize> fmt::Display for Label<MAX> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_printable_line() {
        assert_eq!(" Jörg ".parse::<Name>().unwrap().as_str(), "Jörg");
        assert_eq!("  ".parse::<Name>(), Err(LabelError::Empty));
        assert_eq!("ä".repeat(17).parse::<Name>(), Err(LabelError::TooLong(16)));
        for text in ["a\nb", "a\u{1b}[2J", "a\u{202e}b"] {
            assert_eq!(text.parse::<Name>(), Err(LabelError::Control));
        }
        assert_eq!(Name::built_in("Bot 2").numbered(3).as_str(), "Bot 3");
        assert_eq!(Title::built_in("Week 3").copy(2).as_str(), "Week 3 (2)");
        let longest: Name = "ä".repeat(16).parse().unwrap();
        assert_eq!(longest.numbered(2).as_str(), format!("{} 2", "ä".repeat(14)));
    }
}
