//! Flash cards in a plain text: lines labelled `Q:` and `A:`, and Obsidian's `::` and `?` cards.

use std::{borrow::Cow, collections::BTreeMap};

use super::{
    Collector, ImportError, MAX_ROWS, Reason, Result, Role, entry::Draft, headings, labels,
    markup::Markup, rows::Row, table::Table,
};

/// Without Markdown's headings, quotes and bold type.
pub fn bare(line: &str) -> Cow<'_, str> {
    let line = line.trim();
    let unmarked = line.trim_start_matches(['#', '>']);
    let line = if unmarked.starts_with(' ') && line.starts_with(['#', '>']) {
        unmarked.trim_start()
    } else {
        line
    };
    match line {
        "---" | "***" | "___" | "```" => "".into(),
        _ if line.len() > 3
            && ["-", "=", "+"]
                .iter()
                .any(|it| line.trim_matches(|c| it.contains(c)).is_empty()) =>
        {
            "".into()
        }
        _ if line.matches("**").count() >= 2 => line.replace("**", "").trim().to_owned().into(),
        _ => line.into(),
    }
}

/// Without "12." or "Question 12:" in front.
pub fn without_number(question: &str) -> &str {
    let marked = ["#", "№", "Q.", "(", "["].iter().find_map(|mark| question.strip_prefix(mark));
    let (number, rest) = marked.and_then(|it| it.split_once(' ')).unwrap_or_default();
    let is_sum = question.starts_with('(') && !number.ends_with(')');
    if number.trim_end_matches(['.', ')', ']']).parse::<u16>().is_ok() && !is_sum {
        return rest;
    }
    let Some((label, rest)) = question.split_once(['.', ')', ':', '．', '、', '）', '：'])
    else {
        return question;
    };
    // "120 : 6" is a division.
    let digits = if question[label.len()..].starts_with(':') { label } else { label.trim_end() };
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    let is_label = label.len() < 24
        && headings::role(label.trim_end_matches(|c: char| c.is_ascii_digit())) == Role::Question;
    let is_decimal = is_number
        && question[label.len()..].starts_with(['.', ':'])
        && rest.starts_with(|c: char| c.is_ascii_digit());
    if (is_number || is_label) && !is_decimal {
        rest.trim_start_matches([' ', '-', '\t'])
    } else {
        question
    }
}

/// The label in front of a line, in lower case and without its number, and the text after it.
fn label_and_text(line: &str) -> Option<(String, &str)> {
    let line = line.strip_prefix("- ").unwrap_or(line);
    // A full stop also ends a sentence of one word, so it counts only as in "Q1." or "Ans."
    let is_clear = |label: &str| {
        label.ends_with(|c: char| c.is_ascii_digit()) || label.eq_ignore_ascii_case("ans")
    };
    let after_stop = line.split_once(['.', ')']).filter(|(label, text)| {
        is_clear(label) && !label.contains([':', '：']) && text.starts_with(' ')
    });
    let (label, text) =
        after_stop.or(line.split_once([':', '：'])).filter(|(label, _)| label.len() < 24)?;
    let mut words = labels::words(label);
    words.retain(|word| word.parse::<u32>().is_err());
    Some((words.join(" "), text.trim()))
}

/// Whether it begins a question, an answer or an explanation, and its text.
pub fn labelled(line: &str) -> Option<(Role, &str)> {
    let (label, text) = label_and_text(line)?;
    let role = match label.as_str() {
        "f" | "p" | "d" | "v" | "в" => Role::Question,
        "a" | "r" | "o" | "о" => Role::Answer,
        name => headings::role(name),
    };
    matches!(role, Role::Question | Role::Answer | Role::Explanation).then_some((role, text))
}

/// The lines with their numbers. One that has a question and then a labelled answer becomes two.
fn labelled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).flat_map(|(number, line)| {
        let asks = matches!(labelled(&bare(line)), Some((Role::Question, _)));
        let colons = line.match_indices([':', '：']).skip(1).take(if asks { 20 } else { 0 });
        let mut starts = colons.map(|(at, _)| line[..at].trim_end_matches(char::is_alphabetic).len());
        let is_answer = |&start: &usize| {
            // One letter may also belong to a sentence, as in "vitamin A: good or bad?"
            let is_clear = line[start..].chars().nth(1).is_some_and(char::is_alphabetic)
                || line[..start].trim_end().ends_with(['?', '.', '|', ';']);
            is_clear && matches!(labelled(&line[start..]), Some((Role::Answer, text)) if !text.is_empty())
        };
        let parts = match starts.find(is_answer).map(|start| line.split_at(start)) {
            Some((question, answer)) => [Some(question.trim_end_matches([' ', '\t', '|', ';', ',', '^', '*', '#', '~', '-'])), Some(answer)],
            None => [Some(line), None],
        };
        parts.into_iter().flatten().map(move |part| (number, part))
    })
}

pub fn has_labels(text: &str) -> bool {
    let lines = labelled_lines(text).map(|(_, line)| bare(line));
    let lines = Vec::from_iter(lines.filter(|line| !line.is_empty()).take(200));
    let roles = Vec::from_iter(lines.iter().filter_map(|line| Some(labelled(line)?.0)));
    let pairs = roles.windows(2).filter(|pair| pair == &[Role::Question, Role::Answer]).count();
    pairs > 0 && pairs * 12 >= lines.len()
}

/// The line on which it begins, and its texts.
#[derive(Default)]
struct Card {
    line: usize,
    question: String,
    answer: String,
}

impl Card {
    fn close(self, collector: &mut Collector) -> Result {
        let Self { line, question, answer } = self;
        let draft =
            Draft { question, right: vec![answer], markup: Markup::Markdown, ..Draft::default() };
        if line == 0 { Ok(()) } else { collector.add(line, Ok::<_, Reason>(draft), Vec::new) }
    }
}

/// Labels such as "Options" or "Topic", which count if at least half of the cards have them.
fn further_labels(text: &str) -> Vec<String> {
    let (mut cards, mut uses) = (0, BTreeMap::<String, usize>::new());
    for line in text.lines().take(2000).map(bare) {
        match (labelled(&line), label_and_text(&line)) {
            (Some((role, _)), _) => cards += usize::from(role == Role::Question),
            (None, Some((label, _))) if !label.is_empty() => *uses.entry(label).or_default() += 1,
            _ => {}
        }
    }
    uses.into_iter()
        .filter(|&(_, count)| count > 2 && count * 2 >= cards)
        .map(|it| it.0)
        .take(8)
        .collect()
}

/// Each card becomes a row of a table, with the labels as its header. A text goes on until the next
/// label or empty line.
pub fn read_labelled(text: &str, collector: &mut Collector) -> Result {
    let (known, further) =
        ([Role::Question, Role::Answer, Role::Explanation], further_labels(text));
    let header =
        ["question", "answer", "explanation"].into_iter().chain(further.iter().map(String::as_str));
    let (mut rows, mut open) = (vec![Row::of(0, header)], None);
    for (number, raw) in labelled_lines(text) {
        let line = bare(raw);
        let start = match labelled(&line) {
            Some((role, text)) => known.iter().position(|&it| it == role).zip(Some(text)),
            None => label_and_text(&line).and_then(|(label, text)| {
                Some((known.len() + further.iter().position(|it| *it == label)?, text))
            }),
        };
        if matches!(start, Some((0, _))) {
            rows.push(Row::of(number, []));
        }
        if rows.len() > MAX_ROWS {
            return Err(ImportError::TooManyQuestions);
        }
        open = start.map(|it| it.0).or(open.filter(|_| !raw.starts_with('#')));
        let (Some(column), [_, .., row]) = (open, &mut rows[..]) else { continue };
        if line.is_empty() && column > 0 && !row.cell(column).is_empty() {
            open = None;
        }
        let text = start.map_or(&*line, |it| it.1);
        match row.cells.get_mut(column).filter(|cell| !cell.is_empty()) {
            Some(cell) => cell.extend(["\n", text]),
            None => row.put(column, text.into()),
        }
    }
    Table { has_header: true, ..Table::of(rows) }.read(collector)
}

/// The two sides of a card on one line. Between backticks, `::` belongs to a program.
fn sides(line: &str) -> Option<(&str, &str)> {
    let is_outside = |&at: &usize| line[..at].matches('`').count().is_multiple_of(2);
    let at = line.match_indices("::").map(|it| it.0).take(20).find(is_outside)?;
    Some((&line[..at], line[at + 2..].strip_prefix(':').unwrap_or(&line[at + 2..])))
}

fn has_obsidian_cards(text: &str) -> bool {
    let mut prose = text.split("```").step_by(2).flat_map(str::lines);
    prose.any(|line| sides(line).is_some() || ["?", "??"].contains(&line.trim()))
}

pub fn is_tagged_for_obsidian(text: &str) -> bool {
    ["<!--SR:", "#flashcard", "- flashcards"].iter().any(|tag| text.contains(tag))
        && has_obsidian_cards(text)
}

pub fn is_obsidian(text: &str) -> bool {
    (text.starts_with("---\n") || super::markdown::is_document(text)) && has_obsidian_cards(text)
}

/// A card is one line with `::` in it, or a paragraph with a line that is only `?`.
pub fn read_obsidian(text: &str, collector: &mut Collector) -> Result {
    let (mut paragraph, mut is_answer, mut in_code) = (Card::default(), false, false);
    for (number, line) in (1..).zip(text.lines().chain([""])) {
        in_code ^= line.trim_start().starts_with("```");
        let line = line.split("<!--SR:").next().unwrap_or_default().trim();
        let is_tags = line.starts_with('#') && !line.starts_with("#include");
        let pair = sides(line).filter(|_| !in_code && !is_answer);
        if (line.is_empty() || is_tags || pair.is_some()) && !in_code {
            let finished = std::mem::take(&mut paragraph);
            if std::mem::take(&mut is_answer) {
                finished.close(collector)?;
            }
        }
        if let Some((question, answer)) = pair {
            let untagged = |text: &str| {
                Vec::from_iter(text.split(' ').filter(|it| !it.starts_with("#flashcard"))).join(" ")
            };
            let card =
                Card { line: number, question: untagged(question), answer: untagged(answer) };
            card.close(collector)?;
        } else if ["?", "??"].contains(&line) && paragraph.line > 0 {
            is_answer = true;
        } else if !line.is_empty() && (in_code || !is_tags) {
            paragraph.line = if paragraph.line == 0 { number } else { paragraph.line };
            *(if is_answer { &mut paragraph.answer } else { &mut paragraph.question }) +=
                &format!("{line}\n");
        }
    }
    Ok(())
}
