//! How fast real peers find each other, roll and rejoin, on a private network.
//!
//! `cargo bench --bench lan [-- discovery|roll|freeze|rejoin]`

#[path = "../tests/support/mod.rs"]
mod support;

use std::{
    fs, thread,
    time::{Duration, Instant},
};

use support::{bare_peer, lan::Lan, median, process::Process, seconds};
use tafelrunde::internals::NetEvent;

const PEERS: usize = 6;
const MOST_MEGABYTES: f64 = 50.0;
const EXCHANGES: usize = 500;
const ENDLESS: &str = "--level passive --set money=100000 --set round_limit=100000";

fn main() {
    if bare_peer::role().is_some() {
        return exchange();
    }
    let benches: [(&str, fn()); 4] =
        [("discovery", discovery), ("roll", roll), ("freeze", freeze), ("rejoin", rejoin)];
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    benches
        .into_iter()
        .filter(|(name, _)| wanted.as_ref().is_none_or(|wanted| wanted == name))
        .for_each(|(_, bench)| bench());
}

fn discovery() {
    for delay in [0, 2] {
        let lan = Lan::with_delay(2, Duration::from_millis(delay));
        let _opener = lan.bot(0, "--players 2");
        thread::sleep(seconds(2));
        let samples: Vec<_> = (0..21)
            .map(|_| {
                let start = Instant::now();
                let listed = support::json(
                    &lan.program(1)
                        .args(["tables", "--first", "--seconds", "10", "--json"])
                        .output()
                        .unwrap(),
                );
                assert!(listed["tables"][0].is_object());
                start.elapsed()
            })
            .collect();
        let slowest = *samples.iter().max().unwrap();
        println!(
            "{delay} ms links: `tables --first` from start to exit: median {:.0?}, slowest {slowest:.0?}",
            median(samples)
        );
    }
}

/// Everyone sends a step's worth of bytes to everyone, and waits for theirs.
fn exchange() {
    let (network, events) = bare_peer::join(PEERS - 1);
    // Until the others have their connections too.
    thread::sleep(seconds(1));
    let samples = (0..EXCHANGES).map(|_| {
        let start = Instant::now();
        network.send_to_all(vec![0; 250].into());
        let arrivals = std::iter::from_fn(|| events.recv_timeout(seconds(30)).ok());
        assert_eq!(
            arrivals
                .filter(|event| matches!(event, NetEvent::Received(..)))
                .take(PEERS - 1)
                .count(),
            PEERS - 1
        );
        start.elapsed()
    });
    println!("{}", median(samples.collect()).as_secs_f64());
}

fn roll() {
    for delay in [0, 2] {
        let lan = Lan::with_delay(PEERS, Duration::from_millis(delay));
        let mut bare: Vec<_> =
            (0..PEERS).map(|host| bare_peer::start(&lan, host, "exchange", &[])).collect();
        bare.iter_mut()
            .for_each(|peer| assert_eq!(peer.exit_code(seconds(120)), Some(0), "{}", peer.tail()));
        let bare = median(
            bare.iter()
                .map(|peer| Duration::from_secs_f64(peer.lines()[0].parse().unwrap()))
                .collect(),
        );

        let bots = lan.bots(PEERS, &format!("{ENDLESS} --pace 5"));
        bots.iter().for_each(|bot| bot.await_lines(if delay == 0 { 6000 } else { 3000 }));
        let samples = roll_times(&bots);
        let (fifth, all) = (samples.len() / 5, median(samples.clone()));
        let (early, late) =
            (median(samples[..fifth].to_vec()), median(samples[4 * fifth..].to_vec()));
        let ratio = all.as_secs_f64() / bare.as_secs_f64();
        println!(
            "{delay} ms links: bare exchange {bare:.2?}; roll {all:.2?}, {ratio:.1} times that; \
             first fifth {early:.2?}, last fifth {late:.2?} of {} rolls",
            samples.len()
        );
    }
}

/// From a bot's action that asks for a draw, until the last peer has closed that draw.
fn roll_times(bots: &[Process]) -> Vec<Duration> {
    let rounds: Vec<_> = bots.iter().map(|bot| bot.timed_events("round")).collect();
    let mut actions: Vec<_> = bots.iter().flat_map(|bot| bot.timed_events("acted")).collect();
    actions.sort_by_key(|(at, _)| *at);
    let times = actions.into_iter().filter_map(|(asked, action)| {
        // The list of rounds starts at 1, so this is the round after the action's.
        let draw = action["round"].as_u64()? as usize;
        let known = rounds.iter().map(|rounds| {
            rounds.get(draw).filter(|(_, round)| round["draw"] == true).map(|(at, _)| *at)
        });
        Some(known.collect::<Option<Vec<_>>>()?.into_iter().max()? - asked)
    });
    times.collect()
}

fn freeze() {
    let samples = (0..7).map(|_| {
        let lan = Lan::new(3);
        let bots = lan.bots(3, &format!("{ENDLESS} --pace 700"));
        bots[0].await_lines(3);
        thread::sleep(Duration::from_millis(u64::from(getrandom::u32().unwrap() % 700)));
        let start = Instant::now();
        bots[2].signal("STOP");
        bots[0].await_event("missing");
        bots[0].timed_events("missing")[0].0 - start
    });
    let samples: Vec<_> = samples.collect();
    println!(
        "a frozen peer is shown as missing after: median {:.2?}, slowest {:.2?}",
        median(samples.clone()),
        samples.iter().max().unwrap()
    );
}

fn rejoin() {
    let lan = Lan::new(PEERS);
    let mut bots = lan.bots(PEERS, &format!("{ENDLESS} --set grace_seconds=600"));
    let round = |bot: &Process| bot.last_event("round").and_then(|event| event["round"].as_u64());
    for length in [5_000, 50_000] {
        support::wait_for("a long match", seconds(1800), || {
            thread::sleep(Duration::from_millis(50));
            round(&bots[1]).filter(|&round| round >= length)
        });
        let samples = (0..3).map(|_| {
            bots[0].kill();
            let start = Instant::now();
            bots[0] = lan.bot(0, &format!("--players {PEERS} {ENDLESS}"));
            // Its own step is in the third round at the latest.
            bots[0].await_lines(4);
            start.elapsed()
        });
        let time = median(samples.collect());
        let peak = |bot: &Process| bot.megabytes("VmHWM").unwrap();
        let (rejoined, steady) = (peak(&bots[0]), peak(&bots[1]));
        println!(
            "after {length} rounds: rejoining takes {time:.2?}; peak memory {steady:.0} MB, or {rejoined:.0} MB with a rejoin"
        );
        assert!(rejoined < MOST_MEGABYTES);
    }

    // The others now serve the whole match from their files.
    bots[0].kill();
    let file = fs::read_dir(lan.data_dir(0).join("matches/unfinished")).unwrap().next().unwrap();
    fs::write(file.unwrap().path(), "").unwrap();
    let (start, last) = (Instant::now(), round(&bots[1]).unwrap());
    bots[0] = lan.bot(0, &format!("--players {PEERS} {ENDLESS}"));
    support::wait_for("the refill", seconds(600), || {
        thread::sleep(Duration::from_millis(50));
        round(&bots[0]).filter(|&round| round > last)
    });
    let [refilled, serving] = [0, 1].map(|bot| bots[bot].megabytes("VmHWM").unwrap());
    println!(
        "with an empty file: {last} rounds are back after {:.1?}; peak memory {refilled:.0} MB, and {serving:.0} MB for one who serves them",
        start.elapsed()
    );
    assert!(refilled.max(serving) < MOST_MEGABYTES);
}
