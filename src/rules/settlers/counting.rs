//! What anyone who counts cards knows of a hand. All cards move openly, but for those that are stolen.
//!
//! No rule depends on this. It is kept for the screen and for the bots, who have no memory.

use super::{Hand, Resource};

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Count {
    /// It holds these for sure.
    pub least: Hand,
    pub most: Hand,
}

impl Count {
    pub(super) fn gain(&mut self, cards: Hand) {
        (self.least, self.most) = (self.least + cards, self.most + cards);
    }

    pub(super) fn lose(&mut self, cards: Hand) {
        (self.least, self.most) = (self.least - cards, self.most - cards);
    }

    /// By offering them, or by agreeing to give them.
    pub(super) fn show(&mut self, cards: Hand) {
        self.least = self.least + (cards - self.least);
    }

    /// Gives what the thief may have got.
    pub(super) fn lose_unseen(&mut self) -> Hand {
        self.least = self.least - Hand([1; 5]);
        self.most.kinds().map(|(kind, _)| kind).collect()
    }

    /// What follows from the hand having that many cards.
    pub(super) fn narrowed(self, cards: usize) -> Self {
        let clamp = |count: usize| u16::try_from(count).unwrap_or(u16::MAX);
        let unknown = clamp(cards.saturating_sub(self.least.total()));
        let doubtful = clamp(self.most.total().saturating_sub(cards));
        let mut narrowed = self;
        for kind in Resource::ALL {
            narrowed.most[kind] = self.most[kind].min(self.least[kind].saturating_add(unknown));
            narrowed.least[kind] = self.least[kind].max(self.most[kind].saturating_sub(doubtful));
        }
        narrowed
    }
}
