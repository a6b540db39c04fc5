//! From marked-up text to one plain line.

use pulldown_cmark::{Event, Parser, TagEnd};

use super::{Reason, formula};
use crate::rules::{composed, is_control};

/// Where a file does not say that it is HTML, anything else in angle brackets, such as `Vec<String>`, is text.
const INLINE_TAGS: &str =
    "a b i u s em strong span font sub sup code small big mark del ins tt abbr strike style script";
const BLOCK_TAGS: &str =
    "br hr img p div li ul ol pre table tbody tr td th h1 h2 h3 h4 h5 h6 blockquote center";
/// Longer than any tag that an editor writes, short of a picture inside it.
const MAX_TAG_BYTES: usize = 1000;
/// Far more than the longest question with all its styling.
const MAX_TEXT_BYTES: usize = 20_000;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Markup {
    /// The file says that there is none.
    None,
    /// The file does not say. A lone `<b>` is then what the question is about.
    #[default]
    Unknown,
    Html,
    Markdown,
}

impl Markup {
    pub fn strip(self, text: &str) -> Result<String, Reason> {
        Ok(one_line(&match self {
            _ if text.len() > MAX_TEXT_BYTES => text.to_owned(),
            Self::None => text.to_owned(),
            Self::Unknown | Self::Html => from_html(&formula::readable(text)?, self),
            Self::Markdown => from_markdown(&formula::readable(text)?),
        }))
    }
}

pub fn one_line(text: &str) -> String {
    let mut visible = text.to_owned();
    visible.retain(|c| c.is_whitespace() || !(is_control(c) || c == '\u{ad}'));
    composed(visible).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn from_markdown(text: &str) -> String {
    let pieces = Parser::new(text.trim()).map(|event| match event {
        Event::Text(text) | Event::Code(text) => text.into_string(),
        Event::Html(html) | Event::InlineHtml(html) => from_html(&html, Markup::Html),
        Event::SoftBreak
        | Event::HardBreak
        | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::Heading(_)) => " ".into(),
        // "3. Oktober" is a date.
        Event::Start(pulldown_cmark::Tag::List(Some(number))) => format!("{number}. "),
        _ => String::new(),
    });
    pieces.collect()
}

fn from_html(mut rest: &str, markup: Markup) -> String {
    let (mut text, has_end_tags) = (String::new(), rest.contains("</"));
    while let Some((before, after)) = rest.split_once('<') {
        text += before;
        if let Some((_, beyond)) =
            after.strip_prefix("!--").and_then(|comment| comment.split_once("-->"))
        {
            rest = beyond;
            continue;
        }
        let tag = after
            .split_once('>')
            .filter(|(tag, _)| tag.len() <= MAX_TAG_BYTES && !tag.contains('<'));
        let (tag, beyond) = tag.unwrap_or_default();
        let name = tag
            .strip_prefix('/')
            .unwrap_or(tag)
            .split([' ', '/', '\n'])
            .next()
            .unwrap_or_default()
            .to_lowercase();
        let is_among = |tags: &str| tags.split(' ').any(|known| known == name);
        // `a <b and c> d` has no attribute.
        let is_well_formed = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && (tag.trim_matches(['/', ' ']).len() == name.len() || tag.contains('='));
        // Word's own tags have a colon.
        let is_known = is_among(INLINE_TAGS) || is_among(BLOCK_TAGS) || name.starts_with("o:");
        let counts = is_well_formed
            && (markup == Markup::Html || (has_end_tags && is_known) || is_among("br hr img"));
        let opens = !tag.starts_with('/');
        rest = beyond;
        match name.as_str() {
            _ if !counts => {
                text.push('<');
                rest = after;
            }
            // A flash card's back repeats the question above this rule.
            "hr" if tag.contains("answer") => text.clear(),
            "style" | "script" if opens => {
                rest = beyond.find(&format!("</{name}")).map_or("", |end| &beyond[end..])
            }
            "sup" if opens => {
                let raised = beyond.split('<').next().unwrap_or_default();
                text += &formula::superscript(raised.trim());
                rest = &beyond[raised.len()..];
            }
            "li" if !opens && beyond.trim_start().starts_with("<li") => text.push(','),
            _ if is_among(BLOCK_TAGS) => text.push(' '),
            _ => {}
        }
    }
    html_escape::decode_html_entities(&(text + rest)).into_owned()
}
