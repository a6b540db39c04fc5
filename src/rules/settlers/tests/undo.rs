use super::{invariants::watch_random_game, *};
use crate::rules::playout::{Testable, runs};

/// Checked on every position of random games, for every step that a player could take there.
#[test]
fn an_undo_restores_the_game_exactly_and_an_undoable_step_shows_nothing_hidden() {
    let mut undone = 0;
    for seed in runs(12) {
        watch_random_game(seed, |game, seat, chance| {
            let twin = game.view(Some(seat)).imagine(chance);
            for action in Vec::from_iter((0..60).map(|_| game.any_action(chance))) {
                if game.check(seat, &action).is_err() {
                    continue;
                }
                let (mut after, mut told, mut told_in_twin) =
                    (game.clone(), Vec::new(), Vec::new());
                after.act(seat, &action, &mut told).unwrap();
                if after.turn.steps.len() <= game.turn.steps.len()
                    || after.check(seat, &Action::Undo).is_err()
                {
                    continue;
                }
                twin.clone().act(seat, &action, &mut told_in_twin).unwrap();
                assert_eq!(told, told_in_twin);
                after.act(seat, &Action::Undo, &mut Vec::new()).unwrap();
                (after.prompt, after.turn.changes_of_mind) =
                    (game.prompt, game.turn.changes_of_mind);
                assert_eq!(&after, game, "{action:?}");
                undone += 1;
            }
        });
    }
    assert!(undone > 1000, "{undone}");
}

fn after_a_bank_trade() -> Scene {
    let scene = Scene::classic(3).holding(a(), &[(5, Wood)]).affording(a(), Purchase::Card);
    let mut game = scene.with_cards(a(), &[Card::Monopoly]);
    game.play(a(), Action::TradeWithBank { give: Wood, take: Brick });
    game
}

#[test]
fn a_draw_a_played_card_and_another_players_move_make_the_steps_before_them_final() {
    let endings: [fn(&mut Scene); 4] = [
        |game| {
            game.play(a(), Action::BuyCard);
            game.draw();
        },
        |game| _ = game.play(a(), Action::Play(CardPlay::Monopoly(Grain))),
        |game| {
            let id = game.offer(&[(1, Brick)], &[(1, Stone)]);
            game.play(b(), Action::Decline(id));
            game.play(a(), Action::Withdraw(id));
        },
        |game| _ = game.remove(c()),
    ];
    for ending in endings {
        let mut game = after_a_bank_trade();
        assert_eq!(game.check(a(), &Action::Undo), Ok(()));
        ending(&mut game);
        game.refuses(a(), Action::Undo, Refusal::NothingToUndo);
    }
    let mut game = after_a_bank_trade();
    game.refuses(b(), Action::Undo, Refusal::NotAsked);
    game.play(a(), Action::EndTurn);
    game.refuses(b(), Action::Undo, Refusal::NothingToUndo);
}

#[test]
fn a_cut_that_is_undone_gives_the_award_back_even_in_a_tie() {
    let scene = Scene::original(3).paved(b(), &LINE[..7]).paved(c(), &NEAR_LINE[4..]);
    let mut game = scene.paved(a(), &[(-2, -4), LINE[3]]).affording(a(), Purchase::Settlement);
    game.play(a(), Action::Settle(corner(LINE[3])));
    assert_eq!(game.holder(Award::LongestRoad), Some(c()));
    game.play(a(), Action::Undo);
    assert_eq!(
        (game.holder(Award::LongestRoad), game.road(b()), game.road(c())),
        (Some(b()), 6, 6)
    );
}

#[test]
fn a_first_settlement_can_be_called_off_until_its_road_is_built() {
    let mut game = Scene::original(2);
    (game.0.stage, game.0.founding) = (Stage::Settling, vec![b()]);
    game.play(a(), Action::Settle(corner(RING[0])));
    assert_eq!(game.hand(a()).total(), 3);
    game.play(a(), Action::Undo);
    assert_eq!((game.stage, game.hand(a())), (Stage::Settling, Hand::EMPTY));
    game.play(a(), Action::Settle(corner(RING[1])));
    game.play(a(), Action::Road(edge(RING[1], RING[2])));
    game.refuses(a(), Action::Undo, Refusal::NotAsked);
    game.refuses(b(), Action::Undo, Refusal::NothingToUndo);
}

#[test]
fn undoing_has_an_end_and_is_not_in_rules_version_1() {
    let mut game = Scene::original(2).holding(a(), &[(1, Duck)]);
    for _ in 0..50 {
        game.play(a(), Action::FillPond(1));
        game.play(a(), Action::Undo);
    }
    game.play(a(), Action::FillPond(1));
    game.refuses(a(), Action::Undo, Refusal::TooManyChanges);

    let mut old = Scene::new(RulesVersion(1), 2, &[]).holding(a(), &[(1, Duck)]);
    old.play(a(), Action::FillPond(1));
    old.refuses(a(), Action::Undo, Refusal::NothingToUndo);
}
