use std::time::Duration;

use super::Money;
use crate::rules::settings::{Setting, SettingError, Settings};

const MONEY: Setting = Setting::number(
    "money",
    1500,
    0..=100_000,
    &[250, 500, 750, 1000, 1250, 1500, 2000, 2500, 3000, 5000, 10_000, 100_000],
);
pub const ROUND_LIMIT: Setting =
    Setting::number("round_limit", 0, 0..=1_000_000, &[0, 5, 10, 15, 20, 30, 50, 100, 1000]);
const DECKS: Setting = Setting::number("decks", 1, 1..=2, &[1, 2]);
const TURN_SECONDS: Setting =
    Setting::number("turn_seconds", 120, 0..=86_400, &[0, 30, 60, 120, 180, 300, 600]);

pub const ALL: [Setting; 4] = [MONEY, ROUND_LIMIT, DECKS, TURN_SECONDS];

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Options {
    pub money: Money,
    pub round_limit: Option<u32>,
    pub two_decks: bool,
    pub idle_limit: Option<Duration>,
}

impl Options {
    pub fn read(settings: &Settings) -> Result<Self, SettingError> {
        let unless_off = |value| (value != 0).then_some(value);
        Ok(Self {
            money: Money(settings.get(&MONEY)?.into()),
            round_limit: unless_off(settings.get(&ROUND_LIMIT)?),
            two_decks: settings.get(&DECKS)? == 2,
            idle_limit: unless_off(settings.get(&TURN_SECONDS)?)
                .map(|seconds| Duration::from_secs(seconds.into())),
        })
    }
}
