//! An evening in a dormitory: two Linux windows, one under Wine and two phones, on slow links that
//! lose packets, among idle programs. `scripts/wine` runs it.

use std::time::Duration;

use crate::{
    evening::{assert_same_ending, play_until, running_match},
    phones::picture,
    support::{browser::Browser, lan::Lan, seconds, take_turn, wait_for, window::Window},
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
    play_until("the set-up", &[wim, ada, &bob], || !bob.offered("spot-road-").is_empty());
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
