//! Trading with the bank and with other players.

use serde::{Deserialize, Serialize};

use super::{Event, Events, Hand, Refusal, Resource, Settlers};
use crate::rules::{Seat, SeatSet, require};

const OFFERS_PER_TURN: u8 = 20;

/// A trade as the one who proposes it sees it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub give: Hand,
    pub take: Hand,
}

impl Terms {
    pub fn mirrored(self) -> Self {
        Self { give: self.take, take: self.give }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OfferId(pub(super) u64);

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Offer {
    pub id: OfferId,
    pub from: Seat,
    /// Those who have not declined.
    pub to: SeatSet,
    pub terms: Terms,
}

impl Settlers {
    pub(super) fn bank_price(&self, seat: Seat, resource: Resource) -> Hand {
        Hand::of(self.player(seat).pieces.rates[resource as usize], resource)
    }

    pub(super) fn open_offer(&self, id: OfferId) -> Result<Offer, Refusal> {
        self.offer.filter(|offer| offer.id == id).ok_or(Refusal::NoSuchOffer)
    }

    pub(super) fn check_offer(&self, from: Seat, to: SeatSet, terms: Terms) -> Result<(), Refusal> {
        require(self.options.player_trades, Refusal::NoPlayerTrades)?;
        require(self.turn.offers < OFFERS_PER_TURN, Refusal::TooManyOffers)?;
        require(
            !to.is_empty() && to.is_subset(self.playing.without(from)),
            Refusal::NoSuchPartner,
        )?;
        require(terms.give != Hand::EMPTY && terms.take != Hand::EMPTY, Refusal::NothingChosen)?;
        require(!terms.give.shares_a_kind(terms.take), Refusal::SameKind)?;
        self.require_cards(from, terms.give)
    }

    pub(super) fn make_offer(
        &mut self,
        from: Seat,
        to: SeatSet,
        terms: Terms,
        events: &mut Events,
    ) {
        let offer = Offer { id: self.next_offer, from, to, terms };
        self.next_offer.0 += 1;
        self.turn.offers += 1;
        self.offer = Some(offer);
        events.push(Event::Offered(offer));
    }

    pub(super) fn counter_offer(&mut self, seat: Seat, terms: Terms, events: &mut Events) {
        if let Some(offer) = self.offer {
            self.make_offer(seat, SeatSet::of(offer.from), terms, events);
        }
    }

    pub(super) fn accept_offer(&mut self, seat: Seat, events: &mut Events) {
        let Some(offer) = self.offer.take() else { return };
        self.hand_over(offer.from, seat, offer.terms.give);
        self.hand_over(seat, offer.from, offer.terms.take);
        events.push(Event::Accepted { seat, offer });
    }

    /// The offer ends once nobody is left on one of its sides.
    pub(super) fn leave_talks(&mut self, seat: Seat) {
        let rest = self.offer.map(|offer| Offer { to: offer.to.without(seat), ..offer });
        self.offer = rest.filter(|offer| offer.from != seat && !offer.to.is_empty());
    }
}
