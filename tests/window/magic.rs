//! Magic Adventure in the real window.

use std::fs;

use crate::{
    phones::picture,
    support::{
        data,
        lan::Lan,
        seconds, take_turn, wait_for,
        window::{Launch, Window},
    },
};

fn open<'a>(lan: &'a Lan, save: &str) -> Window<'a> {
    fs::create_dir_all(lan.data_dir(0)).unwrap();
    fs::write(lan.data_dir(0).join("adventure.toml"), save).unwrap();
    let window = Window::open(lan, 0, Launch { size: [1024, 640], ..Launch::default() });
    window.click_all(&["start-magic", "magic-load"]);
    window
}

fn train(window: &Window, spell: &str, drill: &str, solve: impl Fn(&str) -> String) {
    window.click_all(&[
        &format!("magic-improve-{spell}"),
        &format!("magic-drill-{drill}"),
        "magic-ready",
    ]);
    let answer = solve(&window.await_any(&["magic-task"]).text);
    picture(&format!("magic-{drill}")).inspect(|path| window.screenshot(path));
    window.xdotool(&["type", &answer]);
    window.key("Return");
}

#[test]
fn a_save_of_the_first_release_is_played_on_and_the_last_three_drills_make_a_grandmaster() {
    let _turn = take_turn();
    let lan = Lan::new(1);
    let first_release = fs::read_to_string(data("folder-format-1/adventure.toml")).unwrap();
    let window = open(&lan, &first_release);
    window.await_text("magic-improve-ember", "Ember 3: 200 damage");
    window.click("magic-venture");
    // With one spell, the fight needs no click.
    let saved = wait_for("a victory", seconds(90), || {
        let saved = fs::read_to_string(lan.data_dir(0).join("adventure.toml")).unwrap();
        saved.contains("victories = 1").then_some(saved)
    });
    assert!(saved.starts_with("version = 2"), "{saved}");
    drop(window);

    let window = open(&lan, &first_release);
    window.click_all(&["magic-rest", "cancel"]);
    assert_eq!(fs::read_to_string(lan.data_dir(0).join("adventure.toml")).unwrap(), first_release);
    window.click_all(&["magic-rest", "magic-rest-anyway"]);
    window.await_text("magic-story", "back at level 0");
    drop(window);

    let others = ["bolt", "anvil", "comet", "drizzle"].map(|spell| {
        format!("[[spells]]\nspell = '{spell}'\nlevel = {}\n", if spell == "bolt" { 4 } else { 5 })
    });
    let window = open(
        &lan,
        &(first_release.replace("relaxed = false", "relaxed = true") + &others.concat()),
    );
    train(&window, "ember", "incantation", str::to_owned);
    train(&window, "ember", "cauldron", |recipe| {
        let stir = |drops: i32, step: &str| match step.replace(' ', "").parse::<i32>() {
            Ok(more) => drops + more,
            Err(_) => drops * 2,
        };
        recipe.split(", ").fold(0, stir).to_string()
    });
    train(&window, "bolt", "runes", |steps| {
        let way = |step| {
            [("up", -5), ("down", 5), ("left", -1), ("right", 1)]
                .into_iter()
                .find(|(name, _)| *name == step)
                .unwrap()
                .1
        };
        window
            .await_any(&[&format!("magic-rune-{}", 12 + steps.split(", ").map(way).sum::<i32>())])
            .text
    });
    window.await_text("magic-best", "5500 Jörg, grandmaster");
    picture("magic-won").inspect(|path| window.screenshot(path));
    window.click("magic-again");
    window.await_any(&["magic-hard"]);
    assert!(!window.has("magic-load"));
    window.click_all(&["magic-hard", "magic-learn-drizzle"]);
    window.await_any(&["magic-venture"]);
    assert!(
        fs::read_to_string(lan.data_dir(0).join("adventure.toml"))
            .unwrap()
            .contains("road = \"hard\"")
    );
}
