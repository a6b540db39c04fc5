// So that a double click opens no console. Commands print through `cli::parent_terminal`.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    tafelrunde::run()
}
