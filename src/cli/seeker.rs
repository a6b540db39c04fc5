//! How a windowless bot finds its table.
//!
//! Copies that start together may each open one. They then all move to the table that comes
//! first in an order on which they agree, so they end up together.

use std::time::{Duration, Instant};

use crate::{
    library::sets,
    peer::Peer,
    table::{
        Command, Compatibility, ContentId, Delivery, Listing, LobbyCommand, LobbyExit, LobbyView,
        Party, Setup, TableId, TableName,
    },
};

/// Long enough to hear the tables that are open already.
const LISTEN_FIRST: Duration = Duration::from_millis(700);

pub struct Seeker {
    /// For a table of our own. Its number of seats is how many we wait for at any table.
    setup: Setup,
    wanted_name: Option<TableName>,
    party: Party,
    since: Instant,
    pub tables: Vec<Listing>,
    place: Place,
    removed_from: Vec<TableId>,
}

enum Place {
    Nowhere,
    /// Until the peer answers. A table that we open has no id yet.
    Entering(Option<TableId>),
    At(Box<LobbyView>),
}

impl Seeker {
    pub fn new(setup: Setup, wanted_name: Option<TableName>, party: Party) -> Self {
        let (tables, removed_from) = (Vec::new(), Vec::new());
        Self {
            setup,
            wanted_name,
            party,
            since: Instant::now(),
            tables,
            place: Place::Nowhere,
            removed_from,
        }
    }

    pub fn see_lobby(&mut self, lobby: Box<LobbyView>, peer: &Peer) {
        if matches!(self.place, Place::Entering(Some(table)) if table != lobby.table) {
            return;
        }
        // Among bots, one that was given a board or questions of its own puts them on the table.
        let is_usual = |content: &ContentId| {
            content
                .title
                .as_ref()
                .is_none_or(|title| sets::list_built_in().any(|set| set.title == *title))
        };
        let own = self.party.brings.as_ref().filter(|own| {
            lobby.unattended && is_usual(&lobby.setup.content) && !is_usual(&own.id())
        });
        if let Some(own) = own {
            peer.tell_table(Command::Lobby(LobbyCommand::Bring(own.clone())));
        } else if !lobby.ready && lobby.delivery == Delivery::Here {
            peer.tell_table(Command::Lobby(LobbyCommand::Ready(Some(lobby.terms))));
        } else if lobby.may_start && !lobby.starting && self.is_complete(&lobby) {
            peer.tell_table(Command::Lobby(LobbyCommand::Start));
        }
        self.place = Place::At(lobby);
    }

    pub fn see_exit(&mut self, exit: LobbyExit) {
        let table = match std::mem::replace(&mut self.place, Place::Nowhere) {
            Place::At(lobby) => Some(lobby.table),
            Place::Entering(table) => table,
            Place::Nowhere => None,
        };
        self.removed_from.extend(table.filter(|_| exit == LobbyExit::Removed));
        // The list may still show a free seat there.
        self.tables.retain(|listing| Some(listing.banner.table) != table);
    }

    fn is_complete(&self, lobby: &LobbyView) -> bool {
        lobby.seats.len() >= self.setup.seats.min(lobby.setup.seats)
    }

    pub fn look_around(&mut self, peer: &Peer) {
        // People do not move, so their tables come first.
        let best = self.tables.iter().filter(|listing| self.suits(listing));
        let best = best.map(|listing| (listing.banner.unattended, listing.banner.table)).min();
        let target = match &self.place {
            Place::Nowhere if best.is_none() && self.since.elapsed() >= LISTEN_FIRST => {
                self.place = Place::Entering(None);
                return peer.tell_table(Command::Open(self.setup.clone(), self.party.clone()));
            }
            Place::Nowhere => best,
            Place::At(lobby) if lobby.unattended && !self.is_complete(lobby) => {
                best.filter(|&best| best < (true, lobby.table) && best.1 != lobby.table)
            }
            _ => None,
        };
        if let Some((_, table)) = target {
            self.place = Place::Entering(Some(table));
            peer.tell_table(Command::Join(table, self.party.clone()));
        }
    }

    fn suits(&self, listing: &Listing) -> bool {
        listing.version == Compatibility::Same
            && listing.game() == self.setup.game
            && listing.free_seats() > 0
            && (!listing.banner.unattended || usize::from(listing.banner.seats) == self.setup.seats)
            && self.wanted_name.as_ref().is_none_or(|name| name.reads_like(&listing.banner.name))
            && !self.removed_from.contains(&listing.banner.table)
    }
}
