//! What one viewer may know. Screens and bots see the game only through this.

use super::{
    Action, Award, CLASSIC_BANK, Card, Cards, CornerSet, EdgeSet, Hand, Island, Offer, Options,
    Pieces, Purchase, Refusal, Settlers, Stage, Tile,
};
use crate::rules::{Awaiting, Chance, Game, Seat, SeatSet, require};

#[derive(Clone, Copy)]
pub struct View<'a> {
    game: &'a Settlers,
    viewer: Option<Seat>,
}

/// What lies open on the table.
impl<'a> View<'a> {
    pub(super) fn new(game: &'a Settlers, viewer: Option<Seat>) -> Self {
        Self { game, viewer }
    }

    pub fn options(self) -> &'a Options {
        &self.game.options
    }

    pub fn island(self) -> &'a Island {
        &self.game.island
    }

    pub fn robber(self) -> Option<Tile> {
        self.game.robber
    }

    pub fn awaiting(self) -> Awaiting {
        self.game.awaiting()
    }

    pub fn stage(self) -> Stage {
        self.game.stage
    }

    pub fn playing(self) -> SeatSet {
        self.game.playing
    }

    pub fn order(self) -> &'a [Seat] {
        self.game.order.seats()
    }

    pub fn on_turn(self) -> Option<Seat> {
        self.game.on_turn()
    }

    pub fn turns_ended(self) -> u32 {
        self.game.turns_ended
    }

    pub fn offer(self) -> Option<Offer> {
        self.game.offer
    }

    pub fn offers_this_turn(self) -> u8 {
        self.game.turn.offers
    }

    pub fn bank_has(self, cards: Hand) -> bool {
        self.game.bank_has(cards)
    }

    pub fn holder(self, award: Award) -> Option<Seat> {
        self.game.holders[award as usize]
    }

    pub fn claim(self, seat: Seat, award: Award) -> u8 {
        self.game.claim(seat, award)
    }

    pub fn pieces(self, seat: Seat) -> &'a Pieces {
        &self.game.player(seat).pieces
    }

    pub fn roads(self) -> EdgeSet {
        self.game.roads
    }

    /// Where a settlement would keep its distance.
    pub fn vacant(self) -> CornerSet {
        CornerSet::all() - self.game.crowded
    }

    pub fn barriers(self, seat: Seat) -> CornerSet {
        self.game.barriers(seat)
    }

    pub fn sites(self, seat: Seat) -> CornerSet {
        self.game.sites(seat)
    }

    pub fn routes(self, seat: Seat) -> EdgeSet {
        self.game.routes(seat)
    }

    pub fn supply(self, seat: Seat, purchase: Purchase) -> usize {
        self.game.supply(seat, purchase)
    }

    pub fn victims(self, beside: Option<Tile>) -> SeatSet {
        self.game.victims(beside)
    }

    pub fn hand_size(self, seat: Seat) -> usize {
        self.game.player(seat).hand.total()
    }

    pub fn cards_held(self, seat: Seat) -> usize {
        self.game.player(seat).cards.total()
    }

    pub fn cards_to_discard(self, seat: Seat) -> usize {
        self.game.cards_to_discard(seat)
    }
}

/// What depends on who looks.
impl View<'_> {
    fn sees_hand_of(self, seat: Seat) -> bool {
        self.viewer == Some(seat) || matches!(self.game.stage, Stage::Over(_))
    }

    pub fn points(self, seat: Seat) -> usize {
        if self.sees_hand_of(seat) { self.game.points(seat) } else { self.game.open_points(seat) }
    }

    /// Of another player, those in the pond.
    pub fn ducks(self, seat: Seat) -> usize {
        if self.sees_hand_of(seat) { self.game.ducks(seat) } else { self.pond(seat) }
    }

    pub fn pond(self, seat: Seat) -> usize {
        self.game.player(seat).pond.into()
    }

    pub fn hand(self) -> Hand {
        self.viewer.map_or(Hand::EMPTY, |seat| self.game.player(seat).hand)
    }

    pub fn cards(self) -> Cards {
        self.viewer.map(|seat| self.game.player(seat).cards).unwrap_or_default()
    }

    fn own_turn(self) -> Result<Seat, Refusal> {
        let seat =
            self.viewer.filter(|&seat| Some(seat) == self.on_turn()).ok_or(Refusal::NotAsked)?;
        require(self.game.offer.is_none(), Refusal::MustAnswerOffer).map(|()| seat)
    }

    pub fn check(self, action: &Action) -> Result<(), Refusal> {
        self.game.check(self.viewer.ok_or(Refusal::NotAsked)?, action)
    }

    /// Whether it can be bought now, for some place.
    pub fn check_purchase(self, purchase: Purchase) -> Result<(), Refusal> {
        let seat = self.own_turn()?;
        require(self.stage() == Stage::Acting, Refusal::NotNow(self.stage()))?;
        self.game.check_purchase(seat, purchase)?;
        let has_no_place = match purchase {
            Purchase::Road => self.routes(seat).is_empty(),
            Purchase::Settlement => self.sites(seat).is_empty(),
            Purchase::City => self.pieces(seat).settlements.is_empty(),
            Purchase::Card => false,
        };
        require(!has_no_place, Refusal::NoPlace)
    }

    /// Whether it can be played now, with some choice.
    pub fn check_card(self, card: Card) -> Result<(), Refusal> {
        let seat = self.own_turn()?;
        let is_free = matches!(self.stage(), Stage::MustRoll | Stage::Acting);
        require(is_free, Refusal::NotNow(self.stage()))?;
        self.game.check_card(seat, card)
    }

    /// For a viewer who is asked: roll, make an owed choice at random, decline, or end.
    pub fn least_action(self, chance: &mut Chance) -> Action {
        self.game.least_action(self.viewer.unwrap_or(self.game.turn.seat), chance)
    }

    /// A game that looks the same to this viewer, with all that they cannot see dealt anew.
    pub fn imagine(self, chance: &mut Chance) -> Settlers {
        let mut game = self.game.clone();
        let others = SeatSet::first_n(game.players.len()).filter(|seat| Some(seat) != self.viewer);
        // A limited bank lies open, so everyone can count what the hands hold between them.
        let mut pool = match game.bank {
            Some(bank) => CLASSIC_BANK - bank - self.hand(),
            None => Hand([u16::MAX; 5]),
        };
        for (seat, card) in others.iter().flat_map(|seat| Card::ALL.map(|card| (seat, card))) {
            game.deck[card] += std::mem::take(&mut game.player_mut(seat).cards[card]);
        }
        for seat in others.iter() {
            // What they have offered, they have shown.
            let offered =
                game.offer.filter(|offer| offer.from == seat).map(|offer| offer.terms.give);
            game.player_mut(seat).hand = offered.unwrap_or_default();
            pool = pool - game.player(seat).hand;
        }
        for seat in others.iter() {
            let unseen =
                pool.at_random(self.hand_size(seat) - game.player(seat).hand.total(), chance);
            pool = pool - unseen;
            game.player_mut(seat).hand = game.player(seat).hand + unseen;
            for _ in 0..self.cards_held(seat) {
                game.deck
                    .take_one(chance)
                    .into_iter()
                    .for_each(|card| game.player_mut(seat).cards[card] += 1);
            }
        }
        if others.contains(game.turn.seat) {
            game.turn.bought = Cards::default();
        }
        game
    }
}
