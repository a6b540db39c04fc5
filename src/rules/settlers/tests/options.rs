//! The table's options, and what five and six players change.

use super::*;

#[test]
fn a_friendly_robber_keeps_away_from_those_with_two_points_or_fewer() {
    let scene = |rules| {
        let scene =
            Scene::new(RulesVersion(2), 3, &[("rules", rules), ("friendly_robber", "true")]);
        scene
            .city(b(), RING[0])
            .city(c(), NEAR_LINE[1])
            .with_points(c(), 1)
            .holding(b(), &[(1, Wood)])
            .holding(c(), &[(1, Wood)])
    };
    let mut game = scene("classic").after_a_seven();
    game.refuses(
        a(),
        Action::MoveRobber { to: tile(MIDDLE), victim: Some(b()) },
        Refusal::RobberIsFriendly,
    );
    game.play(a(), Action::MoveRobber { to: tile((-4, 0)), victim: Some(c()) });
    assert_eq!(scene("original").victims(None), SeatSet::of(c()));
}

#[test]
fn balanced_dice_show_each_throw_once_in_36() {
    let mut game = Scene::new(RulesVersion(2), 2, &[("balanced_dice", "true")]).0;
    let chance = &mut Chance::numbered(1, 0);
    let all = Vec::from_iter((1..=6).flat_map(|first| (1..=6).map(move |second| (first, second))));
    let decks = [(); 2]
        .map(|()| Vec::from_iter((0..36).map(|_| game.throw(chance)).map(|dice| (dice.0, dice.1))));
    assert_ne!(decks[0], decks[1]);
    for mut deck in decks {
        deck.sort();
        assert_eq!(deck, all);
    }
}

fn stage_after_votes(game: &mut Scene, votes: [Action; 4]) -> Stage {
    for (seat, vote) in Seat::all().zip(votes) {
        game.play(seat, vote);
    }
    game.stage
}

#[test]
fn the_majority_of_those_who_vote_gets_another_island_five_times_at_most() {
    use Action::{Abstain, AskForRedraw, Roll};
    let fresh = |redraw| {
        let mut game =
            Scene(Settlers::newest(4, &Settings::of(&[("redraw", redraw)]), "").unwrap());
        game.draw();
        game
    };
    assert_eq!(
        stage_after_votes(&mut fresh("true"), [AskForRedraw, Roll, Roll, AskForRedraw]),
        Stage::Ordering
    );
    fresh("false").refuses(a(), AskForRedraw, Refusal::NotInTheseRules);
    let mut game = fresh("true");
    for seed in 0..5 {
        let before = game.island.clone();
        assert_eq!(
            stage_after_votes(&mut game, [AskForRedraw, Abstain, Abstain, Abstain]),
            Stage::Mapping
        );
        game.step(|game, events| game.draw(&mut Chance::numbered(seed, 1), events));
        assert!(game.island != before && game.asked() == game.playing);
    }
    game.refuses(a(), AskForRedraw, Refusal::NotInTheseRules);
}

#[test]
fn a_time_out_in_the_set_up_takes_a_site_that_pays_well() {
    let mut game = Scene::original(2);
    (game.0.stage, game.0.founding) = (Stage::Settling, vec![b()]);
    game.step(Game::time_out);
    game.draw();
    assert!(game.player(a()).pieces.settlements.meets(tile(MIDDLE).corners()));
}

#[test]
fn between_turns_those_who_wish_and_can_pay_may_build_but_not_trade_or_win() {
    let last = Seat::at(4);
    let scene = Scene::classic(5)
        .settled(c(), RING[0])
        .affording(c(), Purchase::City)
        .holding(c(), &[(4, Wood)]);
    let mut game = scene.affording(b(), Purchase::Card).affording(last, Purchase::Card);
    game.0.options.points = 2;
    let prompt = game.prompt;
    for seat in [c(), Seat::at(3), last] {
        game.play(seat, Action::WishToBuild(true));
    }
    assert_eq!(game.prompt, prompt);
    assert_eq!(game.play(a(), Action::EndTurn), [Event::InterludeBegan { seat: c() }]);
    game.refuses(c(), Action::TradeWithBank { give: Wood, take: Duck }, Refusal::OnlyBuilding);
    game.play(c(), Action::City(corner(RING[0])));
    assert_eq!(game.play(c(), Action::EndTurn), [Event::InterludeBegan { seat: last }]);
    game.step(Game::time_out);
    assert_eq!(game.draw(), [Event::TurnBegan { seat: b() }]);
    assert!(!game.builders.contains(last) && game.turns_ended == 1);
    game.roll(1, 2);
    assert_eq!(
        game.play(b(), Action::EndTurn).last(),
        Some(&Event::Won { seat: c(), by: Victory::Points })
    );

    Scene::classic(4).refuses(b(), Action::WishToBuild(true), Refusal::NotInTheseRules);
}

#[test]
fn a_knight_and_the_robbers_move_can_be_one_action() {
    let scene = Scene::classic(2).settled(b(), RING[0]).holding(b(), &[(1, Wood)]);
    let mut game = scene.with_cards(a(), &[Card::Knight]);
    game.refuses(a(), Action::KnightMove { to: tile(MIDDLE), victim: None }, Refusal::WrongVictim);
    game.play(a(), Action::KnightMove { to: tile(MIDDLE), victim: Some(b()) });
    game.draw();
    assert_eq!((game.hand(a()), game.claim(a(), Award::LargestArmy)), (hand(&[(1, Wood)]), 1));
}
