//! The evening, for all the threads that use it.

use std::sync::{Mutex, PoisonError};

use tokio::sync::watch;

use super::{
    bluff::{Quiz, Saved},
    evening::Evening,
};
use crate::{peer::Remote, table::Moment};

pub struct SharedEvening {
    evening: Mutex<Evening>,
    peer: Remote,
    /// Wakes the phones that wait for news, when there is some for all of them.
    pub news: watch::Sender<u64>,
}

impl SharedEvening {
    pub fn new(peer: Remote, saved: Saved) -> Self {
        Self {
            evening: Mutex::new(Evening::new(peer.now(), saved)),
            peer,
            news: watch::Sender::new(0),
        }
    }

    pub fn with<R>(&self, change: impl FnOnce(&mut Evening, Moment) -> R) -> R {
        let mut evening = self.evening.lock().unwrap_or_else(PoisonError::into_inner);
        let result = change(&mut evening, self.peer.now());
        evening.room().commands.drain(..).for_each(|command| self.peer.tell_table(command));
        let latest = evening.room().changes.seen_by_all();
        self.news.send_if_modified(|known| std::mem::replace(known, latest) != latest);
        result
    }

    /// None while another game is played.
    pub fn with_quiz<R>(&self, change: impl FnOnce(&mut Quiz) -> R) -> Option<R> {
        self.with(|evening, _| evening.quiz().map(change))
    }

    pub fn now(&self) -> Moment {
        self.peer.now()
    }
}
