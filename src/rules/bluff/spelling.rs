//! How a typed answer is spelled on its card. Whatever only shows who typed it goes, and whatever
//! makes it another answer stays. Stored matches depend on every detail of this.

use super::language::Language;
use crate::rules::unicode::{composed, decomposed, in_capitals, trimmed};

pub const FINAL_MARKS: [char; 4] = ['.', '!', '?', ' '];
/// After these, what looks like an article is none: A minor, a priori, an der Donau, Den Haag.
const NO_ARTICLE_BEFORE: [&str; 14] = [
    "major",
    "minor",
    "dur",
    "moll",
    "priori",
    "posteriori",
    "cappella",
    "la",
    "und",
    "and",
    "der",
    "den",
    "dem",
    "haag",
];
/// After a number, and an m or a p, which mean something else than M and P.
const UNITS: [&str; 16] =
    ["m", "g", "s", "l", "a", "v", "w", "j", "n", "b", "hz", "pa", "wh", "ah", "ev", "ohm"];

/// A phone curls quotation marks and lengthens dashes by itself, and few type the dots of a ё.
pub fn as_on_any_keyboard(text: &str) -> String {
    if text.is_ascii() {
        return text.replace('`', "'");
    }
    let plain = text.chars().map(|letter| match letter {
        '‘' | '’' | '‚' | '‛' | 'ʼ' | '´' | '`' => '\'',
        '“' | '”' | '„' | '‟' | '«' | '»' | '‹' | '›' => '"',
        '‐' | '‑' | '–' | '—' | '−' => '-',
        'ё' => 'е',
        'Ё' => 'Е',
        other => other,
    });
    String::from_iter(plain).replace('…', "...")
}

/// Without a leading article of those languages.
pub fn on_card(text: &str, languages: &[Language]) -> String {
    let text = without_final_marks(without_article(trimmed(text), languages));
    // Most answers have no accent, no unit and no Greek letter, and a large set is checked at once.
    let from_number = text.trim_start_matches(|c: char| !c.is_ascii_digit());
    if text.is_ascii() && text.len() > 2 && !from_number.contains(['m', 'p']) {
        return text.to_ascii_uppercase();
    }
    // The micro sign is the Greek letter.
    let text = without_accents(text).replace('µ', "μ");
    let letters = Vec::from_iter(text.chars());
    match letters[..] {
        // Co is cobalt, and CO a gas.
        [first] if first.is_ascii_alphabetic() => return text,
        [first, second] if first.is_ascii_alphabetic() && second.is_ascii_alphabetic() => {
            return String::from_iter([first.to_ascii_uppercase(), second]);
        }
        _ => {}
    }
    let (mut card, mut done) = (String::new(), 0);
    for (place, (offset, letter)) in text.char_indices().enumerate() {
        if is_symbol(&letters, place) {
            card += &in_capitals(&text[done..offset]);
            card.push(letter);
            done = offset + letter.len_utf8();
        }
    }
    card + &in_capitals(&text[done..])
}

fn without_article<'a>(text: &'a str, languages: &[Language]) -> &'a str {
    let is_among =
        |words: &[&str], word: &str| words.iter().any(|known| known.eq_ignore_ascii_case(word));
    let Some((first, rest)) = text.split_once(' ') else { return text };
    let next = rest.split(' ').next().unwrap_or_default().trim_end_matches(FINAL_MARKS);
    // The A 7 is a road, and a + b a sum.
    let is_word = next.chars().count() > 1
        && !next.starts_with(|c: char| c.is_ascii() && !c.is_ascii_alphabetic());
    let is_article = languages.iter().any(|language| is_among(language.articles(), first));
    if is_article && is_word && !is_among(&NO_ARTICLE_BEFORE, next) { rest } else { text }
}

/// The `!` of a factorial stays.
fn without_final_marks(text: &str) -> &str {
    match text.trim_end_matches(FINAL_MARKS) {
        "" => text,
        bare if bare.ends_with(|c: char| c.is_ascii_digit())
            && text[bare.len()..].starts_with('!') =>
        {
            &text[..=bare.len()]
        }
        bare => bare,
    }
}

/// Of Latin letters. Umlauts are letters of their own.
fn without_accents(text: &str) -> String {
    let (mut plain, mut base) = (String::new(), ' ');
    for letter in decomposed(text) {
        let is_mark = matches!(letter, '\u{300}'..='\u{36f}');
        let is_umlaut = letter == '\u{308}' && "aouAOU".contains(base);
        if !is_mark {
            base = letter;
        }
        if !is_mark || is_umlaut || !base.is_ascii_alphabetic() {
            plain.push(match letter {
                'ø' => 'o',
                'Ø' => 'O',
                'ł' => 'l',
                'Ł' => 'L',
                other => other,
            });
        }
    }
    composed(plain)
}

/// Whether its capital would mean something else: a lone Greek letter, or a unit's prefix.
fn is_symbol(letters: &[char], place: usize) -> bool {
    let (before, after) = (&letters[..place], &letters[place + 1..]);
    let is_greek = |letter: &char| matches!(letter, '\u{386}'..='\u{3ce}');
    if is_greek(&letters[place]) {
        return !before.last().is_some_and(is_greek) && !after.first().is_some_and(is_greek);
    }
    let follows_number =
        || before.iter().rfind(|&&letter| letter != ' ').is_some_and(char::is_ascii_digit);
    let unit = || String::from_iter(after.iter().take_while(|letter| letter.is_ascii_alphabetic()));
    matches!(letters[place], 'm' | 'p')
        && follows_number()
        && UNITS.contains(&unit().to_ascii_lowercase().as_str())
}
