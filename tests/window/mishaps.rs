//! What a person without a terminal sees when something has gone wrong.

use std::fs;

use crate::support::{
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
