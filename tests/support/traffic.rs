//! Slowing a private network down, counting what it carries, and something large to carry.

use std::fs;

use super::{lan::Lan, offline_in};

/// As in a home router.
const QUEUE: &str = "burst 8k latency 100ms";

impl Lan {
    /// In each direction.
    pub fn limit_each_link(&self, megabits: u32) {
        for host in 0..self.hosts.len() {
            let limit = |device: &str| {
                format!("tc qdisc add dev {device} root tbf rate {megabits}mbit {QUEUE}")
            };
            self.on_host(host, &limit("eth0"));
            self.on_switch(&limit(&format!("p{host}")));
        }
    }

    /// All that any host sends goes through one queue, as on one Wi-Fi channel.
    pub fn share_one_channel(&self, megabits: u32) {
        self.on_switch(&format!(
            "ip link add air up type ifb; tc qdisc add dev air root tbf rate {megabits}mbit {QUEUE}"
        ));
        for host in 0..self.hosts.len() {
            self.on_switch(&format!(
                "tc qdisc add dev p{host} ingress
                 tc filter add dev p{host} parent ffff: u32 match u32 0 0 action mirred egress redirect dev air"
            ));
        }
    }

    /// By all hosts together, with the packets' headers.
    pub fn bytes_sent(&self) -> u64 {
        let devices = self.on_switch("cat /proc/net/dev");
        let ports =
            devices.lines().filter_map(|line| line.trim_start().strip_prefix('p')?.split_once(':'));
        ports
            .map(|(_, counts)| counts.split_whitespace().next().unwrap().parse::<u64>().unwrap())
            .sum()
    }

    /// Multicast and broadcast, since the first call.
    pub fn packets_to_all(&self) -> u64 {
        let table = "table bridge tally { chain passing { type filter hook prerouting priority 0; \
                     ether daddr & 01:00:00:00:00:00 == 01:00:00:00:00:00 counter\n }\n }";
        let list = "nft list table bridge tally";
        let listed = self
            .on_switch(&format!("{list} 2>/dev/null || {{ echo '{table}' | nft -f -; {list}; }}"));
        listed.split(" packets ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap()
    }

    /// Gives the host the question set "Large", of which 0.9 MB travel.
    pub fn import_large_set(&self, host: usize) {
        let file = self.folder.path().join("Large.csv");
        let rows = (0..9000).map(|n| {
            format!(
                "Which number comes right after {n} when one counts upwards in steps of one?,{}\n",
                n + 1
            )
        });
        fs::write(&file, format!("question,answer\n{}", String::from_iter(rows))).unwrap();
        let imported =
            offline_in(&self.data_dir(host), &["questions", "import", file.to_str().unwrap()]);
        assert!(imported.status.success(), "{imported:?}");
    }
}
