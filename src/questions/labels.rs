//! The letters and numbers by which choices are named.

/// As many as there are letters and digits for.
pub const MOST_CHOICES: usize = 9;
/// Papers count their choices in their own script.
const ALPHABETS: [&str; 8] =
    ["abcdefghi", "абвгде", "αβγδε", "ａｂｃｄｅｆ", "アイウエオ", "กขคงจ", "أبجد", "אבגדה"];
const CIRCLED_NUMBERS: [&str; 2] = ["①②③④⑤⑥⑦⑧⑨", "❶❷❸❹❺❻❼❽❾"];

fn place_in(series: &[&str], sign: char) -> Option<usize> {
    series.iter().find_map(|all| all.chars().position(|known| known == sign))
}

/// From 0.
pub fn letter_place(text: &str) -> Option<usize> {
    let mut letters = text.chars().flat_map(char::to_lowercase);
    let letter = letters.next().filter(|_| letters.next().is_none())?;
    place_in(if letter.is_ascii() { &ALPHABETS[..1] } else { &ALPHABETS }, letter)
}

/// Of `② Newton`: the place that it names, and the text. "①②" names two statements, and is a text itself.
pub fn circled(text: &str) -> Option<(usize, &str)> {
    let first = text.chars().next().filter(|sign| !sign.is_ascii())?;
    let (place, rest) = (place_in(&CIRCLED_NUMBERS, first)?, &text[first.len_utf8()..]);
    rest.chars().all(|it| place_in(&CIRCLED_NUMBERS, it).is_none()).then_some((place, rest.trim()))
}

/// Of `B. Newton`, `(b) Newton` or `2) Newton`: the place that it names, and the text. Without a
/// space after the point "z.B." would be one too, and "2. Mai" is a date.
pub fn split(text: &str) -> Option<(usize, &str)> {
    if let Some(found) = circled(text) {
        return Some(found);
    }
    let text = text.strip_prefix(['(', '[', '（']).unwrap_or(text);
    let (label, rest) = text.split_at_checked(text.chars().next()?.len_utf8())?;
    let rest = rest.strip_prefix(' ').filter(|rest| rest.starts_with([')', '-'])).unwrap_or(rest);
    let is_word = |after: &str| {
        let may_begin =
            label.chars().all(char::is_uppercase) || !after.starts_with(|c: char| c.is_ascii());
        may_begin
            && !after.is_empty()
            && (after.chars().nth(1) != Some('.')
                || after.starts_with(|c: char| c.is_ascii_digit()))
    };
    let after = match rest.split_at_checked(rest.chars().next()?.len_utf8())? {
        (")" | "]" | "）", after) => after.strip_prefix(". ").unwrap_or(after),
        _ if letter_place(label).is_none() => return None,
        // So a physicist explains a symbol, and a learner a letter of another script.
        ("-" | ":" | "：", _)
            if place_in(&ALPHABETS[2..], label.chars().next()?.to_lowercase().next()?)
                .is_some() =>
        {
            return None;
        }
        ("．" | "、" | "：", after) => after,
        (":", after)
            if label.chars().all(char::is_uppercase)
                && after.starts_with(char::is_alphanumeric) =>
        {
            after
        }
        ("." | ":" | "-", after) if after.starts_with([' ', '\t', ')', '-']) => &after[1..],
        (".", after) if is_word(after) => after,
        _ => return None,
    };
    let place = letter_place(label).or_else(|| label.parse::<usize>().ok()?.checked_sub(1))?;
    Some((place, after.trim()))
}

/// Of `Spain? A. Porto B. Madrid`: what stands before the first letter, and then each choice with its letter.
pub fn unfolded(text: &str) -> Option<Vec<&str>> {
    let after_spaces = text.match_indices(char::is_whitespace).map(|(at, space)| at + space.len());
    let labels = [0].into_iter().chain(after_spaces).filter_map(|start| {
        let letter = text[start..].trim_start_matches(['(', '[']).chars().next()?;
        Some((start, split(&text[start..])?.0, letter)).filter(|_| !letter.is_numeric())
    });
    let labels = Vec::from_iter(labels);
    // An initial among choices with small letters is none of them.
    let in_case = |is_capital: bool| {
        let mut starts = vec![0];
        for &(start, place, letter) in &labels {
            if place + 1 == starts.len() && letter.is_uppercase() == is_capital {
                starts.push(start);
            }
        }
        starts
    };
    let mut starts = [true, false].map(in_case).into_iter().max_by_key(Vec::len)?;
    starts.push(text.len());
    (starts.len() > 3).then(|| starts.windows(2).map(|it| text[it[0]..it[1]].trim()).collect())
}

/// Whether the text is nothing but lettered items.
pub fn is_list(text: &str) -> bool {
    split(text).is_some() && unfolded(text).is_some_and(|parts| parts[0].is_empty())
}

/// Of a heading such as "OptionB", "antwort_2" or "C": its stem in lower case, and the place that it
/// names. Numbers count from 0 here.
pub fn in_series(heading: &str) -> Option<(String, usize)> {
    let mut words = words(heading);
    let index = |word: &str| word.parse().ok().filter(|&number| number < 10).or(letter_place(word));
    let place = words.iter().rposition(|word| index(word).is_some())?;
    let found = index(&words.remove(place))?;
    Some((words.join(" "), found))
}

/// In lower case, also those that only a capital or a digit sets apart. Kahoot explains each heading
/// after a dash, and others in brackets.
pub fn words(heading: &str) -> Vec<String> {
    let name =
        heading.split(" - ").next().and_then(|it| it.split(" – ").next()).unwrap_or_default();
    let name =
        name.trim_start_matches(['(', '[']).split(['(', '\n', '[']).next().unwrap_or_default();
    let (mut words, mut last) = (Vec::<String>::new(), ' ');
    for letter in name.chars().take(80) {
        let goes_on = last.is_alphanumeric()
            && last.is_numeric() == letter.is_numeric()
            && (last.is_uppercase() || !letter.is_uppercase());
        match words.last_mut() {
            _ if !letter.is_alphanumeric() => {}
            Some(word) if goes_on => word.extend(letter.to_lowercase()),
            _ => words.push(letter.to_lowercase().collect()),
        }
        last = letter;
    }
    words
}
