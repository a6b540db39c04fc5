//! What several of these tests set up or ask.

use serde_json::Value;

use crate::support::{self, lan::Lan, process::Process};

/// Rules for [`Lan::filter`].
pub const NO_DISCOVERY: &str = "meta l4proto udp drop";
pub const FIREWALL: &str = "tcp flags == syn drop";

/// Some seconds of play, in which nobody goes bankrupt.
pub const SHORT_MATCH: &str = "--set round_limit=10 --set money=9000 --pace 20";

pub fn under_way(lan: &Lan, count: usize, grace: u32) -> Vec<Process> {
    let bots = lan.bots(count, &format!("{SHORT_MATCH} --set grace_seconds={grace}"));
    bots.iter().for_each(|bot| bot.await_lines(10));
    bots
}

pub fn nobody_was_dropped(bots: &[Process]) -> bool {
    bots.iter().all(|bot| bot.events("dropped").is_empty())
}

pub fn change_address(lan: &Lan, host: usize) {
    lan.on_host(host, "ip address flush dev eth0; ip address add 10.77.9.9/16 dev eth0");
}

/// Another program, which does not share the port.
pub fn hold_mdns_port(lan: &Lan, host: usize) -> Process {
    let hold = r#"socket(S, 2, 2, 0) && bind(S, pack("Snx12", 2, 5353)) or die; $| = 1; print "bound\n"; <STDIN>"#;
    let holder = Process::start(lan.command(host, "perl").args(["-e", hold]));
    holder.await_lines(1);
    holder
}

/// Each fault that `doctor` finds on the network, by its check.
pub fn faults(lan: &Lan, host: usize) -> Vec<(String, String)> {
    let mut doctor = lan.program(host);
    let report = support::json(
        &doctor
            .args(["doctor", "--json"])
            .env_remove("DISPLAY")
            .env("ALSA_CONFIG_PATH", "/dev/null")
            .output()
            .unwrap(),
    );
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let network = report["findings"].as_array().unwrap()[3..].iter();
    network
        .filter(|finding| finding["ok"] == false)
        .map(|finding| (text(&finding["check"]), text(&finding["text"])))
        .collect()
}
