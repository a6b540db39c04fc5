//! Sitting down, agreeing on the settings, and starting.

use std::time::Duration;

use super::{
    computer::Fuse,
    gathering::{forged, gathered, get_ready, party, presence_of, tell, view},
    network::Weather,
    race::FIRST_RULES,
    tamper::Part,
    world::{A, B, C, D, World, seconds, setup},
};
use crate::{
    codec,
    peer::SavedMatch,
    rules::{
        Level,
        playout::{Seeded, runs},
    },
    table::{
        wire::{Beacon, Envelope, Message, PROTOCOL_VERSION},
        *,
    },
};

fn players(world: &World, peer: usize) -> Vec<Player> {
    view(world, peer).seats.into_iter().map(|seat| seat.player).collect()
}

#[test]
fn a_table_turns_to_another_game_with_everybody_seated_and_stays_private() {
    let mut world = gathered(3, 3, 1);
    tell(&mut world, A, LobbyCommand::Configure(setup("race", 3, &[("access", "private")])));
    world.run(seconds(1));
    let (seated, sold) = (players(&world, A), &crate::rules::RULEBOOKS[0]);
    let turned = view(&world, B).setup.turned_to(sold, setup(sold.id, 6, &[("round_limit", "2")]));
    assert!(turned.is_private() && turned.seats == 3);
    tell(&mut world, B, LobbyCommand::Configure(turned.clone()));
    world.run(seconds(1));
    assert!(
        [A, B, C]
            .into_iter()
            .all(|it| view(&world, it).setup == turned && players(&world, it) == seated)
    );
    [A, B, C].into_iter().for_each(|peer| get_ready(&mut world, peer));
    world.run(seconds(1));
    tell(&mut world, C, LobbyCommand::Start);
    world.finish(&[A, B, C]);
    assert_eq!(world.ledger(A).charter().setup, turned);
}

#[test]
fn equal_wishes_are_settled_alike_on_every_peer() {
    let world = gathered(8, 8, 1);
    let seated = players(&world, A);
    assert!((1..8).all(|peer| players(&world, peer) == seated));
    assert_eq!(seated[0], party().players[0], "the first to ask keeps what they asked for");
    for (index, a) in seated.iter().enumerate() {
        assert!(
            seated[..index]
                .iter()
                .all(|b| a.name != b.name && a.token != b.token && a.colour != b.colour)
        );
    }
}

#[test]
fn a_colour_cannot_be_taken_from_its_holder() {
    let mut world = gathered(2, 2, 1);
    let [own, other] = view(&world, A).seats.try_into().unwrap();
    tell(
        &mut world,
        A,
        LobbyCommand::Change(own.id, Player { colour: other.player.colour, ..own.player }),
    );
    world.run(seconds(1));
    assert_eq!(players(&world, A)[1], other.player);
}

#[test]
fn of_two_who_want_the_last_seat_one_gets_it() {
    let world = gathered(3, 2, 1);
    let mut exits = [B, C].map(|peer| world.peers[peer].lobby_exit);
    exits.sort_by_key(Option::is_some);
    assert_eq!(exits, [None, Some(LobbyExit::Full)]);
}

#[test]
fn anyone_changes_the_settings_and_that_clears_ready() {
    let mut world = gathered(3, 4, 1);
    assert_eq!(view(&world, C).setup, setup("race", 4, &[("laps", "2")]));
    [A, B].into_iter().for_each(|peer| get_ready(&mut world, peer));
    tell(&mut world, A, LobbyCommand::Start);
    assert!(!view(&world, A).starting);
    get_ready(&mut world, C);
    world.run(seconds(1));
    assert!(view(&world, B).may_start);

    let changed = setup("race", 3, &[("laps", "9")]);
    tell(&mut world, C, LobbyCommand::Configure(changed.clone()));
    world.run(seconds(1));
    assert_eq!(view(&world, A).setup, changed);
    assert!(view(&world, A).seats.iter().all(|seat| !seat.ready));
}

#[test]
fn the_table_outlives_its_opener() {
    let mut world = gathered(3, 3, 1);
    world.crash(A);
    world.run(seconds(5));
    [B, C].into_iter().for_each(|peer| get_ready(&mut world, peer));
    world.run(seconds(1));
    tell(&mut world, C, LobbyCommand::Start);
    world.finish(&[B, C]);
}

#[test]
fn it_takes_a_majority_to_remove_someone() {
    let mut world = gathered(4, 4, 1);
    let (unwanted, table) = (world.key(D), view(&world, A).table);
    for peer in [A, B, C] {
        assert_eq!(world.peers[D].lobby_exit, None);
        tell(&mut world, peer, LobbyCommand::VoteOut(unwanted, true));
        world.run(seconds(1));
    }
    assert_eq!(world.peers[D].lobby_exit.take(), Some(LobbyExit::Removed));
    world.command(D, Command::Join(table, party()));
    world.run(seconds(1));
    assert_eq!(world.peers[D].lobby_exit, Some(LobbyExit::Removed));

    assert_eq!(view(&world, B).kept_out, [unwanted]);
    tell(&mut world, B, LobbyCommand::VoteOut(unwanted, false));
    world.run(seconds(1));
    world.command(D, Command::Join(table, party()));
    world.run(seconds(1));
    assert_eq!(players(&world, D).len(), 4);
}

#[test]
fn one_peer_plays_with_a_bot_and_a_guest_and_no_network() {
    let mut world = World::new(1, 1);
    world.command(A, Command::Open(setup("sold", 3, &[("round_limit", "3")]), party()));
    for bot in [None, Some(Level::Normal), None] {
        tell(&mut world, A, LobbyCommand::Add(Player::new("Guest".parse().unwrap(), bot)));
    }
    assert_eq!(players(&world, A).len(), 3);
    get_ready(&mut world, A);
    tell(&mut world, A, LobbyCommand::Start);
    world.finish(&[A]);
}

#[test]
fn a_start_that_lacks_a_signature_falls_back_and_the_next_has_new_secrets() {
    let mut world = gathered(3, 3, 1);
    [A, B, C].into_iter().for_each(|peer| get_ready(&mut world, peer));
    world.run(seconds(1));
    let start = |world: &World| presence_of(world, A).start;
    world.allow_only(|_, to, _: Part| to != C);
    tell(&mut world, A, LobbyCommand::Start);
    let first = start(&world).unwrap();
    world.run(seconds(6));
    assert_eq!(start(&world), None);

    world.heal();
    world.run(seconds(2));
    tell(&mut world, A, LobbyCommand::Start);
    let second = start(&world).unwrap();
    assert!(first.proposal.nonce != second.proposal.nonce && first.commitment != second.commitment);
    world.finish(&[A, B, C]);
}

#[test]
fn all_who_press_start_at_once_on_a_bad_network_get_one_match() {
    for seed in runs(20).map(Seeded) {
        let count = 2 + seed.0 as usize % 7;
        let mut world = gathered(count, count, seed.0);
        world.network.weather =
            Weather { loss_percent: 15, duplicate_percent: 10, max_delay_ms: 200 };
        for _ in 0..30 {
            for peer in 0..count {
                if world.table(peer).lobby().is_some() {
                    get_ready(&mut world, peer);
                    tell(&mut world, peer, LobbyCommand::Start);
                }
            }
            world.run(seconds(1));
        }
        assert!(
            (0..count).all(|peer| world.ledger(peer).charter().id == world.ledger(A).charter().id)
        );
    }
}

#[test]
fn a_huge_jump_in_logical_time_and_a_false_signature_are_refused() {
    for (signer, time, is_taken) in [(B, 500, true), (B, u64::MAX, false), (A, 500, false)] {
        let mut world = gathered(2, 2, 1);
        let changed = setup("race", 2, &[("laps", "77")]);
        let mut presence = presence_of(&world, B);
        (presence.setup_stamp.time.0, presence.setup) = (time, changed.clone());
        world.deliver(B, A, &forged(&world, [B, signer], presence));
        assert_eq!(view(&world, A).setup == changed, is_taken);
    }
}

#[test]
fn another_version_is_listed_and_says_who_must_update() {
    let mut world = World::new(2, 1);
    let ours =
        Beacon::new(TableId(Digest([1; 32])), &setup("race", 2, &[]), [].iter(), None).unwrap();
    let body = codec::encode(&Message::Beacon { is_private: false });
    for (protocol, beacon, expected) in [
        (PROTOCOL_VERSION, ours.clone(), Compatibility::Same),
        (PROTOCOL_VERSION + 1, ours.clone(), Compatibility::WeMustUpdate),
        (PROTOCOL_VERSION - 1, ours.clone(), Compatibility::TheyMustUpdate),
        (
            PROTOCOL_VERSION,
            Beacon { rules_version: FIRST_RULES, ..ours.clone() },
            Compatibility::TheyMustUpdate,
        ),
        (
            PROTOCOL_VERSION,
            Beacon { game: "chess".parse().unwrap(), ..ours.clone() },
            Compatibility::WeMustUpdate,
        ),
    ] {
        let body =
            if protocol == PROTOCOL_VERSION { body.clone() } else { b"unknown to us".to_vec() };
        world.deliver(
            B,
            A,
            &codec::encode(&Envelope { protocol, beacon: Some(Some(beacon)), body: body.into() }),
        );
        assert_eq!(world.table(A).listings()[0].version, expected);
    }
}

#[test]
fn a_peer_that_has_signed_follows_those_who_have_given_that_attempt_up() {
    let mut world = gathered(2, 2, 1);
    [A, B].into_iter().for_each(|peer| get_ready(&mut world, peer));
    world.run(seconds(1));
    tell(&mut world, A, LobbyCommand::Start);
    world.network.cut.push((B, A));
    world.run(seconds(1));
    assert!(presence_of(&world, B).start.unwrap().signature.is_some());

    // Otherwise b stays one attempt behind a for ever, each giving up after the same time.
    tell(&mut world, A, LobbyCommand::Ready(None));
    get_ready(&mut world, A);
    tell(&mut world, A, LobbyCommand::Start);
    world.run(seconds(1));
    world.heal();
    assert!(
        world.run_until(seconds(1), |world| world.peers.iter().all(|peer| peer.match_id.is_some()))
    );
}

#[test]
fn when_more_come_than_there_are_seats_nobody_begins_a_match_without_their_partner() {
    for seed in runs(150).map(Seeded) {
        let mut world = World::new(6, seed.0);
        // As on busy computers, where messages take their time but all arrive.
        world.network.weather = Weather { max_delay_ms: 150, ..Weather::default() };
        for peer in 0..6 {
            let party = Party { unattended: true, ..party() };
            world.peers[peer].seeks = Some((setup("race", 2, &[]), party));
            world.restart(peer);
            let pause = world.chance.below(400) as u64;
            world.run(Duration::from_millis(pause));
        }
        world
            .run_until(seconds(60), |world| world.peers.iter().all(|peer| peer.match_id.is_some()));
        for id in world.peers.iter().map(|peer| peer.match_id) {
            let players = world.peers.iter().filter(|peer| peer.match_id == id).count();
            assert_eq!((id.is_some(), players), (true, 2));
        }
    }
}

#[test]
fn a_peer_that_has_signed_moves_to_another_table_only_once_the_start_has_failed() {
    for succeeds in [true, false] {
        let mut world = gathered(2, 2, 1);
        let elsewhere = world.add_peer();
        world.command(elsewhere, Command::Open(setup("race", 2, &[]), party()));
        [A, B].into_iter().for_each(|peer| get_ready(&mut world, peer));
        world.run(seconds(1));
        tell(&mut world, A, LobbyCommand::Start);
        let has_signed = |world: &World| !view(world, B).signed.is_empty();
        assert!(world.run_until(seconds(1), has_signed));
        if !succeeds {
            world.restart(A);
        }
        world.command(B, Command::Join(view(&world, elsewhere).table, party()));
        world.run(seconds(7));
        assert_eq!([A, B].map(|peer| world.peers[peer].match_id.is_some()), [succeeds; 2]);
        assert_eq!(players(&world, elsewhere).len(), if succeeds { 1 } else { 2 });
    }
}

#[test]
fn a_start_that_is_cut_off_at_any_moment_leaves_no_unreadable_match() {
    for (effects_left, percent_written) in (0..14).flat_map(|left| [(left, 0), (left, 50)]) {
        let mut world = gathered(2, 2, 1);
        [A, B].into_iter().for_each(|peer| get_ready(&mut world, peer));
        world.run(seconds(1));
        world.peers[B].computer.hardware().fuse = Some(Fuse { effects_left, percent_written });
        tell(&mut world, A, LobbyCommand::Start);
        assert!(world.run_until(seconds(2), |world| !world.peers[B].is_running()));
        world.restart(B);
        let mut saved = SavedMatch::unfinished(&world.peers[B].computer.matches());
        assert!(saved.all(|saved| saved.charter.is_ok()), "after {effects_left} effects");
    }
}
