//! The Windows program under Wine, among Linux peers. `scripts/wine` runs these.

use std::{fs, path::Path, process::Output};

use crate::{
    desktop::type_as_a_hand_does,
    evening::{assert_same_ending, running_match},
    phones::picture,
    support::{
        self,
        browser::Browser,
        lan::Lan,
        process::{Process, finish_together},
        seconds, take_turn, wait_for,
        window::{Launch, Window},
        wine,
    },
};

const WINDOWS: usize = 0;
/// With no window manager, Wine leaves a black strip of 2.3% where its frame would be.
const DARKEST: f32 = 0.05;
/// Only mDNS is left to meet by.
const NO_BROADCASTS: &str = "udp dport 27532-27540 drop";

#[test]
#[ignore = "needs scripts/wine"]
fn it_finds_linux_peers_by_mdns_and_finishes_each_game_with_their_state() {
    let _turn = take_turn();
    let lan = Lan::new(3).with_windows_first();
    lan.filter_all(NO_BROADCASTS);
    for (game, short) in
        [("sold", "round_limit=15"), ("settlers", "points=6"), ("bluff", "rounds=3")]
    {
        let options = format!("--players 3 --fresh --set {short}");
        let ending = finish_together(&mut [0, 1, 2].map(|host| lan.bot_of(game, host, &options)));
        assert!(ending["file"].as_str().unwrap().contains("Jürgen Groß"));
    }
}

#[test]
#[ignore = "needs scripts/wine"]
fn a_second_copy_is_a_second_player_and_a_killed_one_resumes() {
    let _turn = take_turn();
    let lan = Lan::new(2).with_windows_first();
    let options = "--players 3 --pace 20 --set round_limit=25 --set money=9000";
    let first = lan.bot(WINDOWS, options);
    wait_for("its identity", seconds(30), || {
        lan.data_dir(WINDOWS).join("identity").metadata().ok()
    });
    let (mut second, linux) = (lan.bot(WINDOWS, options), lan.bot(1, options));
    second.await_lines(40);
    second.kill();
    let ending = finish_together(&mut [lan.bot(WINDOWS, options), first, linux]);
    assert!(ending["file"].as_str().unwrap().contains("player-2"));
    assert_eq!(ending["match"], second.await_event("started")["match"]);
}

#[test]
#[ignore = "needs scripts/wine"]
fn its_window_is_played_with_mouse_and_keyboard_across_a_kill() {
    let _turn = take_turn();
    let lan = Lan::new(2).with_windows_first();
    let open = || {
        let window = Window::open(&lan, WINDOWS, Launch { keyboard: "de", ..Launch::default() });
        window.focus();
        window
    };
    let window = open();
    window.click_all(&["start-game", "browser-open"]);
    type_as_a_hand_does(&window);
    window.click_all(&["game-sold", "setup-open", "round_limit-more"]);
    let mut bot = lan.bot(1, "--players 2");
    window.await_text("seat-1", "");
    window.click("lobby-ready");
    wait_for("a first turn", seconds(120), || window.play_on().filter(|&done| done == "turn-end"));
    assert!(window.darkness() < DARKEST, "the board is black");
    window.screenshot(&Path::new(env!("CARGO_TARGET_TMPDIR")).join("wine.png"));
    drop(window);

    let window = open();
    window.await_text("fine-print", r"Jürgen Groß\crashes");
    window.click("crash-resume");
    wait_for("the end", seconds(600), || {
        window.play_on().is_none().then(|| window.find("results"))?
    });
    assert_eq!(bot.exit_code(seconds(60)), Some(0));
    let ending = bot.await_event("finished");
    let file =
        lan.data_dir(WINDOWS).join(format!("matches/{}.match", ending["match"].as_str().unwrap()));
    wait_for("the match's file", seconds(30), || file.metadata().ok());
    assert_eq!(support::verify(&file)["state"], ending["state"]);
}

#[test]
#[ignore = "needs scripts/wine"]
fn its_window_plays_sold_to_the_end_with_a_linux_window() {
    let _turn = take_turn();
    let lan = Lan::new(2).with_windows_first();
    let windows = [Window::named(&lan, WINDOWS, "Wim"), Window::named(&lan, 1, "Ada")];
    let [wim, ada] = &windows;
    wim.focus();
    wim.open_table("sold");
    wim.click("round_limit-more");
    ada.click_all(&["start-game", "browser-join"]);
    for window in &windows {
        window.await_text("seat-1", "");
        window.click("lobby-ready");
    }
    wim.click("lobby-start");
    let match_id = running_match(&lan);
    let mut turns = 0;
    wait_for("some turns", seconds(300), || {
        turns += windows.iter().filter(|window| window.play_on() == Some("turn-end")).count();
        (turns >= 4).then_some(())
    });
    for (window, system) in windows.iter().zip(["windows", "linux"]) {
        assert!(window.darkness() < DARKEST, "the board is black on {system}");
        picture(&format!("sold-{system}")).inspect(|path| window.screenshot(path));
    }
    wait_for("the results", seconds(900), || {
        windows.iter().for_each(|window| _ = window.play_on());
        windows.iter().all(|window| window.has("results")).then_some(())
    });
    assert_same_ending(&lan, &match_id, &[WINDOWS, 1]);
}

#[test]
#[ignore = "needs scripts/wine"]
fn its_window_draws_the_other_games() {
    let _turn = take_turn();
    let lan = Lan::new(1).with_windows_first();
    let window = Window::named(&lan, WINDOWS, "Wim");
    window.focus();
    let look = |game: &str| {
        window.settle();
        assert!(window.darkness() < DARKEST, "{game} is black");
        picture(&format!("{game}-windows")).inspect(|path| window.screenshot(path));
    };
    for game in ["settlers", "bluff"] {
        window.start_quick_match(game);
        window.click("side-log");
        look(game);
        window.click_all(&["settings", "menu-save"]);
    }
    window.click("start-magic");
    look("magic");
}

#[test]
#[ignore = "needs scripts/wine"]
fn its_window_presents_to_phones() {
    let _turn = take_turn();
    let lan = Lan::new(3).with_windows_first();
    let settings = "[tables.bluff]\nrounds = '1'";
    let window = Window::open(&lan, WINDOWS, Launch { settings, ..Launch::default() });
    window.click("start-present");
    let link = window.await_any(&["link"]).text;
    let mut phones = [1, 2].map(|host| Browser::open(&lan, host, [390, 740], "en"));
    for (phone, name) in phones.iter_mut().zip(["Ada", "Bob"]) {
        phone.go_to(&link);
        phone.type_text(name);
        phone.tap("send");
    }
    window.click("lobby-start");
    for taps in [&["borrow"][..], &["card-0", "confirm"]] {
        phones.iter_mut().for_each(|phone| taps.iter().for_each(|what| phone.tap(what)));
    }
    window.click_all(&["class-score", "class-next"]);
    phones.iter_mut().for_each(|phone| phone.await_screen("over"));
}

#[test]
#[ignore = "needs scripts/wine"]
fn its_window_follows_the_scaling() {
    let _turn = take_turn();
    let lan = Lan::new(1).with_windows_first();
    let launch = Launch { size: [2560, 1440], scaling: Some(150), ..Launch::default() };
    assert_eq!(Window::open(&lan, WINDOWS, launch).size(), "1920x1080");
}

#[test]
#[ignore = "needs scripts/wine"]
fn the_exe_has_no_console_and_commands_still_print_and_give_their_exit_codes() {
    let _turn = take_turn();
    let subsystem = |name| {
        let bytes = fs::read(wine::package().join(name)).unwrap();
        bytes[usize::from(u16::from_le_bytes([bytes[60], bytes[61]])) + 92]
    };
    assert_eq!(
        [subsystem("tafelrunde.exe"), subsystem("tafelrunde.com")],
        [2, 3],
        "window, console"
    );

    let lan = Lan::new(1).with_windows_first();
    let run = |arguments: &[&str]| -> Output {
        lan.wine("tafelrunde.com").arg("--offline").args(arguments).output().unwrap()
    };
    assert!(String::from_utf8_lossy(&run(&["--version"]).stdout).starts_with("tafelrunde 0."));
    support::assert_fails(&run(&["verify", "Größe 1.match"]), 1, "Größe 1.match");
    support::assert_fails(&run(&["--no-such-flag"]), 2, "--no-such-flag");

    // `script` gives it a terminal, which Wine makes a console of.
    let mut terminal = lan.command(WINDOWS, "script");
    terminal.args([
        "--quiet",
        "--return",
        "--command",
        "wine cmd /c tafelrunde --no-such-flag",
        "/dev/null",
    ]);
    let mut terminal = Process::start(terminal.current_dir(wine::package()));
    assert_eq!(terminal.exit_code(seconds(60)), Some(2));
    assert!(terminal.lines().concat().contains("unexpected"), "{}", terminal.tail());
}

#[test]
#[ignore = "needs scripts/wine"]
fn it_finds_a_peer_on_a_cable_with_no_router() {
    let _turn = take_turn();
    let lan = Lan::new(2).with_windows_first();
    lan.take_the_router_away();
    // Only the Windows program can call, so it must know that the other's address is near.
    lan.filter(WINDOWS, "tcp flags == syn drop");
    finish_together(&mut lan.bots(2, "--set round_limit=2 --wait 60"));
}

#[test]
#[ignore = "needs scripts/wine"]
fn doctor_draws_its_scene_and_ending_the_session_is_no_crash() {
    let _turn = take_turn();
    let lan = Lan::new(1).with_windows_first();
    let mut window = Window::named(&lan, WINDOWS, "Wim");
    let mut doctor = window.tool("wine");
    doctor.arg(wine::package().join("tafelrunde.com")).args(["--offline", "doctor", "--json"]);
    let report = support::json(&doctor.env("force_gl_names_reuse", "true").output().unwrap());
    let mut findings = report["findings"].as_array().unwrap().iter();
    assert!(findings.any(|it| it["check"] == "graphics" && it["ok"] == true), "{report}");

    window.click("quick-sold");
    window.await_any(&["player-0"]);
    _ = window.tool("wine").args(["wineboot", "--end-session", "--shutdown"]).output().unwrap();
    window.program.exit_code(seconds(60));
    assert!(!lan.data_dir(WINDOWS).join("running").exists());
}
