//! What a player's buildings bring in, and what places and cards are worth to them.

use super::temper::Temper;
use crate::rules::{
    Seat,
    settlers::{Corner, CornerSet, Hand, Purchase, Resource, View},
};

/// Cards spent for each point, with the roads that it takes.
const CARDS_PER_POINT: f32 = 7.0;
/// Each point speeds the next ones up, which ducks do not.
const GROWTH_PER_POINT: f32 = 1.12;

#[derive(Clone, Copy)]
pub struct Prospects {
    /// Cards of each kind in 36 rolls.
    pub income: [f32; 5],
    pub rates: [u16; 5],
}

impl Prospects {
    pub fn of(view: View, seat: Seat) -> Self {
        let pieces = view.pieces(seat);
        let mut income = [0.0; 5];
        for (corners, cards) in [(pieces.settlements, 1), (pieces.cities, 2)] {
            for land in corners.iter().flat_map(|corner| view.island().lands_at(corner)) {
                income[land.resource as usize] += (land.odds() * cards) as f32;
            }
        }
        Self { income, rates: pieces.rates }
    }

    /// What the bank would give, card by card, for the income beyond these kinds.
    fn tradeable(&self, is_needed: impl Fn(Resource) -> bool) -> f32 {
        let spare = Resource::ALL.into_iter().filter(|&kind| !is_needed(kind));
        spare.map(|kind| self.income[kind as usize] / f32::from(self.rates[kind as usize])).sum()
    }

    /// About how long it takes to get from `hand` to `cost`, in 36 rolls.
    pub fn time_to_afford(&self, cost: Hand, hand: Hand) -> f32 {
        let lacking = cost - hand;
        let spare = (hand - cost)
            .kinds()
            .map(|(kind, count)| f32::from(count) / f32::from(self.rates[kind as usize]));
        let (mut in_hand, from_bank) =
            (spare.sum::<f32>().floor(), self.tradeable(|kind| lacking[kind] > 0));
        let mut time = 0.0;
        for (kind, count) in lacking.kinds() {
            let bought = in_hand.min(count.into());
            in_hand -= bought;
            time += (f32::from(count) - bought) / (self.income[kind as usize] + from_bank + 0.1);
        }
        time
    }

    pub fn time_to_ducks(&self, view: View, seat: Seat) -> f32 {
        let lacking = view.options().ducks.saturating_sub(view.ducks(seat)) as f32;
        lacking
            / (self.income[Resource::Duck as usize]
                + self.tradeable(|kind| kind == Resource::Duck)
                + 0.1)
    }

    pub fn time_to_points(&self, view: View, seat: Seat) -> f32 {
        let lacking = view.options().points.saturating_sub(view.points(seat));
        // What it has too much of goes to the bank, for less.
        let usual = self.income.iter().sum::<f32>() / 5.0;
        let kinds = self.income.iter().zip(self.rates);
        let useful: f32 = kinds
            .map(|(&income, rate)| {
                income.min(usual * 1.5) + (income - usual * 1.5).max(0.0) / f32::from(rate)
            })
            .sum();
        (0..lacking as i32)
            .map(|point| CARDS_PER_POINT / (useful * GROWTH_PER_POINT.powi(point) + 0.1))
            .sum()
    }

    /// Of one of the two first settlements. Self-play has found these weights: cities and cards win more
    /// than roads do, and the second site should bring what the first lacks.
    pub fn opening_value(&self, view: View, corner: Corner) -> f32 {
        /// How much a card of each resource counts.
        const WEIGHTS: [f32; 5] = [0.5, 1.75, 1.04, 1.32, 1.03];
        let (mut income, mut tiles) = (self.income, 0.0);
        for land in view.island().lands_at(corner) {
            income[land.resource as usize] += land.odds() as f32;
            tiles += 1.0;
        }
        let (variety, spread) = if self.income == [0.0; 5] { (2.7, 0.0) } else { (3.9, 0.67) };
        let each = income
            .iter()
            .zip(WEIGHTS)
            .map(|(cards, weight)| cards * weight + variety * cards.sqrt());
        let how_often = |(purchase, weight): (Purchase, f32)| {
            let each = purchase
                .cost()
                .kinds()
                .map(|(kind, count)| income[kind as usize] / f32::from(count));
            weight * each.fold(f32::MAX, f32::min)
        };
        let purchases =
            [(Purchase::Card, 0.62), (Purchase::Road, 0.5), (Purchase::City, 0.3)].map(how_often);
        let saved = Self { income, ..*self }.saved_by_harbour(view, corner);
        each.chain(purchases).sum::<f32>() + spread * tiles + 0.26 * saved
    }

    /// For one more settlement there: often rolled, and most of all for what it lacks.
    pub fn site_value(&self, view: View, corner: Corner, temper: &Temper) -> f32 {
        let lands = view.island().lands_at(corner).scan(self.income, |income, land| {
            let (had, odds) = (&mut income[land.resource as usize], land.odds() as f32);
            let value = odds
                * temper.resources[land.resource as usize]
                * (0.8 + temper.scarcity / (*had + 5.0));
            *had += odds;
            Some(value)
        });
        lands.sum::<f32>() + temper.harbours * self.saved_by_harbour(view, corner)
    }

    /// How many more cards the bank would give for its income, with a settlement there.
    fn saved_by_harbour(&self, view: View, corner: Corner) -> f32 {
        let has_harbour = view.options().classic && view.island().size.quays().contains(corner);
        let rates =
            if has_harbour { view.island().rates(CornerSet::of(corner)) } else { self.rates };
        let saved = (0..5).map(|kind| {
            self.income[kind]
                * (1.0 / f32::from(rates[kind]) - 1.0 / f32::from(self.rates[kind])).max(0.0)
        });
        saved.sum()
    }
}

/// The item with the highest value.
pub fn best<T>(items: impl IntoIterator<Item = T>, mut value: impl FnMut(&T) -> f32) -> Option<T> {
    let valued = items.into_iter().map(|item| (value(&item), item));
    valued.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}
