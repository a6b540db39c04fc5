//! What one line of a multiple-choice text is: a choice, a key, or part of a list of answers.

use super::{Role, headings, labels, marks};

pub const BULLETS: [&str; 13] =
    ["- ", "* ", "+ ", "•", "▪", "●", "‣", "◦", "○", "☐", "-", "+", ":white_large_square:"];

const AFTER_LABEL: [char; 4] = [':', '=', '：', '】'];

/// Its number in the file, and its text, which is empty for a gap.
pub type Line = (usize, String);

/// Its place, its text, and whether it is marked as right.
pub fn choice(line: &str) -> Option<(usize, &str, bool)> {
    let (unmarked, is_marked) = unmarked(line);
    let unmarked = without_choice_word(unmarked);
    let (place, text) = labels::split(unmarked)?;
    let text = text.strip_prefix('*').filter(|_| is_marked && line.ends_with('*')).unwrap_or(text);
    // "1)" numbers questions more often than choices.
    unmarked.starts_with(|c: char| !c.is_numeric()).then_some((place, text, is_marked))
}

/// Of "Option B", the letter.
pub fn without_choice_word(text: &str) -> &str {
    let is_word = |word: &str| word.chars().count() > 1 && word.chars().all(char::is_alphabetic);
    let named = text
        .split_once(' ')
        .filter(|(word, _)| is_word(word) && headings::role(word) == Role::Choice);
    named.map_or(text, |(_, rest)| rest)
}

/// Without its bullet and its mark, and whether that says that it is right.
pub fn unmarked(line: &str) -> (&str, bool) {
    let without = |text, signs: &[&str]| {
        signs.iter().find_map(|sign| str::strip_prefix(text, sign)).map(str::trim_start)
    };
    let is_lettered_star = line.starts_with("* ") && labels::split(&line[2..]).is_some();
    let rest = without(line, &BULLETS).filter(|_| !is_lettered_star).unwrap_or(line);
    // In front of a letter, any of these signs can only point at it.
    let pointed = rest.trim_start_matches(['@', '>', '!', '→', '►', '➡', '👉']);
    let is_lettered = |text: &&str| text.len() < rest.len() && labels::split(text).is_some();
    let pointed = Some(pointed.trim_start()).filter(is_lettered);
    // Some cross the right choice, and others the wrong ones.
    let rest = without(rest, &["X ", "x "]).filter(is_lettered).unwrap_or(rest);
    match pointed.or(marks::as_right(rest)).or(without(rest, &["[+]", "=", ">", "☑"])) {
        Some(text) => (text, true),
        None => {
            (without(rest, &["[ ]", "[-]", "( )", "❌"]).unwrap_or(rest), line.starts_with('+'))
        }
    }
}

/// The places that `Correct answer: B`, `Lösung - a, c` or `Respuesta: b) Lima` names, or the text after
/// a known label.
pub fn key(line: &str) -> Option<&str> {
    if let Some(key) = labels::letter_place(line).map(|_| line).or_else(|| named_key(line)) {
        return Some(key);
    }
    let (label, rest) =
        line.split_once(AFTER_LABEL).or(line.split_once(" - ")).or(line.rsplit_once(' '))?;
    let is_letter = labels::letter_place(rest.trim_matches([' ', '(', ')', '.'])).is_some();
    let is_label =
        line.contains([':', '：']) && label.split(' ').count() <= 3 && label.chars().count() > 1;
    ((is_label && is_letter) || names_the_answer(label)).then_some(rest.trim())
}

pub fn names_the_answer(label: &str) -> bool {
    label.len() < 40 && headings::role(label.trim_end_matches(" is")) == Role::Answer
}

/// What follows a label that is known to mean the right answer.
pub fn named_key(line: &str) -> Option<&str> {
    // With no colon, only as in "Answer 4. It was…".
    let before_sentence = || {
        let start = line.split_once(". ").map_or(line, |it| it.0);
        let (label, key) = start.rsplit_once(' ')?;
        matches!(key.as_bytes(), [b'1'..=b'9' | b'A'..=b'F'])
            .then_some((label, key))
            .filter(|_| start != line)
    };
    // A marked test has the pupil's own answer in front.
    let after_own =
        || line.split_once(AFTER_LABEL)?.1.split_once(AFTER_LABEL).filter(|it| it.1.len() < 6);
    let mut found =
        line.split_once(AFTER_LABEL).into_iter().chain(before_sentence()).chain(after_own());
    found.find(|(label, _)| names_the_answer(label)).map(|it| it.1.trim())
}

pub fn is_own_key(line: &str) -> bool {
    named_key(line).is_some()
}

/// Of a line in a list of answers, such as `1. B  2. A`: each question's number and its letter.
pub fn sheet_entries(line: &str) -> Vec<(usize, &str)> {
    let entry = |pair: &[&'_ str]| pair[0].parse::<usize>().ok().zip(labels::letter_place(pair[1]));
    if !line.starts_with(|c: char| c.is_ascii_digit()) {
        return Vec::new();
    }
    let tokens = line.split([' ', '\t', '.', ')', ':', '-', '–', ',', ';']);
    let tokens = Vec::from_iter(tokens.filter(|token| !token.is_empty()));
    let is_sheet = tokens.len() % 2 == 0 && tokens.chunks(2).all(|pair| entry(pair).is_some());
    let pairs = tokens.chunks(2).filter(|_| is_sheet);
    pairs.filter_map(|pair| Some((pair[0].parse().ok()?, pair[1]))).collect()
}

pub fn is_bullet(line: &str) -> bool {
    let has_sign = BULLETS.iter().chain(&["[ ]", "[x]", "[X]", "☑"]).any(|it| line.starts_with(it));
    has_sign && !unmarked(line).0.is_empty() && !line.contains('\t')
}

/// Such as "Correct answer", with the key itself below it.
pub fn heads_a_key(line: &str) -> bool {
    let label = line.trim_end_matches([':', '：']);
    let has_own_key = || {
        key(line).is_some_and(|key| (1..=2).contains(&key.trim_matches(['(', ')']).chars().count()))
    };
    !label.contains([':', '：'])
        && labels::split(line).is_none()
        && names_the_answer(label)
        && unmarked(line).0 == line
        && !has_own_key()
}
