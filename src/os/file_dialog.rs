//! The system's own dialog for choosing a file or a folder.

use std::path::{Path, PathBuf};

/// This system has none, so the window must show its own.
#[cfg_attr(windows, allow(dead_code, reason = "Windows always has one"))]
pub struct NoDialog;

/// Blocks until the user has answered, with None if they cancel.
#[cfg(not(target_os = "macos"))]
pub fn choose(title: &str, start: &Path, wants_folder: bool) -> Result<Option<PathBuf>, NoDialog> {
    #[cfg(target_os = "linux")]
    ask_for_portal().map_err(|_| NoDialog)?;
    let dialog = rfd::FileDialog::new().set_title(title).set_directory(start);
    Ok(if wants_folder { dialog.pick_folder() } else { dialog.pick_file() })
}

/// rfd needs AppKit's own event loop, in whose place miniquad runs another.
#[cfg(target_os = "macos")]
pub fn choose(_title: &str, _start: &Path, _: bool) -> Result<Option<PathBuf>, NoDialog> {
    Err(NoDialog)
}

/// On a desktop with no portal, rfd answers as if the user had cancelled.
#[cfg(target_os = "linux")]
fn ask_for_portal() -> zbus::Result<zbus::Message> {
    zbus::block_on(async {
        let (name, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
        let (interface, request) =
            ("org.freedesktop.DBus.Properties", ("org.freedesktop.portal.FileChooser", "version"));
        let bus = zbus::Connection::session().await?;
        bus.call_method(Some(name), path, Some(interface), "Get", &request).await
    })
}
