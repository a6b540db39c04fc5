//! A friend who comes late takes over a bot's seat.

use std::time::Duration;

use super::{
    computer::Fuse,
    gathering::{gathered, get_ready, tell},
    network::Weather,
    world::{A, B, C, D, World, members, seconds, setup, verify},
};
use crate::{
    rules::{
        Input, Level, Seat, SeatSet,
        index::Index,
        playout::{Seeded, runs},
    },
    table::*,
};

fn bots_seat() -> Seat {
    Seat::at(2)
}

/// a, b and a bot are playing. c and d have come to watch.
fn watched(seed: u64, values: &[(&str, &str)]) -> World {
    let mut world = gathered(2, 3, seed);
    let race = setup("race", 3, &[&[("laps", "60"), ("grace_seconds", "600")], values].concat());
    tell(&mut world, A, LobbyCommand::Configure(race));
    tell(&mut world, A, LobbyCommand::Add(Player::new(Name::built_in("Bot"), Some(Level::Normal))));
    world.run(seconds(1));
    [A, B].into_iter().for_each(|peer| get_ready(&mut world, peer));
    world.run(seconds(1));
    tell(&mut world, A, LobbyCommand::Start);
    world.let_all_play();
    world.run(seconds(1));
    for name in ["Same", "Di"] {
        let peer = world.add_peer();
        world.run(Duration::from_millis(100));
        world.command(peer, Command::Introduce(Name::built_in(name)));
        world.attend(peer, world.peers[A].match_id.unwrap());
    }
    world.run(seconds(1));
    world
}

fn ask(world: &mut World, peer: usize) {
    world.command(peer, Command::AskForSeat(Some(bots_seat())));
    world.run(seconds(1));
}

fn answer(world: &mut World, peer: usize, agree: bool) {
    for request in world.status(peer).seat_requests.into_iter().filter(|request| request.awaits_us)
    {
        world.command(peer, Command::Match(MatchCommand::Invite(request.newcomer, agree)));
    }
}

#[test]
fn it_takes_every_players_word_and_then_the_friend_plays_signs_and_rolls() {
    for sealed in ["0", "1"] {
        let mut world = watched(1, &[("sealed", sealed)]);
        assert_eq!(world.status(C).seats_to_ask_for, SeatSet::of(bots_seat()));
        ask(&mut world, C);
        answer(&mut world, A, true);
        answer(&mut world, B, false);
        world.run(seconds(1));
        assert_eq!(world.status(C).seat_requests[0].refused_by, SeatSet::of(Seat::at(B)));
        assert_eq!(world.status(C).role, Role::Watcher);

        ask(&mut world, C);
        [A, B].into_iter().for_each(|peer| answer(&mut world, peer, true));
        world.run(seconds(2));
        assert_eq!((world.status(C).role, world.status(C).recovery), (Role::Member, None));
        let bot_actions = world.peers[A].bot_actions;
        world.finish(&[A, B, C, D]);
        assert_eq!(world.peers[A].bot_actions, bot_actions);

        let audit = verify(&world.peers[D].file()).unwrap();
        let player = audit.charter.player(bots_seat());
        assert_eq!((player.name.as_str(), player.bot), ("Same 3", None));
        let after = audit.rounds.iter().skip_while(|round| round.newcomer.is_none()).skip(1);
        assert!(after.clone().all(|round| round.quorum.set == members(&[A, B, C])));
        let acts = after.flat_map(|round| &round.inputs);
        assert!(
            acts.filter(|input| matches!(input, Input::Act(seat, _) if *seat == bots_seat()))
                .count()
                > 5
        );
    }
}

#[test]
fn a_guest_at_a_members_computer_takes_every_word_too_and_adds_no_member() {
    let mut world = watched(1, &[]);
    assert_eq!(world.status(B).seats_to_ask_for, SeatSet::of(bots_seat()));
    world.command(B, Command::AskForGuest(bots_seat(), Name::built_in("Eve")));
    world.run(seconds(1));
    assert!(world.status(B).seat_requests[0].is_for_our_guest);
    answer(&mut world, B, true);
    world.run(seconds(1));
    assert!(world.ledger(A).bot(bots_seat()).is_some(), "a has not agreed yet");
    answer(&mut world, A, true);
    world.run(seconds(1));
    world.crash(B);
    world.restart(B);
    world.finish(&[A, B, C]);
    let audit = verify(&world.peers[C].file()).unwrap();
    assert_eq!(audit.charter.player(bots_seat()).name.as_str(), "Eve");
    assert_eq!(audit.charter.people_of(members(&[B])).len(), 2);
    assert_eq!(audit.charter.founders(), members(&[A, B]));
}

#[test]
fn a_friend_whose_file_is_lost_does_not_sign_a_round_again() {
    let mut world = watched(1, &[]);
    ask(&mut world, C);
    [A, B].into_iter().for_each(|peer| answer(&mut world, peer, true));
    world.let_all_play();
    world.run(seconds(2));
    world.crash(C);
    world.peers[C].change_file(Vec::clear);
    world.restart(C);
    assert!(world.run_until(seconds(5), |world| {
        world.table(C).status(world.now).is_some_and(|status| status.recovery.is_some())
    }));
    world.finish(&[A, B, C]);
    assert_eq!(
        (world.ledger(A).members(), world.status(A).cheats),
        (members(&[A, B, C]), SeatSet::EMPTY)
    );
}

#[test]
fn a_stand_ins_seat_can_be_taken_too_and_is_then_gone_for_its_first_player() {
    let mut world = World::race(3, &[("laps", "60"), ("on_leave", "bot")]);
    world.crash(C);
    let friend = world.add_peer();
    world.run(seconds(8));
    world.command(friend, Command::Introduce(Name::built_in("Di")));
    world.attend(friend, world.peers[A].match_id.unwrap());
    world.run(seconds(1));
    ask(&mut world, friend);
    [A, B].into_iter().for_each(|peer| answer(&mut world, peer, true));
    world.run(seconds(2));
    world.restart(C);
    world.finish(&[A, B, C, friend]);
    assert_eq!([C, friend].map(|peer| world.status(peer).role), [Role::Dropped, Role::Member]);
}

#[test]
fn of_two_who_want_one_seat_one_gets_it_under_any_faults() {
    for seed in runs(30).map(Seeded) {
        let mut world =
            watched(seed.0, &[("grace_seconds", "3"), ("on_leave", "bot"), ("laps", "30")]);
        world.let_all_play();
        world.network.weather =
            Weather { loss_percent: 20, duplicate_percent: 10, max_delay_ms: 300 };
        [C, D].into_iter().for_each(|peer| ask(&mut world, peer));
        for _ in 0..12 {
            let peer = world.chance.below(4);
            match world.chance.below(6) {
                _ if !world.peers[peer].is_running() => world.restart(peer),
                0 => world.split(&[peer]),
                1 => {
                    let fuse = Fuse { effects_left: world.chance.below(20), percent_written: 50 };
                    world.peers[peer].computer.hardware().fuse = Some(fuse);
                }
                2 => world.heal(),
                _ => answer(&mut world, peer, true),
            }
            let pause = Duration::from_millis(world.chance.below(3000) as u64);
            world.run(pause);
        }
        world.heal();
        world.network.weather = Weather::default();
        (0..4).for_each(|peer| world.restart(peer));
        world.finish(&[A, B, C, D]);
        let rounds = verify(&world.peers[A].file()).unwrap().rounds;
        assert!([B, C, D].into_iter().all(|peer| world.peers[peer].rounds == rounds));
        assert!(world.status(A).cheats.is_empty());
    }
}
