//! A board or a question set on its way, in pieces that the receiver asks for a few at a time. So
//! it crosses a slow link once, and holds up nothing else.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Duration,
};

use serde_bytes::ByteBuf;

use super::{
    Digest, MAX_CONTENT_BYTES, Moment,
    allowance::Allowance,
    output::Outbox,
    wire::{Message, Piece, PieceRequest},
};
use crate::identity::PeerKey;

const PIECE_BYTES: usize = 8 * 1024;
const MAX_PIECES: u16 = MAX_CONTENT_BYTES.div_ceil(PIECE_BYTES) as u16;
const PIECES_IN_FLIGHT: usize = 4;
/// A source that sends nothing for so long is passed over.
const PATIENCE: Duration = Duration::from_secs(2);
/// One peer gets the largest content three times over, and then once in 11 s.
const PIECES_IN_A_BURST: u32 = 3 * MAX_PIECES as u32;
const TIME_PER_PIECE: Duration = Duration::from_millis(100);
const MAX_PARKED: usize = 64;

#[derive(Debug)]
pub struct Download {
    pub digest: Digest,
    pieces: BTreeMap<u16, ByteBuf>,
    /// None until the first piece says it.
    count: Option<u16>,
    source: Option<PeerKey>,
    asked: BTreeSet<u16>,
    waiting_since: Moment,
    passed_over: Vec<PeerKey>,
    /// Somebody has sent a false piece. We then take only from those who have checked the whole.
    is_wary: bool,
}

impl Download {
    pub fn new(now: Moment, digest: Digest) -> Self {
        Self {
            digest,
            pieces: BTreeMap::new(),
            count: None,
            source: None,
            asked: BTreeSet::new(),
            waiting_since: now,
            passed_over: Vec::new(),
            is_wary: false,
        }
    }

    pub fn percent(&self) -> u8 {
        self.count.map_or(0, |count| (self.pieces.len() * 100 / usize::from(count)) as u8)
    }

    /// `sources` are in the order in which we prefer them.
    pub fn ask(&mut self, now: Moment, sources: &[PeerKey], out: &mut Outbox) {
        if now - self.waiting_since >= PATIENCE {
            self.passed_over.extend(self.source.take());
        }
        if sources.iter().all(|source| self.passed_over.contains(source)) {
            self.passed_over.clear();
        }
        let best = sources.iter().copied().find(|source| !self.passed_over.contains(source));
        if best != self.source {
            (self.source, self.waiting_since) = (best, now);
            self.asked.clear();
        }
        for index in 0..self.count.unwrap_or(1) {
            if self.asked.len() < PIECES_IN_FLIGHT
                && !self.pieces.contains_key(&index)
                && self.asked.insert(index)
            {
                let request = PieceRequest { digest: self.digest, index, checked: self.is_wary };
                out.send(self.source, &Message::AskPiece(request));
            }
        }
    }

    /// Gives the text once it is whole, and is what the digest names.
    pub fn take(&mut self, now: Moment, from: PeerKey, piece: Piece) -> Option<Arc<str>> {
        let Piece { digest, index, count, bytes } = piece;
        let is_sound = count <= MAX_PIECES && index < count && bytes.len() <= PIECE_BYTES;
        if !is_sound
            || (digest, Some(from)) != (self.digest, self.source)
            || !self.asked.remove(&index)
        {
            return None;
        }
        (self.count, self.waiting_since) = (Some(count), now);
        self.pieces.insert(index, bytes);
        self.pieces.retain(|&index, _| index < count);
        if self.pieces.len() < usize::from(count) {
            return None;
        }
        let whole: Vec<u8> = self.pieces.values().flat_map(|piece| piece.iter().copied()).collect();
        if Digest::of_bytes(&whole) == digest
            && let Ok(text) = String::from_utf8(whole)
        {
            return Some(text.into());
        }
        tracing::debug!(?from, "content is refused: it does not fit its hash");
        let mut passed_over = std::mem::take(&mut self.passed_over);
        passed_over.push(from);
        *self = Self { passed_over, is_wary: true, ..Self::new(now, digest) };
        None
    }
}

/// What we have of the content that is asked for.
#[derive(Clone, Copy)]
pub enum Stock<'a> {
    Whole(&'a str),
    Arriving(&'a Download),
}

impl Stock<'_> {
    fn piece(self, PieceRequest { digest, index, checked }: PieceRequest) -> Option<Piece> {
        let (count, bytes) = match self {
            Self::Whole(text) => {
                let mut pieces = text.as_bytes().chunks(PIECE_BYTES);
                // An empty text is one empty piece.
                (pieces.len().max(1) as u16, pieces.nth(index.into()).unwrap_or_default())
            }
            Self::Arriving(_) if checked => return None,
            Self::Arriving(download) => (download.count?, download.pieces.get(&index)?.as_slice()),
        };
        Some(Piece { digest, index, count, bytes: bytes.to_vec().into() })
    }
}

#[derive(Debug)]
pub struct Uploads {
    allowance: Allowance<PeerKey>,
    /// Requests for pieces that have not reached us yet.
    parked: Vec<(PeerKey, PieceRequest)>,
}

impl Default for Uploads {
    fn default() -> Self {
        Self { allowance: Allowance::new(PIECES_IN_A_BURST, TIME_PER_PIECE), parked: Vec::new() }
    }
}

impl Uploads {
    pub fn note(&mut self, now: Moment, from: PeerKey, request: PieceRequest) {
        if self.parked.contains(&(from, request)) || !self.allowance.take(now, from) {
            return tracing::debug!(?from, "a request for a piece is refused: there are too many");
        }
        if self.parked.len() >= MAX_PARKED {
            self.parked.remove(0);
        }
        self.parked.push((from, request));
    }

    /// Sends what can be sent of the content with this digest, and forgets requests for any other.
    pub fn serve(&mut self, digest: Digest, stock: Stock, out: &mut Outbox) {
        self.parked.retain(|&(to, request)| {
            if request.digest != digest {
                return false;
            }
            let Some(piece) = stock.piece(request) else { return true };
            out.send([to], &Message::Piece(piece));
            false
        });
    }
}
