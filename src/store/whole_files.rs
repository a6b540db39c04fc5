//! Reading and writing a file in one go, in the data folder or anywhere else.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use super::{At, StoreError, StoreFault, patience::patiently};
use crate::plain_text;

const MAX_TEXT_BYTES: u64 = 1 << 20;

pub fn read_at_most(path: &Path, limit: u64) -> Result<Vec<u8>, StoreError> {
    let file = File::open(path).at(path)?;
    let mut bytes = Vec::new();
    // A pipe or a device states no size, so the reading is limited too.
    let fits = file.metadata().at(path)?.len() <= limit
        && file.take(limit + 1).read_to_end(&mut bytes).at(path)? as u64 <= limit;
    fits.then_some(bytes).ok_or(StoreFault::TooLarge(limit)).at(path)
}

/// A small file that a person may have edited.
pub fn read_text(path: &Path) -> Result<String, StoreError> {
    Ok(plain_text::decode(&read_at_most(path, MAX_TEXT_BYTES)?))
}

pub fn read_text_if_any(path: &Path) -> Result<Option<String>, StoreError> {
    path.try_exists().at(path)?.then(|| read_text(path)).transpose()
}

/// Writes a file of that name, or of "name 2" and so on if it is taken, and gives its path.
pub fn write_new(
    folder: &Path,
    name: &str,
    extension: &str,
    text: &str,
) -> Result<PathBuf, StoreError> {
    const MAX_NAMESAKES: usize = 1000;
    let is_safe = |c: char| c.is_alphanumeric() || " -_".contains(c);
    let stem = name.replace(|c| !is_safe(c), "_");
    let stem = stem.trim_matches([' ', '-']);
    // Windows takes CON, NUL, COM1 and their like for devices, whatever the extension.
    let stem = if stem.len() <= 4 { format!("{stem}_") } else { stem.to_owned() };
    fs::create_dir_all(folder).at(folder)?;
    for number in 1..=MAX_NAMESAKES {
        let suffix = if number == 1 { String::new() } else { format!(" {number}") };
        let path = folder.join(format!("{stem}{suffix}.{extension}"));
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            file => {
                let mut file = file.at(&path)?;
                file.write_all(text.as_bytes()).and_then(|()| file.sync_all()).at(&path)?;
                return Ok(path);
            }
        }
    }
    Err(io::Error::from(io::ErrorKind::AlreadyExists)).at(&folder.join(stem))
}

/// A crash leaves the old file or the new one, never a mixture. Only its owner can read it.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).at(folder)?;
    let mut draft = NamedTempFile::with_prefix_in(draft_prefix(path), folder).at(folder)?;
    draft.write_all(bytes).and_then(|()| draft.as_file().sync_all()).at(path)?;
    let (_, draft) = draft.keep().map_err(|failed| failed.error).at(path)?;
    let moved = patiently(|| fs::rename(&draft, path));
    moved.inspect_err(|_| _ = fs::remove_file(&draft)).at(path)?;
    sync_folder(folder).at(folder)
}

/// Removes the file, and any draft of it that a crash left behind, since that holds the same names.
pub fn remove(path: &Path) -> Result<(), StoreError> {
    let prefix = draft_prefix(path);
    for file in fs::read_dir(path.parent().unwrap_or(path)).into_iter().flatten().flatten() {
        if file.file_name().to_string_lossy().starts_with(&prefix) {
            _ = fs::remove_file(file.path());
        }
    }
    patiently(|| fs::remove_file(path)).at(path)
}

fn draft_prefix(path: &Path) -> String {
    format!(".{}.draft-", path.file_name().unwrap_or_default().display())
}

/// Makes a new name in the folder survive a power cut. Windows needs no such call, and has none.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
}
