//! Buys what it can afford, trades for whole groups, and builds on them.

use super::{leave_gulag, legal};
use crate::rules::{
    Chance, Game, Seat,
    index::Index,
    sold::{Action, Buildings, Bundle, Field, FieldSet, Money, Offer, Sold, Terms, Work},
};

const SMALL_CHANGE: Money = Money(50);
const RELEASE_CARD_VALUE: Money = Money(40);
const AVERAGE_ROLL: usize = 7;
/// Rents rise most steeply up to this many houses, so every street gets them first.
const BEST_HOUSES: usize = 3;
/// It keeps no memory of refusals, so it asks rarely instead.
const TURNS_PER_OFFER: usize = 4;

pub fn decide(game: &Sold, seat: Seat, chance: &mut Chance) -> Action {
    let me = Me { game, seat };
    if let Some(offer) = game.offer() {
        return me.answer(offer);
    }
    let least = game.least_action(seat);
    let better = match least {
        _ if game.is_in_debt(seat) => None,
        Action::Roll if me.danger() < Money(200) => leave_gulag(game, seat),
        Action::DeclineToBuy => me.buy(),
        Action::EndTurn => me.build().or_else(|| me.repay()).or_else(|| me.propose(chance)),
        _ => None,
    };
    better.unwrap_or(least)
}

struct Me<'a> {
    game: &'a Sold,
    seat: Seat,
}

impl Me<'_> {
    fn owned(&self) -> FieldSet {
        self.game.estate().owned_by(self.seat)
    }

    fn opponents(&self) -> impl Iterator<Item = Seat> + Clone {
        self.game.playing().without(self.seat).iter()
    }

    /// The highest rent that it could be asked for.
    fn danger(&self) -> Money {
        let theirs = Field::all().filter(|&field| !self.owned().contains(field));
        theirs.map(|field| self.game.rent(field, AVERAGE_ROLL)).max().unwrap_or_default()
    }

    fn spare_cash(&self) -> Money {
        self.game.balance(self.seat) - SMALL_CHANGE - (self.danger() / 3).min(Money(300))
    }

    fn buy(&self) -> Option<Action> {
        let field = self.game.for_sale()?;
        let board = self.game.board();
        let price = board.price(field);
        let rest = board.family(field).without(field);
        let decides_a_group = board.street(field).is_some()
            && self.game.playing().iter().any(|s| rest.is_subset(self.game.estate().owned_by(s)));
        if price > self.spare_cash() && !decides_a_group {
            return None;
        }
        legal(self.game, self.seat, Action::Buy).or_else(|| self.mortgage_to_pay(price, rest))
    }

    fn mortgage_to_pay(&self, price: Money, keep: FieldSet) -> Option<Action> {
        let board = self.game.board();
        let loose = self.owned() - keep - self.in_whole_groups(self.owned());
        let mut lacking = price - self.game.balance(self.seat);
        let mut fields = Vec::new();
        for field in (loose - self.game.estate().mortgaged()).iter() {
            lacking -= board.mortgage(field);
            fields.push(field);
            if lacking <= Money::ZERO {
                return legal(self.game, self.seat, Action::Work(Work::Mortgage, fields));
            }
        }
        None
    }

    fn in_whole_groups(&self, deeds: FieldSet) -> FieldSet {
        let board = self.game.board();
        deeds.filter(|field| board.street(field).is_some() && board.family(field).is_subset(deeds))
    }

    fn build(&self) -> Option<Action> {
        let streets = self.in_whole_groups(self.owned());
        self.plan_work(Work::Build, streets, |field, planned| {
            let levels = self.game.estate().buildings(field).levels() + planned;
            (levels >= BEST_HOUSES, levels, Field::COUNT - field.index())
        })
    }

    fn repay(&self) -> Option<Action> {
        let mortgaged = self.owned() & self.game.estate().mortgaged();
        let in_groups = self.in_whole_groups(self.owned());
        self.plan_work(Work::Repay, mortgaged, |field, _| !in_groups.contains(field))
    }

    /// Adds the most urgent piece of work that it can afford, until there is none. `urgency` is
    /// given how often the field is already in the plan, and its lowest value goes first.
    fn plan_work<U: Ord>(
        &self,
        work: Work,
        fields: FieldSet,
        urgency: impl Fn(Field, usize) -> U,
    ) -> Option<Action> {
        if fields.is_empty() {
            return None;
        }
        let budget = self.spare_cash();
        let mut plan = Vec::new();
        let mut open = fields;
        while let Some(field) = open.iter().min_by_key(|&field| {
            urgency(field, plan.iter().filter(|&&planned| planned == field).count())
        }) {
            plan.push(field);
            if !self.game.quote(self.seat, work, &plan).is_ok_and(|income| -income <= budget) {
                plan.pop();
                open.remove(field);
            }
        }
        legal(self.game, self.seat, Action::Work(work, plan))
    }

    /// A set of deeds is worth more than its parts: a whole group three times its price.
    fn value(&self, deeds: FieldSet) -> Money {
        let board = self.game.board();
        let whole = self.in_whole_groups(deeds);
        let values = deeds.iter().map(|field| {
            let deed = self.game.estate().deed(field);
            let siblings = (board.family(field) & deeds).len() - 1;
            let percent = if whole.contains(field) { 300 } else { 100 + 15 * siblings };
            let burden = if deed.mortgaged { board.repayment(field) } else { Money::ZERO };
            board.price(field) * percent / 100 + board.house_price(field) * deed.buildings.levels()
                - burden
        });
        values.sum()
    }

    /// What `seat` gains from terms that it would propose itself.
    fn gain(&self, seat: Seat, terms: Terms) -> Money {
        let loose =
            |bundle: Bundle| bundle.money + RELEASE_CARD_VALUE * bundle.release_cards.into();
        let before = self.game.estate().owned_by(seat);
        let after = (before - terms.give.deeds) | terms.take.deeds;
        self.value(after) - self.value(before) + loose(terms.take) - loose(terms.give)
    }

    /// It wants to gain, and at least two thirds of what the other side does.
    fn answer(&self, offer: &Offer) -> Action {
        let mine = self.gain(self.seat, offer.terms.mirrored());
        let theirs = self.gain(offer.from, offer.terms);
        let is_good = mine > Money::ZERO && mine * 3 >= theirs * 2;
        let accept = legal(self.game, self.seat, Action::Accept(offer.id)).filter(|_| is_good);
        accept.unwrap_or(Action::Decline(offer.id))
    }

    fn propose(&self, chance: &mut Chance) -> Option<Action> {
        if self.game.offers_this_turn() > 0 || !chance.one_in(TURNS_PER_OFFER) {
            return None;
        }
        let deals = self.opponents().flat_map(|partner| {
            self.completions(self.seat, partner).flat_map(move |take| {
                let in_return = self.completions(partner, self.seat).chain([FieldSet::EMPTY]);
                in_return.filter_map(move |give| self.even_deal(partner, give, take))
            })
        });
        let deals: Vec<_> = deals.collect();
        chance.pick(deals.into_iter())
    }

    /// The sets of bare streets with which `seller` could complete a group of `buyer`'s.
    fn completions(&self, buyer: Seat, seller: Seat) -> impl Iterator<Item = FieldSet> {
        let estate = self.game.estate();
        let (has, offered) = (estate.owned_by(buyer), estate.owned_by(seller));
        self.in_whole_groups(has | offered).iter().filter_map(move |field| {
            let group = self.game.board().family(field);
            let lacking = group - has;
            let is_bare = lacking.iter().all(|field| estate.buildings(field) == Buildings::NONE);
            (lacking.first() == Some(field) && lacking != group && is_bare).then_some(lacking)
        })
    }

    /// The swap, with the money that lets both sides gain alike.
    fn even_deal(&self, partner: Seat, give: FieldSet, take: FieldSet) -> Option<Action> {
        let of = |deeds| Bundle { deeds, ..Bundle::default() };
        let mut terms = Terms { give: of(give), take: of(take) };
        let mine = self.gain(self.seat, terms);
        let theirs = self.gain(partner, terms.mirrored());
        let same_group =
            take.first().is_some_and(|f| !(self.game.board().family(f) & give).is_empty());
        let balance = (mine - theirs) / 20 * 10;
        terms.give.money = balance.max(Money::ZERO);
        terms.take.money = (-balance).max(Money::ZERO);
        let worthwhile =
            !same_group && mine + theirs > SMALL_CHANGE && balance <= self.spare_cash();
        legal(self.game, self.seat, Action::Offer { to: partner, terms }).filter(|_| worthwhile)
    }
}
