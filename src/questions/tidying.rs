//! The many ways to type a multiple-choice question, brought into one: a line for each choice, with its
//! letter, and a line for the key.

use std::collections::VecDeque;

use super::{
    Role,
    choice_lines::{
        Line, choice, heads_a_key, is_bullet, is_own_key, key, named_key, sheet_entries, unmarked,
    },
    headings, labels, lettering,
    unwrapping::plain_lines,
    words,
};

pub fn of(text: &str) -> Vec<Line> {
    let is_instruction = |line: &str| {
        let asks = || words::SELECT_ONE.split('|').any(|it| line.to_lowercase().starts_with(it));
        line.len() < 60
            && line.ends_with([':', '：'])
            && (asks() || headings::role(line) == Role::Choice)
    };
    let mut rest = VecDeque::from(plain_lines(text));
    rest.retain(|(_, line)| !is_instruction(line));
    let mut lines = Vec::<Line>::new();
    while let Some((number, line)) = rest.pop_front() {
        let next = rest.iter().take(4).position(|(_, line)| !line.is_empty());
        let next_line = next.map_or("", |place| &rest[place].1);
        let is_heading = heads_a_key(&line);
        let is_key =
            key(next_line).is_some() && next_line.contains(':') && choice(next_line).is_none();
        let has_boxes = next_line.contains("[ ]") || next_line.to_lowercase().contains("[x]");
        let heads_choices = has_boxes || (is_bullet(next_line) && choice(next_line).is_none());
        if is_heading
            && (is_key
                || heads_choices
                || is_own_key(next_line)
                || !sheet_entries(next_line).is_empty())
        {
            lines.push((number, String::new()));
        } else if let Some(place) = next.filter(|_| is_heading && names_a_choice(next_line, &lines))
        {
            lines.push((number, format!("answer: {next_line}")));
            rest.drain(..=place);
        } else if let Some(place) = next.filter(|_| is_lone_letter(&line, next_line, &lines)) {
            lines.push((number, format!("{line} {next_line}")));
            rest.drain(..=place);
        } else if let Some((last, key)) = with_own_key(&line) {
            lines.extend([(number, last.into()), (number, format!("answer: {key}"))]);
        } else if let Some(parts) = unfolded(&line, next_line).or_else(|| side_by_side(&line)) {
            // A question that fits on one line does not go on in the next.
            let gap = choice(parts[0]).is_none().then_some("");
            lines.extend(parts.into_iter().chain(gap).map(|part| (number, part.to_owned())));
        } else {
            lines.push((number, line));
        }
    }
    keep_own_stars(&mut lines);
    lettering::letter_choices(&mut lines);
    lines
}

/// In a paper that has key lines, a rare star at a line's end belongs to its text, as in `SELECT *`.
/// A soft hyphen behind it keeps it from being taken for a mark, and goes with the other invisible signs.
fn keep_own_stars(lines: &mut [Line]) {
    let keys =
        lines.iter().filter(|(_, line)| named_key(line).is_some_and(|key| !key.is_empty())).count();
    let starred = Vec::from_iter(lines.iter_mut().filter(|(_, line)| line.ends_with('*')));
    // If they were marks, each question would have one.
    if starred.len() * 4 < keys * 3 {
        starred.into_iter().for_each(|(_, line)| line.push('\u{ad}'));
    }
}

/// A page that was copied from a browser has each choice's letter on a line of its own.
fn is_lone_letter(line: &str, next: &str, above: &[Line]) -> bool {
    let letter = line.strip_suffix(['.', ')']).and_then(labels::letter_place);
    let last = above.iter().rev().find(|(_, line)| !line.is_empty()).and_then(|it| choice(&it.1));
    letter == Some(last.map_or(0, |(place, ..)| place + 1))
        && choice(next).is_none()
        && !is_own_key(next)
}

/// A card from Quizlet has its back on the line of its last choice, behind a tab.
fn with_own_key(line: &str) -> Option<(&str, &str)> {
    let (last, key) = line.rsplit_once('\t')?;
    let (own_place, ..) =
        choice(last).filter(|it| it.0 > 0 && !it.1.is_empty() && !last.contains('\t'))?;
    let place = labels::letter_place(key).or(choice(key).map(|it| it.0))?;
    (place <= own_place).then_some((last, key))
}

/// By its letter or its text. A key may also be missing, and then the next question follows its label.
fn names_a_choice(key: &str, above: &[Line]) -> bool {
    let mut choices = above.iter().rev().take(12).filter_map(|(_, line)| choice(line));
    // As "B Madrid" does, whose letter has no bracket.
    let has_letter = key.split_once(' ').is_some_and(|it| labels::letter_place(it.0).is_some());
    let is_repeated = has_letter && above.iter().rev().take(20).any(|(_, line)| line == key);
    labels::letter_place(key).is_some()
        || choice(key).is_some()
        || is_repeated
        || choices.any(|it| it.1 == key)
}

/// A line with several choices in it, and perhaps with its question and its key. Running text has
/// letters like these too, so a key, a mark or a further choice must bear them out.
fn unfolded<'a>(line: &'a str, next: &str) -> Option<Vec<&'a str>> {
    let mut parts = labels::unfolded(line).filter(|_| !line.contains('\t'))?;
    let last = parts.pop()?;
    let key_start =
        last.match_indices(' ').map(|(at, _)| at).find(|&at| is_own_key(&last[at + 1..]));
    let (last, own_key) = last.split_at(key_start.unwrap_or(last.len()));
    parts.extend([last, own_key.trim()]);
    // A sentence has commas between its choices, but a table has one after its question too.
    if !parts[0].ends_with([',', ';']) && !parts[0].is_empty() {
        parts.iter_mut().for_each(|part| *part = part.trim_end_matches([',', ';']));
    }
    let is_in_cells = parts.iter().any(|part| part.ends_with([',', ';', '|', '~', '=', '{']));
    let is_borne_out = !own_key.is_empty()
        || is_own_key(next)
        || choice(next).is_some_and(|(place, ..)| place + 2 == parts.len())
        || parts[1..].iter().any(|part| unmarked(part).1)
        || (parts[0].is_empty() && parts.len() > 4);
    parts.retain(|part| !part.is_empty());
    (is_borne_out && !is_in_cells).then_some(parts)
}

/// Short choices that are set in columns, as in `C. Porto    D. Madrid`.
fn side_by_side(line: &str) -> Option<Vec<&str>> {
    let (first, ..) = choice(line)?;
    let mut starts = vec![0];
    for (start, _) in line.char_indices().skip(3) {
        let (before, rest) = line.split_at(start);
        // Chinese needs no space, and its own signs after a letter are clear enough.
        let is_apart = before.ends_with(['\t', '\u{3000}'])
            || before.ends_with("  ")
            || (rest.chars().nth(1).is_some_and(|sign| "、．".contains(sign))
                && !before.ends_with(|c: char| c == '、' || c.is_ascii_alphabetic()));
        if is_apart && choice(rest).is_some_and(|(place, ..)| place == first + starts.len()) {
            starts.push(start);
        }
    }
    starts.push(line.len());
    (starts.len() > 2).then(|| starts.windows(2).map(|it| line[it[0]..it[1]].trim()).collect())
}
