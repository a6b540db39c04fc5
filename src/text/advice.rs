//! What a survey of the network means, and what to do about it. `doctor` and the window say the same.

use serde::Serialize;

use super::{
    list,
    system::{firewall, program},
    t,
};
use crate::net::{BROADCAST_PORT, Discovery, Survey, USUAL_PORTS};

const MOST_NAMED: usize = 4;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Finding {
    /// The same in every language.
    pub check: &'static str,
    pub ok: bool,
    pub text: String,
    /// Only for the check of the graphics, and only if there is a driver with OpenGL.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub driver: Option<String>,
}

impl Finding {
    pub fn of(check: &'static str, outcome: Result<String, String>) -> Self {
        let (ok, text) = (outcome.is_ok(), outcome.unwrap_or_else(|advice| advice));
        Self { check, ok, text, driver: None }
    }
}

/// A fault comes before those that it would cause.
pub fn findings(survey: &Survey) -> Vec<Finding> {
    if survey.interfaces.ipv4.is_empty() {
        let advice = if survey.interfaces.has_ipv6 {
            t!("advice-ipv6-only")
        } else {
            t!("browser-no-network")
        };
        return vec![Finding::of("interfaces", Err(advice))];
    }
    let interfaces = survey.interfaces.ipv4.iter();
    let interfaces =
        list(interfaces.map(|interface| format!("{} ({})", interface.ip, interface.name)));
    let discovery = match survey.discovery {
        Discovery::Working => Ok(t!("advice-discovery")),
        Discovery::PortTaken => Err(t!("advice-port-taken")),
        Discovery::Blocked => Err(t!("advice-blocked", firewall = firewall())),
    };
    let peers = match (survey.unreachable.len(), survey.players) {
        (0, 0) => Err(t!("advice-nobody", remedies = remedies())),
        (0, count) => Ok(t!("advice-peers", count = count)),
        (count, _) => {
            let addresses = list(survey.unreachable.iter().take(MOST_NAMED));
            Err(t!(
                "advice-unreachable",
                count = count,
                addresses = addresses,
                remedies = remedies()
            ))
        }
    };
    let mut findings = vec![
        Finding::of("interfaces", Ok(t!("advice-interfaces", interfaces = interfaces))),
        Finding::of("discovery", discovery),
    ];
    findings.extend(survey.twin.map(|twin| {
        Finding::of(
            "identity",
            Err(t!("advice-twin", address = twin.to_string(), program = program())),
        )
    }));
    findings.push(Finding::of("peers", peers));
    findings
}

/// For the two things that keep computers on one network apart.
pub fn remedies() -> String {
    let (first, last) = (BROADCAST_PORT.to_string(), USUAL_PORTS.end().to_string());
    t!("advice-remedies", firewall = firewall(), first = first, last = last)
}

pub fn first_advice(survey: &Survey) -> Option<String> {
    findings(survey).into_iter().find(|finding| !finding.ok).map(|finding| finding.text)
}
