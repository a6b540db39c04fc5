//! From the written answers to the cards on the table.

use super::{Answer, Bluff, CardId};
use crate::rules::{Chance, SeatSet, index::Index};

pub const LEAST_CARDS: usize = 4;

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

/// Such as "A and C", or "both a) and b)". Apart from two or more letters it has only small words.
pub fn names_letters(choice: &str) -> bool {
    let words = choice.split([' ', ',', '.', '(', ')', '&', '+', '/']).filter(|it| !it.is_empty());
    let (letters, others): (Vec<_>, Vec<_>) =
        words.partition(|word| matches!(word.as_bytes(), [b'a'..=b'd' | b'A'..=b'E']));
    let rises =
        letters.is_sorted_by(|one, next| one.to_ascii_lowercase() < next.to_ascii_lowercase());
    let joins = "and und or oder y e et ou en i a и ve dan och og both only nur beide";
    let is_join = |word: &&str| joins.split(' ').any(|join| join.eq_ignore_ascii_case(word));
    letters.len() >= 2 && rises && others.len() <= 5 && others.iter().any(is_join)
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

    /// The question's own choices, with letters if one of them speaks of the others by letter.
    pub(super) fn deal_choices(&mut self, chance: &mut Chance) {
        let question = self.question();
        let mut choices = Vec::from_iter(question.wrong.iter().map(|text| (text, false)));
        choices.insert(question.answer_place.unwrap_or(0), (&question.answer, true));
        if question.answer_place.is_none() {
            chance.shuffle(&mut choices);
        }
        let has_letters =
            question.answer_place.is_some() && choices.iter().any(|(text, _)| names_letters(text));
        let cards = ('A'..).zip(choices).map(|(letter, (text, is_truth))| {
            let shown = if has_letters { format!("{letter}) {text}") } else { text.clone() };
            Card { is_truth, ..Card::of(Answer::as_written(shown)) }
        });
        self.round.cards = cards.collect();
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
