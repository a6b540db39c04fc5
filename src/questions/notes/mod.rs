//! Notes in which each answer stands below its question, and the questions have no label.

mod note;

use std::collections::BTreeSet;

use self::note::{FENCE, Note, asks, is_item};
use super::{
    Collector, Result, Role, labelled::labelled, lines::without_number, lists, markup::Markup,
    unwrapping, words,
};

const BYTES_SAMPLED: usize = 50_000;

/// What sets the questions apart from the other lines.
#[derive(Clone, Copy, PartialEq)]
enum Sign {
    /// The question is the visible line of a `<details>` block.
    Summary,
    Heading,
    Number,
    /// The answers are quoted, as with `>` in Markdown.
    Quote,
    EveryOtherLine,
    QuestionMark,
    Gap,
    /// Each line holds both sides, as in a list of terms.
    OwnLine,
}

/// Both, or the line alone if nothing in it parts them.
fn sides(line: &str) -> Vec<String> {
    let item = ["- ", "* ", "+ "].iter().find_map(|bullet| line.strip_prefix(bullet));
    let line = item.unwrap_or(line);
    let after_mark = line.rfind("? ").map(|at| {
        (&line[..=at], line[at + 2..].trim_start_matches(['-', '–', '>', ':', '=', ' ']))
    });
    let in_item =
        || [": ", " – ", " — ", " - ", " = ", " → "].iter().find_map(|it| item?.split_once(it));
    let judged =
        || line.strip_suffix(')')?.rsplit_once('(').filter(|it| words::truth_value(it.1).is_some());
    after_mark
        .or_else(in_item)
        .or_else(judged)
        .map_or(vec![line.into()], |(one, other)| vec![one.into(), other.into()])
}

fn notes(text: &str, sign: Sign) -> Vec<Note> {
    let (mut all, mut follows_gap) = (Vec::<Note>::new(), true);
    let is_fence = |line: &str| line.trim_start().starts_with(FENCE);
    let (mut rest, is_folded) = ((1..).zip(text.lines()), sign == Sign::Summary);
    let mut is_closed = false;
    while let Some((number, raw)) = rest.next() {
        let is_quoted = raw.trim_start().starts_with('>');
        let line = match raw.trim() {
            quote if is_quoted => unwrapping::unwrapped(quote.trim_start_matches(['>', ' '])),
            fence if is_fence(fence) && fence.matches(FENCE).count() == 1 => {
                let code = rest.by_ref().map(|it| it.1.trim()).take_while(|line| !is_fence(line));
                format!("{FENCE}{}", Vec::from_iter(code).join(" "))
            }
            // It says "Answer" or "Click here", in any words.
            summary if summary.contains("<summary>") && !is_folded && sign != Sign::OwnLine => {
                "answer:".into()
            }
            tags if is_folded && !tags.contains("<img") && Markup::Html.lacks_words(tags) => {
                String::new()
            }
            comment if comment.starts_with("<!--") => String::new(),
            _ => unwrapping::unwrapped(raw),
        };
        let is_apart = std::mem::replace(&mut follows_gap, line.is_empty());
        let is_outline = rest.clone().next().is_some_and(|next| next.1.starts_with([' ', '\t']));
        let begins = match sign {
            Sign::Summary => raw.contains("<summary>"),
            Sign::Heading => {
                raw.starts_with('#') && labelled(&line).is_none_or(|it| it.0 == Role::Question)
            }
            Sign::Number => {
                without_number(&line) != line
                    && !raw.starts_with([' ', '\t'])
                    && (is_apart || asks(&line) || is_outline)
            }
            Sign::Quote => {
                let follows_answer = all.last().is_none_or(|note| !note.quoted.is_empty());
                let is_text = !is_quoted && !line.is_empty() && !line.starts_with(FENCE);
                is_text && (follows_answer || is_apart && !is_item(&line))
            }
            Sign::EveryOtherLine => all.last().is_none_or(|note| note.lines.len() == 2),
            Sign::QuestionMark => asks(&line) || (is_apart && line.contains("? ")),
            Sign::Gap => is_apart,
            Sign::OwnLine if line.is_empty() || raw.starts_with('#') => continue,
            Sign::OwnLine => {
                all.push(Note { line: number, lines: sides(&line), is_folded, quoted: Vec::new() });
                continue;
            }
        };
        // A chapter's heading ends the answer above it.
        is_closed = !begins && (is_closed || raw.starts_with("##") && labelled(&line).is_none());
        let is_preface =
            all.is_empty() && !begins && matches!(sign, Sign::Summary | Sign::QuestionMark);
        match all.last_mut() {
            _ if line.is_empty() || is_closed || is_preface => {}
            Some(note) if !begins => {
                note.quoted.extend(is_quoted.then_some(note.lines.len()));
                note.lines.push(line);
            }
            _ => all.push(Note { line: number, lines: vec![line], is_folded, quoted: Vec::new() }),
        }
        is_closed |= raw.contains("</details>") && sign != Sign::Heading;
    }
    // The title and what stands below it are no card.
    if sign == Sign::Heading
        && all.first().is_some_and(|it| !asks(&it.lines[0]) && it.label().is_none())
    {
        all.remove(0);
    }
    // An outline gives each answer a number too, which is always 1.
    let is_first = |note: &&Note| matches!(&note.lines[..], [_, only] if only.starts_with("1. "));
    if all.iter().filter(is_first).count() * 2 > all.len() {
        for line in all.iter_mut().filter_map(|note| note.lines.get_mut(1)) {
            *line = without_number(line).into();
        }
    }
    all
}

fn has_own_fronts(all: &[Note]) -> bool {
    let without_digits = |note: &Note| note.lines[0].replace(|c: char| c.is_ascii_digit(), "");
    BTreeSet::from_iter(all.iter().map(without_digits)).len() * 10 >= all.len() * 9
}

/// The first sign by which most of the text falls into questions with their answers.
fn sign(text: &str) -> Option<Sign> {
    let start = &text[..text.floor_char_boundary(BYTES_SAMPLED)];
    let signs = [
        Sign::Summary,
        Sign::Heading,
        Sign::Number,
        Sign::Quote,
        Sign::EveryOtherLine,
        Sign::QuestionMark,
        Sign::Gap,
        Sign::OwnLine,
    ];
    signs.into_iter().find(|&sign| {
        let all = notes(start, sign);
        let share = |which: &dyn Fn(&Note) -> bool| {
            all.iter().filter(|note| which(note)).count() as f32 / all.len() as f32
        };
        let is_row = |line: &String| line.contains(['\t', ';', '|']);
        let pairs = share(&|note| note.lines.len() == 2 && !note.lines.iter().any(is_row));
        let asking = share(&|note| asks(&note.lines[0]) || note.label().is_some());
        // Where most have several lines below them, those are likely to be choices.
        let is_varied = || share(&|note| note.lines.len() > 3 && note.label().is_none()) < 0.7;
        let has_answers = || share(&|note| note.entry(Markup::None).is_ok()) >= 0.4;
        let are_rows = |note: &Note| {
            [",", ":", " - ", "="].iter().any(|it| note.lines.iter().all(|line| line.contains(it)))
        };
        let answers =
            all.iter().filter(|note| asks(&note.lines[0])).filter_map(|it| it.lines.get(1));
        // Such as "2" or "13", where the choices that they name are in another file.
        let has_code = |note: &Note| {
            let is_code = |it: &[u8]| {
                it.is_sorted_by(|a, b| a < b)
                    && it.iter().all(|digit| (b'1'..=b'4').contains(digit))
            };
            note.lines.get(1).is_some_and(|line| is_code(line.as_bytes()))
        };
        all.len() > 2
            && (all.len() < 8 || share(&has_code) < 0.9)
            && !lists::are_even_lists(answers.map(|line| &**line))
            && share(&|note| note.labels().count() > 1) < 0.2
            && match sign {
                // The visible line may also be a term, but not a mere "Answer 7".
                Sign::Summary => asking >= 0.5 || (all.len() > 9 && has_own_fronts(&all)),
                Sign::Quote => {
                    share(&|note| note.closing_quote().is_some()) >= 0.6
                        && share(&|note| {
                            note.closing_quote().is_some() && note.ends_with_a_question()
                        }) < 0.3
                }
                Sign::Number if pairs >= 0.9 && all.len() > 9 => true,
                Sign::Heading | Sign::Number => asking >= 0.5 && is_varied() && has_answers(),
                Sign::EveryOtherLine => {
                    let defines = |note: &Note| {
                        matches!(&note.lines[..], [term, text] if text.len() > 2 * term.len() && text.ends_with('.'))
                    };
                    (asking >= 0.6 || all.len() > 9 && share(&defines) >= 0.8)
                        && share(&|note| note.ends_with_a_question()) <= 0.005
                        && pairs >= 0.75
                }
                Sign::QuestionMark => {
                    pairs >= 0.75 || (pairs >= 0.3 && is_varied() && has_answers())
                }
                // A table's separators would stand in most of its lines.
                Sign::OwnLine => {
                    pairs >= 0.8
                        && all.len() > 4
                        && share(&|note| {
                            note.lines.iter().any(|it| it.contains([',', '#', '*', '/', '@', '~']))
                                || note.lines[note.lines.len() - 1].contains(" - ")
                        }) < 0.6
                }
                Sign::Gap => pairs >= 0.9 && share(&are_rows) < 0.5,
            }
    })
}

pub fn fits(text: &str) -> bool {
    sign(text).is_some()
}

pub fn read(text: &str, collector: &mut Collector) -> Result {
    let markup = if unwrapping::is_markdown(text) {
        Markup::Markdown
    } else {
        Markup::of_plain(text.lines())
    };
    let sign = sign(text).unwrap_or(Sign::QuestionMark);
    // Between quoted answers stand headings and remarks.
    let is_card = |note: &Note| {
        sign != Sign::Quote || !note.quoted.is_empty() || note.lines.iter().any(|it| asks(it))
    };
    notes(text, sign).into_iter().filter(is_card).try_for_each(|note| {
        let texts = || note.lines.iter().map(|line| line.to_string()).collect();
        collector.add(note.line, note.entry(markup), texts)
    })
}
