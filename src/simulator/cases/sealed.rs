//! Sealed answers, and members that go while others wait for them.

use super::{
    race::{Bet, Race},
    tamper::Part,
    world::{A, B, C, World, seats, seconds, setup},
};
use crate::{
    rules::{
        EncodedAction, Game, Input, Seat,
        bluff::{Action, Bluff, Phase},
        index::Index,
        settlers::{Settlers, Stage},
    },
    table::{
        record::{
            Act, Entry, Signed, Step,
            seal::{Salt, Seal},
        },
        wire::{MatchMessage, Message},
        *,
    },
};

const LIES: [&str; 3] = ["Quince", "Third moon", "Eleventy"];

fn bluff() -> World {
    let mut world =
        World::playing(setup("bluff", 3, &[("rounds", "1"), ("grace_seconds", "5")]), 1);
    world.tap = Some(Vec::new());
    world.run(seconds(2));
    world
}

fn give<G: Game>(world: &mut World, peer: usize, action: &G::Action) -> Act {
    let OpenPrompt { seat, prompt, .. } = world.table(peer).open_prompts().next().unwrap();
    let act = Act { seat, prompt: prompt.id, action: EncodedAction::new::<G>(action) };
    world.command(peer, Command::Match(MatchCommand::Act(act.clone())));
    act
}

fn write(world: &mut World, peer: usize) {
    give::<Bluff>(world, peer, &Action::Write(LIES[peer].into()));
    world.run(seconds(1));
}

fn was_sent(world: &World, secret: &[u8]) -> bool {
    world
        .tap
        .iter()
        .flatten()
        .any(|bytes| bytes.windows(secret.len()).any(|window| window == secret))
}

fn cards(world: &World, peer: usize) -> Vec<String> {
    let game: &Bluff = world.game(peer);
    assert_eq!(game.view(None).phase(), Phase::Picking);
    let lies = game.view(None).cards().map(|(_, answer)| answer.as_str().to_owned());
    let mut written: Vec<_> =
        lies.filter(|text| LIES.iter().any(|lie| lie.to_uppercase() == *text)).collect();
    written.sort();
    written
}

#[test]
fn no_answer_or_pick_is_in_any_message_until_the_last_one_is_sealed() {
    let mut world = bluff();
    [A, B].into_iter().for_each(|peer| write(&mut world, peer));
    world.run(seconds(20));
    assert!(!LIES.iter().any(|lie| was_sent(&world, lie.as_bytes())));
    assert_eq!(world.peers[C].rounds.last().unwrap().inputs, [Input::Sealed(Seat::at(B))]);
    write(&mut world, C);
    assert!(LIES.iter().all(|lie| was_sent(&world, lie.as_bytes())));
    assert_eq!(cards(&world, A), ["ELEVENTY", "QUINCE", "THIRD MOON"]);

    let pick = Action::Pick(Index::at(2));
    let secret = crate::codec::encode(&give::<Bluff>(&mut world, A, &pick));
    world.tap = Some(Vec::new());
    world.run(seconds(20));
    assert!(!was_sent(&world, &secret));
    world.run(seconds(20));
    assert!(was_sent(&world, &secret), "the time ran out, so it was opened");
}

#[test]
fn a_sealed_answer_outlives_a_crash() {
    let mut world = bluff();
    write(&mut world, A);
    world.crash(A);
    world.restart(A);
    assert_eq!(world.table(A).open_prompts().count(), 0);
    [B, C].into_iter().for_each(|peer| write(&mut world, peer));
    assert_eq!(cards(&world, B).len(), 3);
}

#[test]
fn one_who_seals_and_then_drops_has_not_answered_and_the_rest_play_on() {
    let mut world = bluff();
    write(&mut world, C);
    world.crash(C);
    [A, B].into_iter().for_each(|peer| write(&mut world, peer));
    world.run(seconds(12));
    assert_eq!(cards(&world, A), ["QUINCE", "THIRD MOON"]);
    world.finish(&[A, B]);
}

#[test]
fn a_copied_seal_cannot_be_opened_with_the_copied_answer() {
    let mut world = World::race(2, &[("sealed", "1"), ("grace_seconds", "600")]);
    world.tap = Some(Vec::new());
    let act = give::<Race>(&mut world, A, &Bet(7));
    world.run(seconds(1));
    let id = world.ledger(A).charter().id;
    let salt = Salt::own(&world.peers[A].identity, id, &act);
    let copy = Seal { seat: Seat::at(B), ..Seal::of(id, &act, salt) };

    // B's own program is cut off, and its steps are forged: first the copy, then A's opening as its own.
    world.allow_only(|from, _, part| from == A && part == Part::Other);
    for entry in [Entry::Seal(copy), Entry::Open(Act { seat: Seat::at(B), ..act }, salt)] {
        let ledger = world.ledger(A);
        let last = world.tap.iter().flatten().find_map(|bytes| match super::tamper::open(bytes) {
            Message::Match(_, MatchMessage::Parts { mut steps, .. }) => steps.pop(),
            _ => None,
        });
        let step = Step {
            round: ledger.round(),
            prev: ledger.base(),
            payload: vec![entry],
            ..last.unwrap().value
        };
        let steps = vec![Signed::new(step, Member::at(B), &world.peers[B].identity)];
        world.inject(B, A, MatchMessage::Parts { steps, votes: Vec::new() });
    }
    let race: &Race = world.game(A);
    assert_eq!((&race.scores[..], race.time_outs), (&[7, 0][..], 1));
}

#[test]
fn duck_isle_goes_on_when_a_player_drops_during_a_discard_or_a_trade() {
    let moments: [fn(&Settlers) -> bool; 2] = [
        |game| matches!(game.view(None).stage(), Stage::Discarding(_)),
        |game| game.view(None).offer().is_some(),
    ];
    for is_moment in moments {
        let mut world = World::playing(
            setup("settlers", 3, &[("rules", "classic"), ("grace_seconds", "3")]),
            3,
        );
        world.let_all_play();
        assert!(world.run_until(seconds(600), |world| is_moment(world.game(A))));
        let gone =
            world.game::<Settlers>(A).awaiting().prompt().unwrap().seats.first().unwrap().index();
        world.crash(gone);
        let rest: Vec<_> = (0..3).filter(|&peer| peer != gone).collect();
        assert!(world.run_until(seconds(900), |world| world.has_finished(&rest)));
        assert_eq!(world.game::<Settlers>(rest[0]).playing(), seats(&rest));
    }
}
