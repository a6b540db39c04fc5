//! Stored matches in a list.

use std::time::SystemTime;

use egui::{Align2, Context, Ui, vec2};

use crate::{
    peer::SavedMatch,
    table::record::{Charter, file::FileFault},
    text::{self, Explain, t},
    ui::kit::{
        probe,
        sketch::part,
        theme::{self, bold, regular},
        widgets::{self, canvas},
    },
};

const ROOM_FOR_NAMES: f32 = 220.0;

/// Each file may begin with a megabyte of questions, so a long list is read over several frames.
const READ_PER_FRAME: usize = 20;

pub struct SavedList {
    read: Vec<SavedMatch>,
    unread: Box<dyn Iterator<Item = SavedMatch>>,
}

impl SavedList {
    pub fn new(matches: impl Iterator<Item = SavedMatch> + 'static) -> Self {
        Self { read: Vec::new(), unread: Box::new(matches.fuse()) }
    }

    /// Call it in every frame.
    pub fn read_on(&mut self, ctx: &Context) {
        let before = self.read.len();
        self.read.extend(self.unread.by_ref().take(READ_PER_FRAME));
        if self.read.len() > before {
            ctx.request_repaint();
        }
    }

    pub fn so_far(&self) -> &[SavedMatch] {
        &self.read
    }
}

pub fn age(then: SystemTime) -> String {
    let minutes = then.elapsed().unwrap_or_default().as_secs() / 60;
    match minutes {
        0..60 => t!("age-minutes", count = minutes),
        60..2880 => t!("age-hours", count = minutes / 60),
        _ => t!("age-days", count = minutes / 1440),
    }
}

/// `help` stands in place of the players if the file cannot be read.
pub fn describe(ui: &mut Ui, saved: &SavedMatch, help: &str, height: f32) {
    let age = age(saved.last_played);
    let (title, about) = match &saved.charter {
        Ok(Charter { setup, .. }) => {
            let when = if saved.is_interrupted_start() { t!("start-interrupted") } else { age };
            (setup.name.to_string(), format!("{} · {when}", text::game_title(&setup.game.0)))
        }
        Err(FileFault::Version(_)) => (t!("start-newer"), age),
        Err(_) => (t!("start-unreadable"), age),
    };
    let shown = canvas(ui, vec2(ui.available_width(), height), |sketch, rect| {
        let line = |top, bottom| part(rect, [0.0, 1.0], [top, bottom]);
        sketch.text(line(0.0, 0.35), Align2::LEFT_CENTER, &title, bold(18.0), theme::TEXT);
        sketch.text(line(0.35, 0.65), Align2::LEFT_CENTER, &about, regular(15.0), theme::MUTED);
        let Ok(charter) = &saved.charter else {
            return sketch.text(
                line(0.68, 1.0),
                Align2::LEFT_CENTER,
                help,
                regular(15.0),
                theme::MUTED,
            );
        };
        let mut row = line(0.68, 1.0);
        for seat in &charter.seats {
            sketch.badge(row.left_center() + vec2(10.0, 0.0), 10.0, &seat.player);
            row.min.x += 23.0;
        }
        let names = text::list(charter.seats.iter().map(|seat| &seat.player.name));
        if row.width() > ROOM_FOR_NAMES {
            sketch.text(
                row.shrink2(vec2(4.0, 0.0)),
                Align2::LEFT_CENTER,
                &names,
                regular(15.0),
                theme::TEXT,
            );
        }
    });
    probe::note(ui, "saved-match", &title, shown.rect, true);
    if let Err(fault) = &saved.charter {
        widgets::tooltip(&shown, &format!("{}: {}", saved.path.display(), fault.explain()));
    }
}
