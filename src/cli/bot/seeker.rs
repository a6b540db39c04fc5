//! How a windowless bot finds its table.
//!
//! Copies that start together may each open one. They then all move to the table that comes
//! first in an order on which they agree, so they end up together.

use std::{sync::LazyLock, time::Duration};

use crate::{
    library::sets,
    peer::{self, Update},
    table::{
        Command, Compatibility, ContentId, Delivery, Listing, LobbyCommand, LobbyExit, LobbyView,
        MatchId, Moment, News, Party, Setup, TableId, TableName, Title,
    },
};

/// Long enough to hear the tables that are open already.
const LISTEN_FIRST: Duration = Duration::from_millis(700);

pub struct Seeker {
    /// For a table of our own. Its number of seats is how many we wait for at any table.
    setup: Setup,
    wanted_name: Option<TableName>,
    party: Party,
    /// Matches in which we may have a seat, but of which we have no usable file.
    pub own_matches: Vec<MatchId>,
    since: Moment,
    tables: Vec<Listing>,
    place: Place,
    removed_from: Vec<TableId>,
}

enum Place {
    Nowhere,
    /// Until the peer answers. A table that we open has no id yet.
    Entering(Option<TableId>),
    At(Box<LobbyView>),
    Fetching,
}

impl Seeker {
    pub fn new(now: Moment, setup: Setup, wanted_name: Option<TableName>, party: Party) -> Self {
        Self {
            setup,
            wanted_name,
            party,
            own_matches: Vec::new(),
            since: now,
            tables: Vec::new(),
            place: Place::Nowhere,
            removed_from: Vec::new(),
        }
    }

    /// Gives the answer, if the update calls for one.
    pub fn see(&mut self, update: &Update) -> Option<peer::Command> {
        match update {
            Update::Tables(tables) => self.tables = tables.clone(),
            Update::Lobby(lobby) => {
                return self
                    .see_lobby(lobby)
                    .map(|command| peer::Command::Table(Command::Lobby(command)));
            }
            Update::News(News::LeftLobby(exit)) => self.see_exit(*exit),
            Update::News(News::MatchNotFound) => self.place = Place::Nowhere,
            _ => {}
        }
        None
    }

    fn see_lobby(&mut self, lobby: &LobbyView) -> Option<LobbyCommand> {
        match self.place {
            // It has crossed our command to go elsewhere.
            Place::Entering(Some(table)) if table != lobby.table => return None,
            Place::Fetching => return None,
            _ => self.place = Place::At(lobby.clone().into()),
        }
        // Among bots, one that was given a board or questions of its own puts them on the table.
        if let Some(own) = &self.party.brings
            && lobby.unattended
            && is_built_in(&lobby.setup.content)
            && !is_built_in(&own.id())
        {
            Some(LobbyCommand::Bring(own.clone()))
        } else if !lobby.ready && lobby.delivery == Delivery::Here {
            Some(LobbyCommand::Ready(Some(lobby.terms)))
        } else if lobby.may_start && !lobby.starting && self.is_complete(lobby) {
            Some(LobbyCommand::Start)
        } else {
            None
        }
    }

    fn see_exit(&mut self, exit: LobbyExit) {
        let table = match self.place {
            Place::At(ref lobby) => Some(lobby.table),
            Place::Entering(table) => table,
            Place::Nowhere | Place::Fetching => return,
        };
        self.place = Place::Nowhere;
        if exit == LobbyExit::Removed {
            self.removed_from.extend(table);
        }
        // The list may still show a free seat there.
        self.tables
            .retain(|listing| Some(listing.banner.table) != table || listing.free_seats() == 0);
    }

    /// The match that was fetched is not one for this bot after all.
    pub fn pass_over(&mut self, id: MatchId) {
        self.own_matches.retain(|&own| own != id);
        self.place = Place::Nowhere;
    }

    fn is_complete(&self, lobby: &LobbyView) -> bool {
        lobby.seats.len() >= self.setup.seats.min(lobby.setup.seats)
    }

    pub fn look_around(&mut self, now: Moment) -> Option<peer::Command> {
        if matches!(self.place, Place::Entering(_) | Place::Fetching) {
            return None;
        }
        let playable = self.tables.iter().filter(|listing| self.can_play(listing));
        let mut running = playable.filter_map(|listing| listing.banner.running);
        if let Some(own) = running.find(|id| self.own_matches.contains(id)) {
            self.place = Place::Fetching;
            return Some(peer::Command::Attend(own));
        }

        // People do not move, so their tables come first.
        let suitable = self.tables.iter().filter(|listing| self.suits(listing));
        let best = suitable
            .map(|listing| &listing.banner)
            .min_by_key(|banner| (banner.unattended, banner.table));
        let target = match (&self.place, best) {
            (Place::Nowhere, None) if now - self.since >= LISTEN_FIRST => None,
            (Place::Nowhere, Some(best)) => Some(best.table),
            (Place::At(lobby), Some(best)) if lobby.unattended && !self.is_complete(lobby) => {
                let is_better =
                    best.table != lobby.table && (!best.unattended || best.table < lobby.table);
                if !is_better {
                    return None;
                }
                Some(best.table)
            }
            _ => return None,
        };
        self.place = Place::Entering(target);
        Some(peer::Command::Table(match target {
            Some(table) => Command::Join(table, self.party.clone()),
            None => Command::Open(self.setup.clone(), self.party.clone()),
        }))
    }

    fn can_play(&self, listing: &Listing) -> bool {
        listing.version == Compatibility::Same && listing.game() == self.setup.game
    }

    fn suits(&self, listing: &Listing) -> bool {
        self.can_play(listing)
            && listing.free_seats() > 0
            && (!listing.banner.unattended || usize::from(listing.banner.seats) == self.setup.seats)
            && self.wanted_name.as_ref().is_none_or(|name| name.reads_like(&listing.banner.name))
            && !self.removed_from.contains(&listing.banner.table)
    }
}

fn is_built_in(content: &ContentId) -> bool {
    static TITLES: LazyLock<Vec<Title>> =
        LazyLock::new(|| sets::list_built_in().map(|set| set.title).collect());
    content.title.as_ref().is_none_or(|title| TITLES.contains(title))
}
