//! The questions that this screen's owner has missed, until they get them right.

use rusqlite::params;

use crate::{
    rules::bluff::Question,
    store::{DataDir, ProfileId, StoreError},
};

/// Past this, the oldest are forgotten.
const MOST_KEPT: usize = 5000;

fn owner(data: &DataDir) -> Result<ProfileId, StoreError> {
    Ok(ProfileId::owner(data.identity()?.key()))
}

/// One that is missed again goes to the end.
pub fn note(data: &DataDir, asked: &Question, is_missed: bool) -> Result<(), StoreError> {
    let (owner, Question { question, answer, explanation, .. }) = (owner(data)?, asked);
    let wrong = if asked.needs_choices { asked.wrong.join("\n") } else { String::new() };
    let place = asked.answer_place.map(|place| place as u8);
    let forget_oldest = "DELETE FROM missed WHERE rowid IN
        (SELECT rowid FROM missed WHERE profile = ?1 ORDER BY rowid DESC LIMIT -1 OFFSET ?2)";
    data.home.database()?.change(|sql| {
        sql.execute(
            "DELETE FROM missed WHERE profile = ?1 AND question = ?2 AND answer = ?3",
            [owner.as_str(), question, answer],
        )?;
        if is_missed {
            sql.execute(
                "INSERT INTO missed VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
                params![owner.as_str(), question, answer, explanation, wrong, place],
            )?;
        }
        sql.execute(forget_oldest, params![owner.as_str(), MOST_KEPT as i64]).map(drop)
    })
}

/// The oldest first.
pub fn missed(data: &DataDir) -> Result<Vec<Question>, StoreError> {
    let owner = owner(data)?;
    data.home.database()?.read(|sql| {
        let mut query = sql.prepare(
            "SELECT question, answer, explanation, wrong, answer_place FROM missed
            WHERE profile = ?1 ORDER BY rowid",
        )?;
        let question =
            |(question, answer, explanation, wrong, place): (_, _, _, String, Option<u8>)| {
                Question {
                    question,
                    answer,
                    explanation,
                    needs_choices: !wrong.is_empty(),
                    wrong: wrong.lines().map(String::from).collect(),
                    answer_place: place.map(usize::from),
                    ..Question::default()
                }
            };
        query.query_map([owner.as_str()], |row| row.try_into().map(question))?.collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::bluff::tests::question;

    #[test]
    fn a_missed_question_is_kept_once_until_it_is_known() {
        let folder = tempfile::tempdir().unwrap();
        let data = DataDir::open(Some(folder.path())).unwrap();
        let [a, b, c] = ["a", "b", "c"].map(|answer| question("?", answer, &[]));
        for (asked, is_missed) in [(&a, true), (&b, true), (&c, true), (&a, true), (&c, false)] {
            note(&data, asked, is_missed).unwrap();
        }
        assert_eq!(missed(&data).unwrap(), [b, a]);
    }

    #[test]
    fn those_in_the_database_of_a_release_are_still_there() {
        let folder = tempfile::tempdir().unwrap();
        let put = |name, bytes: &[u8]| std::fs::write(folder.path().join(name), bytes).unwrap();
        put("identity", include_bytes!("../../tests/data/folder-format-2/identity"));
        put(
            "tafelrunde.sqlite",
            include_bytes!("../../tests/data/folder-format-2/tafelrunde.sqlite"),
        );
        let missed = missed(&DataDir::open(Some(folder.path())).unwrap()).unwrap();
        assert_eq!(
            Vec::from_iter(missed.iter().map(|it| &it.answer)),
            ["Ernst Haeckel", "Amylase"]
        );
    }
}
