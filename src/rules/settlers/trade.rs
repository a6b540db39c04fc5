//! Trading with the bank and with other players.

use serde::{Deserialize, Serialize};

use super::{Event, Events, Hand, Refusal, Resource, Settlers};
use crate::rules::{Seat, SeatSet, require};

const OFFERS_PER_TURN: u8 = 20;

/// A trade as the one who proposes it sees it. In an offer, an empty side stands for any cards.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub give: Hand,
    pub take: Hand,
}

impl Terms {
    pub fn mirrored(self) -> Self {
        Self { give: self.take, take: self.give }
    }

    /// Such an offer is answered with a counter-offer that fills it in.
    pub fn has_open_side(self) -> bool {
        self.give == Hand::EMPTY || self.take == Hand::EMPTY
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OfferId(pub(super) u64);

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Offer {
    pub id: OfferId,
    pub from: Seat,
    /// Those who have yet to answer.
    pub to: SeatSet,
    pub terms: Terms,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Answer {
    Yes,
    No,
    /// As the one who answers sees them.
    Counter(Terms),
}

impl Offer {
    /// The trade that the answer agrees to, as the offer's maker sees it.
    pub fn terms_of(self, answer: Answer) -> Option<Terms> {
        match answer {
            Answer::Yes => Some(self.terms),
            Answer::No => None,
            Answer::Counter(terms) => Some(terms.mirrored()),
        }
    }
}

impl Settlers {
    pub(super) fn bank_price(&self, seat: Seat, resource: Resource) -> Hand {
        Hand::of(self.player(seat).pieces.rates[resource as usize], resource)
    }

    fn open_offer(&self, id: OfferId) -> Result<Offer, Refusal> {
        self.offer.filter(|offer| offer.id == id).ok_or(Refusal::NoSuchOffer)
    }

    /// All but the partners and the terms.
    pub(super) fn check_trading(&self) -> Result<(), Refusal> {
        require(self.options.player_trades, Refusal::NoPlayerTrades)?;
        let is_an_answer = self.offer.is_some() && self.options.switches.collects_answers;
        require(is_an_answer || self.turn.offers < OFFERS_PER_TURN, Refusal::TooManyOffers)
    }

    pub(super) fn check_offer(&self, from: Seat, to: SeatSet, terms: Terms) -> Result<(), Refusal> {
        self.check_trading()?;
        require(
            !to.is_empty() && to.is_subset(self.playing.without(from)),
            Refusal::NoSuchPartner,
        )?;
        let may_be_open = self.options.switches.has_open_offers && self.offer.is_none();
        require(terms != Terms::default(), Refusal::NothingChosen)?;
        require(may_be_open || !terms.has_open_side(), Refusal::SideIsOpen)?;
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
        self.player_mut(from).count.show(terms.give);
        events.push(Event::Offered(offer));
    }

    /// The offer, if the seat is yet to answer it.
    pub(super) fn offer_to(&self, seat: Seat, id: OfferId) -> Result<Offer, Refusal> {
        let offer = self.open_offer(id)?;
        require(offer.to.contains(seat), Refusal::NotAsked).map(|()| offer)
    }

    /// The offer, if the seat has made it and may still decide about it.
    pub(super) fn offer_of(&self, seat: Seat, id: OfferId) -> Result<Offer, Refusal> {
        require(self.options.switches.collects_answers, Refusal::NotInTheseRules)?;
        let offer = self.open_offer(id)?;
        require(offer.from == seat, Refusal::NotAsked).map(|()| offer)
    }

    pub(super) fn terms_with(&self, offer: Offer, partner: Seat) -> Result<Terms, Refusal> {
        let answer = self.answers.iter().find(|(seat, _)| *seat == partner);
        answer.and_then(|&(_, answer)| offer.terms_of(answer)).ok_or(Refusal::NoSuchPartner)
    }

    pub(super) fn answer_offer(&mut self, seat: Seat, answer: Answer, events: &mut Events) {
        let Some(offer) = self.offer else { return };
        let is_only_partner = offer.to == SeatSet::of(seat) && self.answers.is_empty();
        match (answer, self.options.switches.collects_answers) {
            (Answer::Yes, _) if is_only_partner && self.options.switches.has_short_talks => {
                return self.trade(offer, seat, events);
            }
            (Answer::Yes, false) => return self.trade(offer, seat, events),
            (Answer::Counter(terms), false) => {
                return self.make_offer(seat, SeatSet::of(offer.from), terms, events);
            }
            (Answer::Yes, true) => events.push(Event::Agreed { seat }),
            (Answer::Counter(terms), true) => events.push(Event::Countered { seat, terms }),
            (Answer::No, _) => events.push(Event::Declined { seat }),
        }
        self.leave_talks(seat);
        if self.options.switches.collects_answers {
            self.answers.push((seat, answer));
            self.player_mut(seat).count.show(offer.terms_of(answer).unwrap_or_default().take);
        }
    }

    /// It is called after every input.
    pub(super) fn end_talks_if_all_declined(&mut self, events: &mut Events) {
        let have_all_answered = self.offer.is_some_and(|offer| offer.to.is_empty());
        if have_all_answered
            && self.options.switches.has_short_talks
            && self.answers.iter().all(|(_, answer)| *answer == Answer::No)
        {
            events.push(Event::FoundNoTaker { seat: self.turn.seat });
            self.close_offer();
        }
    }

    pub(super) fn take_answer(&mut self, partner: Seat, events: &mut Events) {
        if let Some(offer) = self.offer
            && let Ok(terms) = self.terms_with(offer, partner)
        {
            self.trade(Offer { terms, ..offer }, partner, events);
        }
    }

    fn trade(&mut self, offer: Offer, partner: Seat, events: &mut Events) {
        self.close_offer();
        self.hand_over(offer.from, partner, offer.terms.give);
        self.hand_over(partner, offer.from, offer.terms.take);
        events.push(Event::Accepted { seat: partner, offer });
    }

    pub(super) fn withdraw_offer(&mut self, events: &mut Events) {
        events.push(Event::Withdrew { seat: self.turn.seat });
        self.close_offer();
    }

    pub(super) fn close_offer(&mut self) {
        self.offer = None;
        self.answers.clear();
    }

    /// The offer ends with its maker.
    pub(super) fn leave_talks(&mut self, seat: Seat) {
        let Some(offer) = &mut self.offer else { return };
        offer.to.remove(seat);
        self.answers.retain(|(other, _)| *other != seat);
        if offer.from == seat || (!self.options.switches.collects_answers && offer.to.is_empty()) {
            self.close_offer();
        }
    }
}
