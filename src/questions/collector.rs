//! Gathers a file's entries, whatever format they come from, with all that there is to say about them.

use std::collections::HashMap;

use super::{
    Choices, Doubt, Import, ImportError, MAX_QUESTIONS, Reading, Reason, Result, Skipped, Warning,
    entry::{Candidate, Draft},
    markup,
    outcomes::{Outcomes, Source},
};
use crate::rules::bluff::{MAX_ALTERNATIVES, Question};

/// Of each of a skipped entry's texts. It is enough to mend one that is too long.
const MOST_CHARS_KEPT: usize = 2000;

pub struct Collector<'a> {
    pub choices: &'a Choices,
    import: Import,
    outcomes: Outcomes,
    /// By a question's wording in lower case: each way that it was written, with its answer.
    asked: HashMap<String, Vec<(String, String)>>,
    would_fit_swapped: usize,
}

impl<'a> Collector<'a> {
    pub fn new(choices: &'a Choices) -> Self {
        Self {
            choices,
            import: Import::default(),
            outcomes: Outcomes::default(),
            asked: HashMap::new(),
            would_fit_swapped: 0,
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
        let (kept, skipped) = self.outcomes.counts();
        let order = kept + skipped;
        match question.and_then(|question| self.if_new(question)) {
            Ok(question) => {
                let is_card =
                    entry.is_ok_and(|it| it.wrong.is_empty() && it.needs_choices.is_none());
                self.outcomes.keep(question, Source { order, line, is_card, fits_swapped });
            }
            Err(reason) => {
                let texts = entry.map_or_else(|_| source(), |draft| draft.texts());
                let texts = texts.iter().take(2 + MAX_ALTERNATIVES).map(|text| {
                    markup::one_line(&String::from_iter(text.chars().take(MOST_CHARS_KEPT)))
                });
                self.outcomes.skip(order, Skipped { line, reason, texts: texts.collect() });
            }
        }
        let (kept, skipped) = self.outcomes.counts();
        (kept.max(skipped) <= MAX_QUESTIONS).then_some(()).ok_or(ImportError::TooManyQuestions)
    }

    /// One wording can have several answers where each comes with choices of its own, as "Which is
    /// right?" does. Without any, nobody could know which is meant.
    fn if_new(&mut self, question: Question) -> Result<Question, Reason> {
        let wording = question.question.trim_end_matches([' ', '_', '.', '?', ':']);
        let alike = self.asked.entry(wording.to_lowercase()).or_default();
        // A capital may be all that tells two terms apart, as in "Essen" and "essen".
        let is_same = |known: &str| known == wording || wording.matches(' ').count() > 1;
        // A few are enough to look through, however many share a wording.
        let recent = || alike.iter().rev().take(100);
        if recent().any(|(_, answer)| *answer == question.answer) {
            return Err(Reason::Repeated);
        }
        if question.wrong.is_empty() && recent().any(|(known, _)| is_same(known)) {
            return Err(Reason::OtherAnswer);
        }
        alike.push((wording.into(), question.answer.clone()));
        Ok(question)
    }

    pub fn finish(mut self) -> Import {
        let mut outcomes = std::mem::take(&mut self.outcomes);
        if self.choices.roles.is_none() && self.import.doubts.is_empty() {
            outcomes.withdraw_bare_keys();
        }
        outcomes.unify_truth_words();
        outcomes.pair_yes_and_no();
        let flaws = outcomes.flaws();
        let (borrowed, kept_unswapped) = outcomes.lend_choices();
        self.import
            .warnings
            .extend((borrowed > 0).then_some(Warning::Borrowed { count: borrowed }));
        (self.import.questions, self.import.skipped) = outcomes.into_lists();
        let lost = self.would_fit_swapped - kept_unswapped;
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
        self.import.warnings.extend(flaws);
        self.import
    }
}
