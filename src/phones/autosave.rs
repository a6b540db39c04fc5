//! Saves the phones and a class's report on a thread of its own, so that no phone waits for the disk.

use std::{
    sync::{Arc, mpsc},
    thread::{self, JoinHandle},
    time::Duration,
};

use serde::{Deserialize, Serialize};

use super::{bluff::Saved, link::Code, shared::SharedEvening};
use crate::{
    store::{DataDir, PhoneFiles, Reports, StoreError},
    table::MatchId,
    text::system::csv_separator,
};

const SAVE_EVERY: Duration = Duration::from_millis(300);

/// A phone comes back by itself only to the same link.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Stored {
    pub code: Code,
    pub port: u16,
    /// Empty before a match, so that no name outlasts a gathering that is broken off.
    pub register: Saved,
}

/// Dropping it saves once more, or deletes the phones' file unless the match can be resumed.
pub struct Autosave {
    running: Option<(mpsc::Sender<()>, JoinHandle<()>)>,
    /// Only the first is told.
    pub errors: mpsc::Receiver<StoreError>,
}

impl Autosave {
    pub fn start(
        data: &DataDir,
        stored: Stored,
        match_id: Option<MatchId>,
        evening: Arc<SharedEvening>,
    ) -> Self {
        let ((stop, stopped), (failed, errors)) = (mpsc::channel(), mpsc::channel());
        let copy = FileCopy {
            files: data.phones(),
            reports: data.reports(),
            stored,
            match_id,
            is_written: false,
            report: None,
            failed: Some(failed),
        };
        Self {
            running: Some((stop, thread::spawn(move || copy.keep_up(&evening, &stopped)))),
            errors,
        }
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            _ = thread.join();
        }
    }
}

struct FileCopy {
    files: PhoneFiles,
    reports: Reports,
    stored: Stored,
    match_id: Option<MatchId>,
    is_written: bool,
    /// As it was last kept.
    report: Option<String>,
    failed: Option<mpsc::Sender<StoreError>>,
}

impl FileCopy {
    fn keep_up(mut self, evening: &SharedEvening, stopped: &mpsc::Receiver<()>) {
        let (separator, mut reported) = (csv_separator(), 0);
        loop {
            let goes_on = stopped.recv_timeout(SAVE_EVERY) == Err(mpsc::RecvTimeoutError::Timeout);
            let saved = self.save_phones(evening);
            let report = evening.with_quiz(|quiz| {
                let revision = quiz.room.changes.seen_by_all();
                let is_stale = std::mem::replace(&mut reported, revision) != revision || !goes_on;
                (is_stale && quiz.rounds_scored() > 0).then(|| quiz.report(separator)).flatten()
            });
            if let Err(error) = self.keep_report(report.flatten()).and(saved) {
                _ = self.failed.take().map(|failed| failed.send(error));
            }
            if !goes_on {
                break;
            }
        }
        let (is_over, is_given_up) =
            evening.with(|evening, _| (evening.is_over(), evening.room().is_given_up));
        if self.match_id.is_none() || is_over || is_given_up {
            _ = self.files.file(self.match_id).delete();
        }
        self.match_id
            .filter(|_| is_given_up)
            .into_iter()
            .for_each(|id| self.reports.throw_away(id));
    }

    fn save_phones(&mut self, evening: &SharedEvening) -> Result<(), StoreError> {
        let (register, match_id) = evening.with(|evening, _| {
            let id =
                evening.match_id().or(self.match_id.filter(|_| evening.room().lobby().is_none()));
            (id.map(|_| evening.saved()).unwrap_or_default(), id)
        });
        if self.is_written && (&register, match_id) == (&self.stored.register, self.match_id) {
            return Ok(());
        }
        (self.stored.register, self.is_written) = (register, false);
        self.files.file(match_id).save(&self.stored)?;
        self.is_written = true;
        if match_id != self.match_id {
            _ = self.files.file(std::mem::replace(&mut self.match_id, match_id)).delete();
        }
        Ok(())
    }

    /// After every question, so that no crash can fall between a class's end and its report.
    fn keep_report(&mut self, report: Option<String>) -> Result<(), StoreError> {
        if let Some((id, text)) =
            self.match_id.zip(report.as_ref()).filter(|_| report != self.report)
        {
            self.reports.keep(id, text)?;
            self.report = report;
        }
        Ok(())
    }
}
