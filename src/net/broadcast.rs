//! Announcements by UDP broadcast, for networks that drop multicast. They are not signed: one only
//! says where to call, and the call shows who is there.

use std::{
    future, io,
    net::{SocketAddr, SocketAddrV4},
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};
use tokio::net::UdpSocket;

use super::{
    interfaces::Interfaces,
    ports::{self, BROADCAST_PORT},
    wishes::Introduction,
};
use crate::{codec, identity::PeerKey};

const PREAMBLE: &[u8] = b"tafelrunde 1\n";
const MAX_BYTES: usize = 512;
pub const MAX_ASKED_TO_CALL: usize = 8;
/// After news, the pauses double from here. Wi-Fi does not repeat a broadcast that is lost.
const FIRST_PAUSE: Duration = Duration::from_millis(200);
const LONGEST_PAUSE: Duration = Duration::from_secs(10);
const HERALDS_PAUSE: Duration = Duration::from_secs(1);

/// This format never changes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Announcement {
    pub key: PeerKey,
    /// The TCP port, at the address that this comes from.
    pub port: u16,
    /// Differs in every run of the program.
    pub run: u32,
    pub introduction: Introduction,
    pub asks: Audience,
    /// Those whom it does not reach. They may reach it.
    pub call_me: Vec<PeerKey>,
}

/// Who should answer. Windows' firewall lets an answer to a broadcast in, even if nothing else.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Audience {
    Nobody,
    Tables,
    Everyone,
}

pub struct Broadcast {
    /// Sends, and gets the answers.
    own: UdpSocket,
    /// None if another program keeps the port to itself.
    shared: Option<UdpSocket>,
    last: Option<Announcement>,
    pause: Duration,
    next_at: Instant,
}

impl Broadcast {
    pub fn new(own: std::net::UdpSocket) -> io::Result<Self> {
        own.set_broadcast(true)?;
        own.set_nonblocking(true)?;
        let shared = ports::shared_socket(BROADCAST_PORT)
            .inspect_err(|error| tracing::warn!(%error, "broadcasts cannot be heard"));
        Ok(Self {
            own: UdpSocket::from_std(own)?,
            shared: shared.ok(),
            last: None,
            pause: FIRST_PAUSE,
            next_at: Instant::now(),
        })
    }

    /// The next announcement goes out at once, and is repeated as news is.
    pub fn start_over(&mut self) {
        (self.pause, self.next_at) = (FIRST_PAUSE, Instant::now());
    }

    /// Sends it if it is news, or if it is time.
    pub async fn keep_announcing(&mut self, announcement: Announcement, on: &Interfaces) {
        let is_news = self.last.as_ref().is_none_or(|last| {
            last.introduction != announcement.introduction
                || announcement.call_me.iter().any(|key| !last.call_me.contains(key))
        });
        if is_news {
            self.start_over();
        }
        let now = Instant::now();
        if now >= self.next_at {
            for ip in on.ipv4.iter().filter_map(|interface| interface.broadcast()) {
                self.send(&announcement, SocketAddrV4::new(ip, BROADCAST_PORT)).await;
            }
            let longest =
                if announcement.introduction.is_herald { HERALDS_PAUSE } else { LONGEST_PAUSE };
            (self.next_at, self.pause) = (now + self.pause, (self.pause * 2).min(longest));
        }
        self.last = Some(announcement);
    }

    pub async fn answer(&self, to: SocketAddrV4) {
        if let Some(last) = &self.last {
            self.send(&Announcement { asks: Audience::Nobody, ..last.clone() }, to).await;
        }
    }

    async fn send(&self, announcement: &Announcement, to: SocketAddrV4) {
        let mut bytes = PREAMBLE.to_vec();
        codec::append(announcement, &mut bytes);
        if let Err(error) = self.own.send_to(&bytes, to).await {
            tracing::debug!(%error, %to, "an announcement is not sent");
        }
    }

    /// None for a packet that is no announcement.
    pub async fn receive(&self) -> Option<(Announcement, SocketAddrV4)> {
        tokio::select! {
            received = receive_on(Some(&self.own)) => received,
            received = receive_on(self.shared.as_ref()) => received,
        }
    }
}

async fn receive_on(socket: Option<&UdpSocket>) -> Option<(Announcement, SocketAddrV4)> {
    let Some(socket) = socket else { return future::pending().await };
    let mut packet = [0; MAX_BYTES];
    // On Windows, a larger packet and an answer that found nobody are errors. Both pass.
    let (length, SocketAddr::V4(from)) = socket.recv_from(&mut packet).await.ok()? else {
        return None;
    };
    Some((codec::decode(packet[..length].strip_prefix(PREAMBLE)?).ok()?, from))
}
