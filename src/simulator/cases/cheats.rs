//! Members with modified programs, and strangers.

use std::time::Duration;

use super::{
    matches::seats,
    race::Race,
    tamper::Cheat,
    world::{A, B, C, D, World, members, seconds},
};
use crate::{
    rules::{Chance, Input, index::Index},
    table::{
        record::{Entry, Quorum, Signed, Step},
        wire::{MatchMessage, Message},
        *,
    },
};

/// The grace time is long, so a cheat that is gone soon was not simply late.
fn with_cheat(count: usize, cheat: Cheat) -> World {
    let mut world = World::race(count, &[("grace_seconds", "600")]);
    world.peers[count - 1].cheat = Some(cheat);
    world
}

#[test]
fn two_payloads_are_named_and_the_round_is_closed_again_without_them() {
    for count in 3..=6 {
        let mut world = with_cheat(count, Cheat::TwoPayloads(RoundNumber::FIRST));
        let (cheat, honest) = (count - 1, Vec::from_iter(0..count - 1));
        world.run(Duration::from_millis(1200));
        world.answer(cheat);
        world.run(seconds(3));
        for &peer in &honest {
            assert_eq!(world.status(peer).cheats, seats(&[cheat]));
            assert_eq!(world.peers[peer].rounds[0].quorum.set, members(&honest));
        }
        assert!(world.observer.took_back >= 2);
        world.finish(&honest);
    }
}

#[test]
fn a_false_reveal_drops_the_member_and_costs_one_redraw() {
    let mut world = with_cheat(3, Cheat::FalseReveal);
    world.finish(&[A, B]);
    assert_eq!(world.status(A).cheats, seats(&[C]));
    let draw =
        world.peers[A].rounds.iter().find(|round| matches!(round.inputs[..], [Input::Draw(_), ..]));
    assert_eq!(draw.unwrap().dropped, members(&[C]));
}

#[test]
fn a_false_reveal_at_a_table_of_two_stops_the_game() {
    let mut world = with_cheat(2, Cheat::FalseReveal);
    world.let_all_play();
    world.run(seconds(5));
    assert_eq!(world.table(A).game().unwrap().game::<Race>().unwrap().lap, 0);
    assert!(matches!(
        world.status(A).absence.unwrap().outlook,
        Outlook::MayBranch { wins: true, .. }
    ));
}

#[test]
fn illegal_moves_and_moves_for_anothers_seat_change_nothing() {
    let mut world = World::race(3, &[]);
    world.peers[A].cheat = Some(Cheat::IllegalMoves);
    world.answer(A);
    world.run(seconds(1));
    let race = world.table(B).game().unwrap().game::<Race>().unwrap();
    assert_eq!(race.unanswered, seats(&[B, C]));
    assert!(race.scores[A] < race.limit() && world.peers[B].rounds[0].inputs.len() == 1);
}

#[test]
fn malformed_oversized_and_wrongly_signed_messages_are_discarded() {
    let mut world = World::race(3, &[]);
    assert_eq!(world.add_peer(), D);
    let ledger = world.ledger(A);
    let (match_id, round, prev) = (ledger.charter().id, ledger.round(), ledger.link());
    let leave = Step {
        match_id,
        round,
        prev,
        quorum: Quorum::of(ledger.members()),
        payload: vec![Entry::Leave],
    };
    let signed = |step: &Step, name, key: usize| {
        Signed::new(step.clone(), Member::at(name), &world.peers[key].identity)
    };
    let steps = vec![
        signed(&leave, B, C),
        signed(&leave, B, D),
        signed(&leave, 7, D),
        Signed {
            value: leave.clone(),
            ..signed(&Step { payload: Vec::new(), ..leave.clone() }, C, C)
        },
        signed(&Step { match_id: MatchId(Digest([1; 32])), ..leave.clone() }, C, C),
        signed(&Step { payload: vec![Entry::Leave; 1000], ..leave.clone() }, C, C),
        signed(&Step { quorum: Quorum::of(members(&[C])), ..leave.clone() }, C, C),
    ];
    let forged =
        Message::Match(match_id, MatchMessage::Parts { steps, votes: Vec::new() }).to_bytes();
    let junk = Chance::numbered(1, 0).bytes::<300>().to_vec();
    for bytes in [forged.clone(), forged[..50].to_vec(), junk, Vec::new(), vec![0; 2 << 20]] {
        for from in [C, D] {
            world.deliver(from, A, &bytes);
        }
    }
    world.run(seconds(2));
    assert_eq!(world.ledger(A).round(), RoundNumber::FIRST);
    world.finish(&[A, B, C]);
    assert_eq!(
        (world.ledger(A).members(), world.status(A).cheats),
        (members(&[A, B, C]), seats(&[]))
    );
}
