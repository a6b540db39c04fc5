//! Keeping the computer awake and its screen on. People watch a game for minutes without touching
//! the laptop, and one that falls asleep holds up the whole table.

use std::{convert::Infallible, sync::mpsc, thread};

/// Holds for as long as it lives. Closing the lid still puts the laptop to sleep.
pub struct StayAwake {
    _until_dropped: mpsc::Sender<Infallible>,
}

impl StayAwake {
    /// The system may show `reason` to the user. If it refuses, the game goes on all the same.
    pub fn begin(reason: String) -> Self {
        let (_until_dropped, dropped) = mpsc::channel();
        // Windows ties the request to a thread, and D-Bus may be slow to answer.
        thread::spawn(move || stay_awake_during(&reason, || _ = dropped.recv()));
        Self { _until_dropped }
    }
}

/// The desktop blanks the screen, and where there is none, logind suspends an idle computer.
#[cfg(target_os = "linux")]
fn stay_awake_during(reason: &str, wait: impl FnOnce()) {
    use zbus::{Connection, Message, Result};

    let screen: Result<Connection> = zbus::block_on(async {
        let (name, path) = ("org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver");
        let bus = Connection::session().await?;
        bus.call_method(Some(name), path, Some(name), "Inhibit", &("Tafelrunde", reason)).await?;
        Ok(bus)
    });
    let computer: Result<Message> = zbus::block_on(async {
        let (name, path) = ("org.freedesktop.login1", "/org/freedesktop/login1");
        let (interface, request) =
            (format!("{name}.Manager"), ("idle", "Tafelrunde", reason, "block"));
        let bus = Connection::system().await?;
        bus.call_method(Some(name), path, Some(interface), "Inhibit", &request).await
    });
    for error in screen.as_ref().err().into_iter().chain(computer.as_ref().err()) {
        tracing::debug!("the computer may fall asleep: {error}");
    }
    // The first request ends with its connection, and the second with the file in its answer.
    wait();
}

#[cfg(target_os = "macos")]
fn stay_awake_during(reason: &str, wait: impl FnOnce()) {
    use objc2_foundation::{NSActivityOptions, NSProcessInfo, NSString};

    let options = NSActivityOptions::UserInitiated | NSActivityOptions::IdleDisplaySleepDisabled;
    let process = NSProcessInfo::processInfo();
    let activity = process.beginActivityWithOptions_reason(options, &NSString::from_str(reason));
    wait();
    // SAFETY: it is the activity that this process has begun.
    unsafe { process.endActivity(&activity) };
}

#[cfg(windows)]
fn stay_awake_during(_reason: &str, wait: impl FnOnce()) {
    use windows::Win32::System::Power::{
        ES_CONTINUOUS, ES_DISPLAY_REQUIRED, ES_SYSTEM_REQUIRED, SetThreadExecutionState,
    };

    // SAFETY: it takes only flags.
    unsafe { SetThreadExecutionState(ES_CONTINUOUS | ES_SYSTEM_REQUIRED | ES_DISPLAY_REQUIRED) };
    wait();
    // SAFETY: as above.
    unsafe { SetThreadExecutionState(ES_CONTINUOUS) };
}
