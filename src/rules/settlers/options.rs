use std::time::Duration;

use crate::rules::settings::{Setting, SettingError, Settings, TURN_SECONDS};

const RULES: Setting = Setting::words("rules", &["original", "classic"]);
const POINTS: Setting = Setting::number("points", 10, 3..=18, &[4, 6, 8, 10, 12, 14]);
const DUCKS: Setting = Setting::number("ducks", 30, 5..=1000, &[15, 20, 25, 30, 40, 50, 100]);
/// `auto` follows the rules: on in `classic` alone.
const PLAYER_TRADES: Setting = Setting::words("player_trades", &["auto", "false", "true"]);

pub const ALL: [Setting; 5] = [RULES, POINTS, DUCKS, PLAYER_TRADES, TURN_SECONDS];

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Options {
    pub classic: bool,
    pub points: usize,
    pub ducks: usize,
    pub player_trades: bool,
    pub idle_limit: Option<Duration>,
}

impl Options {
    pub fn read(settings: &Settings) -> Result<Self, SettingError> {
        let classic = settings.get(&RULES)? == 1;
        Ok(Self {
            classic,
            points: settings.get(&POINTS)? as usize,
            ducks: settings.get(&DUCKS)? as usize,
            player_trades: [classic, false, true][settings.get(&PLAYER_TRADES)? as usize],
            idle_limit: settings.time_limit(&TURN_SECONDS)?,
        })
    }
}
