//! What the window keeps between runs, in `settings.toml`.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::kit::sound::Volumes;
use crate::{
    rules::{Rulebook, settings::Settings},
    store::{DataDir, StoreError},
    table::{Colour, Name, Player, Setup, TableName, Token, known_settings},
    text::{Language, t},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    /// The store writes and checks it.
    #[serde(skip_serializing)]
    version: u32,
    pub name: Option<Name>,
    pub token: Token,
    pub colour: Colour,
    /// None follows the system.
    pub language: Option<Language>,
    pub effects: bool,
    pub effects_volume: Percent,
    pub music: bool,
    pub music_volume: Percent,
    pub text_size: TextSize,
    pub animation: Animation,
    /// Whether Sold's board turns to the player whose turn it is.
    pub board_turns: bool,
    pub reduced_motion: bool,
    /// Whether bots remark on big moments in the chat.
    pub bot_remarks: bool,
    pub full_screen: bool,
    /// None leaves it on, unless there is no graphics card.
    pub anti_aliasing: Option<bool>,
    /// The hints for a first match that have been given.
    pub hints_given: BTreeSet<String>,
    /// By game, the settings that the player chose last.
    pub tables: BTreeMap<String, Settings>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            version: 0,
            name: None,
            token: Token::Helmet,
            colour: Colour::Red,
            language: None,
            effects: true,
            effects_volume: Percent(90),
            music: true,
            music_volume: Percent(60),
            text_size: TextSize::Normal,
            animation: Animation::Normal,
            board_turns: true,
            reduced_motion: false,
            bot_remarks: true,
            full_screen: false,
            anti_aliasing: None,
            hints_given: BTreeSet::new(),
            tables: BTreeMap::new(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Percent(u8);

impl TryFrom<u8> for Percent {
    type Error = &'static str;

    fn try_from(value: u8) -> Result<Self, Self::Error> {
        (value <= 100).then_some(Self(value)).ok_or("a volume is at most 100")
    }
}

impl Percent {
    pub fn of(fraction: f32) -> Self {
        Self((fraction.clamp(0.0, 1.0) * 100.0).round() as u8)
    }

    pub fn fraction(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Animation {
    Slow,
    Normal,
    Fast,
    Fastest,
}

impl Animation {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Fastest];

    pub fn speed(self) -> f32 {
        [0.65, 1.0, 2.0, 6.0][self as usize]
    }

    pub fn name(self) -> String {
        match self {
            Self::Slow => t!("animation-slow"),
            Self::Normal => t!("animation-normal"),
            Self::Fast => t!("animation-fast"),
            Self::Fastest => t!("animation-fastest"),
        }
    }
}

/// The size of all text and controls.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TextSize {
    Normal,
    Large,
    Largest,
}

impl TextSize {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Large, Self::Largest];

    pub fn factor(self) -> f32 {
        [1.0, 1.25, 1.5][self as usize]
    }

    pub fn name(self) -> String {
        format!("{:.0} %", 100.0 * self.factor())
    }
}

/// How much may move, by the player's settings.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Motion {
    pub turns_board: bool,
    /// Nothing jumps, tumbles or flies, and the camera stays where it is.
    pub is_reduced: bool,
}

impl Motion {
    pub const FULL: Self = Self { turns_board: true, is_reduced: false };
}

pub fn check(data: &DataDir) -> Result<(), StoreError> {
    data.settings().load::<Preferences>().map(drop)
}

impl Preferences {
    pub fn silent() -> Self {
        Self { effects: false, music: false, ..Self::default() }
    }

    pub fn player(&self) -> Player {
        let account = ["USER", "USERNAME"]
            .into_iter()
            .find_map(|key| Name::fitted(&std::env::var(key).ok()?));
        let name =
            self.name.clone().or(account).unwrap_or_else(|| Name::built_in(&t!("lobby-guest")));
        Player { name, token: self.token, colour: self.colour, bot: None }
    }

    pub fn remember(&mut self, player: &Player) {
        (self.name, self.token, self.colour) =
            (Some(player.name.clone()), player.token, player.colour);
    }

    /// A table of ours for that game, with the settings of last time.
    pub fn setup(&self, rulebook: &Rulebook) -> Setup {
        let name =
            TableName::built_in(&t!("setup-default-name", name = self.player().name.to_string()));
        let settings = self
            .tables
            .get(rulebook.id)
            .cloned()
            .unwrap_or_default()
            .carried_over(known_settings(rulebook));
        Setup::new(rulebook, name, *rulebook.seats.end(), &settings)
            .expect("what is carried over is valid")
    }

    pub fn remember_setup(&mut self, setup: &Setup) {
        self.tables.insert(setup.game.0.clone(), setup.settings.clone());
    }

    pub fn motion(&self) -> Motion {
        Motion {
            turns_board: self.board_turns && !self.reduced_motion,
            is_reduced: self.reduced_motion,
        }
    }

    pub fn volumes(&self) -> Volumes {
        // Squared, since the ear hears loudness that way.
        let volume = |on, percent: Percent| if on { percent.fraction().powi(2) } else { 0.0 };
        Volumes {
            effects: volume(self.effects, self.effects_volume),
            music: volume(self.music, self.music_volume),
        }
    }
}
