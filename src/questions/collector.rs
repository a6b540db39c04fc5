//! Gathers a file's entries, whatever format they come from, with all that there is to say about them.

use std::collections::{BTreeMap, HashMap};

use super::{
    Choices, Doubt, Flaw, Import, ImportError, MAX_QUESTIONS, Reading, Reason, Result, Skipped,
    Warning,
    entry::{Candidate, Draft},
    lending, markup,
};
use crate::rules::bluff::{MAX_ALTERNATIVES, Question};

/// Of each of a skipped entry's texts. It is enough to mend one that is too long.
const MOST_CHARS_KEPT: usize = 2000;

/// A flash card that stands among the questions on trial, until it is known whether it gets choices.
struct Borrower {
    place: usize,
    skipped_before: usize,
    otherwise: Skipped,
    fits_swapped: bool,
}

pub struct Collector<'a> {
    pub choices: &'a Choices,
    import: Import,
    /// Each question's wording, with the answers that it has had.
    asked: HashMap<String, Vec<String>>,
    /// How many questions have each, and the first one's line.
    flaws: BTreeMap<Flaw, (usize, usize)>,
    would_fit_swapped: usize,
    borrowers: Vec<Borrower>,
}

impl<'a> Collector<'a> {
    pub fn new(choices: &'a Choices) -> Self {
        Self {
            choices,
            import: Import::default(),
            asked: HashMap::new(),
            flaws: BTreeMap::new(),
            would_fit_swapped: 0,
            borrowers: Vec::new(),
        }
    }

    pub fn doubt(&mut self, doubt: Option<Doubt>) {
        self.import.doubts.extend(doubt);
    }

    pub fn warn(&mut self, warning: Warning) {
        self.import.warnings.push(warning);
    }

    /// Of several tables, the first one's counts.
    pub fn note_reading(&mut self, reading: Reading) {
        self.import.reading.get_or_insert(reading);
    }

    /// `source` gives what stands in the file, for an entry that has not even made a draft.
    pub fn add(
        &mut self,
        line: usize,
        entry: Candidate,
        source: impl FnOnce() -> Vec<String>,
    ) -> Result {
        let entry = entry.map(|draft| {
            self.choices.swap_sides.then(|| draft.swapped()).flatten().unwrap_or(draft)
        });
        let cleaned = entry.as_ref().map_err(|&reason| reason).and_then(|draft| draft.cleaned());
        let long_card = entry.as_ref().ok().filter(|_| cleaned == Err(Reason::LongAnswer));
        let fits_swapped = long_card
            .filter(|draft| !draft.question.contains('?'))
            .and_then(Draft::swapped)
            .is_some_and(|draft| draft.cleaned().is_ok());
        self.would_fit_swapped += usize::from(fits_swapped);
        let question = long_card.and_then(Draft::lacking_choices).map_or(cleaned, Ok);
        let skipped = |reason| {
            let texts = entry.map_or_else(|_| source(), |draft| draft.texts());
            let texts = texts.iter().take(2 + MAX_ALTERNATIVES).map(|text| {
                markup::one_line(&String::from_iter(text.chars().take(MOST_CHARS_KEPT)))
            });
            Skipped { line, reason, texts: texts.collect() }
        };
        match question.and_then(|question| self.if_new(question)) {
            Ok(question) if question.needs_choices && question.wrong.is_empty() => {
                self.borrowers.push(Borrower {
                    place: self.import.questions.len(),
                    skipped_before: self.import.skipped.len(),
                    otherwise: skipped(Reason::LongAnswer),
                    fits_swapped,
                });
                self.import.questions.push(question);
            }
            Ok(question) => {
                for flaw in Flaw::of(&question).filter(|&flaw| flaw != Flaw::NoWrongAnswers) {
                    self.flaws.entry(flaw).or_insert((0, line)).0 += 1;
                }
                self.import.questions.push(question);
            }
            Err(reason) => self.import.skipped.push(skipped(reason)),
        }
        let fits = self.import.questions.len().max(self.import.skipped.len()) <= MAX_QUESTIONS;
        fits.then_some(()).ok_or(ImportError::TooManyQuestions)
    }

    /// One wording can have several answers where each comes with choices of its own, as "Which is
    /// right?" does. Without any, nobody could know which is meant.
    fn if_new(&mut self, question: Question) -> Result<Question, Reason> {
        let wording = question.question.trim_end_matches([' ', '_', '.', '?', ':']).to_lowercase();
        let answers = self.asked.entry(wording).or_default();
        // A few are enough to look through, however many share a wording.
        if answers.iter().rev().take(100).any(|known| *known == question.answer) {
            return Err(Reason::Repeated);
        }
        if !answers.is_empty() && question.wrong.is_empty() {
            return Err(Reason::OtherAnswer);
        }
        answers.push(question.answer.clone());
        Ok(question)
    }

    /// Skips the cards that find no choices. Returns how many of the others would fit with their sides swapped.
    fn lend_choices(&mut self) -> usize {
        let borrowers = std::mem::take(&mut self.borrowers);
        let Import { questions, skipped, warnings, .. } = &mut self.import;
        let mut earlier = std::mem::take(skipped).into_iter().enumerate().peekable();
        let (mut count, mut fitting_swapped) = (0, 0);
        for Borrower { place, skipped_before, otherwise, fits_swapped } in borrowers {
            let before = std::iter::from_fn(|| earlier.next_if(|it| it.0 < skipped_before));
            skipped.extend(before.map(|it| it.1));
            match lending::choices_for(place, questions) {
                Some(wrong) => {
                    questions[place].wrong = wrong;
                    count += 1;
                    fitting_swapped += usize::from(fits_swapped);
                }
                None => skipped.push(otherwise),
            }
        }
        skipped.extend(earlier.map(|it| it.1));
        questions.retain(|it| !(it.needs_choices && it.wrong.is_empty()));
        warnings.extend((count > 0).then_some(Warning::Borrowed { count }));
        fitting_swapped
    }

    pub fn finish(mut self) -> Import {
        let lost = self.would_fit_swapped - self.lend_choices();
        let (count, entries) =
            (self.would_fit_swapped, self.import.questions.len() + self.import.skipped.len());
        if lost * 2 >= entries.max(1) && !self.choices.skip_misfits && !self.choices.swap_sides {
            self.doubt(Some(Doubt::Sides { count }));
        } else if count > 0 && !self.choices.swap_sides {
            self.warn(Warning::WouldFitSwapped { count });
        }
        // The few that are left may have a mark or be first by chance.
        let skipped = self.import.skipped.iter();
        let unkeyed =
            skipped.filter(|it| matches!(it.reason, Reason::NoneRight | Reason::OtherAnswer));
        let lines = Vec::from_iter(unkeyed.map(|it| it.line));
        let is_open = self.import.doubts.is_empty() && !self.import.questions.is_empty();
        if lines.len() > 10 && lines.len() * 3 > entries && is_open && !self.choices.skip_misfits {
            self.doubt(Some(Doubt::Misfits { count: lines.len(), first_line: lines[0] }));
        }
        let flawed = self.flaws.into_iter().map(|(flaw, (count, first_line))| Warning::Flawed {
            flaw,
            count,
            first_line,
        });
        self.import.warnings.extend(flawed);
        self.import
    }
}
