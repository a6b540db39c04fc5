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
        let stock = self.stock(chance);
        self.lend_lies(&stock);
        let mut cards = vec![Card { is_truth: true, ..Card::of(self.truth()) }];
        let place = |cards: &mut Vec<Card>, answer: &Answer| {
            let alike = cards.iter().position(|card| card.answer.is_like(answer));
            alike.or(self.is_true(answer).then_some(0)).unwrap_or_else(|| {
                cards.push(Card::of(answer.clone()));
                cards.len() - 1
            })
        };
        for (seat, answer) in &self.round.written {
            let card = place(&mut cards, answer);
            cards[card].authors.insert(*seat);
        }
        for filler in stock {
            if cards.len() >= LEAST_CARDS {
                break;
            }
            place(&mut cards, &filler);
        }
        chance.shuffle(&mut cards);
        self.round.cards = cards;
    }

    /// Each borrower gets one that nobody has written, while there are any.
    fn lend_lies(&mut self, stock: &[Answer]) {
        for seat in self.round.borrowers.iter() {
            let written = &mut self.round.written;
            let is_free = |lie: &&Answer| written.iter().all(|(_, other)| !other.is_like(lie));
            if let Some(lie) = stock.iter().find(is_free) {
                written.push((seat, lie.clone()));
            }
        }
    }

    pub(super) fn true_card(&self) -> Option<CardId> {
        self.round.cards.iter().position(|card| card.is_truth).map(CardId::at)
    }
}
