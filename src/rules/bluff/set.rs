//! Questions, and the text in which a set of them travels with a match.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Answer;
use crate::rules::is_control;

const FORMAT_VERSION: u32 = 1;
pub const MAX_QUESTION_CHARS: usize = 400;
/// Spellings of the right answer, and wrong answers, each.
pub const MAX_ALTERNATIVES: usize = 8;
pub const SECONDS: RangeInclusive<u16> = 5..=600;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    pub question: String,
    pub answer: String,
    /// Further spellings that count as true.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub also: Vec<String>,
    #[serde(default)]
    pub wrong: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seconds: Option<u16>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuestionSet {
    version: u32,
    pub title: String,
    pub questions: Vec<Question>,
}

impl Question {
    pub fn truths(&self) -> impl Iterator<Item = Answer> {
        std::iter::once(&self.answer).chain(&self.also).filter_map(|text| Answer::new(text))
    }

    pub fn is_answered_by(&self, answer: &Answer) -> bool {
        self.truths().any(|truth| truth.is_like(answer))
    }

    fn is_sound(&self) -> bool {
        let mut answers = std::iter::once(&self.answer).chain(&self.also).chain(&self.wrong);
        (1..=MAX_QUESTION_CHARS).contains(&self.question.chars().count())
            && !self.question.contains(is_control)
            && answers.all(|text| Answer::new(text).is_some() && !text.contains(is_control))
            && self.also.len().max(self.wrong.len()) <= MAX_ALTERNATIVES
            && self.seconds.is_none_or(|seconds| SECONDS.contains(&seconds))
    }
}

impl QuestionSet {
    pub fn new(title: String, questions: Vec<Question>) -> Self {
        Self { version: FORMAT_VERSION, title, questions }
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        let set: Self = toml::from_str(text).map_err(|error| error.message().to_owned())?;
        match set.questions.iter().position(|question| !question.is_sound()) {
            _ if set.version != FORMAT_VERSION => Err(format!("format version {}", set.version)),
            _ if set.questions.is_empty() || set.title.contains(is_control) => {
                Err("no usable set".into())
            }
            Some(index) => Err(format!("question {} is not usable", index + 1)),
            None => Ok(set),
        }
    }

    pub fn to_text(&self) -> String {
        toml::to_string(self).expect("a set is a table of plain values")
    }
}
