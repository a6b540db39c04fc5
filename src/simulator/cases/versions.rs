//! A match keeps its rules version for good, in a program whose game has moved on.

use super::{
    race::{Bet, EARLIER_GAMES, FIRST_RULES, RULEBOOKS, Race},
    world::{A, B, C, World, seconds, setup, setup_from, verify},
};
use crate::{
    codec,
    rules::{
        EncodedAction, Fingerprinted, Game, RulesVersion, Seat, SetupError, index::Index,
        settings::Settings,
    },
    table::{
        record::{Chain, CharterError, SignedCharter, audit::audit},
        *,
    },
};

fn old_setup(values: &[(&str, &str)]) -> Setup {
    setup_from(EARLIER_GAMES.rulebooks, "race", 3, &[&[("grace_seconds", "3")], values].concat())
}

#[test]
fn version_1_hashes_what_it_did_before_version_2_added_a_field() {
    let [old, new] = [1, 2].map(|version| {
        let mut race = Race::new(RulesVersion(version), 2, &Settings::default(), "").unwrap();
        race.act(Seat::at(1), &Bet(7), &mut Vec::new()).unwrap();
        race.fingerprint()
    });
    let fields_of_version_1 = (3u32, 0u32, false, 0u32, 0b11u64, 0b01u64, vec![0usize, 7], 0u32);
    assert_eq!(old, codec::encode(&fields_of_version_1));
    assert_eq!(new, codec::encode(&(fields_of_version_1, Some((1u8, 7usize)))));
}

#[test]
fn a_match_from_before_an_update_is_resumed_played_by_bots_and_verified_under_its_own_rules() {
    let mut world = World::playing(old_setup(&[("laps", "40"), ("on_leave", "bot")]), 1);
    for peer in [A, B, C] {
        world.peers[peer].games = EARLIER_GAMES;
        world.restart(peer);
    }
    world.let_all_play();
    world.run(seconds(1));
    world.crash(C);
    for peer in [A, B] {
        world.peers[peer].games = super::race::GAMES;
        world.restart(peer);
    }
    let high_bet = EncodedAction::new::<Race>(&Bet(15));
    world.finish(&[A, B]);

    // A bot that knew only the newest rules would often bet too much, and be refused.
    let checked = verify(&world.peers[A].file()).unwrap();
    let bots_bets = world.peers[A].bot_actions;
    let inputs = checked
        .rounds
        .iter()
        .skip_while(|round| round.dropped.is_empty())
        .flat_map(|round| &round.inputs);
    let taken = inputs
        .filter(|input| matches!(input, crate::rules::Input::Act(seat, _) if seat.index() == C));
    assert!(bots_bets > 20 && taken.count() == bots_bets);

    let earlier =
        audit(record::file::in_pieces(&world.peers[A].file()), EARLIER_GAMES.rulebooks, |_| ())
            .unwrap();
    assert_eq!((checked.state, checked.charter.setup.rules_version), (earlier.state, FIRST_RULES));
    let allows_high_bets =
        |world: World| world.table(A).game().unwrap().allows(Seat::at(A), &high_bet);
    assert!(!allows_high_bets(World::playing(old_setup(&[]), 1)));
    assert!(allows_high_bets(World::race(3, &[])));
}

#[test]
fn an_old_match_can_be_watched_and_its_rematch_has_the_newest_rules() {
    let mut world = World::playing(old_setup(&[("laps", "5")]), 1);
    let watcher = world.add_peer();
    world.run(seconds(1));
    let Listing { beacon, version, .. } = world.table(watcher).listings().remove(0);
    assert_eq!((beacon.rules_version, version), (FIRST_RULES, Compatibility::Same));
    world.attend(watcher, beacon.running.unwrap());
    world.finish(&[A, B, C, watcher]);

    world.command(A, Command::Rematch);
    let expected = setup("race", 3, &[("laps", "5"), ("grace_seconds", "3")]);
    assert_eq!(world.table(A).lobby().unwrap().setup, expected);
}

#[test]
fn a_charter_is_held_to_its_own_version_and_a_later_one_is_refused() {
    let world = World::race(8, &[]);
    let refusal = |version| {
        let mut charter = world.ledger(A).charter().signed.charter.clone();
        charter.setup.rules_version = RulesVersion(version);
        let signatures = world.peers.iter().map(|peer| peer.identity.sign(&charter.id())).collect();
        Chain::new(SignedCharter { charter, signatures }, RULEBOOKS).err()
    };
    let unknown =
        |found| CharterError::RulesVersion { found: RulesVersion(found), ours: RulesVersion(2) };
    let too_many = SetupError::Seats { given: 8, allowed: 2..=6 };
    assert_eq!(
        [0, 1, 2, 3].map(refusal),
        [Some(unknown(0)), Some(too_many.into()), None, Some(unknown(3))]
    );
}
