//! Kills, freezes and splits in the middle of a match.

use std::{fs, thread};

use serde_json::{Value, json};

use crate::{
    common::{SHORT_MATCH, change_address, nobody_was_dropped, under_way},
    support::{
        self,
        lan::{Lan, address},
        process::{Process, finish_together},
        seconds, share_turn, take_turn,
    },
};

fn seat(bot: &Process) -> Value {
    bot.await_event("started")["seat"].clone()
}

#[test]
fn the_opener_is_killed_and_the_rest_finish() {
    let _turn = take_turn();
    let lan = Lan::new(3);
    let options = format!("--players 3 {SHORT_MATCH} --set grace_seconds=3");
    let mut opener = lan.bot(0, &options);
    support::json(
        &lan.program(1).args(["tables", "--first", "--seconds", "20", "--json"]).output().unwrap(),
    );
    let mut rest = [1, 2].map(|host| lan.bot(host, &options));
    opener.await_lines(10);
    assert_eq!(seat(&opener), 0);
    opener.kill();
    assert_eq!(rest[0].await_event("dropped")["seats"], json!([0]));
    assert_eq!(rest[0].events("missing")[0]["seats"], json!([0]));
    finish_together(&mut rest);
}

#[test]
fn all_are_killed_and_finish_the_same_match_one_on_a_new_address_with_a_torn_file() {
    let _turn = take_turn();
    let lan = Lan::new(4);
    let mut bots = under_way(&lan, 4, 60);
    let id = bots[0].await_event("started")["match"].clone();
    bots.iter_mut().for_each(Process::kill);

    change_address(&lan, 3);
    let file = lan.data_dir(3).join(format!("matches/unfinished/{}.match", id.as_str().unwrap()));
    let bytes = fs::read(&file).unwrap();
    fs::write(&file, &bytes[..bytes.len() - 30]).unwrap();

    let mut bots = lan.bots(4, "");
    assert_eq!(finish_together(&mut bots)["match"], id);
    assert!(nobody_was_dropped(&bots));
}

#[test]
fn a_running_peer_that_changes_its_address_plays_on() {
    let _turn = take_turn();
    let lan = Lan::new(3);
    let mut bots = under_way(&lan, 3, 60);
    change_address(&lan, 2);
    finish_together(&mut bots);
    assert!(nobody_was_dropped(&bots));
}

#[test]
fn three_against_two_goes_on_with_the_three_only() {
    let _turn = take_turn();
    let lan = Lan::new(5);
    let mut bots =
        lan.bots(5, "--set round_limit=20 --set money=9000 --pace 40 --set grace_seconds=3");
    bots.iter().for_each(|bot| bot.await_lines(10));
    lan.split(&[0, 1, 2], &[3, 4]);
    bots[3].await_event("waiting");
    let stuck_at = bots[3].events("round").len();
    bots[0].await_event("dropped");
    bots[0].await_lines(stuck_at + 30);
    assert_eq!(bots[3].events("round").len(), stuck_at);

    lan.heal();
    let (three, two) = bots.split_at_mut(3);
    for bot in two {
        assert_eq!(bot.exit_code(seconds(60)), Some(1));
        assert!(bot.errors().contains("dropped this player"), "{}", bot.tail());
    }
    finish_together(three);
}

#[test]
fn two_against_two_waits_and_goes_on_when_healed() {
    let _turn = take_turn();
    let lan = Lan::new(4);
    let mut bots = under_way(&lan, 4, 3);
    lan.split(&[0, 1], &[2, 3]);
    bots.iter().for_each(|bot| _ = bot.await_event("waiting"));
    let rounds =
        |bots: &[Process]| bots.iter().map(|bot| bot.events("round").len()).collect::<Vec<_>>();
    let before = rounds(&bots);
    thread::sleep(seconds(7));
    assert_eq!(rounds(&bots), before);
    lan.heal();
    finish_together(&mut bots);
    assert!(nobody_was_dropped(&bots));
}

#[test]
fn a_frozen_peer_is_shown_as_missing_and_plays_on_when_it_wakes() {
    let _turn = take_turn();
    let lan = Lan::new(3);
    let mut bots = under_way(&lan, 3, 60);
    bots[2].signal("STOP");
    assert_eq!(bots[0].await_event("missing")["seats"], json!([seat(&bots[2])]));
    // Long enough for its connections to be closed.
    thread::sleep(seconds(5));
    bots[2].signal("CONT");
    finish_together(&mut bots);
    assert!(nobody_was_dropped(&bots));
}

#[test]
fn a_match_finishes_with_a_tenth_of_all_packets_lost() {
    let _turn = take_turn();
    let lan = Lan::new(4);
    (0..4).for_each(|host| lan.filter(host, "numgen random mod 10 == 0 counter drop"));
    let mut bots = lan.bots(4, "--set round_limit=3");
    finish_together(&mut bots);
    assert!(nobody_was_dropped(&bots));
    assert!(!lan.on_host(0, "nft list ruleset").contains("packets 0 "));
}

#[test]
fn two_peers_that_cannot_reach_each_other_play_on_through_a_third() {
    let _turn = take_turn();
    let lan = Lan::new(3);
    let mut bots = under_way(&lan, 3, 5);
    lan.split(&[0], &[2]);
    assert!(
        !lan.command(0, "ping")
            .args(["-c1", "-W1", &address(2)])
            .output()
            .unwrap()
            .status
            .success()
    );
    finish_together(&mut bots);
    assert!(nobody_was_dropped(&bots));
}

#[test]
fn a_bot_keeps_the_seat_of_a_dropped_peer_and_hands_it_back() {
    let _turn = take_turn();
    let lan = Lan::new(3);
    let options = "--players 3 --set round_limit=25 --set money=9000 --set grace_seconds=2 --set on_leave=bot";
    // The third never moves, so the table comes to rest at its turn, and it withholds no reveal.
    let mut bots = [(0, 20), (1, 20), (2, 600_000)]
        .map(|(host, pace)| lan.bot(host, &format!("{options} --pace {pace}")));
    bots[2].await_event("round");
    support::wait_for("the third's turn", seconds(60), || {
        let before = bots[2].lines().len();
        thread::sleep(seconds(2));
        (bots[2].lines().len() == before).then_some(())
    });
    let seats = json!([seat(&bots[2])]);
    bots[2].kill();
    bots[0].await_event("dropped");
    bots[2] = lan.bot(2, "--players 3 --pace 20");
    assert_eq!(bots[0].await_event("returned")["seats"], seats);
    finish_together(&mut bots);
}

#[test]
fn a_program_at_no_table_tells_the_end_to_one_who_was_away() {
    let _turn = share_turn();
    let lan = Lan::new(3);
    let mut bots = under_way(&lan, 3, 2);
    bots[2].kill();
    let ending = finish_together(&mut bots[..2]);
    let _holder = lan.idler(0);
    let mut back = lan.bot(2, "--players 3");
    assert_eq!(back.exit_code(seconds(60)), Some(1));
    assert!(back.errors().contains("dropped this player"), "{}", back.tail());
    assert_eq!(back.await_event("started")["match"], ending["match"]);
}
