//! Keeps `settings.toml` in step with the preferences.

use std::time::{Duration, Instant};

use super::notices::Notices;
use crate::{
    store::DataDir,
    text::{Explain, t},
    ui::preferences::Preferences,
};

/// A slider changes the preferences in every frame.
const SAVE_AT_MOST_EVERY: Duration = Duration::from_millis(500);

pub struct PreferencesFile {
    /// What is in the file, and since when. None if the file could not be read, so it is left alone.
    saved: Option<(Preferences, Instant)>,
}

impl PreferencesFile {
    pub fn read(data: &DataDir, notices: &mut Notices) -> (Self, Preferences) {
        let stored = data.settings().load::<Preferences>().map(Option::unwrap_or_default);
        let tell = |cause: String| notices.add(t!("settings-unreadable", cause = cause));
        let stored = stored.map_err(|error| error.explain()).map_err(tell).ok();
        (Self { saved: stored.clone().map(|it| (it, Instant::now())) }, stored.unwrap_or_default())
    }

    pub fn is_due(&self) -> bool {
        self.saved.as_ref().is_some_and(|(_, at)| at.elapsed() >= SAVE_AT_MOST_EVERY)
    }

    pub fn save(&mut self, preferences: &Preferences, data: &DataDir, notices: &mut Notices) {
        if self.saved.as_ref().is_some_and(|(saved, _)| saved != preferences) {
            self.saved = Some((preferences.clone(), Instant::now()));
            notices.report(data.settings().save(preferences));
        }
    }
}
