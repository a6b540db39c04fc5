//! Finding peers and moving bytes between them: libp2p on tokio, on a thread of its own.
//!
//! Delivery is best effort. Messages are dropped when a peer is unreachable or does not keep up,
//! and the table's protocol makes up for it.
//!
//! `multicast` and `broadcast` hear who is there, `contacts` decides whom to call, and `links` when
//! to part again, both from the program's [`Wishes`]. `node` joins them.

mod addresses;
mod broadcast;
mod contacts;
mod frames;
mod interfaces;
mod links;
mod multicast;
mod named;
mod node;
mod ports;
mod queue;
mod streams;
mod survey;
mod wishes;

use std::{
    any::Any,
    io,
    net::SocketAddr,
    panic::{self, AssertUnwindSafe},
    sync::Arc,
    thread::{self, JoinHandle},
};

use tokio::sync::{OwnedSemaphorePermit, watch};

pub use self::{
    contacts::Acquaintance,
    interfaces::Interfaces,
    ports::{BROADCAST_PORT, USUAL_PORTS},
    streams::Streams,
    survey::{Discovery, Survey},
    wishes::{Introduction, TableTag, Wishes},
};
use crate::identity::{Identity, PeerKey};

const MAX_QUEUED_BYTES: usize = 8 << 20;

#[derive(Debug)]
pub enum NetEvent {
    Connected(PeerKey),
    Received(PeerKey, Parcel),
    /// One of our company, or one whose address was typed. It is worth remembering.
    Met(Acquaintance),
    /// Where other computers can reach this one, the default route's first.
    Addresses(Vec<SocketAddr>),
    /// A host name given to [`Network::connect`] that is not known.
    Unresolved(String),
    Surveyed(Survey),
    /// The network's thread has ended with this.
    Panicked(Box<dyn Any + Send>),
}

/// A message. Its link reads no further while too many of these are undropped.
#[derive(Debug)]
pub struct Parcel {
    pub bytes: Vec<u8>,
    _credit: Option<OwnedSemaphorePermit>,
}

#[cfg(test)]
impl From<Vec<u8>> for Parcel {
    fn from(bytes: Vec<u8>) -> Self {
        Self { bytes, _credit: None }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum NetError {
    #[error("cannot listen on port {port}: {source}")]
    Port { port: u16, source: io::Error },
    #[error("cannot start the network: {0}")]
    Start(String),
}

type Sink = Arc<dyn Fn(NetEvent) + Send + Sync>;

#[derive(Debug)]
enum Order {
    /// To everyone, if no peers are named.
    Send(Option<Vec<PeerKey>>, Arc<[u8]>),
    Connect(String),
    Survey,
}

/// Dropping it sends what is queued, and stops the thread.
pub struct Network {
    orders: Option<queue::Sender<Order>>,
    wishes: watch::Sender<Wishes>,
    thread: Option<JoinHandle<()>>,
}

impl Network {
    /// With no port it prefers the usual ones, and 0 takes any free one.
    /// `sink` is called on the network's thread, and must not block.
    pub fn start(
        identity: &Identity,
        port: Option<u16>,
        acquaintances: &[Acquaintance],
        sink: impl Fn(NetEvent) + Send + Sync + 'static,
    ) -> Result<Self, NetError> {
        let claim = ports::Claim::new(port)?;
        let failed = |error: io::Error| NetError::Start(error.to_string());
        let runtime =
            tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(failed)?;
        let sink: Sink = Arc::new(sink);
        let node = runtime
            .block_on(async { node::Node::new(identity, claim, acquaintances, sink.clone()) });
        let node = node.map_err(|error| NetError::Start(error.to_string()))?;
        let (orders, inbox) = queue::bounded(MAX_QUEUED_BYTES);
        let (wishes, wished) = watch::channel(Wishes::default());
        let thread = thread::Builder::new().name("net".into()).spawn(move || {
            if let Err(panic) =
                panic::catch_unwind(AssertUnwindSafe(|| runtime.block_on(node.run(inbox, wished))))
            {
                sink(NetEvent::Panicked(panic));
            }
            // A name lookup cannot be interrupted, and is not worth waiting for.
            runtime.shutdown_background();
        });
        Ok(Self { orders: Some(orders), wishes, thread: Some(thread.map_err(failed)?) })
    }

    pub fn send(&self, to: Vec<PeerKey>, bytes: Arc<[u8]>) {
        self.order(Order::Send(Some(to), bytes));
    }

    pub fn wish(&self, wishes: Wishes) {
        self.wishes.send_replace(wishes);
    }

    pub fn send_to_all(&self, bytes: Arc<[u8]>) {
        self.order(Order::Send(None, bytes));
    }

    /// Keeps calling `host:port`, and meets the peers that it knows.
    pub fn connect(&self, address: String) {
        self.order(Order::Connect(address));
    }

    /// The answer comes as an event, after a few seconds.
    pub fn survey(&self) {
        self.order(Order::Survey);
    }

    fn order(&self, order: Order) {
        let bytes = if let Order::Send(_, bytes) = &order { bytes.len() } else { 0 };
        if self.orders.as_ref().is_some_and(|orders| !orders.offer(order, bytes)) {
            tracing::warn!("the network does not keep up; a message is dropped");
        }
    }
}

impl Drop for Network {
    fn drop(&mut self) {
        self.orders = None;
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}
