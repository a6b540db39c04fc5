//! Leaving the network, and the other programs on it, in peace.

use std::{net::SocketAddr, thread};

use tafelrunde::internals::{Identity, encode};

use crate::{
    common::{FIREWALL, faults, hold_mdns_port},
    support::{bare_peer, foreign_peer, lan::Lan, process::Process, seconds, share_turn, wait_for},
};

#[test]
fn bystanders_keep_one_link_to_a_table_and_none_without() {
    let _turn = share_turn();
    let lan = Lan::new(7);
    let _idle: Vec<_> = (0..4).map(|host| lan.idler(host)).collect();
    let await_links = |each: usize| {
        wait_for("the links", seconds(30), || {
            (0..4).all(|host| lan.connections(host) == each).then_some(())
        });
    };
    let table = [4, 5, 6].map(|host| lan.bot(host, "--players 4"));
    wait_for("the lobby", seconds(30), || {
        (lan.connections(4) >= 2 && lan.connections(0) > 0).then_some(())
    });
    thread::sleep(seconds(3));
    await_links(1);
    drop(table);
    await_links(0);
}

#[test]
fn another_libp2p_program_is_never_called_and_is_no_player_behind_a_firewall() {
    const TEST: &str =
        "neighbours::another_libp2p_program_is_never_called_and_is_no_player_behind_a_firewall";
    if bare_peer::role().is_some() {
        return foreign_peer::run(None);
    }
    let _turn = share_turn();
    let lan = Lan::new(2);
    let foreign = bare_peer::start(&lan, 0, "foreign", &["--exact", TEST, "--nocapture"]);
    let mut herald = lan.bot(1, "--players 2");
    foreign.await_event("heard");
    thread::sleep(seconds(6));
    assert_eq!((foreign.events("called").len(), lan.connections(1)), (0, 0));
    assert_eq!(foreign.events("heard").last().unwrap()["addresses"], 1);
    herald.kill();
    lan.filter(0, FIREWALL);
    assert!(faults(&lan, 1)[0].1.starts_with("No other computer"));
}

#[test]
fn a_later_release_is_listed_and_its_hearsay_is_followed_only_nearby_and_not_for_long() {
    const TEST: &str = "neighbours::a_later_release_is_listed_and_its_hearsay_is_followed_only_nearby_and_not_for_long";
    // Both are addresses of the second host, which counts the calls.
    const TOLD: [&str; 2] = ["10.77.0.2:5000", "198.51.100.1:5001"];
    if bare_peer::role().is_some() {
        let told = |n: usize| {
            (Identity::from_secret([n as u8; 32]).key().0, TOLD[n].parse::<SocketAddr>().unwrap())
        };
        let beacon = (
            serde_bytes::ByteArray::new([1; 32]),
            "New",
            "sold",
            1u16,
            2u8,
            vec!["Ada"],
            None::<()>,
            false,
        );
        let beacon = encode(&(999u16, Some(Some(beacon)), ""));
        return foreign_peer::run(Some(vec![
            foreign_peer::greeting(),
            foreign_peer::contact_card(&[told(0), told(1)]),
            (0, beacon),
        ]));
    }
    let _turn = share_turn();
    let lan = Lan::new(3);
    lan.on_host(1, "ip address add 198.51.100.1/32 dev eth0");
    lan.on_host(2, "ip route add 198.51.100.1/32 dev eth0");
    lan.filter(1, "tcp dport 5000 counter; tcp dport 5001 counter");
    let _teller = bare_peer::start(&lan, 0, "later", &["--exact", TEST, "--nocapture"]);
    let lister = Process::start(lan.program(2).args(["tables", "--seconds", "14", "--json"]));
    assert_eq!(lister.await_table().1["version"], "newer");
    let rules = lan.on_host(1, "nft list ruleset");
    assert!(
        rules.contains("5000 counter packets 4 ") && rules.contains("5001 counter packets 0 "),
        "{rules}"
    );
}

#[test]
fn mdns_is_started_again_once_its_port_is_free() {
    let _turn = share_turn();
    let lan = Lan::new(2);
    lan.filter_all("udp dport != 5353 drop");
    let holder = hold_mdns_port(&lan, 1);
    let (_opener, lookout) = (lan.bot(0, "--players 2"), lan.lookout(1));
    thread::sleep(seconds(4));
    assert!(lookout.lines().is_empty());
    drop(holder);
    lookout.await_table();
}
