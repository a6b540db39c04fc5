//! What a table plays, and under which settings.

use std::{sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};

use super::{Digest, TableName, Title};
use crate::rules::{
    Chance, GameId, Rulebook, RulesVersion, Seed, SetupError,
    settings::{Setting, SettingError, Settings},
};

const GRACE_SECONDS: Setting =
    Setting::number("grace_seconds", 60, 1..=3600, &[10, 20, 30, 60, 120, 300]);
const ON_LEAVE: Setting = Setting::words("on_leave", &["bankrupt", "bot"]);
const ACCESS: Setting = Setting::words("access", &["open", "private"]);
static TABLE_SETTINGS: [Setting; 3] = [GRACE_SECONDS, ON_LEAVE, ACCESS];

/// The game's settings, then those of every table.
pub fn known_settings(
    rulebook: &Rulebook,
) -> impl Iterator<Item = &'static Setting> + Clone + use<> {
    rulebook.settings.iter().chain(&TABLE_SETTINGS)
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub game: GameId,
    pub rules_version: RulesVersion,
    pub name: TableName,
    /// The most players that may sit down.
    pub seats: usize,
    pub settings: Settings,
    pub content: ContentId,
}

/// Leaves room for the rest of a charter in one record.
pub const MAX_CONTENT_BYTES: usize = 900_000;

/// A board or a set of questions that somebody brings to a table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Content {
    /// None for the game's built-in one.
    pub title: Option<Title>,
    pub text: Arc<str>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ContentId {
    pub title: Option<Title>,
    pub digest: Digest,
}

impl Content {
    pub fn built_in(rulebook: &Rulebook) -> Self {
        Self { title: None, text: rulebook.content.into() }
    }

    /// No longer private, so that all of it goes to the table.
    pub fn shared(self, rulebook: &Rulebook) -> Self {
        let chance = &mut Chance::new(Seed::default());
        let whole = (rulebook.excerpt)(&self.text, &Settings::default(), true, chance);
        Self { text: whole.map_or(self.text, Arc::from), ..self }
    }

    pub fn id(&self) -> ContentId {
        ContentId { title: self.title.clone(), digest: Digest::of_bytes(self.text.as_bytes()) }
    }
}

impl Setup {
    pub fn new(
        rulebook: &Rulebook,
        name: TableName,
        seats: usize,
        settings: &Settings,
    ) -> Result<Self, SetupError> {
        rulebook.check_seats(rulebook.newest, seats)?;
        Ok(Self {
            game: rulebook.game(),
            rules_version: rulebook.newest,
            name,
            seats,
            settings: settings.completed(known_settings(rulebook))?,
            content: Content::built_in(rulebook).id(),
        })
    }

    /// For a rematch, which is a new match and so has the newest rules.
    pub fn under_newest_rules(&self, rulebook: &Rulebook) -> Self {
        Self {
            rules_version: rulebook.newest,
            seats: self.seats.clamp(*rulebook.seats.start(), *rulebook.seats.end()),
            settings: self.settings.carried_over(known_settings(rulebook)),
            ..self.clone()
        }
    }

    /// The same table with another game, and with `usual` for that game's own settings. It keeps its
    /// name, who may come in, and as many of its seats as the game allows.
    pub fn turned_to(&self, rulebook: &Rulebook, usual: Self) -> Self {
        let mut settings = usual.settings;
        for setting in &TABLE_SETTINGS {
            let value = self.settings.get(setting).unwrap_or(setting.default);
            settings.set(setting.key, setting.spell(value));
        }
        let seats = self.seats.clamp(*rulebook.seats.start(), *rulebook.seats.end());
        Self { name: self.name.clone(), seats, settings, ..usual }
    }

    pub fn is_playable_with(&self, rulebooks: &'static [Rulebook]) -> bool {
        Rulebook::find(rulebooks, &self.game).is_some_and(|rulebook| self.fits(rulebook))
    }

    /// Newcomers and watchers must knock.
    pub fn is_private(&self) -> bool {
        self.settings.get(&ACCESS) != Ok(ACCESS.default)
    }

    /// Whether this program could have made it.
    pub fn fits(&self, rulebook: &Rulebook) -> bool {
        (self.game.0.as_str(), self.rules_version) == (rulebook.id, rulebook.newest)
            && rulebook.seats.contains(&self.seats)
            && self.settings.completed(known_settings(rulebook)).as_ref() == Ok(&self.settings)
    }
}

/// The settings that the table itself obeys.
#[derive(Debug, Clone, Copy)]
pub struct TableSettings {
    /// How long the table waits for a member before dropping it.
    pub grace: Duration,
    /// A bot takes the seat of a player who goes, instead of the seat going out.
    pub stand_ins: bool,
    pub is_private: bool,
}

impl TableSettings {
    pub fn read(settings: &Settings) -> Result<Self, SettingError> {
        Ok(Self {
            grace: Duration::from_secs(settings.get(&GRACE_SECONDS)?.into()),
            stand_ins: settings.get(&ON_LEAVE)? != ON_LEAVE.default,
            is_private: settings.get(&ACCESS)? != ACCESS.default,
        })
    }
}
