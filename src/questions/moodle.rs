//! Moodle's XML export.

use super::{
    Collector, Reason, Result, cloze,
    entry::{Candidate, Draft},
    markup::Markup,
    xml::{self, Element},
};

/// Any XML.
pub fn fits(text: &str) -> bool {
    let text = text.trim();
    let root = text.strip_prefix('<').and_then(|rest| rest.split(['>', ' ', '\n']).next());
    // A flash card may begin and end with a tag too, but has a tab between its sides.
    // Markdown may too, where it folds its answers away or numbers its questions.
    let root = root.filter(|root| !["details", "ol", "ul"].contains(root));
    let is_enclosed = root.is_some_and(|root| text.ends_with(&format!("</{root}>")))
        && !text.lines().next().is_some_and(|line| line.contains('\t'));
    is_enclosed || ["<?xml", "<quiz", "<!"].iter().any(|start| text.starts_with(start))
}

pub fn read(text: &str, collector: &mut Collector) -> Result {
    xml::read(text, "quiz", |line, node| {
        match node.name == "question" && node.attribute("type") != Some("category") {
            true => collector.add(line, entry(&node), || texts(&node)),
            false => Ok(()),
        }
    })
}

fn markup(node: &Element) -> Markup {
    match node.attribute("format") {
        Some("html") => Markup::Html,
        Some("markdown") => Markup::Markdown,
        Some("plain_text") => Markup::None,
        _ => Markup::Unknown,
    }
}

fn plain(node: &Element) -> Result<String, Reason> {
    let (text, markup) = (node.text_of("text"), markup(node));
    if node.name == "questiontext" || markup.lacks_words(text) {
        markup.check_media(text)?;
    }
    markup.strip(text)
}

fn texts(node: &Element) -> Vec<String> {
    let parts = node.children("questiontext").chain(node.children("answer"));
    let words = |part: &Element| markup(part).strip(part.text_of("text"));
    parts.map(|part| words(part).unwrap_or_else(|_| part.text_of("text").into())).collect()
}

fn entry(node: &Element) -> Candidate {
    let explanation = node.children("generalfeedback").find_map(|feedback| plain(feedback).ok());
    Ok(Draft { explanation: explanation.unwrap_or_default(), ..question_and_answers(node)? })
}

fn question_and_answers(node: &Element) -> Candidate {
    let kind = node.attribute("type").unwrap_or_default();
    let is_choice = match kind {
        "multichoice" | "multichoiceset" | "truefalse" => true,
        "shortanswer" | "numerical" | "cloze" | "multianswer" => false,
        "essay" => return Err(Reason::Essay),
        "matching" | "match" => return Err(Reason::Matching),
        _ => return Err(Reason::OtherKind),
    };
    let question = node.children("questiontext").next().ok_or(Reason::EmptySide)?;
    // Before Moodle 2, a picture stood beside the text.
    if !node.text_of("image").is_empty() || !node.text_of("image_base64").is_empty() {
        return Err(Reason::NeedsPicture);
    }
    if ["cloze", "multianswer"].contains(&kind) {
        return cloze::moodle(&plain(question)?);
    }
    let (mut answers, mut has_range) = (Vec::new(), false);
    for answer in node.children("answer") {
        let percent: f32 =
            answer.attribute("fraction").and_then(|text| text.parse().ok()).unwrap_or(0.0);
        let is_pattern = !is_choice && answer.text_of("text").replace(r"\*", "").contains('*');
        match is_pattern
            || answer.text_of("tolerance").parse().is_ok_and(|tolerance: f32| tolerance != 0.0)
        {
            true => has_range |= percent >= 100.0,
            false => answers.push((percent, plain(answer)?.replace(r"\*", "*"))),
        }
    }
    let truth = answers.iter().find(|(percent, _)| *percent >= 100.0 && kind == "truefalse");
    if let Some(is_true) = truth.and_then(|(_, word)| word.parse().ok()) {
        return Ok(Draft::true_or_false(plain(question)?, is_true));
    }
    Draft::weighed(plain(question)?, answers, is_choice, Markup::None)
        .map_err(|reason| if has_range { Reason::Range } else { reason })
}
