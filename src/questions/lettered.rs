//! A question, lettered choices, and a key line such as `ANSWER: B`, or a mark on one choice.

use std::collections::BTreeMap;

use super::{
    Collector, Reason, Result, Role,
    choice_lines::{Line, choice, key, named_key, sheet_entries, without_choice_word},
    entry::{BLANK, Candidate, Draft},
    headings,
    labelled::labelled,
    labels,
    lines::{number_of, without_number},
    markup::Markup,
    tidying, words,
};

/// Fewer lines that are alike may be the ends of choices that were wrapped.
const LEAST_REPEATS: usize = 4;

pub fn fits(text: &str) -> bool {
    // A long table of contents may come first.
    let lines =
        text.lines().filter(|line| !line.starts_with('|') && !line.contains("](#")).take(1000);
    let start = Vec::from_iter(lines).join("\n");
    let lines = tidying::of(&start[..start.floor_char_boundary(60_000)]).into_iter();
    let lines = Vec::from_iter(lines.map(|it| it.1).filter(|line| !line.is_empty()).take(300));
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
    /// Returns whether the line belongs to this entry. `is_apart` if an empty one stands before it.
    fn take(&mut self, line: &str, is_apart: bool) -> bool {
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
                || self.question.contains([':', '.']);
            self.question += if has_words { "" } else { ":" };
            go_on(&mut self.question, line);
        } else if let Some((last, _)) =
            self.choices.last_mut().filter(|_| !is_apart && !line.contains('?'))
        {
            go_on(last, line);
        } else {
            return false;
        }
        true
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

    fn texts(&self) -> Vec<String> {
        [&self.question].into_iter().chain(self.choices.iter().map(|it| &it.0)).cloned().collect()
    }

    fn is_question(&self) -> bool {
        !self.choices.is_empty() || self.key.is_some()
    }

    /// A filled-in paper has the key in the question's gap, as in "Spain's capital is ( B )."
    fn take_key_from_question(&mut self) {
        if let Some(start) = self.question.rfind(['(', '（']).filter(|_| !self.is_question())
            && let Some(word) = verdict_line(&self.question[start..])
        {
            self.key = Some(word.into());
            self.question.truncate(start);
        }
        let is_key = |inside: &str| {
            let is_letter = |c: char| ('A'..).take(self.choices.len()).any(|it| it == c);
            !inside.trim().is_empty() && inside.chars().all(|c| is_letter(c) || c.is_whitespace())
        };
        let gaps = self.question.rmatch_indices(['(', '（']).filter_map(|(start, open)| {
            let (inside, rest) = self.question[start + open.len()..].split_once([')', '）'])?;
            is_key(inside).then(|| {
                (inside.trim().into(), format!("{}{BLANK}{rest}", &self.question[..start]))
            })
        });
        let is_unkeyed = self.key.is_none() && !self.choices.iter().any(|it| it.1);
        if let Some((key, question)) = gaps.take(1).last().filter(|_| is_unkeyed) {
            (self.key, self.question) = (Some(key), question);
        }
    }

    /// The places of the choices that the key names.
    fn named_by(&self, key: &str) -> Vec<usize> {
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
            None => Vec::from_iter(
                tokens.take(1).find_map(labels::letter_place).filter(|_| key.contains('(')),
            ),
        }
    }

    fn entry(&self, markup: Markup, is_markdown: bool) -> Candidate {
        let shown = |text: &str| if is_markdown { tidying::unticked(text) } else { text.into() };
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

/// Any sign that ends just one choice of most questions, and not always the same one, marks the right one.
fn take_own_mark(entries: &mut [Open]) {
    let is_sign = |sign: &char| !sign.is_alphanumeric() && !".,;:?)]\"'”»。；".contains(*sign);
    let mut places = BTreeMap::<char, Vec<usize>>::new();
    for Open { choices, .. } in
        entries.iter().filter(|it| it.key.is_none() && !it.choices.iter().any(|it| it.1))
    {
        let ends = (0..)
            .zip(choices)
            .filter_map(|(place, it)| Some((it.0.chars().last().filter(is_sign)?, place)));
        if let [(sign, place)] = Vec::from_iter(ends)[..] {
            places.entry(sign).or_default().push(place);
        }
    }
    let is_mark = |places: &[usize]| {
        places.len() * 3 >= entries.len() * 2 && places.iter().any(|&it| it != places[0])
    };
    let Some((&sign, _)) = places.iter().find(|(_, places)| is_mark(places)) else { return };
    for (text, is_marked) in
        entries.iter_mut().flat_map(|it| &mut it.choices).filter(|it| it.0.ends_with(sign))
    {
        (*text, *is_marked) = (text.trim_end_matches(sign).into(), true);
    }
}

/// A page that was copied may have a line such as "Show answer" below the choices of every question.
fn without_boilerplate(mut lines: Vec<Line>) -> Vec<Line> {
    let mut uses = BTreeMap::<String, usize>::new();
    for pair in lines.windows(2).filter(|pair| choice(&pair[0].1).is_some()) {
        let line = &pair[1].1;
        if !line.is_empty() && choice(line).is_none() && key(line).is_none() {
            *uses.entry(line.clone()).or_default() += 1;
        }
    }
    lines.retain(|(_, line)| {
        uses.get(line).is_none_or(|&count| count < LEAST_REPEATS || line.chars().count() < 6)
    });
    lines
}

/// A heading or a remark between the questions is none of them.
fn close_last(entries: &mut Vec<Open>) {
    entries.pop_if(|last| {
        last.take_key_from_question();
        !last.is_question()
    });
}

pub fn read(text: &str, collector: &mut Collector) -> Result {
    let (mut entries, mut follows_gap) = (vec![Open::default()], false);
    // The keys that are listed apart from their questions, by number.
    let mut sheet = BTreeMap::<usize, Vec<String>>::new();
    let mut lines = without_boilerplate(tidying::of(text)).into_iter().peekable();
    while let Some((number, line)) = lines.next() {
        // Right above a first choice stands its question, and never the end of the last choice before.
        let is_above_choices =
            lines.peek().and_then(|next| choice(&next.1)).is_some_and(|it| it.0 == 0);
        let has_choices = entries.last().is_some_and(|last| !last.choices.is_empty());
        let is_apart = std::mem::replace(&mut follows_gap, line.is_empty())
            || (is_above_choices && has_choices);
        let keys = sheet_entries(&line);
        keys.iter().for_each(|&(number, key)| sheet.entry(number).or_default().push(key.into()));
        let is_taken = |open: &mut Open| open.take(&line, is_apart);
        if keys.is_empty() && !line.is_empty() && !entries.last_mut().is_some_and(is_taken) {
            close_last(&mut entries);
            entries.push(Open { line: number, question: line, ..Open::default() });
        }
    }
    close_last(&mut entries);

    let mut numbered = BTreeMap::<usize, Vec<&mut Open>>::new();
    for entry in entries.iter_mut().filter(|entry| entry.key.is_none() && !sheet.is_empty()) {
        numbered.entry(number_of(&entry.question).unwrap_or(0)).or_default().push(entry);
    }
    // Each chapter may count anew, and then each must have its keys.
    for (number, alike) in numbered {
        let keys = sheet.remove(&number).filter(|keys| keys.len() == alike.len());
        alike.into_iter().zip(keys.unwrap_or_default()).for_each(|(it, key)| it.key = Some(key));
    }
    take_own_mark(&mut entries);
    let (markup, is_markdown) = (Markup::of_plain(text.lines()), tidying::is_markdown(text));
    entries
        .iter()
        .try_for_each(|it| collector.add(it.line, it.entry(markup, is_markdown), || it.texts()))
}
