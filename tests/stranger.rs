//! Junk from a stranger, over real connections.

#![cfg(target_os = "linux")]

#[path = "support/bare_peer.rs"]
mod bare_peer;
mod support;

// The stranger speaks through the program's own network code.
#[allow(dead_code)]
#[path = "../src/codec.rs"]
mod codec;
#[allow(dead_code)]
#[path = "../src/identity.rs"]
mod identity;
#[allow(dead_code)]
#[path = "../src/net/mod.rs"]
mod net;

use std::{
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use support::{lan::Lan, process::finish_together, seconds};

const TEST: &str = "a_flood_of_junk_stalls_no_table";
const PLAYERS: usize = 3;
const MOST_BURSTS: usize = 60_000;

#[test]
fn a_flood_of_junk_stalls_no_table() {
    if bare_peer::role().is_some() {
        return flood();
    }
    let lan = Lan::new(PLAYERS + 1);
    let stranger = bare_peer::start(&lan, PLAYERS, "flood", &["--exact", TEST, "--nocapture"]);
    let mut bots =
        lan.bots(PLAYERS, "--set round_limit=25 --set money=9000 --pace 20 --set grace_seconds=5");
    finish_together(&mut bots);
    assert!(bots.iter().all(|bot| bot.events("dropped").is_empty()));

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
        (vec![7; codec::MAX_BYTES + 1].into(), vec![255; codec::MAX_BYTES].into());
    let (start, mut overheard) = (Instant::now(), vec![0; 100]);
    for burst in (0..MOST_BURSTS).take_while(|_| start.elapsed() < seconds(120)) {
        for event in events.try_iter() {
            if let net::NetEvent::Received(_, parcel) = event {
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
            network.broadcast(bytes.into());
        }
        if burst % 100 == 99 {
            [&oversized, &large].into_iter().for_each(|bytes| network.broadcast(bytes.clone()));
            println!("\n{{\"event\":\"sent\"}}");
        }
        thread::sleep(Duration::from_millis(1));
    }
}
