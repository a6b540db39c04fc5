//! From marked-up text to one plain line.

use pulldown_cmark::{Event, Parser, TagEnd};
use unicode_normalization::UnicodeNormalization;

use crate::rules::is_control;

/// Anything else in angle brackets, such as `Vec<String>`, is text.
const INLINE_TAGS: [&str; 19] = [
    "a", "b", "i", "u", "s", "em", "strong", "span", "font", "sub", "sup", "code", "small", "big",
    "mark", "del", "ins", "tt", "abbr",
];
const BLOCK_TAGS: [&str; 22] = [
    "br",
    "hr",
    "img",
    "p",
    "div",
    "li",
    "ul",
    "ol",
    "pre",
    "table",
    "tbody",
    "tr",
    "td",
    "th",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "blockquote",
    "center",
];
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
    pub fn strip(self, text: &str) -> String {
        let text = match self {
            _ if text.len() > MAX_TEXT_BYTES => text.to_owned(),
            Self::None => text.to_owned(),
            Self::Unknown => from_html(text, text.contains("</")),
            Self::Html => from_html(text, true),
            Self::Markdown => from_markdown(text),
        };
        let visible =
            text.chars().filter(|&c| c.is_whitespace() || !(is_control(c) || c == '\u{ad}'));
        visible.nfc().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

fn from_markdown(text: &str) -> String {
    let pieces = Parser::new(text.trim()).map(|event| match event {
        Event::Text(text) | Event::Code(text) => text.into_string(),
        Event::Html(html) | Event::InlineHtml(html) => from_html(&html, true),
        Event::SoftBreak
        | Event::HardBreak
        | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::Heading(_)) => " ".into(),
        // "3. Oktober" is a date.
        Event::Start(pulldown_cmark::Tag::List(Some(number))) => format!("{number}. "),
        _ => String::new(),
    });
    pieces.collect()
}

fn from_html(mut rest: &str, is_certain: bool) -> String {
    let mut text = String::new();
    while let Some((before, after)) = rest.split_once('<') {
        text += before;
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
        // `a <b and c> d` has no attribute.
        let is_well_formed = tag.trim_matches(['/', ' ']).len() == name.len() || tag.contains('=');
        let counts = is_well_formed && (is_certain || BLOCK_TAGS[..3].contains(&name.as_str()));
        rest = match name.as_str() {
            // A flash card's back repeats the question above this rule.
            "hr" if tag.contains("answer") => {
                text.clear();
                beyond
            }
            "style" | "script" if counts && !tag.starts_with('/') => {
                beyond.find(&format!("</{name}")).map_or("", |end| &beyond[end..])
            }
            "sup" if counts && !tag.starts_with('/') => {
                text.push('^');
                beyond
            }
            name if counts
                && (INLINE_TAGS.contains(&name) || ["style", "script"].contains(&name)) =>
            {
                beyond
            }
            name if (counts && BLOCK_TAGS.contains(&name)) || name == "!--" => {
                text.push(' ');
                beyond
            }
            _ => {
                text.push('<');
                after
            }
        };
    }
    html_escape::decode_html_entities(&(text + rest)).into_owned()
}
