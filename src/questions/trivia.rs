//! The Open Trivia Database's JSON, in any of the encodings that it offers.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{
    Collector, Reason, Result,
    collector::{Candidate, Draft},
    line_finder,
    markup::Markup,
    unreadable,
};

#[derive(Deserialize)]
struct Response<'a> {
    #[serde(borrow)]
    results: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
struct Item {
    #[serde(default)]
    r#type: String,
    question: String,
    correct_answer: String,
    #[serde(default)]
    incorrect_answers: Vec<String>,
}

pub fn fits(text: &str) -> bool {
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(3).collect();
    start.starts_with("{\"") || start == "[{\""
}

pub fn read(text: &str, collector: &mut Collector) -> Result {
    let items = match text.trim_start().starts_with('[') {
        true => serde_json::from_str(text),
        false => serde_json::from_str(text).map(|response: Response| response.results),
    };
    let mut line_at = line_finder(text);
    items.map_err(unreadable)?.into_iter().try_for_each(|raw| {
        let item = serde_json::from_str(raw.get()).map_err(|_| Reason::Malformed);
        collector
            .add(line_at(raw.get().as_ptr().addr() - text.as_ptr().addr()), item.and_then(entry))
    })
}

fn from_base64(text: &str) -> Option<String> {
    String::from_utf8(BASE64_STANDARD.decode(text).ok()?).ok()
}

fn entry(item: Item) -> Candidate {
    let is_base64 = from_base64(&item.r#type)
        .is_some_and(|kind| ["multiple", "boolean"].contains(&kind.as_str()));
    let is_url = !item.question.contains(' ') && item.question.contains('%');
    let decode = |text: &String| match () {
        () if is_base64 => from_base64(text).unwrap_or_default(),
        () if is_url => {
            percent_encoding::percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into()
        }
        () => text.clone(),
    };
    if decode(&item.r#type) == "boolean" {
        return Err(Reason::TrueOrFalse);
    }
    Ok(Draft {
        question: decode(&item.question),
        right: vec![decode(&item.correct_answer)],
        wrong: item.incorrect_answers.iter().map(decode).collect(),
        seconds: None,
        markup: if is_base64 || is_url { Markup::None } else { Markup::Unknown },
    })
}
