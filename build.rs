//! Gives the Windows program its icon, version information and manifest.

use std::{env, io};

/// As on Linux and macOS. Windows' own choice is 1 or 2 MB.
const STACK_BYTES: usize = 8 << 20;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=packaging/windows/tafelrunde.ico");
    println!("cargo::rerun-if-changed=packaging/windows/tafelrunde.manifest");
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|name| name == "msvc");
    let option = if is_msvc { "/STACK:" } else { "-Wl,--stack," };
    println!("cargo::rustc-link-arg-bins={option}{STACK_BYTES}");
    winresource::WindowsResource::new()
        .set_icon("packaging/windows/tafelrunde.ico")
        .set_manifest_file("packaging/windows/tafelrunde.manifest")
        .set("ProductName", "Tafelrunde")
        // The firewall's question and the task manager show this as the program's name.
        .set("FileDescription", "Tafelrunde")
        .set("OriginalFilename", "tafelrunde.exe")
        .set("LegalCopyright", "The Tafelrunde authors. MIT or Apache-2.0.")
        .compile()
}
