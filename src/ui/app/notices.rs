//! Messages that wait until the player has read them.

use std::{collections::VecDeque, path::PathBuf};

use egui::Context;

use crate::{
    store::StoreError,
    text::{Explain, t},
    ui::{intent::Intent, kit::dialog, session},
};

const MOST_WAITING: usize = 4;

#[derive(Default)]
pub struct Notices {
    texts: VecDeque<String>,
    /// Where a damaged match file has been put.
    damaged_file: Option<PathBuf>,
    /// Why the peer is paused, while it is.
    disk_error: Option<StoreError>,
}

impl Notices {
    pub fn add(&mut self, text: String) {
        if self.texts.len() < MOST_WAITING && !self.texts.contains(&text) {
            self.texts.push_back(text);
        }
    }

    /// Gives the value, or tells the player why there is none.
    pub fn report<T>(&mut self, result: Result<T, impl Explain>) -> Option<T> {
        result.map_err(|error| self.add(error.explain())).ok()
    }

    pub fn note_damage(&mut self, file: PathBuf) {
        self.damaged_file = Some(file);
    }

    pub fn set_disk_error(&mut self, error: Option<StoreError>) {
        self.disk_error = error;
    }

    pub fn show_disk_error(&self, ctx: &Context) -> Option<Intent> {
        session::disk_popup(ctx, self.disk_error.as_ref()?)
    }

    /// One at a time.
    pub fn show(&mut self, ctx: &Context) {
        let title = t!("notice-title");
        if let Some(file) = &self.damaged_file {
            let file = file.display().to_string();
            if dialog::message_with(ctx, "notice", &title, &t!("match-damaged"), Some(&file)) {
                self.damaged_file = None;
            }
        } else {
            self.texts.pop_front_if(|text| dialog::message(ctx, "notice", &title, text));
        }
    }
}
