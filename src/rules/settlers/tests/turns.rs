use super::*;

fn stone_after_a_nine(scene: Scene) -> [u16; 2] {
    let mut game = scene.unrolled();
    game.roll(4, 5);
    [a(), b()].map(|seat| game.hand(seat)[Stone])
}

#[test]
fn a_tile_pays_one_for_each_settlement_and_two_for_each_city() {
    let one = || Scene::original(2).settled(b(), RING[0]);
    assert_eq!(stone_after_a_nine(one().settled(b(), RING[2])), [0, 2]);
    assert_eq!(stone_after_a_nine(one().city(b(), RING[2])), [0, 3]);
}

#[test]
fn a_short_bank_pays_nobody_but_a_lone_claimant() {
    let short = || Scene::classic(3).city(a(), RING[0]).holding(c(), &[(18, Stone)]);
    assert_eq!(stone_after_a_nine(short()), [1, 0]);
    let two =
        Scene::classic(3).city(a(), RING[0]).settled(b(), RING[2]).holding(c(), &[(17, Stone)]);
    assert_eq!(stone_after_a_nine(two), [0, 0]);
}

fn after_a_seven() -> Scene {
    let scene = Scene::classic(3).unrolled().settled(b(), RING[0]).holding(a(), &[(7, Wood)]);
    let mut game = scene.holding(b(), &[(9, Duck)]).holding(c(), &[(4, Grain), (4, Brick)]);
    game.roll(3, 4);
    game
}

#[test]
fn after_a_seven_all_discard_at_once_and_the_robber_steals_and_blocks() {
    let mut game = after_a_seven();
    let prompt = game.awaiting().prompt().unwrap();
    assert_eq!(prompt.seats, [b(), c()].into_iter().collect());
    game.refuses(c(), Action::Discard(hand(&[(3, Grain)])), Refusal::DiscardExactly(4));
    game.play(c(), Action::Discard(hand(&[(3, Grain), (1, Brick)])));
    assert_eq!(game.awaiting().prompt().map(|later| later.id), Some(prompt.id));
    game.play(b(), Action::Discard(hand(&[(4, Duck)])));
    for victim in [None, Some(c())] {
        game.refuses(a(), Action::MoveRobber { to: tile(MIDDLE), victim }, Refusal::WrongVictim);
    }
    game.play(a(), Action::MoveRobber { to: tile(MIDDLE), victim: Some(b()) });
    game.draw();
    assert_eq!((game.hand(a())[Duck], game.hand(b())[Duck]), (1, 4));
    let mut game = game.unrolled();
    let blocked = Event::Blocked { seat: b(), tile: tile(MIDDLE), cards: Hand::of(1, Stone) };
    assert!(game.roll(4, 5).contains(&blocked) && game.hand(b())[Stone] == 0);
}

#[test]
fn an_original_seven_is_a_number_like_any_other() {
    let mut game = Scene::original(2).unrolled().holding(a(), &[(12, Wood)]);
    game.roll(3, 4);
    assert_eq!(game.stage, Stage::Acting);
}

#[test]
fn play_goes_on_when_a_player_drops_or_idles_during_a_discard() {
    let mut game = after_a_seven();
    game.remove(b());
    assert_eq!((game.asked(), game.hand(b())), (SeatSet::of(c()), Hand::EMPTY));
    game.step(Game::time_out);
    game.draw();
    assert_eq!(
        (game.hand(c()).total(), game.awaiting().prompt().unwrap().seats),
        (4, SeatSet::of(a()))
    );
    assert_eq!(game.stage, Stage::MovingRobber);
}

#[test]
fn a_player_who_leaves_earns_nothing_and_passes_the_awards_on() {
    let scene = Scene::original(3).paved(b(), &LINE[..8]).paved(c(), &NEAR_LINE[..6]);
    let mut game = scene.settled(b(), RING[0]);
    game.remove(b());
    assert_eq!(game.holder(Award::LongestRoad), Some(c()));
    let mut rest = Scene(game.clone());
    assert_eq!(stone_after_a_nine(game), [0, 0]);
    assert_eq!(rest.remove(a()).last(), Some(&Event::Won { seat: c(), by: Victory::LastOneLeft }));
}

#[test]
fn ten_points_win_only_on_ones_own_turn() {
    let scene = (0..4).fold(Scene::original(3), |scene, n| scene.city(b(), NEAR_LINE[n * 2 + 1]));
    let mut game = scene.paved(c(), &LINE[..8]).paved(b(), &NEAR_LINE[..6]);
    game.remove(c());
    assert_eq!((game.points(b()), game.awaiting().winners()), (10, None));

    let mut overtaken = Scene(game.clone())
        .paved(a(), &[(-4, 4), (-3, 5), (-2, 4), (-1, 5), (0, 4), (1, 5), (2, 4)]);
    overtaken.play(a(), Action::EndTurn);
    assert_eq!(overtaken.awaiting().winners(), None);
    assert_eq!(
        game.play(a(), Action::EndTurn).last(),
        Some(&Event::Won { seat: b(), by: Victory::Points })
    );
}

#[test]
fn thirty_ducks_in_hand_and_pond_win() {
    let mut game = Scene::classic(2).holding(a(), &[(19, Duck), (4, Wood)]);
    game.play(a(), Action::FillPond(19));
    let mut game = game.holding(a(), &[(10, Duck)]);
    assert_eq!((game.view(None).pond(a()), game.view(None).ducks(a())), (19, 29));
    let events = game.play(a(), Action::TradeWithBank { give: Wood, take: Duck });
    assert_eq!(events.last(), Some(&Event::Won { seat: a(), by: Victory::Ducks }));
}

#[test]
fn an_idle_turn_is_rolled_and_ended() {
    let mut game = Scene::original(2).unrolled();
    game.step(Game::time_out);
    let events: Events = (0..3).flat_map(|_| game.draw()).collect();
    assert!(
        matches!(events[..], [Event::Rolled { .. }, Event::HarvestEnded, Event::TurnBegan { .. }]),
        "{events:?}"
    );
    assert_eq!(game.awaiting().prompt().unwrap().seats, SeatSet::of(b()));
}
