//! Junk from a stranger, and beacons from other versions, over real connections.

use std::{
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use tafelrunde::internals::{MAX_BYTES, NetEvent, encode, table::PROTOCOL_VERSION};

use crate::{
    common::nobody_was_dropped,
    support::{self, bare_peer, lan::Lan, process::finish_together, seconds, take_turn},
};

const PLAYERS: usize = 3;
const MOST_BURSTS: usize = 60_000;

#[test]
fn a_flood_of_junk_stalls_no_table() {
    const TEST: &str = "stranger::a_flood_of_junk_stalls_no_table";
    if bare_peer::role().is_some() {
        return flood();
    }
    let _turn = take_turn();
    let lan = Lan::new(PLAYERS + 1);
    let stranger = bare_peer::start(&lan, PLAYERS, "flood", &["--exact", TEST, "--nocapture"]);
    let mut bots =
        lan.bots(PLAYERS, "--set round_limit=25 --set money=9000 --pace 20 --set grace_seconds=5");
    finish_together(&mut bots);
    assert!(nobody_was_dropped(&bots));

    let (began, ended) =
        (bots[0].timed_events("started")[0].0, bots[0].timed_events("finished")[0].0);
    let thousands =
        stranger.timed_events("sent").iter().filter(|(at, _)| (began..ended).contains(at)).count();
    assert!(thousands >= 5, "the flood did not reach the match\n{}", stranger.tail());
}

/// Noise, cut-off and twisted copies of what the players send, and frames past the size limit.
fn flood() {
    let (network, events) = bare_peer::join(PLAYERS);
    let (oversized, large): (Arc<[u8]>, Arc<[u8]>) =
        (vec![7; MAX_BYTES + 1].into(), vec![255; MAX_BYTES].into());
    let (start, mut overheard) = (Instant::now(), vec![0; 100]);
    for burst in (0..MOST_BURSTS).take_while(|_| start.elapsed() < seconds(120)) {
        for event in events.try_iter() {
            if let NetEvent::Received(_, parcel) = event {
                overheard = parcel.bytes;
            }
        }
        for number in burst * 10..(burst + 1) * 10 {
            let mut bytes = overheard.clone();
            match number % 3 {
                0 => bytes.truncate(number % overheard.len()),
                1 => bytes[number % overheard.len()] ^= number as u8 | 1,
                _ => getrandom::fill(&mut bytes).unwrap(),
            }
            network.send_to_all(bytes.into());
        }
        if burst % 100 == 99 {
            [&oversized, &large].into_iter().for_each(|bytes| network.send_to_all(bytes.clone()));
            println!("\n{{\"event\":\"sent\"}}");
        }
        thread::sleep(Duration::from_millis(1));
    }
}

#[test]
fn tables_of_other_versions_are_listed_as_such_and_not_joined() {
    const TEST: &str = "stranger::tables_of_other_versions_are_listed_as_such_and_not_joined";
    if let Some(protocol) = bare_peer::role() {
        return announce_table(protocol.parse().unwrap());
    }
    let _turn = take_turn();
    let lan = Lan::new(4);
    let _others = [(2, "0"), (3, "999")]
        .map(|(host, protocol)| bare_peer::start(&lan, host, protocol, &["--exact", TEST]));
    support::wait_for("both tables", seconds(60), || {
        let listed = support::json(&lan.program(0).args(["tables", "--json"]).output().unwrap());
        let mut versions: Vec<_> =
            listed["tables"].as_array()?.iter().map(|table| table["version"].to_string()).collect();
        versions.sort();
        (versions == [r#""newer""#, r#""older""#]).then_some(())
    });
    finish_together(&mut lan.bots(2, "--set round_limit=1"));
}

/// The envelope and the beacon are spelled out here, because their form must never change.
fn announce_table(protocol: u16) {
    let (table, running, is_unattended) =
        (serde_bytes::ByteArray::new([protocol as u8; 32]), None::<()>, false);
    let beacon = (table, "Elsewhere", "sold", 1u16, 2u8, vec!["Someone"], running, is_unattended);
    keep_sending(encode(&(protocol, Some(Some(beacon)), "a body that we cannot read")).into());
}

fn keep_sending(beacon: Arc<[u8]>) {
    let (network, events) = bare_peer::join(1);
    for _ in 0..600 {
        events.try_iter().for_each(drop);
        network.send_to_all(beacon.clone());
        thread::sleep(Duration::from_millis(200));
    }
}

#[test]
fn a_false_running_beacon_blocks_nobody_from_joining() {
    const TEST: &str = "stranger::a_false_running_beacon_blocks_nobody_from_joining";
    if let Some(table) = bare_peer::role() {
        return claim_running(hex::FromHex::from_hex(table).unwrap());
    }
    let _turn = support::share_turn();
    let lan = Lan::new(4);
    let options = "--players 3 --set round_limit=1 --wait 60";
    let mut bots = vec![lan.bot(0, options)];
    let table = lan.lookout(3).await_table().1["table"].take();
    let _liar = bare_peer::start(&lan, 3, table.as_str().unwrap(), &["--exact", TEST]);
    support::wait_for("the lie", seconds(60), || {
        let listed = support::json(&lan.program(1).args(["tables", "--json"]).output().unwrap());
        listed["tables"].as_array()?.iter().any(|table| table["running"] == true).then_some(())
    });
    bots.extend([1, 2].map(|host| lan.bot(host, options)));
    finish_together(&mut bots);
}

fn claim_running(table: [u8; 32]) {
    let [table, running] = [table, [9; 32]].map(serde_bytes::ByteArray::new);
    let beacon = (table, "Bots", "sold", 1u16, 3u8, vec!["A", "B", "C"], Some(running), true);
    let (kind_of_message, is_private) = (0u8, false);
    let body = serde_bytes::ByteBuf::from(encode(&(kind_of_message, is_private)));
    keep_sending(encode(&(PROTOCOL_VERSION, Some(Some(beacon)), body)).into());
}
