//! The longest questions and choices, on the laptop, the projector and a narrow phone.

use std::fs;

use crate::{
    phones::{inspect, picture},
    support::{
        self,
        browser::Browser,
        lan::Lan,
        take_turn,
        window::{Launch, Window},
    },
};

fn of_length(start: &str, length: usize) -> String {
    let words = " and the patient in question has reported further signs since then".repeat(20);
    format!("{start}{words}")[..length].trim_end().into()
}

#[test]
fn long_choices_are_played_with_no_writing_and_a_taken_title_is_asked_about() {
    let _turn = take_turn();
    let lan = Lan::new(3);
    let file = lan.folder.path().join("exam.csv");
    let choices =
        ["Right", "First", "Second", "Third"].map(|start| of_length(start, 300)).join(",");
    let rows = format!(
        "{},{choices},Because of H₂O.\nThe Sun is a star.,True,False",
        of_length("Why", 1000)
    );
    fs::write(&file, format!("question,answer,wrong 1,wrong 2,wrong 3,explanation\n{rows}"))
        .unwrap();
    assert!(
        support::offline_in(&lan.data_dir(0), &["questions", "import", file.to_str().unwrap()])
            .status
            .success()
    );
    let settings = "animation = 'fastest'\n[tables.bluff]\nin_order = 'true'";
    let launch =
        Launch { size: [1024, 640], arguments: &["--name", "Ada"], settings, ..Launch::default() };
    let window = Window::open(&lan, 0, launch);
    let shoot = |name: &str| {
        _ = picture(&format!("choices-{name}")).inspect(|path| window.screenshot(path))
    };
    let card = |start: &str| {
        window.await_any(&["card-1"]);
        let mut all = window.frame().widgets.into_iter();
        all.find(|it| it.id.starts_with("card-") && it.text.starts_with(start)).unwrap().id
    };

    window.click_all(&["start-questions", "shelf-file"]);
    window.type_into("path", file.to_str().unwrap());
    window.key("Return");
    window.click("import-play");
    window.await_any(&["import-replace"]);
    shoot("taken");
    window.click_all(&["import-keep-both", "setup-open", "lobby-add-bot"]);
    window.await_text("content", "exam 2");
    window.await_text("share", "false");
    shoot("lobby");
    window.click_all(&["lobby-ready", "lobby-start"]);
    window.click(&card("Right and"));
    shoot("laptop");
    let question = window.await_any(&["question"]);
    let last = window.await_any(&["card-3"]);
    assert!(last.at[1] + 100 < question.at[1], "{last:?} lies under {question:?}");
    window.click("bluff-hand-in");
    window.await_any(&["picked-right"]);
    window.await_any(&["explanation"]);
    shoot("truth");
    window.click("bluff-go-on");
    window.await_text("card-0", "True");
    shoot("true-or-false");
    window.click_all(&["settings", "menu-leave", "leave-confirm"]);

    window.click_all(&["start-present", "content", "use-exam"]);
    let link = window.await_any(&["link"]).text;
    let mut phones = [1, 2].map(|host| Browser::open(&lan, host, [320, 568], "en"));
    phones.iter_mut().zip(["Bo", "Cy"]).for_each(|(phone, name)| phone.join(&link, name));
    window.await_text("class-joined", "2");
    shoot("gathering");
    window.click("lobby-start");
    phones[0].await_screen("pick");
    inspect(&mut phones[0], "long-choices");
    window.await_text("card-3", "");
    shoot("projector");
    for phone in &mut phones {
        phone.tap("Right and");
        phone.tap("confirm");
    }
    window.await_any(&["explanation"]);
    shoot("projector-truth");
    window.click("class-score");
    phones[0].await_text("2 points");
}
