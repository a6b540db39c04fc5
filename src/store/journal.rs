//! Match files on disk. One that can be rejoined lies in `unfinished`, and moves up when it cannot.

use std::{
    cmp::Reverse,
    fmt::Display,
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{At, StoreError};

const EXTENSION: &str = "match";
/// Six bots write about 30 MB in 1,000 turns each.
const MAX_MATCH_BYTES: u64 = 1 << 30;

pub fn read_match(path: &Path) -> Result<Vec<u8>, StoreError> {
    super::read_at_most(path, MAX_MATCH_BYTES)
}

#[derive(Debug, Clone)]
pub struct MatchFolder(PathBuf);

#[derive(Debug, Clone)]
pub struct MatchFile {
    pub path: PathBuf,
    pub modified: SystemTime,
}

impl MatchFile {
    pub fn head(&self, bytes: usize) -> io::Result<Vec<u8>> {
        let mut head = Vec::new();
        File::open(&self.path)?.take(bytes as u64).read_to_end(&mut head)?;
        Ok(head)
    }
}

impl MatchFolder {
    pub(super) fn new(path: PathBuf) -> Self {
        Self(path)
    }

    fn unfinished_folder(&self) -> PathBuf {
        self.0.join("unfinished")
    }

    pub fn unfinished_path(&self, id: impl Display) -> PathBuf {
        self.unfinished_folder().join(format!("{id}.{EXTENSION}"))
    }

    pub fn archived_path(&self, id: impl Display) -> PathBuf {
        self.0.join(format!("{id}.{EXTENSION}"))
    }

    /// Newest first.
    pub fn unfinished(&self) -> Vec<MatchFile> {
        list(&self.unfinished_folder())
    }

    /// Newest first.
    pub fn archived(&self) -> Vec<MatchFile> {
        list(&self.0)
    }

    pub fn archive(&self, id: impl Display + Copy) -> Result<(), StoreError> {
        relocate(&self.unfinished_path(id), &self.archived_path(id))
    }

    /// Makes the match unfinished again, and gives its path if there is a file of it.
    pub fn reopen(&self, id: impl Display + Copy) -> Result<Option<PathBuf>, StoreError> {
        let path = self.unfinished_path(id);
        relocate(&self.archived_path(id), &path)?;
        Ok(path.exists().then_some(path))
    }

    pub fn write_report(&self, id: impl Display, text: &str) -> Result<PathBuf, StoreError> {
        let path = self.0.join(format!("{id}.desync.txt"));
        super::replace(&path, text.as_bytes())?;
        Ok(path)
    }
}

fn list(folder: &Path) -> Vec<MatchFile> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<_> = entries
        .filter(|entry| entry.path().extension().is_some_and(|extension| extension == EXTENSION))
        .filter_map(|entry| {
            Some(MatchFile {
                path: entry.path(),
                modified: entry.metadata().ok()?.modified().ok()?,
            })
        })
        .collect();
    files.sort_by_key(|file| Reverse(file.modified));
    files
}

/// Does nothing if there is no such file.
fn relocate(from: &Path, to: &Path) -> Result<(), StoreError> {
    if from.exists() {
        fs::create_dir_all(to.parent().unwrap_or(to)).and_then(|()| fs::rename(from, to)).at(to)?;
    }
    Ok(())
}

/// Appends to one match file.
#[derive(Debug)]
pub struct Journal {
    path: PathBuf,
    /// Opened at the first write, so that failing to is retried like any failed write.
    file: Option<File>,
    on_disk: u64,
    pending: Vec<u8>,
    needs_cutting: bool,
}

impl Journal {
    /// Goes on after the first `sound_bytes` of the file, and cuts off the rest.
    pub fn new(path: PathBuf, sound_bytes: usize) -> Self {
        Self {
            path,
            file: None,
            on_disk: sound_bytes as u64,
            pending: Vec::new(),
            needs_cutting: true,
        }
    }

    pub fn append(&mut self, bytes: &[u8]) {
        self.pending.extend_from_slice(bytes);
    }

    /// Returns once all that was appended is on disk. After a failure it can be called again.
    pub fn flush(&mut self) -> Result<(), StoreError> {
        if self.pending.is_empty() && !self.needs_cutting {
            return Ok(());
        }
        let result = self.write();
        self.needs_cutting = result.is_err();
        result.at(&self.path)?;
        self.on_disk += self.pending.len() as u64;
        self.pending.clear();
        Ok(())
    }

    fn write(&mut self) -> io::Result<()> {
        let file = match &mut self.file {
            Some(file) => file,
            None => {
                let folder = self.path.parent().unwrap_or(&self.path);
                fs::create_dir_all(folder)?;
                let file =
                    File::options().write(true).create(true).truncate(false).open(&self.path)?;
                super::sync_folder(folder)?;
                self.file.insert(file)
            }
        };
        if self.needs_cutting {
            file.set_len(self.on_disk)?;
            file.seek(SeekFrom::Start(self.on_disk))?;
        }
        file.write_all(&self.pending)?;
        file.sync_data()
    }
}
