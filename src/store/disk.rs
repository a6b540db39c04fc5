//! What match files need from a file system. The simulator has one that fails on demand.

use std::{
    fmt::Debug,
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{patience::patiently, whole_files::sync_folder};

pub trait Disk: Debug + Send + Sync {
    /// Nothing, if the folder cannot be read.
    fn list(&self, folder: &Path) -> Vec<ListedFile>;

    fn exists(&self, path: &Path) -> bool;

    fn read_from(&self, path: &Path, offset: u64) -> io::Result<Box<dyn Read>>;

    /// Makes the file and its folder, if need be.
    fn open(&self, path: &Path) -> io::Result<Box<dyn OpenFile>>;

    /// Makes the new folder, if need be. A file that is open stays so.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;
}

pub trait OpenFile: Debug + Send {
    /// What is appended next goes there.
    fn cut_at(&mut self, length: u64) -> io::Result<()>;

    /// Returns once the bytes would survive a power cut. After an error, some may be there.
    fn append(&mut self, bytes: &[u8]) -> io::Result<()>;
}

#[derive(Debug, Clone)]
pub struct ListedFile {
    pub path: PathBuf,
    pub modified: SystemTime,
}

#[derive(Debug)]
pub struct SystemDisk;

impl Disk for SystemDisk {
    fn list(&self, folder: &Path) -> Vec<ListedFile> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let files = entries.map(|entry| {
            let modified = entry.metadata().and_then(|about| about.modified());
            ListedFile { path: entry.path(), modified: modified.unwrap_or(SystemTime::UNIX_EPOCH) }
        });
        files.collect()
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn read_from(&self, path: &Path, offset: u64) -> io::Result<Box<dyn Read>> {
        let mut file = File::open(path)?;
        // A pipe can be read from its start, but refuses any seek.
        if offset > 0 {
            file.seek(SeekFrom::Start(offset))?;
        }
        Ok(Box::new(file))
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn OpenFile>> {
        let folder = path.parent().unwrap_or(path);
        fs::create_dir_all(folder)?;
        let file =
            patiently(|| File::options().write(true).create(true).truncate(false).open(path))?;
        sync_folder(folder)?;
        Ok(Box::new(file))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let folder = to.parent().unwrap_or(to);
        fs::create_dir_all(folder)?;
        patiently(|| fs::rename(from, to))?;
        sync_folder(folder)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        patiently(|| fs::remove_file(path))?;
        sync_folder(path.parent().unwrap_or(path))
    }
}

impl OpenFile for File {
    fn cut_at(&mut self, length: u64) -> io::Result<()> {
        self.set_len(length)?;
        self.seek(SeekFrom::Start(length)).map(drop)
    }

    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.write_all(bytes)?;
        // On macOS this also empties the drive's own cache. That is slow, but nothing less is durable.
        self.sync_data()
    }
}
