//! Questions, and the text in which a set of them travels with a match.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Answer, Language, MAX_CHOICE_CHARS, Spelling};
use crate::rules::is_control;

/// Version 2 has explanations. Version 3 has questions that need their choices, and excerpts.
const FORMAT_VERSION: u32 = 3;
pub const MAX_QUESTION_CHARS: usize = 1000;
pub const MAX_EXPLANATION_CHARS: usize = 400;
/// Spellings of the right answer, and wrong answers, each.
pub const MAX_ALTERNATIVES: usize = 8;
pub const SECONDS: RangeInclusive<u16> = 5..=600;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    /// Shown with the truth.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub explanation: String,
    /// It is no good for bluffing, and is played with its own choices.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub needs_choices: bool,
    /// Where the order of the choices matters: how many of the wrong ones stand before the answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer_place: Option<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuestionSet {
    version: u32,
    pub title: String,
    /// Only an excerpt of it goes to a table, and others may keep only what was played.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_private: bool,
    /// In an excerpt: answers to questions that were left out, to fill the table with.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fillers: Vec<String>,
    pub questions: Vec<Question>,
}

impl Question {
    pub fn truths(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.answer).chain(&self.also).map(String::as_str)
    }

    pub fn is_answered_by(&self, answer: &Answer, spelling: Spelling) -> bool {
        self.truths()
            .filter_map(|text| Answer::new(text, spelling))
            .any(|truth| truth.is_like(answer))
    }

    /// Whether whoever typed this meant the truth.
    pub fn is_meant_by(&self, typed: &str, spelling: Spelling) -> bool {
        let card = |text: &str| Answer::new(text, spelling);
        let Some(answer) = card(typed) else { return false };
        let is_listed_as_wrong =
            self.wrong.iter().filter_map(|text| card(text)).any(|lie| lie.is_like(&answer));
        // Whoever types no capital at all says nothing by that.
        let is_lazy = !typed.contains(|c: char| c.is_ascii_uppercase());
        let is_near = |truth: Answer| {
            truth.is_nearly(&answer)
                || (is_lazy && truth.as_str().eq_ignore_ascii_case(answer.as_str()))
        };
        self.is_answered_by(&answer, spelling)
            || (!is_listed_as_wrong && self.truths().filter_map(card).any(is_near))
    }

    fn is_sound(&self) -> bool {
        let mut answers = std::iter::once(&self.answer).chain(&self.also).chain(&self.wrong);
        let fits = |text: &str| match self.needs_choices {
            true => (1..=MAX_CHOICE_CHARS).contains(&text.chars().count()),
            false => Answer::new(text, Spelling::First).is_some(),
        };
        (1..=MAX_QUESTION_CHARS).contains(&self.question.chars().count())
            && !self.question.contains(is_control)
            && answers.all(|text| fits(text) && !text.contains(is_control))
            && !(self.needs_choices && self.wrong.is_empty())
            && self.answer_place.is_none_or(|place| place <= self.wrong.len())
            && self.also.len().max(self.wrong.len()) <= MAX_ALTERNATIVES
            && self.explanation.chars().count() <= MAX_EXPLANATION_CHARS
            && !self.explanation.contains(is_control)
            && self.seconds.is_none_or(|seconds| SECONDS.contains(&seconds))
    }
}

impl QuestionSet {
    pub fn new(title: String, questions: Vec<Question>) -> Self {
        Self { version: FORMAT_VERSION, title, is_private: false, fillers: Vec::new(), questions }
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        let set: Self = toml::from_str(text).map_err(|error| error.message().to_owned())?;
        match set.questions.iter().position(|question| !question.is_sound()) {
            _ if !(1..=FORMAT_VERSION).contains(&set.version) => {
                Err(format!("format version {}", set.version))
            }
            _ if set.questions.is_empty() || set.title.contains(is_control) => {
                Err("no usable set".into())
            }
            Some(index) => Err(format!("question {} is not usable", index + 1)),
            None => Ok(set),
        }
    }

    /// For a question that is too short to tell its own, as on a flash card.
    pub(super) fn language(&self) -> Option<Language> {
        let sample = || self.questions.iter().take(200);
        Language::of(sample().map(|it| it.question.as_str()))
            .or_else(|| Language::of(sample().map(|it| it.answer.as_str())))
    }

    pub fn to_text(&self) -> String {
        toml::to_string(self).expect("a set is a table of plain values")
    }
}
