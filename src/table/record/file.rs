//! The match file's bytes: a header, then records, appended as things happen.
//!
//! ```text
//! header   "tafelrunde match\n", the format version (u16)
//! record   length (u32), its complement (u32), the encoded Record, 8 bytes of its SHA-256
//! ```
//!
//! Numbers are little-endian. The complement tells a damaged length from a cut-off file.
//!
//! Since format 3 an encoded record is scrambled, so that no text editor shows what a match has yet
//! to reveal. That is no encryption: every program can undo it.

use rand_chacha::{
    ChaCha20Rng,
    rand_core::{Rng, SeedableRng},
};
use serde::{Deserialize, Serialize};

use super::{
    Act, ClosedRound, ClosingNotice, Proof, Signed, SignedCharter, Step, Vote,
    charter::FIRST_PROTOCOL_WITH_NEWCOMERS,
};
use crate::{
    codec::{self, DecodeError},
    table::{Digest, RoundNumber},
};

const PREAMBLE: &[u8] = b"tafelrunde match\n";
/// Format 2 adds newcomers, and format 3 scrambles. A match keeps the one that it began with.
const FORMAT_VERSION: u16 = 3;
const FIRST_PROTOCOL_WITH_SCRAMBLING: u16 = 3;
/// Stands before a scrambled record. No plain one begins with it.
const SCRAMBLED: u8 = 0xfa;
const HEADER_BYTES: usize = PREAMBLE.len() + 2;
/// A length and its complement.
const LENGTH_BYTES: usize = 8;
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
    #[error("{0}")]
    Unreadable(String),
    #[error("a record cannot be read: {0}")]
    Undecodable(#[from] DecodeError),
}

impl Record {
    /// The bytes to append to a new match's file. A charter's begin with the file's header.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.in_format(if let Self::Charter(signed) = self {
            format_of(signed)
        } else {
            FORMAT_VERSION
        })
    }

    /// Likewise, for a match that may have begun in an earlier format.
    pub fn to_bytes_for(&self, charter: &SignedCharter) -> Vec<u8> {
        self.in_format(format_of(charter))
    }

    fn in_format(&self, format: u16) -> Vec<u8> {
        let body = match codec::encode(self) {
            plain if format < 3 => plain,
            plain => [&[SCRAMBLED], &scrambled(&plain)[..]].concat(),
        };
        let length = body.len() as u32;
        let mut bytes = match self {
            Self::Charter(_) => [PREAMBLE, &format.to_le_bytes()].concat(),
            _ => Vec::new(),
        };
        bytes.extend(length.to_le_bytes());
        bytes.extend((!length).to_le_bytes());
        bytes.extend(&body);
        bytes.extend(checksum(&body));
        bytes
    }
}

fn format_of(signed: &SignedCharter) -> u16 {
    match signed.charter.protocol {
        ..FIRST_PROTOCOL_WITH_NEWCOMERS => 1,
        FIRST_PROTOCOL_WITH_NEWCOMERS..FIRST_PROTOCOL_WITH_SCRAMBLING => 2,
        _ => FORMAT_VERSION,
    }
}

/// Doing it twice gives the bytes back.
fn scrambled(bytes: &[u8]) -> Vec<u8> {
    let mut stream =
        ChaCha20Rng::from_seed(Digest::of_bytes(&(bytes.len() as u64).to_le_bytes()).0);
    let mut mixed = vec![0; bytes.len()];
    stream.fill_bytes(&mut mixed);
    mixed.iter_mut().zip(bytes).for_each(|(mixed, byte)| *mixed ^= byte);
    mixed
}

fn checksum(body: &[u8]) -> [u8; CHECKSUM_BYTES] {
    std::array::from_fn({
        let digest = Digest::of_bytes(body);
        move |index| digest.0[index]
    })
}

/// A file's bytes in pieces of any size, so that no reader needs to hold them all. An error is in
/// the system's own words.
pub type Pieces<'a> = Box<dyn Iterator<Item = Result<Vec<u8>, String>> + 'a>;

pub fn in_pieces(file: &[u8]) -> Pieces<'_> {
    Box::new(file.chunks(4096).map(|piece| Ok(piece.to_vec())))
}

/// Yields a file's records. After a fault it stays where it is.
pub struct Reader<'a> {
    pieces: Pieces<'a>,
    buffer: Vec<u8>,
    /// How much of the buffer has been read.
    used: usize,
    offset: u64,
}

impl<'a> Reader<'a> {
    /// From the file's start. Also gives the charter.
    pub fn open(pieces: Pieces<'a>) -> Result<(Self, SignedCharter), FileFault> {
        let mut reader = Self::at(0, pieces);
        let version =
            reader.peek(HEADER_BYTES)?.strip_prefix(PREAMBLE).and_then(<[u8]>::first_chunk);
        let version = u16::from_le_bytes(*version.ok_or(FileFault::NotAMatch)?);
        if !(1..=FORMAT_VERSION).contains(&version) {
            return Err(FileFault::Version(version));
        }
        reader.skip(HEADER_BYTES);
        match reader.next_record()?.ok_or(FileFault::Torn)? {
            // No checksum covers the header.
            Record::Charter(charter) if version != format_of(&charter) => Err(FileFault::Damaged),
            Record::Charter(charter) => Ok((reader, *charter)),
            _ => Err(FileFault::NotAMatch),
        }
    }

    /// The pieces begin at `offset`, and so does a record.
    pub fn at(offset: u64, pieces: Pieces<'a>) -> Self {
        Self { pieces, buffer: Vec::new(), used: 0, offset }
    }

    /// Where the records read so far end.
    pub fn offset(&self) -> u64 {
        self.offset
    }

    /// None at the file's end.
    pub fn next_record(&mut self) -> Result<Option<Record>, FileFault> {
        if self.peek(1)?.is_empty() {
            return Ok(None);
        }
        let body = self.peek_body()?;
        let (record, length) = match body {
            [SCRAMBLED, rest @ ..] => (codec::decode(&scrambled(rest))?, body.len()),
            plain => (codec::decode(plain)?, body.len()),
        };
        self.skip(LENGTH_BYTES + length + CHECKSUM_BYTES);
        Ok(Some(record))
    }

    /// After a fault, goes on to the next whole record. Returns whether there is one.
    pub fn skip_damage(&mut self) -> bool {
        while self.peek(1).is_ok_and(|rest| !rest.is_empty()) {
            self.skip(1);
            if self.peek_body().is_ok() {
                return true;
            }
        }
        false
    }

    fn peek_body(&mut self) -> Result<&[u8], FileFault> {
        let lengths = self.peek(LENGTH_BYTES)?;
        let (length, complement) = lengths.split_first_chunk().ok_or(FileFault::Torn)?;
        let complement = complement.first_chunk().ok_or(FileFault::Torn)?;
        let length = u32::from_le_bytes(*length);
        if u32::from_le_bytes(*complement) != !length || length as usize > codec::MAX_BYTES {
            return Err(FileFault::Damaged);
        }
        let rest = &self.peek(LENGTH_BYTES + length as usize + CHECKSUM_BYTES)?[LENGTH_BYTES..];
        let (body, stored) = rest.split_at_checked(length as usize).ok_or(FileFault::Torn)?;
        if *stored.first_chunk().ok_or(FileFault::Torn)? != checksum(body) {
            return Err(FileFault::Damaged);
        }
        Ok(body)
    }

    /// That many bytes, or fewer at the file's end.
    fn peek(&mut self, wanted: usize) -> Result<&[u8], FileFault> {
        while self.buffer.len() - self.used < wanted {
            let Some(piece) = self.pieces.next() else { break };
            self.buffer.drain(..std::mem::take(&mut self.used));
            self.buffer.extend(piece.map_err(FileFault::Unreadable)?);
        }
        let rest = &self.buffer[self.used..];
        Ok(&rest[..wanted.min(rest.len())])
    }

    fn skip(&mut self, bytes: usize) {
        self.used += bytes;
        self.offset += bytes as u64;
    }
}
