//! How the scored rounds came out for one phone.

use serde::Serialize;

use super::{Phone, Quiz, snapshot::SeatName};
use crate::rules::{
    Game,
    bluff::{Answer, CardId, CardSet, Outcome},
    index::Index,
};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Lesson {
    pub question: String,
    pub answer: String,
    pub explanation: String,
    pub was_right: bool,
    /// The seat's. None for a student without one.
    pub gain: Option<u32>,
    pub lie: Option<PlayedLie>,
    /// The card that its team played, if it is in one.
    pub team_pick: Option<String>,
    /// Each has one card that counts as true, or two that count as the same.
    pub carried: Vec<Vec<String>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct PlayedLie {
    pub text: String,
    pub fooled: Vec<SeatName>,
}

pub fn card_texts<'a>(cards: CardSet, answer: impl Fn(CardId) -> &'a Answer) -> Vec<String> {
    cards.iter().map(|card| answer(card).as_str().into()).collect()
}

impl Phone {
    pub(super) fn was_right(&self, round: usize, outcome: &Outcome) -> bool {
        self.pick_in(round).is_some_and(|card| outcome.true_cards.contains(card))
    }
}

impl Quiz {
    /// Of the rounds since it came, the earliest first.
    pub(super) fn lessons<'a>(
        &'a self,
        phone: &'a Phone,
    ) -> impl DoubleEndedIterator<Item = Lesson> {
        let rounds = self.play.iter().flat_map(|play| {
            let view = play.game().view(phone.seat);
            let all = Vec::from_iter(view.outcomes().enumerate().skip(phone.sheet.came_after));
            all.into_iter().map(move |round| (view, round))
        });
        rounds.map(|(view, (round, (asked, outcome)))| {
            let answer = |card: CardId| &outcome.cards[card.index()].answer;
            let lie = view.own_lie_in(round).map(|(card, fooled)| PlayedLie {
                text: answer(card).as_str().into(),
                fooled: fooled.iter().map(|seat| self.seat_name(seat)).collect(),
            });
            let is_in_team = self.notes.all_play_alone == Some(false);
            let team_pick = view.own_pick_in(round).filter(|_| is_in_team);
            Lesson {
                question: asked.question.clone(),
                answer: asked.answer.clone(),
                explanation: asked.explanation.clone(),
                was_right: match self.is_class() {
                    true => phone.was_right(round, outcome),
                    // The seat may have been played at the laptop for a while.
                    false => !view.has_missed(outcome),
                },
                gain: phone.seat.map(|seat| outcome.gains[seat.index()]),
                lie,
                team_pick: team_pick.map(|card| answer(card).as_str().into()),
                carried: outcome.carried.iter().map(|it| card_texts(it.cards(), answer)).collect(),
            }
        })
    }
}
