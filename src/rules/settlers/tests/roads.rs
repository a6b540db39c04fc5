use super::*;
use crate::rules::playout::runs;

fn ring() -> Vec<Point> {
    RING.into_iter().chain([RING[0]]).collect()
}

#[test]
fn nine_roads_between_two_opposing_settlements_count_nine() {
    let game =
        Scene::original(2).paved(a(), &LINE[..10]).settled(b(), LINE[0]).settled(b(), LINE[9]);
    assert_eq!((game.road(a()), game.points(a())), (9, 2));
}

#[test]
fn a_road_that_is_blocked_at_one_end_grows_at_the_other() {
    let scene = Scene::original(2).paved(a(), &LINE[..7]).settled(b(), LINE[0]);
    let mut game = scene.affording(a(), Purchase::Road);
    game.play(a(), Action::Road(edge(LINE[6], LINE[7])));
    assert_eq!(game.road(a()), 7);
}

/// The second seat holds the award with 8 roads, and the first cuts that into two of 4.
fn cut(own: usize, third: usize) -> (Scene, Events) {
    let scene = Scene::original(3)
        .paved(b(), &LINE[..9])
        .paved(c(), &[(-4, 4), (-3, 5), (-2, 4), (-1, 5), (0, 4), (1, 5), (2, 4)][..=third]);
    let scene = scene.paved(a(), &[LINE[4], NEAR_LINE[4]]).paved(a(), &NEAR_LINE[4..4 + own]);
    let mut game = scene.affording(a(), Purchase::Settlement);
    assert_eq!(game.holder(Award::LongestRoad), Some(b()));
    let events = game.play(a(), Action::Settle(corner(LINE[4])));
    (game, events)
}

#[test]
fn a_cut_passes_the_award_at_once_to_a_sole_longest_road_or_else_to_nobody() {
    let (game, events) = cut(1, 5);
    assert!(events.contains(&Event::Awarded { award: Award::LongestRoad, to: Some(c()) }));
    assert_eq!((game.road(b()), game.points(b()), game.points(c())), (4, 0, 2));
    assert_eq!(cut(5, 5).0.holder(Award::LongestRoad), None);
    assert_eq!(cut(1, 4).0.holder(Award::LongestRoad), None);
}

#[test]
fn the_holder_keeps_the_award_in_a_tie() {
    let game =
        Scene::original(2).paved(b(), &LINE[..7]).paved(a(), &NEAR_LINE[..6]).settled(a(), LINE[5]);
    assert_eq!(
        (game.road(a()), game.road(b()), game.holder(Award::LongestRoad)),
        (5, 5, Some(b()))
    );
    assert_eq!(game.paved(a(), &NEAR_LINE[5..7]).holder(Award::LongestRoad), Some(a()));
}

#[test]
fn a_ring_with_an_opposing_settlement_on_it_still_counts_six() {
    assert_eq!(Scene::original(2).paved(a(), &ring()).settled(b(), RING[2]).road(a()), 6);
}

/// Tries every order of every choice of roads, and knows nothing of the grid but an edge's ends.
fn brute_force(at: Option<Corner>, unused: &[Edge], barriers: CornerSet) -> u8 {
    let mut longest = 0;
    for (index, road) in unused.iter().enumerate() {
        let [one, other] = road.ends();
        for (from, to) in [(one, other), (other, one)] {
            if at.is_none_or(|at| at == from && !barriers.contains(at)) {
                let rest = [&unused[..index], &unused[index + 1..]].concat();
                longest = longest.max(1 + brute_force(Some(to), &rest, barriers));
            }
        }
    }
    longest
}

#[test]
fn the_longest_road_agrees_with_a_brute_force_search() {
    for seed in runs(2000) {
        let chance = &mut Chance::numbered(seed, 0);
        let mut roads = EdgeSet::EMPTY;
        let mut reach = CornerSet::all().filter(|_| chance.one_in(30)) | tile(MIDDLE).corners();
        for _ in 0..chance.below(16) {
            let Some(road) = chance.pick((reach.edges() - roads).iter()) else { break };
            roads.insert(road);
            reach = reach | road.corners().filter(|_| chance.one_in(2));
        }
        let barriers = CornerSet::all().filter(|_| chance.one_in(8));
        let expected = brute_force(None, &roads.iter().collect::<Vec<_>>(), barriers);
        assert_eq!(roads.longest_walk(barriers), expected, "seed {seed}");
    }
}
