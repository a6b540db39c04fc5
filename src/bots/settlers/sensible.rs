//! Picks the goal that pays best for the time it takes, and builds, trades and plays cards to
//! reach it.

use super::prospects::{Prospects, best};
use crate::rules::{
    Chance, Seat, SeatSet,
    index::Index,
    settlers::{
        Action, Award, Card, Corner, CornerSet, Edge, EdgeSet, Hand, Offer, Play, Purchase,
        Resource, SAFE_HAND, Stage, Terms, Tile, View,
    },
};

const FURTHEST_SITE: usize = 3;
/// What a point is worth, in the units of [`Prospects::site_value`].
const POINT: f32 = 8.0;
/// Keeps a goal that is at hand from outshining all others.
const PATIENCE: f32 = 0.25;
const TURNS_PER_OFFER: usize = 2;

/// Something to save for.
#[derive(Clone, Copy)]
pub struct Goal {
    /// The first step, and what that costs.
    pub step: Action,
    price: Hand,
    /// Of all steps.
    cost: Hand,
    pub merit: f32,
}

#[derive(Clone, Copy)]
pub struct Bot<'a> {
    pub view: View<'a>,
    pub seat: Seat,
}

impl<'a> Bot<'a> {
    pub fn new(view: View<'a>, seat: Seat) -> Self {
        Self { view, seat }
    }

    pub fn prospects(self) -> Prospects {
        Prospects::of(self.view, self.seat)
    }

    pub fn legal(self, action: Action) -> Option<Action> {
        self.view.check(&action).is_ok().then_some(action)
    }

    pub fn decide(self, chance: &mut Chance) -> Action {
        let view = self.view;
        let better = match view.stage() {
            _ if let Some(offer) = view.offer() => self.answer(offer),
            Stage::Settling => self.ranked_sites().first().copied().map(Action::Settle),
            Stage::Paving(_) | Stage::FreeRoads(_) => self.free_road().map(Action::Road),
            Stage::Discarding(_) => Some(self.discard()),
            Stage::MovingRobber => self.move_robber(),
            Stage::MustRoll => self.free_own_tile(),
            _ => self.use_turn(self.goal(), chance),
        };
        better.unwrap_or_else(|| view.least_action(chance))
    }

    /// As a beginner does: a good site rather than the best, and now and then a missed chance.
    pub fn decide_carelessly(self, decisions_per_lapse: usize, chance: &mut Chance) -> Action {
        match self.view.stage() {
            Stage::Settling => Action::Settle(self.ranked_sites()[chance.below(6)]),
            _ if chance.one_in(decisions_per_lapse) => self.view.least_action(chance),
            _ => self.decide(chance),
        }
    }

    /// The best first.
    pub fn ranked_sites(self) -> Vec<Corner> {
        let prospects = self.prospects();
        let sites = self.view.sites(self.seat).iter();
        let mut valued: Vec<_> =
            sites.map(|site| (prospects.site_value(self.view, site), site)).collect();
        valued.sort_by(|a, b| b.0.total_cmp(&a.0));
        valued.into_iter().map(|(_, site)| site).collect()
    }

    pub fn goal(self) -> Option<Goal> {
        let prospects = self.prospects();
        if prospects.time_to_ducks(self.view, self.seat)
            < prospects.time_to_points(self.view, self.seat)
        {
            return Some(self.duck_goal());
        }
        best(self.goals(prospects).into_iter().flatten(), |goal| goal.merit)
            .or(Some(self.duck_goal()))
    }

    pub fn duck_goal(self) -> Goal {
        let lacking = self.view.options().ducks.saturating_sub(self.view.pond(self.seat));
        let step = Action::FillPond(self.view.hand()[Resource::Duck].max(1));
        let cost = Hand::of(lacking as u16, Resource::Duck);
        Goal {
            step,
            price: Hand::of(self.view.hand()[Resource::Duck] + 1, Resource::Duck),
            cost,
            merit: 0.0,
        }
    }

    pub fn goals(self, prospects: Prospects) -> [Option<Goal>; 4] {
        let Self { view, seat } = self;
        let has = |purchase| view.supply(seat, purchase) > 0;
        let goal = |step, first: Purchase, cost: Hand, value: f32| {
            let time = prospects.time_to_afford(cost, view.hand()) + cost.total() as f32 * 0.02;
            Goal { step, price: first.cost(), cost, merit: value / (time + PATIENCE) }
        };
        let city =
            best(view.pieces(seat).settlements.iter(), |&site| prospects.site_value(view, site));
        let city = city.filter(|_| has(Purchase::City)).map(|site| {
            goal(
                Action::City(site),
                Purchase::City,
                Purchase::City.cost(),
                POINT + prospects.site_value(view, site),
            )
        });
        let settlement = has(Purchase::Settlement)
            .then(|| self.way_to_site(prospects))
            .flatten()
            .map(|(site, road, roads)| {
                let cost = (0..roads)
                    .fold(Purchase::Settlement.cost(), |cost, _| cost + Purchase::Road.cost());
                let (step, first) = road
                    .map_or((Action::Settle(site), Purchase::Settlement), |road| {
                        (Action::Road(road), Purchase::Road)
                    });
                goal(step, first, cost, POINT + prospects.site_value(view, site))
            });
        let card = has(Purchase::Card)
            .then(|| goal(Action::BuyCard, Purchase::Card, Purchase::Card.cost(), POINT * 0.8));
        let award = self.way_to_award().map(|(road, roads)| {
            let cost = (0..roads).fold(Hand::EMPTY, |cost, _| cost + Purchase::Road.cost());
            goal(Action::Road(road), Purchase::Road, cost, POINT * 1.5)
        });
        [city, settlement, card, award]
    }

    /// The best site within reach, with the first road there and the number of roads.
    fn way_to_site(self, prospects: Prospects) -> Option<(Corner, Option<Edge>, usize)> {
        let Self { view, seat } = self;
        let (barriers, vacant) = (view.barriers(seat), view.vacant());
        let mut frontier = match view.stage() {
            Stage::Paving(settlement) => CornerSet::of(settlement),
            _ => view.pieces(seat).reach - barriers,
        };
        let (mut seen, mut first_road) = (frontier | barriers, [None; Corner::COUNT]);
        let mut found: Option<(f32, Corner, usize)> = None;
        for roads in 0..=FURTHEST_SITE.min(view.supply(seat, Purchase::Road)) {
            for site in (frontier & vacant).iter() {
                let value = (POINT + prospects.site_value(view, site)) / (2 + roads) as f32;
                found = found.filter(|(known, ..)| *known >= value).or(Some((value, site, roads)));
            }
            if found.is_some() && roads > 0 {
                break;
            }
            for from in std::mem::take(&mut frontier).iter() {
                for road in (from.edges() - view.roads()).iter() {
                    let to = road.other_end(from);
                    if !seen.contains(to) {
                        seen.insert(to);
                        frontier.insert(to);
                        first_road[to.index()] = first_road[from.index()].or(Some(road));
                    }
                }
            }
        }
        found.map(|(_, site, roads)| (site, first_road[site.index()], roads))
    }

    /// A road that lengthens its longest, and how many it takes to get the award, if few do.
    fn way_to_award(self) -> Option<(Edge, usize)> {
        let Self { view, seat } = self;
        let (award, pieces) = (Award::LongestRoad, view.pieces(seat));
        let needed =
            view.holder(award).map_or(award.least(), |holder| view.claim(holder, award) + 1);
        let lacking = usize::from(needed.saturating_sub(pieces.longest_road)).max(1);
        let is_near =
            view.holder(award) != Some(seat) && lacking <= view.supply(seat, Purchase::Road).min(2);
        is_near.then(|| self.lengthening_road())?.map(|road| (road, lacking))
    }

    fn lengthening_road(self) -> Option<Edge> {
        let (pieces, barriers) = (self.view.pieces(self.seat), self.view.barriers(self.seat));
        let with = |road| EdgeSet::of(road) | pieces.roads;
        let at_an_end =
            |road: &Edge| road.ends().iter().any(|end| (end.edges() & pieces.roads).len() == 1);
        let mut routes = self.view.routes(self.seat).iter().filter(at_an_end);
        routes.find(|&road| with(road).longest_walk(barriers) > pieces.longest_road)
    }

    fn free_road(self) -> Option<Edge> {
        self.way_to_site(self.prospects())
            .and_then(|(_, road, _)| road)
            .or_else(|| self.lengthening_road())
    }

    pub fn use_turn(self, goal: Option<Goal>, chance: &mut Chance) -> Option<Action> {
        let goal = goal?;
        let wants_ducks = matches!(goal.step, Action::FillPond(_));
        // Where nothing threatens a hand, its ducks can stay there and be of use.
        let step = self.legal(goal.step).filter(|_| !wants_ducks || self.view.options().classic);
        (self.play_card(goal).or(step))
            .or_else(|| self.offer(goal, chance))
            .or_else(|| self.trade_with_bank(goal, wants_ducks))
            .or_else(|| self.spend_surplus(goal))
    }

    fn play_card(self, goal: Goal) -> Option<Action> {
        let view = self.view;
        let lacking = goal.cost - view.hand();
        let playable = Card::ALL
            .into_iter()
            .filter(|&card| view.cards()[card] > 0 && view.check_card(card).is_ok());
        playable.rev().find_map(|card| {
            let mut wanted =
                lacking.kinds().flat_map(|(kind, count)| std::iter::repeat_n(kind, count.into()));
            let play = match card {
                Card::Point => Play::Point,
                Card::Roads => Play::Roads,
                Card::Knight if view.options().classic => Play::Knight(None),
                Card::Knight => Play::Knight(self.leader(view.victims(None))),
                Card::Plenty => {
                    Play::Plenty([wanted.next()?, wanted.next().unwrap_or(Resource::Grain)])
                }
                Card::Monopoly => Play::Monopoly(best(wanted, |&kind| {
                    self.others()
                        .iter()
                        .map(|seat| Prospects::of(view, seat).income[kind as usize])
                        .sum()
                })?),
            };
            self.legal(Action::Play(play))
        })
    }

    fn others(self) -> SeatSet {
        self.view.playing().without(self.seat)
    }

    /// How near to winning it looks, from 0 to 1.
    fn progress(self, seat: Seat) -> f32 {
        let (view, goal) = (self.view, self.view.options());
        f32::max(
            view.points(seat) as f32 / goal.points as f32,
            view.ducks(seat) as f32 / goal.ducks as f32,
        )
    }

    fn leader(self, among: SeatSet) -> Option<Seat> {
        best(among.iter(), |&seat| self.progress(seat))
    }

    /// Only once the bank can supply all that the next step lacks, or the hand is at risk.
    fn trade_with_bank(self, goal: Goal, at_once: bool) -> Option<Action> {
        let (hand, rates) = (self.view.hand(), self.view.pieces(self.seat).rates);
        let (lacking, spare) = (goal.price - hand, hand - goal.cost);
        let lots = |&(kind, count): &(Resource, u16)| count / rates[kind as usize];
        let (give, _) = spare.kinds().max_by_key(lots)?;
        let is_enough =
            usize::from(spare.kinds().map(|kind| lots(&kind)).sum::<u16>()) >= lacking.total();
        let mut trades = lacking.kinds().filter(|_| is_enough || at_once || self.is_hand_at_risk());
        trades.find_map(|(take, _)| {
            self.legal(Action::TradeWithBank { give, take })
                .filter(|_| lots(&(give, spare[give])) > 0)
        })
    }

    fn is_hand_at_risk(self) -> bool {
        self.view.options().classic && self.view.hand().total() > SAFE_HAND
    }

    /// On whatever does not hold the goal up.
    fn spend_surplus(self, goal: Goal) -> Option<Action> {
        let hand = self.view.hand();
        let spare = if self.is_hand_at_risk() { hand } else { hand - goal.cost };
        if !Purchase::ALL.iter().any(|purchase| spare.covers(purchase.cost())) {
            return None;
        }
        let affordable = self
            .goals(self.prospects())
            .into_iter()
            .flatten()
            .filter(|other| spare.covers(other.price));
        best(affordable, |other| other.merit).and_then(|other| self.legal(other.step))
    }

    /// One spare card for one that it lacks, to all who are not about to win.
    fn offer(self, goal: Goal, chance: &mut Chance) -> Option<Action> {
        let (view, hand) = (self.view, self.view.hand());
        if !view.options().player_trades
            || view.offers_this_turn() > 0
            || (goal.price - hand).total() != 1
        {
            return None;
        }
        let (give, count) = (hand - goal.cost).kinds().max_by_key(|&(_, count)| count)?;
        let to = self.others().filter(|seat| self.progress(seat) < 0.8 && view.hand_size(seat) > 0);
        let terms =
            Terms { give: Hand::of(1 + u16::from(count > 2), give), take: goal.price - hand };
        self.legal(Action::Offer { to, terms }).filter(|_| chance.one_in(TURNS_PER_OFFER))
    }

    fn answer(self, offer: Offer) -> Option<Action> {
        let (hand, goal, prospects) = (self.view.hand(), self.goal()?, self.prospects());
        let time = |hand| prospects.time_to_afford(goal.cost, hand);
        let Terms { give: theirs, take: ours } = offer.terms;
        if self.progress(offer.from) >= 0.8
            || !hand.covers(ours)
            || ours.total() > theirs.total() + 1
        {
            return None;
        }
        let is_counter = self.view.on_turn() == Some(self.seat);
        match time(hand - ours + theirs) < time(hand) {
            true => self.legal(Action::Accept(offer.id)),
            // It can spare what they want, and names what it would take for that.
            false if !is_counter && (hand - goal.cost).covers(ours) => {
                let (kind, _) = (goal.price - hand).kinds().next()?;
                self.legal(Action::Counter(
                    offer.id,
                    Terms { give: ours, take: Hand::of(ours.total() as u16, kind) },
                ))
            }
            false => None,
        }
    }

    /// What it has most of beyond its goal.
    fn discard(self) -> Action {
        let (hand, keep) = (self.view.hand(), self.goal().map_or(Hand::EMPTY, |goal| goal.cost));
        Action::Discard((0..self.view.cards_to_discard(self.seat)).fold(Hand::EMPTY, |gone, _| {
            let most = (hand - gone)
                .kinds()
                .max_by_key(|&(kind, count)| i32::from(count) - i32::from(keep[kind]));
            gone + most.map(|(kind, _)| kind).into_iter().collect()
        }))
    }

    fn free_own_tile(self) -> Option<Action> {
        let is_blocked =
            self.view.robber()?.corners().meets(self.view.pieces(self.seat).buildings());
        self.legal(Action::Play(Play::Knight(None))).filter(|_| is_blocked)
    }

    /// Where it costs the leaders most, and the bot nothing.
    fn move_robber(self) -> Option<Action> {
        let view = self.view;
        let harm = |tile: &Tile| {
            let share = |seat| view.pieces(seat).share(tile.corners()) as f32;
            let theirs: f32 =
                self.others().iter().map(|seat| share(seat) * (0.3 + self.progress(seat))).sum();
            (theirs - 3.0 * share(self.seat))
                * view.island().land(*tile).map_or(0.0, |land| land.odds() as f32)
        };
        let to = best(Tile::all().filter(|&tile| Some(tile) != view.robber()), harm)?;
        Some(Action::MoveRobber { to, victim: self.leader(view.victims(Some(to))) })
    }
}
