//! What the commands print and write.

use std::{
    fs::File,
    io::{self, Write},
    path::Path,
};

use serde::Serialize;

use super::{CliResult, Failure};
use crate::rules::{SeatSet, index::Index};

/// One line, flushed at once.
pub fn say(line: &str) -> CliResult {
    print(&format!("{line}\n"))
}

fn print(text: &str) -> CliResult {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::OutputClosed,
        _ => Failure::Failed(error.to_string()),
    })
}

pub fn say_json(value: &impl Serialize) -> CliResult {
    say(&serde_json::to_string(value).expect("our output has only text keys"))
}

/// With no file, to standard output. Never over a file that is there.
pub fn write_out(file: Option<&Path>, text: &str) -> CliResult {
    let Some(path) = file else { return print(text) };
    let written = File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
    written.map_err(|error| Failure::Failed(format!("{}: {error}", path.display())))
}

pub fn warn(message: &str) {
    _ = writeln!(io::stderr(), "tafelrunde: {message}");
}

pub fn seat_numbers(seats: SeatSet) -> Vec<usize> {
    seats.iter().map(Index::index).collect()
}

/// Shown only on a terminal.
pub fn progress_bar(length: u64) -> indicatif::ProgressBar {
    let style = indicatif::ProgressStyle::with_template("{wide_bar} {percent:>3}% {eta}");
    indicatif::ProgressBar::new(length).with_style(style.expect("a valid template"))
}
