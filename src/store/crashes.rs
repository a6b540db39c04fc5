//! Crash reports, and the note by which the next start learns of one.

use std::{
    backtrace::Backtrace,
    env,
    fs::{self, File},
    io::{self, Write},
    panic,
    path::{Path, PathBuf},
    process,
    sync::{Mutex, MutexGuard, Once, PoisonError},
    thread,
    time::SystemTime,
};

use super::patience::patiently;

/// It is there while a window is open. After a panic it holds the report's name, and stays.
const NOTE: &str = "running";
const REPORTS: &str = "crashes";
const REPORTS_KEPT: usize = 20;
/// A panic that comes again and again says nothing new.
const MAX_REPORT_BYTES: u64 = 1 << 18;
const NO_WORD: &str = "The program ended without closing its window, and without a panic. It was killed, \
    the computer was switched off, or it crashed outside its own code, as in a graphics driver.";

/// The folders of the living [`CrashWatch`]es.
static WATCHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn watched() -> MutexGuard<'static, Vec<PathBuf>> {
    WATCHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// While it lives, a panic on any thread leaves a report. A folder that cannot be written stops
/// nothing here: whoever needs it next says so.
#[derive(Debug)]
pub struct CrashWatch {
    folder: PathBuf,
    is_for_window: bool,
}

impl CrashWatch {
    /// For a command, which people may well end with Ctrl+C.
    pub(super) fn for_command(folder: &Path) -> Self {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let usual_report = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                let thread = thread::current().name().unwrap_or("unnamed").to_owned();
                let text = format!("Thread {thread} {panic}\n{}", Backtrace::force_capture());
                watched().iter().for_each(|folder| _ = report(folder, &text));
                usual_report(panic);
            }));
        });
        watched().push(folder.into());
        Self { folder: folder.into(), is_for_window: false }
    }

    /// Any end but dropping it counts as a crash. Also gives the report of the last run, if that crashed.
    pub(super) fn for_window(folder: &Path) -> (Self, Option<PathBuf>) {
        let last_crash = match noted_report(folder) {
            None if folder.join(NOTE).exists() => report(folder, NO_WORD).ok(),
            noted => noted,
        };
        _ = fs::write(folder.join(NOTE), "");
        let mut watch = Self::for_command(folder);
        watch.is_for_window = true;
        (watch, last_crash)
    }
}

impl Drop for CrashWatch {
    fn drop(&mut self) {
        watched().retain(|folder| *folder != self.folder);
        if self.is_for_window {
            note_clean_end(&self.folder);
        }
    }
}

/// For when the system ends the session, and the program gets no time to close its window. Matches,
/// settings and saves are on disk all along, so only the note is left to see to.
pub fn exit_quietly() -> ! {
    watched().iter().for_each(|folder| note_clean_end(folder));
    process::exit(0)
}

fn note_clean_end(folder: &Path) {
    if noted_report(folder).is_none() {
        _ = patiently(|| fs::remove_file(folder.join(NOTE)));
    }
}

fn report_path(folder: &Path, seconds: u64) -> PathBuf {
    folder.join(REPORTS).join(format!("{seconds}.txt"))
}

fn noted_report(folder: &Path) -> Option<PathBuf> {
    let seconds = super::read_text(&folder.join(NOTE)).ok()?.parse().ok()?;
    Some(report_path(folder, seconds)).filter(|path| path.exists())
}

/// Adds to the report that nobody has been told of yet, or begins one.
fn report(folder: &Path, text: &str) -> io::Result<PathBuf> {
    let path = noted_report(folder).map_or_else(|| begin_report(folder), Ok)?;
    let mut file = File::options().append(true).open(&path)?;
    if fs::metadata(&path)?.len() < MAX_REPORT_BYTES {
        writeln!(file, "\n{text}")?;
    }
    Ok(path)
}

fn begin_report(folder: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(folder.join(REPORTS))?;
    let names = fs::read_dir(folder.join(REPORTS))?.flatten().map(|entry| entry.file_name());
    let mut earlier = Vec::<u64>::from_iter(
        names.filter_map(|name| name.to_str()?.strip_suffix(".txt")?.parse().ok()),
    );
    earlier.sort_unstable();
    for old in earlier.iter().rev().skip(REPORTS_KEPT - 1) {
        _ = fs::remove_file(report_path(folder, *old));
    }
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    let seconds = earlier.last().map_or(now, |newest| now.max(newest.saturating_add(1)));
    let (version, system, processor) =
        (env!("CARGO_PKG_VERSION"), env::consts::OS, env::consts::ARCH);
    let path = report_path(folder, seconds);
    fs::write(&path, format!("Tafelrunde {version} on {system}, {processor}\n"))?;
    fs::write(folder.join(NOTE), seconds.to_string())?;
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_on_any_thread_is_reported_at_once_and_named_at_the_next_start() {
        let folder = tempfile::tempdir().unwrap();
        let watch = CrashWatch::for_command(folder.path());
        let bug = thread::Builder::new().name("buggy".into()).spawn(|| panic!("a bug on purpose"));
        bug.unwrap().join().unwrap_err();
        drop(watch);
        let (_watch, report) = CrashWatch::for_window(folder.path());
        let text = fs::read_to_string(report.unwrap()).unwrap();
        assert!(text.starts_with(concat!("Tafelrunde ", env!("CARGO_PKG_VERSION"))), "{text}");
        assert!(
            text.contains("Thread buggy panicked at src") && text.contains("a bug on purpose"),
            "{text}"
        );
    }

    #[test]
    fn only_the_newest_reports_are_kept() {
        let folder = tempfile::tempdir().unwrap();
        let reports = Vec::from_iter((0..30).map(|_| begin_report(folder.path()).unwrap()));
        let kept = reports.iter().map(|report| report.exists());
        assert!(kept.eq((0..30).map(|index| index >= 30 - REPORTS_KEPT)));
    }
}
