//! Files that rot, disks that fill up, and programs that are killed at the worst moment.

use std::{path::PathBuf, time::Duration};

use super::{
    computer::Fuse,
    gathering::{gathered, get_ready, tell},
    guards::needs,
    tamper::Part,
    world::{A, B, C, D, E, World, members, seconds, setup, verify},
};
use crate::{
    peer::{SavedMatch, Update},
    rules::{Level, Seat, SeatSet, index::Index},
    table::{guard::Guard, record::file::FileFault, *},
};

/// Well under way, and with nobody moving.
fn long_race(seats: usize, rounds: usize) -> World {
    let mut world = World::race(seats, &[("laps", &rounds.to_string()), ("grace_seconds", "60")]);
    world.let_all_play();
    assert!(world.run_until(seconds(600), |world| world.peers[A].rounds.len() >= rounds));
    rest(&mut world);
    world
}

fn rest(world: &mut World) {
    world.let_all_rest();
    world.run(seconds(1));
}

fn kept_files(world: &World, peer: usize) -> Vec<Vec<u8>> {
    let named = world.peers[peer].updates.iter().filter_map(|update| match update {
        Update::Damaged(path) => Some(path),
        _ => None,
    });
    named
        .map(|path| world.peers[peer].computer.hardware().file(path).unwrap().bytes.clone())
        .collect()
}

fn saved(world: &World, peer: usize) -> Vec<SavedMatch> {
    SavedMatch::unfinished(&world.peers[peer].computer.matches()).collect()
}

fn leftovers(world: &World, peer: usize) -> Vec<PathBuf> {
    let files =
        crate::store::Disk::list(&world.peers[peer].computer, "matches/unfinished".as_ref());
    files.into_iter().map(|file| file.path).collect()
}

#[track_caller]
fn all_finish_in_their_seats(world: &mut World) {
    let all = Vec::from_iter(0..world.peers.len());
    world.let_all_play();
    assert!(world.run_until(seconds(900), |world| world.has_finished(&all)), "the match hangs");
    for &peer in &all {
        assert_eq!(world.status(peer).cheats, SeatSet::EMPTY, "somebody is taken for a cheat");
        assert_eq!(world.ledger(peer).members(), members(&all));
        assert_eq!(verify(&world.peers[peer].file()).unwrap().rounds, world.peers[A].rounds);
        assert_eq!(leftovers(world, peer), [] as [PathBuf; 0]);
    }
}

#[test]
fn a_file_with_a_flipped_bit_anywhere_is_kept_named_and_refilled() {
    let length = long_race(3, 30).peers[C].file().len();
    for place in (0..length).step_by(length / 60).chain([17, length - 1]) {
        let mut world = long_race(3, 30);
        world.crash(C);
        world.peers[C].change_file(|file| file[place] ^= 1 << (place % 8));
        let damaged = world.peers[C].file();
        world.restart(C);
        all_finish_in_their_seats(&mut world);
        assert_eq!(kept_files(&world, C), [damaged], "byte {place}");
    }
}

#[test]
fn a_match_on_one_computer_loses_no_round_to_a_damaged_record() {
    let played = || {
        let mut world = gathered(1, 2, 1);
        tell(&mut world, A, LobbyCommand::Configure(setup("race", 2, &[("laps", "20")])));
        tell(
            &mut world,
            A,
            LobbyCommand::Add(Player::new(Name::built_in("Bot"), Some(Level::Normal))),
        );
        get_ready(&mut world, A);
        tell(&mut world, A, LobbyCommand::Start);
        let charter_ends = world.peers[A].file().len();
        world.let_all_play();
        assert!(world.run_until(seconds(60), |world| world.peers[A].rounds.len() >= 20));
        world.crash(A);
        (world, charter_ends)
    };
    let (whole, charter_ends) = played();
    for place in (charter_ends..whole.peers[A].file().len()).step_by(37) {
        let (mut world, _) = played();
        world.peers[A].change_file(|file| file[place] ^= 4);
        world.restart(A);
        assert_eq!(world.peers[A].rounds, whole.peers[A].rounds, "byte {place}");
        all_finish_in_their_seats(&mut world);
    }
}

#[test]
fn an_empty_or_unreadable_file_is_listed_kept_and_fetched_from_the_others() {
    for is_empty in [true, false] {
        let mut world = long_race(3, 30);
        world.crash(C);
        let (path, id) = (world.peers[C].path(), world.peers[C].match_id.unwrap());
        world.peers[C].change_file(|file| file.truncate(if is_empty { 0 } else { file.len() }));
        world.peers[C].computer.hardware().file(&path).unwrap().is_unreadable = !is_empty;
        let before = world.peers[C].file();
        let [listed] = saved(&world, C).try_into().unwrap();
        let fault = if is_empty {
            FileFault::NotAMatch
        } else {
            FileFault::Unreadable("permission denied".into())
        };
        assert_eq!((listed.id, listed.charter), (id, Err(fault)));

        world.split(&[C]);
        world.restart(C);
        world.run(seconds(6));
        assert!(matches!(world.peers[C].updates[..], [Update::News(News::MatchNotFound(_))]));
        assert_eq!(leftovers(&world, C), [path], "it stays until there is a better one");

        world.heal();
        world.attend(C, id);
        all_finish_in_their_seats(&mut world);
        assert_eq!(kept_files(&world, C), [before]);
    }
}

#[test]
fn a_lost_file_is_refilled_by_those_who_still_look_at_the_results() {
    let mut world = World::race(3, &[]);
    world.finish(&[A, B, C]);
    world.peers[C].change_file(Vec::clear);
    world.restart(C);
    all_finish_in_their_seats(&mut world);
}

#[test]
fn a_crash_at_any_moment_of_a_repair_loses_nothing() {
    for effects_left in 0..40 {
        let mut world = long_race(3, 30);
        world.crash(C);
        world.peers[C].change_file(|file| file[2000..4000].fill(0));
        let damaged = world.peers[C].file();
        world.peers[C].next_fuse = Some(Fuse { effects_left, percent_written: 50 });
        world.restart(C);
        assert!(world.run_until(seconds(10), |world| !world.peers[C].is_running()));
        assert_eq!(saved(&world, C).len(), 1);

        // Alone, a peer that took its short file for whole would sign an old round again.
        world.split(&[C]);
        world.restart(C);
        world.let_all_play();
        world.run(seconds(10));
        world.heal();
        all_finish_in_their_seats(&mut world);
        assert!(world.peers[C].computer.hardware().named_files().any(|file| file.bytes == damaged));
    }
}

#[test]
fn a_peer_that_is_far_behind_signs_nothing_however_slowly_it_catches_up() {
    needs(Guard::RecoveryUntilLevel, "two payloads", || {
        let mut recoveries = Vec::new();
        for percent_left in 30..40 {
            let mut world = long_race(3, 30);
            world.crash(C);
            world.peers[C].change_file(|file| file.truncate(file.len() * percent_left / 100));
            world.allow_only(|_, _, part| part != Part::Rounds);
            world.restart(C);
            world.let_all_play();
            world.run(seconds(20));
            world.command(C, Command::Match(MatchCommand::GoOn));
            recoveries.push(world.status(C).recovery);
            world.heal();
            all_finish_in_their_seats(&mut world);
        }
        assert_eq!(
            recoveries,
            [Some(RecoveryStatus { unheard: SeatSet::EMPTY, may_go_on: false }); 10]
        );
    });
}

#[test]
fn an_older_copy_of_the_file_put_back_makes_nobody_a_cheat() {
    let mut world = World::race(3, &[("laps", "40"), ("grace_seconds", "60")]);
    let older = world.peers[C].file();
    world.answer(C);
    world.let_all_play();
    world.run(seconds(1));
    rest(&mut world);
    world.crash(C);
    world.peers[C].change_file(|file| *file = older);
    // Hearing nobody, it opens the round in which that copy ends.
    world.observer.allow_forgetting(C);
    world.split(&[C]);
    world.restart(C);
    world.run(seconds(5));
    assert!(world.ledger(C).round() < world.ledger(A).round());
    world.heal();
    all_finish_in_their_seats(&mut world);
}

/// c's last step has reached only e, and c's file loses it.
fn step_known_only_to_a_silent_member() -> World {
    let mut world = long_race(5, 12);
    while world.table(C).open_prompts().next().is_none() {
        [A, B, D, E].into_iter().for_each(|peer| world.answer(peer));
        world.run(seconds(1));
    }
    world.split(&[C, E]);
    world.answer(C);
    world.run(Duration::from_millis(100));
    world.crash(C);
    world.peers[C].change_file(|file| *file.last_mut().unwrap() ^= 1);
    world.heal();
    world.split(&[E]);
    world.restart(C);
    world.run(seconds(10));
    world
}

#[test]
fn after_damage_a_peer_waits_for_every_member_that_may_hold_a_step_of_its_own() {
    needs(Guard::RecoveryFromAll, "two payloads", || {
        let mut world = step_known_only_to_a_silent_member();
        let unheard = SeatSet::of(Seat::at(E));
        assert_eq!(world.status(C).recovery, Some(RecoveryStatus { unheard, may_go_on: true }));
        world.heal();
        all_finish_in_their_seats(&mut world);
    });
}

#[test]
fn its_player_may_choose_not_to_wait_for_a_member_that_is_gone() {
    let mut world = step_known_only_to_a_silent_member();
    world.crash(E);
    world.observer.excuse(C);
    world.command(C, Command::Match(MatchCommand::GoOn));
    world.finish(&[A, B, C, D]);
    assert_eq!(world.ledger(A).members(), members(&[A, B, C, D]));
}

#[test]
fn going_on_without_those_with_whom_it_was_a_majority_is_a_branch() {
    needs(Guard::BranchAfterForgetting, "fork", || {
        let mut world = World::race(3, &[("laps", "40")]);
        world.split(&[A]);
        world.let_all_play();
        assert!(world.run_until(seconds(20), |world| world.peers[C].rounds.len() > 5));
        [B, C].into_iter().for_each(|peer| world.crash(peer));
        world.peers[C].change_file(Vec::clear);
        world.heal();
        world.restart(C);
        world.observer.excuse(C);
        for _ in 0..3 {
            world.run(seconds(15));
            world.command(C, Command::Match(MatchCommand::GoOn));
            if world.ledger(C).round() == RoundNumber::FIRST
                && world.status(A).absence.is_some_and(|absence| absence.missing.len() == 1)
            {
                world.command(A, Command::Match(MatchCommand::GoOn));
            }
        }
        world.finish(&[A, C]);
        assert!(verify(&world.peers[A].file()).unwrap().rounds[0].quorum.branch);
    });
}

#[test]
fn after_damage_a_peer_does_not_pass_over_a_leaver_with_whom_it_may_have_gone_on() {
    needs(Guard::RecoveryFromLeaver, "fork", || {
        let mut world = World::race(3, &[("laps", "40"), ("on_leave", "bot")]);
        // a closes the round of b's leaving with all three. b and c close it without a.
        world.network.cut.extend([(A, B), (A, C)]);
        world.allow_only(|_, to, part| to != A || matches!(part, Part::Step { size: 3, .. }));
        world.quit(B);
        world.peers[C].thinks = Some(Duration::from_millis(200));
        assert!(world.run_until(seconds(20), |world| world.peers[C].rounds.len() > 3));
        assert_eq!(world.ledger(A).members(), members(&[A, C]));

        [B, C].into_iter().for_each(|peer| world.crash(peer));
        world.peers[C].change_file(Vec::clear);
        world.heal();
        world.observer.allow_forgetting(C);
        world.restart(C);
        world.run(Duration::from_millis(2900));
        assert_eq!(world.status(C).recovery.unwrap().unheard, SeatSet::of(Seat::at(B)));
        world.command(C, Command::Match(MatchCommand::GoOn));
        world.finish(&[A, C]);
        assert_eq!(world.ledger(A).members(), members(&[A, C]));
        assert!(verify(&world.peers[A].file()).unwrap().rounds[1].quorum.branch);
    });
}

#[test]
fn a_forgotten_step_that_only_a_watcher_holds_makes_nobody_a_cheat() {
    needs(Guard::QuietBystanders, "two payloads", || {
        let mut world = World::race(2, &[("laps", "40"), ("grace_seconds", "60")]);
        let (watcher, id) = (world.add_peer(), world.peers[A].match_id.unwrap());
        world.run(seconds(1));
        world.attend(watcher, id);
        world.run(seconds(2));
        // b's step holds its word on adjourning. b closes the round, and tells only the watcher.
        let older = world.peers[B].file();
        world.network.cut.extend([(B, A), (watcher, A)]);
        world.command(B, Command::Match(MatchCommand::Adjourn(true)));
        world.command(A, Command::Match(MatchCommand::Adjourn(false)));
        assert!(world.run_until(seconds(5), |world| world.peers[watcher].rounds.len() == 1));

        world.crash(B);
        world.peers[B].change_file(|file| *file = [older, vec![0; 100]].concat());
        world.heal();
        world.split(&[watcher]);
        world.observer.allow_forgetting(B);
        world.restart(B);
        world.run(seconds(2));
        world.heal();
        world.run(seconds(2));
        world.finish(&[A, B, watcher]);
    });
}

fn all_ready(count: usize) -> World {
    let mut world = gathered(count, count, 1);
    (0..count).for_each(|peer| get_ready(&mut world, peer));
    world.run(seconds(1));
    world.network.weather.max_delay_ms = 75;
    world
}

#[test]
fn a_peer_that_is_killed_at_any_moment_of_the_start_keeps_its_seat() {
    let mut had_only_signed = 0;
    for effects_left in 0..30 {
        let mut world = all_ready(3);
        world.peers[C].computer.hardware().fuse = Some(Fuse { effects_left, percent_written: 50 });
        tell(&mut world, A, LobbyCommand::Start);
        world.run(seconds(3));
        let Some(id) = world.peers[A].match_id else { continue };
        let [listed] = saved(&world, C).try_into().expect("it has signed, so it has a file");
        assert_eq!(listed.id, id);
        had_only_signed += usize::from(!listed.has_begun);
        world.peers[C].match_id = Some(id);
        world.restart(C);
        all_finish_in_their_seats(&mut world);
    }
    assert!(had_only_signed >= 2);
}

#[test]
fn a_start_that_comes_to_nothing_leaves_no_file() {
    let mut world = all_ready(2);
    tell(&mut world, A, LobbyCommand::Start);
    world.network.cut.push((B, A));
    world.run(seconds(1));
    assert_eq!((saved(&world, B).len(), world.peers[B].match_id), (1, None));
    world.command(B, Command::Leave);
    assert_eq!(leftovers(&world, B), [] as [PathBuf; 0]);
}

#[test]
fn a_disk_that_is_full_as_the_match_starts_pauses_it() {
    for full in [A, B, C] {
        let mut world = all_ready(3);
        world.peers[full].computer.hardware().room = Some(0);
        tell(&mut world, A, LobbyCommand::Start);
        world.run(seconds(30));
        let absence = world.status((full + 1) % 3).absence.unwrap();
        assert_eq!(absence.missing.len(), 1);
        assert!(matches!(world.peers[full].updates[..], [Update::DiskStalled(Some(_))]));
        world.peers[full].computer.hardware().room = None;
        all_finish_in_their_seats(&mut world);
    }
}

#[test]
fn a_credit_that_cannot_be_written_is_made_good_and_keeps_its_match_unfinished_until_then() {
    for is_restarted in [false, true] {
        let mut world = World::playing(setup("bluff", 2, &[("rounds", "2")]), 1);
        world.peers[A].computer.hardware().is_database_locked = true;
        world.finish(&[A, B]);
        world.run(seconds(60));
        assert!(matches!(world.peers[A].updates[..], [Update::Failed(_)]), "it is told once");
        assert!(!world.peers[A].has_archived() && world.peers[B].has_archived());

        let earned = world.table(A).experience().next().unwrap().1;
        world.peers[A].computer.hardware().is_database_locked = false;
        if is_restarted {
            world.restart(A);
        }
        world.run(seconds(11));
        let credit = world.peers[A].computer.hardware().credit.clone();
        assert!(
            earned >= 2 && credit.unwrap().experience == earned && world.peers[A].has_archived()
        );
    }
}

#[test]
fn a_round_takes_one_sync_and_its_closing_is_on_disk_by_the_next_heartbeat() {
    let mut world = World::race(4, &[("laps", "200")]);
    world.peers.iter_mut().for_each(|peer| peer.thinks = Some(Duration::from_millis(20)));
    assert!(world.run_until(seconds(20), |world| world.peers[A].rounds.len() >= 100));
    let heartbeats = world.now.0.as_millis() as usize / 500 + 1;
    let syncs = world.peers[A].computer.hardware().syncs;
    assert!((100..=102 + heartbeats).contains(&syncs), "{syncs} syncs, {heartbeats} heartbeats");

    world.let_all_rest();
    world.run(Duration::from_millis(600));
    assert_eq!(verify(&world.peers[A].file()).unwrap().rounds, world.peers[A].rounds);
}
