//! Making offers that complete groups, and answering those of others.

use super::{
    legal,
    sensible::Bot,
    valuation::{Holdings, standing, whole_groups},
};
use crate::rules::{
    Chance, Seat,
    index::Index,
    sold::{Action, Bundle, FieldSet, Money, Offer, Terms},
};

const RELEASE_CARD: Money = Money(40);
const PRICE_STEP: i64 = 10;
/// A deal for less is not worth anybody's time.
const LEAST_GAIN: Money = Money(20);
/// It counters only this early in a turn's talks.
const OFFERS_IN_TALKS: u8 = 3;
/// After a refusal it leaves that player in peace for this many turns, and then for longer.
const PAUSE_AFTER_REFUSAL: u32 = 4;

/// An exchange between the bot and one partner, whose price is open to change.
pub struct Deal<'a> {
    bot: Bot<'a>,
    partner: Seat,
    /// As the bot would propose them.
    terms: Terms,
    /// The bot's and the partner's deeds afterwards, each with their standing before.
    sides: [(Holdings, Money); 2],
}

impl<'a> Deal<'a> {
    pub fn new(bot: Bot<'a>, partner: Seat, terms: Terms) -> Self {
        let sides = [(bot.seat, terms), (partner, terms.mirrored())].map(|(seat, terms)| {
            let deeds = (bot.game.estate().owned_by(seat) - terms.give.deeds) | terms.take.deeds;
            (Holdings::new(bot.game, deeds), standing(bot.game, seat))
        });
        Self { bot, partner, terms, sides }
    }

    /// The bot's, and the partner's.
    pub fn gains(&self) -> [Money; 2] {
        let money = |bundle: Bundle| bundle.money + RELEASE_CARD * bundle.release_cards.into();
        let paid = money(self.terms.give) - money(self.terms.take);
        let cash = [
            self.bot.game.balance(self.bot.seat) - paid,
            self.bot.game.balance(self.partner) + paid,
        ];
        [0, 1].map(|side| self.sides[side].0.with_cash(cash[side]) - self.sides[side].1)
    }

    fn suits(&self) -> bool {
        let [mine, theirs] = self.gains();
        mine > Money::ZERO
            && mine * 100 >= theirs * self.bot.temper.envy_percent
            && !self.is_a_swindle()
    }

    /// Whatever the sums say, it gives no sound deed for less than its price in cash and mortgaged
    /// deeds, and none that completes a group for less than twice that.
    fn is_a_swindle(&self) -> bool {
        let (board, mortgaged) = (self.bot.game.board(), self.bot.game.estate().mortgaged());
        let equity = |bundle: Bundle| {
            let burden = |field| {
                if mortgaged.contains(field) { board.repayment(field) } else { Money::ZERO }
            };
            bundle
                .deeds
                .iter()
                .fold(bundle.money, |sum, field| sum + board.price(field) - burden(field))
        };
        let Terms { give, take } = self.terms;
        let completes =
            whole_groups(self.bot.game, self.bot.game.estate().owned_by(self.partner) | give.deeds)
                .meets(give.deeds);
        take.deeds.is_subset(mortgaged)
            && !give.deeds.is_subset(mortgaged)
            && equity(take) < equity(give) * if completes { 2 } else { 1 }
    }

    /// With the least money for which the partner gains `percent` of what the bot does. None if
    /// that cannot be paid, or does not suit the bot.
    pub fn priced(mut self, percent: usize) -> Option<Self> {
        let mut most = self.bot.spare_cash().0.max(0) / PRICE_STEP;
        let mut least = -self.bot.game.player(self.partner).cash.0 / PRICE_STEP;
        let mut is_enough = |steps: i64| {
            self.terms.give.money = Money(steps.max(0) * PRICE_STEP);
            self.terms.take.money = Money(-steps.min(0) * PRICE_STEP);
            let [mine, theirs] = self.gains();
            theirs > Money::ZERO && theirs * 100 >= mine * percent
        };
        while least < most && is_enough(most) {
            let middle = (least + most).div_euclid(2);
            if is_enough(middle) { most = middle } else { least = middle + 1 }
        }
        (is_enough(most) && self.suits() && self.gains()[0] >= LEAST_GAIN).then_some(self)
    }

    pub fn offer(&self) -> Option<Action> {
        legal(self.bot.game, self.bot.seat, Action::Offer { to: self.partner, terms: self.terms })
    }
}

impl Bot<'_> {
    pub fn answer(self, offer: &Offer) -> Action {
        let (deal, terms) = (Deal::new(self, offer.from, offer.terms.mirrored()), offer.terms);
        let answer = if deal.suits() {
            Some(Action::Accept(offer.id))
        } else if self.game.offers_this_turn() < OFFERS_IN_TALKS
            && !(terms.give.deeds | terms.take.deeds).is_empty()
        {
            deal.priced(100).map(|deal| Action::Counter(offer.id, deal.terms))
        } else {
            None
        };
        answer
            .and_then(|answer| legal(self.game, self.seat, answer))
            .unwrap_or(Action::Decline(offer.id))
    }

    /// It splits the gain evenly.
    pub fn propose(self, chance: &mut Chance) -> Option<Action> {
        if self.game.offers_this_turn() > 0 || !chance.one_in(self.temper.turns_per_offer) {
            return None;
        }
        let partners = self.opponents().filter(|&partner| self.may_approach(partner));
        let partner = chance.pick(partners)?;
        let swap = chance.pick(self.swaps(partner))?;
        Deal::new(self, partner, swap).priced(100)?.offer()
    }

    pub fn may_approach(self, partner: Seat) -> bool {
        let me = self.game.player(self.seat);
        let rebuffs = me.rebuffs[partner.index()];
        me.turns_had >= rebuffs.turn + PAUSE_AFTER_REFUSAL * u32::from(rebuffs.count.min(5))
    }

    /// Exchanges of deeds that complete one of its groups, and perhaps one of the partner's.
    pub fn swaps(self, partner: Seat) -> impl Iterator<Item = Terms> + Clone {
        let of = |deeds| Bundle { deeds, ..Bundle::default() };
        self.completions(self.seat, partner).flat_map(move |(group, take)| {
            let in_return =
                self.completions(partner, self.seat).filter(move |(other, _)| *other != group);
            let gives = in_return.map(|(_, give)| give).chain([FieldSet::EMPTY]);
            gives.map(move |give| Terms { give: of(give), take: of(take) })
        })
    }

    /// The groups that `seller` could complete for `buyer`, each with the bare streets it takes.
    fn completions(
        self,
        buyer: Seat,
        seller: Seat,
    ) -> impl Iterator<Item = (FieldSet, FieldSet)> + Clone {
        let estate = self.game.estate();
        let (has, for_sale) = (estate.owned_by(buyer), estate.owned_by(seller) - estate.built());
        let groups = self.game.board().groups.iter().map(move |&group| (group, group - has));
        groups.filter(move |&(group, lacking)| {
            lacking.is_subset(for_sale) && !lacking.is_empty() && lacking != group
        })
    }
}
