//! Moodle's XML export.

use roxmltree::{Document, Node, ParsingOptions};

use super::{
    Collector, Format, ImportError, Reason, Result, cloze,
    entry::{Candidate, Draft},
    line_finder,
    markup::Markup,
};

/// As many as the largest file has with Moodle's own layout. Each takes about 70 bytes.
const MAX_NODES: u32 = 2_000_000;

/// Any XML.
pub fn fits(text: &str) -> bool {
    let text = text.trim();
    let root = text.strip_prefix('<').and_then(|rest| rest.split(['>', ' ', '\n']).next());
    // A flash card may begin and end with a tag too, but has a tab between its sides.
    let is_enclosed = root.is_some_and(|root| text.ends_with(&format!("</{root}>")))
        && !text.lines().next().is_some_and(|line| line.contains('\t'));
    is_enclosed || ["<?xml", "<quiz", "<!"].iter().any(|start| text.starts_with(start))
}

pub fn read(text: &str, collector: &mut Collector) -> Result {
    let (mut line_at, xml) = (line_finder(text), text.trim_start());
    let options = ParsingOptions { nodes_limit: MAX_NODES, ..ParsingOptions::default() };
    let document = Document::parse_with_options(xml, options).map_err(|error| {
        let above = text[..text.len() - xml.len()].matches('\n').count();
        // An error about the end of the file has no place of its own.
        let line = Some(error.pos())
            .filter(|at| (at.row, at.col) != (1, 1))
            .map(|at| above + at.row as usize);
        ImportError::Damaged { format: Format::Xml, line }
    })?;
    if !document.root_element().has_tag_name("quiz") {
        return Err(ImportError::Foreign(Format::Xml));
    }
    let questions = children(document.root_element(), "question")
        .filter(|node| node.attribute("type") != Some("category"));
    for node in questions {
        let line = line_at(text.len() - xml.len() + node.range().start);
        collector.add(line, entry(node), || texts(node))?;
    }
    Ok(())
}

fn children<'a>(node: Node<'a, 'a>, name: &'static str) -> impl Iterator<Item = Node<'a, 'a>> {
    node.children().filter(move |child| child.has_tag_name(name))
}

fn raw<'a>(node: Node<'a, 'a>, name: &'static str) -> &'a str {
    children(node, name).next().and_then(|child| child.text()).unwrap_or_default().trim()
}

fn plain(node: Node) -> Result<String, Reason> {
    let markup = match node.attribute("format") {
        Some("html") => Markup::Html,
        Some("markdown") => Markup::Markdown,
        Some("plain_text") => Markup::None,
        _ => Markup::Unknown,
    };
    markup.strip(raw(node, "text"))
}

fn texts(node: Node) -> Vec<String> {
    let parts = children(node, "questiontext").chain(children(node, "answer"));
    parts.map(|part| plain(part).unwrap_or_else(|_| raw(part, "text").into())).collect()
}

fn entry(node: Node) -> Candidate {
    let explanation = children(node, "generalfeedback")
        .find_map(|feedback| plain(feedback).ok())
        .unwrap_or_default();
    Ok(Draft { explanation, ..question_and_answers(node)? })
}

fn question_and_answers(node: Node) -> Candidate {
    let kind = node.attribute("type").unwrap_or_default();
    let is_choice = match kind {
        "multichoice" => true,
        "shortanswer" | "numerical" | "cloze" | "multianswer" => false,
        "truefalse" => return Err(Reason::TrueOrFalse),
        "essay" => return Err(Reason::Essay),
        "matching" | "match" => return Err(Reason::Matching),
        _ => return Err(Reason::OtherKind),
    };
    let question = children(node, "questiontext").next().ok_or(Reason::EmptySide)?;
    if raw(question, "text").contains("<img") {
        return Err(Reason::NeedsPicture);
    }
    if ["cloze", "multianswer"].contains(&kind) {
        return cloze::moodle(&plain(question)?);
    }
    let (mut answers, mut has_range) = (Vec::new(), false);
    for answer in children(node, "answer") {
        let percent: f32 =
            answer.attribute("fraction").and_then(|text| text.parse().ok()).unwrap_or(0.0);
        let is_pattern = !is_choice && raw(answer, "text").replace(r"\*", "").contains('*');
        match is_pattern
            || raw(answer, "tolerance").parse().is_ok_and(|tolerance: f32| tolerance != 0.0)
        {
            true => has_range |= percent >= 100.0,
            false => answers.push((percent, plain(answer)?.replace(r"\*", "*"))),
        }
    }
    Draft::weighed(plain(question)?, answers, is_choice, Markup::None)
        .map_err(|reason| if has_range { Reason::Range } else { reason })
}
