//! The quiz, for all the threads that use it.

use std::sync::{Mutex, PoisonError};

use tokio::sync::watch;

use super::bluff::{Quiz, Saved};
use crate::{peer::Remote, table::Moment};

pub struct SharedQuiz {
    quiz: Mutex<Quiz>,
    peer: Remote,
    /// Wakes the phones that wait for news, when there is some for all of them.
    pub news: watch::Sender<u64>,
}

impl SharedQuiz {
    pub fn new(peer: Remote, saved: Saved) -> Self {
        Self { quiz: Mutex::new(Quiz::new(peer.now(), saved)), peer, news: watch::Sender::new(0) }
    }

    pub fn with<R>(&self, change: impl FnOnce(&mut Quiz, Moment) -> R) -> R {
        let mut quiz = self.quiz.lock().unwrap_or_else(PoisonError::into_inner);
        let result = change(&mut quiz, self.peer.now());
        quiz.room.commands.drain(..).for_each(|command| self.peer.tell_table(command));
        let latest = quiz.room.changes.seen_by_all();
        self.news.send_if_modified(|known| std::mem::replace(known, latest) != latest);
        result
    }

    pub fn now(&self) -> Moment {
        self.peer.now()
    }
}
