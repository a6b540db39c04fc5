//! Cards whose lines have labels, such as `Q:` and `A:`. They are read as a table with those headings.

use super::{
    Collector, ImportError, MAX_ROWS, Result, Role, headings, labels, lines::bare, rows::Row,
    table::Table,
};

const LINES_SAMPLED: usize = 2000;
const MOST_LABELS: usize = 20;

/// The words of the label in front of a line, in lower case, and the text after it.
fn label_and_text(line: &str) -> Option<(Vec<String>, &str)> {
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
    Some((labels::words(label), text.trim()))
}

fn unnumbered(label: &[String]) -> String {
    let words = label.iter().filter(|word| word.parse::<u32>().is_err());
    Vec::from_iter(words.map(String::as_str)).join(" ")
}

fn role_of(label: &[String]) -> Option<Role> {
    let role = match unnumbered(label).as_str() {
        "f" | "p" | "d" | "v" | "в" => Role::Question,
        "a" | "r" | "o" | "о" => Role::Answer,
        name => headings::role(name),
    };
    matches!(role, Role::Question | Role::Answer | Role::Explanation).then_some(role)
}

/// Whether it begins a question, an answer or an explanation, and its text.
pub fn labelled(line: &str) -> Option<(Role, &str)> {
    let (label, text) = label_and_text(line)?;
    Some((role_of(&label)?, text))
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

/// A text whose labels are the bare words "Question" and "Answer", with colons behind them.
pub fn with_colons(text: &str) -> Option<String> {
    let start = || text.lines().take(LINES_SAMPLED);
    let has_colons =
        start().any(|line| matches!(labelled(line), Some((Role::Question | Role::Answer, _))));
    let with_colon = |line: &str| match line.split_once(' ') {
        Some((label @ ("Question" | "Answer"), rest)) => format!("{label}: {rest}\n"),
        _ => format!("{line}\n"),
    };
    let is_such = !has_colons && start().any(|line| line.starts_with("Answer "));
    is_such.then(|| String::from_iter(text.lines().map(with_colon))).filter(|text| fits(text))
}

pub fn fits(text: &str) -> bool {
    let lines = labelled_lines(text).map(|(_, line)| bare(line));
    let lines = Vec::from_iter(lines.filter(|line| !line.is_empty()).take(200));
    let roles = Vec::from_iter(lines.iter().filter_map(|line| Some(labelled(line)?.0)));
    let pairs = roles.windows(2).filter(|pair| pair == &[Role::Question, Role::Answer]).count();
    pairs > 0 && pairs * 12 >= lines.len()
}

/// The line's label as a column's heading, and its text. A number stays in it where it counts a
/// card's choices, as in "Answer 2:", which shows in a card that has several such lines.
fn heading_and_text(line: &str, has_choices: bool) -> Option<(String, &str)> {
    let (label, text) = label_and_text(line)?;
    let is_numbered = label.last().is_some_and(|word| word.parse::<u8>().is_ok());
    let heading = match role_of(&label) {
        Some(Role::Question) => "question".into(),
        Some(Role::Explanation) => "explanation".into(),
        Some(_) if has_choices && is_numbered => format!("answer {}", label.last()?),
        Some(_) => "answer".into(),
        None if has_choices => label.join(" "),
        None => unnumbered(&label),
    };
    Some((heading, text))
}

/// The usual three headings, the choices, and others such as "Topic" if half of the cards have them.
fn headings_of(text: &str, has_choices: bool) -> Vec<String> {
    let mut uses = Vec::from(["question", "answer", "explanation"].map(|it| (it.to_owned(), 0)));
    for line in text.lines().take(LINES_SAMPLED).map(bare) {
        let Some((heading, _)) = heading_and_text(&line, has_choices) else { continue };
        match uses.iter_mut().find(|it| it.0 == heading) {
            Some((_, count)) => *count += 1,
            None => uses.push((heading, 1)),
        }
    }
    let cards = uses[0].1;
    let counts = |(place, (heading, count)): &(usize, (String, usize))| {
        *place < 3
            || headings::role(heading) == Role::Also
            || (has_choices && headings::role(heading) == Role::Choice)
            || (!heading.is_empty() && *count > 2 && count * 2 >= cards)
    };
    uses.into_iter().enumerate().filter(counts).map(|(_, it)| it.0).take(MOST_LABELS).collect()
}

/// Whether some card has an answer with the number 1, and right below it one with a 2.
fn numbers_its_choices(text: &str) -> bool {
    let lines = text.lines().take(LINES_SAMPLED).map(bare).filter(|line| !line.is_empty());
    let labels = Vec::from_iter(lines.map(|line| label_and_text(&line).map(|it| it.0)));
    labels.windows(2).any(|pair| match pair {
        [Some(one), Some(next)] => {
            let is_series = one.last().is_some_and(|it| it == "1")
                && next.last().is_some_and(|it| it == "2")
                && unnumbered(one) == unnumbered(next);
            is_series
                && (role_of(one) == Some(Role::Answer)
                    || headings::role(&unnumbered(one)) == Role::Choice)
        }
        _ => false,
    })
}

/// Each card becomes a row of a table, with the labels as its header. A text goes on until the next
/// label or empty line.
pub fn read(text: &str, collector: &mut Collector) -> Result {
    let has_choices = numbers_its_choices(text);
    let header = headings_of(text, has_choices);
    let (mut rows, mut open) = (vec![Row::of(0, header.iter().map(String::as_str))], None);
    for (number, raw) in labelled_lines(text) {
        let line = bare(raw);
        let start = heading_and_text(&line, has_choices)
            .and_then(|(heading, text)| Some((header.iter().position(|it| *it == heading)?, text)));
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
