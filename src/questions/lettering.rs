//! Gives letters to choices that have bullets, numbers or letters with no bracket.

use super::{
    choice_lines::{Line, choice, is_bullet, is_own_key, named_key, unmarked, without_choice_word},
    labelled::labelled,
    labels, signs,
};

const LEAST_COUNTING_KEYS: usize = 8;
/// Stands for the ring of `②`, where other numbers have a point or a bracket.
const CIRCLED: u8 = b'O';

pub fn letter_choices(lines: &mut [Line]) {
    signs::letter_choices(lines);
    letter_bullets(lines);
    letter_numbers(lines);
    close_bare_letters(lines);
}

/// Whether the keys count the choices from 1. In a few questions, or among numbers, they may be the answers themselves.
fn do_keys_count(lines: &[Line]) -> bool {
    let keys = Vec::from_iter(lines.iter().filter_map(|(_, line)| named_key(line)));
    let places = keys.iter().filter(|key| matches!(key.as_bytes(), [b'1'..=b'9'])).count();
    let items = lines.iter().filter(|(_, line)| is_bullet(line));
    let with_numbers = items.clone().filter(|(_, line)| line.contains(char::is_numeric)).count();
    places >= LEAST_COUNTING_KEYS.max(keys.len() * 3 / 4)
        && !keys.contains(&"0")
        && with_numbers * 2 < items.count()
}

/// A list becomes choices if some of it is marked as right, or if a key follows it.
fn letter_bullets(lines: &mut [Line]) {
    let is_item = |line: &str| {
        is_bullet(line) && choice(line).is_none() && labelled(line).is_none() && !is_own_key(line)
    };
    let keys_count = do_keys_count(lines);
    let mut start = 0;
    while start < lines.len() {
        let mut count = lines[start..].iter().take_while(|(_, line)| is_item(line)).count();
        // The question may be the list's first item, with a bullet of its own.
        if let [first, others @ ..] = &mut lines[start..start + count]
            && others.len() > 1
            && first.1.ends_with(['?', ':', '？'])
            && !unmarked(&first.1).1
            && others.iter().all(|other| other.1.chars().next() != first.1.chars().next())
        {
            first.1 = unmarked(&first.1).0.into();
            (start, count) = (start + 1, count - 1);
        }
        let (items, after) = lines[start..].split_at_mut(count);
        let marked = items.iter().filter(|(_, line)| unmarked(line).1).count();
        let gap = after.iter().take(3).take_while(|(_, line)| line.is_empty()).count();
        let is_listed = |text: &str| items.iter().any(|(_, item)| unmarked(item).0 == text);
        let is_repeated = after.first().is_some_and(|(_, line)| is_listed(line));
        let mut below = after.iter_mut().take(gap.max(1) + 1).map(|(_, line)| line);
        let key_line = below.find(|line| is_own_key(line));
        if (2..=9).contains(&count)
            && ((1..count).contains(&marked) || key_line.is_some() || is_repeated)
        {
            key_line.filter(|_| keys_count).into_iter().for_each(letter_key);
            for (letter, (_, line)) in ('a'..).zip(items) {
                let (text, is_marked) = unmarked(line);
                *line = format!("{}{letter}) {text}", if is_marked { "*" } else { "" });
            }
        }
        start += count + 1;
    }
}

/// Of `2) Madrid`: its number with the sign after it, its text, and whether it is marked as right.
fn numbered(line: &str) -> Option<([u8; 2], &str, bool)> {
    let (bare, is_marked) = unmarked(line);
    if let Some((place, text)) = labels::circled(bare) {
        return Some(([b'1' + place as u8, CIRCLED], text, is_marked));
    }
    let &label @ [b'1'..=b'9', b'.' | b')'] = bare.as_bytes().first_chunk()? else { return None };
    let is_decimal = label[1] == b'.' && bare[2..].starts_with(|c: char| c.is_ascii_digit());
    (!is_decimal).then(|| (label, bare[2..].trim(), is_marked))
}

/// Numbered lines become choices on the same terms as a list, and their key gets letters too.
fn letter_numbers(lines: &mut [Line]) {
    let label = |lines: &[Line], at: usize| Some(numbered(&lines.get(at)?.1)?.0);
    for start in 1..lines.len() {
        let Some([b'1', sign]) = label(lines, start) else { continue };
        // The next question may have the next number, but its own first choice follows it.
        let is_item = |&(at, digit): &(usize, u8)| {
            label(lines, at) == Some([digit, sign])
                && !lines[at].1.ends_with('?')
                && label(lines, at + 1) != Some([b'1', sign])
        };
        let count = (start..).zip(b'1'..=b'9').take_while(is_item).count();
        let (items, after) = lines[start..].split_at_mut(count);
        let marked = items.iter().filter(|(_, line)| unmarked(line).1).count();
        let key_line = after.iter_mut().take(2).map(|it| &mut it.1).find(|line| is_own_key(line));
        if count < 2 || !((1..count).contains(&marked) || key_line.is_some()) {
            continue;
        }
        for (letter, (_, line)) in ('a'..).zip(items) {
            if let Some((_, text, is_marked)) = numbered(line) {
                *line = format!("{}{letter}) {text}", if is_marked { "*" } else { "" });
            }
        }
        key_line.into_iter().for_each(letter_key);
    }
}

fn letter_key(line: &mut String) {
    if let Some(letters) = named_key(line).and_then(as_letters) {
        *line = format!("answer: {letters}");
    }
}

/// One line such as "A Porto" may be a sentence. Three in the order of the alphabet are choices.
fn close_bare_letters(lines: &mut [Line]) {
    let mut lines =
        Vec::from_iter(lines.iter_mut().map(|it| &mut it.1).filter(|it| !it.is_empty()));
    for start in 1..lines.len() {
        let has_letter = |(letter, line): &(char, &&mut String)| {
            line.strip_prefix(*letter).is_some_and(|rest| rest.starts_with([' ', '\t', '/']))
        };
        let count = ('A'..='I').zip(&lines[start..]).take_while(has_letter).count();
        for line in
            lines[start..start + count].iter_mut().filter(|it| count > 2 && choice(it).is_none())
        {
            line.replace_range(1..2, ") ");
        }
    }
}

/// The key `2`, `1, 3`, `Option 2` or `2) Madrid`, with letters in place of its numbers.
fn as_letters(key: &str) -> Option<String> {
    let key = without_choice_word(key);
    let own_number = numbered(key).map(|([digit, _], ..)| char::from(digit).to_string());
    let numbers = own_number.as_deref().unwrap_or(key);
    let letter = |number: &str| ('a'..='i').nth(number.parse::<usize>().ok()?.checked_sub(1)?);
    let all = numbers.split([',', ';', ' ']).filter(|it| !it.is_empty());
    all.map(|number| Some(format!("{} ", letter(number)?))).collect()
}
