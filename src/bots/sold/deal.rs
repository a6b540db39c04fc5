//! What one exchange is worth to each side, and what it should cost.

use super::{
    legal,
    sensible::Bot,
    valuation::{Holdings, burden, future_percent, gain_from, standing, whole_groups},
};
use crate::rules::{
    Game, Seat,
    sold::{Action, Bundle, FieldSet, Money, Objection, Sold, Terms},
};

const RELEASE_CARD: Money = Money(40);
pub const PRICE_STEP: i64 = 10;
/// A deal for less is not worth anybody's time.
const LEAST_GAIN: Money = Money(20);
const MOST_DEEDS_FOR_CASH: usize = 3;

/// An exchange between the bot and one partner, whose price is open to change.
#[derive(Clone)]
pub struct Deal<'a> {
    bot: Bot<'a>,
    partner: Seat,
    /// As the bot would propose them.
    pub terms: Terms,
    /// The bot's and the partner's standing before, and their deeds afterwards.
    before: [Money; 2],
    after: [Holdings; 2],
    /// What the bot's deeds promise beyond this deal. The partner gets that, and the bot loses it.
    promise: Money,
}

impl<'a> Deal<'a> {
    pub fn new(bot: Bot<'a>, partner: Seat, terms: Terms) -> Self {
        let cash = bot.game.balance(bot.seat) + bot.game.claim_on(partner, bot.seat);
        let own = Holdings::new(bot.game, bot.seat, bot.owned()).with_cash(cash);
        let before = [own, standing(bot.game, partner)];
        let promise =
            resale(bot, partner, terms.give.deeds) + head_start(bot, partner, terms.give.deeds);
        Self { bot, partner, terms, before, after: holdings_after(bot, partner, terms), promise }
    }

    /// The same, but for that the bot gets these deeds too.
    fn with_more(&self, deeds: FieldSet) -> Self {
        let take = Bundle { deeds: self.terms.take.deeds | deeds, ..self.terms.take };
        let terms = Terms { take, ..self.terms };
        Self { terms, after: holdings_after(self.bot, self.partner, terms), ..*self }
    }

    /// The bot's, and the partner's.
    pub fn gains(&self) -> [Money; 2] {
        let card = RELEASE_CARD * future_percent(self.bot.game, self.partner) / 100;
        let money = |bundle: Bundle| bundle.money + card * bundle.release_cards.into();
        let paid = money(self.terms.give) - money(self.terms.take);
        let cash = [
            self.bot.game.balance(self.bot.seat) + self.claim() - paid,
            self.bot.game.balance(self.partner) + paid,
        ];
        let [mine, theirs] =
            [0, 1].map(|side| self.after[side].with_cash(cash[side]) - self.before[side]);
        [mine - self.promise, theirs + self.promise]
    }

    pub fn suits(&self) -> bool {
        let [mine, theirs] = self.gains();
        mine > Money::ZERO
            && mine * 100 >= theirs * self.bot.temper.envy_percent
            && !self.is_a_swindle()
            && !self.is_too_dear()
    }

    fn is_too_dear(&self) -> bool {
        self.terms.give.money - self.terms.take.money > self.budget()
    }

    /// What the partner owes the bot can be spent with them, too.
    fn claim(&self) -> Money {
        self.bot.game.claim_on(self.partner, self.bot.seat)
    }

    fn budget(&self) -> Money {
        self.bot.cash_for_trades() + self.claim()
    }

    fn completes_partners_group(&self) -> bool {
        let (game, give) = (self.bot.game, self.terms.give.deeds);
        whole_groups(game, game.estate().owned_by(self.partner) | give).meets(give)
    }

    /// For a deal that does not suit it. There is at least one, and the weightiest is first.
    pub fn objections(&self) -> Vec<Objection> {
        let breaks_group =
            whole_groups(self.bot.game, self.bot.owned()).meets(self.terms.give.deeds);
        let all = [
            (breaks_group, Objection::BreaksGroup),
            (self.completes_partners_group(), Objection::CompletesGroup),
            (self.is_too_dear(), Objection::NeedsCash),
            (self.bot.is_in_endgame(), Objection::TooLate),
            (!self.is_too_dear(), Objection::TooLittle),
        ];
        all.into_iter().filter_map(|(holds, objection)| holds.then_some(objection)).collect()
    }

    /// Whatever the sums say, it gives no sound deed for less than its price in cash and mortgaged
    /// deeds. One that completes a group goes for twice its price, or for a group of its own.
    fn is_a_swindle(&self) -> bool {
        let (game, mortgaged) = (self.bot.game, self.bot.game.estate().mortgaged());
        let equity = |bundle: Bundle| {
            let net = |field| game.board().price(field) - burden(game, field);
            bundle.money + bundle.deeds.iter().map(net).sum::<Money>()
        };
        let Terms { give, take } = self.terms;
        let gets_a_group =
            whole_groups(game, (self.bot.owned() - give.deeds) | take.deeds).meets(take.deeds);
        (take.deeds.is_subset(mortgaged) || (self.completes_partners_group() && !gets_a_group))
            && !give.deeds.is_subset(mortgaged)
            && equity(take) < equity(give) * if self.completes_partners_group() { 2 } else { 1 }
    }

    /// What the bot pays, or below 0 what it gets.
    fn set_price(&mut self, steps: i64) {
        self.terms.give.money = Money(steps.max(0) * PRICE_STEP);
        self.terms.take.money = Money(-steps.min(0) * PRICE_STEP);
    }

    /// With the least money for which the partner gains `percent` of what the bot does. None if
    /// that cannot be paid, or does not suit the bot.
    pub fn priced(mut self, percent: usize) -> Option<Self> {
        let most = self.budget().0 / PRICE_STEP;
        let least = -self.bot.game.player(self.partner).cash.0 / PRICE_STEP;
        let is_found = self.set_first_price([least, most], |deal| {
            let [mine, theirs] = deal.gains();
            theirs > Money::ZERO && theirs * 100 >= mine * percent
        });
        (is_found && self.is_worthwhile()).then_some(self)
    }

    fn is_worthwhile(&self) -> bool {
        self.gains()[0] >= LEAST_GAIN && self.suits()
    }

    /// Sets the first price on the way from one to the other that `fits`, as all later ones must.
    /// Returns whether there is any.
    fn set_first_price(&mut self, [from, to]: [i64; 2], fits: impl Fn(&Self) -> bool) -> bool {
        let mut fits_at = |steps| {
            self.set_price(steps);
            fits(self)
        };
        if !fits_at(to) {
            return false;
        }
        let (mut unfit, mut fit) = (from - (to - from).signum(), to);
        while unfit.abs_diff(fit) > 1 {
            let middle = unfit.midpoint(fit);
            *if fits_at(middle) { &mut fit } else { &mut unfit } = middle;
        }
        fits_at(fit)
    }

    /// At the best price for the partner that suits the bot, whatever is in it for them.
    fn at_asking_price(mut self) -> Option<Self> {
        let cash = self.bot.game.player(self.partner).cash;
        let asked_of_it = self.terms.give.money.min(self.budget()).max(Money::ZERO);
        let way = [asked_of_it.0 / PRICE_STEP, -cash.0 / PRICE_STEP];
        let is_found = self.set_first_price(way, Self::is_worthwhile);
        // To ask for a gift is no offer.
        (is_found && self.terms.give != Bundle::default()).then_some(self)
    }

    /// At its asking price. If the partner's cash does not reach, it asks for as few of their
    /// dearest loose deeds as will do.
    pub fn with_deeds_for_lacking_cash(&self) -> Option<Self> {
        let in_cash = self.clone().at_asking_price();
        if in_cash.is_some() || self.terms.give.deeds.is_empty() {
            return in_cash;
        }
        let (game, Terms { give, take }) = (self.bot.game, self.terms);
        let owned = game.estate().owned_by(self.partner);
        let loose = (owned - take.deeds - whole_groups(game, owned))
            .filter(|field| !game.board().family(field).meets(give.deeds | game.estate().built()));
        let mut loose = Vec::from_iter(loose.iter());
        loose.sort_by_key(|&field| -game.worth_of(field));
        let with =
            |count| self.with_more(loose.iter().copied().take(count).collect()).at_asking_price();
        // Most often even that is too little, which spares the search.
        let with_most = with(MOST_DEEDS_FOR_CASH)?;
        (1..MOST_DEEDS_FOR_CASH).find_map(with).or(Some(with_most))
    }

    /// Better for the bot by a quarter of the way from what was `offered`, as far as the partner can
    /// pay.
    pub fn with_room_to_haggle(mut self, offered: Terms) -> Self {
        let steps = |terms: Terms| (terms.give.money - terms.take.money).0 / PRICE_STEP;
        let (least, offered) = (steps(self.terms), steps(offered));
        let payable = -self.bot.game.player(self.partner).cash.0 / PRICE_STEP;
        // A buyer still bids more than a mortgage would bring.
        let lowest = if least > 0 { (2 * least + 2) / 3 } else { payable };
        self.set_price((least - (offered - least).max(0) / 4).max(lowest));
        self
    }

    /// At the price nearest to `target` that suits it, on the way there from one that it has `named`.
    pub fn moved(mut self, named: Money, target: Money) -> Option<Self> {
        let way = [target, named].map(|price| price.0.div_euclid(PRICE_STEP));
        self.set_first_price(way, Self::suits).then_some(self)
    }

    /// With all that it can spare, if that is at least the list price and suits it.
    pub fn at_its_limit(mut self) -> Option<Self> {
        self.set_price(self.bot.cash_for_trades().0 / PRICE_STEP);
        let is_decent = self.terms.give.money >= self.list_price();
        (is_decent && self.is_worthwhile()).then_some(self)
    }

    /// What the deeds that the bot would get cost at the bank.
    fn list_price(&self) -> Money {
        self.terms.take.deeds.iter().map(|field| self.bot.game.board().price(field)).sum()
    }

    /// With no more than that multiple of the list price in money.
    pub fn capped(mut self, percent: usize) -> Self {
        let most = (self.list_price() * percent / 100).0 / PRICE_STEP * PRICE_STEP;
        self.terms.give.money = self.terms.give.money.min(Money(most));
        self
    }

    pub fn offer(&self) -> Option<Action> {
        legal(self.bot.game, self.bot.seat, Action::Offer { to: self.partner, terms: self.terms })
    }
}

fn holdings_after(bot: Bot, partner: Seat, terms: Terms) -> [Holdings; 2] {
    [(bot.seat, terms), (partner, terms.mirrored())].map(|(seat, terms)| {
        let deeds = (bot.game.estate().owned_by(seat) - terms.give.deeds) | terms.take.deeds;
        Holdings::new(bot.game, seat, deeds)
    })
}

/// Half of what the deeds would bring a third player whose group they complete.
fn resale(bot: Bot, partner: Seat, deeds: FieldSet) -> Money {
    let game = bot.game;
    let from = |third: Seat| {
        let wanted = whole_groups(game, game.estate().owned_by(third) | deeds) & deeds;
        if wanted.is_empty() {
            return Money::ZERO;
        }
        premium(game, third, wanted) / 2
    };
    game.playing().without(bot.seat).without(partner).iter().map(from).max().unwrap_or_default()
}

/// A third of what a group would bring the partner, if the deeds leave them one street short of it.
fn head_start(bot: Bot, partner: Seat, deeds: FieldSet) -> Money {
    let (game, owned) = (bot.game, bot.game.estate().owned_by(partner));
    let is_nearly_whole = |group: &&FieldSet| {
        let lacking = **group - owned - deeds;
        group.meets(deeds)
            && group.meets(owned)
            && lacking.len() == 1
            && !lacking.meets(bot.owned())
    };
    game.board()
        .groups
        .iter()
        .filter(is_nearly_whole)
        .map(|&group| premium(game, partner, group - owned) / 3)
        .sum()
}

/// What the deeds would bring the seat, beyond their price.
fn premium(game: &Sold, seat: Seat, deeds: FieldSet) -> Money {
    gain_from(game, seat, deeds) - deeds.iter().map(|field| game.worth_of(field)).sum()
}
