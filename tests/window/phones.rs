//! The phones' page in a real browser, at a table of real windows.

use std::{fs, path::PathBuf};

use crate::support::{
    browser::Browser,
    lan::{Lan, address},
    seconds, take_turn,
    window::{Launch, Window},
};

pub const QUESTIONS: &str = "question,answer,wrong,explanation
What is the <b>holder</b> of a cup with no handle called?,Zarf,Kilner,It came from Arabic.
Wie heißt die Hülse am Ende eines Schnürsenkels?,Pinke,Donaudampfschifffahrtsgesellschaftskapitän,
";

/// Where `scripts/screenshots` wants them. Otherwise none are taken.
pub fn picture(name: &str) -> Option<PathBuf> {
    Some(
        PathBuf::from(std::env::var_os("TAFELRUNDE_SCREENSHOTS")?).join(name).with_extension("png"),
    )
}

/// Nothing sticks out at either width, and no markup has become an element.
pub fn inspect(phone: &mut Browser, name: &str) {
    let language = phone.evaluate("document.documentElement.lang");
    for size in [[320, 568], [390, 740]] {
        phone.resize(size);
        assert_eq!(phone.evaluate("document.documentElement.scrollWidth"), size[0], "{name}");
        if let Some(path) =
            picture(&format!("phone-{}-{}-{name}", language.as_str().unwrap(), size[0]))
        {
            phone.screenshot(&path);
        }
    }
    assert_eq!(phone.evaluate("document.querySelectorAll('b, i, img').length"), 0);
}

fn inspect_all(phones: &mut [Browser], kind: &str) {
    for phone in phones {
        phone.await_screen(kind);
        inspect(phone, kind);
    }
}

#[test]
fn two_phones_and_two_laptops_play_through_a_reload_an_outage_and_a_kill() {
    let _turn = take_turn();
    let lan = Lan::new(4);
    let launch =
        || Launch { size: [1024, 640], arguments: &["--name", "Ada"], ..Launch::default() };
    let file = lan.folder.path().join("week.csv");
    fs::write(&file, QUESTIONS).unwrap();
    assert!(
        lan.program(0).args(["questions", "import"]).arg(file).output().unwrap().status.success()
    );
    let settings =
        "animation = 'fastest'\n[tables.bluff]\nin_order = 'true'\nwrite_seconds = '600'";
    let mut ada = Window::open(&lan, 0, Launch { settings, ..launch() });
    ada.click_all(&["start-questions", "use-week", "setup-open"]);
    assert!(!lan.on_host(0, "ss -Htln").contains(":8533"));
    ada.click("phones-play");
    let link = ada.await_any(&["link"]).text;

    let mut phones = [(2, "en-GB"), (3, "de-DE")]
        .map(|(host, language)| Browser::open(&lan, host, [390, 740], language));
    phones.iter_mut().for_each(|phone| phone.go_to(&link));
    inspect_all(&mut phones, "join");
    for (phone, name) in phones.iter_mut().zip(["<i>Bo</i>", "Jördis"]) {
        phone.type_text(name);
        phone.tap("send");
    }
    inspect_all(&mut phones, "lobby");
    ada.await_text("phone-1", "<i>Bo</i>");
    picture("phones-dialog").inspect(|path| ada.screenshot(path));
    let mut other_laptop = lan.bot_of("bluff", 1, "--players 4");
    ada.click("phones-close");
    ada.await_text("seat-3", "");
    picture("phones-lobby").inspect(|path| ada.screenshot(path));
    ada.click("lobby-ready");

    inspect_all(&mut phones, "write");
    let [bo, jordis] = &mut phones;
    bo.type_text("a zarf");
    bo.tap("send");
    bo.await_text("that is the truth");
    bo.type_text("<img src=x>");
    bo.reload();
    bo.wait_until("document.getElementById('text').value === '<img src=x>'");
    bo.tap("send");
    bo.await_text("Waiting for the others");

    lan.split(&[3], &[0]);
    jordis.type_text("Tassenhalter");
    jordis.tap("send");
    jordis.await_text("Keine Verbindung");
    inspect(jordis, "lost");
    lan.heal();
    jordis.await_text("Warten auf die anderen");
    ada.click("bluff-no-idea");

    inspect_all(&mut phones, "pick");
    for (phone, card) in phones.iter_mut().zip(["TASSENHALTER", "<IMG SRC=X>"]) {
        phone.tap(card);
        phone.tap("confirm");
    }
    ada.await_any(&["card-0"]);
    ada.key("1");
    ada.click("bluff-hand-in");
    ada.click("side-pause");
    inspect_all(&mut phones, "truth");
    phones[0].tap("TASSENHALTER");
    phones.iter_mut().for_each(|phone| phone.tap("confirm"));
    ada.click_all(&["pause-go-on", "bluff-go-on"]);
    inspect_all(&mut phones, "vote");
    phones[0].wait_until("document.getElementById('vote-0').ariaPressed === 'true'");
    for is_ticked in [false, true] {
        phones[0].tap("vote-0");
        phones[0].wait_until(&format!(
            "document.getElementById('vote-0').ariaPressed === '{is_ticked}'"
        ));
    }
    phones[0].tap("confirm");
    picture("phones-vote").inspect(|path| ada.screenshot(path));
    ada.click_all(&["vote-0", "bluff-hand-in"]);
    phones[0].await_text("Schnürsenkels");
    phones[0].await_text("You found the truth");
    phones[0].await_text("Accepted: TASSENHALTER");
    inspect(&mut phones[0], "write-again");

    phones[0].type_text("Nestel");
    ada.program.kill();
    drop(ada);
    phones[0].await_text("No connection");
    let ada = Window::open(&lan, 0, launch());
    ada.click("start-rejoin");
    phones[0].tap("send");
    phones[1].tap("borrow");
    ada.click("bluff-no-idea");
    for (phone, card) in phones.iter_mut().zip(["PINKE", "NESTEL"]) {
        phone.await_screen("pick");
        phone.tap(card);
        phone.tap("confirm");
    }
    ada.await_any(&["card-0"]);
    ada.key("1");
    ada.click("bluff-hand-in");
    for phone in &mut phones {
        phone.await_screen("truth");
        phone.tap("confirm");
    }
    ada.click("bluff-go-on");

    inspect_all(&mut phones, "over");
    phones[0].await_text("You missed no question");
    phones[1].await_text("It came from Arabic.");
    assert_eq!(other_laptop.exit_code(seconds(30)), Some(0));
    ada.click("to-start-menu");
    ada.await_any(&["start-game"]);
    assert!(link.contains(&address(0)) && !lan.on_host(0, "ss -Htln").contains(":8533"));
}
