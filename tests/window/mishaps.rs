//! What a person without a terminal sees when something has gone wrong.

use std::{fs, time::SystemTime};

use tafelrunde::internals::{
    RULEBOOKS,
    table::{Record, audit, in_pieces},
};

use crate::support::{
    self,
    cramped::CrampedBot,
    lan::Lan,
    process::Process,
    seconds, take_turn, wait_for,
    window::{Launch, Widget, Window},
};

#[test]
fn an_empty_identity_is_named_in_the_window_which_offers_a_way_out() {
    let _turn = take_turn();
    let lan = Lan::new(1);
    let identity = lan.data_dir(0).join("identity");
    fs::create_dir_all(lan.data_dir(0)).unwrap();
    fs::write(&identity, "").unwrap();

    let mut window = Window::open(&lan, 0, Launch::default());
    window.await_text("stopped-cause", identity.to_str().unwrap());
    window.click_all(&["stopped-retry", "quit"]);
    assert_eq!(window.program.exit_code(seconds(20)), Some(1));
    assert_eq!(fs::read(&identity).unwrap(), b"");
    drop(window);

    let window = Window::open(&lan, 0, Launch::default());
    window.click_all(&["stopped-new-player", "start-game"]);
    assert!(identity.with_extension("damaged-1").exists());
    assert!(fs::read_to_string(identity).unwrap().starts_with("tafelrunde identity 1"));
}

#[test]
fn a_data_folder_or_a_port_that_cannot_be_used_has_a_way_out_too() {
    let _turn = take_turn();
    let lan = Lan::new(1);
    let _holder = Process::start(lan.program_with(0, &lan.folder.path().join("other")).args([
        "--port",
        "4000",
        "tables",
        "--seconds",
        "120",
    ]));
    wait_for("the port to be taken", seconds(20), || {
        lan.on_host(0, "ss -ltn").contains(":4000").then_some(())
    });
    fs::create_dir_all(lan.data_dir(0).join("lock")).unwrap();
    let window =
        Window::open(&lan, 0, Launch { arguments: &["--port", "4000"], ..Launch::default() });
    window.click_all(&["stopped-temporary", "stopped-any-port", "start-game"]);
}

#[test]
fn a_person_decides_whether_one_whose_reveal_was_lacking_comes_back_and_mends_a_lost_file() {
    let _turn = take_turn();
    let lan = Lan::new(3);
    let options =
        "--players 3 --pace 100 --set on_leave=bot --set grace_seconds=4 --set turn_seconds=0";
    let bot = lan.bot_of("settlers", 1, options);
    let cramped = CrampedBot::start(&lan, 2, "settlers", 0, options);
    let window = Window::open(&lan, 0, Launch::default());
    window.click("start-game");
    window.await_text("table", "2/3");
    window.click_all(&["browser-join", "lobby-ready"]);
    bot.await_event("redraw");
    cramped.make_room();

    window.click_all(&["consent-no", "side-dice"]);
    window.await_text("redraw", "Roll or shuffle 1, without Bot");
    assert!(bot.events("returned").is_empty());
    window.click("dice-let-back-in");
    bot.await_event("returned");

    drop(window);
    let file =
        fs::read_dir(lan.data_dir(0).join("matches/unfinished")).unwrap().next().unwrap().unwrap();
    fs::write(file.path(), "").unwrap();
    let window = Window::open(&lan, 0, Launch::default());
    window.await_text("saved-match", "Unreadable match file");
    window.click("start-rejoin");
    window.await_text("fine-print", "matches/damaged");
    window.click("ok");
    let is_old_news =
        |widget: &Widget| widget.id == "bubble" && widget.text.contains("shuffled again");
    assert!(!window.frame().widgets.iter().any(is_old_news));
    window.click("side-dice");
    window.await_text("redraw", "Roll or shuffle 1, without Bot");
    assert!(lan.data_dir(0).join("matches/damaged").join(file.file_name()).exists());
}

#[test]
fn one_who_resumes_after_the_other_laptop_has_gone_on_is_told_and_sees_the_game_over_picture() {
    let _turn = take_turn();
    let lan = Lan::new(2);
    let (arguments, settings) = (&["--name", "Ada"], "[tables.sold]\ngrace_seconds = '1'");
    let ada = Window::open(&lan, 0, Launch { arguments, settings, ..Launch::default() });
    let bob = Window::named(&lan, 1, "Bob");
    ada.open_table("sold");
    ada.click_all(&["lobby-add-bot"; 2]);
    bob.click_all(&["start-game", "browser-join"]);
    ada.await_text("seat-3", "Bob");
    bob.click("lobby-ready");
    ada.click_all(&["lobby-ready", "lobby-start"]);
    bob.await_any(&["player-0"]);
    drop(bob);
    ada.click("hold-up-go-on");

    let bob = Window::named(&lan, 1, "Bob");
    bob.click("crash-resume");
    bob.await_text("game-over-why", "the others have played on");
    bob.click("game-over-stay");
    assert!(!bob.has("popup-title") && !ada.has("results"));
}

#[test]
fn an_interrupted_start_is_no_unreadable_match_and_resuming_it_clears_it() {
    let _turn = take_turn();
    let lan = Lan::new(1);
    let unfinished = lan.data_dir(0).join("matches/unfinished");
    fs::create_dir_all(&unfinished).unwrap();
    let played = fs::read(support::data("sold-format-2-rules-2.match")).unwrap();
    let mut charter = audit(in_pieces(&played), RULEBOOKS, |_| ()).unwrap().charter.signed.clone();
    charter.signatures.clear();
    let whole = unfinished.join(format!("{}.signed", charter.charter.id()));
    fs::write(whole, Record::Charter(charter.into()).to_bytes()).unwrap();
    fs::write(unfinished.join(format!("{}.signed", "ab".repeat(32))), "").unwrap();

    let window = Window::named(&lan, 0, "Ada");
    assert_ne!(window.await_any(&["saved-match"]).text, "Unreadable match file");
    assert_eq!(window.offered("saved-match").len(), 1);
    window.click_all(&["start-rejoin", "ok"]);
    wait_for("an empty list", seconds(20), || (!window.has("saved-match")).then_some(()));
    assert_eq!(fs::read_dir(unfinished).unwrap().count(), 0);
}

#[test]
fn the_oldest_of_many_matches_can_be_replayed() {
    let _turn = take_turn();
    let lan = Lan::new(1);
    let folder = lan.data_dir(0).join("matches");
    fs::create_dir_all(&folder).unwrap();
    let oldest = folder.join("oldest.match");
    fs::copy(support::data("bluff-format-2-rules-2.match"), &oldest).unwrap();
    fs::File::open(oldest).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    (0..120).for_each(|number| fs::write(folder.join(format!("{number:064}.match")), "").unwrap());

    let window = Window::named(&lan, 0, "Ada");
    window.click("start-replays");
    window.point_at(window.await_any(&["replays"]).at);
    wait_for("the list's end", seconds(60), || {
        window.xdotool(&["click", "--repeat", "40", "--delay", "5", "5"]);
        let mut rows = window.frame().widgets.into_iter().filter(|row| row.id == "saved-match");
        rows.find(|row| row.text != "Unreadable match file")
    });
}
