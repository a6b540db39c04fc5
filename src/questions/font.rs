//! What the window's font cannot show.

use std::collections::BTreeSet;

use ab_glyph::{Font, FontRef};

use crate::rules::bluff::Question;

/// The characters that the window has no letter for, and the first question that has one.
pub fn unshowable(questions: &[Question]) -> Option<(BTreeSet<char>, usize)> {
    let font = FontRef::try_from_slice(ttf_noto_sans::BOLD).expect("the font is built in");
    let (mut lacking, mut first) = (BTreeSet::new(), None);
    for (place, question) in questions.iter().enumerate() {
        // Answers are shown in capitals.
        let answers =
            question.wrong.iter().chain([&question.answer]).flat_map(|answer| answer.chars());
        let shown = answers
            .flat_map(char::to_uppercase)
            .chain(question.question.chars())
            .chain(question.explanation.chars());
        lacking.extend(shown.filter(|&c| !c.is_ascii() && font.glyph_id(c).0 == 0));
        first = first.or((!lacking.is_empty()).then_some(place));
    }
    first.map(|first| (lacking, first))
}
