//! The Open Trivia Database's JSON, in any of the encodings that it offers.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{
    Collector, Format, ImportError, Reason, Result,
    entry::{Candidate, Draft},
    line_finder,
    markup::Markup,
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
    #[serde(default)]
    explanation: String,
}

/// JSON has no comments, but people put them at the top.
fn without_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let after = |open, close| Some(text.strip_prefix(open)?.split_once(close)?.1);
        match after("//", "\n").or_else(|| after("/*", "*/")) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

/// Any JSON, also if it is damaged or has a script's habits.
pub fn fits(text: &str) -> bool {
    let text = without_comments(text);
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(2).collect();
    let has_own_line = text.lines().next().is_some_and(|line| ["{", "["].contains(&line.trim()));
    let is_one_value = || serde_json::from_str::<&RawValue>(text).is_ok();
    has_own_line
        || ["{\"", "{'", "[{"].contains(&start.as_str())
        || (text.starts_with(['[', '{']) && is_one_value())
}

pub fn read(text: &str, collector: &mut Collector) -> Result {
    let json = without_comments(text);
    let items = match json.starts_with('[') {
        true => serde_json::from_str(json),
        false => serde_json::from_str(json).map(|response: Response| response.results),
    };
    let items = items.map_err(|error| match error.is_data() {
        true => ImportError::Foreign(Format::Json),
        false => {
            let above = text[..text.len() - json.len()].matches('\n').count();
            ImportError::Damaged { format: Format::Json, line: Some(above + error.line()) }
        }
    })?;
    let parse =
        |raw: &RawValue| serde_json::from_str::<Item>(raw.get()).map_err(|_| Reason::Malformed);
    if !items.is_empty() && items.iter().take(100).all(|raw| parse(raw).is_err()) {
        return Err(ImportError::Foreign(Format::Json));
    }
    let mut line_at = line_finder(text);
    items.into_iter().try_for_each(|raw| {
        let line = line_at(raw.get().as_ptr().addr() - text.as_ptr().addr());
        let texts = || {
            parse(raw).map_or_else(
                |_| vec![raw.get().into()],
                |item| vec![item.question, item.correct_answer],
            )
        };
        collector.add(line, parse(raw).and_then(entry), texts)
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
        explanation: decode(&item.explanation),
        markup: if is_base64 || is_url { Markup::None } else { Markup::Unknown },
    })
}
