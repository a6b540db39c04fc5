//! What players choose before a match.

use std::{collections::BTreeMap, fmt, ops::RangeInclusive, time::Duration};

use serde::{Deserialize, Serialize};

/// One thing that can be set. The command line and the lobby are both built from these.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setting {
    pub key: &'static str,
    pub default: u32,
    pub values: Values,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Values {
    /// `usual` are those that a lobby steps through, ascending.
    Numbers { range: RangeInclusive<u32>, usual: &'static [u32] },
    /// A word's value is its place in the list.
    Words(&'static [&'static str]),
}

/// The idle time in a game with turns.
pub const TURN_SECONDS: Setting =
    Setting::number("turn_seconds", 120, 0..=86_400, &[0, 30, 60, 120, 180, 300, 600]);

/// A named way to play: these values, and the defaults for the game's other settings.
#[derive(Debug)]
pub struct Preset {
    pub name: &'static str,
    pub values: &'static [(Setting, u32)],
}

impl Preset {
    pub fn apply(&self, known: &[Setting], settings: &mut Settings) {
        for setting in known {
            let chosen = self.values.iter().find(|(other, _)| other.key == setting.key);
            settings.set(setting.key, setting.spell(chosen.map_or(setting.default, |(_, n)| *n)));
        }
    }
}

impl Setting {
    pub const fn words(key: &'static str, words: &'static [&'static str]) -> Self {
        Self { key, default: 0, values: Values::Words(words) }
    }

    pub const fn switch(key: &'static str, default: bool) -> Self {
        Self { default: default as u32, ..Self::words(key, &["false", "true"]) }
    }

    pub const fn number(
        key: &'static str,
        default: u32,
        range: RangeInclusive<u32>,
        usual: &'static [u32],
    ) -> Self {
        Self { key, default, values: Values::Numbers { range, usual } }
    }

    pub fn usual(&self) -> Vec<u32> {
        match self.values {
            Values::Numbers { usual, .. } => usual.to_vec(),
            Values::Words(words) => (0..words.len() as u32).collect(),
        }
    }

    pub fn spell(&self, value: u32) -> String {
        match self.values {
            Values::Numbers { .. } => value.to_string(),
            Values::Words(words) => words[value as usize].to_owned(),
        }
    }

    fn parse(&self, text: &str) -> Option<u32> {
        match &self.values {
            Values::Numbers { range, .. } => text.parse().ok().filter(|n| range.contains(n)),
            Values::Words(words) => words.iter().position(|&word| word == text).map(|n| n as u32),
        }
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Numbers { range, .. } => {
                write!(f, "a whole number from {} to {}", range.start(), range.end())
            }
            Self::Words(words) => f.write_str(&words.join(" or ")),
        }
    }
}

/// Values by key, as text, so that a stored match outlives any change to the kinds of setting.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings(BTreeMap<String, String>);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SettingError {
    #[error("there is no setting {key:?}; there are: {}", .known.join(", "))]
    Unknown { key: String, known: Vec<&'static str> },
    #[error("{key} must be {allowed}, not {value:?}")]
    Invalid { key: &'static str, value: String, allowed: Values },
}

impl Settings {
    pub fn set(&mut self, key: &str, value: impl ToString) {
        self.0.insert(key.to_owned(), value.to_string());
    }

    pub fn has(&self, setting: &Setting) -> bool {
        self.0.contains_key(setting.key)
    }

    pub fn get(&self, setting: &Setting) -> Result<u32, SettingError> {
        let Some(text) = self.0.get(setting.key) else {
            return Ok(setting.default);
        };
        setting.parse(text).ok_or_else(|| SettingError::Invalid {
            key: setting.key,
            value: text.clone(),
            allowed: setting.values.clone(),
        })
    }

    pub fn is_on(&self, switch: &Setting) -> Result<bool, SettingError> {
        Ok(self.get(switch)? == 1)
    }

    /// 0 is off.
    pub fn limit(&self, setting: &Setting) -> Result<Option<u32>, SettingError> {
        Ok(Some(self.get(setting)?).filter(|&value| value != 0))
    }

    pub fn time_limit(&self, seconds: &Setting) -> Result<Option<Duration>, SettingError> {
        Ok(self.limit(seconds)?.map(|seconds| Duration::from_secs(seconds.into())))
    }

    /// The values that `known` still allows, and the defaults for the rest.
    pub fn carried_over<'a>(&self, known: impl Iterator<Item = &'a Setting>) -> Self {
        let mut carried = Self::default();
        for setting in known {
            carried.set(setting.key, setting.spell(self.get(setting).unwrap_or(setting.default)));
        }
        carried
    }

    /// Checks every value, and writes the defaults out so that a later default changes no match.
    pub fn completed<'a>(
        &self,
        known: impl Iterator<Item = &'a Setting> + Clone,
    ) -> Result<Self, SettingError> {
        let mut complete = Self::default();
        for setting in known.clone() {
            complete.set(setting.key, setting.spell(self.get(setting)?));
        }
        match self.0.keys().find(|key| !complete.0.contains_key(*key)) {
            None => Ok(complete),
            Some(key) => Err(SettingError::Unknown {
                key: key.clone(),
                known: known.map(|setting| setting.key).collect(),
            }),
        }
    }
}

#[cfg(test)]
impl Settings {
    pub fn of(values: &[(&str, &str)]) -> Self {
        let mut settings = Self::default();
        values.iter().for_each(|(key, value)| settings.set(key, value));
        settings
    }
}
