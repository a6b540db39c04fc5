//! Changing one of one's own sets. Each change is on the disk when its call returns.

use rusqlite::params;

pub use super::rows::Entry;
use super::{
    LibraryError, Result,
    rows::{entries, write},
    sets,
};
use crate::{
    questions::{self, MAX_QUESTIONS, Reason},
    rules::bluff::Question,
    store::{Database, Home},
    table::Title,
};

pub struct OpenSet {
    database: Database,
    id: i64,
    title: Title,
    entries: Vec<Entry>,
}

impl OpenSet {
    pub fn open(home: &Home, title: Title) -> Result<Self> {
        let database = home.database()?;
        let id = database.read(|sql| {
            sql.query_row("SELECT id FROM sets WHERE title = ?1", [title.as_str()], |row| {
                row.get(0)
            })
        })?;
        Ok(Self { entries: database.read(|sql| entries(sql, &title))?, database, id, title })
    }

    /// Under that title, or with a number after it.
    pub fn create(home: &Home, title: &Title, questions: &[Question]) -> Result<Self> {
        let title = sets::free_title(home, title)?;
        sets::save(home, &title, questions, &[])?;
        Self::open(home, title)
    }

    pub fn title(&self) -> &Title {
        &self.title
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn rename(&mut self, home: &Home, title: Title) -> Result<()> {
        if sets::list(home)?
            .iter()
            .any(|other| other.title != self.title && other.title.reads_like(&title))
        {
            return Err(LibraryError::TitleTaken(title));
        }
        self.database.change(|sql| {
            sql.execute(
                "UPDATE sets SET title = ?1 WHERE id = ?2",
                params![title.as_str(), self.id],
            )
        })?;
        self.title = title;
        Ok(())
    }

    /// An empty one, at the end.
    pub fn add(&mut self) -> Result<()> {
        if self.entries.len() >= MAX_QUESTIONS {
            return Err(LibraryError::SetIsFull);
        }
        let (question, skipped) = (Question::default(), Some(Reason::EmptySide));
        // Another window may have added one meanwhile.
        let next = "SELECT coalesce(max(place), 0) + 1 FROM questions WHERE set_id = ?1";
        let place = self.database.change(|sql| {
            let place = sql.query_row(next, [self.id], |row| row.get(0))?;
            write(sql, self.id, place, &question, skipped).map(|()| place)
        })?;
        self.entries.push(Entry { place, question, skipped });
        Ok(())
    }

    /// What cannot be played yet is kept as it was typed.
    pub fn change(&mut self, index: usize, typed: &Question) -> Result<()> {
        let (place, checked) = (self.entries[index].place, questions::checked(typed));
        let entry = Entry {
            place,
            skipped: checked.as_ref().err().copied(),
            question: checked.unwrap_or_else(|_| typed.clone()),
        };
        self.database.change(|sql| write(sql, self.id, place, &entry.question, entry.skipped))?;
        self.entries[index] = entry;
        Ok(())
    }

    pub fn remove(&mut self, index: usize) -> Result<Entry> {
        let (delete, place) =
            ("DELETE FROM questions WHERE set_id = ?1 AND place = ?2", self.entries[index].place);
        self.database.change(|sql| sql.execute(delete, [self.id, place]))?;
        Ok(self.entries.remove(index))
    }

    /// Right after it was removed. Gives where it is again.
    pub fn restore(&mut self, entry: Entry) -> Result<usize> {
        self.database
            .change(|sql| write(sql, self.id, entry.place, &entry.question, entry.skipped))?;
        let index = self.entries.partition_point(|other| other.place < entry.place);
        self.entries.insert(index, entry);
        Ok(index)
    }

    pub fn swap(&mut self, one: usize, other: usize) -> Result<()> {
        let moved = [(one, other), (other, one)].map(|(from, to)| Entry {
            place: self.entries[to].place,
            ..self.entries[from].clone()
        });
        self.database.change(|sql| {
            moved.iter().try_for_each(|entry| {
                write(sql, self.id, entry.place, &entry.question, entry.skipped)
            })
        })?;
        [self.entries[other], self.entries[one]] = moved;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{questions::Choices, rules::bluff::tests::question};

    #[test]
    fn every_change_is_stored_at_once_and_only_finished_questions_are_played() {
        let folder = tempfile::tempdir().unwrap();
        let (home, title) = (Home::find(Some(folder.path())).unwrap(), Title::built_in("Week 3"));
        let import =
            questions::read(b"Frage;Antwort\nA?;a\nB?;\nC?;c", &Choices::default()).unwrap();
        sets::save(&home, &title, &import.questions, &import.skipped).unwrap();
        let played = || {
            Vec::from_iter(
                sets::load(&home, "Week 3").unwrap().questions.into_iter().map(|q| q.answer),
            )
        };

        let mut set = OpenSet::open(&home, title.clone()).unwrap();
        assert_eq!(
            (set.entries()[2].question.question.as_str(), played()),
            ("B?", vec!["a".into(), "c".into()])
        );
        set.change(2, &question("B?", " b ", &["", "x"])).unwrap();
        set.swap(2, 1).unwrap();
        set.add().unwrap();
        set.change(3, &question("Half a thou", "", &[])).unwrap();
        let removed = set.remove(0).unwrap();
        assert_eq!(played(), ["b", "c"]);
        assert_eq!(set.restore(removed).unwrap(), 0);
        assert_eq!(OpenSet::open(&home, title).unwrap().entries(), set.entries());
        assert_eq!(set.entries()[3].question.question, "Half a thou");

        assert!(matches!(
            set.rename(&home, Title::built_in("general knowledge")),
            Err(LibraryError::TitleTaken(_))
        ));
        let empty = OpenSet::create(&home, set.title(), &[]).unwrap();
        assert!(matches!(
            sets::playable(&home, empty.title().as_str()),
            Err(LibraryError::EmptySet(_))
        ));
    }
}
