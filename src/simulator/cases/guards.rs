//! The cases that break simpler round rules. Each runs twice: it must pass as the table is, and
//! fail in the stated way with its guard taken out.

use std::panic::catch_unwind;

use super::{
    tamper::Part,
    world::{A, B, C, D, E, World, members, seconds},
};
use crate::{
    rules::index::Index,
    table::{
        guard::{Guard, TAKEN_OUT},
        record::{Quorum, Signed, Step, Vote},
        wire::MatchMessage,
        *,
    },
};

#[track_caller]
pub fn needs(guard: Guard, symptom: &str, case: fn()) {
    case();
    TAKEN_OUT.set(Some(guard));
    let outcome = catch_unwind(case);
    TAKEN_OUT.set(None);
    let panic = outcome.expect_err("the case passes without its guard");
    let message =
        panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
    assert!(message.unwrap().contains(symptom), "it failed with {message:?}");
}

/// Holds back these members' steps from these peers, and all closed rounds.
fn hide_steps(world: &mut World, of: &'static [usize], from: &'static [usize]) {
    world.allow_only(move |_, to, part| match part {
        Part::Step { by, .. } => !(of.contains(&by) && from.contains(&to)),
        part => part != Part::Rounds,
    });
}

/// Tells some peers of three votes. Of five members, three can be condemned in this way though
/// nobody votes against more than two.
fn condemn(world: &mut World, accused: usize, voters: [usize; 3], told: &[usize]) {
    let ledger = world.ledger(A);
    let (match_id, round, prev) = (ledger.charter().id, ledger.round(), ledger.base());
    let vote = Vote { match_id, round, prev, against: Member::at(accused) };
    let votes =
        voters.map(|by| Signed::new(vote.clone(), Member::at(by), &world.peers[by].identity));
    for &to in told {
        world.inject(D, to, MatchMessage::Parts { steps: Vec::new(), votes: votes.to_vec() });
    }
    world.run(seconds(1));
}

#[test]
fn two_halves_do_not_both_close() {
    needs(Guard::Majority, "fork", || {
        let mut world = World::race(2, &[]);
        world.split(&[A]);
        world.run(seconds(20));
        world.heal();
        world.finish(&[A, B]);
    });
}

#[test]
fn nobody_signs_two_sets_that_cross() {
    needs(Guard::SetsOnlyShrink, "hangs", || {
        let mut world = World::race(5, &[("grace_seconds", "60")]);
        world.allow_only(|_, to, part| match part {
            Part::Step { by, size, .. } => {
                (size == 5 && by == A) || (size == 3 && (by != C || to == C))
            }
            part => part == Part::Other,
        });
        world.answer(A);
        world.run(seconds(1));
        condemn(&mut world, D, [A, C, E], &[A, B, C, E]);
        condemn(&mut world, E, [A, C, D], &[A, B, C]);
        condemn(&mut world, C, [B, D, E], &[A, B, E]);
        world.heal();
        world.finish(&[A, B, C]);
    });
}

#[test]
fn members_whose_sets_have_crossed_do_not_wait_for_ever() {
    needs(Guard::CrossedSets, "hangs", || {
        let mut world = World::race(5, &[("grace_seconds", "60")]);
        world.allow_only(|_, _, part| {
            matches!(part, Part::Step { by: A, size: 5, .. } | Part::Other)
        });
        world.answer(A);
        world.run(seconds(1));
        condemn(&mut world, E, [A, C, D], &[A, B, C, D]);
        condemn(&mut world, D, [A, C, E], &[A, C, E]);
        condemn(&mut world, C, [B, D, E], &[B, D, E]);
        world.heal();
        world.finish(&[A, B, C, D, E]);
    });
}

#[test]
fn an_outsiders_notice_is_not_adopted() {
    needs(Guard::NoticeFromMySet, "fork", || {
        let mut world = World::race(5, &[]);
        world.allow_only(|_, to, part| match part {
            Part::Step { size: 3, by, .. } => to != A || by == A,
            Part::Step { by, .. } => ![B, C].contains(&by) || [B, C].contains(&to),
            part => part != Part::Rounds,
        });
        world.answer(A);
        assert!(
            world.run_until(seconds(5), |world| world.ledger(D).members() == members(&[A, D, E]))
        );
        world.heal();
        world.split(&[A, B, C]);
        world.run(seconds(20));
        world.heal();
        world.finish(&[A, B, C, D, E]);
    });
}

#[test]
fn two_leave_one_after_the_other() {
    needs(Guard::OneChange, "fork", || {
        let mut world = World::race(5, &[("on_leave", "bot")]);
        hide_steps(&mut world, &[C, D], &[A, B, E]);
        world.quit(A);
        world.quit(B);
        world.run(seconds(4));
        world.heal();
        world.split(&[C, D]);
        world.run(seconds(20));
        world.heal();
        world.finish(&[C, D, E]);
    });
}

/// c has closed the first round as abc this instant, while a would close it as ac.
fn closed_by_one() -> World {
    let mut world = World::race(3, &[]);
    // a and c vote b out, but only a learns that both have.
    world.allow_only(|_, to, part| match part {
        Part::Step { by, .. } => by != B,
        Part::Vote => to == A,
        part => part == Part::Other,
    });
    world.answer(A);
    world.run(seconds(4));
    world.allow_only(|_, to, part| to != A && part != Part::Vote);
    assert!(world.run_until(seconds(1), |world| world.peers[C].rounds.len() == 1));
    world
}

#[test]
fn a_restart_does_not_forget_a_closed_round_once_anything_has_been_sent() {
    needs(Guard::ClosingsOnDisk, "closing was on disk", || {
        let mut world = closed_by_one();
        let sent = world.peers[C].computer.hardware().sent;
        assert!(
            world.run_until(seconds(1), |world| world.peers[C].computer.hardware().sent > sent)
        );
        world.crash(C);
        world.heal();
        world.split(&[B]);
        world.restart(C);
        world.run(seconds(1));
        let first = world.peers[C].rounds.first().map(|round| round.quorum.set);
        assert_eq!(first, Some(members(&[A, B, C])), "c has forgotten that it closed as abc");
    });
}

#[test]
fn a_closing_that_is_lost_before_anything_was_sent_forks_nothing() {
    let mut world = closed_by_one();
    world.restart(C);
    assert!(world.peers[C].rounds.is_empty());
    world.heal();
    world.finish(&[A, B, C]);
    assert!([B, C].iter().all(|&peer| world.peers[peer].rounds == world.peers[A].rounds));
}

#[test]
fn when_two_are_missing_and_one_returns_the_rest_agree_whom_to_drop() {
    needs(Guard::VotesBeforeShrinking, "hangs", || {
        let mut world = World::race(5, &[]);
        world.crash(E);
        hide_steps(&mut world, &[D], &[A, B]);
        world.answer(A);
        world.run(seconds(4));
        world.heal();
        world.finish(&[A, B, C, D]);
    });
}

#[test]
fn three_who_each_lack_another_do_not_wait_for_ever() {
    let mut world = World::race(3, &[]);
    world.allow_only(|_, to, part| match part {
        Part::Step { by, .. } => by != (to + 2) % 3,
        part => part != Part::Rounds,
    });
    world.answer(A);
    world.run(seconds(5));
    world.heal();
    world.finish(&[A, B, C]);
    assert_eq!(world.ledger(A).members(), members(&[A, B, C]));
}

#[test]
fn one_member_cannot_lead_another_to_drop_an_honest_third() {
    needs(Guard::VotesBeforeFollowing, "b is out", || {
        let mut world = World::race(3, &[]);
        let ledger = world.ledger(C);
        let (match_id, round, prev) = (ledger.charter().id, ledger.round(), ledger.base());
        let step = Step {
            match_id,
            round,
            prev,
            quorum: Quorum::of(members(&[A, C])),
            payload: Vec::new(),
        };
        let step = Signed::new(step, Member::at(C), &world.peers[C].identity);
        world.inject(C, A, MatchMessage::Parts { steps: vec![step], votes: Vec::new() });
        world.run(seconds(10));
        assert_eq!(world.ledger(A).members(), members(&[A, B, C]), "b is out");
    });
}

#[test]
fn heartbeats_without_steps_do_not_stall_the_table() {
    needs(Guard::LateDespiteHeartbeats, "hangs", || {
        let mut world = World::race(3, &[]);
        hide_steps(&mut world, &[C], &[A, B]);
        world.finish(&[A, B]);
    });
}

#[test]
fn the_last_round_has_one_ending() {
    needs(Guard::Final, "two endings", || {
        let mut world = World::race(3, &[("laps", "1")]);
        world.allow_only(|_, _, part| {
            !matches!(part, Part::Step { by: B, reveals: true, .. } | Part::Rounds)
        });
        world.finish(&[A, C]);
        world.heal();
        world.finish(&[B]);
    });
}

#[test]
fn a_leavers_lost_step_strands_nobody() {
    needs(Guard::Final, "hangs", || {
        let mut world = World::race(2, &[("on_leave", "bot")]);
        world.network.cut.push((A, B));
        world.quit(A);
        world.answer(B);
        world.run(seconds(1));
        world.heal();
        world.finish(&[B]);
    });
}
