//! What differs in the texts from system to system.

use std::env;

use super::{Language, t};

/// What starts this program when it is typed in a terminal.
pub fn program() -> String {
    // On Linux the package and Cargo put it where the terminal looks.
    // The form for Windows suits both of its shells.
    match env::current_exe() {
        Ok(path) if cfg!(windows) => format!("cmd /c \"{}\"", path.with_extension("com").display()),
        Ok(path) if cfg!(target_os = "macos") => format!("\"{}\"", path.display()),
        _ => "tafelrunde".into(),
    }
}

/// Many of Linux's file managers offer a file in no form that miniquad takes.
pub fn with_drop_hint(help: String) -> String {
    if cfg!(target_os = "linux") { help } else { format!("{help} {}", t!("shelf-drop")) }
}

pub fn no_sound() -> String {
    let fact = t!("doctor-no-sound");
    if cfg!(target_os = "linux") { format!("{fact} {}", t!("doctor-no-sound-linux")) } else { fact }
}

pub fn firewall() -> String {
    if cfg!(windows) {
        t!("advice-firewall-windows")
    } else if cfg!(target_os = "macos") {
        t!("advice-firewall-macos")
    } else {
        t!("advice-firewall-linux")
    }
}

/// What a spreadsheet expects between cells, where the window's language is spoken.
pub fn csv_separator() -> u8 {
    if Language::current() == Language::De { b';' } else { b',' }
}
