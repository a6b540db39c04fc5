//! What makes an entry a usable question, whether it comes from a file or from the editor.

use super::{Reason, flaws, markup::Markup};
use crate::rules::bluff::{
    Answer, MAX_ALTERNATIVES, MAX_EXPLANATION_CHARS, MAX_QUESTION_CHARS, Question, SECONDS,
};

/// Stands for the answer inside a question.
pub const BLANK: &str = "_____";
const TRUTH_VALUES: [&str; 4] = ["true", "false", "wahr", "falsch"];

/// An entry with its texts as they stand in the file.
#[derive(Debug, Clone, Default)]
pub struct Draft {
    pub question: String,
    /// Spellings of one answer.
    pub right: Vec<String>,
    pub wrong: Vec<String>,
    pub seconds: Option<u16>,
    pub explanation: String,
    pub markup: Markup,
}

pub type Candidate = Result<Draft, Reason>;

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
            _ => Ok(Self { question, right, wrong, markup, ..Self::default() }),
        }
    }

    /// Only a flash card has two sides and nothing else.
    pub fn swapped(&self) -> Option<Self> {
        let ([back], []) = (&self.right[..], &self.wrong[..]) else { return None };
        (!self.question.contains(BLANK)).then(|| Self {
            question: back.clone(),
            right: vec![self.question.clone()],
            ..self.clone()
        })
    }

    pub fn texts(&self) -> Vec<String> {
        let right = self.right.first().cloned().unwrap_or_default();
        let all = [self.question.clone(), right].into_iter().chain(self.wrong.iter().cloned());
        all.map(|text| self.markup.strip(&text).unwrap_or(text)).collect()
    }

    pub fn cleaned(&self) -> Result<Question, Reason> {
        let Self { question, right, wrong, seconds, explanation, markup } = self;
        if *markup != Markup::None && question.contains("<img") {
            return Err(Reason::NeedsPicture);
        }
        let question = markup.strip(question)?;
        let mut right =
            right.iter().map(|text| markup.strip(text)).collect::<Result<Vec<_>, _>>()?;
        right.retain(|text| !text.is_empty());
        let answer = right.first().filter(|_| !question.is_empty()).ok_or(Reason::EmptySide)?;
        if question.chars().count() > MAX_QUESTION_CHARS {
            return Err(Reason::LongQuestion);
        }
        let mut known = vec![Answer::new(answer).ok_or(Reason::LongAnswer)?];
        let mut is_new = |text: &String| {
            let answer =
                Answer::new(text).filter(|answer| !known.iter().any(|other| other.is_like(answer)));
            answer.map(|answer| known.push(answer)).is_some()
        };
        let also =
            right[1..].iter().filter(|text| is_new(text)).take(MAX_ALTERNATIVES).cloned().collect();
        if !wrong.is_empty() && flaws::points_at_other_choices(answer) {
            return Err(Reason::NeedsChoices);
        }
        let wrong = wrong
            .iter()
            .filter_map(|text| markup.strip(text).ok())
            .filter(|text| !flaws::points_at_other_choices(text));
        let wrong: Vec<_> = wrong.filter(&mut is_new).take(MAX_ALTERNATIVES).collect();
        // A flash card may well ask for the word "true".
        if TRUTH_VALUES.contains(&answer.to_lowercase().as_str())
            && (question.contains(' ') || wrong.len() == 1)
            && wrong.len() <= 1
        {
            return Err(Reason::TrueOrFalse);
        }
        Ok(Question {
            question,
            answer: answer.clone(),
            also,
            wrong,
            seconds: seconds.map(|seconds| seconds.clamp(*SECONDS.start(), *SECONDS.end())),
            explanation: shortened(markup.strip(explanation).unwrap_or_default()),
        })
    }
}

fn shortened(explanation: String) -> String {
    match explanation.chars().count() > MAX_EXPLANATION_CHARS {
        true => explanation.chars().take(MAX_EXPLANATION_CHARS - 1).chain(['…']).collect(),
        false => explanation,
    }
}

/// What was typed, as it can be played.
pub fn checked(typed: &Question) -> Result<Question, Reason> {
    let Question { question, answer, also, wrong, seconds, explanation } = typed.clone();
    if answer.trim().is_empty() {
        return Err(Reason::EmptySide);
    }
    let right = [vec![answer], also].concat();
    Draft { question, right, wrong, seconds, explanation, markup: Markup::None }.cleaned()
}
