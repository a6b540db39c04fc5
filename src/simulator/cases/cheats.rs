//! Members with modified programs, and strangers.

use std::time::Duration;

use super::{
    guards::needs,
    race::Race,
    tamper::Cheat,
    world::{A, B, C, D, World, members, seats, seconds, setup, verify},
};
use crate::{
    rules::{Chance, Input, index::Index},
    table::{
        guard::Guard,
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
    assert_eq!(world.game::<Race>(A).lap, 0);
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
    let race = world.game::<Race>(B);
    assert_eq!(race.unanswered, seats(&[B, C]));
    assert!(race.scores[A] < race.limit() && world.peers[B].rounds[0].inputs.len() == 1);
}

#[test]
fn malformed_oversized_and_wrongly_signed_messages_are_discarded() {
    let mut world = World::race(3, &[]);
    assert_eq!(world.add_peer(), D);
    let ledger = world.ledger(A);
    let (match_id, round, prev) = (ledger.charter().id, ledger.round(), ledger.base());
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

fn after_a_withheld_reveal() -> World {
    let mut world = World::race(3, &[("on_leave", "bot"), ("laps", "1000")]);
    world.peers[C].cheat = Some(Cheat::WithholdReveals(RoundNumber::FIRST));
    world.let_all_play();
    world.run(seconds(20));
    world
}

fn redraws(world: &World) -> Vec<MemberSet> {
    let rounds = verify(&world.peers[A].file()).unwrap().rounds;
    rounds.iter().map(|round| round.withheld).filter(|by| !by.is_empty()).collect()
}

fn let_back_in(world: &mut World, peer: usize, agree: bool) {
    world.command(peer, Command::Match(MatchCommand::LetBackIn(Member::at(C), agree)));
    world.run(seconds(10));
}

#[test]
fn a_withheld_reveal_buys_one_redraw_and_no_way_back_without_the_players() {
    needs(Guard::ConsentAfterWithholding, "again and again", || {
        let world = after_a_withheld_reveal();
        assert_eq!(redraws(&world), [members(&[C])], "it redraws again and again");
        assert_eq!(world.ledger(A).members(), members(&[A, B]));
        for peer in [A, B, C] {
            let [request] = world.status(peer).return_requests.try_into().unwrap();
            assert_eq!((request.member, request.undecided), (Member::at(C), seats(&[A, B])));
            assert_eq!(request.we_have_a_say, peer != C);
        }
    });
}

#[test]
fn it_takes_every_players_consent_and_that_holds_for_one_return() {
    let mut world = after_a_withheld_reveal();
    let_back_in(&mut world, A, true);
    let_back_in(&mut world, B, false);
    let request = world.status(C).return_requests[0];
    assert_eq!((request.refused_by, request.undecided), (seats(&[B]), seats(&[])));
    assert!(world.status(B).return_requests[0].another_agreed);

    // A restart forgets the refusal, but not what the refusal was about.
    world.restart(B);
    world.run(seconds(10));
    assert_eq!((redraws(&world).len(), world.status(B).return_requests[0].we_agreed), (1, None));

    let_back_in(&mut world, B, true);
    world.run(seconds(30));
    assert_eq!(redraws(&world), [members(&[C]); 2]);
    assert_eq!(world.status(A).return_requests[0].undecided, seats(&[A, B]));
}

#[test]
fn a_consent_given_in_advance_counts_for_nothing() {
    let mut world = World::race(3, &[("on_leave", "bot"), ("laps", "1000")]);
    [A, B].into_iter().for_each(|peer| let_back_in(&mut world, peer, true));
    world.peers[C].cheat = Some(Cheat::WithholdReveals(RoundNumber::FIRST));
    world.let_all_play();
    world.run(seconds(20));
    assert_eq!(redraws(&world).len(), 1);
}

#[test]
fn the_log_says_why_a_step_a_round_or_a_charter_is_refused() {
    let mut world = World::race(3, &[]);
    let mut other = World::playing(setup("race", 2, &[]), 2);
    other.finish(&[A, B]);
    let ledger = world.ledger(A);
    let (match_id, round, prev) = (ledger.charter().id, ledger.round(), ledger.base());
    let alone = Quorum::of(members(&[B]));
    let step = Step { match_id, round, prev, quorum: alone, payload: Vec::new() };
    let step = Signed::new(step, Member::at(B), &world.peers[B].identity);
    let (payloads, signatures) = (vec![Vec::new(); 3], vec![step.signature; 3]);
    let quorum = Quorum::of(ledger.members());
    let forged = record::ClosedRound {
        number: round,
        prev,
        quorum,
        payloads,
        signatures,
        votes: Vec::new(),
    };
    let charter = Message::Charter(other.ledger(A).charter().signed.clone().into());

    let log = tempfile::NamedTempFile::new().unwrap();
    let subscriber = tracing_subscriber::fmt()
        .with_max_level(tracing::Level::DEBUG)
        .with_writer(log.reopen().unwrap());
    // With only one subscriber, tracing lets another test's thread switch a log line off for all.
    let _second = tracing::Dispatch::new(tracing::subscriber::NoSubscriber::new());
    tracing::subscriber::with_default(subscriber.finish(), || {
        world.inject(B, A, MatchMessage::Parts { steps: vec![step], votes: Vec::new() });
        world.inject(
            B,
            A,
            MatchMessage::Rounds {
                rounds: vec![crate::codec::encode(&forged).into()],
                notice: None,
            },
        );
        world.deliver(B, A, &charter.to_bytes());
    });
    let log = std::fs::read_to_string(log.path()).unwrap();
    for line in [
        "a step is refused: it is not signed by a majority",
        "a round is refused: a signature is wrong",
        "a charter is refused: we have neither signed it",
    ] {
        assert!(log.contains(line), "{log}");
    }
}
