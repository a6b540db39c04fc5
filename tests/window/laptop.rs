//! A laptop that would fall asleep, and whose owner logs out.

use std::fs;

use crate::support::{
    bare_peer,
    lan::Lan,
    power_manager::{self, PowerManager},
    process::Process,
    seconds, take_turn,
    window::Window,
};

#[test]
fn it_stays_awake_in_a_lobby_a_match_and_a_class_and_for_present() {
    const TEST: &str = "laptop::it_stays_awake_in_a_lobby_a_match_and_a_class_and_for_present";
    if bare_peer::role().is_some() {
        return power_manager::serve();
    }
    let _turn = take_turn();
    let lan = Lan::new(1);
    let power = PowerManager::start(&lan, 0, TEST);
    let window = Window::named(&lan, 0, "Ada");
    power.await_requests(0, 0);
    window.open_table("sold");
    power.await_requests(1, 0);
    window.click_all(&["lobby-add-bot", "lobby-ready", "lobby-start"]);
    window.await_any(&["player-0"]);
    power.await_requests(1, 0);
    window.key("Escape");
    window.click("menu-save");
    power.await_requests(1, 1);
    window.click("start-present");
    power.await_requests(2, 1);
    window.click("cancel");
    power.await_requests(2, 2);
    let _present = Process::start(lan.program(0).args(["present", "--players", "2"]));
    power.await_requests(3, 2);
}

#[test]
fn logging_out_keeps_the_seat_and_the_settings_and_is_no_crash() {
    let _turn = take_turn();
    let lan = Lan::new(2);
    let mut window = Window::named(&lan, 0, "Ada");
    window.open_table("sold");
    let bot = lan.bot(1, "--players 2");
    window.await_text("seat-1", "");
    window.click("lobby-ready");
    let signal: fn(&mut Window) = |window| window.program.signal("TERM");
    for log_out in [signal, |window| window.screen.kill()] {
        window.await_any(&["player-0"]);
        log_out(&mut window);
        assert_eq!(window.program.exit_code(seconds(20)), Some(0), "{}", window.program.errors());
        let settings = fs::read_to_string(lan.data_dir(0).join("settings.toml")).unwrap();
        assert!(settings.contains(r#"name = "Ada""#), "{settings}");
        drop(window);
        window = Window::named(&lan, 0, "Ada");
        window.await_any(&["start-rejoin"]);
        assert!(!window.has("crash") && !lan.data_dir(0).join("crashes").exists());
        window.click("start-rejoin");
    }
    window.await_any(&["own-money"]);
    assert!(bot.events("dropped").is_empty() && bot.events("finished").is_empty());
}
