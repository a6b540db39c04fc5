//! Networks as they are, and what `doctor` says of each.

use std::fs;

use crate::{
    common::{FIREWALL, faults, hold_mdns_port},
    support::{
        lan::{Lan, address},
        process::finish_together,
        seconds, share_turn, wait_for,
    },
};

const SHORT: &str = "--players 2 --set round_limit=2 --wait 60";

#[track_caller]
fn assert_first_fault(lan: &Lan, host: usize, check: &str, advice: &str) {
    let faults = faults(lan, host);
    assert!(
        faults.first().is_some_and(|(found, text)| found == check && text.contains(advice)),
        "{faults:?}"
    );
}

#[test]
fn with_no_default_route_and_a_second_interface_all_is_well() {
    let _turn = share_turn();
    let lan = Lan::new(2);
    for host in 0..2 {
        assert_eq!(lan.on_host(host, "ip route show default"), "");
        // Both have the same address on their container bridges, as Docker makes them.
        lan.on_host(host, "ip link add docker0 type veth peer name inner; ip address add 172.17.0.1/16 dev docker0; ip link set inner up; ip link set docker0 up");
    }
    // A VPN takes all traffic that has no better route.
    lan.on_host(1, "ip link add vpn type veth peer name far; ip address add 10.8.0.2/24 dev vpn; ip link set far up; ip link set vpn up; ip route add default dev vpn");
    let first = lan.bot(0, SHORT);
    assert_eq!(faults(&lan, 1), []);
    finish_together(&mut [first, lan.bot(1, SHORT)]);
}

#[test]
fn a_network_that_comes_up_after_the_program_is_used() {
    let _turn = share_turn();
    let lan = Lan::new(2);
    lan.on_host(1, "ip address flush dev eth0; ip link set eth0 down");
    let mut bots = [lan.bot(0, SHORT), lan.bot(1, SHORT)];
    assert_first_fault(&lan, 1, "interfaces", "on no network");
    lan.on_host(1, &format!("ip link set eth0 up; ip address add {}/16 dev eth0", address(1)));
    finish_together(&mut bots);
}

#[test]
fn with_port_5353_taken_an_address_still_works() {
    let _turn = share_turn();
    let lan = Lan::new(2);
    let _holder = hold_mdns_port(&lan, 1);
    assert_first_fault(&lan, 1, "discovery", "keeps UDP port 5353");
    finish_together(&mut [
        lan.bot(0, &format!("{SHORT} --port 4000")),
        lan.bot(1, &format!("{SHORT} --join {}:4000", address(0))),
    ]);
}

#[test]
fn doctor_tells_the_kinds_of_firewall_apart() {
    let _turn = share_turn();
    let lan = Lan::new(2);
    let alone = faults(&lan, 1);
    for advice in
        ["No other computer", "this computer's firewall", "keeps its clients apart", "hotspot"]
    {
        assert!(alone[0].1.contains(advice), "{alone:?}");
    }
    let _other = lan.bot(0, SHORT);
    lan.filter(1, "udp dport 5353 drop");
    lan.filter(0, "udp dport 5353 drop");
    assert_first_fault(&lan, 1, "discovery", "blocks discovery");
    (0..2).for_each(|host| lan.filter(host, FIREWALL));
    assert_first_fault(&lan, 1, "peers", &format!("cannot be reached: 1 (at {})", address(0)));
}

#[test]
fn two_computers_with_a_copied_data_folder_are_told_so_and_the_advice_works() {
    let _turn = share_turn();
    let lan = Lan::new(2);
    let (original, copy) = (lan.data_dir(0).join("identity"), lan.data_dir(1).join("identity"));
    let first = lan.bot(0, SHORT);
    fs::create_dir_all(lan.data_dir(1)).unwrap();
    wait_for("an identity", seconds(20), || fs::copy(&original, &copy).ok());
    assert_first_fault(&lan, 1, "identity", &format!("The computer at {} has a copy", address(0)));
    fs::remove_file(copy).unwrap();
    finish_together(&mut [first, lan.bot(1, SHORT)]);
}

#[test]
fn one_firewall_is_no_fault_since_its_owner_can_call() {
    let _turn = share_turn();
    let lan = Lan::new(2);
    lan.filter(0, FIREWALL);
    let _behind_it = lan.idler(0);
    assert_eq!(faults(&lan, 1), []);
}

#[test]
fn a_network_with_only_ipv6_is_named_as_such() {
    let _turn = share_turn();
    let lan = Lan::new(1);
    lan.on_host(0, "ip -4 address flush dev eth0; ip address add fd77::1/64 dev eth0 nodad");
    assert_first_fault(&lan, 0, "interfaces", "needs IPv4");
}

#[test]
fn every_address_is_listed_and_the_default_routes_first() {
    let _turn = share_turn();
    let lan = Lan::new(1);
    for n in 1..=4 {
        lan.on_host(0, &format!("ip link add v{n} up type veth peer name w{n}; ip link set w{n} up; ip address add 192.168.{n}.2/24 dev v{n}"));
    }
    lan.on_host(0, "ip route add default dev v3");
    let report = lan
        .program(0)
        .arg("doctor")
        .env("ALSA_CONFIG_PATH", "/dev/null")
        .env_remove("DISPLAY")
        .output();
    let expected = "as 192.168.3.2 (v3), 10.77.0.1 (eth0), 192.168.1.2 (v1), 192.168.2.2 (v2) and 192.168.4.2 (v4).";
    assert!(
        String::from_utf8_lossy(&report.as_ref().unwrap().stdout).contains(expected),
        "{report:?}"
    );
}

#[test]
fn on_a_cable_with_no_router_all_is_well() {
    let _turn = share_turn();
    let lan = Lan::new(2);
    lan.take_the_router_away();
    let first = lan.bot(0, SHORT);
    assert_eq!(faults(&lan, 1), []);
    finish_together(&mut [first, lan.bot(1, SHORT)]);
}

#[test]
fn a_link_local_ipv6_address_alone_is_no_network() {
    let _turn = share_turn();
    let lan = Lan::new(1);
    lan.on_host(0, "ip -4 address flush dev eth0; ip address add fe80::77/64 dev eth0 nodad");
    assert_first_fault(&lan, 0, "interfaces", "on no network");
}
