fn main() -> std::process::ExitCode {
    tafelrunde::run()
}
