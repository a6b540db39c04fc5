//! A class of 25 at a real window. One student has a browser, and the rest only speak HTTP.

use std::{fs, thread};

use crate::{
    phones::{QUESTIONS, inspect, picture},
    support::{
        bare_peer,
        browser::Browser,
        lan::Lan,
        phone::Phone,
        seconds, take_turn, wait_for,
        window::{Launch, Window},
    },
};

const TEST: &str = "class::a_lecturer_leads_a_class_of_25_from_a_file_to_the_report";

/// The first only listens, so that no phase ends before the lecturer says so.
fn be_students(link: &str, count: usize) {
    thread::scope(|all| {
        for number in 1..=count {
            all.spawn(move || {
                let mut phone = Phone::new(link, number);
                assert_eq!(phone.join(&format!("Student {number}x")), 200);
                wait_for("the end", seconds(400), || {
                    match phone.next_reply(number).filter(|_| number > 1) {
                        Some(reply) => _ = phone.reply(reply),
                        None => phone.look(),
                    }
                    (phone.kind() == "over").then_some(())
                });
            });
        }
    });
}

#[test]
fn a_lecturer_leads_a_class_of_25_from_a_file_to_the_report() {
    if let Some(link) = bare_peer::role() {
        return be_students(&link, 24);
    }
    let _turn = take_turn();
    let lan = Lan::new(3);
    let home = lan.folder.path().join("home");
    fs::create_dir(&home).unwrap();
    fs::write(home.join("week.csv"), QUESTIONS).unwrap();
    let (settings, environment) =
        ("[tables.bluff]\nwrite_seconds = '600'", &[("HOME", home.to_str().unwrap())]);
    let window = Window::open(
        &lan,
        0,
        Launch { size: [1024, 640], settings, environment, ..Launch::default() },
    );
    let shoot =
        |name: &str| _ = picture(&format!("class-{name}")).inspect(|path| window.screenshot(path));
    window.click_all(&["start-present", "content", "shelf-file", "file-week.csv", "import-play"]);
    window.click_all(&["in_order", "class-check", "class-by-student"]);
    let link = window.await_any(&["link"]).text;
    let on_loopback = format!("http://127.0.0.1:{}", link.rsplit(':').next().unwrap());
    let _students = bare_peer::start(&lan, 0, &on_loopback, &["--exact", TEST]);
    window.await_text("class-joined", "24");
    shoot("gathering");
    window.click_all(&["class-students", "class-names-show", "remove-name-1"]);
    window.await_text("phone-1", "Student 1");
    shoot("students");
    window.click_all(&["phones-close", "lobby-start", "class-pause"]);
    window.await_text("time", "Paused");

    let mut late = Browser::open(&lan, 1, [390, 740], "de");
    late.go_to(&link);
    late.await_text("unter deinem Namen");
    inspect(&mut late, "join-reported");
    late.type_text("=<b>Late");
    late.tap("send");
    late.await_text("Pause");
    window.await_text("class-status", "23 of 25");
    late.type_text("Cup sleeve");
    late.tap("send");
    late.await_text("deine Wahl");
    inspect(&mut late, "team");
    shoot("writing");
    let others = lan.program(2).args(["tables", "--seconds", "2", "--json"]).output().unwrap();
    assert!(others.status.success() && !String::from_utf8_lossy(&others.stdout).contains("bluff"));
    window.click_all(&["class-resume", "class-deal", "class-lies", "class-lies-show"]);
    window.await_text("class-status", "being checked");
    let struck = window.await_any(&["lie-0"]).text.to_uppercase();
    shoot("lies");
    window.click_all(&["strike-0", "back", "class-deal", "class-pause"]);

    late.await_screen("pick");
    let cards =
        Vec::from_iter(window.frame().widgets.into_iter().filter(|it| it.id.starts_with("card-")));
    assert!(cards.len() == 6 && cards.iter().all(|card| card.text != struck), "{cards:?}");
    shoot("picking");
    let overruled = cards.iter().find(|card| card.text != "ZARF").unwrap();
    late.tap(&overruled.id);
    late.tap("confirm");
    window.await_text("class-status", "24 of 25");
    window.click_all(&["class-reveal", &overruled.id, "class-also-true"]);
    window.await_text("explanation", "Arabic");
    shoot("ruling");
    window.click("class-score");
    late.await_screen("scored");
    late.await_text("Du hast die Wahrheit gefunden");
    inspect(&mut late, "scored");
    shoot("scored");

    window.click_all(&["class-next", "class-add-time", "class-skip", "skipping-confirm"]);
    late.await_screen("over");
    window.await_any(&["results"]);
    shoot("results");
    window.click("class-report");
    window.key("Escape");
    window.click("class-close");
    window.await_any(&["closing-confirm"]);
    window.key("Escape");
    window.click_all(&["class-report", "files-save-here", "ok", "class-close"]);
    window.await_any(&["start-game"]);
    let report = fs::read_to_string(home.join("Class report week.csv")).unwrap();
    assert!(
        report.contains("called?\",\"Zarf\",24,") && !report.contains("Schnürsenkel"),
        "{report}"
    );
    assert!(report.contains("\"'=<b>Late\"") && report.lines().count() == 39, "{report}");
}

#[test]
fn a_double_click_on_the_bin_removes_one_student() {
    const TEST: &str = "class::a_double_click_on_the_bin_removes_one_student";
    if let Some(link) = bare_peer::role() {
        return (1..=3).for_each(|n| assert_eq!(Phone::new(&link, n).join(&format!("S{n}")), 200));
    }
    let _turn = take_turn();
    let lan = Lan::new(1);
    let window = Window::named(&lan, 0, "Ada");
    window.click("start-present");
    let link = window.await_any(&["link"]).text;
    let on_loopback = format!("http://127.0.0.1:{}", link.rsplit(':').next().unwrap());
    let _students = bare_peer::start(&lan, 0, &on_loopback, &["--exact", TEST]);
    window.await_text("class-joined", "3");
    window.click("class-students");
    window.double_click("remove-phone-1");
    window.click("phones-close");
    window.await_text("class-joined", "2");
}
