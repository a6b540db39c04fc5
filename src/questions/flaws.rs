//! What spoils a round, although the question can be played.

use crate::rules::bluff::Question;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    /// Players write their lies before they see any card.
    NeedsChoices,
    LongTruth,
    BracketedTruth,
    NoWrongAnswers,
}

const ABOUT_CHOICES: [&str; 13] = [
    "of the following",
    "which of these",
    "which statement",
    "which option",
    "which answer",
    "der folgenden",
    "der genannten",
    "der nachfolgenden",
    "welche dieser",
    "welcher dieser",
    "welches dieser",
    "welche aussage",
    "welche antwort",
];
const OTHER_CHOICES: [&str; 14] = [
    "all of the above",
    "all of these",
    "all the above",
    "all answers",
    "none of the above",
    "none of these",
    "both of",
    "alle genannten",
    "alle oben",
    "alle antworten",
    "keine der genannten",
    "keine der antworten",
    "keine davon",
    "keines davon",
];

impl Flaw {
    pub fn of(question: &Question) -> impl Iterator<Item = Self> + use<> {
        let Question { question: text, answer, wrong, .. } = question;
        let lowered = text.to_lowercase();
        let is_negated = text
            .split(|c: char| !c.is_alphabetic())
            .any(|word| ["NOT", "NICHT", "KEIN", "KEINE", "EXCEPT"].contains(&word));
        let longest_lie = wrong.iter().map(|lie| lie.chars().count()).max();
        let has_brackets = |text: &String| text.contains(['(', '[']);
        let found = [
            (
                Self::NeedsChoices,
                ABOUT_CHOICES.iter().any(|words| lowered.contains(words))
                    || (is_negated && !wrong.is_empty()),
            ),
            (Self::LongTruth, longest_lie.is_some_and(|lie| answer.chars().count() > 2 * lie + 8)),
            (Self::BracketedTruth, has_brackets(answer) && !wrong.iter().any(has_brackets)),
            (Self::NoWrongAnswers, wrong.is_empty()),
        ];
        found.into_iter().filter(|&(_, is_found)| is_found).map(|(flaw, _)| flaw)
    }
}

/// Such as "A and B", or "None of the above".
pub fn points_at_other_choices(answer: &str) -> bool {
    let lowered = answer.to_lowercase();
    let words = Vec::from_iter(lowered.split([' ', ',', '.', ')']).filter(|word| !word.is_empty()));
    let is_letter = |word: &&&str| matches!(word.as_bytes(), [b'a'..=b'e']);
    let joins = [
        "and", "und", "or", "oder", "&", "both", "only", "nur", "sind", "are", "richtig", "correct",
    ];
    let names_letters = words.iter().filter(is_letter).count() >= 2
        && words.iter().any(|word| joins.contains(word))
        && words.iter().all(|word| is_letter(&word) || joins.contains(word));
    names_letters || OTHER_CHOICES.iter().any(|start| lowered.starts_with(start))
}
