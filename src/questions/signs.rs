//! Quiz programs put a sign on every line, such as `?` on a question, `+` on its right choice and `=` on the wrong ones.

use std::collections::BTreeMap;

use super::{
    choice_lines::{Line, choice, is_own_key},
    labels::MOST_CHOICES,
    sample::is_nearly_all,
    words,
};

const LEAST_QUESTIONS: usize = 3;
const SIGNS: &str = "#?!+-=*@$%&^~:●○◉◯☐☑☒■□✓✔✗✘";
const RIGHT_SIGNS: &str = "+ +: %@ 1 true ● ◉ ☑ ☒ ■ ✓ ✔";
const LONGEST_TAG: usize = 20;

fn means_right(sign: &str) -> bool {
    let is_tag = sign.starts_with('<') && ["right>", "<correct"].iter().any(|it| sign.contains(it));
    is_tag || words::has(RIGHT_SIGNS, &sign.to_lowercase())
}

/// The sign in front of a line or a flag behind it, and the rest.
fn signed(line: &str) -> Option<(&str, &str)> {
    let tag = || {
        let end = line.strip_prefix('<')?.find('>').filter(|&end| end < LONGEST_TAG)?;
        Some(line.split_at(end + 2))
    };
    let in_front = || {
        // The second sign may belong to the text, as in "--5".
        let length = match line.as_bytes() {
            [b'0' | b'1', b' ' | b'\t', ..] => 1,
            [b'%' | b'+' | b'-', b'#' | b'@' | b'$' | b':', b' ', ..] | [b'S' | b'I', b':', ..] => {
                2
            }
            _ => line.chars().next().filter(|&it| SIGNS.contains(it))?.len_utf8(),
        };
        Some(line.split_at(length))
    };
    let behind = || {
        let (rest, flag) = line.rsplit_once([';', ',', '|', '\t', ' '])?;
        let is_flag = ["0", "1", "true", "false"].iter().any(|it| it.eq_ignore_ascii_case(flag));
        let is_row = rest.contains([';', '|', '\t'])
            || line[rest.len()..].starts_with(',') && rest.contains(',');
        (is_flag && !is_row).then(|| (flag, rest.trim_end_matches(',')))
    };
    let (sign, rest) =
        tag().or_else(in_front).or_else(behind).filter(|_| choice(line).is_none())?;
    // A sign of two characters may close its line too, the other way round.
    let closing = String::from_iter(sign.chars().rev());
    Some((sign, rest.strip_suffix(&closing).filter(|_| sign.len() == 2).unwrap_or(rest).trim()))
}

/// The places of each question's choices, if those two signs are on the right and the wrong ones.
fn runs(signs: &[(usize, &str)], right: &str, wrong: &str) -> Vec<Vec<usize>> {
    let is_choice = |it: &(usize, &str)| it.1 == right || it.1 == wrong;
    let all = signs.chunk_by(|one, next| is_choice(one) && is_choice(next));
    all.filter(|run| run.len() > 1).map(|run| run.iter().map(|it| it.0).collect()).collect()
}

/// The choices get letters, and the right ones a star.
pub fn letter_choices(lines: &mut [Line]) {
    let sign_at = |place: usize| signed(&lines[place].1).map_or("", |it| it.0);
    let filled = (0..lines.len()).filter(|&place| !lines[place].1.is_empty());
    let signs = Vec::from_iter(filled.map(|place| (place, sign_at(place))));
    let mut uses = BTreeMap::<&str, usize>::new();
    signs.iter().filter(|it| !it.1.is_empty()).for_each(|it| *uses.entry(it.1).or_default() += 1);
    let mut usual = Vec::from_iter(uses.iter().map(|(&sign, &count)| (count, sign)));
    usual.sort_by(|one, other| other.cmp(one));
    let Some(&(_, wrong)) = usual.first().filter(|it| !means_right(it.1)) else { return };
    let Some(&(_, right)) = usual.iter().find(|it| means_right(it.1)) else { return };
    let all = runs(&signs, right, wrong);
    let places = all.iter().filter_map(|run| {
        let mut marked = (0..run.len()).filter(|&it| sign_at(run[it]) == right);
        marked.next().filter(|_| marked.next().is_none() && run.len() <= MOST_CHOICES)
    });
    let places = Vec::from_iter(places);
    // An outline has a filled bullet above its hollow ones.
    let is_outline = !right.is_ascii() && places.iter().all(|&place| place == 0);
    // Statements that are true or false may stand below a topic.
    let asked = signs
        .iter()
        .filter(|it| lines[it.0].1.contains(['?', '？']) || lines[it.0].1.ends_with(':'));
    let (among, above): (Vec<&(usize, &str)>, Vec<_>) =
        asked.partition(|it| [right, wrong].contains(&it.1));
    let are_statements = right.starts_with(char::is_alphanumeric)
        && above.len() * 3 < all.len().max(3 * among.len());
    let are_most = all.iter().map(Vec::len).sum::<usize>() * 3 > signs.len();
    if places.len() < LEAST_QUESTIONS
        || places.len() * 2 <= all.len()
        || !are_most
        || is_outline
        || are_statements
    {
        return;
    }
    let is_on_questions = |&&(count, sign): &&(usize, &str)| {
        sign != right && sign != wrong && is_nearly_all(count, all.len())
    };
    let others = Vec::from_iter(usual.iter().filter(is_on_questions).map(|it| it.1.to_owned()));
    let right = right.to_owned();
    if lines.iter().filter(|(_, line)| is_own_key(line)).count() * 2 > all.len() {
        return;
    }
    for (_, line) in &mut *lines {
        if let Some((_, text)) = signed(line).filter(|it| others.iter().any(|sign| sign == it.0)) {
            *line = text.into();
        }
    }
    for run in all.iter().filter(|run| run.len() <= MOST_CHOICES) {
        for (letter, &place) in ('a'..).zip(run) {
            if let Some((sign, text)) = signed(&lines[place].1) {
                lines[place].1 =
                    format!("{}{letter}) {text}", if sign == right { "*" } else { "" });
            }
        }
    }
}
