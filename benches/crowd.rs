//! What real programs cost a network, and how they fare on a crowded or a slow one.
//!
//! `cargo bench --bench crowd [-- idle|news|pace|content]`

#[path = "../tests/support/mod.rs"]
mod support;

use std::{
    thread,
    time::{Duration, Instant},
};

use support::{lan::Lan, median, process::Process, seconds};

/// A bot listens for so long before it opens a table.
const BOT_LISTENS_FOR: Duration = Duration::from_millis(700);
const ENDLESS: &str = "--level passive --set money=100000 --set round_limit=100000";

fn main() {
    let benches: [(&str, fn()); 4] =
        [("idle", idle), ("news", news), ("pace", pace), ("content", content)];
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    benches
        .into_iter()
        .filter(|(name, _)| wanted.as_ref().is_none_or(|wanted| wanted == name))
        .for_each(|(_, bench)| bench());
}

fn network(hosts: usize) -> Lan {
    let lan = Lan::new(hosts);
    lan.fix_neighbours();
    lan
}

fn idle() {
    const MEASURED: u64 = 30;
    let [(few_megabits, few_packets), (many_megabits, many_packets)] = [30, 90].map(|count| {
        let lan = network(count + 1);
        let _idle: Vec<_> = (0..count).map(|host| lan.idler(host)).collect();
        let _opener = lan.bot(count, "--players 2");
        thread::sleep(seconds(20));
        let (bytes, packets) = (lan.bytes_sent(), lan.packets_to_all());
        thread::sleep(seconds(MEASURED));
        let megabits = (lan.bytes_sent() - bytes) as f64 * 8e-6 / MEASURED as f64;
        let packets = (lan.packets_to_all() - packets) as f64 / MEASURED as f64;
        assert_eq!(lan.connections(count), count, "all list the table");
        println!(
            "{count} idle programs and one open table: {megabits:.2} Mbit/s, and {packets:.0} multicast \
             or broadcast packets a second"
        );
        (megabits, packets)
    });
    assert!(few_megabits < 0.5 && few_packets < 60.0);
    assert!(many_megabits <= 4.0 * few_megabits && many_packets <= 4.0 * few_packets);
}

fn news() {
    for count in [30, 90] {
        let lan = network(count + 2);
        let in_every_list = (0..5).map(|_| {
            let lookouts: Vec<_> = (0..count).map(|host| lan.lookout(host)).collect();
            thread::sleep(seconds(6));
            let opened = Instant::now() + BOT_LISTENS_FOR;
            let _opener = lan.bot(count, "--players 2");
            lookouts.iter().map(|lookout| lookout.await_table().0).max().unwrap() - opened
        });
        let in_every_list = median(in_every_list.collect());

        let _idle: Vec<_> = (0..count).map(|host| lan.idler(host)).collect();
        let _opener = lan.bot(count, "--players 2");
        thread::sleep(seconds(10));
        let in_a_new_list = (0..11).map(|_| {
            thread::sleep(seconds(1));
            let start = Instant::now();
            lan.lookout(count + 1).await_table().0 - start
        });
        let in_a_new_list = median(in_a_new_list.collect());
        println!(
            "among {count} programs: a new table is in every list after {in_every_list:.0?}, and a new \
             program lists it after {in_a_new_list:.0?}"
        );
        assert!(in_every_list.max(in_a_new_list) < seconds(1));
    }
}

fn pace() {
    const PLAYERS: usize = 4;
    const MEASURED: u64 = 20;
    let [alone, crowded] = [0, 26].map(|idle| {
        let lan = network(PLAYERS + idle);
        lan.share_one_channel(10);
        let _idle: Vec<_> = (0..idle).map(|host| lan.idler(PLAYERS + host)).collect();
        let bots = lan.bots(PLAYERS, ENDLESS);
        bots[0].await_event("round");
        thread::sleep(seconds(10));
        let before = bots[0].events("round").len();
        thread::sleep(seconds(MEASURED));
        (bots[0].events("round").len() - before) as f64 / MEASURED as f64
    });
    println!(
        "four bots on a shared 10 Mbit/s: {alone:.0} rounds a second, and {crowded:.0} beside 26 idle \
         programs, which is {:.0}%",
        100.0 * crowded / alone
    );
    assert!(crowded >= 0.8 * alone);
}

fn content() {
    for players in [2, 8] {
        let lan = network(players);
        lan.import_large_set(0);
        lan.limit_each_link(2);
        let start = Instant::now();
        let bot = |host| {
            let own = if host == 0 { "--set set=Large --share" } else { "" };
            lan.bot_of("bluff", host, &format!("--players {players} --pace 1000 {own}"))
        };
        let bots: Vec<Process> = (0..players).map(bot).collect();
        bots.iter().for_each(|bot| _ = bot.await_event("round"));
        let (time, megabytes) = (start.elapsed(), lan.bytes_sent() as f64 / 1e6);
        println!(
            "{players} players on 2 Mbit/s links: a 0.9 MB set is in play after {time:.1?}, and they \
             have sent {megabytes:.1} MB"
        );
        assert!(time < seconds(10) && megabytes < 14.0);
    }
}
