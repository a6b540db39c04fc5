use std::{fs, path::PathBuf};

use crate::support::{
    self,
    lan::{Lan, address},
    seconds, take_turn, wait_for,
    window::{Launch, Window},
};

fn finished_match(lan: &Lan, host: usize) -> PathBuf {
    wait_for("a finished match's file", seconds(30), || {
        let files = fs::read_dir(lan.data_dir(host).join("matches")).ok()?;
        files.map(|entry| entry.unwrap().path()).find(|path| path.is_file())
    })
}

#[test]
fn two_windows_meet_get_ready_roll_and_buy() {
    let _turn = take_turn();
    let lan = Lan::new(2);
    let ada = Window::open(&lan, 0, Launch { arguments: &["--name", "Ada"], ..Launch::default() });
    let mut bob =
        Window::open(&lan, 1, Launch { arguments: &["--lang", "de"], ..Launch::default() });

    bob.key("Return");
    ada.open_table("sold");
    bob.await_text("table", "Ada's table");
    bob.click("browser-join");
    bob.type_into("name", "Bob");
    ada.await_text("seat-1", "Bob");
    ada.click("lobby-ready");
    bob.await_text("seat-0", "Ada ready");
    assert!(!ada.has("lobby-start"));
    bob.click("lobby-ready");
    bob.click("lobby-start");

    let windows = [&ada, &bob];
    let buyer = wait_for("a field for sale", seconds(120), || {
        let buyer = windows.iter().position(|window| window.has("buy-yes"));
        windows
            .iter()
            .filter(|window| buyer.is_none() && !window.has("buy-yes"))
            .for_each(|window| _ = window.play_on());
        buyer
    });
    assert!(!windows[1 - buyer].has("turn-roll") && !windows[1 - buyer].has("buy-yes"));
    let purse = format!("player-{buyer}");
    let before: i64 = windows[buyer].find(&purse).unwrap().text.parse().unwrap();
    let price: i64 = windows[buyer]
        .find("buy-yes")
        .unwrap()
        .text
        .replace(|c: char| !c.is_ascii_digit(), "")
        .parse()
        .unwrap();
    windows[buyer].click("buy-yes");
    windows.iter().for_each(|window| window.await_text(&purse, &(before - price).to_string()));

    ada.click("side-pause");
    bob.await_text("popup-title", "Ada hat die Partie angehalten");
    bob.click("pause-go-on");
    ada.await_any(&["side-pause"]);

    ada.key("c");
    ada.type_into("chat-line", "Good luck");
    ada.key("Return");
    bob.await_text("bubble", "Ada: Good luck");

    bob.key("Escape");
    bob.click_all(&["menu-quit", "leave-confirm"]);
    assert_eq!(bob.program.exit_code(seconds(20)), Some(0));
    assert!(!lan.data_dir(1).join("running").exists(), "quitting is no crash");
    ada.await_any(&["results"]);
    assert_eq!(support::verify(&finished_match(&lan, 0))["winners"], serde_json::json!([0]));
    assert!(
        fs::read_to_string(lan.data_dir(1).join("settings.toml"))
            .unwrap()
            .contains(r#"name = "Bob""#)
    );
}

#[test]
fn one_person_plays_a_bot_to_the_end_across_a_restart_and_then_has_a_rematch() {
    let _turn = take_turn();
    let lan = Lan::new(1);
    let launch = || Launch { arguments: &["--offline"], ..Launch::default() };
    let window = Window::open(&lan, 0, launch());
    window.open_table("sold");
    window.click_all(&["lobby-add-bot", "round_limit-more", "lobby-ready", "lobby-start"]);
    wait_for("a first turn", seconds(120), || window.play_on().filter(|&done| done == "turn-end"));
    assert_eq!(lan.on_host(0, "ss --no-header --all --tcp --udp"), "", "--offline opens no socket");
    drop(window);

    let bot = lan
        .program(0)
        .args(["--offline", "bot", "sold", "--players", "2", "--wait", "1"])
        .output()
        .unwrap();
    assert_eq!(bot.status.code(), Some(1), "a bot leaves a person's match alone");

    let window = Window::open(&lan, 0, launch());
    let report = window.await_any(&["fine-print"]).text;
    assert!(fs::read_to_string(report).unwrap().contains("It was killed"));
    window.click_all(&["start-forget", "cancel", "crash-resume"]);
    // As Windows reports a minimised one.
    window.await_any(&["player-0"]);
    window.resize([1, 1]);
    window.settle();
    window.resize([1280, 720]);
    wait_for("the end", seconds(240), || {
        window.play_on().is_none().then(|| window.find("results"))?
    });
    assert!(!support::verify(&finished_match(&lan, 0))["winners"].as_array().unwrap().is_empty());
    window.click("results-rematch");
    window.await_text("seat-1", "Private Byte");
}

#[test]
fn where_discovery_is_blocked_a_typed_address_finds_the_table_and_it_can_be_watched() {
    let _turn = take_turn();
    let lan = Lan::new(3);
    lan.filter(2, "meta l4proto udp drop");
    lan.on_host(2, "nft add chain ip test out '{ type filter hook output priority 0; }'; nft add rule ip test out meta l4proto udp drop");
    let bots = lan.bots(2, "--port 4000 --pace 300 --set money=9000");
    bots[0].await_lines(10);

    let window = Window::open(&lan, 2, Launch::default());
    window.click_all(&["start-game", "browser-address"]);
    assert!(!window.has("table"));
    window.type_into("host", &address(1));
    window.type_into("port", "4000");
    window.key("Return");
    window.click("browser-watch");
    let purse = window.await_any(&["player-0"]).text;
    wait_for("money to move", seconds(60), || {
        window.find("player-0").filter(|now| now.text != purse)
    });
    assert!(!window.has("own-money") && !window.has("sold-property"));
}

#[test]
fn one_click_starts_a_match_that_a_menu_pauses_and_whose_end_is_kept() {
    let _turn = take_turn();
    let lan = Lan::new(1);
    let settings = "animation = 'fastest'\n[tables.sold]\nround_limit = '2'\nturn_seconds = '17'";
    let window = Window::open(&lan, 0, Launch { settings, ..Launch::default() });
    window.type_into("own-name", "Ada");
    window.click_all(&["quick-sold", "side-rules"]);
    std::thread::sleep(seconds(4));
    assert!(
        window.frame().widgets.iter().all(|widget| widget.id != "idle-warning"),
        "the timer has run"
    );
    window.click_all(&["back", "side-pause", "pause-go-on"]);
    window.await_text("hint", "Ada, roll");
    wait_for("the end", seconds(120), || {
        window.play_on().is_none().then(|| window.find("results"))?
    });

    window.click_all(&["results-statistics", "results-replay"]);
    window.await_text("replay-turn", "of 8");
    window.click("replay-speed");
    window.await_text("replay-speed", "2×");
    window.click_all(&["replay-close", "results-rematch"]);
    window.await_text("round_limit", "2");
    window.click_all(&["cancel", "cancel", "start-profile"]);
    window.await_text("tally-sold", "won of 1");
    window.click_all(&["back", "start-replays"]);
    window.await_text("replays-winner", "Won by");
    assert!(!window.frame().widgets.iter().any(|widget| widget.id == "own-name"));
}
