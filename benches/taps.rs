//! How soon a tap shows on its phone, which is Chromium, and on the laptop. The table has a second
//! computer, whose signature every move needs. All links take 2 ms each way.
//!
//! `cargo bench --bench taps`

#[path = "../tests/support/mod.rs"]
mod support;

use std::{
    thread,
    time::{Duration, SystemTime},
};

use support::{
    browser::Browser,
    lan::Lan,
    seconds, wait_for,
    window::{Launch, Window},
};

const TAPS: usize = 300;

/// Presses the main button, and notes when. `shownAt` is the first frame after the page has changed.
const TAP: &str = r#"(() => {
    const shown = () => ["title", "news"].map((id) => document.getElementById(id)?.textContent).join();
    const before = shown();
    window.shownAt = null;
    const watcher = new MutationObserver(() => {
        if (shown() === before) return;
        watcher.disconnect();
        requestAnimationFrame(() => { window.shownAt = Date.now(); });
    });
    watcher.observe(document.body, { subtree: true, childList: true });
    const tappedAt = Date.now();
    (document.getElementById("decline") ?? document.querySelector("button.main")).click();
    return tappedAt;
})()"#;

fn main() {
    let lan = Lan::with_delay(3, Duration::from_millis(2));
    let settings = "animation = 'fastest'\n[tables.sold]\nmoney = '100000'";
    let laptop = Window::open(&lan, 0, Launch { settings, ..Launch::default() });
    laptop.open_table("sold");
    laptop.click("phones-play");
    let mut phone = Browser::open(&lan, 2, [390, 740], "en");
    phone.join(&laptop.await_any(&["link"]).text, "Bo");
    laptop.click_all(&["phones-only-board", "phones-close"]);
    let _other_computer = lan.bot_of("sold", 1, "--players 2");
    laptop.await_text("seat-1", "");
    laptop.click("lobby-ready");

    let call = || laptop.find("hint").map(|hint| hint.text).unwrap_or_default();
    let (mut on_phone, mut on_laptop) = (Vec::new(), Vec::new());
    for _ in 0..TAPS {
        // A player taps once the laptop has shown all, and calls them.
        let before = wait_for("the call", seconds(60), || {
            let title = phone.evaluate("document.querySelector('.asked #title')?.textContent");
            Some(call()).filter(|call| title == **call)
        });
        thread::sleep(Duration::from_millis(300));
        let tapped_at = Duration::from_millis(phone.evaluate(TAP).as_u64().unwrap());
        let now = || SystemTime::UNIX_EPOCH.elapsed().unwrap();
        while call() == before && now() - tapped_at < seconds(5) {
            thread::sleep(Duration::from_millis(2));
        }
        on_laptop.push(now() - tapped_at);
        phone.wait_until("shownAt");
        on_phone
            .push(Duration::from_millis(phone.evaluate("shownAt").as_u64().unwrap()) - tapped_at);
    }
    for (place, mut times) in [("its phone", on_phone), ("the laptop", on_laptop)] {
        times.sort();
        let [median, most, all] = [50, 99, 100].map(|percent| times[(TAPS - 1) * percent / 100]);
        println!(
            "a tap shows on {place}: median {median:.0?}, 99% {most:.0?}, all {all:.0?}, of {TAPS}"
        );
    }
}
