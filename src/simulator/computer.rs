//! One simulated computer: a disk that can fill up or rot, and power that can fail at any moment.

use std::{
    collections::BTreeMap,
    io::{self, Cursor, Read},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard},
    time::SystemTime,
};

use crate::{
    peer::{
        Update,
        machine::{Credit, Machine, Profiles, Transport},
    },
    rules::Seed,
    store::{Disk, ListedFile, MatchFolder, OpenFile, StoreError},
    table::{Audience, History, Interest, Moment},
};

/// What a program has done, as seen from outside.
#[derive(Debug)]
pub enum Effect {
    Wrote(PathBuf, Vec<u8>),
    Sent(Audience, Arc<[u8]>),
    Told(Update),
    /// The table needs other links than before.
    Wished,
}

/// The power fails in the middle of a later effect.
#[derive(Debug, Clone, Copy)]
pub struct Fuse {
    pub effects_left: usize,
    /// If that is a write, so much of it reaches the disk.
    pub percent_written: usize,
}

#[derive(Debug, Clone, Default)]
pub struct Computer(Arc<Mutex<Hardware>>);

#[derive(Debug, Default)]
pub struct Hardware {
    pub now: Moment,
    pub has_power: bool,
    pub fuse: Option<Fuse>,
    /// In bytes. None is plenty.
    pub room: Option<usize>,
    pub is_database_locked: bool,
    /// Appends to any file. Each waits for the disk.
    pub syncs: usize,
    /// Messages, to whomever.
    pub sent: usize,
    pub effects: Vec<Effect>,
    pub interest: Interest,
    /// The last one written.
    pub credit: Option<Credit>,
    /// Oldest first. A file keeps its place when it is renamed.
    files: Vec<File>,
    names: BTreeMap<PathBuf, usize>,
}

#[derive(Debug, Default)]
pub struct File {
    pub bytes: Vec<u8>,
    pub is_unreadable: bool,
    /// How many bytes at its end are left from a write that failed.
    unconfirmed: usize,
}

impl Hardware {
    pub fn file(&mut self, path: &Path) -> Option<&mut File> {
        self.files.get_mut(*self.names.get(path)?)
    }

    pub fn named_files(&self) -> impl Iterator<Item = &File> {
        self.names.values().map(|&place| &self.files[place])
    }

    /// Counts one effect. A program whose power has failed runs on until its turn ends, but nothing
    /// that it does has an effect.
    fn spend_power(&mut self) -> io::Result<()> {
        match &mut self.fuse {
            Some(Fuse { effects_left: 0, .. }) => self.has_power = false,
            Some(fuse) => fuse.effects_left -= 1,
            None => {}
        }
        if self.has_power { Ok(()) } else { Err(io::Error::other("no power")) }
    }

    fn show(&mut self, effect: Effect) {
        if self.spend_power().is_ok() {
            self.effects.push(effect);
        }
    }
}

impl Computer {
    pub fn hardware(&self) -> MutexGuard<'_, Hardware> {
        self.0.lock().unwrap()
    }

    pub fn matches(&self) -> MatchFolder {
        MatchFolder::new(Arc::new(self.clone()), "matches".into())
    }

    pub fn switch_on(&self, now: Moment, entropy: Seed) -> Machine {
        let mut hardware = self.hardware();
        (hardware.now, hardware.has_power, hardware.fuse) = (now, true, None);
        hardware.interest = Interest::default();
        let (clock, screen) = (self.clone(), self.clone());
        Machine {
            clock: Box::new(move || clock.hardware().now),
            network: Some(Box::new(self.clone())),
            addresses: Default::default(),
            matches: self.matches(),
            profiles: Box::new(self.clone()),
            tell: Box::new(move |update| screen.hardware().show(Effect::Told(update))),
            history: History::Report,
            entropy,
        }
    }

    /// Puts a file there, as a person could while the program is not running.
    pub fn place(&self, path: PathBuf, bytes: Vec<u8>) {
        let mut hardware = self.hardware();
        let place = hardware.files.len();
        hardware.files.push(File { bytes, ..File::default() });
        hardware.names.insert(path, place);
    }
}

impl Transport for Computer {
    fn send(&self, to: Audience, bytes: Arc<[u8]>) {
        self.hardware().sent += 1;
        self.hardware().show(Effect::Sent(to, bytes));
    }

    fn set_interest(&self, interest: Interest) {
        let mut hardware = self.hardware();
        hardware.interest = interest;
        hardware.effects.push(Effect::Wished);
    }

    // All are on one network, and know of each other.
    fn connect(&self, _: String) {}

    fn survey(&self) {}
}

impl Profiles for Computer {
    fn credit(&self, credit: &Credit) -> Result<(), StoreError> {
        let mut hardware = self.hardware();
        let is_possible = hardware.room != Some(0) && !hardware.is_database_locked;
        if hardware.spend_power().is_err() || !is_possible {
            let cause = io::Error::other("not now").into();
            return Err(StoreError { path: "tafelrunde.sqlite".into(), cause });
        }
        hardware.credit = Some(credit.clone());
        Ok(())
    }
}

impl Disk for Computer {
    fn list(&self, folder: &Path) -> Vec<ListedFile> {
        let hardware = self.hardware();
        let files = hardware.names.iter().filter(|(path, _)| path.parent() == Some(folder));
        let files = files.map(|(path, &place)| ListedFile {
            path: path.clone(),
            modified: SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(place as u64),
        });
        files.collect()
    }

    fn exists(&self, path: &Path) -> bool {
        self.hardware().names.contains_key(path)
    }

    fn read_from(&self, path: &Path, offset: u64) -> io::Result<Box<dyn Read>> {
        match self.hardware().file(path) {
            None => Err(io::ErrorKind::NotFound.into()),
            Some(File { is_unreadable: true, .. }) => Err(io::ErrorKind::PermissionDenied.into()),
            Some(file) => {
                let rest = file.bytes.get(offset as usize..).unwrap_or_default();
                Ok(Box::new(Cursor::new(rest.to_vec())))
            }
        }
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn OpenFile>> {
        self.hardware().spend_power()?;
        if !self.exists(path) {
            self.place(path.into(), Vec::new());
        }
        let place = self.hardware().names[path];
        Ok(Box::new(Handle { computer: self.clone(), path: path.into(), place }))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut hardware = self.hardware();
        hardware.spend_power()?;
        let place = hardware.names.remove(from).ok_or(io::ErrorKind::NotFound)?;
        assert!(hardware.names.insert(to.into(), place).is_none(), "{to:?} is overwritten");
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let mut hardware = self.hardware();
        hardware.spend_power()?;
        hardware.names.remove(path).map(drop).ok_or(io::ErrorKind::NotFound.into())
    }
}

#[derive(Debug)]
struct Handle {
    computer: Computer,
    /// When it was opened.
    path: PathBuf,
    place: usize,
}

impl OpenFile for Handle {
    fn cut_at(&mut self, length: u64) -> io::Result<()> {
        let mut hardware = self.computer.hardware();
        hardware.spend_power()?;
        let file = &mut hardware.files[self.place];
        let freed = file.bytes.len().saturating_sub(length as usize);
        let is_match = self.path.extension().is_some_and(|ending| ending == "match");
        assert!(
            !is_match || freed <= std::mem::take(&mut file.unconfirmed),
            "a match file is cut short"
        );
        file.bytes.resize(length as usize, 0);
        hardware.room = hardware.room.map(|room| room + freed);
        Ok(())
    }

    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        let mut hardware = self.computer.hardware();
        hardware.syncs += 1;
        let had_power = hardware.has_power;
        let power = hardware.spend_power();
        let percent = match hardware.fuse {
            _ if power.is_ok() => 100,
            Some(fuse) if had_power => fuse.percent_written,
            _ => 0,
        };
        let written = (bytes.len() * percent / 100).min(hardware.room.unwrap_or(usize::MAX));
        hardware.files[self.place].bytes.extend(&bytes[..written]);
        hardware.room = hardware.room.map(|room| room - written);
        hardware.files[self.place].unconfirmed = written;
        power?;
        if written < bytes.len() {
            return Err(io::ErrorKind::StorageFull.into());
        }
        hardware.files[self.place].unconfirmed = 0;
        hardware.effects.push(Effect::Wrote(self.path.clone(), bytes.to_vec()));
        Ok(())
    }
}
