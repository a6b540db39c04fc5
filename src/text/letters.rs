//! The window's typefaces, and which characters they have.

use std::{collections::BTreeSet, sync::LazyLock};

use ab_glyph::{Font, FontRef};

use crate::rules::bluff::Question;

/// For what the main one lacks: lowered digits, the signs of mathematics, and the older emoji.
pub const FALLBACKS: [(&str, &[u8]); 3] = [
    ("subscripts", epaint_default_fonts::UBUNTU_LIGHT),
    ("signs", epaint_default_fonts::HACK_REGULAR),
    ("emoji", epaint_default_fonts::NOTO_EMOJI_REGULAR),
];

static FONTS: LazyLock<Vec<FontRef>> = LazyLock::new(|| {
    let faces = [ttf_noto_sans::REGULAR].into_iter().chain(FALLBACKS.map(|(_, face)| face));
    faces.map(|face| FontRef::try_from_slice(face).expect("it is built in")).collect()
});

fn is_drawable(letter: char) -> bool {
    FONTS.iter().any(|font| font.glyph_id(letter).0 > 0)
}

/// As runs of code points, each with its first and its last.
pub fn drawable() -> &'static [[u32; 2]] {
    static RUNS: LazyLock<Vec<[u32; 2]>> = LazyLock::new(|| {
        let listed = FONTS.iter().flat_map(|font| font.codepoint_ids()).map(|(_, letter)| letter);
        // A glyph is listed once, though several letters of the first scripts may share it.
        let all = listed.chain((' '..'\u{2300}').filter(|&letter| is_drawable(letter)));
        let points = Vec::from_iter(BTreeSet::from_iter(all.map(u32::from)));
        let runs = points.chunk_by(|one, next| one + 1 == *next);
        runs.map(|run| [run[0], run[run.len() - 1]]).collect()
    });
    &RUNS
}

/// The characters that the window has no letter for, and the first question that has one.
pub fn unshowable(questions: &[Question]) -> Option<(BTreeSet<char>, usize)> {
    let (mut lacking, mut first) = (BTreeSet::new(), None);
    for (place, question) in questions.iter().enumerate() {
        // Answers are shown in capitals.
        let answers =
            question.wrong.iter().chain([&question.answer]).flat_map(|answer| answer.chars());
        let shown = answers
            .flat_map(char::to_uppercase)
            .chain(question.question.chars())
            .chain(question.explanation.chars());
        lacking.extend(shown.filter(|&c| !c.is_ascii() && !is_drawable(c)));
        first = first.or((!lacking.is_empty()).then_some(place));
    }
    first.map(|first| (lacking, first))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::bluff::tests::question;

    #[test]
    fn letters_that_the_fonts_lack_are_found() {
        assert_eq!(
            unshowable(&[question("Ελλάδα, Россия, Łódź, Việt, H₂O → ∀x 😀?", "東京", &["ß"])]),
            Some((BTreeSet::from(['京', '東']), 0))
        );
    }
}
