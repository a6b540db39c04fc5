//! Picks among the legal actions with no plan, but does not go bankrupt while it can still sell.

use super::legal;
use crate::rules::{
    Chance, Game, Seat,
    sold::{Action, Bundle, Money, Sold, Terms, Work},
};

/// Offers are rare, since each one interrupts another player.
const ACTIONS_PER_OFFER: usize = 20;

pub fn decide(game: &Sold, seat: Seat, chance: &mut Chance) -> Action {
    let candidates = match game.offer() {
        Some(offer) => vec![
            Action::Accept(offer.id),
            Action::Decline(offer.id),
            Action::Counter(offer.id, terms(game, seat, offer.from, chance)),
        ],
        None if let Some(auction) = game.auction() => {
            vec![Action::Pass, Action::Bid(auction.least_bid() + Money(10) * chance.below(10))]
        }
        None if game.is_in_debt(seat) => return game.least_action(seat),
        None => own_turn(game, seat, chance),
    };
    let allowed: Vec<_> = candidates.into_iter().filter_map(|a| legal(game, seat, a)).collect();
    chance.pick(allowed.into_iter()).expect("declining, rolling or ending is always allowed")
}

fn own_turn(game: &Sold, seat: Seat, chance: &mut Chance) -> Vec<Action> {
    let mut candidates = vec![
        Action::Roll,
        Action::Buy,
        Action::DeclineToBuy,
        Action::EndTurn,
        Action::PayBail,
        Action::PlayReleaseCard,
    ];
    if let Some(field) = chance.pick(game.estate().owned_by(seat).iter()) {
        candidates.push(Action::Work(Work::ALL[chance.below(Work::ALL.len())], vec![field]));
    }
    if chance.one_in(ACTIONS_PER_OFFER)
        && let Some(to) = chance.pick(game.playing().without(seat).iter())
    {
        candidates.push(Action::Offer { to, terms: terms(game, seat, to, chance) });
    }
    candidates
}

pub fn terms(game: &Sold, from: Seat, to: Seat, chance: &mut Chance) -> Terms {
    Terms { give: bundle(game, from, chance), take: bundle(game, to, chance) }
}

fn bundle(game: &Sold, seat: Seat, chance: &mut Chance) -> Bundle {
    let player = game.player(seat);
    Bundle {
        money: Money::min(player.cash, Money(10) * chance.below(30)),
        deeds: game.estate().owned_by(seat).filter(|_| chance.one_in(4)),
        release_cards: chance.below(player.release_cards.len() + 1) as u8,
    }
}
