//! One running peer: the table, joined to the network and the disk on a thread of its own. The
//! window and the windowless commands drive it alike, with commands in and updates out.

mod address_book;
mod autoplay;
mod credits;
pub mod machine;
mod mailbox;
mod recorder;
mod remote;
mod saved;
pub mod worker;

use std::{
    any::Any,
    io,
    net::SocketAddr,
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
    sync::{Arc, mpsc},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use self::{
    address_book::AddressBook,
    machine::{Games, Machine, Transport},
    mailbox::Mailbox,
    worker::{Inbound, Worker},
};
pub use self::{
    autoplay::{Autoplay, Pace},
    remote::Remote,
    saved::SavedMatch,
};
pub use crate::net::{NetError, Survey};
use crate::{
    bots::outside::AtTable,
    net::Network,
    rules::Seat,
    store::{DataDir, StoreError},
    table::{
        self, Ending, History, Listing, LobbyView, MatchId, Moment, News, RoundNumber, Status,
        Waiting, record::audit::BadRound,
    },
};

/// All that arrives together shares one write to the disk.
const MAX_AT_ONCE: usize = 64;

#[derive(Debug, Clone, Default)]
pub struct NetOptions {
    /// Opens no socket.
    pub offline: bool,
    /// None prefers the usual ones, and 0 takes any free one.
    pub port: Option<u16>,
    /// Peers to call, as `host:port`.
    pub join: Vec<String>,
}

impl NetOptions {
    pub const OFFLINE: Self = Self { offline: true, port: None, join: Vec::new() };
}

#[derive(Debug)]
pub enum Command {
    Table(table::Command),
    /// Takes our seat in a running match again, or watches it if we have none.
    Attend(MatchId),
    /// Stops offering it.
    Forget(MatchId),
    Connect(String),
    Survey,
    /// It plays our own seats, in place of the built-in bot. Send this before the match begins.
    LetPlay(AtTable),
    /// The screen has shown everything up to this round.
    Shown(RoundNumber),
    /// The screen is in view, and still showing something.
    Showing,
}

#[derive(Debug)]
pub enum Update {
    Tables(Vec<Listing>),
    Lobby(Box<LobbyView>),
    /// On the way to a lobby or a match. None once we are there, or have given up.
    Waiting(Option<Waiting>),
    Status(Box<Status>),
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
    /// A match file was damaged, and is kept at this path. We go on with what can be got back.
    Damaged(PathBuf),
    Failed(PeerError),
    /// A bug has ended the peer, and this is its last update. Its match can be rejoined.
    Crashed(PeerError),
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
    #[error("a bug has stopped the program: {0}")]
    Panic(String),
    #[error(transparent)]
    System(#[from] io::Error),
}

impl PeerError {
    pub fn of_panic(panic: &(dyn Any + Send)) -> Self {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        Self::Panic(text.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default().to_owned())
    }
}

/// It runs on a thread of its own: [`Peer::send`] gives it a command, and [`Peer::next_update`] says what
/// has happened.
///
/// Dropping it waits a few seconds at most, until a match that was left needs us no longer. A
/// match that was not left can be rejoined.
pub struct Peer {
    remote: Remote,
    thread: Option<JoinHandle<()>>,
}

impl Peer {
    pub fn start(
        data: &DataDir,
        net_options: &NetOptions,
        autoplay: Autoplay,
    ) -> Result<Self, PeerError> {
        Self::with_games(Games::ALL, data, net_options, autoplay)
    }

    pub fn with_games(
        games: Games,
        data: &DataDir,
        net_options: &NetOptions,
        autoplay: Autoplay,
    ) -> Result<Self, PeerError> {
        let identity = data.identity()?;
        let (inbox, inbound) = mpsc::channel();
        let mut entropy = [0; 32];
        getrandom::fill(&mut entropy).map_err(|error| io::Error::other(error.to_string()))?;
        let addresses = AddressBook::open(data.peers());
        let mut network = None::<Box<dyn Transport>>;
        if !net_options.offline {
            let inbox = inbox.clone();
            let sink = move |event| _ = inbox.send(Inbound::Net(event));
            let started = Network::start(&identity, net_options.port, &addresses.known, sink)?;
            for address in &net_options.join {
                started.connect(address.clone());
            }
            network = Some(Box::new(started));
        }
        let (mailbox, epoch) = (Arc::new(Mailbox::default()), Instant::now());
        let updates = mailbox.clone();
        let machine = Machine {
            clock: Box::new(move || Moment(epoch.elapsed())),
            network,
            addresses,
            matches: data.matches(),
            profiles: Box::new(data.home.clone()),
            tell: Box::new(move |update| updates.put(update)),
            history: match autoplay.pace {
                Pace::WithScreen => History::Report,
                Pace::Fixed(_) => History::Skip,
            },
            entropy,
        };
        let worker = Worker::new(identity, machine, games, autoplay);
        let updates = mailbox.clone();
        let thread = thread::Builder::new().name("peer".into()).spawn(move || {
            if let Err(panic) = panic::catch_unwind(AssertUnwindSafe(|| run(worker, &inbound))) {
                updates.put(Update::Crashed(PeerError::of_panic(&*panic)));
            }
        })?;
        Ok(Self { remote: Remote { inbox, mailbox, epoch }, thread: Some(thread) })
    }

    pub fn send(&self, command: Command) {
        _ = self.remote.inbox.send(Inbound::Command(command));
    }

    pub fn tell_table(&self, command: table::Command) {
        self.remote.tell_table(command);
    }

    pub fn next_update(&self, wait: Duration) -> Option<Update> {
        self.remote.mailbox.take(wait)
    }

    /// On the clock that the updates' moments refer to.
    pub fn now(&self) -> Moment {
        self.remote.now()
    }

    pub fn remote(&self) -> Remote {
        self.remote.clone()
    }
}

fn run(mut worker: Worker, inbox: &mpsc::Receiver<Inbound>) {
    while !worker.is_done() {
        let first = inbox.recv_timeout(worker.time_to_rest());
        worker.work(first.into_iter().chain(inbox.try_iter()).take(MAX_AT_ONCE));
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        _ = self.remote.inbox.send(Inbound::Stop);
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}
