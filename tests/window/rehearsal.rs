//! Evenings in a dormitory, with Linux windows, one under Wine and phones, on slow links that lose
//! packets. `scripts/wine` runs them.

use std::time::Duration;

use crate::{
    evening::{assert_same_ending, play_out, play_until, running_match},
    phones::picture,
    support::{
        PHONE_PLAYER, browser::Browser, lan::Lan, process::Process, seconds, take_turn, wait_for,
        window::Window,
    },
    television,
};

/// The first three hosts are laptops, and the next two are phones.
const LAPTOPS: [usize; 3] = [0, 1, 2];
const FIRST_IDLER: usize = 5;
const HOSTS: usize = FIRST_IDLER + 20;

fn get_ready(windows: &[&Window], seats: usize) {
    for window in windows {
        window.await_text(&format!("seat-{}", seats - 1), "");
        window.click("lobby-ready");
    }
    windows[0].click("lobby-start");
    windows.iter().for_each(|window| _ = window.await_any(&["side-chat"]));
}

fn finish(lan: &Lan, game: &str, windows: &[&Window], mut meanwhile: impl FnMut()) {
    let match_id = running_match(lan);
    wait_for("the results", seconds(900), || {
        meanwhile();
        windows.iter().for_each(|window| _ = window.play_on());
        windows.iter().all(|window| window.has("results")).then_some(())
    });
    assert_same_ending(lan, &match_id, &LAPTOPS);
    for (number, window) in windows.iter().enumerate() {
        picture(&format!("rehearsal-{game}-{number}")).inspect(|path| window.screenshot(path));
        window.click("to-start-menu");
    }
}

/// Borrows a lie, picks the first card, and confirms whatever is asked.
fn tap_on(phone: &mut Browser) {
    phone.evaluate(
        "['borrow', 'card-0', 'card-1', 'confirm'].forEach(id => document.getElementById(id)?.click())",
    );
}

#[test]
#[ignore = "needs scripts/wine"]
fn private_sold_with_a_late_friend_then_duck_isle_for_six_with_a_kill_then_bluff_with_phones() {
    let _turn = take_turn();
    let lan = Lan::with_delay(HOSTS, Duration::from_millis(2)).with_windows_first();
    lan.filter_all("iifname eth0 numgen random mod 100 < 2 drop");
    let mut idlers = Vec::from_iter((FIRST_IDLER..HOSTS).map(|host| lan.idler(host)));
    let wim = &Window::named(&lan, 0, "Wim");
    wim.focus();
    let (ada, mut bob) = (&Window::named(&lan, 1, "Ada"), Window::named(&lan, 2, "Bob"));

    ada.click_all(&["start-game", "browser-open", "game-sold", "access-more", "setup-open"]);
    ada.click_all(&["round_limit-more", "lobby-add-bot"]);
    wim.click_all(&["start-game", "browser-join"]);
    ada.click("knock-yes");
    get_ready(&[ada, wim], 3);
    bob.click_all(&["start-game", "browser-watch"]);
    ada.click("knock-yes");
    bob.click_all(&["seat-ask", "seat-take-1"]);
    [ada, wim].iter().for_each(|window| window.click("seat-request-yes"));
    finish(&lan, "sold", &[ada, wim, &bob], || ());

    wim.open_table("settlers");
    wim.click_all(&["rules-more", "points-less", "points-less"]);
    wim.click_all(&["lobby-add-bot"; 3]);
    [ada, &bob].iter().for_each(|window| window.click_all(&["start-game", "browser-join"]));
    get_ready(&[wim, ada, &bob], 6);
    play_until("Bob's first road", &[wim, ada], || bob.play_on() == Some("spot-road-"));
    bob.program.kill();
    drop(bob);
    ada.await_any(&["countdown"]);
    let bob = &Window::named(&lan, 2, "Bob");
    bob.click("crash-resume");
    finish(&lan, "settlers", &[wim, ada, bob], || ());

    wim.open_table("bluff");
    wim.click_all(&["rounds-less"; 2]);
    wim.click("phones-play");
    let link = wim.await_any(&["link"]).text;
    let mut phones = [3, 4].map(|host| Browser::open(&lan, host, [390, 740], "en"));
    for (phone, name) in phones.iter_mut().zip(["Cy", "Di"]) {
        phone.go_to(&link);
        phone.type_text(name);
        phone.tap("send");
        phone.await_screen("lobby");
    }
    wim.click("phones-close");
    [ada, bob].iter().for_each(|window| window.click_all(&["start-game", "browser-join"]));
    get_ready(&[wim, ada, bob], 5);
    finish(&lan, "bluff", &[wim, ada, bob], || phones.iter_mut().for_each(tap_on));
    phones.iter_mut().for_each(|phone| phone.await_screen("over"));
    assert!(idlers.iter_mut().all(|idler| !idler.has_exited()));
}

#[test]
#[ignore = "needs scripts/wine"]
fn a_television_with_phones_a_windows_laptop_and_an_outside_bot_finish_both_games_by_vote() {
    let _turn = take_turn();
    let lan = Lan::with_delay(5, Duration::from_millis(2)).with_windows_first();
    lan.filter_all("iifname eth0 numgen random mod 100 < 2 drop");
    let (wim, television) = (&Window::named(&lan, 0, "Wim"), &Window::named(&lan, 1, "Ada"));
    wim.focus();
    for game in ["sold", "settlers"] {
        television.open_table(game);
        let mut phones = television::gather(&lan, television, 0..2);
        wim.click_all(&["start-game", "browser-join"]);
        let level = format!("run:python3 {}/docs/bots/{game}.py", env!("CARGO_MANIFEST_DIR"));
        let arguments = ["bot", game, "--players", "4", "--json", "--level", &level];
        let mut bot = Process::start(lan.program(4).args(arguments));
        for window in [television, wim] {
            window.await_text("seat-3", "");
            window.click("lobby-ready");
        }
        bot.await_event("started");
        let match_id = running_match(&lan);
        phones.iter_mut().for_each(|phone| _ = phone.evaluate(PHONE_PLAYER));
        play_until("some turns", &[wim], || bot.events("acted").len() >= 12);

        phones.iter_mut().for_each(|phone| _ = phone.evaluate("clearInterval(playing)"));
        phones[0].tap("tab-more");
        phones[0].tap("finish-1");
        phones[0].await_text("again");
        phones[0].tap("finish-1");
        phones[1].tap("agree");
        wim.click("finish-agree");
        phones.iter_mut().for_each(|phone| _ = phone.evaluate(PHONE_PLAYER));
        play_out(&[wim]);
        television::await_results(&mut phones);
        assert_eq!(bot.exit_code(seconds(60)), Some(0), "{}", bot.tail());
        assert!(!bot.errors().contains("normal"), "{}", bot.errors());
        assert_same_ending(&lan, &match_id, &[0, 1, 4]);
        [television, wim].iter().for_each(|window| window.click("to-start-menu"));
    }
}
