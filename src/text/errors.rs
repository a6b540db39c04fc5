//! The library's errors in the reader's language. What the operating system or a parser said
//! stays in its own words.

use super::t;
use crate::{
    net::NetError,
    peer::Trouble,
    rules::{
        SetupError,
        settings::{SettingError, Values},
    },
    store::{self, StoreError},
    table::{
        LabelError,
        record::{
            CharterError, RoundFault,
            audit::{BadRound, Cause},
            file::FileFault,
        },
    },
};

pub trait Explain {
    fn explain(&self) -> String;
}

impl Explain for Trouble {
    fn explain(&self) -> String {
        match self {
            Self::Store(error) => error.explain(),
            Self::Net(NetError::Port { port, source }) => {
                t!("error-port", port = port.to_string(), cause = source.to_string())
            }
            Self::Net(NetError::Start(cause)) => t!("error-network", cause = cause.as_str()),
            Self::BadFile(path, bad) => format!("{}: {}", path.display(), bad.explain()),
            Self::Unresolved(name) => t!("error-unresolved", name = name.as_str()),
            Self::System(error) => error.to_string(),
        }
    }
}

impl Explain for StoreError {
    fn explain(&self) -> String {
        let cause = match &self.cause {
            store::Cause::Io(error) => error.to_string(),
            store::Cause::Database(error) => error.to_string(),
            store::Cause::NoHome => t!("error-no-home"),
            store::Cause::Crowded => t!("error-crowded"),
            store::Cause::TooLarge(bytes) => t!("error-too-large", megabytes = bytes >> 20),
            store::Cause::Newer => t!("error-newer"),
            store::Cause::Damaged(cause) => t!("error-damaged", cause = cause.as_str()),
        };
        format!("{}: {cause}", self.path.display())
    }
}

impl Explain for SetupError {
    fn explain(&self) -> String {
        match self {
            Self::Seats { given, allowed } => {
                t!("error-seats", given = *given, least = *allowed.start(), most = *allowed.end())
            }
            Self::Content(cause) => t!("error-content", cause = cause.as_str()),
            Self::Setting(SettingError::Unknown { key, known }) => {
                t!("error-unknown-setting", key = format!("{key:?}"), known = known.join(", "))
            }
            Self::Setting(SettingError::Invalid { key, value, allowed }) => {
                let value = format!("{value:?}");
                match allowed {
                    Values::Numbers { range, .. } => {
                        t!(
                            "error-setting-number",
                            key = *key,
                            value = value,
                            least = *range.start(),
                            most = *range.end()
                        )
                    }
                    Values::Words(words) => t!(
                        "error-setting-word",
                        key = *key,
                        value = value,
                        known = words.join(", ")
                    ),
                }
            }
        }
    }
}

impl Explain for LabelError {
    fn explain(&self) -> String {
        match *self {
            Self::Empty => t!("error-label-empty"),
            Self::TooLong(most) => t!("error-label-long", most = most),
            Self::Control => t!("error-label-control"),
        }
    }
}

impl Explain for BadRound {
    fn explain(&self) -> String {
        let cause = match &self.cause {
            Cause::File(FileFault::NotAMatch) => t!("fault-not-a-match"),
            Cause::File(FileFault::Version(_)) => t!("error-newer"),
            Cause::File(FileFault::Torn) => t!("fault-torn"),
            Cause::File(FileFault::Damaged) => t!("fault-checksum"),
            Cause::File(FileFault::Undecodable(error)) => {
                t!("error-damaged", cause = error.to_string())
            }
            Cause::Charter(CharterError::UnknownGame(game)) => {
                t!("fault-unknown-game", game = format!("{game:?}"))
            }
            Cause::Charter(CharterError::RulesVersion { found, ours }) => {
                t!("fault-rules-version", found = *found, ours = *ours)
            }
            Cause::Charter(CharterError::Members) => t!("fault-members"),
            Cause::Charter(CharterError::Setup(error)) => error.explain(),
            Cause::Charter(CharterError::Signature) | Cause::Round(RoundFault::Signature) => {
                t!("fault-signature")
            }
            Cause::Round(RoundFault::Misplaced) => t!("fault-misplaced"),
            Cause::Round(RoundFault::State) => t!("fault-state"),
            Cause::Round(RoundFault::Quorum) => t!("fault-quorum"),
            Cause::Round(RoundFault::Votes) => t!("fault-votes"),
            Cause::Round(RoundFault::Payload) => t!("fault-payload"),
            Cause::Round(RoundFault::FalseReveal) => t!("fault-reveal"),
        };
        t!("fault-in-round", round = self.round.to_string(), cause = cause)
    }
}
