//! A set's questions as rows of the database.

use rusqlite::{Connection, Row, params};

use crate::{
    questions::{self, Reason},
    rules::bluff::Question,
    table::Title,
};

#[derive(Debug, Clone, PartialEq)]
pub struct Entry {
    /// Rises through the set, with gaps.
    pub(super) place: i64,
    pub question: Question,
    /// Why it cannot be played as it is.
    pub skipped: Option<Reason>,
}

pub(super) fn entries(sql: &Connection, title: &Title) -> rusqlite::Result<Vec<Entry>> {
    let entry = |row: &Row| {
        let (
            place,
            question,
            answer,
            also,
            wrong,
            seconds,
            explanation,
            skipped,
            needs_choices,
            answer_place,
        ) = row.try_into()?;
        let lines = |text: String| text.lines().map(String::from).collect();
        let reason =
            |name: String| serde_json::from_value(name.into()).unwrap_or(Reason::Malformed);
        let mut question = Question {
            question,
            answer,
            also: lines(also),
            wrong: lines(wrong),
            seconds,
            explanation,
            needs_choices: false,
            answer_place: Option::map(answer_place, |place: u8| place.into()),
        };
        question.needs_choices =
            Option::unwrap_or_else(needs_choices, || questions::speaks_of_its_choices(&question));
        Ok(Entry { place, question, skipped: Option::map(skipped, reason) })
    };
    let select = "SELECT place, question, answer, also, wrong, seconds, explanation, skipped,
        needs_choices, answer_place
        FROM questions JOIN sets ON id = set_id WHERE title = ?1 ORDER BY place";
    sql.prepare(select)?.query_map([title.as_str()], entry)?.collect()
}

pub(super) fn write(
    sql: &Connection,
    set: i64,
    place: i64,
    question: &Question,
    skipped: Option<Reason>,
) -> rusqlite::Result<()> {
    let Question {
        question,
        answer,
        also,
        wrong,
        seconds,
        explanation,
        needs_choices,
        answer_place,
    } = question;
    let skipped = skipped.map(|reason| format!("{reason:?}"));
    let row = params![
        set,
        place,
        question,
        answer,
        also.join("\n"),
        wrong.join("\n"),
        seconds,
        explanation,
        skipped,
        needs_choices,
        answer_place.map(|place| place as u8)
    ];
    sql.prepare_cached(
        "REPLACE INTO questions VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)",
    )?
    .execute(row)
    .map(drop)
}
