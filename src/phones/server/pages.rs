//! The page and its files, in the phone's language.

use axum::{
    http::{HeaderMap, header},
    response::Html,
};
use html_escape::{encode_double_quoted_attribute, encode_text};

use crate::{
    phones::link::Code,
    text::{Language, letters},
};

macro_rules! asset {
    ($name:literal) => {
        ($name, include_str!(concat!("../../../assets/phones/", $name)))
    };
}

pub const FILES: &[(&str, &str)] = &[
    asset!("page.css"),
    asset!("page.js"),
    asset!("line.js"),
    asset!("clock.js"),
    asset!("taps.js"),
    asset!("parts.js"),
    asset!("room.js"),
    asset!("table.js"),
    asset!("screens.js"),
    asset!("desk.js"),
    asset!("board.css"),
    asset!("board.js"),
    asset!("alerts.js"),
    asset!("sold.js"),
    asset!("sold-deeds.js"),
    asset!("sold-trade.js"),
    asset!("settlers.js"),
    asset!("settlers-cards.js"),
    asset!("settlers-map.js"),
    asset!("settlers-trade.js"),
];

pub fn language(headers: &HeaderMap) -> Language {
    let wanted = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    Language::first_known(wanted.unwrap_or_default().split(',').map(str::trim))
}

/// With a window, the page warns of characters that the window cannot draw.
pub fn page(headers: &HeaderMap, code: &Code, has_window: bool) -> Html<String> {
    let language = language(headers);
    let words = serde_json::json!(language.messages("phone-")).to_string();
    let letters = serde_json::json!(has_window.then(letters::drawable)).to_string();
    Html(
        (asset!("page.html").1)
            .replace("{language}", language.code())
            .replace("{code}", code.as_str())
            .replace("{letters}", &letters)
            .replace("{words}", &encode_double_quoted_attribute(&words)),
    )
}

pub fn wrong_link(headers: &HeaderMap) -> Html<String> {
    let language = language(headers);
    let words = language.messages("phone-wrong-");
    Html(
        (asset!("wrong.html").1)
            .replace("{language}", language.code())
            .replace("{title}", &encode_text(&words["title"]))
            .replace("{text}", &encode_text(&words["text"])),
    )
}
