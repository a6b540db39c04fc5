//! Feeds our decoders, and the table behind them, with changed copies of a real match's messages
//! and records. Nothing may panic.
//!
//! An input is: what to change, which sample, where, how much to cut out, and what to put in.

#![no_main]

use std::{sync::LazyLock, time::Duration};

use tafelrunde::internals::{
    EncodedAction, Identity, RULEBOOKS, Settings, decode, encode,
    sold::{Action, Sold},
    table::*,
};

#[derive(Default)]
struct Samples {
    /// What the second peer sent, each with how many records the first had by then.
    messages: Vec<(Vec<u8>, usize)>,
    records: Vec<Vec<u8>>,
    match_id: Option<MatchId>,
}

fn own_file(bytes: &[u8]) -> OwnFile<'_> {
    let (match_id, pieces) = (SAMPLES.match_id.unwrap(), in_pieces(bytes));
    OwnFile { match_id, pieces, loss: Loss::Nothing, history: History::Skip }
}

fn table(peer: u8) -> Table {
    Table::new(Identity::from_secret([peer; 32]), RULEBOOKS, [peer; 32])
}

/// Two peers meet, start, and play a few moves.
static SAMPLES: LazyLock<Samples> = LazyLock::new(|| {
    let (mut tables, mut samples) = ([table(0), table(1)], Samples::default());
    let party = || Party::of(vec![Player::new(Name::built_in("A"), None)]);
    let setup =
        Setup::new(&RULEBOOKS[0], TableName::built_in("T"), 2, &Settings::default()).unwrap();
    tables[0].handle_command(Moment::default(), Command::Open(setup, party()));
    for (beat, peer) in (0..24).flat_map(|beat| [(beat, 0), (beat, 1)]) {
        let (now, own) = (Moment(Duration::from_millis(beat * 500)), &mut tables[peer]);
        let roll = |q: OpenPrompt| Act {
            seat: q.seat,
            prompt: q.prompt.id,
            action: EncodedAction::new::<Sold>(&Action::Roll),
        };
        let command = match (own.lobby(), own.open_prompts().next()) {
            (Some(lobby), _) if !lobby.ready => {
                Some(Command::Lobby(LobbyCommand::Ready(Some(lobby.terms))))
            }
            (Some(_), _) => Some(Command::Lobby(LobbyCommand::Start)),
            (None, Some(question)) => Some(Command::Match(MatchCommand::Act(roll(question)))),
            (None, None) => {
                own.listings().first().map(|listing| Command::Join(listing.beacon.table, party()))
            }
        };
        command.into_iter().for_each(|command| own.handle_command(now, command));
        own.handle_deadline(now);
        while let Some(output) = tables[peer].poll_output() {
            match output {
                Output::Record(_, bytes) if peer == 0 => samples.records.push(bytes),
                Output::Send(_, bytes) => {
                    samples
                        .messages
                        .extend((peer == 1).then(|| (bytes.to_vec(), samples.records.len())));
                    tables[1 - peer]
                        .handle_message(now, Identity::from_secret([peer as u8; 32]).key(), &bytes)
                        .unwrap();
                }
                _ => {}
            }
        }
    }
    samples.match_id = tables[0].match_id();
    assert!(samples.records.len() > 5);
    samples
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [kind, sample, place_low, place_high, cut, insert @ ..] = input else { return };
    let changed = |original: &[u8]| {
        let place = usize::from(u16::from_le_bytes([*place_low, *place_high])) % original.len();
        [&original[..place], insert, original.get(place + usize::from(*cut)..).unwrap_or_default()]
            .concat()
    };
    let (now, mut table) = (Moment::default(), table(0));
    let Samples { messages, records, .. } = &*SAMPLES;
    if kind % 3 == 0 {
        let (message, records_so_far) = &messages[usize::from(*sample) % messages.len()];
        _ = table.handle_match_file(now, own_file(&records[..*records_so_far].concat()));
        _ = table.handle_message(now, Identity::from_secret([1; 32]).key(), &changed(message));
    } else {
        let (before, [record, ..]) = records.split_at(usize::from(*sample) % records.len()) else {
            return;
        };
        // A forger would mend the checksum.
        let mended = || {
            let plain = encode(&Reader::at(0, in_pieces(record)).next_record().ok()??);
            Some(decode::<Record>(&changed(&plain)).ok()?.to_bytes())
        };
        let file = [
            before.concat(),
            mended().filter(|_| kind % 3 == 1).unwrap_or_else(|| changed(record)),
        ]
        .concat();
        _ = audit(in_pieces(&file), RULEBOOKS, |_| ());
        _ = table.handle_match_file(now, own_file(&file));
    }
    table.handle_deadline(now + Duration::from_secs(100));
    _ = (table.listings(), table.status(now), table.open_prompts().count());
});
