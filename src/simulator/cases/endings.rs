//! Coming back after the end.

use super::world::{A, B, C, D, World, members, seconds, verify};
use crate::{
    peer::{SavedMatch, Update},
    table::*,
};

fn go_on(world: &mut World, peer: usize) {
    world.command(peer, Command::Match(MatchCommand::GoOn));
    world.run(seconds(1));
}

/// Ends the program, and starts it again at the start menu.
fn restart_at_menu(world: &mut World, peer: usize) {
    let id = world.peers[peer].match_id.take();
    world.restart(peer);
    world.peers[peer].match_id = id;
}

fn splits_told(world: &World, peer: usize) -> usize {
    let updates = world.peers[peer].updates.iter();
    updates.filter(|update| matches!(update, Update::News(News::Split { .. }))).count()
}

#[test]
fn any_program_that_holds_the_ending_tells_it() {
    let watcher = D;
    for (holder, has_restarted) in [(A, false), (A, true), (watcher, false), (watcher, true)] {
        let mut world = World::race(3, &[("laps", "200")]);
        world.add_peer();
        world.run(seconds(1));
        world.attend(watcher, world.peers[A].match_id.unwrap());
        world.crash(C);
        world.finish(&[A, B, watcher]);
        let (ending, file) = (world.peers[A].ending.clone(), world.peers[holder].file());
        world.command(holder, Command::Leave);
        world.run(seconds(6));
        [A, B, watcher]
            .into_iter()
            .filter(|&peer| peer != holder)
            .for_each(|peer| world.crash(peer));
        if has_restarted {
            restart_at_menu(&mut world, holder);
        }
        world.restart(C);
        assert!(world.run_until(seconds(8), |world| world.has_finished(&[C])));
        assert_eq!((&world.peers[C].ending, world.status(C).role), (&ending, Role::Dropped));
        assert_eq!(world.peers[holder].file(), file, "telling changes no file");
    }
}

#[test]
fn so_it_does_to_one_whose_file_is_gone() {
    let mut world = World::race(2, &[]);
    world.finish(&[A, B]);
    restart_at_menu(&mut world, A);
    world.peers[B].change_file(Vec::clear);
    world.restart(B);
    assert!(world.run_until(seconds(5), |world| world.has_finished(&[B])));
}

#[test]
fn at_a_table_of_two_a_win_that_was_claimed_cannot_be_claimed_again() {
    // In the second case b has closed a round for which a lacks its step.
    for is_a_round_ahead in [false, true] {
        let mut world = World::race(2, &[]);
        world.network.cut.push((B, A));
        if !is_a_round_ahead {
            world.split(&[A]);
        }
        world.run(seconds(10));
        assert_eq!(world.peers[B].rounds.len(), usize::from(is_a_round_ahead));
        world.split(&[A]);
        go_on(&mut world, A);
        assert!(world.has_finished(&[A]));
        world.heal();
        world.run(seconds(2));
        go_on(&mut world, B);
        assert_eq!(
            (&world.peers[B].ending, world.status(B).role),
            (&world.peers[A].ending, Role::Dropped)
        );
        assert_eq!(verify(&world.peers[B].file()).unwrap().rounds, world.peers[A].rounds);
        assert_eq!(
            (
                splits_told(&world, A),
                SavedMatch::branched(&world.peers[A].computer.matches()).count()
            ),
            (0, 0)
        );
    }
}

#[test]
fn two_who_have_both_claimed_it_are_told_so_once_wherever_they_are() {
    let places: [fn(&mut World, usize); 3] =
        [|_, _| (), |world, peer| world.command(peer, Command::Leave), restart_at_menu];
    for (one, other) in (0..3).flat_map(|one| (0..3).map(move |other| (one, other))) {
        let mut world = World::race(2, &[]);
        world.split(&[A]);
        world.run(seconds(10));
        for (peer, place) in [(A, one), (B, other)] {
            go_on(&mut world, peer);
            places[place](&mut world, peer);
        }
        world.run(seconds(10));
        world.heal();
        world.run(seconds(5));
        assert_eq!([A, B].map(|peer| splits_told(&world, peer)), [1, 1], "{one} {other}");
        [A, B].into_iter().for_each(|peer| restart_at_menu(&mut world, peer));
        world.run(seconds(5));
        assert_eq!([A, B].map(|peer| splits_told(&world, peer)), [1, 1]);
    }
}

#[test]
fn a_majority_does_not_yield_to_a_branch_that_has_ended() {
    let mut world = World::race(3, &[("laps", "40")]);
    [B, C].into_iter().for_each(|peer| world.crash(peer));
    world.run(seconds(10));
    go_on(&mut world, A);
    assert!(world.has_finished(&[A]));
    [B, C].into_iter().for_each(|peer| world.restart(peer));
    world.finish(&[B, C]);
    assert_eq!(world.ledger(B).members(), members(&[B, C]));
    assert_eq!([A, B, C].map(|peer| splits_told(&world, peer)), [2, 1, 1]);
}

#[test]
fn one_who_comes_back_alone_to_a_branch_that_runs_follows_it() {
    for (on_leave, role) in [("bankrupt", Role::Dropped), ("bot", Role::Member)] {
        let mut world = World::race(4, &[("laps", "200"), ("on_leave", on_leave)]);
        world.let_all_play();
        world.run(seconds(2));
        world.let_all_rest();
        world.run(seconds(1));
        [C, D].into_iter().for_each(|peer| world.crash(peer));
        world.run(seconds(10));
        [A, B].into_iter().for_each(|peer| go_on(&mut world, peer));
        world.restart(C);
        world.run(seconds(5));
        assert!(!world.has_finished(&[A]));
        assert_eq!((world.status(C).role, world.status(C).absence), (role, None));
        assert_eq!(world.peers[C].rounds, world.peers[A].rounds);
    }
}

#[test]
fn one_who_could_be_part_of_a_majority_again_does_not() {
    let mut world = World::race(3, &[("laps", "200"), ("on_leave", "bot")]);
    [B, C].into_iter().for_each(|peer| world.crash(peer));
    world.run(seconds(10));
    go_on(&mut world, A);
    world.restart(B);
    world.run(seconds(10));
    assert!(!world.has_finished(&[A]));
    assert_eq!(world.ledger(B).members(), members(&[A, B, C]));
}
