//! One running peer: the table, joined to the network and the disk on a thread of its own. The
//! window and the windowless commands drive it alike, with commands in and updates out.

mod autoplay;
mod credits;
mod mailbox;
mod recorder;
mod saved;
mod worker;

use std::{
    io,
    net::SocketAddr,
    path::PathBuf,
    sync::{Arc, mpsc},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

pub use self::{
    autoplay::{Autoplay, Pace},
    saved::SavedMatch,
};
use self::{mailbox::Mailbox, worker::Worker};
pub use crate::net::Survey;
use crate::{
    net::{NetError, NetEvent, Network},
    rules::Seat,
    store::{DataDir, StoreError},
    table::{
        self, Ending, Listing, LobbyView, MatchId, Moment, News, RoundNumber, Status,
        record::audit::BadRound,
    },
};

#[derive(Debug, Clone, Default)]
pub struct NetOptions {
    /// Opens no socket.
    pub offline: bool,
    /// 0 takes any free one.
    pub port: u16,
    /// Peers to call, as `host:port`.
    pub join: Vec<String>,
}

#[derive(Debug)]
pub enum Command {
    Table(table::Command),
    /// Takes an unfinished match up again.
    Rejoin(MatchId),
    /// Stops offering it.
    Forget(MatchId),
    Connect(String),
    Survey,
    /// The screen has shown everything up to this round.
    Shown(RoundNumber),
}

#[derive(Debug)]
pub enum Update {
    Tables(Vec<Listing>),
    Lobby(Box<LobbyView>),
    Status(Status),
    Addresses(Vec<SocketAddr>),
    Surveyed(Survey),
    /// A bot here has chosen its action, which goes into this round at the earliest.
    BotActed(Seat, RoundNumber),
    /// All but endings, which come with their file.
    News(News),
    /// `file` is the match file, or after a desync the report.
    Ended {
        ending: Ending,
        file: PathBuf,
    },
    /// While the match file cannot be written, this peer signs nothing. It keeps trying.
    DiskStalled(Option<StoreError>),
    Failed(PeerError),
}

#[derive(Debug, thiserror::Error)]
pub enum PeerError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Net(#[from] NetError),
    #[error("{}: {}", .0.display(), .1)]
    BadFile(PathBuf, BadRound),
    #[error("no computer is known as {0}")]
    Unresolved(String),
    #[error(transparent)]
    System(#[from] io::Error),
}

enum Inbound {
    Command(Command),
    Net(NetEvent),
    Stop,
}

/// Dropping it waits a few seconds at most, until a match that was left needs us no longer. A
/// match that was not left can be rejoined.
pub struct Peer {
    /// Bounded by what each link may have in it, and by how fast a person clicks.
    inbox: mpsc::Sender<Inbound>,
    mailbox: Arc<Mailbox>,
    epoch: Instant,
    thread: Option<JoinHandle<()>>,
}

impl Peer {
    pub fn start(
        data: &DataDir,
        net_options: &NetOptions,
        autoplay: Autoplay,
    ) -> Result<Self, PeerError> {
        let identity = data.identity()?;
        let (inbox, inbound) = mpsc::channel();
        let network = if net_options.offline {
            None
        } else {
            let inbox = inbox.clone();
            let network = Network::start(&identity, net_options.port, move |event| {
                _ = inbox.send(Inbound::Net(event))
            })?;
            net_options.join.iter().for_each(|address| network.connect(address.clone()));
            Some(network)
        };
        let (mailbox, epoch) = (Arc::new(Mailbox::default()), Instant::now());
        let worker = Worker::new(identity, network, data, autoplay, mailbox.clone(), epoch)?;
        let thread =
            thread::Builder::new().name("peer".into()).spawn(move || worker.run(&inbound))?;
        Ok(Self { inbox, mailbox, epoch, thread: Some(thread) })
    }

    pub fn send(&self, command: Command) {
        _ = self.inbox.send(Inbound::Command(command));
    }

    pub fn tell_table(&self, command: table::Command) {
        self.send(Command::Table(command));
    }

    pub fn next_update(&self, wait: Duration) -> Option<Update> {
        self.mailbox.take(wait)
    }

    /// On the clock that the updates' moments refer to.
    pub fn now(&self) -> Moment {
        Moment(self.epoch.elapsed())
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        _ = self.inbox.send(Inbound::Stop);
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}
