use crate::{
    bots::{Playable, simulation::trial},
    rules::{
        Chance, Game,
        Level::{Easy, Hard, Normal, Random},
        Seat,
        settlers::{Action, Award, Card, CardPlay, Purchase, Settlers, Terms, tests::*},
    },
};

const RULES: [[(&str, &str); 1]; 2] = [[("rules", "original")], [("rules", "classic")]];

#[test]
fn normal_bots_finish_some_games_by_points_and_some_by_ducks() {
    for rules in RULES {
        let summary = trial::<Settlers>(&[Normal; 4], 500, &rules);
        assert!(
            summary.finished >= 495 && !summary.extras["victories"].contains(&0),
            "{summary:?}"
        );
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for rules in RULES {
        assert!(trial::<Settlers>(&[Normal, Random, Random, Random], 200, &rules).wins[0] >= 180);
        assert!(trial::<Settlers>(&[Normal, Easy, Easy, Easy], 400, &rules).wins[0] >= 140);
    }
    // Too few games to tell the rule sets apart: `cargo bench --bench bots` does that.
    let wins =
        RULES.map(|rules| trial::<Settlers>(&[Hard, Normal, Normal, Normal], 60, &rules).wins[0]);
    assert!(wins[0] + wins[1] >= 42, "{wins:?}");
}

fn decision(game: &Scene, seat: Seat, seed: u64) -> Action {
    Settlers::decide(game.view(Some(seat)), seat, Normal, &mut Chance::numbered(seed, 0))
}

fn with_four_cities(scene: Scene, seat: Seat) -> Scene {
    (0..4).fold(scene, |scene, city| scene.city(seat, NEAR_LINE[city * 2 + 1]))
}

#[test]
fn it_fills_the_gap_in_its_road_and_wins() {
    let scene =
        with_four_cities(Scene::classic(2), a()).paved(a(), &LINE[..3]).paved(a(), &LINE[3..6]);
    let mut game = scene.affording(a(), Purchase::Road);
    game.play(a(), decision(&game, a(), 0));
    assert!(game.holder(Award::LongestRoad) == Some(a()) && game.awaiting().winners().is_some());
}

#[test]
fn it_finds_a_win_that_takes_two_bank_trades_first() {
    let scene = with_four_cities(Scene::original(2), a()).paved(a(), &LINE[..5]);
    let mut game = scene.holding(a(), &[(4, Stone), (4, Grain)]);
    (0..3).for_each(|_| _ = game.play(a(), decision(&game, a(), 0)));
    assert!(game.awaiting().winners().is_some());
}

#[test]
fn it_accepts_four_cards_for_a_duck() {
    let four = [(1, Wood), (1, Brick), (2, Grain)];
    let mut game =
        Scene::classic(2).settled(b(), RING[0]).holding(a(), &four).holding(b(), &[(1, Duck)]);
    let id = game.offer(&four, &[(1, Duck)]);
    assert_eq!(decision(&game, b(), 0), Action::Accept(id));
}

#[test]
fn it_gives_no_two_cards_for_one_to_a_player_on_seven_points() {
    let scene = (0..3).fold(Scene::classic(2), |scene, city| scene.city(a(), NEAR_LINE[city * 2]));
    let scene = scene.with_points(a(), 1).settled(b(), RING[0]).holding(a(), &[(1, Stone)]);
    let mut game = scene.holding(b(), &[(2, Stone), (2, Grain), (1, Wood), (1, Brick)]);
    let id = game.offer(&[(1, Stone)], &[(1, Wood), (1, Brick)]);
    assert_eq!(decision(&game, b(), 0), Action::Decline(id));
}

#[test]
fn it_gives_no_card_at_any_price_to_a_player_who_may_win_with_it() {
    let scene = (0..3).fold(Scene::classic(2), |scene, city| scene.city(a(), NEAR_LINE[city * 2]));
    let scene = scene.with_points(a(), 1).with_cards(a(), &[Card::Point]).settled(b(), RING[0]);
    let four = [(1, Wood), (1, Brick), (2, Grain)];
    let mut game = scene.holding(a(), &four).holding(b(), &[(1, Duck)]);
    let id = game.offer(&four, &[(1, Duck)]);
    assert_eq!(decision(&game, b(), 0), Action::Decline(id));
}

#[test]
fn it_fills_in_an_open_offer_with_a_card_that_it_can_spare() {
    let scene = Scene::classic(2).settled(b(), RING[0]).holding(a(), &[(1, Grain)]);
    let mut game = scene.holding(b(), &[(3, Stone), (1, Grain), (1, Wood)]);
    let id = game.offer(&[(1, Grain)], &[]);
    let terms = Terms { give: hand(&[(1, Wood)]), take: hand(&[(1, Grain)]) };
    assert_eq!(decision(&game, b(), 0), Action::Counter(id, terms));
}

#[test]
fn it_asks_only_those_who_can_hold_the_card() {
    let asked = |held| {
        let scene = Scene::classic(3)
            .settled(a(), RING[0])
            .holding(a(), &[(3, Stone), (1, Grain), (1, Wood)]);
        let game = scene.holding(b(), &[(3, Brick)]).holding(c(), &[(1, held)]);
        (0..20).find_map(|seed| match decision(&game, a(), seed) {
            Action::Offer { to, .. } => Some(Vec::from_iter(to.iter())),
            _ => None,
        })
    };
    assert_eq!((asked(Grain), asked(Wood)), (Some(vec![c()]), None));
}

#[test]
fn it_robs_a_rival_on_eight_points_although_another_has_the_better_tile() {
    let poor = [(-5, 1), (-4, 4), (4, 4), (5, -1)].into_iter();
    let scene = poor.fold(Scene::classic(3), |scene, point| scene.city(b(), point));
    let scene = scene.city(c(), RING[0]).city(c(), RING[2]).with_points(c(), 1);
    let game = scene.holding(b(), &[(1, Wood)]).holding(c(), &[(3, Grain)]).after_a_seven();
    assert!(
        matches!(decision(&game, a(), 0), Action::MoveRobber { victim, .. } if victim == Some(b()))
    );
}

#[test]
fn it_buys_a_development_card_and_saves_a_monopoly_for_what_it_has_counted() {
    let game = Scene::classic(2).settled(a(), RING[0]).affording(a(), Purchase::Card);
    assert_eq!(decision(&game, a(), 0), Action::BuyCard);

    let scene = |bricks| {
        Scene::original(2)
            .settled(a(), RING[0])
            .with_cards(a(), &[Card::Monopoly])
            .holding(b(), &[(bricks, Brick)])
    };
    assert_eq!(decision(&scene(1), a(), 0), Action::EndTurn);
    assert_eq!(decision(&scene(6), a(), 0), Action::Play(CardPlay::Monopoly(Brick)));
}
