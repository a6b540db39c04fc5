//! `tafelrunde.com`, which Windows prefers to `tafelrunde.exe` when the name is typed in a terminal.
//!
//! The .exe is marked as a program with a window, so that a double click opens no console. A terminal
//! does not wait for such a program, and never learns its exit code. It does wait for this one.

use std::{env, io, process};

fn main() {
    process::exit(run().unwrap_or_else(|error| {
        eprintln!("tafelrunde: tafelrunde.exe must lie in the same folder: {error}");
        1
    }));
}

fn run() -> io::Result<i32> {
    let program = env::current_exe()?.with_file_name("tafelrunde.exe");
    // Ctrl+C reaches both programs. The other may have work to finish, and is waited for.
    signal_hook::flag::register(signal_hook::consts::SIGINT, std::sync::Arc::default())?;
    let status = process::Command::new(program).args(env::args_os().skip(1)).status()?;
    Ok(status.code().unwrap_or(1))
}
