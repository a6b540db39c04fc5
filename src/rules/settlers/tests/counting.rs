use super::{invariants::watch_random_game, *};
use crate::rules::playout::runs;

#[test]
fn the_count_always_holds_the_true_hand() {
    let mut doubts = 0;
    for seed in runs(20) {
        watch_random_game(seed, |game, _, _| {
            for seat in game.playing.iter() {
                let (Count { least, most }, hand) =
                    (game.view(None).count(seat), game.player(seat).hand);
                assert!(hand.covers(least) && most.covers(hand), "{least:?} {hand:?} {most:?}");
                doubts += usize::from(least != most);
            }
        });
    }
    assert!(doubts > 100);
}

#[test]
fn only_a_theft_leaves_doubt_and_only_about_what_the_victim_had() {
    let scene = Scene::original(3).holding(b(), &[(2, Wood), (1, Duck)]);
    let mut game = scene.with_cards(a(), &[Card::Knight]);
    assert_eq!(game.view(None).count(b()), Count { least: game.hand(b()), most: game.hand(b()) });
    game.play(a(), Action::Play(CardPlay::Knight(Some(b()))));
    game.draw();
    let [thief, victim] = [a(), b()].map(|seat| game.view(Some(c())).count(seat));
    assert_eq!(thief, Count { least: Hand::EMPTY, most: hand(&[(1, Wood), (1, Duck)]) });
    assert_eq!(victim, Count { least: hand(&[(1, Wood)]), most: hand(&[(2, Wood), (1, Duck)]) });
}
