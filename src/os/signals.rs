//! Hearing that the system or a terminal wants the program to end.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use signal_hook::{consts::signal, flag};

const SIGNALS: &[i32] = &[
    signal::SIGINT,
    signal::SIGTERM,
    #[cfg(unix)]
    signal::SIGHUP,
];

pub struct EndSignals(Arc<AtomicBool>);

impl EndSignals {
    /// From now on they do not end the process, so the caller must. Only a second Ctrl+C still does.
    pub fn catch() -> io::Result<Self> {
        Self::catch_these(SIGNALS)
    }

    /// The other signals still end the process.
    pub fn catch_ctrl_c() -> io::Result<Self> {
        Self::catch_these(&[signal::SIGINT])
    }

    fn catch_these(signals: &[i32]) -> io::Result<Self> {
        let has_come = Arc::new(AtomicBool::new(false));
        flag::register_conditional_default(signal::SIGINT, has_come.clone())?;
        for &signal in signals {
            flag::register(signal, has_come.clone())?;
        }
        Ok(Self(has_come))
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
