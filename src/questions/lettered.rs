//! A question, lettered choices, and a key line such as `ANSWER: B`, or a mark on one choice.

use super::{
    Collector, Reason, Result, Role,
    entry::{Candidate, Draft},
    headings, labels,
    lines::{bare, without_number},
    marks,
    markup::Markup,
};

/// Its place, its text, and whether it is marked as right.
fn choice(line: &str) -> Option<(usize, &str, bool)> {
    let line =
        line.strip_prefix("- ").or(line.strip_prefix(['•', '◦'])).unwrap_or(line).trim_start();
    let after =
        |signs: &[&str]| signs.iter().find_map(|sign| line.strip_prefix(sign)).map(str::trim_start);
    let marked = marks::as_right(line).or(after(&["[+]", "+", "=", ">"]));
    let unmarked = marked.or(after(&["[ ]", "[-]"])).unwrap_or(line);
    let named = unmarked
        .split_once(' ')
        .filter(|(word, _)| headings::role(word) == Role::Choice && word.len() > 2);
    let unmarked = named.map_or(unmarked, |(_, rest)| rest);
    let (place, text) = labels::split(unmarked)?;
    // "1)" numbers questions more often than choices.
    unmarked.starts_with(|c: char| !c.is_ascii_digit()).then_some((place, text, marked.is_some()))
}

/// The places that `Correct answer: B`, `Lösung - a, c` or `Respuesta: b) Lima` names, or the text after
/// a known label.
fn key(line: &str) -> Option<&str> {
    let (label, rest) =
        line.split_once([':', '=']).or(line.split_once(" - ")).or(line.rsplit_once(' '))?;
    let is_known = headings::role(label.trim_end_matches(" is")) == Role::Answer;
    let is_letter = labels::letter_place(rest.trim_matches([' ', '(', ')', '.'])).is_some();
    let is_label = line.contains(':') && label.split(' ').count() <= 3 && label.chars().count() > 1;
    (is_known || (is_label && is_letter)).then_some(rest.trim())
}

pub fn fits(text: &str) -> bool {
    let lines = Vec::from_iter(text.lines().map(bare).filter(|line| !line.is_empty()).take(300));
    let places = Vec::from_iter(lines.iter().map(|line| choice(line)));
    let has_key = (1..lines.len()).any(|it| places[it - 1].is_some() && key(&lines[it]).is_some());
    let runs =
        places.windows(2).filter(|pair| matches!(pair, [Some((0, ..)), Some((1, ..))])).count();
    has_key && (runs > 0 || lines.len() < 6) || runs * 12 >= lines.len().max(1) && runs > 0
}

#[derive(Default)]
struct Open {
    line: usize,
    question: String,
    /// Each with whether it is marked as right.
    choices: Vec<(String, bool)>,
    key: Option<String>,
    explanation: String,
}

impl Open {
    /// Returns whether the line belongs to this entry. `is_apart` if an empty one stands before it.
    fn take(&mut self, line: &str, is_apart: bool) -> bool {
        let is_numbered =
            |text: &str| without_number(text) != text || headings::role(text) == Role::Question;
        let is_open = self.line > 0 && self.key.is_none();
        let label = line.split_once(':').filter(|(label, _)| label.split(' ').count() <= 2);
        let remark = label.filter(|(label, _)| {
            headings::role(label) == Role::Explanation
                || (self.key.is_some() && !is_apart && !is_numbered(line))
        });
        if let Some((_, text, is_marked)) =
            choice(line).filter(|it| is_open && it.0 == self.choices.len())
        {
            self.choices.push((text.into(), is_marked));
        } else if let Some(key) = key(line).filter(|_| is_open && !self.choices.is_empty()) {
            self.key = Some(key.into());
        } else if let Some((_, text)) = remark {
            self.explanation = text.into();
        } else if is_numbered(line) || !is_open {
            return false;
        } else if self.choices.is_empty() && (!is_apart || is_numbered(&self.question)) {
            // "Question 7" may have a line of its own.
            let has_words = headings::role(&self.question) != Role::Question;
            self.question =
                format!("{} {line}", if has_words { &self.question } else { "" }).trim().into();
        } else if let Some((last, _)) =
            self.choices.last_mut().filter(|_| !is_apart && !line.ends_with('?'))
        {
            *last += &format!(" {line}");
        } else {
            return false;
        }
        true
    }

    fn texts(&self) -> Vec<String> {
        [&self.question].into_iter().chain(self.choices.iter().map(|it| &it.0)).cloned().collect()
    }

    fn entry(&self, markup: Markup) -> Candidate {
        if self.choices.len() == 1 {
            return Err(Reason::OneChoice);
        }
        let key = self.key.as_deref().unwrap_or_default();
        let tokens = key.split(|c: char| !c.is_alphanumeric()).filter(|token| !token.is_empty());
        let by_text = self.choices.iter().position(|(text, _)| text.eq_ignore_ascii_case(key));
        let are_letters =
            tokens.clone().all(|it| it.chars().count() == 1 || ["and", "und"].contains(&it));
        let named: Vec<usize> = match labels::split(key) {
            _ if are_letters => tokens.filter_map(labels::letter_place).collect(),
            Some((place, _)) => vec![place],
            None => by_text
                .or(tokens
                    .take(1)
                    .find_map(|it| labels::letter_place(it).filter(|_| key.contains('('))))
                .into_iter()
                .collect(),
        };
        let weigh = |(place, (text, is_marked)): (usize, &(String, bool))| {
            let is_right = if self.key.is_some() { named.contains(&place) } else { *is_marked };
            (if is_right { 100.0 } else { 0.0 }, text.clone())
        };
        let weighed = self.choices.iter().enumerate().map(weigh).collect();
        let draft = Draft::weighed(without_number(&self.question).into(), weighed, true, markup)?;
        Ok(Draft { explanation: self.explanation.clone(), ..draft })
    }

    /// A heading or a remark between the questions is none of them.
    fn close(self, markup: Markup, collector: &mut Collector) -> Result {
        match self.choices.is_empty() && self.key.is_none() {
            true => Ok(()),
            false => collector.add(self.line, self.entry(markup), || self.texts()),
        }
    }
}

pub fn read(text: &str, collector: &mut Collector) -> Result {
    let markup = Markup::of_plain(text.lines());
    let (mut open, mut follows_gap) = (Open::default(), false);
    for (number, line) in (1..).zip(text.lines().map(bare)) {
        let is_apart = std::mem::replace(&mut follows_gap, line.is_empty());
        if !line.is_empty() && !open.take(&line, is_apart) {
            let fresh = Open { line: number, question: line.into(), ..Open::default() };
            std::mem::replace(&mut open, fresh).close(markup, collector)?;
        }
    }
    open.close(markup, collector)
}
