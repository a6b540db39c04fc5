//! Sold and Duck Isle on phones in real browsers, with the laptop as the board for the room.
//!
//! `TAFELRUNDE_LONG=1` plays whole matches on four phones, and locks a phone for two minutes.

use std::{thread, time::Duration};

use crate::{
    phones::{inspect, picture},
    support::{
        PHONE_PLAYER,
        browser::Browser,
        lan::Lan,
        poll, seconds, take_turn,
        webkit::WebKit,
        window::{Launch, Window},
    },
};

const PLAYERS: [(&str, &str, [u32; 2]); 4] = [
    ("Bo", "en-GB", [320, 568]),
    ("Jördis", "de-DE", [390, 740]),
    ("<i>Cy</i>", "de-DE", [320, 568]),
    ("Di", "en-US", [390, 740]),
];
const MOST_BYTES: u64 = 200_000;

fn is_long() -> bool {
    std::env::var_os("TAFELRUNDE_LONG").is_some()
}

fn laptop(lan: &Lan, host: usize) -> Window<'_> {
    let (turns, points) = if is_long() { (30, 10) } else { (3, 3) };
    let settings = format!(
        "animation = 'fastest'\n[tables.sold]\nround_limit = '{turns}'\nauctions = 'true'\n\
         [tables.settlers]\nrules = 'classic'\npoints = '{points}'"
    );
    let size = if picture("").is_some() { [1280, 720] } else { [1024, 640] };
    let arguments = &["--name", ["Ada", "Al"][host]];
    Window::open(lan, host, Launch { size, arguments, settings: &settings, ..Launch::default() })
}

/// The players of that range join, from host 2 on, and the laptop gives up its own seat.
pub fn gather(lan: &Lan, laptop: &Window, players: std::ops::Range<usize>) -> Vec<Browser> {
    laptop.click("phones-play");
    let (link, first) = (laptop.await_any(&["link"]).text, players.start);
    let join = |player: usize| {
        let (name, language, size) = PLAYERS[player];
        let mut phone = Browser::open(lan, 2 + player, size, language);
        phone.join(&link, name);
        phone.await_screen("lobby");
        if player == first {
            laptop.click("phones-only-board");
        }
        phone
    };
    let phones = players.map(join).collect();
    laptop.click("phones-close");
    phones
}

fn let_play(phones: &mut [Browser]) {
    phones.iter_mut().for_each(|phone| _ = phone.evaluate(PHONE_PLAYER));
}

/// Gives how many offers were accepted.
pub fn await_results(phones: &mut [Browser]) -> u64 {
    let is_over = poll(seconds(if is_long() { 1500 } else { 200 }), || {
        thread::sleep(Duration::from_millis(300));
        (phones[0].evaluate("document.body.dataset.screen") == "results").then_some(())
    });
    let shown = Vec::from_iter(phones.iter_mut().map(|it| it.evaluate("document.body.innerText")));
    assert!(is_over.is_some(), "{shown:#?}");
    let trades = phones.iter_mut().map(|phone| {
        phone.await_screen("results");
        phone.evaluate("clearInterval(playing), trades").as_u64().unwrap()
    });
    trades.sum()
}

/// Every tab fits, and the laptop offers nothing that only a player could press.
fn inspect_match(game: &str, laptop: &Window, phones: &mut [Browser]) {
    let buttons = Vec::from_iter(laptop.frame().widgets.into_iter().map(|widget| widget.id));
    let is_for_player =
        |id: &&String| ["turn-", "hand-", "spot-", "buy-"].iter().any(|it| id.starts_with(it));
    assert_eq!(buttons.iter().find(is_for_player), None);
    picture(&format!("television-{game}")).inspect(|path| laptop.screenshot(path));
    for (phone, (.., size)) in phones.iter_mut().zip(PLAYERS).take(2) {
        let tabs = phone.evaluate("[...document.querySelectorAll('nav button')].map(it => it.id)");
        for tab in tabs.as_array().unwrap().iter().rev() {
            phone.evaluate(&format!("document.getElementById({tab}).click()"));
            inspect(phone, &format!("{game}-{}", tab.as_str().unwrap()));
        }
        phone.resize(size);
    }
}

/// Lets them play until the first phone's log has come that far, and holds them there.
fn play_until(phones: &mut [Browser], event: usize) -> u64 {
    let_play(phones);
    let seen = "JSON.parse(localStorage[`${location.pathname} kept`]).seen?.number";
    phones[0]
        .wait_until(&format!("{seen} >= {event} || document.body.dataset.screen === 'results'"));
    let trades = phones.iter_mut().map(|it| it.evaluate("clearInterval(playing), trades").as_u64());
    trades.flatten().sum()
}

fn keep_an_offer_through_a_reload(phone: &mut Browser) {
    ["tab-trade", "take-wood"].into_iter().for_each(|id| phone.tap(id));
    phone.reload();
    phone.tap("tab-trade");
    phone.wait_until("document.getElementById('send-offer')");
    ["take-less-wood", "tab-play"].into_iter().for_each(|id| phone.tap(id));
}

#[test]
fn phones_at_one_laptop_play_sold_and_stay_for_duck_isle() {
    let _turn = take_turn();
    let lan = Lan::new(6);
    let ada = laptop(&lan, 0);
    ada.open_table("sold");
    let mut phones = gather(&lan, &ada, 0..if is_long() { 4 } else { 2 });
    phones[0].tap("colour-pink");
    phones[0].wait_until("document.body.className === 'pink'");
    inspect(&mut phones[1], "looks");
    for game in ["sold", "settlers"] {
        ada.click_all(&["lobby-ready", "lobby-start"]);
        phones.iter_mut().for_each(|phone| phone.wait_until("document.getElementById('roll')"));
        if game == "settlers" {
            keep_an_offer_through_a_reload(&mut phones[1]);
        }
        phones[0].double_tap("roll");
        let mut trades = play_until(&mut phones, if is_long() { 200 } else { 14 });
        inspect_match(game, &ada, &mut phones);
        let_play(&mut phones);
        trades += await_results(&mut phones);
        assert!(trades > 0 || !is_long());
        inspect(&mut phones[1], &format!("{game}-results"));
        if game == "sold" {
            ada.click_all(&["results-rematch", "lobby-game-settlers"]);
            phones[0].await_text("Settle an island");
        }
    }
    let loaded = phones[0].evaluate(
        "performance.getEntries().filter(it => it.initiatorType !== 'fetch')
            .reduce((sum, it) => sum + (it.transferSize ?? 0), 0)",
    );
    assert!((50_000..MOST_BYTES).contains(&loaded.as_u64().unwrap()), "{loaded} for both games");
}

fn two_laptops(game: &str) {
    let _turn = take_turn();
    let lan = Lan::new(6);
    let (ada, mut al) = (laptop(&lan, 0), laptop(&lan, 1));
    ada.open_table(game);
    al.click_all(&["start-game", "browser-join"]);
    let mut phones = gather(&lan, &ada, 0..2);
    phones.extend(gather(&lan, &al, 2..4));
    al.click("lobby-ready");
    ada.click_all(&["lobby-ready", "lobby-start"]);
    let mut trades = play_until(&mut phones, 150);

    // It is locked as soon as it has moved, so that the others have something to do meanwhile.
    let_play(&mut phones);
    phones[1].wait_until("document.body.classList.contains('asked')");
    phones[1].wait_until("!document.body.classList.contains('asked') && !clearInterval(playing)");
    phones[1].lock();
    thread::sleep(seconds(120));
    phones[1].unlock();
    phones[1].await_text("Während du weg warst");
    inspect(&mut phones[1], &format!("{game}-meanwhile"));
    trades += phones[1].evaluate("trades").as_u64().unwrap();
    let_play(&mut phones[1..2]);

    thread::sleep(seconds(5));
    al.program.kill();
    drop(al);
    phones[3].await_text("No connection");
    phones[0].await_text("waiting for the laptop of");
    al = laptop(&lan, 1);
    al.click("start-rejoin");
    assert!(trades + await_results(&mut phones) > 0);
    [&ada, &al].into_iter().for_each(|laptop| _ = laptop.await_any(&["results"]));
}

#[test]
#[ignore = "it locks a phone for two minutes"]
fn two_laptops_with_two_phones_each_play_sold_through_a_lock_and_a_kill() {
    two_laptops("sold");
}

#[test]
#[ignore = "it locks a phone for two minutes"]
fn two_laptops_with_two_phones_each_play_duck_isle_through_a_lock_and_a_kill() {
    two_laptops("settlers");
}

#[test]
#[ignore = "it plays a whole match"]
fn duck_isle_is_played_in_webkit() {
    let _turn = take_turn();
    let lan = Lan::new(2);
    let ada = laptop(&lan, 0);
    ada.open_table("settlers");
    ada.click_all(&["lobby-add-bot", "phones-play"]);
    let safari = WebKit::open(&lan, 1);
    safari.go_to(&ada.await_any(&["link"]).text);
    safari.type_text("Bo");
    safari.tap("send");
    ada.click_all(&["phones-only-board", "phones-close", "lobby-ready", "lobby-start"]);
    safari.tap("roll");
    safari.evaluate(&format!("void (() => {{ {PHONE_PLAYER} }})()"));
    let is_over = poll(seconds(900), || {
        thread::sleep(seconds(1));
        (safari.evaluate("document.body.dataset.screen") == "results").then_some(())
    });
    assert!(is_over.is_some(), "{}", safari.evaluate("document.body.innerText"));
    ada.await_any(&["results"]);
}
