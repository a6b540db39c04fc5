//! On the way to a table: knocking, or fetching a match.

use std::time::{Duration, Instant};

use egui::{Context, Key};

use crate::{
    table::Waiting,
    text::t,
    ui::kit::{
        dialog, probe, repaint,
        widgets::{self, button},
    },
};

/// An open table answers sooner, and the dialog would only flash.
const SHOWN_AFTER: Duration = Duration::from_millis(400);

pub struct WaitingDialog {
    waiting: Waiting,
    since: Instant,
}

impl WaitingDialog {
    pub fn new(waiting: Waiting) -> Self {
        Self { waiting, since: Instant::now() }
    }

    pub fn now_for(self, waiting: Waiting) -> Self {
        Self { waiting, ..self }
    }

    /// Returns whether the player cancels.
    pub fn ui(&self, ctx: &Context) -> bool {
        if self.since.elapsed() < SHOWN_AFTER {
            repaint::soon(ctx);
            return false;
        }
        let (title, text) = match self.waiting {
            Waiting::ForAnswer => (t!("waiting-title"), t!("waiting-answer")),
            Waiting::ToBeLetIn => (t!("waiting-knocked-title"), t!("waiting-knocked")),
            Waiting::ForContent { percent } => {
                (t!("waiting-title"), t!("lobby-fetching", percent = percent))
            }
        };
        dialog::modal(ctx, "fetching", 520.0, |ui| {
            widgets::heading(ui, &title);
            widgets::body(ui, &text);
            probe::note(ui, "waiting-for", &text, ui.min_rect(), true);
            if let Waiting::ForContent { percent } = self.waiting {
                widgets::progress(ui, f32::from(percent) / 100.0);
            }
            widgets::footer(ui, |ui| button!("cancel").key(Key::Escape).show(ui))
        })
    }
}
