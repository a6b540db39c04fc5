//! Moving the token on turn, and what the field that it lands on does.

use super::{Account, Event, Events, Field, Kind, Money, Reason, Sold, Travel, TurnStage};
use crate::rules::{Dice, Seat, index::Index};

/// What a card that leads to a utility multiplies the fresh roll by.
const FRESH_ROLL_FACTOR: usize = 10;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Rent {
    Usual,
    Doubled,
    ByFreshRoll,
}

impl Sold {
    /// What landing on the field costs anyone but its owner, after a roll of `pips`.
    pub fn rent(&self, field: Field, pips: usize) -> Money {
        let deed = self.estate.deed(field);
        let Some(owner) = deed.owner.filter(|_| !deed.mortgaged) else {
            return Money::ZERO;
        };
        self.rent_with(field, (self.board.family(field) & self.estate.owned_by(owner)).len(), pips)
    }

    /// The same, for an owner of that many of its family.
    pub fn rent_with(&self, field: Field, owned: usize, pips: usize) -> Money {
        match self.board.kind(field) {
            Kind::Street(street) => match self.estate.buildings(field).levels() {
                0 if owned == self.board.family(field).len() => street.rent_in_whole_group(),
                levels => street.rents[levels],
            },
            Kind::Turnstile { .. } => self.board.turnstile_rents[owned - 1],
            Kind::Utility { .. } => Money(self.board.utility_factors[owned - 1].into()) * pips,
            _ => Money::ZERO,
        }
    }

    pub(super) fn advance_to(&mut self, to: Field, rent: Rent, events: &mut Events) {
        let from = self.put_token(to, Travel::Forward, events);
        if to.index() < from.index() {
            let player = Account::Player(self.turn.seat);
            self.pay(Account::Bank, player, self.board.salary, Reason::Salary, events);
        }
        self.land(to, rent, events);
    }

    pub(super) fn go_back_to(&mut self, to: Field, events: &mut Events) {
        self.put_token(to, Travel::Back, events);
        self.land(to, Rent::Usual, events);
    }

    /// Returns where it stood.
    fn put_token(&mut self, to: Field, travel: Travel, events: &mut Events) -> Field {
        let seat = self.turn.seat;
        let from = std::mem::replace(&mut self.player_mut(seat).position, to);
        events.push(Event::Moved { seat, from, to, travel });
        from
    }

    fn land(&mut self, field: Field, rent: Rent, events: &mut Events) {
        let player = Account::Player(self.turn.seat);
        match *self.board.kind(field) {
            Kind::Event => self.turn.stage = TurnStage::Drawing,
            Kind::Guardhouse => self.arrest(events),
            Kind::Start | Kind::Gulag => self.come_to_rest(events),
            Kind::Fine { amount } => {
                self.come_to_rest(events);
                self.pay(player, self.pot_or_bank(), amount, Reason::Fine(field), events);
            }
            Kind::Pot => {
                self.come_to_rest(events);
                self.pay(Account::Pot, player, self.pot, Reason::Pot, events);
            }
            Kind::Street(_) | Kind::Turnstile { .. } | Kind::Utility { .. } => {
                self.come_to_rest(events);
                self.visit_deed(field, rent, events);
            }
        }
    }

    fn visit_deed(&mut self, field: Field, rent: Rent, events: &mut Events) {
        if self.estate.deed(field).owner.is_none() {
            self.turn.stage = TurnStage::Buying;
        } else if self.landlord().is_some() {
            let usual = self.rent(field, self.turn.dice.map_or(0, Dice::sum));
            match rent {
                Rent::Usual => self.pay_rent(usual, events),
                Rent::Doubled => self.pay_rent(usual * 2, events),
                Rent::ByFreshRoll => self.turn.stage = TurnStage::RollingForRent,
            }
        }
    }

    pub(super) fn pay_by_roll(&mut self, dice: Dice, events: &mut Events) {
        events.push(Event::Rolled { seat: self.turn.seat, dice });
        self.pay_rent(Money(1) * (FRESH_ROLL_FACTOR * dice.sum()), events);
        self.await_player();
    }

    /// Whom the player on turn owes rent for the field that they stand on.
    fn landlord(&self) -> Option<Seat> {
        let deed = self.estate.deed(self.player(self.turn.seat).position);
        deed.owner.filter(|&owner| owner != self.turn.seat && !deed.mortgaged)
    }

    fn pay_rent(&mut self, amount: Money, events: &mut Events) {
        let seat = self.turn.seat;
        // The owner may have gone out while the fresh roll was awaited.
        if let Some(owner) = self.landlord() {
            let reason = Reason::Rent(self.player(seat).position);
            self.pay(Account::Player(seat), Account::Player(owner), amount, reason, events);
        }
    }

    pub(super) fn decide_purchase(&mut self, buys: bool, events: &mut Events) {
        let seat = self.turn.seat;
        let field = self.player(seat).position;
        self.await_player();
        if buys {
            self.sell(field, seat, self.board.price(field), events);
        } else if self.options.auctions {
            self.open_auction(field, events);
        } else {
            events.push(Event::DeclinedToBuy { seat, field });
        }
    }

    pub(super) fn sell(&mut self, field: Field, seat: Seat, price: Money, events: &mut Events) {
        self.pay(Account::Player(seat), Account::Bank, price, Reason::Purchase, events);
        self.estate.assign(field, Some(seat));
        events.push(Event::Bought { seat, field, price });
    }
}
