//! Searching for a few actions that win the game at once.

use super::bot::Bot;
use crate::rules::{
    Chance, Game, Seat,
    settlers::{Action, Award, Card, CardPlay, Hand, Purchase, Resource, Settlers, Stage, View},
};

const MOST_ACTIONS: usize = 3;

impl Bot<'_> {
    /// The first of the fewest actions that win for sure.
    pub fn winning_step(self, chance: &mut Chance) -> Option<Action> {
        if !self.temper.looks_for_wins
            || self.view.is_interlude()
            || !might_win(self.view, self.seat, MOST_ACTIONS)
        {
            return None;
        }
        // None of the actions that are tried depends on the cards that this guesses.
        let game = self.view.imagine(chance);
        (1..=MOST_ACTIONS).find_map(|actions| search(&game, self.seat, actions))
    }
}

fn search(game: &Settlers, seat: Seat, actions: usize) -> Option<Action> {
    let view = game.view(Some(seat));
    if actions == 0 || !might_win(view, seat, actions) {
        return None;
    }
    candidates(view, seat).into_iter().filter(|action| view.check(action).is_ok()).find(|action| {
        let mut next = game.clone();
        next.act(seat, action, &mut Vec::new()).expect("it has been checked");
        next.view(None).stage() == Stage::Over(seat) || search(&next, seat, actions - 1).is_some()
    })
}

/// It errs only towards yes, and spares nearly every turn the search.
fn might_win(view: View, seat: Seat, actions: usize) -> bool {
    let (cards, hand, goal) = (view.cards(), view.hand(), view.options());
    let plenty = if cards[Card::Plenty] > 0 { 2 } else { 0 };
    let lots = |cards: Hand| -> usize {
        cards
            .kinds()
            .map(|(kind, count)| usize::from(count / view.pieces(seat).rates[kind as usize]))
            .sum()
    };
    let ducks = Hand::of(hand[Resource::Duck], Resource::Duck);
    if view.ducks(seat) + lots(hand - ducks).min(actions) + plenty >= goal.ducks {
        return true;
    }
    let at_most = |purchase: Purchase| {
        let (cost, lacking) = (purchase.cost(), (purchase.cost() - hand).total());
        let is_in_reach = lacking <= plenty + lots(hand - cost) && lacking < actions + plenty / 2;
        if is_in_reach { (hand.total() + plenty) / cost.total() } else { 0 }
    };
    let has_free_roads = cards[Card::Roads] > 0 || matches!(view.stage(), Stage::FreeRoads(_));
    let roads = (at_most(Purchase::Road) + 2 * usize::from(has_free_roads)).min(actions);
    let buildings = at_most(Purchase::Settlement) + at_most(Purchase::City);
    let monuments = if goal.classic { 0 } else { cards[Card::Point].into() };
    let may_take = |award: Award, claim: usize| {
        view.holder(award) != Some(seat) && claim >= view.claim_needed(award).into()
    };
    let knights = view.claim(seat, Award::LargestArmy) + 1;
    let awards = [
        roads > 0 && may_take(Award::LongestRoad, view.pieces(seat).roads.len() + roads),
        cards[Card::Knight] > 0 && may_take(Award::LargestArmy, knights.into()),
    ];
    let from_awards = Award::POINTS * awards.into_iter().filter(|&may| may).count();
    view.points(seat) + (buildings + monuments).min(actions) + from_awards >= goal.points
}

fn candidates(view: View, seat: Seat) -> Vec<Action> {
    let mut actions = Vec::from_iter(view.routes(seat).iter().map(Action::Road));
    actions.extend(view.sites(seat).iter().map(Action::Settle));
    actions.extend(view.pieces(seat).settlements.first().map(Action::City));
    let knights = [None, view.victims(None).first()].map(CardPlay::Knight);
    actions.extend([CardPlay::Point, CardPlay::Roads].into_iter().chain(knights).map(Action::Play));
    for (place, one) in Resource::ALL.into_iter().enumerate() {
        if view.hand().covers(Hand::of(view.pieces(seat).rates[place], one)) {
            actions.extend(Resource::ALL.map(|take| Action::TradeWithBank { give: one, take }));
        }
        if view.cards()[Card::Plenty] > 0 {
            let pairs = Resource::ALL[place..].iter().map(|&other| [one, other]);
            actions.extend(pairs.map(|pair| Action::Play(CardPlay::Plenty(pair))));
        }
    }
    actions
}
