use serde::{Deserialize, Serialize};

/// How a bot plays. A match's charter names it, so that any member can take the bot over.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    Random,
    Passive,
    Easy,
    Normal,
    Hard,
}

impl Level {
    /// As typed on the command line.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Passive => "passive",
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}
