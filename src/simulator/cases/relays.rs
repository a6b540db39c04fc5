//! Lobbies in which not everyone reaches everyone, and strangers who say false things of them.

use super::{
    gathering::{forged, gathered, get_ready, party, presence_of, tell, view},
    world::{A, B, C, D, World, seconds, setup},
};
use crate::table::{
    wire::{Beacon, DoorReply, Message, PresenceReport, beacon_bytes},
    *,
};

fn keep_apart(world: &mut World, pairs: &[(usize, usize)]) {
    world.network.cut.extend(pairs.iter().flat_map(|&(one, other)| [(one, other), (other, one)]));
}

/// They come one after the other.
fn gathered_apart(pairs: &[(usize, usize)]) -> World {
    let mut world = World::new(4, 1);
    keep_apart(&mut world, pairs);
    world.command(A, Command::Open(setup("race", 4, &[("laps", "2")]), party()));
    for peer in [B, C, D] {
        world.run(seconds(1));
        world.command(peer, Command::Join(view(&world, A).table, party()));
    }
    world.run(seconds(5));
    [A, B, C, D].into_iter().for_each(|peer| get_ready(&mut world, peer));
    world.run(seconds(1));
    world
}

#[test]
fn a_table_starts_if_each_pair_has_somebody_in_between() {
    for pairs in [&[(C, D)][..], &[(A, D), (B, C)], &[(B, C), (B, D), (C, D)]] {
        let mut world = gathered_apart(pairs);
        assert!(view(&world, D).gaps.is_empty());
        tell(&mut world, D, LobbyCommand::Start);
        world.finish(&[A, B, C, D]);
        assert_eq!(world.ledger(A).members().len(), 4);
    }
}

#[test]
fn where_that_is_not_so_everyone_is_told_who_does_not_reach_whom() {
    let mut world = gathered_apart(&[(A, C), (A, D), (B, D)]);
    let names = Vec::from_iter(view(&world, A).seats.into_iter().map(|seat| seat.player.name));
    for peer in [A, B, C, D] {
        assert_eq!(view(&world, peer).gaps, [[names[A].clone(), names[D].clone()]]);
        assert!(!view(&world, peer).may_start);
    }
    world.heal();
    world.run(seconds(3));
    assert!(view(&world, A).may_start && view(&world, A).gaps.is_empty());
}

#[test]
fn a_relayed_presence_goes_when_its_owner_does() {
    let mut world = gathered_apart(&[(A, D), (B, D)]);
    world.crash(D);
    world.run(seconds(5));
    assert!([A, B, C].into_iter().all(|peer| view(&world, peer).seats.len() == 3));
}

#[test]
fn a_peer_that_was_voted_out_cannot_change_the_settings() {
    for is_voted_out in [false, true] {
        let mut world = gathered(3, 3, 1);
        let (unwanted, mut presence) = (world.key(C), presence_of(&world, C));
        [A, B]
            .into_iter()
            .for_each(|peer| tell(&mut world, peer, LobbyCommand::VoteOut(unwanted, is_voted_out)));
        world.run(seconds(1));
        (presence.setup, presence.setup_stamp.time.0) = (setup("race", 3, &[("laps", "77")]), 500);
        world.deliver(C, A, &forged(&world, [C, C], presence.clone()));
        assert_eq!(view(&world, A).setup == presence.setup, !is_voted_out);
    }
}

#[test]
fn nor_can_it_by_answering_a_newcomers_knock() {
    let mut world = gathered(4, 5, 1);
    let (unwanted, mut presence) = (world.key(D), presence_of(&world, D));
    [A, B, C]
        .into_iter()
        .for_each(|peer| tell(&mut world, peer, LobbyCommand::VoteOut(unwanted, true)));
    let newcomer = world.add_peer();
    world.run(seconds(1));
    let LobbyView { table, setup: agreed, .. } = view(&world, A);
    (presence.setup, presence.setup_stamp.time.0) = (setup("race", 5, &[("laps", "77")]), 500);
    let signed = presence::SignedPresence::new(presence.clone(), &world.peers[D].identity);
    let welcome =
        DoorReply::Welcome(vec![PresenceReport { owner: unwanted, age_ms: 0, signed }], None);

    world.deliver(D, newcomer, &beacon_bytes(Beacon::new(table, &agreed, [].iter(), None), false));
    world.command(newcomer, Command::Join(table, party()));
    world.deliver(D, newcomer, &Message::Door(welcome).to_bytes());
    assert_eq!(view(&world, newcomer).setup, presence.setup);
    world.run(seconds(3));
    assert_eq!((view(&world, A).seats.len(), view(&world, A).setup), (4, agreed));
}

#[test]
fn a_strangers_false_running_beacon_neither_hides_a_lobby_nor_empties_it() {
    let mut world = gathered(2, 4, 1);
    let (stranger, late) = (world.add_peer(), world.add_peer());
    let LobbyView { table, setup, .. } = view(&world, A);
    let running = Beacon::new(table, &setup, [].iter(), Some(MatchId(Digest([9; 32]))));
    let lie = |world: &mut World| {
        [A, B, late]
            .into_iter()
            .for_each(|to| world.deliver(stranger, to, &beacon_bytes(running.clone(), false)));
    };
    // It has even sat there.
    world.run(seconds(1));
    world.command(stranger, Command::Join(table, party()));
    world.run(seconds(1));
    world.crash(stranger);
    lie(&mut world);
    assert_eq!(world.table(late).listings()[0].free_seats(), 1);
    world.command(late, Command::Join(table, party()));
    world.run(seconds(1));
    lie(&mut world);
    [A, B, late].into_iter().for_each(|peer| get_ready(&mut world, peer));
    world.run(seconds(1));
    tell(&mut world, late, LobbyCommand::Start);
    world.finish(&[A, B, late]);
}

#[test]
fn who_sits_down_as_the_match_starts_is_told_so() {
    let mut world = gathered(2, 4, 1);
    let late = world.add_peer();
    [A, B].into_iter().for_each(|peer| get_ready(&mut world, peer));
    world.run(seconds(1));
    world.command(late, Command::Join(view(&world, A).table, party()));
    world.network.cut.extend([(late, A), (late, B)]);
    world.run(seconds(1));
    assert!(world.table(late).is_in_lobby());
    tell(&mut world, A, LobbyCommand::Start);
    world.run(seconds(1));
    assert_eq!(world.peers[late].lobby_exit, Some(LobbyExit::StartedWithoutUs));
}

#[test]
fn bystanders_have_no_links_to_each_other() {
    let mut world = gathered(2, 2, 1);
    let [one, other] = [world.add_peer(), world.add_peer()];
    world.run(seconds(3));
    assert!(!world.network.is_linked(world.now, one, other));
    let heralds = [A, B, one].map(|peer| world.table(peer).interest(world.now).is_herald);
    assert_eq!(heralds, [true, false, false]);
    world.crash(A);
    world.run(seconds(5));
    assert!(world.table(B).interest(world.now).is_herald);
}
