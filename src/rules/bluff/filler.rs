//! Ready-made lies, for filling the table, for bots, and for players who are stuck.

use std::collections::BTreeSet;

use super::{Answer, Bluff};
use crate::rules::{Chance, unicode::in_capitals};

/// How many answers to other questions are looked through.
const MOST_CONSIDERED: usize = 500;

/// What an answer looks like. A lie of another shape than the truth's fools nobody.
#[derive(Debug, PartialEq)]
enum Shape {
    Year,
    Number,
    /// A number with this beside it.
    Measure(String),
    /// Several words, each with a capital.
    Name,
    Word,
    Phrase,
}

impl Shape {
    fn of(text: &str, card: &Answer) -> Self {
        let is_numeral = |c: char| c.is_ascii_digit() || ".,-− ".contains(c);
        let has_capital = |word: &str| {
            word.chars().take(1).all(|first| in_capitals(&first.to_string()).starts_with(first))
        };
        match card.as_str() {
            year if year.len() == 4 && matches!(year.parse(), Ok(1000..2100)) => Self::Year,
            number if number.chars().all(is_numeral) => Self::Number,
            measure if measure.contains(|c: char| c.is_ascii_digit()) => {
                Self::Measure(measure.replace(is_numeral, ""))
            }
            word if !word.contains(' ') => Self::Word,
            _ if text.split(' ').all(has_capital) => Self::Name,
            _ => Self::Phrase,
        }
    }
}

impl Bluff {
    /// In random order: the question's own wrong answers, and then the answers to other questions.
    pub(super) fn stock(&self, chance: &mut Chance) -> Vec<Answer> {
        let question = self.question();
        let mut wrong: Vec<_> = question.wrong.iter().collect();
        let mut others: Vec<_> = self.set.questions.iter().map(|other| &other.answer).collect();
        chance.shuffle(&mut wrong);
        chance.shuffle(&mut others);
        if !self.options.is_first_version {
            others.truncate(MOST_CONSIDERED);
        }
        let answers = |texts: Vec<&String>| -> Vec<(String, Answer)> {
            let texts = texts.into_iter();
            texts
                .filter_map(|text| Some((text.clone(), self.answer(text)?)))
                .filter(|(_, answer)| !self.is_true(answer))
                .collect()
        };
        let (wrong, mut others) = (answers(wrong), answers(others));
        let mut later = BTreeSet::new();
        if !self.options.is_first_version {
            let truth = self.truth();
            let (shape, length) =
                (Shape::of(&question.answer, &truth), truth.as_str().chars().count());
            others.retain(|(text, answer)| {
                let own = answer.as_str().chars().count();
                Shape::of(text, answer) == shape
                    && own.max(length) <= 2 * own.min(length) + 1
                    && !answer.is_nearly(&truth)
            });
            let coming = self.agenda.iter().flat_map(|&place| self.set.questions[place].truths());
            later.extend(
                coming.filter_map(Answer::new).map(|answer| String::from_iter(answer.essence())),
            );
        }
        let all = wrong.into_iter().chain(others).map(|(_, answer)| answer);
        all.filter(|answer| !later.contains(&String::from_iter(answer.essence()))).collect()
    }
}
