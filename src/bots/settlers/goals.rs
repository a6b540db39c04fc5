//! What a bot could save for, and which of that pays best for the time it takes.

use super::{
    bot::Bot,
    prospects::{Prospects, best},
};
use crate::rules::settlers::{Action, Award, Card, Hand, Purchase, Resource};

/// What a point is worth, in the units of [`Prospects::site_value`].
pub const POINT: f32 = 8.0;
/// What a development card is worth where there is no robber, in points.
const PEACEFUL_CARD: f32 = 1.1;

/// Something to save for.
#[derive(Clone, Copy)]
pub struct Goal {
    /// The first step, and what that costs.
    pub step: Action,
    pub price: Hand,
    /// What all steps cost together.
    pub cost: Hand,
    pub merit: f32,
}

impl Bot<'_> {
    pub fn goal(self) -> Goal {
        let prospects = self.prospects();
        if prospects.time_to_ducks(self.view, self.seat) * self.temper.duck_margin
            < prospects.time_to_points(self.view, self.seat)
        {
            return self.duck_goal();
        }
        best(self.goals(prospects).into_iter().flatten(), |goal| goal.merit)
            .unwrap_or_else(|| self.duck_goal())
    }

    /// Its price is always one duck more than the hand holds, so that it goes on trading for them.
    fn duck_goal(self) -> Goal {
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
        let Self { view, seat, temper } = self;
        let progress = self.progress(seat);
        let by_now = |[first, last]: [f32; 2]| first + (last - first) * progress;
        let building = |points, site| {
            POINT * points + by_now(temper.income) * prospects.site_value(view, site, temper)
        };
        let has = |purchase| view.supply(seat, purchase) > 0;
        let goal = |step, first: Purchase, cost: Hand, value: f32| {
            let time =
                prospects.time_to_afford(cost, view.hand()) + cost.total() as f32 * temper.thrift;
            Goal { step, price: first.cost(), cost, merit: value / (time + temper.patience) }
        };
        let city = best(view.pieces(seat).settlements.iter(), |&site| {
            prospects.site_value(view, site, temper)
        });
        let city = city.filter(|_| has(Purchase::City)).map(|site| {
            goal(
                Action::City(site),
                Purchase::City,
                Purchase::City.cost(),
                building(temper.city, site),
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
                goal(step, first, cost, building(temper.settlement, site))
            });
        let card = has(Purchase::Card).then(|| {
            goal(
                Action::BuyCard,
                Purchase::Card,
                Purchase::Card.cost(),
                POINT * self.card_worth(by_now(temper.card)),
            )
        });
        let award = self.way_to_award().map(|(road, roads)| {
            let cost = (0..roads).fold(Hand::EMPTY, |cost, _| cost + Purchase::Road.cost());
            goal(Action::Road(road), Purchase::Road, cost, POINT * by_now(temper.longest_road))
        });
        [city, settlement, card, award]
    }

    /// More while a knight or two would bring the largest army.
    fn card_worth(self, with_robber: f32) -> f32 {
        let (view, award) = (self.view, Award::LargestArmy);
        let knights = view.claim(self.seat, award) + view.cards()[Card::Knight];
        let [when_near, when_held] = self.temper.army;
        let usual = if view.options().classic { with_robber } else { PEACEFUL_CARD };
        match view.claim_needed(award).saturating_sub(knights) {
            _ if view.holder(award) == Some(self.seat) => usual * when_held,
            1..=2 => usual * when_near,
            _ => usual,
        }
    }
}
