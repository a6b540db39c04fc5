//! What a column's heading says that it holds.

use super::Role;

/// Each list has the English headings and then the German ones.
const HEADINGS: [(Role, &str); 9] = [
    (
        Role::Question,
        "question, questions, question text, term, front, prompt, \
        frage, fragen, fragetext, begriff, vorderseite, aufgabe",
    ),
    (
        Role::Answer,
        "answer, answers, correct, correct answer, correct option, right, right answer, \
        solution, definition, back, key, antwort, antworten, richtig, richtige, richtige antwort, \
        korrekt, korrekte antwort, lösung, loesung, rückseite",
    ),
    (Role::Also, "also, also right, spelling, auch, auch richtig, schreibweise"),
    (
        Role::Wrong,
        "wrong, wrong answer, wrong answers, incorrect, incorrect answer, \
        incorrect answers, false answer, distractor, falsch, falsche, falsche antwort, \
        falsche antworten, falschantwort, distraktor",
    ),
    (Role::Choice, "option, choice, alternative, auswahl, antwortmöglichkeit"),
    (
        Role::Explanation,
        "explanation, answer explanation, feedback, general feedback, rationale, \
        erklärung, erklaerung, erläuterung, begründung",
    ),
    (Role::Seconds, "seconds, time, time limit, time in seconds, timer, sekunden, zeit, zeitlimit"),
    (Role::Kind, "question type, fragetyp"),
    (Role::Picture, "image, image link, image url, picture, bild"),
];

pub fn role(heading: &str) -> Role {
    let heading = heading.to_lowercase().replace(['_', '\u{a0}'], " ").replace('–', "-");
    // Kahoot explains each heading after a dash, or in brackets.
    let heading = heading
        .split(" - ")
        .next()
        .and_then(|start| start.split(['(', '\n', ':']).next())
        .unwrap_or_default();
    let heading = heading.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_letter = |word: &str| matches!(word.as_bytes(), [b'a'..=b'h']);
    let name = match heading.rsplit_once(' ') {
        Some((name, last)) if is_letter(last) => name,
        _ => heading.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end(),
    };
    match HEADINGS.iter().find(|(_, names)| names.split(", ").any(|known| known == name)) {
        Some((Role::Answer, _)) if name != heading && ["answer", "antwort"].contains(&name) => {
            Role::Choice
        }
        Some((role, _)) => *role,
        None if is_letter(&heading) => Role::Choice,
        None => Role::Ignored,
    }
}

/// None unless they name a question and its answer.
pub fn roles(headings: &[String]) -> Option<Vec<Role>> {
    match Vec::from_iter(headings.iter().map(|heading| role(heading))) {
        // A glossary.
        roles if roles == [Role::Question, Role::Explanation] => {
            Some(vec![Role::Question, Role::Answer])
        }
        roles => {
            (roles.contains(&Role::Question) && roles.contains(&Role::Answer)).then_some(roles)
        }
    }
}
