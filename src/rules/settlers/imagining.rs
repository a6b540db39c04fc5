//! Guessing the cards that a viewer cannot see, so that a bot can look ahead without cheating.

use super::{Card, Cards, Hand, Resource, Settlers, View};
use crate::rules::{Chance, SeatSet};

impl View<'_> {
    /// A game that looks the same to this viewer, with all that they cannot see dealt anew.
    pub fn imagine(self, chance: &mut Chance) -> Settlers {
        let mut game = self.game.clone();
        let others = SeatSet::first_n(game.players.len()).filter(|seat| Some(seat) != self.viewer);
        // A limited bank lies open, so everyone can count what the hands hold between them.
        let mut pool = match game.bank {
            Some(bank) => game.island.size.bank() - bank - self.hand(),
            None => Hand([u16::MAX; 5]),
        };
        for seat in others.iter() {
            for card in Card::ALL {
                game.deck[card] += std::mem::take(&mut game.player_mut(seat).cards[card]);
            }
            pool = pool - self.count(seat).least;
        }
        for seat in others.iter() {
            let (count, size) = (self.count(seat), self.hand_size(seat));
            let mut hand = count.least;
            for _ in hand.total()..size {
                let doubtful = count.most - hand;
                let likely = Hand(Resource::ALL.map(|kind| doubtful[kind].min(pool[kind])));
                // Earlier guesses may have used up all that would fit.
                let card = if likely == Hand::EMPTY { pool } else { likely }.at_random(1, chance);
                (hand, pool) = (hand + card, pool - card);
            }
            game.player_mut(seat).hand = hand;
            for _ in 0..self.cards_held(seat) {
                if let Some(card) = game.deck.take_one(chance) {
                    game.player_mut(seat).cards[card] += 1;
                }
            }
        }
        if others.contains(game.turn.seat) {
            game.turn.bought = Cards::default();
            game.turn.steps.clear();
        }
        game
    }
}
