//! Appending to one file, through a full disk and whatever else passes.

use std::{
    io::{self, Read},
    path::PathBuf,
    sync::Arc,
};

use super::{At, Disk, OpenFile, StoreError};

const COPY_AT_ONCE: u64 = 1 << 20;

#[derive(Debug)]
pub struct Journal {
    disk: Arc<dyn Disk>,
    path: PathBuf,
    /// Opened at the first write, so that failing to is retried like any failed write.
    file: Option<Box<dyn OpenFile>>,
    on_disk: u64,
    pending: Vec<u8>,
    /// A write has failed, and may have left some of its bytes.
    needs_cutting: bool,
    replacement: Option<Replacement>,
}

/// The file holds more than we can use. That is never cut off: the file is moved aside whole, and
/// a copy of its sound part takes its place.
#[derive(Debug)]
pub(super) struct Replacement {
    pub keep_as: PathBuf,
    /// Where the copy is made.
    pub draft: PathBuf,
}

impl Journal {
    /// Goes on after the first `sound_bytes` of the file.
    pub(super) fn new(
        disk: Arc<dyn Disk>,
        path: PathBuf,
        sound_bytes: u64,
        replacement: Option<Replacement>,
    ) -> Self {
        Self {
            disk,
            path,
            file: None,
            on_disk: sound_bytes,
            pending: Vec::new(),
            needs_cutting: true,
            replacement,
        }
    }

    pub fn append(&mut self, bytes: &[u8]) {
        self.pending.extend_from_slice(bytes);
    }

    pub fn is_flushed(&self) -> bool {
        self.pending.is_empty() && !self.needs_cutting
    }

    /// Returns once all that was appended is on disk. After a failure it can be called again.
    /// If it has moved a damaged file aside, it says where to.
    pub fn flush(&mut self) -> Result<Option<PathBuf>, StoreError> {
        if self.is_flushed() {
            return Ok(None);
        }
        let result = match &self.replacement {
            Some(replacement) => self.replace(replacement).map(|file| self.file = Some(file)),
            None => self.write(),
        };
        self.needs_cutting = result.is_err();
        result.at(&self.path)?;
        self.on_disk += self.pending.len() as u64;
        self.pending = Vec::new();
        Ok(self.replacement.take().map(|done| done.keep_as))
    }

    fn write(&mut self) -> io::Result<()> {
        let file = match &mut self.file {
            Some(file) => file,
            None => self.file.insert(self.disk.open(&self.path)?),
        };
        if self.needs_cutting {
            file.cut_at(self.on_disk)?;
        }
        file.append(&self.pending)
    }

    /// The damaged file stays in place until the copy is whole, so a crash loses nothing.
    fn replace(
        &self,
        Replacement { keep_as, draft }: &Replacement,
    ) -> io::Result<Box<dyn OpenFile>> {
        let is_moved = self.disk.exists(keep_as);
        let damaged = if is_moved { keep_as } else { &self.path };
        let mut copy = self.disk.open(draft)?;
        copy.cut_at(0)?;
        for offset in (0..self.on_disk).step_by(COPY_AT_ONCE as usize) {
            let mut piece = vec![0; COPY_AT_ONCE.min(self.on_disk - offset) as usize];
            self.disk.read_from(damaged, offset)?.read_exact(&mut piece)?;
            copy.append(&piece)?;
        }
        copy.append(&self.pending)?;
        if !is_moved {
            self.disk.rename(&self.path, keep_as)?;
        }
        self.disk.rename(draft, &self.path)?;
        Ok(copy)
    }
}
