//! Appending to one file, through a full disk and whatever else passes.

use std::{io, path::PathBuf, sync::Arc};

use super::{At, Disk, OpenFile, StoreError};

#[derive(Debug)]
pub struct Journal {
    disk: Arc<dyn Disk>,
    path: PathBuf,
    /// Opened at the first write, so that failing to is retried like any failed write.
    file: Option<Box<dyn OpenFile>>,
    on_disk: u64,
    pending: Vec<u8>,
    needs_cutting: bool,
}

impl Journal {
    /// Goes on after the first `sound_bytes` of the file, and cuts off the rest.
    pub(super) fn new(disk: Arc<dyn Disk>, path: PathBuf, sound_bytes: u64) -> Self {
        Self {
            disk,
            path,
            file: None,
            on_disk: sound_bytes,
            pending: Vec::new(),
            needs_cutting: true,
        }
    }

    pub fn append(&mut self, bytes: &[u8]) {
        self.pending.extend_from_slice(bytes);
    }

    pub fn is_flushed(&self) -> bool {
        self.pending.is_empty() && !self.needs_cutting
    }

    /// Returns once all that was appended is on disk. After a failure it can be called again.
    pub fn flush(&mut self) -> Result<(), StoreError> {
        if self.is_flushed() {
            return Ok(());
        }
        let result = self.write();
        self.needs_cutting = result.is_err();
        result.at(&self.path)?;
        self.on_disk += self.pending.len() as u64;
        self.pending = Vec::new();
        Ok(())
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
}
