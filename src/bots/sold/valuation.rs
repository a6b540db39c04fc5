//! What deeds and money are worth to a player: their price, and the rent that they can be
//! expected to bring once the player has built what they can pay for.

use crate::rules::{
    Game, Seat,
    sold::{Buildings, Field, FieldSet, Money, ROLLS, Sold, TurnStage},
};

pub const AVERAGE_ROLL: usize = 7;
/// How many rolls of each opponent it reckons with.
const HORIZON: usize = 25;
/// What will soon come in to build with.
const INCOME: Money = Money(300);
/// Rents rise most steeply up to this many houses.
pub const BEST_HOUSES: usize = 3;

/// The streets of those colours that `deeds` has all of.
pub fn whole_groups(game: &Sold, deeds: FieldSet) -> FieldSet {
    let whole = game.board().groups.iter().filter(|group| group.is_subset(deeds));
    whole.fold(FieldSet::EMPTY, |all, &group| all | group)
}

/// What it costs to lift the deed's mortgage, if it has one.
pub fn burden(game: &Sold, field: Field) -> Money {
    let is_mortgaged = game.estate().mortgaged().contains(field);
    if is_mortgaged { game.board().repayment(field) } else { Money::ZERO }
}

/// In parts of [`ROLLS`]: the rent with that many levels, times how often it is paid.
pub fn yield_at(game: &Sold, field: Field, levels: usize) -> i64 {
    let rent = game.board().street(field).map_or(Money::ZERO, |street| match levels {
        0 => street.rent_in_whole_group(),
        _ => street.rents[levels],
    });
    rent.0 * i64::from(game.odds(field))
}

/// How much of the [`HORIZON`] the owner's opponents have left to play.
pub fn future_percent(game: &Sold, owner: Seat) -> usize {
    let Some(limit) = game.options().round_limit else { return 100 };
    let opponents = game.playing().without(owner);
    let left = |seat| {
        let has_rolled = game.on_turn() == Some(seat) && game.stage() != TurnStage::MustRoll;
        limit.saturating_sub(game.player(seat).turns_had + u32::from(has_rolled)) as usize
    };
    let rolls: usize = opponents.iter().map(left).sum();
    (100 * rolls / (HORIZON * opponents.len().max(1))).min(100)
}

/// What the seat would gain if it were given the deeds.
pub fn gain_from(game: &Sold, seat: Seat, deeds: FieldSet) -> Money {
    let with_them = Holdings::new(game, seat, game.estate().owned_by(seat) | deeds);
    with_them.with_cash(game.balance(seat)) - standing(game, seat)
}

/// A set of deeds, made ready for valuing with any amount of cash.
#[derive(Clone)]
pub struct Holdings {
    /// As the rules count it at the end of a match with a limit.
    worth: Money,
    future_percent: usize,
    /// With nothing more built.
    value: Money,
    /// What it can soon spend, beyond its cash.
    credit: Money,
    /// What can be built, the most rewarding first: its cost, and the value that it adds.
    projects: Vec<(Money, Money)>,
}

impl Holdings {
    pub fn new(game: &Sold, owner: Seat, deeds: FieldSet) -> Self {
        let (board, estate) = (game.board(), game.estate());
        let rolls = (HORIZON * (game.playing().len() - 1).max(2)) as i64;
        let capitalised = |income: i64| Money(income * rolls / i64::from(ROLLS));
        let whole = whole_groups(game, deeds);
        let (mut value, mut worth, mut credit, mut income) = (Money::ZERO, Money::ZERO, INCOME, 0);
        let mut projects = Vec::with_capacity(2 * whole.len());
        for field in deeds.iter() {
            let (is_mortgaged, levels) =
                (estate.mortgaged().contains(field), estate.buildings(field).levels());
            let burden = burden(game, field);
            value += board.price(field) - burden + board.house_price(field) * levels;
            worth += game.worth_of(field);
            if whole.contains(field) {
                // Even with no money to build, since that will come.
                value += board.price(field);
                credit -= burden;
                income += yield_at(game, field, levels);
                let stages = [levels, levels.max(BEST_HOUSES), Buildings::HOTEL.levels()];
                projects.extend(stages.windows(2).filter(|stage| stage[0] < stage[1]).map(
                    |stage| {
                        let cost = board.house_price(field) * (stage[1] - stage[0]);
                        let more =
                            yield_at(game, field, stage[1]) - yield_at(game, field, stage[0]);
                        (cost.max(Money(1)), capitalised(more) - cost / 2)
                    },
                ));
            } else if !is_mortgaged {
                let owned = (board.family(field) & deeds).len();
                value += board.price(field) * (owned - 1) / 6;
                credit += board.mortgage(field) / 2;
                income +=
                    game.rent_with(field, owned, AVERAGE_ROLL).0 * i64::from(game.odds(field));
            }
        }
        projects
            .sort_unstable_by(|(cost_a, a), (cost_b, b)| (b.0 * cost_a.0).cmp(&(a.0 * cost_b.0)));
        let future_percent = future_percent(game, owner);
        Self { worth, future_percent, value: value + capitalised(income), credit, projects }
    }

    /// The nearer a match's limit, the more that is just what the rules will count.
    pub fn with_cash(&self, cash: Money) -> Money {
        let counted = self.worth + cash;
        counted + (self.in_the_long_run(cash) - counted) * self.future_percent / 100
    }

    fn in_the_long_run(&self, cash: Money) -> Money {
        let (mut value, mut left) = (self.value + cash, cash + self.credit);
        for &(cost, added) in self.projects.iter().take_while(|(_, added)| *added > Money::ZERO) {
            if left < cost {
                return value + Money(added.0 * left.0.max(0) / cost.0);
            }
            (value, left) = (value + added, left - cost);
        }
        value
    }
}

pub fn standing(game: &Sold, seat: Seat) -> Money {
    Holdings::new(game, seat, game.estate().owned_by(seat)).with_cash(game.balance(seat))
}
