//! Saves the register on a thread of its own, so that no phone waits for the disk.

use std::{
    sync::{Arc, mpsc},
    thread::{self, JoinHandle},
    time::Duration,
};

use serde::{Deserialize, Serialize};

use super::{link::Code, room::Register, shared::SharedRoom};
use crate::{
    store::{PhoneFiles, StoreError},
    table::MatchId,
};

const SAVE_EVERY: Duration = Duration::from_millis(300);

/// A phone comes back by itself only to the same link.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Stored {
    pub code: Code,
    pub port: u16,
    pub register: Register,
}

/// Dropping it saves once more, or deletes the file unless a match is unfinished.
pub struct Scribe {
    running: Option<(mpsc::Sender<()>, JoinHandle<()>)>,
    /// Only the first is told.
    pub errors: mpsc::Receiver<StoreError>,
}

impl Scribe {
    pub fn start(
        files: PhoneFiles,
        stored: Stored,
        match_id: Option<MatchId>,
        room: Arc<SharedRoom>,
    ) -> Self {
        let ((stop, stopped), (failed, errors)) = (mpsc::channel(), mpsc::channel());
        let copy = FileCopy { files, stored, match_id, is_written: false, failed: Some(failed) };
        Self { running: Some((stop, thread::spawn(move || copy.keep_up(&room, &stopped)))), errors }
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            _ = thread.join();
        }
    }
}

struct FileCopy {
    files: PhoneFiles,
    stored: Stored,
    match_id: Option<MatchId>,
    is_written: bool,
    failed: Option<mpsc::Sender<StoreError>>,
}

impl FileCopy {
    fn keep_up(mut self, room: &SharedRoom, stopped: &mpsc::Receiver<()>) {
        while stopped.recv_timeout(SAVE_EVERY) == Err(mpsc::RecvTimeoutError::Timeout) {
            self.save(room);
        }
        self.save(room);
        if self.match_id.is_none() || room.with(|room, _| room.is_over()) {
            _ = self.files.file(self.match_id).delete();
        }
    }

    fn save(&mut self, room: &SharedRoom) {
        let (register, match_id) = room.with(|room, _| {
            (
                room.register.as_stored(),
                room.match_id().or(self.match_id.filter(|_| !room.is_in_lobby())),
            )
        });
        if self.is_written && (&register, match_id) == (&self.stored.register, self.match_id) {
            return;
        }
        self.stored.register = register;
        let saved = self.files.file(match_id).save(&self.stored);
        self.is_written = saved.is_ok();
        match saved {
            Ok(()) if match_id != self.match_id => {
                _ = self.files.file(std::mem::replace(&mut self.match_id, match_id)).delete();
            }
            Ok(()) => {}
            Err(error) => _ = self.failed.take().map(|failed| failed.send(error)),
        }
    }
}
