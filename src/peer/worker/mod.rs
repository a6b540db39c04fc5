//! Feeds the table, and carries out what it asks for. It has no thread, and reaches the world only
//! through its [`Machine`], so the simulator runs this very code.

mod commands;
mod outputs;

use std::{panic, time::Duration};

use super::{
    Autoplay, Command, PeerError, SavedMatch, Update,
    autoplay::BotDriver,
    credits::Credits,
    machine::{Games, Machine},
    recorder::Recorder,
};
use crate::{
    identity::Identity,
    net::NetEvent,
    rules::Chance,
    table::{
        self, Interest, Listing, LobbyView, MatchCommand, MatchId, Moment, Output, Status, Table,
        Waiting,
    },
};

/// So many matches that have ended as a branch still look for those whom they left behind.
const BRANCHES_LOOKED_AFTER: usize = 4;
const DISK_RETRY: Duration = Duration::from_millis(500);

pub enum Inbound {
    Command(Command),
    Net(NetEvent),
    Stop,
}

/// Call [`Worker::work`] with whatever has arrived, then wait for [`Worker::time_to_rest`] or the next
/// arrival, until it [`is_done`](Worker::is_done).
pub struct Worker {
    machine: Machine,
    games: Games,
    table: Table,
    recorder: Recorder,
    credits: Credits,
    bots: BotDriver,
    /// Outputs that wait for the disk.
    held: Vec<Output>,
    /// Matches that are over for us, and stay unfinished until their credits are written.
    to_archive: Vec<MatchId>,
    /// The last write has failed. Until one succeeds, the others find us missing.
    is_stalled: bool,
    is_stopping: bool,
    published: Published,
}

/// What the updates have said last.
#[derive(Default)]
struct Published {
    match_id: Option<MatchId>,
    interest: Interest,
    waiting: Option<Waiting>,
    tables: Vec<Listing>,
    lobby: Option<LobbyView>,
    status: Option<Status>,
}

impl Worker {
    pub fn new(identity: Identity, machine: Machine, games: Games, autoplay: Autoplay) -> Self {
        let mut chance = Chance::new(machine.entropy);
        let branched = SavedMatch::branched(&machine.matches).take(BRANCHES_LOOKED_AFTER);
        let mut worker = Self {
            credits: Credits::new(identity.key()),
            table: Table::new(identity, games.rulebooks, chance.bytes()),
            bots: BotDriver::new(autoplay, Chance::new(chance.bytes())),
            recorder: Recorder::new(machine.matches.clone()),
            machine,
            games,
            held: Vec::new(),
            to_archive: Vec::new(),
            is_stalled: false,
            is_stopping: false,
            published: Published::default(),
        };
        worker.report(SavedMatch::remove_stubs(&worker.machine.matches));
        branched.for_each(|saved| worker.read_archived(saved.id));
        worker
    }

    #[cfg(test)]
    pub fn table(&self) -> &Table {
        &self.table
    }

    fn now(&self) -> Moment {
        (self.machine.clock)()
    }

    fn tell(&self, update: Update) {
        (self.machine.tell)(update);
    }

    fn report(&self, result: Result<(), impl Into<PeerError>>) {
        if let Err(error) = result {
            self.tell(Update::Failed(error.into()));
        }
    }

    pub fn is_done(&self) -> bool {
        self.is_stopping && (self.table.is_idle() || self.is_stalled)
    }

    /// How long [`Worker::work`] can wait, unless something arrives.
    pub fn time_to_rest(&self) -> Duration {
        if self.is_stalled {
            return DISK_RETRY;
        }
        let beat = self.table.next_deadline();
        self.bots.next_deadline().map_or(beat, |bot| bot.min(beat)) - self.now()
    }

    /// Takes what has arrived, and does all that is due.
    pub fn work(&mut self, arrived: impl IntoIterator<Item = Inbound>) {
        for inbound in arrived {
            self.take(inbound);
        }
        if !self.is_stalled {
            self.table.handle_deadline(self.now());
        }
        self.carry_out();
        if !self.is_stalled {
            self.let_bots_act();
        }
        if !self.is_stalled {
            self.publish();
        }
    }

    fn take(&mut self, inbound: Inbound) {
        match inbound {
            Inbound::Stop => {
                self.is_stopping = true;
                self.carry_out();
                self.table.handle_command(self.now(), table::Command::Suspend);
            }
            Inbound::Command(command) => {
                // A command may end one match and begin another, so nothing may be left over.
                self.carry_out();
                let result = self.obey(command);
                self.report(result);
                self.carry_out();
            }
            Inbound::Net(event) => self.hear(event),
        }
    }

    fn hear(&mut self, event: NetEvent) {
        match event {
            NetEvent::Addresses(addresses) => self.tell(Update::Addresses(addresses)),
            NetEvent::Met(peer) => self.machine.addresses.note(peer),
            NetEvent::Surveyed(survey) => self.tell(Update::Surveyed(survey)),
            NetEvent::Unresolved(name) => self.tell(Update::Failed(PeerError::Unresolved(name))),
            NetEvent::Panicked(panic) => panic::resume_unwind(panic),
            NetEvent::Connected(_) | NetEvent::Received(..) if self.is_stalled => {}
            NetEvent::Connected(peer) => self.table.handle_connected(self.now(), peer),
            NetEvent::Received(from, parcel) => {
                if let Err(error) = self.table.handle_message(self.now(), from, &parcel.bytes) {
                    tracing::debug!(?from, "a message is refused: {error}");
                }
            }
        }
    }

    fn let_bots_act(&mut self) {
        let Some(act) = self.bots.due_act(self.now(), &self.table) else { return };
        self.tell(Update::BotActed(act.seat, self.bots.open_round()));
        self.table.handle_command(self.now(), table::Command::Match(MatchCommand::Act(act)));
        self.carry_out();
        // The next bot only starts thinking, so that the inbox gets its turn.
        self.bots.look(self.now(), &self.table);
    }

    /// Sends each view that has changed.
    fn publish(&mut self) {
        let interest = self.table.interest(self.now());
        if let Some(network) = &self.machine.network
            && let Some(interest) = if_changed(&mut self.published.interest, interest)
        {
            network.set_interest(interest);
        }
        if let Some(waiting) = if_changed(&mut self.published.waiting, self.table.waiting()) {
            self.tell(Update::Waiting(waiting));
        }
        let status = self.table.status(self.now());
        if let Some(status) = if_changed(&mut self.published.status, status).flatten() {
            self.tell(Update::Status(status.into()));
        }
        if self.published.status.is_some() {
            return;
        }
        if let Some(tables) = if_changed(&mut self.published.tables, self.table.listings()) {
            self.tell(Update::Tables(tables));
        }
        if let Some(lobby) = if_changed(&mut self.published.lobby, self.table.lobby()).flatten() {
            self.tell(Update::Lobby(lobby.into()));
        }
    }
}

/// Keeps the new view, and gives it back unless it is the old one.
fn if_changed<T: Clone + PartialEq>(published: &mut T, view: T) -> Option<T> {
    if *published == view {
        return None;
    }
    *published = view.clone();
    Some(view)
}
