//! Phones as people use them: locked, reloaded, in another browser, and tapped twice.

use std::fs;

use crate::{
    phones::{QUESTIONS, inspect, picture},
    support::{
        browser::Browser,
        lan::Lan,
        phone::await_saved,
        process::Process,
        seconds, take_turn,
        webkit::WebKit,
        window::{Launch, Window},
    },
};

const PHONE: [u32; 2] = [390, 740];

fn import_questions(lan: &Lan) {
    let file = lan.folder.path().join("week.csv");
    fs::write(&file, QUESTIONS).unwrap();
    assert!(
        lan.program(0).args(["questions", "import"]).arg(file).output().unwrap().status.success()
    );
}

fn present(lan: &Lan, flags: &str) -> (Process, String) {
    let mut command = lan.program(0);
    command.args("present --json --players 2 --set set=week --set in_order=true".split(' '));
    let class = Process::start(command.args(flags.split(' ')));
    let link = class.await_event("phones")["url"].as_str().unwrap().into();
    (class, link)
}

fn shoot(window: &Window, name: &str) {
    picture(&format!("habits-{name}")).inspect(|path| window.screenshot(path));
}

/// Until the laptop has answered what the page has sent since `act`, or begun to send.
fn await_draft(phone: &mut Browser, act: impl FnOnce(&mut Browser)) {
    phone.evaluate("performance.clearResourceTimings()");
    act(phone);
    phone.wait_until(
        "performance.getEntriesByType('resource').some(it => it.name.endsWith('/ask'))",
    );
}

#[test]
fn a_whole_match_is_played_in_webkit_and_in_chromium() {
    let _turn = take_turn();
    let lan = Lan::new(3);
    import_questions(&lan);
    let (safari, mut chrome) = (WebKit::open(&lan, 1), Browser::open(&lan, 2, PHONE, "en"));
    let (mut class, link) = present(&lan, "--linger 1 --set write_seconds=600");
    safari.go_to(&format!("{link}x"));
    safari.await_text("This link does not work");
    safari.go_to(&link);
    safari.type_text("Sam");
    safari.tap("send");
    chrome.join(&link, "Chris");
    for (question, lie, truth) in [("holder", "Sleeve", "ZARF"), ("Hülse", "Nestel", "PINKE")] {
        safari.await_text(question);
        safari.type_text(lie);
        safari.reload();
        safari.tap("send");
        chrome.await_text(question);
        chrome.tap("pass");
        safari.tap(truth);
        safari.tap("confirm");
        chrome.tap(&lie.to_uppercase());
        chrome.tap("confirm");
    }
    safari.await_text("You missed no question");
    safari.await_text("6 points");
    chrome.await_text("It came from Arabic.");
    assert_eq!(class.exit_code(seconds(30)), Some(0));
    safari.await_text("The class is closed");

    chrome.go_to("about:blank");
    chrome.wait_until("location.protocol === 'about:'");
    chrome.go_to(&link);
    chrome.await_text("It came from Arabic.");
    chrome.await_text("The class is closed");
}

#[test]
fn an_outage_hands_in_no_half_word_and_the_clock_never_runs_backwards() {
    let _turn = take_turn();
    let lan = Lan::new(3);
    import_questions(&lan);
    let mut phones = [1, 2].map(|host| Browser::open(&lan, host, PHONE, "en"));
    let flags = "--set write_seconds=600";
    let (mut class, link) = present(&lan, flags);
    let [ada, bob] = &mut phones;
    ada.join(&link, "Ada");
    ada.await_screen("lobby");
    class.kill();
    let (mut class, _) = present(&lan, flags);
    bob.join(&link, "Bob");
    ada.await_screen("write");

    ada.evaluate("window.times = []; setInterval(() => times.push(parseInt(clock.innerText)), 50)");
    ada.type_text("Cup 🍵");
    bob.tap("pass");
    ada.wait_until("new Set(times).size > 2");
    assert_eq!(ada.evaluate("times.some((time, place) => time > times[place - 1])"), false);
    await_saved(&lan.data_dir(0), "Pass");
    class.kill();
    ada.await_text("No connection to the laptop");
    ada.evaluate("{ const now = Date.now; Date.now = () => now() + 700e3 }");
    ada.lock();
    let (_class, _) = present(&lan, flags);
    ada.unlock();
    ada.wait_until("parseInt(clock.innerText) > 500");
    assert_eq!(ada.text_of("text"), "Cup 🍵");
    ada.set_offline(true);
    ada.tap("send");
    ada.await_text("Sending");
    ada.set_offline(false);
    ada.await_screen("pick");
}

#[test]
fn a_class_is_led_from_a_phone_through_locks_and_a_change_of_browser_and_its_report_outlasts_a_crash()
 {
    let _turn = take_turn();
    let lan = Lan::new(5);
    import_questions(&lan);
    let home = lan.folder.path().join("home");
    fs::create_dir(&home).unwrap();
    let environment = &[("HOME", home.to_str().unwrap())];
    let launch = || Launch {
        size: [1024, 640],
        arguments: &["--name", "Prof"],
        settings: "[tables.bluff]\nin_order = 'true'\nwrite_seconds = '600'",
        environment,
        ..Launch::default()
    };
    let mut phones = [(1, "en"), (2, "en"), (3, "de"), (4, "en")]
        .map(|(host, language)| Browser::open(&lan, host, PHONE, language));
    let [lecturer, ada, bob, other_browser] = &mut phones;
    let mut window = Window::open(&lan, 0, launch());
    window.click_all(&["start-present", "content", "use-week", "teams-more", "class-by-student"]);
    let link = window.await_any(&["link"]).text;
    window.click("class-remote");
    let own_link = window.await_any(&["remote-link"]).text;
    shoot(&window, "remote");
    lecturer.go_to(&own_link);
    lecturer.await_screen("desk");
    other_browser.go_to(&own_link);
    other_browser.await_text("has been used already");
    window.click("back");

    // An open keyboard leaves about this much.
    ada.resize([390, 280]);
    ada.go_to(&link);
    ada.type_text("Ada 🦆");
    ada.await_text("shows a ? in place of: 🦆");
    ada.wait_until(
        "['terms', 'text'].map(id => document.getElementById(id).getBoundingClientRect())\
         .every(box => box.height > 0 && box.top >= 0 && box.bottom <= innerHeight)",
    );
    ada.evaluate("text.value = 'Ada'");
    ada.double_tap("send");
    bob.join(&link, "Bob");
    window.await_text("class-joined", "2");
    window.click("class-students");
    assert_eq!(window.await_any(&["phone-1"]).text, "Student 1");
    window.click("phones-close");
    lecturer.tap("students");
    lecturer.await_text("Ada");
    inspect(lecturer, "desk-students");
    lecturer.tap("start");

    ada.await_screen("write");
    await_draft(ada, |ada| ada.type_text("Sleeve"));
    ada.wait_until(
        "['field-clock', 'text'].map(id => document.getElementById(id).getBoundingClientRect())\
         .every(box => box.height > 0 && box.top >= 0 && box.bottom <= innerHeight)",
    );
    ada.resize(PHONE);
    ada.lock();
    bob.type_text("Rude");
    bob.tap("send");
    bob.wait_until("/Team (Rot|Blau)/.test(who.innerText)");
    window.await_text("class-status", "Waiting for Team");
    shoot(&window, "waiting");
    lecturer.await_text("Waiting for: Ada");
    inspect(lecturer, "desk-lies");
    lecturer.double_tap("strike-0");
    lecturer.double_tap("deal");
    bob.await_screen("pick");
    lecturer.tap("pause");
    ada.unlock();
    ada.await_text("what you had typed or tapped was handed in");
    assert!(!ada.text_of("screen").contains("RUDE"));
    ada.tap("ZARF");
    await_draft(ada, Browser::reload);
    ada.wait_until("document.querySelector('[aria-pressed=true]')?.innerText.includes('ZARF')");
    ada.lock();
    bob.lock();
    lecturer.tap("reveal");
    lecturer.await_text("Give the points");
    inspect(lecturer, "desk-ruling");
    lecturer.double_tap("score");
    bob.unlock();
    bob.await_text("Es ging ohne deine Wahl weiter");

    other_browser.type_text("ada");
    other_browser.tap("send");
    other_browser.await_text("Someone at the laptop");
    inspect(other_browser, "comeback");
    window.await_text("comeback", "");
    shoot(&window, "comeback");
    window.click("comeback-yes");
    other_browser.await_text("Your team picked: ZARF");
    inspect(other_browser, "recap");
    ada.unlock();
    ada.await_text("Your seat has moved");

    lecturer.double_tap("end");
    lecturer.tap("end-confirm");
    window.await_any(&["results"]);
    window.click_all(&["class-remote", "class-remote-end"]);
    lecturer.await_screen("join");
    lecturer.await_text("This match has ended");
    bob.reload();
    bob.await_text("It came from Arabic.");
    window.program.kill();
    drop(window);

    let window = Window::open(&lan, 0, launch());
    window.await_any(&["report-kept"]);
    shoot(&window, "report-kept");
    window.click_all(&["report-save", "files-save-here", "ok"]);
    let report = fs::read_to_string(home.join("Class report.csv")).unwrap();
    assert!(report.starts_with('\u{feff}') && report.contains("\"Ada\",\"Team "), "{report}");
    for kept in ["phones", "reports"] {
        assert_eq!(fs::read_dir(lan.data_dir(0).join(kept)).unwrap().count(), 0, "in {kept}");
    }
}

#[test]
fn among_friends_the_owner_plays_by_phone_and_a_removal_is_undone() {
    let _turn = take_turn();
    let lan = Lan::new(3);
    import_questions(&lan);
    let [ada, bob] = &mut [1, 2].map(|host| Browser::open(&lan, host, PHONE, "en"));
    let settings =
        "animation = 'fastest'\n[tables.bluff]\nin_order = 'true'\nwrite_seconds = '600'";
    let launch =
        Launch { size: [1024, 640], arguments: &["--name", "Ada"], settings, ..Launch::default() };
    let window = Window::open(&lan, 0, launch);
    window.click_all(&["start-questions", "use-week", "setup-open", "phones-play"]);
    let link = window.await_any(&["link"]).text;
    bob.join(&link, "Bob");
    window.double_click("remove-phone-1");
    bob.await_screen("removed");
    ada.join(&link, "Ada");
    window.await_any(&["comeback-yes"]);
    shoot(&window, "own-phone");
    window.click_all(&["comeback-yes", "restore-phone-1", "phones-close"]);
    window.await_text("seat-1", "Bob");
    window.click_all(&["lobby-ready", "lobby-start"]);

    ada.type_text("Sleeve");
    assert!(!window.has("answer"));
    bob.await_screen("write");
    bob.lock();
    ada.double_tap("send");
    window.await_text("phones-awaited", "Waiting for Bob");
    shoot(&window, "go-on");
    window.click("phones-go-on");
    bob.unlock();
    bob.await_text("without a lie from you");
    bob.tap("SLEEVE");
    bob.tap("confirm");
    ada.tap("ZARF");
    ada.double_tap("confirm");
    ada.await_text("All is fine");
    ada.tap("confirm");
    bob.await_screen("truth");
    bob.tap("confirm");
    ada.await_text("It fooled: Bob");
    inspect(ada, "fooled");

    bob.tap("more");
    bob.tap("sit-out");
    ada.type_text("Old lie");
    window.click_all(&["settings", "menu-lobby", "leave-confirm"]);
    bob.await_screen("lobby");
    window.click_all(&["lobby-ready", "lobby-start"]);
    ada.await_text("holder");
    assert_eq!(ada.text_of("text"), "");
    window.click_all(&["settings", "menu-leave", "leave-confirm"]);
    ada.await_text("The laptop has left");
}
