//! What the window must put up with on a real desktop.

use crate::support::{
    lan::Lan,
    poll, seconds, take_turn,
    window::{Launch, Window},
};

/// In the field for a table's name, with a German keyboard.
pub fn type_as_a_hand_does(window: &Window) {
    window.click("table-name");
    for (what, strokes, text) in [
        ("Ctrl+A, x", "+37 +38 -38 -37 +53 -53", "x"),
        ("Ctrl+A with Ctrl let go first, b", "+37 +38 -37 -38 +56 -56", "b"),
        ("acute, e", "+21 -21 +26 -26", "bé"),
        ("circumflex, space", "+49 -49 +65 -65", "bé^"),
        ("grave with Shift, capital A", "+50 +21 -21 +38 -50 -38", "bé^À"),
        ("AltGr+Q", "+108 +24 -24 -108", "bé^À@"),
        ("Ctrl+A, Ctrl+X", "+37 +38 -38 +53 -53 -37", ""),
        ("Ctrl+V, and c before V is up", "+37 +55 -37 +54 -55 -54", "bé^À@c"),
    ] {
        window.strike(strokes);
        let typed = || window.find("table-name").map(|field| field.text);
        poll(seconds(10), || typed().filter(|typed| typed == text));
        assert_eq!(typed().unwrap(), text, "{what}");
    }
}

#[test]
fn keys_type_what_they_should_in_a_window_that_follows_the_scaling() {
    let _turn = take_turn();
    let lan = Lan::new(1);
    let launch =
        Launch { size: [1700, 1000], scaling: Some(125), keyboard: "de", ..Launch::default() };
    let window = Window::open(&lan, 0, launch);
    assert_eq!(window.size(), "1600x900");
    window.resize([1024, 640]);
    window.click_all(&["start-game", "browser-open"]);
    type_as_a_hand_does(&window);
    assert!(!window.has("accents"));
}

#[test]
fn without_dead_keys_a_field_offers_the_letters() {
    let _turn = take_turn();
    let lan = Lan::new(1);
    let environment = &[("XLOCALEDIR", "/nowhere"), ("HOME", "/nowhere")];
    let window = Window::open(&lan, 0, Launch { environment, ..Launch::default() });
    window.click_all(&["start-game", "browser-open"]);
    window.type_into("table-name", "Caf");
    window.click_all(&["accents", "accent-é"]);
    window.xdotool(&["type", "s"]);
    window.await_text("table-name", "Cafés");
}

#[test]
fn a_double_click_adds_one_player_whose_name_is_typed_next() {
    let _turn = take_turn();
    let lan = Lan::new(1);
    let window = Window::open(&lan, 0, Launch::default());
    window.open_table("sold");
    window.double_click("lobby-add-player");
    window.await_text("seat-1", "Guest");
    window.xdotool(&["type", "Bob"]);
    window.await_text("seat-1", "Bob waiting");
    assert_eq!(window.offered("seat-").len(), 2);
}
