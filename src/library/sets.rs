//! Question sets: those that are built in, and those in the database.

use std::{collections::HashSet, path::Path};

use super::{LibraryError, Result, fitted_title, rows};
use crate::{
    questions::{self, Choices, Import, MAX_FILE_BYTES, Reason, Skipped},
    rules::{
        Chance,
        bluff::{Question, QuestionSet},
    },
    store::{self, Home},
    table::{Content, MAX_CONTENT_BYTES, Title},
};

/// No match has more rounds.
const ALWAYS_TAKEN: usize = 200;
const BUILT_IN: [(&str, &str); 6] = [
    ("en", include_str!("../../assets/bluff/en-general.toml")),
    ("en", include_str!("../../assets/bluff/en-science.toml")),
    ("en", include_str!("../../assets/bluff/en-world.toml")),
    ("de", include_str!("../../assets/bluff/de-general.toml")),
    ("de", include_str!("../../assets/bluff/de-science.toml")),
    ("de", include_str!("../../assets/bluff/de-world.toml")),
];

#[derive(Debug, Clone, PartialEq)]
pub struct SetSummary {
    pub title: Title,
    pub questions: usize,
    /// Only built-in sets have one.
    pub language: Option<&'static str>,
}

pub(super) fn built_in() -> impl Iterator<Item = (&'static str, QuestionSet)> {
    BUILT_IN.into_iter().map(|(language, text)| {
        (language, QuestionSet::parse(text).expect("the built-in sets are valid"))
    })
}

pub fn list_built_in() -> impl Iterator<Item = SetSummary> {
    built_in().map(|(language, set)| SetSummary {
        title: fitted_title(&set.title),
        questions: set.questions.len(),
        language: Some(language),
    })
}

/// One's own first.
pub fn list(home: &Home) -> Result<Vec<SetSummary>> {
    let select =
        "SELECT title, (SELECT count(*) FROM questions WHERE set_id = id AND skipped IS NULL)
        FROM sets ORDER BY title";
    let own: Vec<_> = home.database()?.read(|sql| {
        let mut query = sql.prepare(select)?;
        let entry = |(name, count): (String, u32)| SetSummary {
            title: fitted_title(&name),
            questions: count as usize,
            language: None,
        };
        query.query_map([], |row| row.try_into().map(entry))?.collect()
    })?;
    Ok(own.into_iter().chain(list_built_in()).collect())
}

/// Capitals make no difference.
fn find(home: &Home, name: &str) -> Result<SetSummary> {
    let known = list(home)?;
    let found = known.iter().find(|entry| entry.title.reads_like(&fitted_title(name))).cloned();
    found.ok_or_else(|| LibraryError::NoSuchSet {
        title: name.into(),
        known: known.into_iter().map(|entry| entry.title).collect(),
    })
}

pub fn load(home: &Home, name: &str) -> Result<QuestionSet> {
    if let Some((_, set)) =
        built_in().find(|(_, set)| fitted_title(&set.title).reads_like(&fitted_title(name)))
    {
        return Ok(set);
    }
    let title = find(home, name)?.title;
    let entries = home.database()?.read(|sql| rows::entries(sql, &title))?;
    let usable = entries.into_iter().filter(|entry| entry.skipped.is_none());
    let mut set = QuestionSet::new(title.into(), usable.map(|entry| entry.question).collect());
    set.is_private = true;
    Ok(set)
}

/// The set as content for a table.
pub fn playable(home: &Home, name: &str) -> Result<Content> {
    let set = load(home, name)?;
    if set.questions.is_empty() {
        Err(LibraryError::EmptySet(fitted_title(&set.title)))
    } else {
        Ok(content(set))
    }
}

pub fn read_file(path: &Path, choices: &Choices) -> Result<Import> {
    questions::read(&store::read_at_most(path, MAX_FILE_BYTES)?, choices)
        .map_err(|error| LibraryError::Import(path.to_owned(), error))
}

/// The title under which one of our own is stored, if it is. A built-in set's title is an error.
fn own_title(home: &Home, wanted: &Title) -> Result<Option<Title>> {
    match list(home)?.into_iter().find(|entry| entry.title.reads_like(wanted)) {
        Some(SetSummary { title, language: Some(_), .. }) => Err(LibraryError::BuiltIn(title)),
        found => Ok(found.map(|entry| entry.title)),
    }
}

/// Under a title that is free. What was skipped is kept with it, to be mended.
pub fn save(home: &Home, title: &Title, questions: &[Question], skipped: &[Skipped]) -> Result<()> {
    match own_title(home, title)? {
        Some(taken) => Err(LibraryError::TitleTaken(taken)),
        None => write(home, None, title, questions, skipped),
    }
}

/// Like [`save`], in place of any set of that title.
pub fn replace(
    home: &Home,
    title: &Title,
    questions: &[Question],
    skipped: &[Skipped],
) -> Result<()> {
    write(home, own_title(home, title)?, title, questions, skipped)
}

fn write(
    home: &Home,
    replaced: Option<Title>,
    title: &Title,
    questions: &[Question],
    skipped: &[Skipped],
) -> Result<()> {
    Ok(home.database()?.change(|sql| {
        sql.execute("DELETE FROM sets WHERE title = ?1", [replaced.as_ref().map(Title::as_str)])?;
        sql.execute("INSERT INTO sets (title) VALUES (?1)", [title.as_str()])?;
        let (set, mut places) = (sql.last_insert_rowid(), 0..);
        for (question, place) in questions.iter().zip(&mut places) {
            rows::write(sql, set, place, question, None)?;
        }
        let mendable = skipped.iter().filter(|skipped| skipped.reason != Reason::Repeated);
        mendable.zip(places).try_for_each(|(skipped, place)| {
            let mut texts = skipped.texts.iter().cloned();
            let (question, answer) =
                (texts.next().unwrap_or_default(), texts.next().unwrap_or_default());
            let remains = Question {
                question,
                answer,
                wrong: texts.filter(|text| !text.is_empty()).collect(),
                ..Question::default()
            };
            rows::write(sql, set, place, &remains, Some(skipped.reason))
        })
    })?)
}

/// `wanted`, and then that with a number: more titles than there are sets.
fn titles_to_try(wanted: &Title, sets: usize) -> impl Iterator<Item = Title> {
    let numbered = (2..).map(move |number| wanted.copy(number));
    std::iter::once(wanted.clone()).chain(numbered).take(sets + 1)
}

fn is_free(title: &Title, known: &[SetSummary]) -> bool {
    known.iter().all(|entry| !entry.title.reads_like(title))
}

/// `wanted`, or that with a number if it is taken.
pub fn free_title(home: &Home, wanted: &Title) -> Result<Title> {
    let known = list(home)?;
    let free = titles_to_try(wanted, known.len()).find(|title| is_free(title, &known));
    free.ok_or_else(|| LibraryError::TitleTaken(wanted.clone()))
}

pub fn remove(home: &Home, name: &str) -> Result<()> {
    let title = find(home, name)?.title;
    own_title(home, &title)?;
    Ok(home.database()?.change(|sql| {
        sql.execute("DELETE FROM sets WHERE title = ?1", [title.as_str()]).map(drop)
    })?)
}

/// Stores a set from someone else beside any of ours with its title. Gives the title that it has here.
pub fn keep(home: &Home, set: &QuestionSet) -> Result<Title> {
    let (known, first) = (list(home)?, fitted_title(&set.title));
    for title in titles_to_try(&first, known.len()) {
        if is_free(&title, &known) {
            return save(home, &title, &set.questions, &[]).map(|()| title);
        }
        let ours = load(home, title.as_str())?.questions;
        let ours: HashSet<_> =
            ours.iter().map(|question| (&question.question, &question.answer)).collect();
        if set
            .questions
            .iter()
            .all(|question| ours.contains(&(&question.question, &question.answer)))
        {
            return Ok(title);
        }
    }
    Err(LibraryError::BuiltIn(first))
}

/// A set that is too large for a table travels as a random part of itself. That has its beginning, for
/// playing it in order.
pub(super) fn content(mut set: QuestionSet) -> Content {
    let mut text = set.to_text();
    if text.len() > MAX_CONTENT_BYTES && set.questions.len() > ALWAYS_TAKEN {
        Chance::numbered(getrandom::u64().unwrap_or_default(), 0)
            .shuffle(&mut set.questions[ALWAYS_TAKEN..]);
    }
    while text.len() > MAX_CONTENT_BYTES {
        set.questions
            .truncate(set.questions.len() * (MAX_CONTENT_BYTES / 1000) / text.len().div_ceil(990));
        text = set.to_text();
    }
    Content { title: Some(fitted_title(&set.title)), text: text.into() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::bluff::{Spelling, tests::question};

    const SMALL_WORDS: &str = "a an the in on at of for with its der die das den dem ein eine einen im am auf aus mit vor von nach zu";

    fn home() -> (tempfile::TempDir, Home) {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::find(Some(folder.path())).unwrap();
        (folder, home)
    }

    #[test]
    fn each_language_has_three_sets_of_fifty_with_bare_answers_that_pass_the_importer_unchanged() {
        for language in ["de", "en"] {
            assert_eq!(
                built_in()
                    .filter(|(code, set)| *code == language && set.questions.len() >= 50)
                    .count(),
                3
            );
        }
        for (_, set) in built_in() {
            for question in &set.questions {
                assert_eq!(questions::Flaw::of(question).next(), None, "{question:?}");
                assert!(
                    question
                        .wrong
                        .iter()
                        .all(|lie| !question.is_meant_by(lie, Spelling::Third(None))),
                    "{question:?}"
                );
                for answer in question.wrong.iter().chain([&question.answer]) {
                    let first = answer.split(' ').next().unwrap().to_lowercase();
                    assert!(!SMALL_WORDS.split(' ').any(|word| word == first), "{answer}");
                }
            }
            assert_eq!(
                questions::read(
                    questions::export::set(&set.questions, b';').as_bytes(),
                    &Choices::default()
                )
                .unwrap()
                .questions,
                set.questions
            );
        }
    }

    #[test]
    fn only_replacing_overwrites_a_set() {
        let (_folder, home) = home();
        let [first, second] =
            ["A", "B"].map(|answer| vec![question("'; DROP TABLE sets; --", answer, &["x", "y"])]);
        save(&home, &fitted_title("Übung"), &second, &[]).unwrap();
        let again = save(&home, &fitted_title("übung"), &first, &[]);
        assert!(matches!(again, Err(LibraryError::TitleTaken(_))));
        assert_eq!(load(&home, "Übung").unwrap().questions, second);
        replace(&home, &fitted_title("übung"), &first, &[]).unwrap();
        let theirs = QuestionSet::new("ÜBUNG".into(), second.clone());
        assert_eq!(
            [(); 2].map(|()| keep(&home, &theirs).unwrap()),
            [fitted_title("ÜBUNG 2"), fitted_title("ÜBUNG 2")]
        );
        assert_eq!(
            ["Übung", "Übung 2"].map(|name| load(&home, name).unwrap().questions),
            [first.clone(), second]
        );

        remove(&home, "übung 2").unwrap();
        assert_eq!(list(&home).unwrap().len(), 1 + BUILT_IN.len());
        assert!(matches!(remove(&home, "Allgemeinwissen"), Err(LibraryError::BuiltIn(_))));
        assert!(matches!(
            save(&home, &fitted_title("general knowledge"), &first, &[]),
            Err(LibraryError::BuiltIn(_))
        ));
        assert!(matches!(load(&home, "Übung 2"), Err(LibraryError::NoSuchSet { .. })));
    }

    #[test]
    fn a_large_set_travels_as_a_part_that_fills_the_message() {
        let questions = (0..20_000)
            .map(|number| question(&format!("Question {number}?"), "Yes", &["No"]))
            .collect();
        let text = content(QuestionSet::new("Large".into(), questions)).text;
        assert!(
            (MAX_CONTENT_BYTES * 9 / 10..=MAX_CONTENT_BYTES).contains(&text.len())
                && QuestionSet::parse(&text).is_ok()
        );
    }
}
