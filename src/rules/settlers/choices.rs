//! What a seat may do now.

use super::{Action, Card, CardPlay, Hand, Purchase, Resource, Settlers, Stage, Tile};
use crate::rules::{Choices, ListsChoices, Seat, SeatSet};

/// `from` is the seat's hand.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Form {
    Discard {
        count: usize,
        from: Hand,
    },
    /// To any of those seats, for anything of other kinds.
    Offer {
        to: SeatSet,
        from: Hand,
    },
    Counter {
        from: Hand,
    },
    FillPond {
        most: u16,
    },
}

impl ListsChoices for Settlers {
    type Form = Form;

    fn choices(&self, seat: Seat) -> Choices<Action, Form> {
        if !self.playing.contains(seat) {
            return Choices::NONE;
        }
        let mut listed = self.candidates(seat);
        listed.retain(|action| self.check_action(seat, action).is_ok());
        Choices { forms: self.forms(seat, &listed), listed }
    }
}

impl Settlers {
    /// More than is allowed. It leaves out only what is quicker to leave out than to check.
    fn candidates(&self, seat: Seat) -> Vec<Action> {
        let mut all = Vec::with_capacity(32);
        match (self.offer, self.stage) {
            (Some(offer), _) => {
                all.extend(
                    [Action::Decline, Action::Withdraw, Action::Accept].map(|it| it(offer.id)),
                );
                all.extend(self.answers.iter().map(|&(with, _)| Action::TradeWith(offer.id, with)));
            }
            (_, Stage::Ordering) => {
                all.extend([Action::Roll, Action::Abstain, Action::AskForRedraw])
            }
            (_, Stage::Settling) => all.extend(self.sites(seat).iter().map(Action::Settle)),
            (_, Stage::Paving(_) | Stage::FreeRoads(_)) => {
                all.extend(self.routes(seat).iter().map(Action::Road))
            }
            (_, Stage::MovingRobber) => {
                all.extend(self.robberies().map(|(to, victim)| Action::MoveRobber { to, victim }))
            }
            (_, Stage::MustRoll) => {
                all.extend([Action::Roll, Action::FillPond(1)]);
                self.add_plays(seat, &mut all);
            }
            (_, Stage::Acting) => {
                all.extend([Action::EndTurn, Action::FillPond(1)]);
                self.add_purchases(seat, &mut all);
                self.add_plays(seat, &mut all);
            }
            _ => {}
        }
        all.extend(self.turn.steps.last().map(|_| Action::Undo));
        all.extend(
            self.has_interludes().then(|| Action::WishToBuild(!self.builders.contains(seat))),
        );
        all
    }

    fn add_purchases(&self, seat: Seat, all: &mut Vec<Action>) {
        let player = self.player(seat);
        for purchase in Purchase::ALL.into_iter().filter(|it| player.hand.covers(it.cost())) {
            match purchase {
                Purchase::Road => all.extend(self.routes(seat).iter().map(Action::Road)),
                Purchase::Settlement => all.extend(self.sites(seat).iter().map(Action::Settle)),
                Purchase::City => all.extend(player.pieces.settlements.iter().map(Action::City)),
                Purchase::Card => all.push(Action::BuyCard),
            }
        }
        for (give, rate) in Resource::ALL.into_iter().zip(player.pieces.rates) {
            if player.hand[give] >= rate {
                all.extend(Resource::ALL.map(|take| Action::TradeWithBank { give, take }));
            }
        }
    }

    fn add_plays(&self, seat: Seat, all: &mut Vec<Action>) {
        for card in Card::ALL.into_iter().filter(|&card| self.check_card(seat, card).is_ok()) {
            match card {
                Card::Knight => {
                    let victims = self.victims(None).iter().map(Some).chain([None]);
                    all.extend(victims.map(|victim| Action::Play(CardPlay::Knight(victim))));
                    let robberies = self.robberies().filter(|_| self.robber.is_some());
                    all.extend(robberies.map(|(to, victim)| Action::KnightMove { to, victim }));
                }
                Card::Point => all.push(Action::Play(CardPlay::Point)),
                Card::Roads => all.push(Action::Play(CardPlay::Roads)),
                Card::Monopoly => {
                    all.extend(Resource::ALL.map(CardPlay::Monopoly).map(Action::Play))
                }
                // The order of the two makes no difference.
                Card::Plenty => {
                    for (place, first) in Resource::ALL.into_iter().enumerate() {
                        let pairs = Resource::ALL[place..].iter().map(|&second| [first, second]);
                        all.extend(pairs.map(CardPlay::Plenty).map(Action::Play));
                    }
                }
            }
        }
    }

    /// Each place for the robber, with each of its victims or with none.
    fn robberies(&self) -> impl Iterator<Item = (Tile, Option<Seat>)> {
        self.hideouts().iter().flat_map(|tile| {
            let victims = self.victims(Some(tile));
            victims
                .iter()
                .map(Some)
                .chain(victims.is_empty().then_some(None))
                .map(move |it| (tile, it))
        })
    }

    fn forms(&self, seat: Seat, listed: &[Action]) -> Vec<Form> {
        let (from, asked, mut forms) = (self.player(seat).hand, self.asked(), Vec::new());
        let may_ask = self.options.switches.has_open_offers && self.offer.is_none();
        let may_trade = self.check_trading().is_ok() && (from != Hand::EMPTY || may_ask);
        match (self.offer, self.stage) {
            _ if !asked.contains(seat) || asked.meets(self.idle) => {}
            (Some(offer), _) if may_trade && offer.from != seat => {
                forms.push(Form::Counter { from })
            }
            (None, Stage::Discarding(_)) => {
                forms.push(Form::Discard { count: self.cards_to_discard(seat), from })
            }
            (None, Stage::Acting) if may_trade && self.turn.interlude_after.is_none() => {
                forms.push(Form::Offer { to: self.playing.without(seat), from })
            }
            _ => {}
        }
        if from[Resource::Duck] > 1 && listed.contains(&Action::FillPond(1)) {
            forms.push(Form::FillPond { most: from[Resource::Duck] });
        }
        forms
    }
}
