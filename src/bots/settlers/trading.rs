//! Making offers, answering them, and choosing among the answers.

use super::{goals::Goal, prospects::best, sensible::Bot};
use crate::rules::{
    Chance, Seat,
    settlers::{Action, Hand, Offer, Resource, Terms},
};

/// With someone who is this near to winning it trades only for a windfall.
const TOO_NEAR: f32 = 0.8;
/// With this many more cards, it could buy its own back from the bank.
const WINDFALL: usize = 3;
/// What any card is worth, in the time that it takes to roll 36 times.
const SPARE_CARD: f32 = 0.03;

impl Bot<'_> {
    /// Spare cards for one that it lacks, to those who may hold that.
    pub fn offer(self, goal: Goal, chance: &mut Chance) -> Option<Action> {
        let (view, hand) = (self.view, self.view.hand());
        let (made, lacking) = (view.offers_this_turn(), goal.price - hand);
        if !view.options().player_trades
            || made >= self.temper.offers
            || lacking.total() > self.temper.trades_within
        {
            return None;
        }
        let mut spare = Vec::from_iter((hand - goal.cost).kinds());
        spare.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        let mut offers = spare.into_iter().flat_map(|(give, count)| {
            lacking.kinds().filter_map(move |(take, _)| {
                let to = self
                    .others()
                    .filter(|seat| self.progress(seat) < TOO_NEAR && self.may_hold(seat, take));
                let give = Hand::of(1 + u16::from(count > 2), give);
                self.legal(Action::Offer { to, terms: Terms { give, take: Hand::of(1, take) } })
            })
        });
        offers.nth(made.into()).filter(|_| chance.one_in(self.temper.turns_per_offer))
    }

    fn may_hold(self, seat: Seat, kind: Resource) -> bool {
        let view = self.view;
        let is_out = |bank: Hand| (view.island().size.bank() - bank - view.hand())[kind] > 0;
        view.count(seat).most[kind] > 0 && view.bank().is_none_or(is_out)
    }

    /// How much sooner it gets on by the trade, if it would make it.
    fn gain(self, goal: Goal, partner: Seat, Terms { give, take }: Terms) -> Option<f32> {
        let (hand, prospects) = (self.view.hand(), self.prospects());
        let after = hand - give + take;
        let time = |hand| prospects.time_to_afford(goal.cost, hand);
        let gain =
            time(hand) - time(after) + SPARE_CARD * (take.total() as f32 - give.total() as f32);
        // It pays a card more only for what it can build at once, out of what it does not need.
        let builds = self.view.on_turn() == Some(self.seat)
            && after.covers(goal.price)
            && (hand - goal.cost).covers(give);
        let is_fair = give.total() <= take.total() + usize::from(builds);
        let is_windfall = take.total() >= give.total() + WINDFALL;
        let suits = is_windfall || (is_fair && gain > 0.0 && self.progress(partner) < TOO_NEAR);
        (hand.covers(give) && suits).then_some(gain)
    }

    pub fn answer(self, offer: Offer) -> Option<Action> {
        let (goal, asked) = (self.goal(), offer.terms.mirrored());
        if self.gain(goal, offer.from, asked).is_some() {
            return self.legal(Action::Accept(offer.id));
        }
        // It can spare what they want, and names what it would take for that.
        let hand = self.view.hand();
        if self.view.on_turn() == Some(self.seat) || !(hand - goal.cost).covers(asked.give) {
            return None;
        }
        let count = asked.give.total().max(asked.take.total()) as u16;
        let (kind, _) = (goal.price - hand)
            .kinds()
            .find(|&(kind, _)| self.view.count(offer.from).most[kind] >= count)?;
        let terms = Terms { give: asked.give, take: Hand::of(count, kind) };
        self.gain(goal, offer.from, terms).and(self.legal(Action::Counter(offer.id, terms)))
    }

    /// The best answer, and among equals that of whoever is furthest behind.
    pub fn choose_partner(self, offer: Offer) -> Option<Action> {
        let goal = self.goal();
        let deals = self.view.answers().iter().filter_map(|&(partner, answer)| {
            let terms = offer.terms_of(answer)?;
            // It stands by its own offer.
            let gain = self.gain(goal, partner, terms).or((terms == offer.terms).then_some(0.0))?;
            Some((partner, gain - SPARE_CARD * self.progress(partner)))
        });
        let (partner, _) = best(deals, |&(_, gain)| gain)?;
        self.legal(Action::TradeWith(offer.id, partner))
    }
}
