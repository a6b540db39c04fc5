//! One question of a paper, which takes in lines for as long as they belong to it.

use crate::questions::{
    Reason, Role,
    choice_lines::{choice, key, named_key, without_choice_word},
    entry::{BLANK, Candidate, Draft},
    headings,
    labelled::labelled,
    labels,
    lines::{number_of, without_number},
    markup::Markup,
    unwrapping, words,
};

const BEFORE_REMARK: [char; 6] = ['\t', '<', '–', '—', '(', '★'];

#[derive(Default)]
pub struct Open {
    pub line: usize,
    pub number: Option<usize>,
    pub question: String,
    /// Each with whether it is marked as right.
    pub choices: Vec<(String, bool)>,
    /// What stands right below the last choice so far. It may be the rest of it, or a remark.
    pub tail: String,
    pub has_wrapped_choice: bool,
    pub key: Option<String>,
    /// The key stands above the choices, if there are any.
    is_key_first: bool,
    /// A choice has the wrong letter, so the key may mean another than it names.
    is_misnumbered: bool,
    explanation: String,
}

/// Of a line that says only "true" or "false", perhaps in two languages: its last word.
fn verdict_line(line: &str) -> Option<&str> {
    let mut all = line.trim_matches(['(', ')', '（', '）']).split_whitespace();
    all.clone().all(|word| words::verdict(word).is_some()).then(|| all.next_back()).flatten()
}

/// Chinese and Japanese are wrapped inside their words.
fn go_on(text: &mut String, line: &str) {
    let is_spaceless = |c: char| ('\u{3000}'..='\u{9fff}').contains(&c);
    text.extend([
        if text.ends_with(is_spaceless) && line.starts_with(is_spaceless) { "" } else { " " },
        line,
    ]);
}

impl Open {
    pub fn new(line: usize, question: String) -> Self {
        Self { line, number: number_of(&question), question, ..Self::default() }
    }

    /// It has choices, and nothing says yet which is right.
    pub fn lacks_key(&self) -> bool {
        !self.choices.is_empty() && self.key.is_none() && !self.choices.iter().any(|it| it.1)
    }

    /// Returns whether the line belongs to this entry. `is_apart` if an empty one stands before it.
    pub fn take(&mut self, line: &str, is_apart: bool) -> bool {
        let is_numbered =
            |text: &str| without_number(text) != text || headings::role(text) == Role::Question;
        let is_open = self.line > 0 && self.key.is_none();
        let label =
            line.split_once([':', '：', '】']).filter(|(label, _)| label.split(' ').count() <= 2);
        let remark = label.filter(|(label, _)| {
            headings::role(label) == Role::Explanation
                || (self.key.is_some() && !is_apart && !is_numbered(line))
        });
        if let Some((_, text, is_marked)) =
            choice(line).filter(|it| (is_open || self.is_key_first) && it.0 == self.choices.len())
        {
            self.has_wrapped_choice |= !self.tail.is_empty();
            self.join_tail();
            self.choices.push((text.into(), is_marked));
        } else if let Some(key) = key(line).filter(|_| is_open && !self.choices.is_empty()) {
            self.key = Some(key.into());
        } else if let Some(key) =
            named_key(line).filter(|it| is_open && !it.is_empty() && is_numbered(&self.question))
        {
            (self.key, self.is_key_first) = (Some(key.into()), true);
        } else if let Some((Role::Answer, key)) =
            labelled(line).filter(|it| is_open && self.choices.len() > 1 && it.1.len() == 1)
        {
            self.key = Some(key.into());
        } else if is_open && self.choices.len() > 1 && self.has_as_choice(line) {
            self.key = Some(line.into());
        } else if let Some(word) = verdict_line(line).filter(|_| is_open && self.is_statement()) {
            self.choices.push((word.into(), false));
        } else if choice(line).is_some() && is_open && !self.choices.is_empty() && !is_apart {
            self.is_misnumbered = true;
        } else if let Some((_, text)) = remark {
            self.explanation = text.into();
        } else if is_numbered(line) || !is_open {
            return false;
        } else if self.choices.is_empty() && (!is_apart || is_numbered(&self.question)) {
            // "Question 7" may have a line of its own.
            let has_words = headings::role(&self.question) != Role::Question
                || self.question.contains([':', '：', '.']);
            self.question += if has_words { "" } else { ":" };
            go_on(&mut self.question, line);
            self.number = number_of(&self.question);
        } else if !self.choices.is_empty() && !is_apart && !line.contains('?') {
            go_on(&mut self.tail, line);
        } else {
            return false;
        }
        true
    }

    pub fn join_tail(&mut self) {
        if let Some((last, _)) = self.choices.last_mut().filter(|_| !self.tail.is_empty()) {
            go_on(last, std::mem::take(&mut self.tail).trim_start());
        }
    }

    /// With its letter, or without.
    fn has_as_choice(&self, line: &str) -> bool {
        let lettered =
            choice(line).filter(|it| self.choices.get(it.0).is_some_and(|own| own.0 == it.1));
        lettered.is_some() || self.choices.iter().any(|it| it.0 == line)
    }

    /// It has no choices so far, other than "true" and "false".
    fn is_statement(&self) -> bool {
        self.choices.len() < 2 && self.choices.iter().all(|it| words::verdict(&it.0).is_some())
    }

    pub fn texts(&self) -> Vec<String> {
        [&self.question].into_iter().chain(self.choices.iter().map(|it| &it.0)).cloned().collect()
    }

    pub fn is_question(&self) -> bool {
        !self.choices.is_empty() || self.key.is_some()
    }

    /// A filled-in paper has the key in the question's gap, as in "Spain's capital is ( B )."
    pub fn take_key_from_question(&mut self) {
        if let Some(start) = self.question.rfind(['(', '（']).filter(|_| !self.is_question())
            && let Some(word) = verdict_line(&self.question[start..])
        {
            self.key = Some(word.into());
            self.question.truncate(start);
        }
        // After a whole sentence, one letter is enough.
        if let Some((statement, verdict)) =
            self.question.rsplit_once(". (").filter(|_| !self.is_question())
            && ["T)", "V)", "F)"].contains(&verdict)
        {
            self.key = Some(if verdict == "F)" { "✗" } else { "✓" }.into());
            self.question = format!("{statement}.");
        }
        let is_key = |inside: &str| {
            let is_letter = |c: char| ('A'..).take(self.choices.len()).any(|it| it == c);
            !inside.trim().is_empty() && inside.chars().all(|c| is_letter(c) || c.is_whitespace())
        };
        let gaps = self.question.rmatch_indices(['(', '（']).filter_map(|(start, open)| {
            let (inside, rest) = self.question[start + open.len()..].split_once([')', '）'])?;
            is_key(inside).then(|| {
                let before = &self.question[..start];
                // In front of the question's number or behind its end, it fills no gap.
                let is_outside = before.is_empty() && number_of(rest.trim_start()).is_some()
                    || rest.is_empty() && before.trim_end().ends_with(['?', '？']);
                let question = format!("{before}{}{rest}", if is_outside { "" } else { BLANK });
                (inside.trim().into(), question.trim().into())
            })
        });
        if let Some((key, question)) = gaps.take(1).last().filter(|_| self.lacks_key()) {
            (self.key, self.question) = (Some(key), question);
        }
    }

    /// The places of the choices that the key names.
    pub fn named_by(&self, key: &str) -> Vec<usize> {
        let key = Some(without_choice_word(key)).filter(|rest| rest.len() < 4).unwrap_or(key);
        let tokens = key.split(|c: char| !c.is_alphanumeric()).filter(|token| !token.is_empty());
        let agrees =
            |text: &str| words::verdict(key).is_some_and(|it| Some(it) == words::verdict(text));
        let by_text = self
            .choices
            .iter()
            .position(|(text, _)| text.eq_ignore_ascii_case(key) || agrees(text));
        let letters = Vec::from_iter(tokens.clone().filter_map(labels::letter_place));
        let are_letters =
            tokens.clone().all(|it| it.chars().count() == 1 || ["and", "und"].contains(&it));
        let is_run = key.bytes().all(|it| (b'A'..=b'I').contains(&it)) && key.bytes().is_sorted();
        match labels::split(key) {
            // A "β" among the choices is no label.
            _ if let Some(place) = by_text.filter(|_| !key.is_ascii()) => vec![place],
            _ if are_letters && !letters.is_empty() => letters,
            // As in "a) Porto and c) Pisa", unless that is one choice's own text.
            Some((place, text)) if self.choices.get(place).is_some_and(|it| it.0 == text) => {
                vec![place]
            }
            _ if let Some(place) = by_text => vec![place],
            Some(_) => key
                .split(' ')
                .filter(|it| it.ends_with(')') || key.starts_with(it))
                .filter_map(|it| Some(labels::split(&format!("{it} "))?.0))
                .collect(),
            // As in "Madrid (B)", or "B, Madrid".
            None if let [place] = letters[..]
                && self.choices.get(place).is_some_and(|it| key.contains(&it.0)) =>
            {
                vec![place]
            }
            None if is_run => key.bytes().map(|letter| usize::from(letter - b'A')).collect(),
            // As in "B – since 1561".
            None => {
                key.split_once(BEFORE_REMARK).map_or(Vec::new(), |it| self.named_by(it.0.trim()))
            }
        }
    }

    pub fn entry(&self, markup: Markup, is_markdown: bool) -> Candidate {
        let shown = |text: &str| if is_markdown { unwrapping::unticked(text) } else { text.into() };
        let question = without_number(&self.question).into();
        let draft = match (&self.choices[..], &self.key) {
            _ if self.is_misnumbered => return Err(Reason::Malformed),
            // Another question's choices stand where this one's question should.
            _ if labels::is_list(&self.question) => return Err(Reason::Malformed),
            ([(verdict, _)], None) | ([], Some(verdict))
                if let Some(is_true) = words::verdict(verdict) =>
            {
                match words::truth_value(verdict) {
                    Some(_) => {
                        Draft { question, right: vec![verdict.clone()], markup, ..Draft::default() }
                    }
                    None => Draft { markup, ..Draft::true_or_false(question, is_true) },
                }
            }
            ([], None) => return Err(Reason::OtherKind),
            ([_], _) => return Err(Reason::OneChoice),
            // Its choices were not recognised.
            ([], Some(key)) if key.len() == 1 || !self.named_by(key).is_empty() => {
                return Err(Reason::NoneRight);
            }
            ([], Some(key)) => {
                Draft { question, right: vec![shown(key)], markup, ..Draft::default() }
            }
            (choices, key) => {
                let named = key.as_deref().map(|key| self.named_by(key));
                let weighed = choices.iter().enumerate().map(|(place, (text, is_marked))| {
                    let is_right = named.as_ref().map_or(*is_marked, |it| it.contains(&place));
                    (if is_right { 100.0 } else { 0.0 }, shown(text))
                });
                Draft::weighed(question, weighed.collect(), true, markup)?
            }
        };
        Ok(Draft { explanation: self.explanation.clone(), ..draft })
    }
}
