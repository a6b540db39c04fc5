//! CSV for a spreadsheet to open.

use super::{entry::Draft, markup::Markup};
use crate::rules::bluff::{Outcome, Question};

pub const LIES_REPORTED: usize = 3;
pub(super) const HEADER: [&str; 3] = ["question", "answer", "seconds"];

/// A spreadsheet takes a cell for a formula by its first sign. An apostrophe before it says text.
fn needs_guard(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}

fn guarded(text: &str) -> String {
    if needs_guard(text) { format!("'{text}") } else { text.to_owned() }
}

pub(super) fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(text)
}

/// With a byte order mark, without which Excel garbles umlauts.
pub fn csv(rows: impl Iterator<Item = Vec<String>>, separator: u8) -> String {
    let mut builder = csv::WriterBuilder::new();
    // Quoted throughout, so that a spreadsheet that splits at semicolons finds no formula either.
    let mut writer = builder
        .delimiter(separator)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .flexible(true)
        .from_writer(Vec::new());
    for row in rows {
        writer
            .write_record(row.iter().map(|cell| guarded(cell)))
            .expect("a Vec takes any number of bytes");
    }
    format!("\u{feff}{}", String::from_utf8_lossy(&writer.into_inner().expect("likewise")))
}

/// Importing it gives the same questions.
pub fn set(questions: &[Question], separator: u8) -> String {
    let most = |count: fn(&Question) -> usize| questions.iter().map(count).max().unwrap_or(0);
    let (also, wrong) =
        (most(|question| question.also.len()), most(|question| question.wrong.len()));
    let has_explanations = questions.iter().any(|question| !question.explanation.is_empty());
    let has_marks = questions.iter().any(|question| {
        let unmarked = Draft { needs_choices: None, ..question.into() };
        question.needs_choices || unmarked.cleaned().as_ref() != Ok(question)
    });
    let numbered = |name, count| (1..=count).map(move |number| format!("{name} {number}"));
    let header = HEADER
        .map(String::from)
        .into_iter()
        .chain(numbered("wrong", wrong))
        .chain(numbered("also", also))
        .chain(has_explanations.then(|| "explanation".into()))
        .chain(has_marks.then(|| "needs choices".into()));
    let rows = questions.iter().map(|question| {
        let padded = |texts: &[String], count| {
            (0..count)
                .map(|place| texts.get(place).cloned().unwrap_or_default())
                .collect::<Vec<_>>()
        };
        let seconds = question.seconds.map(|seconds| seconds.to_string()).unwrap_or_default();
        let cells = [
            vec![question.question.clone(), question.answer.clone(), seconds],
            padded(&question.wrong, wrong),
            padded(&question.also, also),
            Vec::from_iter(has_explanations.then(|| question.explanation.clone())),
            Vec::from_iter(has_marks.then(|| match question.answer_place {
                Some(place) => (place + 1).to_string(),
                None => if question.needs_choices { "yes" } else { "no" }.into(),
            })),
        ];
        cells.concat().into_iter().map(escaped).collect()
    });
    csv(std::iter::once(header.collect()).chain(rows), separator)
}

/// So that the import takes nothing in it for markup or a formula.
fn escaped(text: String) -> String {
    if Markup::Unknown.strip(&text).as_ref() == Ok(&text)
        && Markup::Unknown.check_media(&text).is_ok()
    {
        return text;
    }
    let escaped = html_escape::encode_text(&text);
    escaped
        .replace('\\', "&#92;")
        .replace('$', "&#36;")
        .replace('[', "&#91;")
        .replace('"', "&quot;")
        .replace('@', "&#64;")
        .replace(':', "&#58;")
}

/// How each question went, with the lies that were picked, the most convincing first.
pub fn results<'a>(
    rounds: impl Iterator<Item = (&'a Question, &'a Outcome)>,
    separator: u8,
) -> String {
    let header = [
        "question",
        "answer",
        "players",
        "found the truth",
        "lie 1",
        "picks 1",
        "lie 2",
        "picks 2",
        "lie 3",
        "picks 3",
    ];
    let rows = rounds.map(|(question, outcome)| {
        let start = [
            question.question.clone(),
            question.answer.clone(),
            outcome.players.len().to_string(),
            outcome.right_picks().to_string(),
        ];
        let picks = outcome.cards.iter().map(|card| card.picks);
        start.into_iter().chain(top_lies(outcome, picks)).collect()
    });
    csv(std::iter::once(header.map(String::from).into()).chain(rows), separator)
}

/// The cells of a report that name a round's most picked lies, each followed by its picks.
pub fn top_lies(outcome: &Outcome, picks: impl IntoIterator<Item = usize>) -> Vec<String> {
    let lies = outcome.picked_lies(picks).into_iter().take(LIES_REPORTED);
    lies.flat_map(|(lie, picks)| [lie.as_str().into(), picks.to_string()]).collect()
}

pub(super) fn is_ours(text: &str) -> bool {
    let quoted = HEADER.map(|heading| format!("\"{heading}\""));
    [",", ";"].iter().any(|separator| text.starts_with(&quoted.join(separator)))
}
