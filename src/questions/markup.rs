//! From marked-up text to one plain line.

use pulldown_cmark::{Event, Parser, TagEnd};

use super::{Reason, formula, labels};
use crate::rules::unicode::{composed, is_control, is_tidy};

/// Where a file does not say that it is HTML, anything else in angle brackets, such as `Vec<String>`, is text.
const INLINE_TAGS: &str =
    "a b i u s em strong span font sub sup code small big mark del ins tt abbr strike style script";
const BLOCK_TAGS: &str = "br hr img p div li ul ol pre table tbody tr td th h1 h2 h3 h4 h5 h6 blockquote center details summary";
/// Longer than any tag that an editor writes, short of a picture inside it.
const MAX_TAG_BYTES: usize = 1000;
/// Far more than the longest question with all its styling.
const MAX_TEXT_BYTES: usize = 20_000;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Markup {
    /// The file says that there is none.
    None,
    /// As typed into a table or a text, where `<br>` is text. Only formulas are made readable.
    Plain,
    /// It may have HTML. A lone `<b>` is then what the question is about.
    #[default]
    Unknown,
    Html,
    Markdown,
}

impl Markup {
    /// For a file that does not say. It is plain, unless a program has left HTML all over it and it is
    /// not about HTML itself.
    pub fn of_plain<'a>(texts: impl Iterator<Item = &'a str>) -> Self {
        Self::by_signs(texts, "</")
    }

    /// A program shows its texts in a page, so a `<br>` is no text there.
    pub fn of_program<'a>(texts: impl Iterator<Item = &'a str>) -> Self {
        Self::by_signs(texts, "<br")
    }

    fn by_signs<'a>(texts: impl Iterator<Item = &'a str>, own_sign: &str) -> Self {
        let (mut all, mut marked, mut styled, mut is_about_html) = (0, 0, 0, false);
        for text in texts.filter(|text| !text.trim().is_empty()).take(1000) {
            let has_markup =
                ["</", own_sign, "<img src=", "&nbsp;", "&quot;", "&#0", "acute;", "uml;"]
                    .iter()
                    .any(|it| text.contains(it));
            let words = || text.split(|c: char| !c.is_alphabetic());
            is_about_html |= words().any(|it| {
                ["html", "xml", "tag", "css", "jsx"]
                    .iter()
                    .any(|known| known.eq_ignore_ascii_case(it))
            }) && !text.contains("&quot;");
            is_about_html |=
                text.contains('<') && Self::Html.lacks_words(text) && !text.contains("<img");
            (all, marked) = (all + 1, marked + usize::from(has_markup));
            styled += usize::from(has_markup && text.contains(" style="));
        }
        if marked > 0 && marked * 100 >= all && (!is_about_html || styled * 2 > all) {
            Self::Unknown
        } else {
            Self::Plain
        }
    }

    /// What is visible before a `<details>` block is opened.
    pub fn before_fold(self, text: &str) -> &str {
        text.split_once("</summary>").filter(|_| self == Self::Html).map_or(text, |it| it.0)
    }

    /// A card's back may have a short key above a rule, and the reasons for it below.
    pub fn around_rule(self, text: &str) -> Option<(&str, &str)> {
        let (above, below) = text.split_at(text.find("<hr").filter(|_| self == Self::Html)?);
        let is_key = self.strip(above).is_ok_and(|it| labels::letter_place(&it).is_some());
        (is_key && !below.starts_with("<hr id")).then_some((above, below))
    }

    pub fn lacks_words(self, text: &str) -> bool {
        text.contains(['<', '!']) && self.strip(text).is_ok_and(|words| words.is_empty())
    }

    /// Refuses a text that shows or plays something besides its words.
    pub fn check_media(self, text: &str) -> Result<(), Reason> {
        let has = |marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
        match self {
            Self::None => Ok(()),
            _ if has(&["image-occlusion:"]) => Err(Reason::NeedsMask),
            // A question about the tag has no file in it.
            Self::Plain if !text.contains("src=") || !text.trim_end().ends_with('>') => {
                match has(&["![[", "!["]) && has(&["](", "]]"]) {
                    true => Err(Reason::NeedsPicture),
                    false => Ok(()),
                }
            }
            _ if has(&[
                "<audio", "<video", "<iframe", "<embed", "<object", ".mp3\"", ".ogg\"", ".mp4\"",
            ]) =>
            {
                Err(Reason::NeedsSound)
            }
            _ if has(&["<img", "<svg", "@@PLUGINFILE@@"]) => Err(Reason::NeedsPicture),
            Self::Markdown if has(&["!["]) => Err(Reason::NeedsPicture),
            _ => Ok(()),
        }
    }

    pub fn strip(self, text: &str) -> Result<String, Reason> {
        Ok(one_line(&match self {
            _ if text.len() > MAX_TEXT_BYTES => text.to_owned(),
            Self::None => text.to_owned(),
            Self::Plain => formula::readable(text)?,
            Self::Unknown | Self::Html => from_html(&formula::readable(text)?, self),
            Self::Markdown => from_markdown(&formula::readable(text)?),
        }))
    }
}

pub fn one_line(text: &str) -> String {
    if is_tidy(text) {
        return text.trim().into();
    }
    let mut visible = text.to_owned();
    visible.retain(|c| c.is_whitespace() || !(is_control(c) || c == '\u{ad}'));
    composed(visible).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether an item of a list ends in no sign of its own, which would part it from the next.
pub fn needs_comma(item: &str) -> bool {
    !item.trim_end().ends_with(['.', ',', ';', ':', '!', '?'])
}

fn from_markdown(text: &str) -> String {
    // Its own HTML is read as a whole afterwards, so all other text must survive that.
    let pieces = Parser::new(text.trim()).map(|event| match event {
        Event::Text(text) | Event::Code(text) => html_escape::encode_text(&text).into_owned(),
        Event::Html(html) | Event::InlineHtml(html) => html.into_string(),
        Event::SoftBreak
        | Event::HardBreak
        | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::Heading(_)) => " ".into(),
        // "3. Oktober" is a date.
        Event::Start(pulldown_cmark::Tag::List(Some(number))) => format!("{number}. "),
        _ => String::new(),
    });
    from_html(&String::from_iter(pieces), Markup::Unknown)
}

/// Of `E. </li>…`, what follows the item.
fn after_spare_letter(item: &str) -> Option<&str> {
    let (letter, rest) = item.split_at_checked(1)?;
    labels::letter_place(letter).and(rest.strip_prefix(". </li>"))
}

fn from_html(mut rest: &str, markup: Markup) -> String {
    let (mut text, has_end_tags) = (String::new(), rest.contains("</"));
    let mut letters = "".chars();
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
            "sup" | "sub" if opens => {
                let moved = beyond.split('<').next().unwrap_or_default();
                text.extend(formula::shift_named(&name).map(|it| formula::shifted(moved, it)));
                rest = &beyond[moved.len()..];
            }
            "ol" => {
                let is_lettered = ["type=\"a\"", "-alpha", "-latin"]
                    .iter()
                    .any(|it| tag.to_lowercase().contains(it));
                letters = if is_lettered { "abcdefghi" } else { "" }.chars();
                text.push(' ');
            }
            // A template has letters for more choices than a card needs.
            "li" if opens && let Some(after) = after_spare_letter(beyond) => rest = after,
            "li" if opens && let Some(letter) = letters.next() => text += &format!(" {letter}) "),
            "li" if !opens
                && letters.as_str().is_empty()
                && beyond.trim_start().starts_with("<li")
                && needs_comma(&text) =>
            {
                text.push(',')
            }
            _ if is_among(BLOCK_TAGS) => text.push(' '),
            _ => {}
        }
    }
    html_escape::decode_html_entities(&(text + rest)).into_owned()
}
