//! Playing development cards.

use super::{bot::Bot, goals::Goal, prospects::best};
use crate::rules::settlers::{Action, Card, CardPlay, Hand, Resource};

impl Bot<'_> {
    pub fn play_card(self, goal: Goal) -> Option<Action> {
        let view = self.view;
        let lacking = goal.cost - view.hand();
        let playable = Card::ALL
            .into_iter()
            .filter(|&card| view.cards()[card] > 0 && view.check_card(card).is_ok());
        playable.rev().find_map(|card| {
            let mut wanted =
                lacking.kinds().flat_map(|(kind, count)| std::iter::repeat_n(kind, count.into()));
            let play = match card {
                Card::Point => CardPlay::Point,
                Card::Roads => CardPlay::Roads,
                Card::Knight if view.options().classic => CardPlay::Knight(None),
                Card::Knight => CardPlay::Knight(self.leader(view.victims(None))),
                Card::Plenty
                    if self.temper.is_shrewd
                        && !(1..=2).contains(&(goal.price - view.hand()).total()) =>
                {
                    return None;
                }
                Card::Plenty => {
                    CardPlay::Plenty([wanted.next()?, wanted.next().unwrap_or(Resource::Grain)])
                }
                Card::Monopoly => CardPlay::Monopoly(self.monopoly(lacking)?),
            };
            self.legal(Action::Play(play))
        })
    }

    fn monopoly(self, lacking: Hand) -> Option<Resource> {
        let haul = |kind: Resource| {
            let counts = self.others().iter().map(|seat| self.view.count(seat));
            counts
                .map(|count| f32::from(count.least[kind]).midpoint(count.most[kind].into()))
                .sum::<f32>()
        };
        let completes = |kind: Resource| {
            usize::from(lacking[kind]) == lacking.total()
                && haul(kind) >= f32::from(lacking[kind].max(2))
        };
        let kinds = Resource::ALL
            .into_iter()
            .filter(|&kind| haul(kind) >= self.temper.monopoly_haul || completes(kind));
        best(kinds, |&kind| haul(kind) + f32::from(lacking[kind]))
    }
}
