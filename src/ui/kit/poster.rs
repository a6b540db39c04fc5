//! Text as large as its room allows. Long words break with a hyphen rather than shrink the rest.

use egui::{Align2, Color32, FontId, Rect, vec2};

use super::sketch::Sketch;
use crate::text::Language;

const SMALLEST_TYPE: f32 = 10.0;
const LINE_SPACING: f32 = 1.15;
/// Type may get that much smaller to keep a word whole.
const SHRUNK_BEFORE_BREAKING: f32 = 0.6;
/// Shorter words stay whole.
const HYPHENATED_FROM_CHARS: usize = 11;

pub fn write(sketch: &mut Sketch, within: Rect, text: &str, mut font: FontId, colour: Color32) {
    let pieces = pieces(text, Language::current());
    let widths = pieces.iter().map(|parts| sketch.width_of(&parts.concat(), font.clone()));
    let room = within.width() / widths.fold(0.0, f32::max);
    if (SHRUNK_BEFORE_BREAKING..1.0).contains(&room) {
        font.size = (font.size * room).floor() - 1.0;
    }
    let lines = loop {
        let fits = |line: &str| sketch.width_of(line, font.clone()) <= within.width();
        let lines = lines(&pieces, fits);
        let is_low_enough = lines.len() as f32 * font.size * LINE_SPACING <= within.height();
        if font.size <= SMALLEST_TYPE || (is_low_enough && lines.iter().all(|line| fits(line))) {
            break lines;
        }
        font.size = (font.size * 0.92).floor();
    };
    let height = font.size * LINE_SPACING;
    for (place, line) in lines.iter().enumerate() {
        let down = (place as f32 - (lines.len() - 1) as f32 / 2.0) * height;
        sketch.text(
            within.translate(vec2(0.0, down)),
            Align2::CENTER_CENTER,
            line,
            font.clone(),
            colour,
        );
    }
}

/// The words, each in the parts between which it may break.
fn pieces(text: &str, language: Language) -> Vec<Vec<&str>> {
    let rules = if language == Language::De { hypher::Lang::German } else { hypher::Lang::English };
    let syllables = |part| match str::chars(part).count() {
        ..HYPHENATED_FROM_CHARS => vec![part],
        _ => hypher::hyphenate(part, rules).collect(),
    };
    text.split_whitespace()
        .map(|word| word.split_inclusive('-').flat_map(syllables).collect())
        .collect()
}

/// Only a word that has no room on a line of its own is broken.
fn lines(words: &[Vec<&str>], fits: impl Fn(&str) -> bool) -> Vec<String> {
    let hyphenated = |text: &str| format!("{}-", text.trim_end_matches('-'));
    let mut lines: Vec<String> = Vec::new();
    for parts in words {
        let word = parts.concat();
        if let Some(line) = lines.last_mut().filter(|line| fits(&format!("{line} {word}"))) {
            *line = format!("{line} {word}");
            continue;
        }
        let mut line = String::new();
        for (place, part) in parts.iter().enumerate() {
            let longer = format!("{line}{part}");
            let is_last = place + 1 == parts.len();
            if line.is_empty() || fits(&if is_last { longer.clone() } else { hyphenated(&longer) })
            {
                line = longer;
            } else {
                lines.push(hyphenated(&std::mem::replace(&mut line, part.to_string())));
            }
        }
        lines.push(line);
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_that_is_too_long_breaks_between_syllables() {
        let broken = |text| lines(&pieces(text, Language::De), |line| line.chars().count() <= 14);
        assert_eq!(
            broken("AUF DER DONAUDAMPFSCHIFFFAHRT"),
            ["AUF DER", "DONAUDAMPF-", "SCHIFFFAHRT"]
        );
        assert_eq!(broken("BADEN-WÜRTTEMBERG"), ["BADEN-WÜRTTEM-", "BERG"]);
        assert_eq!(broken(&"Ä".repeat(80)).concat().replace('-', ""), "Ä".repeat(80));
    }
}
