//! Hosts in network namespaces of their own, on one bridge, with no route out. Needs no root.
//!
//! A namespace lives as long as a `cat` inside it, and that ends when its pipe from us closes.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use tempfile::TempDir;

use super::{PROGRAM, poll, process::Process, seconds, wait_for};

/// In place of the computer's own D-Bus. Such an address is private to a network namespace.
pub const BUS: &str = "unix:abstract=tafelrunde-bus";

pub struct Lan {
    /// Those that delay the links.
    helpers: Vec<Process>,
    pub(super) hosts: Vec<Process>,
    switch: Process,
    /// The one host that runs the Windows program, if any does.
    pub(super) wine_host: Option<usize>,
    pub folder: TempDir,
}

impl Lan {
    pub fn new(hosts: usize) -> Self {
        Self::with_delay(hosts, Duration::ZERO)
    }

    /// Each host's link delays every packet, in both directions.
    pub fn with_delay(hosts: usize, delay: Duration) -> Self {
        let switch =
            hold_namespace(Command::new("unshare").args(["--user", "--map-root-user", "--net"]));
        let mut lan = Self {
            helpers: Vec::new(),
            hosts: Vec::new(),
            switch,
            wine_host: None,
            folder: TempDir::new().unwrap(),
        };
        // With no querier on the network, snooping would only get in multicast's way.
        run(
            inside(&lan.switch, "sh"),
            "ip link add lan type bridge mcast_snooping 0; ip link set lan up",
        );
        (0..hosts).for_each(|host| lan.add_host(host, delay));
        lan
    }

    fn add_host(&mut self, host: usize, delay: Duration) {
        let holder = hold_namespace(inside(&self.switch, "unshare").arg("--net"));
        self.on_switch(&format!(
            "ip link add p{host} type veth peer name eth0 netns {}; ip link set p{host} up",
            holder.id()
        ));
        self.hosts.push(holder);
        if delay.is_zero() {
            self.on_switch(&format!("ip link set p{host} master lan"));
        } else {
            self.delay_link(host, delay);
        }
        self.on_host(
            host,
            &format!(
                "ip link set lo up; ip address add {}/16 dev eth0; ip link set eth0 up",
                address(host)
            ),
        );
    }

    /// Through two tap devices and `wirefilter`, since not every kernel has netem.
    fn delay_link(&mut self, host: usize, delay: Duration) {
        self.on_switch(&format!(
            "ip tuntap add a{host} mode tap; ip tuntap add b{host} mode tap
             ip link add h{host} type bridge mcast_snooping 0
             ip link set p{host} master h{host}; ip link set a{host} master h{host} up
             ip link set b{host} master lan up; ip link set h{host} up"
        ));
        let socket = self.folder.path().join(format!("vde{host}"));
        let mut hub = inside(&self.switch, "vde_switch");
        self.helpers.push(Process::start(
            hub.args(["--hub", "--tap", &format!("a{host}"), "--sock"]).arg(&socket),
        ));
        wait_for("vde_switch", seconds(10), || socket.join("ctl").exists().then_some(()));
        let (ends, delay) =
            (format!("{}:tap://b{host}", socket.display()), delay.as_millis().to_string());
        self.helpers.push(Process::start(
            inside(&self.switch, "wirefilter").args(["-v", &ends, "-d", &delay]),
        ));
    }

    pub fn on_switch(&self, script: &str) -> String {
        run(inside(&self.switch, "sh"), script)
    }

    pub fn on_host(&self, host: usize, script: &str) -> String {
        run(self.command(host, "sh"), script)
    }

    pub fn command(&self, host: usize, program: &str) -> Command {
        inside(&self.hosts[host], program)
    }

    /// The shortest of a few pings.
    pub fn round_trip(&self, from: usize, to: usize) -> Duration {
        let report =
            self.on_host(from, &format!("LC_ALL=C ping -q -c 5 -i 0.2 -w 20 {}", address(to)));
        let shortest = report.rsplit(" = ").next().unwrap().split('/').next().unwrap();
        Duration::from_secs_f64(shortest.parse::<f64>().unwrap() / 1000.0)
    }

    /// Replaces the rules for packets that arrive at the host.
    pub fn filter(&self, host: usize, rules: &str) {
        let table = format!(
            "table ip test {{ chain in {{ type filter hook input priority 0; {rules}\n }}\n }}"
        );
        self.on_host(host, &format!("nft flush ruleset; echo '{table}' | nft -f -"));
    }

    /// Nothing passes between the two sides.
    pub fn split(&self, one: &[usize], other: &[usize]) {
        for (side, beyond) in [(one, other), (other, one)] {
            let addresses: Vec<_> = beyond.iter().map(|&host| address(host)).collect();
            side.iter().for_each(|&host| {
                self.filter(host, &format!("ip saddr {{ {} }} drop", addresses.join(", ")))
            });
        }
    }

    /// Linux remembers 1,024 neighbours for all namespaces together. Fixed ones do not count.
    pub fn fix_neighbours(&self) {
        let hardware = |host| format!("02:00:00:00:00:{host:02x}");
        let entries = (0..self.hosts.len()).map(|host| {
            format!("neigh replace {} lladdr {} dev eth0\n", address(host), hardware(host))
        });
        let entries: String = entries.collect();
        for host in 0..self.hosts.len() {
            let own = hardware(host);
            self.on_host(
                host,
                &format!("ip link set eth0 address {own}; echo '{entries}' | ip -batch -"),
            );
        }
    }

    /// Each host has the kind of address that a computer gives itself when nobody hands it one.
    pub fn take_the_router_away(&self) {
        for host in 0..self.hosts.len() {
            let own = format!("ip address add 169.254.{}.9/16 dev eth0 scope link", host + 1);
            self.on_host(host, &format!("ip -4 address flush dev eth0; {own}"));
        }
    }

    pub fn filter_all(&self, rules: &str) {
        (0..self.hosts.len()).for_each(|host| self.filter(host, rules));
    }

    pub fn heal(&self) {
        self.filter_all("");
    }

    pub fn data_dir(&self, host: usize) -> PathBuf {
        let awkward = (self.wine_host == Some(host)).then_some(" Jürgen Groß");
        self.folder.path().join(format!("host{host}{}", awkward.unwrap_or_default()))
    }

    /// The program on that host, with that host's data folder, in English.
    pub fn program(&self, host: usize) -> Command {
        self.program_with(host, &self.data_dir(host))
    }

    pub fn program_with(&self, host: usize, data_dir: &Path) -> Command {
        let (mut command, locale) = match self.wine_host == Some(host) {
            // Wine reads names by the locale, so it needs one that every system has.
            true => (self.wine("tafelrunde.exe"), "C.UTF-8"),
            false => (self.command(host, PROGRAM), "en_GB.UTF-8"),
        };
        command.arg("--data-dir").arg(data_dir).env("LC_ALL", locale).env_remove("LANGUAGE");
        command.env("DBUS_SESSION_BUS_ADDRESS", BUS).env("DBUS_SYSTEM_BUS_ADDRESS", BUS);
        command
    }

    /// `options` are split at spaces.
    pub fn bot(&self, host: usize, options: &str) -> Process {
        self.bot_of("sold", host, options)
    }

    pub fn bot_of(&self, game: &str, host: usize, options: &str) -> Process {
        Process::start(
            self.program(host).args(["bot", game, "--json"]).args(options.split_whitespace()),
        )
    }

    /// A program that only keeps its list of tables.
    pub fn idler(&self, host: usize) -> Process {
        Process::start(self.program(host).args(["tables", "--seconds", "3600"]))
    }

    /// It prints the first table that it hears of, and ends.
    pub fn lookout(&self, host: usize) -> Process {
        Process::start(self.program(host).args(["tables", "--first", "--seconds", "60", "--json"]))
    }

    /// Open TCP connections.
    pub fn connections(&self, host: usize) -> usize {
        self.on_host(host, "ss -Htn state established").lines().count()
    }

    /// One on each of the first hosts, all started in the same instant.
    pub fn bots(&self, count: usize, options: &str) -> Vec<Process> {
        (0..count).map(|host| self.bot(host, &format!("--players {count} {options}"))).collect()
    }
}

pub fn address(host: usize) -> String {
    format!("10.77.0.{}", host + 1)
}

fn hold_namespace(unshare: &mut Command) -> Process {
    let holder = Process::start(unshare.args(["sh", "-c", "echo inside; exec cat"]));
    let ready = poll(seconds(10), || holder.lines().pop());
    assert!(
        ready.is_some(),
        "cannot make a network namespace; see docs/development.md\n{}",
        holder.errors()
    );
    holder
}

fn inside(holder: &Process, program: &str) -> Command {
    let namespace = |process: &str| fs::read_link(format!("/proc/{process}/ns/net")).unwrap();
    assert_ne!(
        namespace(&holder.id().to_string()),
        namespace("self"),
        "this is the computer's own network"
    );
    let mut command = Command::new("nsenter");
    command.args([
        "--target",
        &holder.id().to_string(),
        "--user",
        "--net",
        "--preserve-credentials",
        program,
    ]);
    // Debian keeps `nft` out of an ordinary user's path.
    command.env("PATH", format!("{}:/usr/sbin:/sbin", std::env::var("PATH").unwrap_or_default()));
    command
}

#[track_caller]
fn run(mut shell: Command, script: &str) -> String {
    let output = shell.args(["-ec", script]).output().unwrap();
    assert!(output.status.success(), "{script}\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}
