//! `doctor`'s check of the graphics driver. The drawing is left to a second process, which a bad
//! driver may crash or hang without taking the other findings with it.

use std::{
    env, io,
    process::{Command, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

use serde::{Deserialize, Serialize};

use super::{CliResult, say_json};
use crate::{
    text::{advice::Finding, t},
    ui,
};

pub const COMMAND: &str = "try-graphics";
const LONGEST_TRIAL: Duration = Duration::from_secs(30);

#[derive(Serialize, Deserialize)]
struct Trial {
    driver: String,
    is_passed: bool,
}

/// The second process.
pub fn run() -> CliResult {
    ui::try_graphics(|driver, is_passed| _ = say_json(&Trial { driver, is_passed }));
    Ok(())
}

pub fn check() -> Finding {
    let trial = run_trial().inspect_err(|error| tracing::debug!("no trial is run: {error}"));
    let Ok(Some(Trial { driver, is_passed })) = trial else {
        return Finding::of("graphics", Err(t!("doctor-no-graphics")));
    };
    let outcome = match is_passed {
        true => Ok(t!("doctor-graphics", driver = driver.clone())),
        false => Err(t!("doctor-bad-graphics", driver = driver.clone())),
    };
    Finding { driver: Some(driver), ..Finding::of("graphics", outcome) }
}

/// None if the process ends or hangs without a result.
fn run_trial() -> io::Result<Option<Trial>> {
    let (output, their_end) = io::pipe()?;
    let mut child = (Command::new(env::current_exe()?).args(["--offline", COMMAND]))
        .stdout(their_end)
        .stderr(Stdio::null())
        .spawn()?;
    let (sender, result) = mpsc::channel();
    thread::spawn(move || {
        // A driver may print lines of its own.
        let mut lines = io::BufRead::lines(io::BufReader::new(output)).map_while(Result::ok);
        sender.send(lines.find_map(|line| serde_json::from_str(&line).ok()))
    });
    let trial = result.recv_timeout(LONGEST_TRIAL).ok().flatten();
    _ = child.kill();
    child.wait()?;
    Ok(trial)
}
