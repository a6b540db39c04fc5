//! A process with the program's own network code and nothing else: a stranger who floods, or a
//! yardstick for how fast the network is. A test or benchmark starts itself as one on a host.

use std::{collections::BTreeSet, env, sync::mpsc, time::Instant};

use tafelrunde::internals::{Identity, Introduction, NetEvent, Network, Wishes};

use super::{lan::Lan, process::Process, seconds};

const ROLE: &str = "TAFELRUNDE_BARE_PEER";

pub fn start(lan: &Lan, host: usize, role: &str, arguments: &[&str]) -> Process {
    let own_network = std::fs::read_link("/proc/self/ns/net").unwrap();
    let mut command = lan.command(host, env::current_exe().unwrap().to_str().unwrap());
    Process::start(command.args(arguments).env(ROLE, format!("{role} {}", own_network.display())))
}

/// What this process was started as, if it was, and only inside a namespace of the parent's making.
pub fn role() -> Option<String> {
    let (role, parents_network) =
        env::var(ROLE).ok()?.split_once(' ').map(|(a, b)| (a.to_owned(), b.to_owned()))?;
    assert_ne!(std::fs::read_link("/proc/self/ns/net").unwrap().to_str().unwrap(), parents_network);
    Some(role)
}

/// Returns once it is connected to that many peers.
pub fn join(others: usize) -> (Network, mpsc::Receiver<NetEvent>) {
    let mut secret = [0; 32];
    getrandom::fill(&mut secret).unwrap();
    let (sink, events) = mpsc::channel();
    let network = Network::start(&Identity::from_secret(secret), None, &[], move |event| {
        _ = sink.send(event)
    })
    .unwrap();
    let (start, mut connected) = (Instant::now(), BTreeSet::new());
    while connected.len() < others {
        network.wish(Wishes { company: connected.clone(), searches: true, ..Wishes::default() });
        if let NetEvent::Connected(peer) =
            events.recv_timeout(seconds(30).saturating_sub(start.elapsed())).unwrap()
        {
            connected.insert(peer);
        }
    }
    let introduction = Introduction { table: None, is_herald: true, listens: false };
    network.wish(Wishes { introduction, company: connected, searches: true, ..Wishes::default() });
    (network, events)
}

/// Runs the calling test again on a host of its own, and returns whether this is that run.
pub fn is_run_inside(test: &str) -> bool {
    if role().is_some() {
        return true;
    }
    let (_turn, lan) = (super::share_turn(), Lan::new(1));
    let mut inside = start(&lan, 0, "test", &["--exact", test, "--nocapture"]);
    let code = inside.exit_code(seconds(180));
    let has_passed = inside.lines().iter().any(|line| line.contains("1 passed"));
    assert!(code == Some(0) && has_passed, "{}", inside.errors());
    false
}
