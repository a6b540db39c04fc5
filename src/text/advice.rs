//! What a survey of the network means, and what to do about it. `doctor` and the window say the same.

use serde::Serialize;

use super::{list, t};
use crate::net::{Discovery, Survey};

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Finding {
    /// The same in every language.
    pub check: &'static str,
    pub ok: bool,
    pub text: String,
}

impl Finding {
    pub fn of(check: &'static str, outcome: Result<String, String>) -> Self {
        Self { check, ok: outcome.is_ok(), text: outcome.unwrap_or_else(|advice| advice) }
    }
}

/// A fault comes before those that it would cause.
pub fn findings(survey: &Survey) -> Vec<Finding> {
    if survey.interfaces.is_empty() {
        return vec![Finding::of("interfaces", Err(t!("browser-no-network")))];
    }
    let interfaces = list(survey.interfaces.iter().map(|(name, ip)| format!("{ip} ({name})")));
    let discovery = match survey.discovery {
        Discovery::Working => Ok(t!("advice-discovery")),
        Discovery::PortTaken => Err(t!("advice-port-taken")),
        Discovery::Blocked => Err(t!("advice-blocked")),
    };
    let peers = match (survey.unreachable, survey.connected) {
        (0, 0) => Err(t!("advice-nobody")),
        (0, count) => Ok(t!("advice-peers", count = count)),
        (count, _) => Err(t!("advice-unreachable", count = count)),
    };
    let mut findings = vec![
        Finding::of("interfaces", Ok(t!("advice-interfaces", interfaces = interfaces))),
        Finding::of("discovery", discovery),
    ];
    findings.extend(
        survey.twin.map(|twin| {
            Finding::of("identity", Err(t!("advice-twin", address = twin.to_string())))
        }),
    );
    findings.push(Finding::of("peers", peers));
    findings
}

pub fn first_advice(survey: &Survey) -> Option<String> {
    findings(survey).into_iter().find(|finding| !finding.ok).map(|finding| finding.text)
}
