//! Making offers, answering them, and choosing among the answers.

use super::{bot::Bot, goals::Goal, prospects::best};
use crate::rules::{
    Chance, Seat,
    settlers::{Action, Award, Hand, Offer, Resource, Terms},
};

/// A good turn brings this many points, so whoever lacks no more gets no card from it.
const POINTS_IN_ONE_TURN: usize = 2;
const DUCKS_IN_ONE_TURN: usize = 4;
/// With this many more cards, it could buy its own back from the bank.
const WINDFALL: usize = 3;
/// An answer counts this much less if it comes from a player who is about to win.
const LEAD_PENALTY: f32 = 0.03;

impl Bot<'_> {
    /// Each offer interrupts the others. So it asks only for the one card with which it can build at once,
    /// asks only those whom it has counted to hold it, and pays two for it if it can.
    pub fn offer(self, goal: Goal, chance: &mut Chance) -> Option<Action> {
        let (view, hand) = (self.view, self.view.hand());
        let take = goal.price - hand;
        if !view.options().player_trades || view.offers_this_turn() > 0 || take.total() != 1 {
            return None;
        }
        let (kind, spare) = (hand - goal.cost).kinds().max_by_key(|&(_, count)| count)?;
        let held = |seat| {
            if self.temper.is_shrewd { view.count(seat).most } else { view.count(seat).least }
        };
        let to = self.others().filter(|seat| held(seat).covers(take) && !self.may_win_soon(seat));
        let terms = Terms { give: Hand::of(spare.min(2), kind), take };
        self.legal(Action::Offer { to, terms })
            .filter(|_| chance.one_in(self.temper.turns_per_offer))
    }

    /// It reckons with a monument among their cards, and with an award that they are one step from.
    fn may_win_soon(self, seat: Seat) -> bool {
        let (view, goal) = (self.view, self.view.options());
        let is_in_reach = |award| {
            view.holder(award) != Some(seat)
                && view.claim(seat, award) + 1 >= view.claim_needed(award)
        };
        let hidden = view.cards_held(seat).min(1);
        let soon = match Award::ALL.into_iter().any(is_in_reach) {
            true => Award::POINTS + 1,
            false => POINTS_IN_ONE_TURN,
        };
        view.points(seat) + hidden + soon >= goal.points
            || view.ducks(seat) + DUCKS_IN_ONE_TURN >= goal.ducks
    }

    /// How much sooner it gets on by the trade, if it would make it.
    fn gain(self, goal: Goal, partner: Seat, Terms { give, take }: Terms) -> Option<f32> {
        let (hand, prospects) = (self.view.hand(), self.prospects());
        let after = hand - give + take;
        let time = |hand| prospects.time_to_afford(goal.cost, hand);
        let gain = time(hand) - time(after)
            + self.temper.spare_card * (take.total() as f32 - give.total() as f32);
        // It pays a card more only for what it can build at once, out of what it does not need.
        let builds = self.view.on_turn() == Some(self.seat)
            && after.covers(goal.price)
            && (hand - goal.cost).covers(give);
        let is_fair = give.total() <= take.total() + usize::from(builds);
        let is_windfall = take.total() >= give.total() + WINDFALL;
        let suits = (is_windfall || (is_fair && gain > 0.0)) && !self.may_win_soon(partner);
        (hand.covers(give) && suits).then_some(gain)
    }

    pub fn answer(self, offer: Offer) -> Option<Action> {
        let (goal, asked) = (self.goal(), offer.terms.mirrored());
        if asked.has_open_side() {
            return self.fill_in(offer, goal);
        }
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

    /// Card for card, with the kind that suits it best.
    fn fill_in(self, offer: Offer, goal: Goal) -> Option<Action> {
        let named = offer.terms.mirrored();
        let count = (named.give + named.take).total() as u16;
        let ways = Resource::ALL.into_iter().filter_map(|kind| {
            let terms = match named.give {
                Hand::EMPTY => Terms { give: Hand::of(1, kind), ..named },
                _ if self.view.count(offer.from).most[kind] < count => return None,
                _ => Terms { take: Hand::of(count, kind), ..named },
            };
            Some((
                self.legal(Action::Counter(offer.id, terms))?,
                self.gain(goal, offer.from, terms)?,
            ))
        });
        best(ways, |&(_, gain)| gain).map(|(counter, _)| counter)
    }

    /// The best answer, and among equals that of whoever is furthest behind.
    pub fn choose_partner(self, offer: Offer) -> Option<Action> {
        let goal = self.goal();
        let deals = self.view.answers().iter().filter_map(|&(partner, answer)| {
            let terms = offer.terms_of(answer)?;
            // It stands by its own offer.
            let gain = self.gain(goal, partner, terms).or((terms == offer.terms).then_some(0.0))?;
            Some((partner, gain - LEAD_PENALTY * self.progress(partner)))
        });
        let (partner, _) = best(deals, |&(_, gain)| gain)?;
        self.legal(Action::TradeWith(offer.id, partner))
    }
}
