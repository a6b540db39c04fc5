//! A question, lettered choices, and a key line such as `ANSWER: B`, or a mark on one choice.

mod open;
mod sheet;

use std::collections::BTreeMap;

use self::{open::Open, sheet::Sheet};
use super::{
    Collector, Result,
    choice_lines::{Line, choice, key, named_key},
    marks::Marks,
    markup::Markup,
    notes,
    rows::Row,
    tidying, unwrapping,
};

/// Fewer lines below last choices may be the ends of choices that were wrapped.
const LEAST_REMARKS: usize = 4;
const QUESTIONS_SAMPLED: usize = 200;

pub fn fits(text: &str) -> bool {
    // A long table of contents may come first.
    let is_in_table = |line: &str| line.starts_with('|') && !unwrapping::is_choice_row(line);
    let lines = text.lines().filter(|line| !is_in_table(line) && !line.contains("](#")).take(1000);
    let start = Vec::from_iter(lines).join("\n");
    let lines = tidying::of(&start[..start.floor_char_boundary(60_000)]).into_iter();
    let lines = Vec::from_iter(lines.map(|it| it.1).filter(|line| !line.is_empty()).take(300));
    let places = Vec::from_iter(lines.iter().map(|line| choice(line)));
    let is_key = |it: usize| {
        let follows_choice = |back: usize| it >= back && places[it - back].is_some();
        follows_choice(1) && key(&lines[it]).is_some()
            || follows_choice(2) && named_key(&lines[it]).is_some()
    };
    let has_key = (0..lines.len()).any(is_key);
    // A choice may be wrapped over a few lines.
    let begins_run = |&at: &usize| {
        let mut below = (at + 1..lines.len()).take(3);
        let next = below.find(|&it| places[it].is_some() || lines[it].contains([':', '?']));
        matches!((places[at], next.and_then(|it| places[it])), (Some((0, ..)), Some((1, ..))))
    };
    let runs = (0..lines.len()).filter(begins_run).count();
    // Notes may have a list here and there that looks like choices.
    let is_sparse = runs < 3 && lines.len() > 60;
    has_key && (runs > 0 || lines.len() < 6) && !(is_sparse && notes::fits(text))
        || runs * 12 >= lines.len().max(1) && runs > 0
}

/// A paper's own mark for the right choice shows only in all its questions, as a table's does.
fn take_own_mark(entries: &mut [Open], shown: fn(&str) -> String) {
    let asked = entries.iter().filter(|it| !it.choices.is_empty()).take(QUESTIONS_SAMPLED);
    let row = |open: &Open| {
        let mut row = Row::default();
        open.choices.iter().for_each(|(text, _)| row.push(shown(text)));
        row
    };
    let rows = Vec::from_iter(asked.map(row));
    let columns = Vec::from_iter(0..rows.iter().map(|row| row.fields).max().unwrap_or(0));
    let Some(marks) = Marks::find(&Vec::from_iter(&rows), &columns) else { return };
    for choice in entries.iter_mut().filter(|it| it.lacks_key()).flat_map(|it| &mut it.choices) {
        let text = shown(&choice.0);
        let (text, is_right) = marks.read(&text);
        *choice = (text.into(), is_right);
    }
}

/// Where a paper has no other key, these words behind a choice are marks.
fn with_bracketed_mark(text: &str) -> String {
    let bare = [" x", " X", " OK", " - correct"].iter().find_map(|mark| text.strip_suffix(mark));
    bare.map_or(text.into(), |bare| format!("{bare} (x)"))
}

/// Where most last choices go on in the next line, and no others, that line is a hint or a button's label.
fn settle_tails(entries: &mut [Open]) {
    let count = |which: fn(&&Open) -> bool| entries.iter().filter(which).count();
    let (tails, wraps) = (count(|it| !it.tail.is_empty()), count(|it| it.has_wrapped_choice));
    let are_remarks = tails >= LEAST_REMARKS.max(3 * wraps).max(entries.len() / 2);
    let goes_on =
        |entry: &&mut Open| !are_remarks || entry.tail.trim_start().starts_with(char::is_lowercase);
    entries.iter_mut().filter(goes_on).for_each(Open::join_tail);
}

/// A line that keeps turning up below choices is a page's header, which may also cut into a question.
fn without_page_headers(mut lines: Vec<Line>) -> Vec<Line> {
    let mut uses = BTreeMap::<String, usize>::new();
    for [above, (_, line), below] in lines.array_windows() {
        // Right above a first choice, it is an instruction that many questions share.
        let is_between = choice(&above.1).is_some() && choice(&below.1).is_none_or(|it| it.0 > 0);
        let is_title = line.chars().count() > 5 && !line.starts_with(char::is_lowercase);
        if is_between && is_title && choice(line).is_none() && key(line).is_none() {
            *uses.entry(line.clone()).or_default() += 1;
        }
    }
    lines.retain(|(_, line)| uses.get(line).is_none_or(|&count| count < LEAST_REMARKS));
    lines
}

/// A heading or a remark between the questions is none of them. An open question stays, to be listed as skipped.
fn close_last(entries: &mut Vec<Open>) {
    entries.pop_if(|last| {
        last.take_key_from_question();
        let is_open = last.question.contains(['?', '？']) && last.number.is_some();
        !last.is_question() && !is_open
    });
}

/// A line such as "Show the answer" may stand between the choices and their key.
fn pass_over_remark(entries: &mut Vec<Open>, line: &str) {
    if let [.., asked, remark] = &entries[..]
        && asked.lacks_key()
        && !remark.is_question()
        && remark.number.is_none()
        && named_key(line).is_some_and(|key| !asked.named_by(key).is_empty())
    {
        entries.pop();
    }
}

pub fn read(text: &str, collector: &mut Collector) -> Result {
    let (mut entries, mut follows_gap, mut sheet) =
        (vec![Open::default()], false, Sheet::default());
    let mut lines = without_page_headers(tidying::of(text)).into_iter().peekable();
    while let Some((number, line)) = lines.next() {
        // Right above a first choice stands its question, and never the end of the last choice before.
        let is_above_choices =
            lines.peek().and_then(|next| choice(&next.1)).is_some_and(|it| it.0 == 0);
        let has_choices = entries.last().is_some_and(|last| !last.choices.is_empty());
        let is_apart = std::mem::replace(&mut follows_gap, line.is_empty())
            || (is_above_choices && has_choices);
        if line.is_empty() || (!is_above_choices && sheet.take(&line, &entries)) {
            continue;
        }
        pass_over_remark(&mut entries, &line);
        if !entries.last_mut().is_some_and(|open| open.take(&line, is_apart)) {
            close_last(&mut entries);
            entries.push(Open::new(number, line));
        }
    }
    close_last(&mut entries);
    settle_tails(&mut entries);
    sheet.hand_out(&mut entries);
    take_own_mark(&mut entries, str::to_owned);
    if entries.iter().all(|it| it.choices.is_empty() || it.lacks_key()) {
        take_own_mark(&mut entries, with_bracketed_mark);
    }
    let (markup, is_markdown) = (Markup::of_plain(text.lines()), unwrapping::is_markdown(text));
    entries
        .iter()
        .try_for_each(|it| collector.add(it.line, it.entry(markup, is_markdown), || it.texts()))
}
