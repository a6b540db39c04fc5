//! What a table plays, and under which settings.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::TableName;
use crate::rules::{
    GameId, Rulebook, SetupError,
    settings::{Setting, SettingError, Settings, Values},
};

const GRACE_SECONDS: Setting =
    Setting::number("grace_seconds", 60, 1..=3600, &[10, 20, 30, 60, 120, 300]);
const ON_LEAVE: Setting =
    Setting { key: "on_leave", default: 0, values: Values::Words(&["bankrupt", "bot"]) };
static TABLE_SETTINGS: [Setting; 2] = [GRACE_SECONDS, ON_LEAVE];

/// The game's settings, then those of every table.
pub fn known_settings(
    rulebook: &Rulebook,
) -> impl Iterator<Item = &'static Setting> + Clone + use<> {
    rulebook.settings.iter().chain(&TABLE_SETTINGS)
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub game: GameId,
    pub rules_version: u16,
    pub name: TableName,
    /// The most players that may sit down.
    pub seats: usize,
    pub settings: Settings,
}

impl Setup {
    pub fn new(
        rulebook: &Rulebook,
        name: TableName,
        seats: usize,
        settings: &Settings,
    ) -> Result<Self, SetupError> {
        rulebook.check_seats(seats)?;
        let settings = settings.completed(known_settings(rulebook))?;
        Ok(Self { game: rulebook.game(), rules_version: rulebook.version, name, seats, settings })
    }

    /// Whether this program could have made it.
    pub fn fits(&self, rulebook: &Rulebook) -> bool {
        Self::new(rulebook, self.name.clone(), self.seats, &self.settings).as_ref() == Ok(self)
    }
}

/// The settings that the table itself obeys.
#[derive(Debug, Clone, Copy)]
pub struct Manners {
    /// How long the table waits for a member before dropping it.
    pub grace: Duration,
    /// A bot takes the seat of a player who goes, instead of the seat going out.
    pub stand_ins: bool,
}

impl Manners {
    pub fn read(settings: &Settings) -> Result<Self, SettingError> {
        Ok(Self {
            grace: Duration::from_secs(settings.get(&GRACE_SECONDS)?.into()),
            stand_ins: settings.get(&ON_LEAVE)? != ON_LEAVE.default,
        })
    }
}
