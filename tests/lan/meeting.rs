//! Finding each other, and sitting down at one table.

use std::time::Duration;

use serde_json::json;

use crate::{
    common::NO_DISCOVERY,
    support::{
        self,
        lan::{Lan, address},
        process::{Process, finish_together},
        seconds, take_turn,
    },
};

#[test]
fn six_bots_meet_by_mdns_and_play_to_one_state() {
    let _turn = take_turn();
    let lan = Lan::new(6);
    let mut bots = lan.bots(6, "--set money=700");
    let ending = finish_together(&mut bots);

    let mut seats: Vec<_> =
        bots.iter().map(|bot| bot.await_event("started")["seat"].as_u64()).collect();
    seats.sort();
    assert_eq!(seats, (0..6).map(Some).collect::<Vec<_>>());
    let rounds = bots[0].events("round");
    assert_eq!(json!(rounds.len()), ending["round"]);
    assert!(
        bots.iter().all(|bot| bot.events("round") == rounds && bot.events("dropped").is_empty())
    );
}

#[test]
fn six_bots_meet_in_twenty_of_twenty_starts_over_slow_links() {
    let _turn = take_turn();
    let lan = Lan::with_delay(6, Duration::from_millis(2));
    assert!(lan.round_trip(0, 5) >= Duration::from_millis(7), "two links, there and back");
    for _ in 0..20 {
        finish_together(&mut lan.bots(6, "--set round_limit=1 --wait 30"));
        (0..6).for_each(|host| std::fs::remove_dir_all(lan.data_dir(host)).unwrap());
    }
}

#[test]
fn tables_lists_what_is_open_and_a_lonely_bot_gives_up() {
    let _turn = take_turn();
    let lan = Lan::new(2);
    let mut bot = lan.bot(0, "--players 3 --table Küche --name Ada --wait 5");
    let listed = support::json(
        &lan.program(1).args(["tables", "--first", "--seconds", "20", "--json"]).output().unwrap(),
    );
    let mut table = listed["tables"][0].clone();
    table["table"].take();
    let expected = json!({
        "table": null, "name": "Küche", "game": "sold", "players": ["Ada"],
        "seats": 3, "free": 2, "running": false, "version": "same",
    });
    assert_eq!(table, expected);
    assert_eq!(bot.exit_code(seconds(20)), Some(1));
    assert!(bot.errors().contains("No match has started within 5 s"));
}

#[test]
fn with_all_discovery_blocked_one_known_peer_brings_the_whole_table() {
    let _turn = take_turn();
    let lan = Lan::new(4);
    lan.filter_all(NO_DISCOVERY);
    let reach =
        |host| if host == 0 { "--port 4000".into() } else { format!("--join {}:4000", address(0)) };
    let mut bots: Vec<_> = (0..4)
        .map(|host| lan.bot(host, &format!("--players 4 --set round_limit=2 {}", reach(host))))
        .collect();
    finish_together(&mut bots);
}

#[test]
fn two_copies_on_one_folder_play_each_other_but_cannot_share_a_port() {
    let _turn = take_turn();
    let lan = Lan::new(1);
    let first = lan.bot(0, "--players 2 --set round_limit=2 --port 4000");
    support::wait_for("a listener", seconds(20), || {
        lan.on_host(0, "ss -ltn").contains(":4000").then_some(())
    });
    let mut rival = lan.bot(0, "--players 2 --port 4000");
    assert_eq!(rival.exit_code(seconds(20)), Some(1));
    assert!(rival.errors().contains("Cannot listen on port 4000"));
    finish_together(&mut [first, lan.bot(0, "--players 2")]);
}

#[test]
fn more_bots_than_seats_fill_further_tables() {
    let _turn = take_turn();
    let lan = Lan::new(6);
    let mut bots: Vec<_> =
        (0..6).map(|host| lan.bot(host, "--players 2 --set round_limit=1")).collect();
    bots.sort_by_cached_key(|bot| bot.await_event("started")["match"].to_string());
    bots.chunks_mut(2).for_each(|table| _ = finish_together(table));
}

#[test]
fn forty_eight_peers_finish_at_eight_tables() {
    let _turn = take_turn();
    let lan = Lan::new(48);
    lan.fix_neighbours();
    let bot =
        |host| lan.bot(host, &format!("--players 6 --table T{} --set round_limit=3", host / 6));
    let mut bots: Vec<Process> = (0..48).map(bot).collect();
    bots.chunks_mut(6).for_each(|table| _ = finish_together(table));
}
