//! Notes in which each answer stands below its question, and the questions have no label.

use super::{
    Collector, Reason, Result, Role,
    choice_lines::{BULLETS, choice, names_the_answer},
    entry::{Candidate, Draft},
    labels,
    lines::{labelled, without_number},
    markup::Markup,
    tidying, words,
};

const BYTES_SAMPLED: usize = 50_000;
/// A shorter line was ended on purpose, so the next one may be a choice rather than its rest.
const SHORTEST_WRAPPED_LINE: usize = 50;

/// What sets the questions apart from the other lines.
#[derive(Clone, Copy, PartialEq)]
enum Sign {
    Heading,
    Number,
    EveryOtherLine,
    QuestionMark,
    Gap,
    /// Each line holds both sides, as in a list of terms.
    OwnLine,
}

struct Note {
    line: usize,
    /// The first one asks.
    lines: Vec<String>,
}

fn asks(line: &str) -> bool {
    line.ends_with(['?', '？'])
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
    for (number, raw) in (1..).zip(text.lines()) {
        let line = if raw.trim_start().starts_with("```") {
            raw.trim().into()
        } else {
            tidying::unwrapped(raw)
        };
        let is_apart = std::mem::replace(&mut follows_gap, line.is_empty());
        let begins = match sign {
            Sign::Heading => {
                raw.starts_with('#') && labelled(&line).is_none_or(|it| it.0 == Role::Question)
            }
            Sign::Number => {
                without_number(&line) != line
                    && !raw.starts_with([' ', '\t'])
                    && (is_apart || asks(&line))
            }
            Sign::EveryOtherLine => all.last().is_none_or(|note| note.lines.len() == 2),
            Sign::QuestionMark => asks(&line),
            Sign::Gap => is_apart,
            Sign::OwnLine if line.is_empty() || raw.starts_with('#') => continue,
            Sign::OwnLine => {
                all.push(Note { line: number, lines: sides(&line) });
                continue;
            }
        };
        match all.last_mut() {
            _ if line.is_empty() => {}
            Some(note) if !begins => note.lines.push(line),
            _ => all.push(Note { line: number, lines: vec![line] }),
        }
    }
    all
}

impl Note {
    /// The place of the line that says that the answer begins there, and the rest of that line.
    fn label(&self) -> Option<(usize, &str)> {
        let is_label = |place: usize, line: &str| {
            place + 1 < self.lines.len()
                && !line.contains(' ')
                && names_the_answer(line)
                && words::truth_value(line).is_none()
        };
        self.lines.iter().enumerate().skip(1).find_map(|(place, line)| match labelled(line) {
            Some((Role::Answer, text)) => Some((place, text)),
            _ => is_label(place, line).then_some((place, "")),
        })
    }

    fn entry(&self, markup: Markup) -> Candidate {
        let (start, first) =
            self.label().or(self.lines.get(1).map(|line| (1, &**line))).ok_or(Reason::EmptySide)?;
        let rest = self.lines[start + 1..].iter().map(|line| &**line);
        let rest =
            rest.take_while(|line| labelled(line).is_none_or(|it| it.0 != Role::Explanation));
        let answer = Vec::from_iter([first].into_iter().filter(|it| !it.is_empty()).chain(rest));
        let is_item =
            |line: &&str| choice(line).is_some() || BULLETS.iter().any(|it| line.starts_with(it));
        let is_prose = answer.windows(2).all(|pair| {
            let is_heading = pair[1].len() < SHORTEST_WRAPPED_LINE
                && pair[1].starts_with(char::is_uppercase)
                && !pair[1].ends_with('.');
            pair[0].len() >= SHORTEST_WRAPPED_LINE && !is_heading
        }) && !answer.iter().any(is_item);
        let has_choices = self.lines.iter().any(|line| labels::unfolded(line).is_some())
            || self.lines[1..start].iter().any(|line| is_item(&&**line));
        if has_choices {
            return Err(Reason::NoneRight);
        } else if answer.len() > 1 && !is_prose {
            return Err(Reason::Continued);
        }
        let question = self.lines[..start].iter().filter(|line| !line.starts_with("```"));
        let question = Vec::from_iter(question.map(|line| line.trim_start_matches("- "))).join(" ");
        Ok(Draft {
            question: without_number(&question).into(),
            right: vec![answer.join(" ").trim_start_matches("- ").into()],
            markup,
            ..Draft::default()
        })
    }
}

/// The first sign by which most of the text falls into questions with their answers.
fn sign(text: &str) -> Option<Sign> {
    let start = &text[..text.floor_char_boundary(BYTES_SAMPLED)];
    let signs = [
        Sign::Heading,
        Sign::Number,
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
        all.len() > 2
            && match sign {
                Sign::Heading | Sign::Number => asking >= 0.5 && is_varied() && has_answers(),
                Sign::EveryOtherLine => {
                    asking >= 0.6
                        && share(&|note| asks(note.lines.last().expect("a note has a line")))
                            <= 0.005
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
    let markup = if tidying::is_markdown(text) { Markup::Markdown } else { Markup::Plain };
    notes(text, sign(text).unwrap_or(Sign::QuestionMark)).into_iter().try_for_each(|note| {
        let texts = || note.lines.iter().map(|line| line.to_string()).collect();
        collector.add(note.line, note.entry(markup), texts)
    })
}
