//! Which questions are no good for bluffing, and must be played with their own choices.

use std::sync::LazyLock;

use super::words;
use crate::rules::bluff::{Question, names_letters};

static PHRASES: LazyLock<Vec<&str>> = LazyLock::new(|| words::ABOUT_CHOICES.split('|').collect());

/// Players write their lies before they see any card, so they could not know what it asks.
pub fn speaks_of_its_choices(question: &Question) -> bool {
    let (text, wrong) = (&question.question, &question.wrong);
    let is_negated = || {
        let mut words = text.split(|c: char| !c.is_alphabetic());
        words.any(|word| {
            words::has("NOT EXCEPT NICHT KEIN KEINE FALSA FALSE INCORRECTA INCORRETA EXCETO", word)
        })
    };
    let points = || {
        let lowered = text.to_lowercase();
        PHRASES.iter().any(|phrase| lowered.contains(phrase))
    };
    !wrong.is_empty() && (points() || is_negated())
}

/// Such as "A and B", or "None of the above".
pub fn points_at_others(choice: &str) -> bool {
    let lowered = choice.to_lowercase();
    let mut all = lowered.split([' ', ',', '.', '\'', '’']).filter(|word| !word.is_empty());
    let is_sweeping = all.next().is_some_and(|first| words::has(words::ALL_OR_NONE, first));
    let is_short = all.clone().count() <= 7;
    (is_sweeping && is_short && all.any(|word| words::has(words::THE_OTHERS, word)))
        || names_letters(choice)
}
