use super::*;
use crate::{
    bots::Playable,
    rules::{
        Fingerprinted, Level, RulesVersion,
        playout::{Seeded, Testable, runs},
        tests::short_hash,
    },
};

impl Testable for Settlers {
    fn any_action(&self, chance: &mut Chance) -> Action {
        let (size, seats) = (self.island.size, self.players.len().max(4) + 1);
        let mut counts =
            || Hand([(); 5].map(|()| [0, 0, 0, 0, 1, 1, 2, u16::MAX][chance.below(8)]));
        let terms = Terms { give: counts(), take: counts() };
        let [give, take] = [(); 2].map(|()| Resource::ALL[chance.below(5)]);
        let id = self.offer.filter(|_| !chance.one_in(4)).map_or(self.next_offer, |offer| offer.id);
        let victim = Some(Seat::at(chance.below(seats))).filter(|_| !chance.one_in(3));
        let plays = [
            CardPlay::Knight(victim),
            CardPlay::Point,
            CardPlay::Roads,
            CardPlay::Plenty([give, take]),
            CardPlay::Monopoly(give),
        ];
        let actions = [
            Action::Roll,
            Action::EndTurn,
            Action::Road(Edge::at(chance.below(size.edges().len()))),
            Action::Settle(Corner::at(chance.below(size.corners().len()))),
            Action::City(Corner::at(chance.below(size.corners().len()))),
            Action::BuyCard,
            Action::Play(plays[chance.below(plays.len())]),
            Action::Discard(terms.give),
            Action::MoveRobber { to: Tile::at(chance.below(size.tiles().len())), victim },
            Action::TradeWithBank { give, take },
            Action::FillPond(terms.give[Duck]),
            Action::Offer { to: SeatSet::first_n(seats).filter(|_| chance.one_in(3)), terms },
            Action::Accept(id),
            Action::Decline(id),
            Action::Counter(id, terms),
        ];
        // The record of rules version 1 was made without these.
        if self.options.switches.has_undo && chance.one_in(4) {
            let newer = [
                Action::TradeWith(id, victim.unwrap_or(a())),
                Action::Withdraw(id),
                Action::Undo,
                Action::KnightMove { to: Tile::at(chance.below(Tile::COUNT)), victim },
                Action::WishToBuild(chance.one_in(2)),
                Action::AskForRedraw,
                Action::Abstain,
            ];
            return newer[chance.below(newer.len())];
        }
        actions[chance.below(actions.len())]
    }

    fn dealt_anew(&self, seat: Seat, chance: &mut Chance) -> Self {
        self.view(Some(seat)).imagine(chance)
    }

    fn assert_invariants(&self) {
        if let Some(bank) = self.bank {
            assert_eq!(
                self.players.iter().fold(bank, |all, player| all + player.hand),
                self.island.size.bank()
            );
        }
        for card in Card::ALL {
            let dealt: u8 =
                self.players.iter().map(|player| player.cards[card] + player.played[card]).sum();
            assert_eq!(dealt + self.deck[card], self.island.size.deck()[card]);
        }
        let count =
            |of: fn(&Pieces) -> usize| self.players.iter().map(|p| of(&p.pieces)).sum::<usize>();
        assert_eq!(count(|pieces| pieces.roads.len()), self.roads.len());
        assert_eq!(
            count(|pieces| pieces.settlements.len() + pieces.cities.len()),
            self.buildings.len()
        );
        let size = self.island.size;
        assert!(self.roads.is_subset(size.edges()) && self.crowded.is_subset(size.corners()));
        assert!(self.robber.is_none_or(|robber| size.tiles().contains(robber)));
        assert!(self.offer.is_some() || self.answers.is_empty());
        assert!(self.buildings.iter().all(|corner| !corner.neighbours().meets(self.buildings)));
        for seat in self.playing.iter() {
            let Pieces { roads, settlements, cities, longest_road, .. } = self.player(seat).pieces;
            assert!(roads.len() <= 15 && settlements.len() <= 5 && cities.len() <= 4);
            assert_eq!(longest_road, roads.longest_walk(self.barriers(seat)));
        }
        assert!(self.holders.into_iter().flatten().all(|holder| self.playing.contains(holder)));
    }
}

/// Calls `look` before each decision of a game between random bots.
pub fn watch_random_game(seed: u64, mut look: impl FnMut(&Settlers, Seat, &mut Chance)) {
    let (_seeded, chance) = (Seeded(seed), &mut Chance::numbered(seed, 0));
    let mut settings = Settings::default();
    settings.set("rules", ["original", "classic"][seed as usize % 2]);
    let mut game = Settlers::newest([4, 6][seed as usize / 2 % 2], &settings, "").unwrap();
    for _ in 0..600 {
        match game.awaiting() {
            Awaiting::Nothing { .. } => return,
            Awaiting::Chance => game.draw(chance, &mut Vec::new()),
            Awaiting::Seats(prompt) => {
                let seat = prompt.seats.first().unwrap();
                look(&game, seat, chance);
                let action = Settlers::decide(game.view(Some(seat)), seat, Level::Random, chance);
                game.act(seat, &action, &mut Vec::new()).unwrap();
            }
        }
    }
}

#[test]
fn no_bot_and_no_refusal_depends_on_what_the_seat_cannot_see() {
    let mut differing = 0;
    for seed in runs(6) {
        watch_random_game(seed, |game, seat, chance| {
            let twin = game.view(Some(seat)).imagine(chance);
            twin.assert_invariants();
            differing += usize::from(twin != *game);
            let action = game.any_action(chance);
            assert_eq!(game.check(seat, &action), twin.check(seat, &action));
            let level =
                [Level::Easy, Level::Normal, Level::Hard][chance.weighted(&[40, 60, 1]).unwrap()];
            let decide = |game: &Settlers| {
                Settlers::decide(game.view(Some(seat)), seat, level, &mut Chance::numbered(seed, 1))
            };
            assert_eq!(decide(game), decide(&twin), "{level:?}");
        });
    }
    assert!(differing > 1000);
}

#[test]
fn the_views_short_checks_agree_with_the_full_one() {
    for seed in runs(10) {
        watch_random_game(seed, |game, seat, _| {
            let view = game.view(Some(seat));
            let any = |actions: &mut dyn Iterator<Item = Action>| {
                actions.filter(|action| view.check(action).is_ok()).count() > 0
            };
            let allowed = [
                any(&mut Edge::all().map(Action::Road)),
                any(&mut Corner::all().map(Action::Settle)),
                any(&mut Corner::all().map(Action::City)),
                any(&mut [Action::BuyCard].into_iter()),
            ];
            if game.stage == Stage::Acting {
                assert_eq!(
                    Purchase::ALL.map(|purchase| view.check_purchase(purchase).is_ok()),
                    allowed
                );
            }
        });
    }
}

/// If this changes, peers of two versions no longer agree and old matches no longer verify: that
/// needs a new rules version. Only time-outs and a fixed list of wishes play, so that bots can
/// improve without touching it.
#[test]
fn rules_version_1() {
    let record = record(RulesVersion(1));
    insta::assert_snapshot!(record);
}

#[test]
fn rules_version_2() {
    let record = record(RulesVersion(2));
    insta::assert_snapshot!(record);
}

#[test]
fn rules_version_3() {
    let record = record(RulesVersion(3));
    insta::assert_snapshot!(record);
}

fn record(version: RulesVersion) -> String {
    let mut record = String::new();
    let options = [("rules", "classic"), ("friendly_robber", "true"), ("balanced_dice", "true")];
    for (seats, values) in [(3, &[][..]), (3, &options[..1]), (6, &options)] {
        if !Settlers::seats_in(version).contains(&seats) {
            continue;
        }
        let settings = Settings::of(values);
        let (mut game, chance) =
            (Settlers::new(version, seats, &settings, "").unwrap(), &mut Chance::numbered(3, 0));
        for step in 0..1200 {
            let mut events = Vec::new();
            match game.awaiting() {
                Awaiting::Nothing { .. } => break,
                Awaiting::Chance => game.draw(chance, &mut events),
                Awaiting::Seats(prompt) => {
                    let seat = prompt.seats.first().unwrap();
                    let mut wishes = std::iter::repeat_with(|| game.any_action(chance)).take(40);
                    match wishes
                        .find(|wish| *wish != Action::EndTurn && game.check(seat, wish).is_ok())
                    {
                        Some(wish) => game.act(seat, &wish, &mut events).unwrap(),
                        None => game.time_out(&mut events),
                    }
                }
            }
            // These only tell more about what happens anyway.
            events.retain(|event| {
                !matches!(
                    event,
                    Event::Blocked { .. } | Event::HarvestEnded | Event::Surrendered { .. }
                )
            });
            if step % 40 == 0 {
                record += &format!("{} {events:?}\n", short_hash(&game.fingerprint()));
            }
        }
    }
    record
}
