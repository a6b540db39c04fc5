//! A second hand on a peer, for a part of the program that cannot wait for the window's next frame.

use std::{
    sync::{Arc, mpsc},
    time::Instant,
};

use super::{Command, Update, mailbox::Mailbox, worker::Inbound};
use crate::table::{self, Moment};

#[derive(Clone)]
pub struct Remote {
    /// Bounded by what each link may have in it, and by how fast a person clicks.
    pub(super) inbox: mpsc::Sender<Inbound>,
    pub(super) mailbox: Arc<Mailbox>,
    pub(super) epoch: Instant,
}

impl Remote {
    pub fn tell_table(&self, command: table::Command) {
        _ = self.inbox.send(Inbound::Command(Command::Table(command)));
    }

    /// On the clock that the updates' moments refer to.
    pub fn now(&self) -> Moment {
        Moment(self.epoch.elapsed())
    }

    /// In place of the last listener, it sees each update first. It runs on the peer's thread.
    pub fn listen(&self, listener: impl Fn(&Update) + Send + 'static) {
        self.mailbox.set_listener(Box::new(listener));
    }
}
