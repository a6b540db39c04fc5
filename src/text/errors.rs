//! The errors of peer, store and table in the reader's language. What the operating system or a parser said
//! stays in its own words.

use std::io::ErrorKind;

use super::t;
use crate::{
    net::NetError,
    peer::PeerError,
    rules::{
        SetupError,
        settings::{SettingError, Values},
    },
    store::{self, StoreError},
    table::{
        LabelError,
        record::{
            CharterError, RoundFault,
            audit::{AuditFault, BadRound},
            file::FileFault,
        },
    },
};

pub trait Explain {
    fn explain(&self) -> String;
}

impl Explain for PeerError {
    fn explain(&self) -> String {
        match self {
            Self::Store(error) => error.explain(),
            Self::Net(NetError::Port { port, source }) => {
                t!("error-port", port = port.to_string(), cause = source.to_string())
            }
            Self::Net(NetError::Start(cause)) => t!("error-network", cause = cause.as_str()),
            Self::BadFile(path, bad) => format!("{}: {}", path.display(), bad.explain()),
            Self::Unresolved(name) => t!("error-unresolved", name = name.as_str()),
            Self::Panic(cause) => t!("error-panic", cause = cause.as_str()),
            Self::System(error) => error.to_string(),
        }
    }
}

impl Explain for StoreError {
    fn explain(&self) -> String {
        let cause = match &self.cause {
            store::StoreFault::Io(error) => error.to_string(),
            store::StoreFault::Database(error) => error.to_string(),
            store::StoreFault::NoHome => t!("error-no-home"),
            store::StoreFault::Crowded => t!("error-crowded"),
            store::StoreFault::TooLarge(bytes) => t!("error-too-large", megabytes = bytes >> 20),
            store::StoreFault::NoKey => t!("error-no-key"),
            store::StoreFault::Newer => t!("error-newer"),
            store::StoreFault::Damaged(cause) => t!("error-damaged", cause = cause.as_str()),
        };
        format!("{}: {cause}", self.path.display())
    }
}

/// What a failed write of the match file means for the player.
pub fn why_paused(error: &StoreError) -> String {
    match &error.cause {
        store::StoreFault::Io(error)
            if matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded) =>
        {
            format!("{} {}", t!("disk-full"), t!("disk-stalled"))
        }
        _ => t!("disk-stalled"),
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

impl Explain for FileFault {
    fn explain(&self) -> String {
        match self {
            Self::NotAMatch => t!("fault-not-a-match"),
            Self::Version(_) => t!("error-newer"),
            Self::Unreadable(cause) => cause.clone(),
            Self::Torn => t!("fault-torn"),
            Self::Damaged => t!("fault-checksum"),
            Self::Undecodable(error) => t!("error-damaged", cause = error.to_string()),
        }
    }
}

impl Explain for BadRound {
    fn explain(&self) -> String {
        let cause = match &self.cause {
            AuditFault::File(fault) => fault.explain(),
            AuditFault::Charter(CharterError::UnknownGame(game)) => {
                t!("fault-unknown-game", game = format!("{game:?}"))
            }
            AuditFault::Charter(CharterError::RulesVersion { found, ours }) => {
                t!("fault-rules-version", found = found.0, ours = ours.0)
            }
            AuditFault::Charter(CharterError::Members) => t!("fault-members"),
            AuditFault::Charter(CharterError::Setup(error)) => error.explain(),
            AuditFault::Charter(CharterError::Signature)
            | AuditFault::Round(RoundFault::Signature) => {
                t!("fault-signature")
            }
            AuditFault::Round(RoundFault::Misplaced) => t!("fault-misplaced"),
            AuditFault::Round(RoundFault::State) => t!("fault-state"),
            AuditFault::Round(RoundFault::Quorum) => t!("fault-quorum"),
            AuditFault::Round(RoundFault::Votes) => t!("fault-votes"),
            AuditFault::Round(RoundFault::Payload) => t!("fault-payload"),
            AuditFault::Round(RoundFault::FalseReveal) => t!("fault-reveal"),
        };
        t!("fault-in-round", round = self.round.to_string(), cause = cause)
    }
}
