//! Damaged files, full disks, and a kill in the middle of the start.

use std::{
    fs,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use serde_json::json;

use crate::{
    common::{nobody_was_dropped, under_way},
    support::{self, cramped::CrampedBot, lan::Lan, process::finish_together, seconds, take_turn},
};

fn unfinished(lan: &Lan, host: usize, extension: &str) -> Option<PathBuf> {
    let files = fs::read_dir(lan.data_dir(host).join("matches/unfinished")).ok()?;
    files.flatten().map(|file| file.path()).find(|path| path.extension().unwrap() == extension)
}

#[test]
fn a_file_with_a_flipped_bit_and_an_empty_one_are_kept_named_and_refilled() {
    let _turn = take_turn();
    let flip: fn(&mut Vec<u8>) = |file| {
        let middle = file.len() / 2;
        file[middle] ^= 1;
    };
    for damage in [flip, Vec::clear] {
        let lan = Lan::new(3);
        let mut bots = under_way(&lan, 3, 60);
        bots[2].await_lines(80);
        bots[2].kill();
        let path = unfinished(&lan, 2, "match").unwrap();
        let mut bytes = fs::read(&path).unwrap();
        damage(&mut bytes);
        fs::write(&path, &bytes).unwrap();

        bots[2] = lan.bot(2, "--players 3");
        finish_together(&mut bots);
        assert!(
            nobody_was_dropped(&bots) && bots.iter().all(|bot| bot.events("cheating").is_empty())
        );
        let kept = lan.data_dir(2).join("matches/damaged").join(path.file_name().unwrap());
        assert!(bots[2].errors().contains(kept.to_str().unwrap()), "{}", bots[2].tail());
        assert_eq!(fs::read(kept).unwrap(), bytes);
    }
}

#[test]
fn a_peer_that_is_killed_between_its_signature_and_the_others_keeps_its_seat() {
    let _turn = take_turn();
    // Whoever signs last has no such moment, so it may take another try.
    let hits_the_moment = |_| {
        let lan = Lan::with_delay(3, Duration::from_millis(75));
        let options = "--set round_limit=1 --set grace_seconds=20";
        let mut bots = lan.bots(3, options);
        let signer = support::wait_for("a signature", seconds(60), || {
            (0..3).find(|&host| unfinished(&lan, host, "signed").is_some())
        });
        thread::sleep(Duration::from_millis(10));
        bots[signer].kill();
        let had_no_file = unfinished(&lan, signer, "match").is_none();
        let has_begun = support::poll(seconds(2), || bots[(signer + 1) % 3].last_event("started"));
        bots[signer] = lan.bot(signer, &format!("--players 3 {options}"));
        finish_together(&mut bots);
        assert!(nobody_was_dropped(&bots));
        had_no_file && has_begun.is_some()
    };
    assert!((0..8).any(hits_the_moment));
}

#[test]
fn a_disk_that_is_full_at_the_start_or_later_gives_a_message_and_the_peer_plays_on_once_there_is_room()
 {
    let _turn = take_turn();
    for room_in_kb in [0, 40] {
        let lan = Lan::new(2);
        let options = "--players 2 --table T --set round_limit=30 --set money=9000";
        let mut cramped = CrampedBot::start(&lan, 1, "sold", room_in_kb, options);
        let first = &mut [lan.bot(0, options)];
        cramped.await_full_disk();
        first[0].await_event("missing");
        assert_eq!(first[0].events("round").is_empty(), room_in_kb == 0);
        cramped.make_room();
        let ending = finish_together(first);
        assert_eq!(cramped.process.exit_code(seconds(60)), Some(0), "{}", cramped.process.tail());
        assert_eq!(support::verify(&cramped.match_file())["state"], ending["state"]);
    }
}

#[test]
fn bots_do_not_let_one_back_in_whose_reveal_was_lacking_and_verify_names_it() {
    let _turn = take_turn();
    let lan = Lan::new(3);
    let options = "--players 3 --set rules=classic --set points=7 --pace 60 --set on_leave=bot --set grace_seconds=2";
    // The first round shuffles the island, for which it cannot write its reveal down.
    let cramped = CrampedBot::start(&lan, 2, "settlers", 0, options);
    let mut bots = [0, 1].map(|host| lan.bot_of("settlers", host, options));
    let redraw = bots[0].await_event("redraw");
    cramped.make_room();
    let seats = json!([cramped.process.await_event("started")["seat"]]);
    assert_eq!((&redraw["round"], &redraw["seats"]), (&json!(1), &seats));
    cramped.process.await_lines(20);
    assert!(!bots[0].has_exited(), "it has caught up while the match runs");

    let file = finish_together(&mut bots)["file"].as_str().unwrap().to_owned();
    assert!(bots[0].events("returned").is_empty());
    assert_eq!(
        support::verify(Path::new(&file))["redraws"],
        json!([{ "round": 1, "seats": seats }])
    );
    let said = String::from_utf8(support::offline(&["verify", &file]).stdout).unwrap();
    assert!(said.contains("Round 1 is a redraw: it was rolled or shuffled without Bot"), "{said}");
}
