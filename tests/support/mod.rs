//! Runs the real program on private networks, for the tests and the benchmarks.
//!
//! Nothing here touches the computer's own network: every process is started either with
//! `--offline`, or inside a network namespace that has no route out.

// Each test and benchmark uses its own part of this.
#![allow(dead_code)]

pub mod bare_peer;
pub mod browser;
pub mod cramped;
pub mod foreign_peer;
pub mod lan;
mod moves;
pub mod phone;
#[cfg(target_os = "linux")]
pub mod power_manager;
pub mod process;
pub mod traffic;
pub mod webkit;
pub mod window;
pub mod wine;

use std::{
    path::Path,
    process::{Command, Output},
    sync::{PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard},
    thread,
    time::{Duration, Instant},
};

use serde_json::Value;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_tafelrunde");

/// The manual's smallest outside bot, which does what `normal` would.
pub const ECHO_BOT: &str = "import json, sys
for line in sys.stdin:
    print(json.loads(line)[\"suggested\"], flush=True)
";

/// A script that plays Sold or Duck Isle on the phones' page, and counts its `trades`.
pub const PHONE_PLAYER: &str = include_str!("../../assets/phones/tests/player.js");

pub fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

static TURN: RwLock<()> = RwLock::new(());

/// Tests with real timers take turns, so that a small computer is not too busy for them.
pub fn take_turn() -> RwLockWriteGuard<'static, ()> {
    TURN.write().unwrap_or_else(PoisonError::into_inner)
}

/// For a test that mostly waits.
pub fn share_turn() -> RwLockReadGuard<'static, ()> {
    TURN.read().unwrap_or_else(PoisonError::into_inner)
}

/// Asks again and again until there is an answer.
#[track_caller]
pub fn wait_for<T>(what: &str, limit: Duration, ask: impl FnMut() -> Option<T>) -> T {
    poll(limit, ask).unwrap_or_else(|| panic!("waited {limit:?} in vain for {what}"))
}

pub fn poll<T>(limit: Duration, mut ask: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        match ask() {
            None if start.elapsed() < limit => thread::sleep(Duration::from_millis(5)),
            answer => return answer,
        }
    }
}

/// The program with `--offline`, in English, with no display or sound device.
pub fn offline_command() -> Command {
    let mut command = Command::new(PROGRAM);
    command.arg("--offline").env("LC_ALL", "en_GB.UTF-8").env("ALSA_CONFIG_PATH", "/dev/null");
    command.env_remove("LANGUAGE").env_remove("DISPLAY");
    command.env("DBUS_SESSION_BUS_ADDRESS", lan::BUS).env("DBUS_SYSTEM_BUS_ADDRESS", lan::BUS);
    command
}

/// Runs it to its end.
pub fn offline(arguments: &[&str]) -> Output {
    offline_command().args(arguments).output().unwrap()
}

pub fn offline_in(data_dir: &Path, arguments: &[&str]) -> Output {
    offline_command().arg("--data-dir").arg(data_dir).args(arguments).output().unwrap()
}

/// A file in `tests/data`.
pub fn data(name: &str) -> String {
    format!("{}/tests/data/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// All that is in a folder in `tests/data`.
pub fn copy_data(name: &str, to: &Path) {
    assert!(Command::new("cp").args(["-rT", &data(name)]).arg(to).status().unwrap().success());
}

#[track_caller]
pub fn assert_fails(output: &Output, code: i32, cause: &str) {
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(code) && errors.contains(cause) && output.stdout.is_empty(),
        "{output:?}"
    );
}

#[track_caller]
pub fn json(output: &Output) -> Value {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

pub fn verify(file: &Path) -> Value {
    json(&offline(&["verify", file.to_str().unwrap(), "--json"]))
}

pub fn median(mut samples: Vec<Duration>) -> Duration {
    samples.sort();
    samples[samples.len() / 2]
}
