//! The matches that can be replayed.

use std::task::Poll;

use egui::{Context, Key, vec2};
use egui_phosphor::fill as icon;

use super::saved_match::describe;
use crate::{
    peer::SavedMatch,
    store::DataDir,
    text::{self, t},
    ui::kit::{
        dialog, probe,
        theme::{self, bold},
        widgets::{self, button, canvas},
    },
};

const MOST_LISTED: usize = 50;
const ROW: f32 = 62.0;

/// Newest first, each with its winners if this computer has seen the end.
pub struct ReplayList(Vec<(SavedMatch, Option<Vec<String>>)>);

impl ReplayList {
    pub fn read(data: &DataDir) -> Self {
        // A database that cannot be read keeps nobody from the replays.
        let mut winners = data.winners().unwrap_or_default();
        let saved = SavedMatch::archived(&data.matches()).take(MOST_LISTED);
        let with_winners = |saved: SavedMatch| {
            let names = winners.remove(&saved.id.to_string());
            (saved, names)
        };
        Self(saved.map(with_winners).collect())
    }

    /// Ready with the one to watch, or with nothing once it is closed.
    pub fn ui(&self, ctx: &Context) -> Poll<Option<&SavedMatch>> {
        let mut answer = Poll::Pending;
        dialog::modal(ctx, "replays", 900.0, |ui| {
            widgets::heading(ui, &t!("start-replays"));
            if self.0.is_empty() {
                widgets::aside(ui, &t!("replays-none"));
            }
            widgets::scrolling(ui, "replays", 440.0, |ui| {
                for (saved, winners) in &self.0 {
                    theme::well().show(ui, |ui| {
                        widgets::row_from_right(ui, ROW, |ui| {
                            if button!("replays-watch").icon(icon::PLAY).show(ui) {
                                answer = Poll::Ready(Some(saved));
                            }
                            if let Some(winners) = winners {
                                let text = t!("replays-winner", names = text::list(winners));
                                let shown = canvas(ui, vec2(200.0, ROW), |sketch, rect| {
                                    sketch.paragraph(rect, &text, bold(17.0), theme::BRASS)
                                });
                                probe::note(ui, "replays-winner", &text, shown.rect, true);
                            }
                            describe(ui, saved, "", ROW);
                        });
                    });
                }
            });
            if widgets::footer(ui, |ui| button!("back").key(Key::Escape).show(ui)) {
                answer = Poll::Ready(None);
            }
        });
        answer
    }
}
