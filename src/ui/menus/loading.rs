//! Checks a match file for a replay, off the window's thread: a long one takes many seconds.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    task::Poll,
};

use egui::{Context, Key};

use super::job::Job;
use crate::{
    peer::PeerError,
    rules::RULEBOOKS,
    store,
    table::record::audit::{Audit, audit},
    text::t,
    ui::kit::{
        dialog,
        widgets::{self, button},
    },
};

pub struct Loading {
    percent: Arc<AtomicU64>,
    check: Job<Result<Audit, PeerError>>,
}

impl Loading {
    pub fn start(path: PathBuf) -> Self {
        let percent = Arc::new(AtomicU64::new(0));
        let progress = percent.clone();
        let check = Job::start(move || {
            let (size, file) = store::read_match(&path)?;
            let report = |bytes| progress.store(bytes * 100 / size.max(1), Ordering::Relaxed);
            audit(file, RULEBOOKS, report).map_err(|bad| PeerError::BadFile(path, bad))
        });
        Self { percent, check }
    }

    /// Ready with nothing if the player cancels.
    pub fn ui(&mut self, ctx: &Context) -> Poll<Option<Result<Audit, PeerError>>> {
        if let Some(result) = self.check.take_result(ctx) {
            return Poll::Ready(Some(result));
        }
        let done = self.percent.load(Ordering::Relaxed) as f32 / 100.0;
        let is_cancelled = dialog::modal(ctx, "loading", 460.0, |ui| {
            widgets::heading(ui, &t!("replay-checking"));
            widgets::progress(ui, done);
            widgets::footer(ui, |ui| button!("cancel").key(Key::Escape).show(ui))
        });
        if is_cancelled { Poll::Ready(None) } else { Poll::Pending }
    }
}
