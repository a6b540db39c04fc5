//! Lets a test find what is on the screen, so that it can click it as a person would.
//!
//! If `TAFELRUNDE_PROBE` names a file, every frame's named widgets are written there as JSON.

use std::{fs, path::PathBuf};

use egui::{Context, Id, Rect, Ui};
use serde::Serialize;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Sighting {
    pub id: String,
    pub text: String,
    /// Its centre, in pixels.
    pub at: [i32; 2],
    /// False if it is disabled, behind a dialog, or under a pointer that has only just clicked.
    pub usable: bool,
}

pub fn note(ui: &Ui, id: &str, text: &str, rect: Rect, enabled: bool) {
    if ui.is_sizing_pass() {
        return;
    }
    let centre = rect.center() * ui.pixels_per_point();
    let usable = enabled && super::widgets::is_on_top(ui);
    let sighting = Sighting {
        id: id.to_owned(),
        text: text.to_owned(),
        at: [centre.x as i32, centre.y as i32],
        usable,
    };
    ui.data_mut(|data| data.get_temp_mut_or_default::<Vec<Sighting>>(Id::NULL).push(sighting));
}

pub fn take(ctx: &Context) -> Vec<Sighting> {
    ctx.data_mut(|data| std::mem::take(data.get_temp_mut_or_default(Id::NULL)))
}

pub struct Probe {
    path: Option<PathBuf>,
    frame: u64,
}

const VARIABLE: &str = "TAFELRUNDE_PROBE";

pub fn is_on() -> bool {
    std::env::var_os(VARIABLE).is_some()
}

impl Probe {
    pub fn from_environment() -> Self {
        Self { path: std::env::var_os(VARIABLE).map(PathBuf::from), frame: 0 }
    }

    /// Call it once the frame is on the screen.
    pub fn publish(&mut self, widgets: &[Sighting]) {
        self.frame += 1;
        let Some(path) = &self.path else { return };
        let report = serde_json::json!({ "frame": self.frame, "widgets": widgets });
        let draft = path.with_extension("draft");
        if let Err(error) =
            fs::write(&draft, report.to_string()).and_then(|()| fs::rename(&draft, path))
        {
            tracing::warn!(%error, "the probe file cannot be written");
        }
    }
}
