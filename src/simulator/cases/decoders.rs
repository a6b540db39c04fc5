//! Our decoders under damaged and hostile input.

use proptest::prelude::*;

use super::{
    race::RULEBOOKS,
    world::{A, B, C, World, seconds, verify},
};
use crate::table::{
    record::{
        RoundFault,
        audit::{AuditFault, BadRound},
        file::{FileFault, Reader, Record, in_pieces},
    },
    *,
};

/// The file of a short match in which a member was dropped.
fn match_file() -> Vec<u8> {
    let mut world = World::race(3, &[("laps", "1")]);
    world.crash(C);
    world.finish(&[A, B]);
    world.peers[A].file()
}

/// Each record with the round that it belongs to, and where it ends.
fn records(file: &[u8]) -> Vec<(Record, RoundNumber, usize)> {
    let (mut reader, charter) = Reader::open(in_pieces(file)).unwrap();
    let mut all = vec![(Record::Charter(charter.into()), RoundNumber(0), reader.offset() as usize)];
    let mut round = RoundNumber::FIRST;
    while let Some(record) = reader.next_record().unwrap() {
        let closes = matches!(record, Record::Closed(_));
        all.push((record, round, reader.offset() as usize));
        round = if closes { round.next() } else { round };
    }
    all
}

#[test]
fn any_changed_byte_is_refused_naming_its_round() {
    let file = match_file();
    let records = records(&file);
    for index in 0..file.len() {
        let mut changed = file.clone();
        changed[index] ^= 1 << (index % 8);
        let round = records.iter().find(|(_, _, end)| index < *end).unwrap().1;
        assert_eq!(verify(&changed).unwrap_err().round, round, "byte {index}");
    }
}

#[test]
fn a_forger_who_mends_the_checksum_is_refused_too() {
    let records = records(&match_file());
    for (place, (record, round, _)) in records.iter().enumerate() {
        let before: Vec<u8> =
            records[..place].iter().flat_map(|(record, ..)| record.to_bytes()).collect();
        let body = crate::codec::encode(record);
        for index in 0..body.len() {
            let mut changed = body.clone();
            changed[index] ^= 1 << (index % 8);
            let Ok(forged) = crate::codec::decode::<Record>(&changed) else { continue };
            let file = [before.clone(), forged.to_bytes()].concat();
            assert_eq!(verify(&file).err().map(|bad| bad.round), Some(*round), "{forged:?}");
        }
    }
}

#[test]
fn a_round_without_its_votes_and_a_later_format_are_refused() {
    let mut file = match_file();
    let stripped = records(&file).into_iter().flat_map(|(mut record, ..)| {
        if let Record::Closed(closed) = &mut record {
            closed.votes.pop();
        }
        record.to_bytes()
    });
    let refusal = verify(&stripped.collect::<Vec<_>>()).unwrap_err();
    assert_eq!(refusal, BadRound::at(RoundNumber::FIRST, RoundFault::Votes));
    file["tafelrunde match\n".len()] = 4;
    assert_eq!(verify(&file).unwrap_err().cause, AuditFault::File(FileFault::Version(4)));
}

#[test]
fn a_file_names_winners_only_once_the_last_move_is_final() {
    let file = match_file();
    let ends: Vec<_> = records(&file).into_iter().map(|(_, _, end)| end).collect();
    let winners = |end: usize| verify(&file[..end]).unwrap().winners;
    assert!(winners(file.len()).is_some() && winners(ends[ends.len() - 2]).is_none());
}

#[test]
fn a_file_cut_anywhere_restores_up_to_its_last_whole_record() {
    let file = match_file();
    let ends: Vec<_> = records(&file).into_iter().map(|(_, _, end)| end).collect();
    let identity = World::race(3, &[]).peers[A].identity.clone();
    let match_id = verify(&file).unwrap().charter.id;
    proptest!(crate::rules::playout::property_config(200), |(length in 0..=file.len())| {
        let cut = OwnFile { match_id, pieces: in_pieces(&file[..length]), loss: Loss::Nothing, history: History::Skip };
        let restored = Table::new(identity.clone(), RULEBOOKS, [0; 32]).handle_match_file(Moment::default(), cut);
        let last_whole = ends.iter().copied().rfind(|&end| end <= length);
        let expected = last_whole.map(|end| Restored { sound_bytes: end as u64, is_damaged: end < length });
        prop_assert_eq!(restored.ok(), expected);
    });
}

#[test]
fn a_strangers_garbled_copies_of_real_messages_change_no_match() {
    let race = || World::race(3, &[("laps", "4")]);
    let mut recorded = race();
    recorded.tap = Some(Vec::new());
    recorded.crash(C);
    // A watcher is sent each round by itself, and c gets them all at once.
    let watcher = recorded.add_peer();
    recorded.run(seconds(1));
    recorded.attend(watcher, recorded.peers[A].match_id.unwrap());
    recorded.finish(&[A, B, watcher]);
    recorded.restart(C);
    recorded.finish(&[C]);
    let (samples, real_rounds) = (recorded.tap.take().unwrap(), &recorded.peers[A].rounds);

    // Every message in its order, so that the victim follows the match and each round is attacked.
    let edits = prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4);
    let all_edits = prop::collection::vec(edits, samples.len());
    proptest!(crate::rules::playout::property_config(60), |(all_edits in all_edits)| {
        let mut world = race();
        [A, B].into_iter().for_each(|peer| world.crash(peer));
        let stranger = world.add_peer();
        for (sample, edits) in samples.iter().zip(all_edits) {
            let mut garbled = sample.to_vec();
            edits.iter().for_each(|(place, byte)| garbled[place.index(sample.len())] ^= byte | 1);
            for bytes in [&garbled[..], sample] {
                world.deliver(stranger, C, bytes);
                // Whole signed rounds of the recorded match may survive the edits, and nothing else can.
                prop_assert!(real_rounds.starts_with(&world.peers[C].rounds));
            }
        }
        prop_assert_eq!(&world.peers[C].rounds, real_rounds);
        prop_assert_eq!(&world.peers[C].ending, &recorded.peers[A].ending);
        prop_assert!(world.status(C).cheats.is_empty() && world.observer.took_back == 0);
    });
}
