//! What players see happen in a match.

use std::time::Duration;

use super::{
    race::{BROKEN, Race},
    tamper::Part,
    world::{A, B, C, D, E, World, members, seats, seconds, setup, verify},
};
use crate::{
    rules::{Departure, Game, Input, Seat, index::Index, sold::Sold},
    table::*,
};

fn outlook(world: &World, peer: usize) -> Outlook {
    world.status(peer).absence.unwrap().outlook
}

fn tell_and_wait(world: &mut World, peer: usize, command: MatchCommand) {
    world.command(peer, Command::Match(command));
    world.run(seconds(1));
}

fn removals(world: &World, peer: usize) -> Vec<Input> {
    let inputs = world.peers[peer].rounds.iter().flat_map(|round| &round.inputs);
    inputs.filter(|input| matches!(input, Input::Remove(..))).cloned().collect()
}

#[test]
fn six_play_sold_to_one_state_that_every_file_proves() {
    let mut world = World::playing(setup("sold", 6, &[("round_limit", "4")]), 2);
    world.finish(&[0, 1, 2, 3, 4, 5]);
    for peer in &world.peers {
        let checked = verify(&peer.file()).unwrap();
        let (round, state) = (checked.rounds.last().unwrap().number, checked.state);
        assert_eq!(
            world.peers[0].ending,
            Some(Ending::Finished { round, state, winners: checked.winners.unwrap() })
        );
        assert!(peer.has_archived());
    }
}

#[test]
fn no_reveal_is_sent_before_a_closed_round_has_asked_for_the_draw() {
    let settings = setup("sold", 3, &[("round_limit", "5")]);
    let mut game = Sold::newest(3, &settings.settings, Sold::CONTENT).unwrap();
    let mut world = World::playing(settings, 3);
    world.network.weather.max_delay_ms = 300;
    world.finish(&[A, B, C]);
    let mut asked_for = Vec::new();
    for round in &world.peers[A].rounds {
        asked_for
            .extend((game.awaiting() == crate::rules::Awaiting::Chance).then_some(round.number));
        round.inputs.iter().for_each(|input| _ = input.apply(&mut game, &mut Vec::new()));
    }
    assert!(asked_for.len() > 15);
    assert_eq!(Vec::from_iter(world.observer.reveals.iter().copied()), asked_for);
}

#[test]
fn asking_for_a_draw_reveals_nothing_while_the_round_is_open() {
    let mut world = World::race(3, &[("grace_seconds", "60")]);
    world.answer(C);
    world.run(seconds(1));
    world.split(&[C]);
    world.answer(A);
    world.answer(B);
    world.run(seconds(30));
    assert!(world.observer.reveals.is_empty());
    world.heal();
    world.run(seconds(2));
    assert_eq!(world.game::<Race>(C).lap, 1);
}

#[test]
fn an_idle_table_runs_no_rounds() {
    let mut world = World::race(4, &[]);
    world.run(seconds(60));
    assert_eq!(world.ledger(A).round(), RoundNumber::FIRST);
}

#[test]
fn a_silent_member_shows_within_3_s_and_is_dropped_after_the_grace_time() {
    let mut world = World::race(3, &[("grace_seconds", "60")]);
    world.run(Duration::from_millis(1010));
    world.crash(C);
    world.run(seconds(3));
    assert_eq!(world.status(A).absence.unwrap().missing, seats(&[C]));
    let Outlook::GoOnAt(deadline) = outlook(&world, A) else { panic!() };
    world.run(deadline - world.now - Duration::from_millis(1));
    assert_eq!(removals(&world, A), []);
    world.run(seconds(1));
    assert_eq!(removals(&world, B), [Input::Remove(Seat::at(C), Departure::LostConnection)]);
    world.restart(C);
    world.run(seconds(2));
    assert_eq!(world.status(C).role, Role::Dropped);
    world.finish(&[A, B, C]);
}

#[test]
fn a_member_that_returns_in_time_loses_nothing_even_with_a_torn_file() {
    for lost_bytes in [0, 1, 20, 100] {
        let mut world = World::race(3, &[("grace_seconds", "10")]);
        world.crash(C);
        world.answer(A);
        world.run(seconds(1));
        world.crash(A);
        world.peers[A].change_file(|file| file.truncate(file.len() - lost_bytes));
        world.run(seconds(5));
        world.restart(A);
        world.restart(C);
        world.run(seconds(3));
        assert_eq!(world.game::<Race>(C).unanswered, seats(&[B, C]));
        world.finish(&[A, B, C]);
        assert_eq!(world.ledger(B).members(), members(&[A, B, C]));
        verify(&world.peers[A].file()).unwrap();
    }
}

#[test]
fn leaving_makes_nobody_wait() {
    let mut world = World::race(3, &[("grace_seconds", "60")]);
    world.quit(A);
    assert!(world.run_until(seconds(1), |world| !world.peers[A].is_running()));
    assert_eq!(removals(&world, B), [Input::Remove(Seat::at(A), Departure::Left)]);
    assert_eq!(world.status(B).absence, None);
}

#[test]
fn who_leaves_during_a_hold_up_is_not_waited_for() {
    let mut world = World::race(5, &[("grace_seconds", "60")]);
    world.crash(E);
    world.run(seconds(4));
    world.quit(A);
    world.run(seconds(8));
    world.restart(E);
    assert!(
        world.run_until(seconds(3), |world| world.ledger(B).members() == members(&[B, C, D, E]))
    );
}

#[test]
fn two_who_cannot_reach_each_other_play_on_through_a_third() {
    let mut world = World::race(3, &[("laps", "20")]);
    world.network.cut = vec![(A, C), (C, A)];
    world.run(seconds(3));
    world.let_all_play();
    assert!(world.run_until(seconds(6), |world| world.has_finished(&[A, B, C])
        || world.status(A).absence.is_some()));
    assert!(world.has_finished(&[A, B, C]) && removals(&world, A).is_empty());
}

#[test]
fn three_against_two_go_on_and_two_against_two_wait() {
    let mut world = World::race(5, &[]);
    world.split(&[D, E]);
    world.finish(&[A, B, C]);
    assert!(world.peers[D].rounds.is_empty());

    let mut world = World::race(4, &[]);
    world.split(&[A, B]);
    world.run(seconds(4));
    assert!(matches!(outlook(&world, A), Outlook::NoMajorityUntil(_)));
    world.run(seconds(60));
    world.heal();
    world.finish(&[A, B, C, D]);
    assert_eq!(removals(&world, A), []);
}

#[test]
fn a_branch_needs_all_who_go_on_and_shows_in_the_file() {
    let mut world = World::race(4, &[]);
    world.split(&[A, B]);
    world.run(seconds(7));
    tell_and_wait(&mut world, A, MatchCommand::GoOn);
    assert_eq!(
        outlook(&world, A),
        Outlook::MayBranch {
            we_chose: true,
            others_chose: false,
            undecided: seats(&[B]),
            wins: false
        }
    );
    tell_and_wait(&mut world, B, MatchCommand::GoOn);
    world.run(seconds(1));
    let first = &verify(&world.peers[A].file()).unwrap().rounds[0];
    assert!(first.quorum.branch && first.dropped == members(&[C, D]));

    world.heal();
    world.run(seconds(5));
    assert!(world.peers[C].rounds.is_empty(), "a branch drops nobody who is not in it");
    assert!(matches!(outlook(&world, C), Outlook::MayBranch { .. }));
    assert!(world.status(C).absence.unwrap().have_gone_on);
    // Once it has ended the match, those who have not gone on themselves take that ending.
    world.finish(&[A, B, C, D]);
    assert_eq!(world.peers[C].rounds, world.peers[A].rounds);
}

#[test]
fn at_a_table_of_two_the_win_can_be_claimed_after_the_grace_time() {
    let mut world = World::race(2, &[("grace_seconds", "60")]);
    world.crash(B);
    world.run(seconds(30));
    tell_and_wait(&mut world, A, MatchCommand::GoOn);
    world.run(seconds(40));
    assert_eq!(
        outlook(&world, A),
        Outlook::MayBranch {
            we_chose: false,
            others_chose: false,
            undecided: seats(&[]),
            wins: true
        }
    );
    tell_and_wait(&mut world, A, MatchCommand::GoOn);
    assert_eq!(world.ledger(A).winners(), Some(seats(&[A])));
}

#[test]
fn every_game_ends_at_once_when_all_have_agreed_and_not_before() {
    use record::FinishWord::{Agree, Propose, Refuse};
    for game in ["sold", "settlers", "bluff"] {
        let mut world = World::playing(setup(game, 3, &[]), 1);
        world.let_all_play();
        world.run(seconds(1));
        world.let_all_rest();
        // A late agreement opens no new vote, and one to another proposal does not count.
        let words = [(A, Propose(0)), (B, Refuse), (C, Agree(0))];
        words
            .into_iter()
            .for_each(|(peer, it)| tell_and_wait(&mut world, peer, MatchCommand::Finish(it)));
        assert_eq!(world.status(A).finish_proposal, None);
        let words = [(A, Propose(3)), (B, Propose(0)), (C, Agree(3)), (A, Agree(0))];
        words
            .into_iter()
            .for_each(|(peer, it)| tell_and_wait(&mut world, peer, MatchCommand::Finish(it)));
        let open = FinishProposal {
            rounds: 0,
            by: seats(&[A, B]),
            undecided: seats(&[C]),
            we_agreed: false,
        };
        assert_eq!(world.status(C).finish_proposal, Some(open));
        world.crash(C);
        world.restart(C);
        world.run(seconds(2));
        tell_and_wait(&mut world, C, MatchCommand::Finish(Agree(0)));
        assert!(world.has_finished(&[A, B, C]), "{game}");
        let rounds = verify(&world.peers[B].file()).unwrap().rounds;
        assert!(rounds.iter().any(|round| round.inputs == [Input::Finish(0)]));
    }
}

fn adjourned() -> World {
    let mut world = World::race(3, &[]);
    tell_and_wait(&mut world, A, MatchCommand::Adjourn(true));
    tell_and_wait(&mut world, B, MatchCommand::Adjourn(false));
    assert_eq!(world.status(C).adjournment, None);
    for peer in [A, B, C] {
        assert_eq!(world.peers[A].ending, None);
        tell_and_wait(&mut world, peer, MatchCommand::Adjourn(true));
    }
    for peer in [A, B, C] {
        assert_eq!(world.peers[peer].ending, Some(Ending::Adjourned));
        world.quit(peer);
        world.run(seconds(6));
        assert!(!world.peers[peer].has_archived() && !world.peers[peer].is_running());
    }
    world.restart(A);
    world.restart(B);
    world.run(seconds(600));
    assert_eq!(world.status(A).adjournment, Some(Adjournment::Awaiting(seats(&[C]))));
    world
}

#[test]
fn an_adjourned_match_waits_until_all_are_back() {
    let mut world = adjourned();
    world.restart(C);
    world.finish(&[A, B, C]);
    assert_eq!(removals(&world, A), []);
}

#[test]
fn those_who_came_back_to_an_adjourned_match_may_go_on() {
    let mut world = adjourned();
    tell_and_wait(&mut world, A, MatchCommand::GoOn);
    world.run(seconds(20));
    assert_eq!(removals(&world, A), []);
    tell_and_wait(&mut world, B, MatchCommand::GoOn);
    world.finish(&[A, B]);
}

#[test]
fn a_bot_stands_in_and_hands_the_seat_back() {
    let mut world = World::race(3, &[("on_leave", "bot"), ("laps", "100")]);
    world.crash(B);
    world.let_all_play();
    world.run(seconds(8));
    assert_eq!(
        (world.status(A).stand_ins, world.ledger(A).held_by(Member::at(C))),
        (seats(&[B]), seats(&[B, C]))
    );
    assert!(world.game::<Race>(A).lap > 0);
    world.restart(B);
    world.run(seconds(3));
    assert_eq!((world.status(B).role, world.status(A).stand_ins), (Role::Member, seats(&[])));
    world.finish(&[A, B, C]);
    assert_eq!(removals(&world, A), []);
}

#[test]
fn a_prompt_times_out_by_majority_and_its_timer_pauses_while_someone_is_missing() {
    let mut world = World::race(3, &[("seconds", "10"), ("grace_seconds", "60")]);
    world.run(seconds(1));
    world.crash(C);
    world.run(seconds(40));
    assert_eq!(world.status(A).prompt_deadline, None);
    world.restart(C);
    world.run(seconds(5));
    assert_eq!(world.game::<Race>(A).time_outs, 0);
    // c's own timer began again with its restart, and is outvoted.
    world.run(seconds(4));
    assert_eq!((world.game::<Race>(C).time_outs, world.game::<Race>(C).lap), (1, 1));
}

#[test]
fn a_late_watcher_catches_up_and_outlives_its_source() {
    let mut world = World::race(4, &[("laps", "300")]);
    world.let_all_play();
    world.run(seconds(30));
    let watcher = world.add_peer();
    world.run(seconds(1));
    world.attend(watcher, world.table(watcher).listings()[0].beacon.running.unwrap());
    world.run(seconds(1));
    assert!(world.peers[watcher].rounds.len() + 2 >= world.peers[A].rounds.len());
    assert_eq!(world.status(watcher).role, Role::Watcher);
    world.crash(A);
    world.finish(&[B, C, D, watcher]);
    assert_eq!(verify(&world.peers[watcher].file()).unwrap().rounds, world.peers[B].rounds);
}

#[test]
fn a_desync_stops_the_table_with_reports_that_differ() {
    let mut world = World::race(3, &[]);
    BROKEN.set(Some(0));
    world.let_all_play();
    world.run(seconds(30));
    BROKEN.set(None);
    let reports = [A, B, C].map(|peer| match &world.peers[peer].ending {
        Some(Ending::Desynced { report, .. }) => report.lines().collect::<Vec<_>>(),
        other => panic!("{other:?}"),
    });
    let differing = reports[A].iter().zip(&reports[B]).filter(|(a, b)| a != b);
    assert_eq!(differing.count(), 2, "the hash and one score");
    assert_eq!(world.game::<Race>(C).lap, 1);
}

#[test]
fn chat_reaches_everyone_but_not_in_anothers_name_or_as_a_flood() {
    let mut world = World::race(2, &[]);
    let line: ChatLine = "Grüße".parse().unwrap();
    tell_and_wait(&mut world, A, MatchCommand::Say(Seat::at(A), line.clone()));
    world.inject(A, B, wire::MatchMessage::Chat(Seat::at(B), line.clone()));
    assert_eq!(world.peers[B].chat, [(Seat::at(A), line.clone())]);
    (0..100).for_each(|_| world.inject(A, B, wire::MatchMessage::Chat(Seat::at(A), line.clone())));
    assert_eq!(world.peers[B].chat.len(), 11);
}

#[test]
fn all_who_ask_for_a_rematch_meet_in_one_lobby() {
    let mut world = World::race(3, &[]);
    world.finish(&[A, B, C]);
    for peer in [A, C] {
        world.command(peer, Command::Rematch);
        world.run(seconds(1));
    }
    let lobby = world.table(A).lobby().unwrap();
    assert_eq!((lobby.seats.len(), &lobby.setup), (2, &world.ledger(B).charter().setup));

    for command in [LobbyCommand::Ready(Some(lobby.terms)), LobbyCommand::Start] {
        [A, C].into_iter().for_each(|peer| world.command(peer, Command::Lobby(command.clone())));
        world.run(Duration::from_millis(30));
    }
    world.command(B, Command::Rematch);
    assert_eq!(world.peers[B].lobby_exit, Some(LobbyExit::StartedWithoutUs));
}

#[test]
fn rounds_long_past_are_served_from_the_file_without_those_that_were_taken_back() {
    let mut world = World::race(3, &[("laps", "700"), ("on_leave", "bot")]);
    // b closes round 1 with all three, and takes that back when a and c have gone on without it.
    world.allow_only(|_, _, part| !matches!(part, Part::Step { by: B, .. } | Part::Rounds));
    world.answer(A);
    world.run(seconds(5));
    world.heal();
    world.let_all_play();
    assert!(world.run_until(seconds(600), |world| world.peers[B].rounds.len() > 1500));
    assert!(world.observer.took_back > 0);
    world.let_all_rest();
    world.run(seconds(1));

    let watcher = world.add_peer();
    world.network.cut = vec![(A, watcher), (C, watcher)];
    world.run(seconds(1));
    world.attend(watcher, world.table(watcher).listings()[0].beacon.running.unwrap());
    world.run(seconds(2));
    assert_eq!(world.peers[watcher].rounds, world.peers[B].rounds);
}

#[test]
fn the_timer_waits_for_a_player_who_is_composing_but_only_for_two_minutes() {
    let seconds_until_time_out = |composes_for: u64| {
        let mut world = World::race(3, &[("seconds", "10")]);
        let asked =
            [A, B, C].into_iter().find(|&it| world.table(it).open_prompts().next().is_some());
        (0..200).find(|&second| {
            if second < composes_for {
                world.command(asked.unwrap(), Command::Match(MatchCommand::Composing));
            }
            world.run(seconds(1));
            world.peers[A].rounds.iter().any(|round| round.inputs.contains(&Input::TimeOut))
        })
    };
    let [idle, busy, endless] = [0, 40, 200].map(|it| seconds_until_time_out(it).unwrap());
    assert!(
        idle <= 10 && (48..54).contains(&busy) && (125..133).contains(&endless),
        "{idle} {busy} {endless}"
    );
}
