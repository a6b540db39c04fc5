//! What a seat may do now.

use super::{Action, Bluff, CardId, Claim, MAX_ANSWER_CHARS, Phase, ProposalSet};
use crate::rules::{Choices, Game, ListsChoices, Seat, index::Index};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Form {
    /// It does not say that the truth is refused, since the seat may not know it.
    Write { most_chars: usize },
    /// A vote for any of those proposals.
    Vote(ProposalSet),
    /// The lecturer's, with any of the claims that are listed.
    Rule,
}

impl ListsChoices for Bluff {
    type Form = Form;

    fn choices(&self, seat: Seat) -> Choices<Action, Form> {
        if self.check(seat, &Action::Pass).is_err() {
            return Choices::NONE;
        }
        let mut listed = vec![Action::AskForLie];
        listed.extend(CardId::all().map(Action::Pick));
        listed.push(Action::Pass);
        for one in CardId::all() {
            let pairs =
                CardId::all().filter(|&other| one < other).map(|other| Claim::Same(one, other));
            listed.extend([Claim::Truth(one)].into_iter().chain(pairs).map(Action::Propose));
        }
        listed.push(Action::SkipQuestion);
        listed.retain(|action| self.check(seat, action).is_ok());
        let form = match self.phase {
            Phase::Writing => Some(Form::Write { most_chars: MAX_ANSWER_CHARS }),
            Phase::Voting => Some(Form::Vote(ProposalSet::first_n(self.round.proposals.len()))),
            Phase::Proposing if self.options.is_presented => Some(Form::Rule),
            _ => None,
        };
        Choices { listed, forms: Vec::from_iter(form) }
    }
}
