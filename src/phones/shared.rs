//! The room, for all the threads that use it.

use std::sync::{Mutex, PoisonError};

use tokio::sync::watch;

use super::room::{Register, Room};
use crate::{peer::Remote, table::Moment};

pub struct SharedRoom {
    room: Mutex<Room>,
    peer: Remote,
    /// The room's revision, for the phones that wait for news.
    pub news: watch::Sender<u64>,
}

impl SharedRoom {
    pub fn new(peer: Remote, register: Register) -> Self {
        Self {
            room: Mutex::new(Room::new(peer.now(), register)),
            peer,
            news: watch::Sender::new(0),
        }
    }

    pub fn with<R>(&self, change: impl FnOnce(&mut Room, Moment) -> R) -> R {
        let mut room = self.room.lock().unwrap_or_else(PoisonError::into_inner);
        let result = change(&mut room, self.peer.now());
        room.take_commands().into_iter().for_each(|command| self.peer.tell_table(command));
        self.news.send_if_modified(|known| std::mem::replace(known, room.revision()) != *known);
        result
    }

    pub fn now(&self) -> Moment {
        self.peer.now()
    }
}
