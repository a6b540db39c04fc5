//! Picks among the legal actions with no plan.

use crate::rules::{
    Chance, Seat, SeatSet,
    settlers::{Action, Card, Hand, Play, Purchase, Resource, Stage, Terms, View},
};

/// Offers are rare, since each one interrupts the other players.
const ACTIONS_PER_OFFER: usize = 20;

/// Keeps one of the actions that it is shown, each as likely as any other.
struct Picker<'a> {
    chance: &'a mut Chance,
    seen: usize,
    kept: Action,
}

impl Picker<'_> {
    fn show(&mut self, actions: impl IntoIterator<Item = Action>) {
        for action in actions {
            self.seen += 1;
            if self.chance.one_in(self.seen) {
                self.kept = action;
            }
        }
    }
}

pub fn decide(view: View, seat: Seat, chance: &mut Chance) -> Action {
    let mut picker = Picker { kept: view.least_action(chance), seen: 1, chance };
    let legal = |action: &Action| view.check(action).is_ok();
    if let Some(offer) = view.offer() {
        let counter = Action::Counter(offer.id, terms(view, picker.chance));
        let trades =
            view.answers().iter().map(|&(partner, _)| Action::TradeWith(offer.id, partner));
        picker.show([Action::Accept(offer.id), counter].into_iter().chain(trades).filter(legal));
    } else if matches!(view.stage(), Stage::MustRoll | Stage::Acting) {
        if view.cards().total() > 0 {
            for card in Card::ALL.into_iter().filter(|&card| view.check_card(card).is_ok()) {
                let play = Action::Play(play(view, card, picker.chance));
                picker.show(Some(play).filter(legal));
            }
        }
        if view.stage() == Stage::Acting {
            spend(view, seat, &mut picker);
        }
    }
    picker.kept
}

fn spend(view: View, seat: Seat, picker: &mut Picker) {
    let (hand, pieces) = (view.hand(), view.pieces(seat));
    for purchase in Purchase::ALL {
        if hand.covers(purchase.cost()) && view.supply(seat, purchase) > 0 {
            match purchase {
                Purchase::Road => picker.show(view.routes(seat).iter().map(Action::Road)),
                Purchase::Settlement => picker.show(view.sites(seat).iter().map(Action::Settle)),
                Purchase::City => picker.show(pieces.settlements.iter().map(Action::City)),
                Purchase::Card => picker.show([Action::BuyCard]),
            }
        }
    }
    if view.is_interlude() {
        return;
    }
    for give in Resource::ALL.into_iter().filter(|&give| hand[give] >= pieces.rates[give as usize])
    {
        let takes = Resource::ALL
            .into_iter()
            .filter(|&take| take != give && view.bank_has(Hand::of(1, take)));
        picker.show(takes.map(|take| Action::TradeWithBank { give, take }));
    }
    picker.show((hand[Resource::Duck] > 0).then_some(Action::FillPond(1)));
    if view.options().player_trades && picker.chance.one_in(ACTIONS_PER_OFFER) {
        let to: SeatSet = view.playing().without(seat);
        let offer = Action::Offer { to, terms: terms(view, picker.chance) };
        picker.show(Some(offer).filter(|offer| view.check(offer).is_ok()));
    }
}

fn resource(chance: &mut Chance) -> Resource {
    Resource::ALL[chance.below(Resource::ALL.len())]
}

fn play(view: View, card: Card, chance: &mut Chance) -> Play {
    match card {
        Card::Knight => {
            Play::Knight(chance.pick(view.victims(None).iter()).filter(|_| !view.options().classic))
        }
        Card::Point => Play::Point,
        Card::Roads => Play::Roads,
        Card::Plenty => Play::Plenty([resource(chance), resource(chance)]),
        Card::Monopoly => Play::Monopoly(resource(chance)),
    }
}

fn terms(view: View, chance: &mut Chance) -> Terms {
    Terms { give: view.hand().at_random(1, chance), take: Hand::of(1, resource(chance)) }
}
