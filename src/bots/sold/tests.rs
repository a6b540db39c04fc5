use crate::{
    bots::{
        Playable,
        simulation::{self, Plan, Summary},
    },
    rules::{
        Chance, Game, Level,
        settings::Settings,
        sold::{Action, Money, Sold, tests::*},
    },
};

fn simulate(bots: &[Level], games: u64) -> Summary {
    let plan = Plan { bots: bots.to_vec(), games, seed: 7, settings: Settings::default() };
    simulation::run::<Sold>(&plan, &|| ()).unwrap()
}

#[test]
fn every_bot_in_debt_sells_rather_than_go_bankrupt() {
    for &level in Sold::LEVELS {
        let mut game = Scene::new(2).cash(a(), 0).owns(a(), &[37, 39]).built(39, 2);
        game.roll(1, 3);
        assert_eq!(game.balance(a()), Money(-200));
        let mut chance = Chance::numbered(1, 0);
        for _ in 0..10 {
            if game.on_turn() == Some(a()) && game.is_in_debt(a()) {
                game.play(a(), Sold::decide(&game, a(), level, &mut chance));
            }
        }
        assert!(game.playing().contains(a()) && !game.is_in_debt(a()), "{level:?}");
    }
}

#[test]
fn normal_keeps_the_street_that_would_complete_a_group_for_a_little_over_its_price() {
    let answer = |money| {
        let mut game = Scene::new(3).owns(a(), &[16, 18]).owns(b(), &[19]);
        game.play(a(), Action::Offer { to: b(), terms: terms(cash(money), deeds(&[19])) });
        Sold::decide(&game, b(), Level::Normal, &mut Chance::numbered(1, 0))
    };
    assert!(matches!(answer(250), Action::Decline(_)));
    assert!(matches!(answer(900), Action::Accept(_)));
}

#[test]
fn normal_beats_random_and_games_between_normals_end() {
    let mixed = simulate(&[Level::Random, Level::Normal, Level::Random, Level::Random], 100);
    assert!(mixed.wins[1] >= 75, "{mixed:?}");
    let equal = simulate(&[Level::Normal; 4], 100);
    assert!(equal.finished >= 90, "{equal:?}");
}

#[test]
fn a_game_without_a_limit_is_cut_off_after_a_thousand_turns_each() {
    let summary = simulate(&[Level::Passive; 2], 3);
    assert_eq!((summary.finished, summary.wins, summary.turns), (0, vec![0, 0], 6000));
}
