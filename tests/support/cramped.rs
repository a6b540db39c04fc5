//! A bot whose disk is full until the test makes room.

use std::{fs, path::PathBuf};

use super::{PROGRAM, lan::Lan, process::Process, seconds, wait_for};

/// `$1` is the data folder, `$2` appears when there is to be room, and `$3` is how much is left.
/// The disk goes with the mount namespace, so the match file is copied out.
const SCRIPT: &str = r#"disk=$1 copy=$2 room=$3 program=$4; shift 4
    mount -t tmpfs -o size=2m tmpfs "$disk"
    "$program" --offline --data-dir "$disk" tables >/dev/null
    cat /dev/zero > "$disk/filler" 2>/dev/null || truncate -s "-$room" "$disk/filler"
    (for _ in $(seq 1200); do [ -e "$copy" ] && break; sleep 0.1; done; rm "$disk/filler") >/dev/null 2>&1 &
    setpriv --pdeathsig KILL "$program" --lang en --data-dir "$disk" bot --wait 120 --json "$@"
    cp "$disk"/matches/*.match "$copy/""#;

pub struct CrampedBot {
    pub process: Process,
    copy: PathBuf,
}

impl CrampedBot {
    /// `options` are split at spaces.
    pub fn start(lan: &Lan, host: usize, game: &str, room_in_kb: usize, options: &str) -> Self {
        let (disk, copy) = (lan.data_dir(host), lan.folder.path().join("copy"));
        fs::create_dir(&disk).unwrap();
        let mut command = lan.command(host, "unshare");
        command.args(["--mount", "sh", "-ec", SCRIPT, "sh"]).args([&disk, &copy]);
        command.args([&format!("{room_in_kb}K"), PROGRAM, game]).args(options.split_whitespace());
        Self { process: Process::start(&mut command), copy }
    }

    pub fn await_full_disk(&self) {
        wait_for("a message", seconds(60), || {
            self.process.errors().contains("No space left").then_some(())
        });
    }

    pub fn make_room(&self) {
        fs::create_dir(&self.copy).unwrap();
    }

    /// Once it has finished.
    pub fn match_file(&self) -> PathBuf {
        fs::read_dir(&self.copy).unwrap().next().unwrap().unwrap().path()
    }
}
