//! The one way to play that `easy`, `normal` and `hard` share: it builds, trades and plays cards
//! to reach its goal.

use super::{bot::Bot, goals::Goal, prospects::best};
use crate::rules::{
    Chance,
    settlers::{Action, Corner, Purchase, Resource, Stage},
};

impl Bot<'_> {
    pub fn decide(self, chance: &mut Chance) -> Action {
        let view = self.view;
        let better = match view.stage() {
            _ if let Some(offer) = view.offer() => match offer.from == self.seat {
                true => self.choose_partner(offer),
                false => self.answer(offer),
            },
            Stage::MustRoll | Stage::Acting | Stage::FreeRoads(_)
                if let Some(step) = self.winning_step(chance) =>
            {
                Some(step)
            }
            Stage::Settling => self.ranked_sites().first().copied().map(Action::Settle),
            Stage::Paving(_) | Stage::FreeRoads(_) => self.free_road().map(Action::Road),
            Stage::Discarding(_) => Some(self.discard()),
            Stage::MovingRobber => self.move_robber(),
            Stage::MustRoll => self.free_own_tile(),
            _ => self.use_turn(chance),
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
        let value = |site| match self.temper.knows_openings && self.view.options().classic {
            true => prospects.opening_value(self.view, site),
            false => prospects.site_value(self.view, site, self.temper),
        };
        let mut valued: Vec<_> = sites.map(|site| (value(site), site)).collect();
        valued.sort_by(|a, b| b.0.total_cmp(&a.0));
        valued.into_iter().map(|(_, site)| site).collect()
    }

    fn use_turn(self, chance: &mut Chance) -> Option<Action> {
        let goal = self.goal();
        let wants_ducks = matches!(goal.step, Action::FillPond(_));
        // Where nothing threatens a hand, its ducks can stay there and be of use.
        let step = self.legal(goal.step).filter(|_| !wants_ducks || self.view.options().classic);
        (self.play_card(goal).or(step))
            .or_else(|| self.offer(goal, chance))
            .or_else(|| self.trade_with_bank(goal, wants_ducks))
            .or_else(|| self.spend_surplus(goal))
    }

    /// Only once the bank can supply all that the next step lacks, or the hand is at risk.
    fn trade_with_bank(self, goal: Goal, at_once: bool) -> Option<Action> {
        let (hand, rates) = (self.view.hand(), self.view.pieces(self.seat).rates);
        let (lacking, spare) = (goal.price - hand, hand - goal.cost);
        let lots = |&(kind, count): &(Resource, u16)| count / rates[kind as usize];
        let is_enough =
            usize::from(spare.kinds().map(|kind| lots(&kind)).sum::<u16>()) >= lacking.total();
        if !(is_enough || at_once || self.is_hand_at_risk()) {
            return None;
        }
        let offered = spare.kinds().filter(|kind| lots(kind) > 0);
        let mut wanted = Vec::from_iter(lacking.kinds().map(|(kind, _)| kind));
        let (give, _) = if self.temper.is_shrewd {
            let income = self.prospects().income;
            wanted.sort_by(|&one, &other| income[one as usize].total_cmp(&income[other as usize]));
            // A cheap lot first, and then what it has most of or will soon earn again.
            best(offered, |&(kind, count)| {
                f32::from(count) - 2.0 * f32::from(rates[kind as usize])
                    + 0.2 * income[kind as usize]
            })?
        } else {
            offered.max_by_key(lots)?
        };
        wanted.into_iter().find_map(|take| self.legal(Action::TradeWithBank { give, take }))
    }

    fn is_hand_at_risk(self) -> bool {
        self.view.options().classic && self.view.hand().total() > self.temper.comfortable_hand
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
}
