//! From the written answers to the cards on the table.

use super::{Answer, Bluff, CardId};
use crate::rules::{Chance, SeatSet, index::Index};

const LEAST_CARDS: usize = 4;

#[derive(Debug, Clone, PartialEq)]
pub struct Card {
    pub answer: Answer,
    pub is_truth: bool,
    pub authors: SeatSet,
    pub pickers: SeatSet,
}

impl Card {
    fn of(answer: Answer) -> Self {
        Self { answer, is_truth: false, authors: SeatSet::EMPTY, pickers: SeatSet::EMPTY }
    }
}

impl Bluff {
    pub(super) fn deal(&mut self, chance: &mut Chance) {
        let question = self.question();
        let truth = question.truths().next().expect("the set was checked");
        let mut cards = vec![Card { is_truth: true, ..Card::of(truth) }];
        let place = |cards: &mut Vec<Card>, answer: &Answer| {
            let alike = cards.iter().position(|card| card.answer.is_like(answer));
            alike.or(question.is_answered_by(answer).then_some(0)).unwrap_or_else(|| {
                cards.push(Card::of(answer.clone()));
                cards.len() - 1
            })
        };
        for (seat, answer) in &self.round.written {
            let card = place(&mut cards, answer);
            cards[card].authors.insert(*seat);
        }
        for filler in self.stock(chance) {
            if cards.len() >= LEAST_CARDS {
                break;
            }
            place(&mut cards, &filler);
        }
        chance.shuffle(&mut cards);
        self.round.cards = cards;
    }

    /// Ready-made lies in random order: the question's own wrong answers, and then the answers to
    /// the other questions.
    pub(super) fn stock(&self, chance: &mut Chance) -> impl Iterator<Item = Answer> + use<'_> {
        let mut wrong: Vec<_> = self.question().wrong.iter().collect();
        let mut others: Vec<_> = self.set.questions.iter().map(|other| &other.answer).collect();
        chance.shuffle(&mut wrong);
        chance.shuffle(&mut others);
        let answers = wrong.into_iter().chain(others).filter_map(|text| Answer::new(text));
        answers.filter(|answer| !self.question().is_answered_by(answer))
    }

    pub(super) fn true_card(&self) -> Option<CardId> {
        self.round.cards.iter().position(|card| card.is_truth).map(CardId::at)
    }
}
