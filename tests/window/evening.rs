//! A whole evening: three games in windows that are never restarted.

use std::{collections::BTreeSet, fs, path::Path};

use crate::support::{
    self, lan::Lan, process::Process, seconds, take_turn, wait_for, window::Window,
};

const BOT: usize = 3;

/// The first window has opened the table. The bot starts the match once all are ready.
fn gather(lan: &Lan, game: &str, windows: &[&Window]) -> Process {
    for guest in &windows[1..] {
        guest.click_all(&["start-game", "browser-join"]);
    }
    let bot = lan.bot_of(game, BOT, &format!("--players {} --fresh", windows.len() + 1));
    for window in windows {
        window.await_text(&format!("seat-{}", windows.len()), "");
        window.click("lobby-ready");
    }
    bot.await_event("started");
    bot
}

pub fn play_until(what: &str, windows: &[&Window], is_reached: impl Fn() -> bool) {
    wait_for(what, seconds(300), || {
        windows.iter().for_each(|window| _ = window.play_on());
        is_reached().then_some(())
    });
}

pub fn play_out(windows: &[&Window]) {
    play_until("the results", windows, || windows.iter().all(|window| window.has("results")));
}

#[track_caller]
fn assert_one_ending(lan: &Lan, mut bot: Process, hosts: &[usize]) {
    // The next bot needs its data folder.
    bot.exit_code(seconds(60));
    assert_same_ending(lan, bot.await_event("started")["match"].as_str().unwrap(), hosts);
}

#[track_caller]
pub fn assert_same_ending(lan: &Lan, match_id: &str, hosts: &[usize]) {
    let name = format!("matches/{match_id}.match");
    let ending = |&host: &usize| {
        let file = lan.data_dir(host).join(&name);
        wait_for("the match's file", seconds(30), || Path::exists(&file).then_some(()));
        support::verify(&file)
    };
    let endings: Vec<_> = hosts.iter().map(ending).collect();
    assert!(!endings[0]["winners"].as_array().unwrap().is_empty());
    assert!(endings.iter().all(|ending| *ending == endings[0]), "{endings:?}");
}

/// The id of the match that host 1 is in. Its file may appear a moment after the match has begun.
pub fn running_match(lan: &Lan) -> String {
    wait_for("a running match", seconds(30), || {
        let mut files = fs::read_dir(lan.data_dir(1).join("matches/unfinished")).ok()?.flatten();
        files.find_map(|it| Some(it.file_name().to_str()?.strip_suffix(".match")?.to_owned()))
    })
}

#[test]
fn sold_then_duck_isle_then_bluff_with_killed_peers_and_a_late_watcher() {
    let _turn = take_turn();
    let lan = Lan::new(4);
    let (ada, bob) = (&Window::named(&lan, 0, "Ada"), &Window::named(&lan, 1, "Bob"));

    ada.open_table("sold");
    ada.click("round_limit-more");
    let mut bot = gather(&lan, "sold", &[ada, bob]);
    play_until("some turns", &[ada, bob], || bot.events("acted").len() > 3);
    bot.kill();
    bob.await_any(&["countdown"]);
    let bot = lan.bot(BOT, "--players 3");
    play_out(&[ada, bob]);
    assert_one_ending(&lan, bot, &[0, 1, BOT]);
    [ada, bob].iter().for_each(|window| window.click("to-start-menu"));

    bob.open_table("settlers");
    bob.click_all(&["rules-more", "points-less", "points-less", "points-less"]);
    let bot = gather(&lan, "settlers", &[bob, ada]);
    play_until("the set-up", &[ada, bob], || bot.events("acted").len() > 3);
    let cy = &Window::named(&lan, 2, "Cy");
    cy.click_all(&["start-game", "browser-watch"]);
    cy.await_any(&["player-0"]);
    ada.await_text("hand-wood", "");
    assert!(cy.frame().widgets.iter().all(|widget| widget.id != "hand-wood"));
    play_out(&[ada, bob, cy]);
    assert_one_ending(&lan, bot, &[0, 1, BOT]);
    [ada, bob, cy].iter().for_each(|window| window.click("to-start-menu"));

    let file = lan.folder.path().join("Woche 3.csv");
    fs::copy(support::data("questions/table.csv"), &file).unwrap();
    cy.click_all(&["start-questions", "shelf-file"]);
    cy.type_into("path", file.to_str().unwrap());
    cy.key("Return");
    cy.click("import-play");
    cy.click_all(&["grace_seconds-less"; 3]);
    cy.click("setup-open");
    let mut bot = gather(&lan, "bluff", &[cy, ada, bob]);
    for (window, layout, answer) in
        [(ada, "de", "Größe über Maß"), (bob, "ru", "Москва"), (cy, "gr", "Αθηνα")]
    {
        window.set_keyboard(layout);
        window.type_into("answer", answer);
        window.await_text("answer", answer);
    }
    play_until("a pick", &[ada, bob, cy], || bot.events("acted").len() > 1);
    bot.kill();
    play_out(&[ada, bob, cy]);
    assert_one_ending(&lan, bot, &[0, 1, 2]);
    ada.click_all(&["results-board", "afterword-keep"]);
    let exported =
        |host| support::offline_in(&lan.data_dir(host), &["questions", "export", "Woche 3"]);
    wait_for("the kept set", seconds(10), || exported(0).status.success().then_some(()));
    // Ada has them in the order in which they were played.
    let rows = |host| {
        BTreeSet::from_iter(
            String::from_utf8(exported(host).stdout).unwrap().lines().map(String::from),
        )
    };
    assert_eq!(rows(0), rows(2));
}
