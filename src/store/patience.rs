//! On Windows a virus scanner opens each file that has just been written. Until it lets go, the file
//! can be neither replaced, moved nor deleted.

use std::{io, thread, time::Duration};

/// `ERROR_ACCESS_DENIED` and `ERROR_SHARING_VIOLATION`
const HELD: [i32; 2] = [5, 32];
/// About a second in all, which is less than makes a player count as missing.
const PAUSES_MS: [u64; 7] = [5, 15, 40, 90, 150, 300, 500];

/// Tries again for a moment, if another program holds the file.
pub fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for pause in PAUSES_MS {
        match attempt() {
            Err(error) if is_held(&error) => thread::sleep(Duration::from_millis(pause)),
            result => return result,
        }
    }
    attempt()
}

fn is_held(error: &io::Error) -> bool {
    cfg!(windows) && error.raw_os_error().is_some_and(|code| HELD.contains(&code))
}

#[cfg(all(test, windows))]
mod tests {
    use std::{fs, os::windows::fs::OpenOptionsExt, path::Path};

    use super::*;
    use crate::store::{Disk, SystemDisk, whole_files};

    fn scan(path: &Path) -> fs::File {
        fs::File::options().read(true).share_mode(0).open(path).unwrap()
    }

    fn scan_for_a_moment(path: &Path) {
        let file = scan(path);
        thread::spawn(move || {
            thread::sleep(Duration::from_millis(100));
            drop(file);
        });
    }

    #[test]
    fn a_file_that_a_scanner_holds_is_replaced_moved_and_deleted_once_it_lets_go() {
        let folder = tempfile::tempdir().unwrap();
        let [path, moved] = ["a", "b"].map(|name| folder.path().join(name));
        fs::write(&path, "old").unwrap();
        let held = scan(&path);
        whole_files::replace(&path, b"lost").unwrap_err();
        drop(held);
        assert_eq!(fs::read(&path).unwrap(), b"old");

        scan_for_a_moment(&path);
        whole_files::replace(&path, b"new").unwrap();
        scan_for_a_moment(&path);
        SystemDisk.rename(&path, &moved).unwrap();
        assert_eq!(fs::read(&moved).unwrap(), b"new");
        scan_for_a_moment(&moved);
        SystemDisk.remove(&moved).unwrap();
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}
