//! Frames on one stream: a kind byte, a length (u32, little-endian), and that many bytes.

use std::{io, sync::Arc, time::Duration};

use futures::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, io::BufReader};
use tokio::{
    sync::Semaphore,
    time::{Instant, sleep_until, timeout},
};

use super::{Parcel, queue};
use crate::codec::MAX_BYTES;

/// TCP does not notice a frozen peer, and a dead connection would block the redial. Every peer
/// sends something more often than this.
const SILENCE: Duration = Duration::from_secs(5);
/// That time counts for each piece of this size, so a slow link is not taken for a dead one.
const PIECE_BYTES: usize = 8 * 1024;
pub const MAX_QUEUED_BYTES: usize = 512 * 1024;
/// A link is read no faster. Bots at full speed send about a tenth of these.
const FRAMES_PER_SECOND: u32 = 10_000;
const BYTES_PER_SECOND: usize = 8 * MAX_BYTES;
/// Each link has this many frames in the peer's inbox at most, so a flood on one delays the
/// others by little.
const FRAMES_IN_INBOX: usize = 16;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FrameKind {
    Message = 0,
    Contacts = 1,
    Greeting = 2,
}

pub type Frame = (FrameKind, Arc<[u8]>);

/// Runs until the stream fails or falls silent, or `outgoing` is closed and empty.
pub async fn run(
    stream: impl AsyncRead + AsyncWrite,
    outgoing: queue::Receiver<Frame>,
    on_frame: impl FnMut(FrameKind, Parcel),
) -> io::Result<()> {
    let (reader, writer) = stream.split();
    tokio::select! {
        result = read_frames(reader, on_frame) => result,
        result = write_frames(writer, outgoing) => result,
    }
}

async fn write_frames(
    mut writer: impl AsyncWrite + Unpin,
    mut outgoing: queue::Receiver<Frame>,
) -> io::Result<()> {
    const AT_ONCE: usize = 8;
    let mut frames = Vec::new();
    while outgoing.recv_many(&mut frames, AT_ONCE).await > 0 {
        let mut bytes = Vec::new();
        for (kind, body) in frames.iter().map(|queued| &queued.item) {
            bytes.push(*kind as u8);
            bytes.extend((body.len() as u32).to_le_bytes());
            bytes.extend_from_slice(body);
        }
        for piece in bytes.chunks(PIECE_BYTES) {
            timeout(SILENCE, writer.write_all(piece)).await??;
        }
        timeout(SILENCE, writer.flush()).await??;
        frames.clear();
    }
    writer.close().await
}

async fn read_frames(
    reader: impl AsyncRead + Unpin,
    mut on_frame: impl FnMut(FrameKind, Parcel),
) -> io::Result<()> {
    let mut reader = BufReader::new(reader);
    let credit = Arc::new(Semaphore::new(MAX_BYTES));
    let mut rate_limit = RateLimit::new();
    loop {
        let mut header = [0; 5];
        timeout(SILENCE, reader.read_exact(&mut header)).await??;
        let [kind, length @ ..] = header;
        let length = u32::from_le_bytes(length) as usize;
        rate_limit.charge(length).await;

        let kind = [FrameKind::Message, FrameKind::Contacts, FrameKind::Greeting]
            .into_iter()
            .find(|&known| known as u8 == kind);
        let Some(kind) = kind.filter(|_| length <= MAX_BYTES) else {
            tracing::debug!(length, "discarding a frame that is too large or of an unknown kind");
            let skipped = (&mut reader).take(length as u64);
            timeout(SILENCE, futures::io::copy(skipped, &mut futures::io::sink())).await??;
            continue;
        };
        let cost = length.max(MAX_BYTES / FRAMES_IN_INBOX) as u32;
        let permit = credit.clone().acquire_many_owned(cost).await.map_err(io::Error::other)?;
        let mut bytes = vec![0; length];
        for piece in bytes.chunks_mut(PIECE_BYTES) {
            timeout(SILENCE, reader.read_exact(piece)).await??;
        }
        on_frame(kind, Parcel { bytes, _credit: Some(permit) });
    }
}

/// Slows a sender down to the rate limits, after a second's worth of burst.
struct RateLimit {
    paid_off: Instant,
}

impl RateLimit {
    const BURST: Duration = Duration::from_secs(1);

    fn new() -> Self {
        Self { paid_off: Instant::now() }
    }

    async fn charge(&mut self, length: usize) {
        let for_bytes =
            Duration::from_secs_f64(length.min(BYTES_PER_SECOND) as f64 / BYTES_PER_SECOND as f64);
        let now = Instant::now();
        self.paid_off =
            self.paid_off.max(now) + for_bytes.max(Duration::from_secs(1) / FRAMES_PER_SECOND);
        if self.paid_off > now + Self::BURST {
            sleep_until(self.paid_off - Self::BURST).await;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frame(kind: u8, body: &[u8]) -> Vec<u8> {
        [&[kind][..], &(body.len() as u32).to_le_bytes(), body].concat()
    }

    #[tokio::test(start_paused = true)]
    async fn oversized_and_unknown_frames_are_skipped() {
        let bytes =
            [frame(0, b"a"), frame(0, &vec![0; MAX_BYTES + 1]), frame(9, b"?"), frame(1, b"b")]
                .concat();
        let mut seen = Vec::new();
        let end = read_frames(&bytes[..], |kind, parcel| seen.push((kind, parcel.bytes))).await;
        assert_eq!(end.unwrap_err().kind(), io::ErrorKind::UnexpectedEof);
        assert_eq!(
            seen,
            [(FrameKind::Message, b"a".to_vec()), (FrameKind::Contacts, b"b".to_vec())]
        );
    }

    #[tokio::test(start_paused = true)]
    async fn a_flood_is_slowed_down_and_cannot_fill_the_inbox() {
        let flood = frame(0, b"x").repeat(3 * FRAMES_PER_SECOND as usize);
        let start = Instant::now();
        _ = read_frames(&flood[..], |_, _| ()).await;
        assert_eq!(start.elapsed().as_secs(), 2);

        let mut unread = Vec::new();
        _ = timeout(SILENCE, read_frames(&flood[..], |_, parcel| unread.push(parcel))).await;
        assert_eq!(unread.len(), FRAMES_IN_INBOX);
    }
}
