//! What a round earns.

use super::{Answer, Bluff, CardId, CardSet, Claim, proposals::with_equals};
use crate::rules::{Seat, SeatSet, index::Index};
use std::cmp::Reverse;

const POINTS_FOR_TRUTH: u32 = 2;

/// A scored round. It says how often a card was picked, never by whom.
#[derive(Debug, Clone, PartialEq)]
pub struct Outcome {
    pub(super) question: usize,
    pub players: SeatSet,
    /// Those who picked a true card.
    pub(super) right: SeatSet,
    pub carried: Vec<Claim>,
    pub true_cards: CardSet,
    pub cards: Vec<CardOutcome>,
    /// The points that each seat has won in the round.
    pub gains: Vec<u32>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct CardOutcome {
    pub answer: Answer,
    pub picks: usize,
    /// The most that one player got through it.
    pub points: u32,
    /// Empty unless the table shows authors.
    pub authors: SeatSet,
}

impl Outcome {
    pub fn right_picks(&self) -> usize {
        self.right.len()
    }

    /// The lies that anyone picked, with `picks` by card. The most picked comes first.
    pub fn picked_lies(&self, picks: impl IntoIterator<Item = usize>) -> Vec<(&Answer, usize)> {
        let cards = CardId::all().zip(&self.cards).zip(picks);
        let lies = cards.filter(|&((id, _), picks)| picks > 0 && !self.true_cards.contains(id));
        let mut lies = Vec::from_iter(lies.map(|((_, card), picks)| (&card.answer, picks)));
        lies.sort_by_key(|&(_, picks)| Reverse(picks));
        lies
    }
}

impl Bluff {
    /// Whether the round in play counts double.
    pub(super) fn counts_double(&self) -> bool {
        self.options.double_last && self.agenda.is_empty() && self.has_begun()
    }

    pub(super) fn score(&mut self) {
        let carried = self.round.proposals.iter().filter(|proposal| self.is_carried(proposal));
        let carried: Vec<_> = carried.map(|proposal| proposal.claim).collect();
        let truth = self.true_card().into_iter().collect();
        let true_cards = with_equals(truth, &carried, truth);
        let cards = &self.round.cards;
        let pickers = |of: CardSet| {
            of.iter().fold(SeatSet::EMPTY, |all, card| all | cards[card.index()].pickers)
        };
        let right = pickers(true_cards);

        let factor = if self.counts_double() { 2 } else { 1 };
        let (mut gains, mut halves) = (vec![0; self.scores.len()], self.halves);
        (right & self.playing)
            .iter()
            .for_each(|seat| gains[seat.index()] += factor * POINTS_FOR_TRUTH);
        let outcomes = CardId::all().zip(cards).map(|(id, card)| {
            let fooled = |author: Seat| match true_cards.contains(id) {
                true => 0,
                false => pickers(with_equals(CardSet::of(id), &carried, truth))
                    .without(author)
                    .len() as u32,
            };
            let is_rewarded = true_cards.contains(id) && !card.pickers.is_empty();
            let mut points = u32::from(is_rewarded) * factor * POINTS_FOR_TRUTH;
            for author in (card.authors & self.playing).iter() {
                let mut earned = factor * fooled(author);
                if self.round.borrowers.contains(author) {
                    earned = halved(earned, author, &mut halves);
                }
                gains[author.index()] += earned;
                points = points.max(earned);
            }
            CardOutcome {
                answer: card.answer.clone(),
                picks: card.pickers.len(),
                points,
                authors: card.authors.filter(|_| self.options.show_authors),
            }
        });
        let cards = outcomes.collect();
        self.halves = halves;
        self.scores.iter_mut().zip(&gains).for_each(|(score, gain)| *score += gain);
        let (question, players) = (self.round.question, self.playing);
        self.scored_cards.push(self.round.cards.clone());
        self.outcomes.push(Outcome { question, players, right, carried, true_cards, cards, gains });
    }
}

/// A half that is left over is kept for the seat's next one.
fn halved(points: u32, seat: Seat, halves: &mut SeatSet) -> u32 {
    let all = points + u32::from(halves.contains(seat));
    *halves = if all % 2 == 1 { *halves | SeatSet::of(seat) } else { halves.without(seat) };
    all / 2
}
