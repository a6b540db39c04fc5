//! The match file's bytes: a header, then records, appended as things happen.
//!
//! ```text
//! header   "tafelrunde match\n", the format version (u16)
//! record   length (u32), its complement (u32), the encoded Record, 8 bytes of its SHA-256
//! ```
//!
//! Numbers are little-endian. The complement tells a damaged length from a cut-off file.

use serde::{Deserialize, Serialize};

use super::{Act, ClosedRound, ClosingNotice, Proof, Signed, SignedCharter, Step, Vote};
use crate::{
    codec::{self, DecodeError},
    table::{Digest, RoundNumber},
};

const PREAMBLE: &[u8] = b"tafelrunde match\n";
const FORMAT_VERSION: u16 = 1;
const CHECKSUM_BYTES: usize = 8;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Record {
    /// The first record, and only that.
    Charter(Box<SignedCharter>),
    /// One of this peer's own.
    Step(Signed<Step>),
    Vote(Signed<Vote>),
    Closed(ClosedRound),
    /// The last closed round is open again. If a cheat is the cause, `dispute` has the
    /// conflicting closings.
    TookBack {
        round: RoundNumber,
        dispute: Vec<Signed<ClosingNotice>>,
    },
    Cheating(Proof),
    /// One of this peer's own answers, kept until it can be opened.
    Sealed(Act),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum FileFault {
    #[error("it is not a match file")]
    NotAMatch,
    #[error("it has format version {0}, and this program reads up to {FORMAT_VERSION}")]
    Version(u16),
    #[error("the file ends in the middle of a record")]
    Torn,
    #[error("a record does not match its checksum")]
    Damaged,
    #[error("a record cannot be read: {0}")]
    Undecodable(#[from] DecodeError),
}

impl Record {
    /// The bytes to append. A charter's begin with the file's header.
    pub fn to_bytes(&self) -> Vec<u8> {
        let body = codec::encode(self);
        let length = body.len() as u32;
        let mut bytes = match self {
            Self::Charter(_) => [PREAMBLE, &FORMAT_VERSION.to_le_bytes()].concat(),
            _ => Vec::new(),
        };
        bytes.extend(length.to_le_bytes());
        bytes.extend((!length).to_le_bytes());
        bytes.extend(&body);
        bytes.extend(checksum(&body));
        bytes
    }
}

fn checksum(body: &[u8]) -> [u8; CHECKSUM_BYTES] {
    std::array::from_fn({
        let digest = Digest::of_bytes(body);
        move |index| digest.0[index]
    })
}

/// Yields a file's records, and ends after the first fault.
pub struct Reader<'a> {
    file: &'a [u8],
    /// Where the records read so far end.
    sound_bytes: usize,
    failed: bool,
}

impl<'a> Reader<'a> {
    /// Also gives the charter.
    pub fn open(file: &'a [u8]) -> Result<(Self, SignedCharter), FileFault> {
        let version = file.strip_prefix(PREAMBLE).and_then(<[u8]>::first_chunk);
        match u16::from_le_bytes(*version.ok_or(FileFault::NotAMatch)?) {
            FORMAT_VERSION => {}
            other => return Err(FileFault::Version(other)),
        }
        let mut reader = Self { file, sound_bytes: PREAMBLE.len() + 2, failed: false };
        match reader.next().ok_or(FileFault::Torn)?? {
            Record::Charter(charter) => Ok((reader, *charter)),
            _ => Err(FileFault::NotAMatch),
        }
    }

    pub fn sound_bytes(&self) -> usize {
        self.sound_bytes
    }

    fn read(&mut self) -> Result<Record, FileFault> {
        let rest = &self.file[self.sound_bytes..];
        let (length, rest) = rest.split_first_chunk().ok_or(FileFault::Torn)?;
        let (complement, rest) = rest.split_first_chunk().ok_or(FileFault::Torn)?;
        let length = u32::from_le_bytes(*length);
        if u32::from_le_bytes(*complement) != !length {
            return Err(FileFault::Damaged);
        }
        let (body, rest) = rest.split_at_checked(length as usize).ok_or(FileFault::Torn)?;
        let (stored, rest) = rest.split_first_chunk().ok_or(FileFault::Torn)?;
        if *stored != checksum(body) {
            return Err(FileFault::Damaged);
        }
        let record = codec::decode(body)?;
        self.sound_bytes = self.file.len() - rest.len();
        Ok(record)
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, FileFault>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed || self.sound_bytes == self.file.len() {
            return None;
        }
        let record = self.read();
        self.failed = record.is_err();
        Some(record)
    }
}
