//! The peer's thread: feeds the table, and carries out what it asks for.

use std::{
    io,
    sync::{Arc, mpsc},
    time::{Duration, Instant},
};

use super::{
    Autoplay, Command, Inbound, PeerError, Update, autoplay::BotDriver, credits::Credits,
    mailbox::Mailbox, recorder::Recorder,
};
use crate::{
    identity::Identity,
    net::{NetEvent, Network},
    rules::{Chance, RULEBOOKS},
    store::{self, DataDir},
    table::{
        self, Audience, Ending, Listing, LobbyView, MatchCommand, MatchId, Moment, News, Output,
        RoundNumber, Status, Table,
    },
};

/// All that arrives together shares one write to the disk.
const MAX_AT_ONCE: usize = 64;
const DISK_RETRY: Duration = Duration::from_millis(500);

pub struct Worker {
    table: Table,
    network: Option<Network>,
    recorder: Recorder,
    credits: Credits,
    bots: BotDriver,
    mailbox: Arc<Mailbox>,
    epoch: Instant,
    /// Outputs that wait for the disk.
    held: Vec<Output>,
    is_stalled: bool,
    is_stopping: bool,
    /// The match that the updates are about.
    current: Option<MatchId>,
    published: Published,
}

#[derive(Default)]
struct Published {
    tables: Vec<Listing>,
    lobby: Option<LobbyView>,
    status: Option<Status>,
}

impl Worker {
    pub fn new(
        identity: Identity,
        network: Option<Network>,
        data: &DataDir,
        autoplay: Autoplay,
        mailbox: Arc<Mailbox>,
        epoch: Instant,
    ) -> io::Result<Self> {
        let mut entropy = [0; 32];
        getrandom::fill(&mut entropy).map_err(|error| io::Error::other(error.to_string()))?;
        let mut chance = Chance::new(entropy);
        Ok(Self {
            credits: Credits::new(data.home.clone(), identity.key()),
            table: Table::new(identity, RULEBOOKS, chance.bytes()),
            bots: BotDriver::new(autoplay, Chance::new(chance.bytes())),
            network,
            recorder: Recorder::new(data.matches()),
            mailbox,
            epoch,
            held: Vec::new(),
            is_stalled: false,
            is_stopping: false,
            current: None,
            published: Published::default(),
        })
    }

    fn now(&self) -> Moment {
        Moment(self.epoch.elapsed())
    }

    pub fn run(mut self, inbox: &mpsc::Receiver<Inbound>) {
        while !(self.is_stopping && (self.table.is_idle() || self.is_stalled)) {
            let deadline =
                self.bots.next_deadline().into_iter().fold(self.table.next_deadline(), Ord::min);
            let wait = if self.is_stalled { DISK_RETRY } else { deadline - self.now() };
            for inbound in
                inbox.recv_timeout(wait).into_iter().chain(inbox.try_iter()).take(MAX_AT_ONCE)
            {
                self.take(inbound);
            }
            if !self.is_stalled {
                self.table.handle_deadline(self.now());
            }
            self.carry_out();
            self.let_bots_act();
            self.publish();
        }
    }

    fn let_bots_act(&mut self) {
        if let Some(act) = self.bots.due_act(self.now(), &self.table).filter(|_| !self.is_stalled) {
            self.mailbox.put(Update::BotActed(act.seat, self.bots.open_round()));
            self.table.handle_command(self.now(), table::Command::Match(MatchCommand::Act(act)));
            self.carry_out();
            // The next bot only starts thinking, so that the inbox gets its turn.
            self.bots.look(self.now(), &self.table);
        }
    }

    fn take(&mut self, inbound: Inbound) {
        let now = self.now();
        match inbound {
            Inbound::Stop => {
                self.is_stopping = true;
                self.table.handle_command(now, table::Command::Suspend);
            }
            Inbound::Command(command) => {
                // A command may end one match and begin another, so nothing may be left over.
                self.carry_out();
                if let Err(error) = self.obey(now, command) {
                    self.mailbox.put(Update::Failed(error));
                }
                self.carry_out();
            }
            Inbound::Net(NetEvent::Addresses(addresses)) => {
                self.mailbox.put(Update::Addresses(addresses))
            }
            Inbound::Net(NetEvent::Surveyed(survey)) => self.mailbox.put(Update::Surveyed(survey)),
            Inbound::Net(NetEvent::Unresolved(name)) => {
                self.mailbox.put(Update::Failed(PeerError::Unresolved(name)))
            }
            // To the others we are missing until the disk works again.
            Inbound::Net(_) if self.is_stalled => {}
            Inbound::Net(NetEvent::Connected(peer)) => self.table.handle_connected(now, peer),
            Inbound::Net(NetEvent::Received(from, parcel)) => {
                if let Err(error) = self.table.handle_message(now, from, &parcel.bytes) {
                    tracing::debug!(?from, %error, "a message is discarded");
                }
            }
        }
    }

    fn obey(&mut self, now: Moment, command: Command) -> Result<(), PeerError> {
        match command {
            Command::Shown(round) => self.bots.screen_has_shown(round),
            Command::Connect(address) => {
                self.network.iter().for_each(|network| network.connect(address.clone()))
            }
            Command::Survey => self.network.iter().for_each(Network::survey),
            Command::Forget(id) => self.recorder.folder.archive(id)?,
            Command::Table(table::Command::Leave | table::Command::Suspend) if self.is_stalled => {
                self.table.abandon();
                self.held.clear();
                self.recorder.keep_only(|_| false);
            }
            _ if self.is_stalled => {}
            Command::Rejoin(id) => _ = self.rejoin(id)?,
            Command::Table(command) => {
                if let table::Command::Watch(table) = command {
                    let listing = self
                        .table
                        .listings()
                        .into_iter()
                        .find(|listing| listing.banner.table == table);
                    // Our own file knows what we have signed there, and must not be begun again.
                    if let Some(id) = listing.and_then(|listing| listing.banner.running)
                        && self.rejoin(id)?
                    {
                        return Ok(());
                    }
                }
                self.published.lobby = None;
                self.table.handle_command(now, command);
            }
        }
        Ok(())
    }

    /// Returns whether we have a file of that match.
    fn rejoin(&mut self, id: MatchId) -> Result<bool, PeerError> {
        let Some(path) = self.recorder.folder.reopen(id)? else { return Ok(false) };
        let file = store::read_match(&path)?;
        let restored = self.table.handle_match_file(self.now(), &file);
        self.recorder.go_on_with(id, restored.map_err(|bad| PeerError::BadFile(path, bad))?);
        Ok(true)
    }

    fn carry_out(&mut self) {
        while let Some(output) = self.table.poll_output() {
            match output {
                Output::Record(id, bytes) => self.recorder.append(id, &bytes),
                output => self.held.push(output),
            }
        }
        let failure = self.recorder.flush().err();
        if std::mem::replace(&mut self.is_stalled, failure.is_some()) != self.is_stalled {
            self.mailbox.put(Update::DiskStalled(failure));
        }
        if self.is_stalled {
            return;
        }
        // Before the match can be archived: until then, a crash here is made good by rejoining.
        if let Err(error) = self.credits.update(&self.table) {
            self.mailbox.put(Update::Failed(error.into()));
        }
        for output in std::mem::take(&mut self.held) {
            if let Err(error) = self.release(output) {
                self.mailbox.put(Update::Failed(error));
            }
        }
        self.recorder.keep_only(|id| self.table.is_in(id));
    }

    fn release(&mut self, output: Output) -> Result<(), PeerError> {
        match (output, &self.network) {
            (Output::Send(Audience::Everyone, bytes), Some(network)) => network.broadcast(bytes),
            (Output::Send(Audience::Peers(peers), bytes), Some(network)) => {
                network.send(peers, bytes)
            }
            (Output::Send(..) | Output::Record(..), _) => {}
            (Output::Archive(id), _) => self.recorder.folder.archive(id)?,
            (Output::News(News::Ended(ending)), _) => self.announce_end(ending)?,
            (Output::News(news), _) => {
                match &news {
                    News::Started { charter, history, .. } => {
                        self.bots.match_started(&charter.setup.game);
                        self.bots.round_closed(RoundNumber(history.len() as u64));
                        (self.current, self.published.status) = (Some(charter.id), None);
                    }
                    News::Round(report) => self.bots.round_closed(report.number),
                    News::TookBack => {
                        self.bots.round_closed(self.bots.open_round().previous().previous())
                    }
                    _ => {}
                }
                self.mailbox.put(Update::News(news));
            }
        }
        Ok(())
    }

    fn announce_end(&self, ending: Ending) -> Result<(), PeerError> {
        let (folder, Some(id)) = (&self.recorder.folder, self.current) else { return Ok(()) };
        let file = match &ending {
            Ending::Desynced { report, .. } => folder.write_report(id, report),
            _ => Ok(Some(folder.unfinished_path(id))
                .filter(|path| path.exists())
                .unwrap_or(folder.archived_path(id))),
        };
        let shown = file.as_ref().map_or_else(|error| error.path.clone(), Clone::clone);
        self.mailbox.put(Update::Ended { ending, file: shown });
        Ok(file.map(drop)?)
    }

    /// Sends each view that has changed.
    fn publish(&mut self) {
        if self.is_stalled {
            return;
        }
        let status = self.table.status(self.now());
        if status != self.published.status {
            self.published.status = status.clone();
            status.into_iter().for_each(|status| self.mailbox.put(Update::Status(status)));
        }
        if self.published.status.is_some() {
            return;
        }
        let (tables, lobby) = (self.table.listings(), self.table.lobby());
        if tables != self.published.tables {
            self.published.tables = tables.clone();
            self.mailbox.put(Update::Tables(tables));
        }
        if lobby != self.published.lobby {
            self.published.lobby = lobby.clone();
            lobby.into_iter().for_each(|lobby| self.mailbox.put(Update::Lobby(lobby.into())));
        }
    }
}
