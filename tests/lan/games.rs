//! Each game across the network, and content that only one peer had.

use std::fs;

use serde_json::json;
use tafelrunde::internals::table::{Reader, in_pieces};

use crate::support::{self, lan::Lan, offline_in, process::finish_together, take_turn};

fn experience(lan: &Lan, host: usize) -> u64 {
    support::json(&offline_in(&lan.data_dir(host), &["profiles", "--json"]))["profiles"][0]["experience"].as_u64().unwrap_or(0)
}

#[test]
fn six_peers_finish_duck_isle_under_both_rule_sets() {
    let _turn = take_turn();
    let lan = Lan::new(6);
    for rules in ["original", "classic"] {
        let bot = |(host, level)| {
            lan.bot_of(
                "settlers",
                host,
                &format!("--players 6 --level {level} --set rules={rules}"),
            )
        };
        finish_together(&mut Vec::from_iter(
            ["random", "easy", "normal", "normal", "normal", "hard"]
                .into_iter()
                .enumerate()
                .map(bot),
        ));
    }
}

/// The board or the questions in the file that a `finished` event names.
fn content_of(ending: &serde_json::Value) -> String {
    let file = fs::read(ending["file"].as_str().unwrap()).unwrap();
    Reader::open(in_pieces(&file)).unwrap().1.charter.content.clone()
}

#[test]
fn eight_bots_play_a_set_that_only_one_had_and_a_killed_one_is_credited_once() {
    let _turn = take_turn();
    let (lan, rounds) = (Lan::new(8), 6);
    let file = lan.folder.path().join("Own.csv");
    fs::write(
        &file,
        (0..3000)
            .map(|number| format!("Private question {number};Answer {number}\n"))
            .collect::<String>(),
    )
    .unwrap();
    assert!(
        offline_in(&lan.data_dir(5), &["questions", "import", file.to_str().unwrap()])
            .status
            .success()
    );
    let bot = |host| {
        lan.bot_of(
            "bluff",
            host,
            &format!(
                "--players 8 --pace 150 --set rounds={rounds} {}",
                if host == 5 { "--set set=Own" } else { "" }
            ),
        )
    };
    let mut bots: Vec<_> = (0..8).map(bot).collect();

    let saved = support::wait_for("a credit", support::seconds(90), || {
        Some(experience(&lan, 0)).filter(|&earned| earned > 0)
    });
    bots[0].kill();
    assert!(experience(&lan, 0) >= saved && bots[1].last_event("finished").is_none());
    bots[0] = bot(0);
    let ending = finish_together(&mut bots);
    assert_eq!(content_of(&ending).matches("Private question").count() as u64, rounds);
    let file = fs::read(ending["file"].as_str().unwrap()).unwrap();
    assert!(!String::from_utf8_lossy(&file).contains("Answer "));

    // All played every round, so the winners are exactly those with the most experience.
    let earned: Vec<_> = (0..8).map(|host| experience(&lan, host)).collect();
    let best = (0..8).filter(|&host| Some(&earned[host]) == earned.iter().max());
    let mut seats: Vec<_> =
        best.map(|host| bots[host].await_event("started")["seat"].as_u64()).collect();
    seats.sort();
    assert!(
        json!(seats) == ending["winners"] && earned.iter().all(|&earned| earned >= rounds),
        "{earned:?}"
    );
}

#[test]
fn an_own_board_reaches_the_other_peers_and_is_played_with_the_house_rules() {
    let _turn = take_turn();
    let lan = Lan::new(3);
    let (board, built_in) =
        (lan.folder.path().join("own.toml"), support::offline(&["board", "export"]).stdout);
    fs::write(&board, String::from_utf8(built_in).unwrap().replace("salary = 200", "salary = 123"))
        .unwrap();
    let own =
        |host| if host == 2 { format!("--set board={}", board.display()) } else { String::new() };
    let mut bots: Vec<_> = (0..3)
        .map(|host| {
            lan.bot(
                host,
                &format!(
                    "--players 3 --preset classic --set round_limit=15 --set money=500 {}",
                    own(host)
                ),
            )
        })
        .collect();
    assert!(content_of(&finish_together(&mut bots)).contains("salary = 123"));
}
