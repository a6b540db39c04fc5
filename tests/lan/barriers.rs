//! Meeting and playing where multicast, a firewall, a router or a slow link is in the way.

use std::{fs, thread};

use crate::{
    common::{FIREWALL, NO_DISCOVERY, change_address, nobody_was_dropped},
    support::{
        self,
        lan::{Lan, address},
        process::{Process, finish_together},
        seconds, share_turn, wait_for,
    },
};

const SHORT: &str = "--set round_limit=1 --wait 60";
const SLOW: &str = "--set round_limit=4 --set money=9000 --pace 100";
const NO_MULTICAST: &str = "ip daddr 224.0.0.0/4 drop";

fn joining(host: usize) -> String {
    format!("--join {}:27533", address(host))
}

#[test]
fn either_of_mdns_and_broadcast_is_enough_and_so_is_a_third_of_their_packets() {
    let _turn = share_turn();
    for rule in
        [NO_MULTICAST, "udp dport != 5353 drop", "meta l4proto udp numgen random mod 10 < 7 drop"]
    {
        let lan = Lan::new(3);
        lan.filter_all(rule);
        finish_together(&mut lan.bots(3, SHORT));
    }
}

#[test]
fn a_bystander_whose_firewall_lets_only_mdns_in_sees_a_table_that_opens_later() {
    let _turn = share_turn();
    let lan = Lan::new(2);
    lan.filter(0, &format!("{FIREWALL}; udp dport != 5353 drop"));
    let lookout = lan.lookout(0);
    thread::sleep(seconds(2));
    let _opener = lan.bot(1, "--players 2");
    lookout.await_table();
}

#[test]
fn copies_on_one_computer_take_the_fixed_ports_in_turn() {
    let _turn = share_turn();
    let lan = Lan::new(1);
    let _copies = [0; 3].map(|host| lan.idler(host));
    wait_for("three ports", seconds(30), || {
        let listening = lan.on_host(0, "ss -Hltn");
        [":27533", ":27534", ":27535"].iter().all(|port| listening.contains(port)).then_some(())
    });
}

#[test]
fn with_no_discovery_a_table_outlives_the_named_peer_an_outage_and_a_crash() {
    let _turn = share_turn();
    let lan = Lan::new(4);
    lan.filter_all(NO_DISCOVERY);
    let named = lan.idler(3);
    let mut bots = lan.bots(3, &format!("{SLOW} {}", joining(3)));
    bots.iter().for_each(|bot| bot.await_lines(5));
    drop(named);
    lan.filter_all("iif eth0 drop");
    thread::sleep(seconds(13));
    lan.filter_all(NO_DISCOVERY);
    bots[0].await_lines(bots[0].lines().len() + 5);

    // Nobody knows its new address, and it is not told theirs again.
    bots[2].kill();
    change_address(&lan, 2);
    bots[2] = lan.bot(2, "--players 3");
    finish_together(&mut bots);
    assert!(nobody_was_dropped(&bots));

    let mut next_evening = [0, 2].map(|host| lan.bot(host, &format!("--players 2 {SHORT}")));
    finish_together(&mut next_evening);
}

#[test]
fn players_in_two_subnets_meet_through_a_bystander_in_both() {
    let _turn = share_turn();
    let lan = Lan::new(3);
    lan.on_switch("ip link set p2 nomaster");
    let router = lan.idler(0);
    lan.on_switch(&format!("ip link set p2 netns {}", router.id()));
    lan.on_host(0, "ip address add 10.78.0.1/24 dev p2; ip link set p2 up; echo 1 > /proc/sys/net/ipv4/ip_forward");
    lan.on_host(1, &format!("ip route add 10.78.0.0/24 via {}", address(0)));
    lan.on_host(2, "ip address flush dev eth0; ip address add 10.78.0.2/24 dev eth0; ip route add 10.77.0.0/16 via 10.78.0.1");
    finish_together(&mut [1, 2].map(|host| lan.bot(host, &format!("--players 2 {SHORT}"))));
}

#[test]
fn four_start_though_two_refuse_all_calls_or_the_router_keeps_a_pair_apart() {
    let _turn = share_turn();
    let barriers: [fn(&Lan); 2] = [
        |lan| [0, 1].into_iter().for_each(|host| lan.filter(host, FIREWALL)),
        |lan| lan.split(&[0], &[3]),
    ];
    for barrier in barriers {
        let lan = Lan::new(4);
        barrier(&lan);
        let mut bots = lan.bots(4, SHORT);
        finish_together(&mut bots);
        assert!(nobody_was_dropped(&bots));
    }
}

#[test]
fn where_it_cannot_work_all_are_told_who_does_not_reach_whom() {
    let _turn = share_turn();
    let lan = Lan::new(4);
    // Each reaches only the next.
    for (host, beyond) in [(0, "3, 10.77.0.4"), (1, "4"), (2, "1"), (3, "1, 10.77.0.2")] {
        lan.filter(host, &format!("ip saddr {{ 10.77.0.{beyond} }} drop"));
    }
    let mut bots = Vec::new();
    for (host, name) in ["Ada", "Bob", "Cy", "Di"].into_iter().enumerate() {
        bots.push(lan.bot(host, &format!("--players 4 --name {name} {SHORT}")));
        if host < 3 {
            lan.lookout(host + 1).await_table();
            fs::remove_dir_all(lan.data_dir(host + 1)).unwrap();
        }
    }
    bots.iter().for_each(|bot| bot.await_error("Ada and Di cannot reach each other"));
    lan.heal();
    finish_together(&mut bots);
}

#[test]
fn a_large_set_crosses_slow_links_once_for_each_of_eight_players() {
    let _turn = support::take_turn();
    let lan = Lan::new(8);
    lan.import_large_set(0);
    lan.limit_each_link(2);
    let options = |host| {
        format!(
            "--players 8 --set rounds=1 --wait 60 {}",
            if host == 0 { "--set set=Large --share" } else { "" }
        )
    };
    let mut bots: Vec<Process> =
        (0..8).map(|host| lan.bot_of("bluff", host, &options(host))).collect();
    let ending = finish_together(&mut bots);
    assert!(fs::metadata(ending["file"].as_str().unwrap()).unwrap().len() > 850_000);
    assert!(lan.bytes_sent() < 14_000_000, "{}", lan.bytes_sent());
}

#[test]
fn in_a_mesh_vpn_two_who_joined_through_a_third_play_on_without_it() {
    let _turn = share_turn();
    let lan = Lan::new(3);
    lan.filter_all(NO_DISCOVERY);
    for host in 0..3 {
        let own = format!("ip address add 100.{}.0.1/32 dev eth0", 70 + host);
        lan.on_host(
            host,
            &format!("ip address flush dev eth0; {own}; ip route add 100.64.0.0/10 dev eth0"),
        );
    }
    let options = format!("--players 3 {SLOW} --set grace_seconds=3 --wait 60");
    let mut third = lan.bot(0, &options);
    let mut others =
        [1, 2].map(|host| lan.bot(host, &format!("{options} --join 100.70.0.1:27533")));
    others[0].await_lines(10);
    third.kill();
    finish_together(&mut others);
    assert_eq!(others[0].events("dropped").len(), 1);
}
