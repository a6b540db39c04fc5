//! Checks a match file for a replay, off the window's thread: a long one takes many seconds.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
        mpsc,
    },
    task::Poll,
    thread,
};

use egui::{Context, Key};

use crate::{
    peer::PeerError,
    rules::RULEBOOKS,
    store,
    table::record::audit::{Audit, audit},
    text::t,
    ui::kit::{
        dialog, repaint,
        widgets::{self, button},
    },
};

pub struct Loading {
    percent: Arc<AtomicU64>,
    result: mpsc::Receiver<Result<Audit, PeerError>>,
}

impl Loading {
    pub fn start(path: PathBuf) -> Self {
        let (percent, (sender, result)) = (Arc::new(AtomicU64::new(0)), mpsc::channel());
        let progress = percent.clone();
        thread::spawn(move || {
            let checked =
                store::read_match(&path).map_err(PeerError::from).and_then(|(size, file)| {
                    let report =
                        |bytes| progress.store(bytes * 100 / size.max(1), Ordering::Relaxed);
                    audit(file, RULEBOOKS, report).map_err(|bad| PeerError::BadFile(path, bad))
                });
            _ = sender.send(checked);
        });
        Self { percent, result }
    }

    /// Ready with nothing if the player cancels.
    pub fn ui(&self, ctx: &Context) -> Poll<Option<Result<Audit, PeerError>>> {
        if let Ok(result) = self.result.try_recv() {
            return Poll::Ready(Some(result));
        }
        repaint::soon(ctx);
        let done = self.percent.load(Ordering::Relaxed) as f32 / 100.0;
        let is_cancelled = dialog::modal(ctx, "loading", 460.0, |ui| {
            widgets::heading(ui, &t!("replay-checking"));
            widgets::progress(ui, done);
            widgets::footer(ui, |ui| button!("cancel").key(Key::Escape).show(ui))
        });
        if is_cancelled { Poll::Ready(None) } else { Poll::Pending }
    }
}
