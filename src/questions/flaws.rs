//! What spoils a round, although the question can be played.

use super::speaks_of_its_choices;
use crate::rules::bluff::Question;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    /// Players write their lies before they see any card.
    NeedsChoices,
    LongTruth,
    BracketedTruth,
    NoWrongAnswers,
}

impl Flaw {
    pub fn of(question: &Question) -> impl Iterator<Item = Self> + use<> {
        let Question { answer, wrong, needs_choices, .. } = question;
        let longest_lie = wrong.iter().map(|lie| lie.chars().count()).max();
        let has_brackets = |text: &String| text.contains(['(', '[']);
        let found = [
            (Self::NeedsChoices, !needs_choices && speaks_of_its_choices(question)),
            (Self::LongTruth, longest_lie.is_some_and(|lie| answer.chars().count() > 2 * lie + 8)),
            (Self::BracketedTruth, has_brackets(answer) && !wrong.iter().any(has_brackets)),
            (Self::NoWrongAnswers, wrong.is_empty()),
        ];
        found.into_iter().filter(|&(_, is_found)| is_found).map(|(flaw, _)| flaw)
    }
}
