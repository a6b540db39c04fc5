//! What has become of a file's entries, and the changes that only the whole file can decide.

use std::collections::{BTreeMap, BTreeSet};

use super::{Flaw, Reason, Skipped, Warning, labels, lending, words};
use crate::rules::bluff::Question;

/// In a file with fewer, letters may be real answers, such as vitamins.
const LEAST_BARE_KEYS: usize = 10;
/// More are an alphabet, or the notes of a scale.
const MOST_KEY_LETTERS: usize = 6;

/// Where a question comes from. The rest of the file may still change it, or get it skipped.
pub struct Source {
    /// How many entries came before it. Lines count anew on each sheet.
    pub order: usize,
    pub line: usize,
    /// It had two sides and nothing else, and the importer has judged what they mean.
    pub is_card: bool,
    pub fits_swapped: bool,
}

#[derive(Default)]
pub struct Outcomes {
    questions: Vec<Question>,
    /// One for each question.
    sources: Vec<Source>,
    /// Each with its order.
    skipped: Vec<(usize, Skipped)>,
}

fn lacks_choices(question: &Question) -> bool {
    question.needs_choices && question.wrong.is_empty()
}

impl Outcomes {
    /// How many are kept, and how many skipped.
    pub fn counts(&self) -> (usize, usize) {
        (self.questions.len(), self.skipped.len())
    }

    pub fn keep(&mut self, question: Question, source: Source) {
        self.questions.push(question);
        self.sources.push(source);
    }

    pub fn skip(&mut self, order: usize, skipped: Skipped) {
        self.skipped.push((order, skipped));
    }

    /// Skips those of the questions after all.
    fn withdraw(&mut self, reason: Reason, which: impl Fn(&Question, &Source) -> bool) {
        let questions = std::mem::take(&mut self.questions);
        for (question, source) in questions.into_iter().zip(std::mem::take(&mut self.sources)) {
            if which(&question, &source) {
                let texts = vec![question.question, question.answer];
                self.skip(source.order, Skipped { line: source.line, reason, texts });
            } else {
                self.keep(question, source);
            }
        }
    }

    /// Where the same few letters answer many cards, they name choices that the file has lost.
    pub fn withdraw_bare_keys(&mut self) {
        let is_bare = |question: &Question, source: &Source| {
            let is_letter = matches!(question.answer.as_bytes(), [it] if it.is_ascii_alphabetic())
                || labels::circled(&question.answer).is_some_and(|it| it.1.is_empty());
            is_letter && source.is_card && question.wrong.is_empty()
        };
        let all = self.questions.iter().zip(&self.sources);
        let letters = Vec::from_iter(all.filter(|it| is_bare(it.0, it.1)).map(|it| &it.0.answer));
        let cards = self.sources.iter().filter(|source| source.is_card).count();
        let are_many = letters.len() >= LEAST_BARE_KEYS && letters.len() * 4 > cards;
        let letters = BTreeSet::from_iter(letters.iter().map(|it| it.to_ascii_uppercase()));
        // Other letters are real answers, such as a noun's gender, unless they stand among questions with choices.
        let are_keys = letters.contains("A") && letters.contains("B")
            || letters.contains("②")
            || cards < self.sources.len();
        if are_many && are_keys && letters.len() <= MOST_KEY_LETTERS {
            self.withdraw(Reason::NeedsChoices, is_bare);
        }
    }

    /// "Falso" has its opposite in Spanish, Italian or Portuguese. The file's true statements show which.
    pub fn unify_truth_words(&mut self) {
        let cards = self.questions.iter_mut().zip(&self.sources).filter(|it| it.1.is_card);
        let statements =
            Vec::from_iter(cards.map(|it| it.0).filter(|it| it.answer_place.is_some()));
        let affirms = |word: &&String| words::verdict(word) == Some(true);
        let used =
            BTreeSet::from_iter(statements.iter().map(|it| &it.answer).filter(affirms).cloned());
        for Question { answer, wrong, .. } in statements {
            let opposite = used.iter().find(|word| words::affirms(word, answer) == Some(true));
            if let (Some(word), [guessed]) = (opposite, &mut wrong[..]) {
                guessed.clone_from(word);
            }
        }
    }

    /// Cards that are answered with "yes" and with "no" leave no room for a lie. Each gets the other word as its choice.
    pub fn pair_yes_and_no(&mut self) {
        let cards = self.questions.iter_mut().zip(&self.sources).filter(|it| it.1.is_card);
        let is_open = |it: &&mut Question| it.wrong.is_empty() && it.question.ends_with('?');
        let cards = Vec::from_iter(cards.map(|it| it.0).filter(is_open));
        let answers = cards.iter().map(|it| &it.answer).filter(|it| words::is_yes_or_no(it));
        let used = BTreeSet::from_iter(answers.cloned());
        for card in cards {
            let opposite =
                |word: &String| Some((word.clone(), words::affirms(&card.answer, word)?));
            if let Some((word, affirms)) = used.iter().find_map(opposite) {
                (card.wrong, card.needs_choices) = (vec![word], true);
                card.answer_place = Some(usize::from(!affirms));
            }
        }
    }

    /// Skips the cards that find no choices. Returns how many do, and how many of those would fit with their sides swapped.
    pub fn lend_choices(&mut self) -> (usize, usize) {
        let (mut count, mut fitting_swapped) = (0, 0);
        for (place, source) in self.sources.iter().enumerate() {
            let questions = &mut self.questions;
            if lacks_choices(&questions[place])
                && let Some(wrong) = lending::choices_for(place, questions)
            {
                questions[place].wrong = wrong;
                count += 1;
                fitting_swapped += usize::from(source.fits_swapped);
            }
        }
        self.withdraw(Reason::LongAnswer, |question, _| lacks_choices(question));
        (count, fitting_swapped)
    }

    /// One warning for each kind. A card that has yet to borrow its choices cannot be judged.
    pub fn flaws(&self) -> Vec<Warning> {
        let mut found = BTreeMap::<Flaw, (usize, usize)>::new();
        let all = self.questions.iter().zip(&self.sources);
        for (question, source) in all.filter(|it| !lacks_choices(it.0)) {
            for flaw in Flaw::of(question).filter(|&flaw| flaw != Flaw::NoWrongAnswers) {
                found.entry(flaw).or_insert((0, source.line)).0 += 1;
            }
        }
        let warning = |(flaw, (count, first_line))| Warning::Flawed { flaw, count, first_line };
        found.into_iter().map(warning).collect()
    }

    /// Both in the file's order.
    pub fn into_lists(mut self) -> (Vec<Question>, Vec<Skipped>) {
        self.skipped.sort_by_key(|&(order, _)| order);
        (self.questions, self.skipped.into_iter().map(|(_, skipped)| skipped).collect())
    }
}
