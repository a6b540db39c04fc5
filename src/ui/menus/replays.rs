//! The matches that can be replayed.

use std::{collections::BTreeMap, path::PathBuf, task::Poll};

use egui::{Context, Key, ScrollArea, Ui, vec2};
use egui_phosphor::fill as icon;

use super::saved_match::{SavedList, describe};
use crate::{
    peer::SavedMatch,
    store::DataDir,
    text::{self, t},
    ui::kit::{
        dialog, fit, probe,
        theme::{self, bold},
        widgets::{self, button, canvas},
    },
};

const ROW: f32 = 62.0;

pub struct ReplayList {
    /// Newest first.
    matches: SavedList,
    /// By match id, for those whose end this computer has seen.
    winners: BTreeMap<String, Vec<String>>,
}

impl ReplayList {
    pub fn read(data: &DataDir) -> Self {
        // A database that cannot be read keeps nobody from the replays.
        let winners = data.winners().unwrap_or_default();
        Self { matches: SavedList::new(SavedMatch::archived(&data.matches())), winners }
    }

    /// Ready with the file to watch, or with nothing once it is closed.
    pub fn ui(&mut self, ctx: &Context) -> Poll<Option<PathBuf>> {
        self.matches.read_on(ctx);
        let (matches, mut answer) = (self.matches.so_far(), Poll::Pending);
        dialog::modal(ctx, "replays", 900.0, |ui| {
            widgets::heading(ui, &t!("start-replays"));
            if matches.is_empty() {
                widgets::aside(ui, &t!("replays-none"));
            }
            let row_height = ROW + theme::well().total_margin().sum().y;
            let area = ScrollArea::vertical().id_salt("replays").auto_shrink(false);
            let height = fit::list_height(ctx, 440.0);
            let area = area.max_height(height).min_scrolled_height(height);
            area.show_rows(ui, row_height, matches.len(), |ui, shown| {
                for saved in &matches[shown] {
                    if theme::well().show(ui, |ui| self.row(ui, saved)).inner {
                        answer = Poll::Ready(Some(saved.path.clone()));
                    }
                }
            });
            if widgets::footer(ui, |ui| button!("back").key(Key::Escape).show(ui)) {
                answer = Poll::Ready(None);
            }
        });
        answer
    }

    /// Returns whether it is to be watched.
    fn row(&self, ui: &mut Ui, saved: &SavedMatch) -> bool {
        widgets::row_from_right(ui, ROW, |ui| {
            let is_chosen = button!("replays-watch").icon(icon::PLAY).show(ui);
            if let Some(winners) = self.winners.get(&saved.id.to_string()) {
                let text = t!("replays-winner", names = text::list(winners));
                let shown = canvas(ui, vec2(200.0, ROW), |sketch, rect| {
                    sketch.paragraph(rect, &text, bold(17.0), theme::BRASS)
                });
                probe::note(ui, "replays-winner", &text, shown.rect, true);
            }
            describe(ui, saved, "", ROW);
            is_chosen
        })
    }
}
