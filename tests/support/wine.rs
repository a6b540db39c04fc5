//! The Windows program on one host of a [`Lan`], in the environment that `scripts/wine` sets up.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use super::lan::Lan;

impl Lan {
    pub fn with_windows_first(mut self) -> Self {
        self.wine_host = Some(0);
        self.await_end_of_wine();
        self
    }

    /// Wine's server makes all sockets in the namespace where it began, and remembers the first
    /// screen. It ends a few seconds after its last program.
    pub(super) fn await_end_of_wine(&self) {
        self.wine_host
            .into_iter()
            .for_each(|host| _ = self.on_host(host, "timeout 60 wineserver --wait"));
    }

    /// A program from the package.
    pub fn wine(&self, name: &str) -> Command {
        let mut command = self.command(self.wine_host.unwrap(), "wine");
        command.arg(package().join(name)).env("LC_ALL", "C.UTF-8");
        command
    }
}

pub fn package() -> PathBuf {
    env::var_os("TAFELRUNDE_WINDOWS").expect("scripts/wine runs these tests").into()
}

/// Of a path that either system's program has printed.
pub fn local_path(printed: &str) -> PathBuf {
    printed
        .strip_prefix("Z:")
        .map_or(Path::new(printed).into(), |path| path.replace('\\', "/").into())
}
