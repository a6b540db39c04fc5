//! A table's settings in words.

use super::{lookup, number, t};
use crate::{
    rules::{
        bluff::PRESENTED,
        settings::{Setting, Values},
    },
    table::Setup,
};

/// Only presenting to a class turns this one on.
pub fn is_listed(setting: &Setting, setup: &Setup) -> bool {
    setting.key != PRESENTED.key || setup.settings.is_on(setting) == Ok(true)
}

pub fn name(setting: &Setting) -> String {
    lookup(&format!("setting-{}", setting.key)).unwrap_or_else(|| setting.key.into())
}

/// A value may have a message of its own, such as "off" for 0.
pub fn in_words(setting: &Setting, value: u32) -> String {
    let special = lookup(&format!("setting-{}-{}", setting.key, setting.spell(value)));
    special.unwrap_or_else(|| match setting.values {
        Values::Words(["false", "true"]) if value == 1 => t!("setting-on"),
        Values::Words(["false", "true"]) => t!("setting-off"),
        Values::Words(_) => setting.spell(value),
        Values::Numbers { .. } if setting.key.ends_with("_seconds") => t!("seconds", count = value),
        Values::Numbers { .. } => number(value.into()),
    })
}
