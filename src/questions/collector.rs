//! Which entries become questions, whatever format they come from.

use std::collections::HashSet;

use super::{Import, ImportError, MAX_QUESTIONS, Reason, Result, Skipped, markup::Markup};
use crate::rules::bluff::{Answer, MAX_ALTERNATIVES, MAX_QUESTION_CHARS, Question, SECONDS};

/// Stands for the answer inside a question.
pub const BLANK: &str = "_____";
const TRUTH_VALUES: [&str; 4] = ["true", "false", "wahr", "falsch"];

/// An entry with its texts as they stand in the file.
#[derive(Debug, Default)]
pub struct Draft {
    pub question: String,
    /// Spellings of one answer.
    pub right: Vec<String>,
    pub wrong: Vec<String>,
    pub seconds: Option<u16>,
    pub markup: Markup,
}

pub type Candidate = std::result::Result<Draft, Reason>;

impl Draft {
    /// From answers with the percentage of the points that each earns. One that earns some is
    /// neither the truth nor a fair lie.
    pub fn weighed(
        question: String,
        answers: Vec<(f32, String)>,
        is_choice: bool,
        markup: Markup,
    ) -> Candidate {
        let earning = |wanted: fn(f32) -> bool| -> Vec<_> {
            answers
                .iter()
                .filter(|(percent, _)| wanted(*percent))
                .map(|(_, text)| text.clone())
                .collect()
        };
        let (right, wrong) =
            (earning(|percent| percent >= 100.0), earning(|percent| percent <= 0.0));
        match (right.len(), answers.len() - wrong.len()) {
            (0, 2..) => Err(Reason::SeveralRight),
            (0, _) => Err(Reason::NoneRight),
            (2.., _) if is_choice => Err(Reason::SeveralRight),
            _ => Ok(Self { question, right, wrong, seconds: None, markup }),
        }
    }
}

#[derive(Default)]
pub struct Collector {
    import: Import,
    asked: HashSet<String>,
}

impl Collector {
    pub fn add(&mut self, line: usize, entry: Candidate) -> Result {
        let is_new = |question: &Question| {
            let wording =
                question.question.trim_end_matches([' ', '_', '.', '?', ':']).to_lowercase();
            self.asked.insert(wording)
        };
        match entry
            .and_then(clean)
            .and_then(|question| Some(question).filter(is_new).ok_or(Reason::Repeated))
        {
            Ok(question) => self.import.questions.push(question),
            Err(reason) => self.import.skipped.push(Skipped { line, reason }),
        }
        let fits = self.import.questions.len().max(self.import.skipped.len()) <= MAX_QUESTIONS;
        fits.then_some(()).ok_or(ImportError::TooManyQuestions)
    }

    pub fn finish(self) -> Result<Import> {
        match self.import.questions.is_empty() {
            true => Err(ImportError::NothingUsable(self.import.skipped.first().copied())),
            false => Ok(self.import),
        }
    }
}

fn clean(
    Draft { question, right, wrong, seconds, markup }: Draft,
) -> std::result::Result<Question, Reason> {
    if markup != Markup::None && question.contains("<img") {
        return Err(Reason::NeedsPicture);
    }
    let plain = |texts: Vec<String>| {
        texts.into_iter().map(move |text| markup.strip(&text)).filter(|text| !text.is_empty())
    };
    let (question, mut right) = (markup.strip(&question), plain(right));
    let answer = right.next().filter(|_| !question.is_empty()).ok_or(Reason::EmptySide)?;
    let shown = Answer::new(&answer)
        .filter(|_| question.chars().count() <= MAX_QUESTION_CHARS)
        .ok_or(Reason::TooLong)?;

    let mut known = vec![shown];
    let mut is_new = |text: &String| {
        let answer =
            Answer::new(text).filter(|answer| !known.iter().any(|other| other.is_like(answer)));
        answer.map(|answer| known.push(answer)).is_some()
    };
    let also = right.filter(&mut is_new).take(MAX_ALTERNATIVES).collect();
    let wrong: Vec<_> = plain(wrong).filter(&mut is_new).take(MAX_ALTERNATIVES).collect();
    // A flash card may well ask for the word "true".
    if TRUTH_VALUES.contains(&answer.to_lowercase().as_str())
        && (question.contains(' ') || wrong.len() == 1)
        && wrong.len() <= 1
    {
        return Err(Reason::TrueOrFalse);
    }
    let seconds = seconds.map(|seconds| seconds.clamp(*SECONDS.start(), *SECONDS.end()));
    Ok(Question { question, answer, also, wrong, seconds, explanation: String::new() })
}
