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
        MatchId, Moment, Name, News, Party, Setup, TableId, TableName, Title, Visitor,
    },
};

/// Long enough to hear the tables that are open already.
const LISTEN_FIRST: Duration = Duration::from_millis(700);

/// Another bot lets us in at once or never.
const PATIENCE_AT_A_BOTS_DOOR: Duration = Duration::from_secs(3);

/// If not a piece has come by then, the only copy of an excerpt was lost in a crash.
const PATIENCE_WITH_CONTENT: Duration = Duration::from_secs(15);

pub struct Seeker {
    /// For a table of our own. Its number of seats is how many we wait for at any table.
    setup: Setup,
    wanted_name: Option<TableName>,
    party: Party,
    /// Matches in which we may have a seat, but of which we have no usable file.
    pub own_matches: Vec<MatchId>,
    /// Whom we let in at a private table.
    pub admits: Vec<Name>,
    /// We look for a running match, to take over a bot's seat.
    pub comes_late: bool,
    since: Moment,
    entering_since: Moment,
    /// Since when the table has named our own set, and none of it has come.
    lacks_content_since: Option<Moment>,
    tables: Vec<Listing>,
    place: Place,
    /// Where we are not wanted.
    avoided: Vec<TableId>,
}

enum Place {
    Nowhere,
    /// Until the peer answers. A table that we open has no id yet.
    Entering(Option<TableId>),
    At(Box<LobbyView>),
    Fetching(TableId),
}

/// Bots move to the lowest. People do not move, so their tables come first, and those at a private
/// table do not move to an open one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_unattended: bool,
    is_open: bool,
    table: TableId,
}

impl Rank {
    fn of(is_unattended: bool, is_private: bool, table: TableId) -> Self {
        Self { is_unattended, is_open: !is_private, table }
    }
}

impl Seeker {
    pub fn new(now: Moment, setup: Setup, wanted_name: Option<TableName>, party: Party) -> Self {
        Self {
            setup,
            wanted_name,
            party,
            own_matches: Vec::new(),
            admits: Vec::new(),
            comes_late: false,
            since: now,
            entering_since: now,
            lacks_content_since: None,
            tables: Vec::new(),
            place: Place::Nowhere,
            avoided: Vec::new(),
        }
    }

    /// Gives the answer, if the update calls for one.
    pub fn see(&mut self, update: &Update) -> Option<peer::Command> {
        match update {
            Update::Tables(tables) => self.tables = tables.clone(),
            // The table has turned to another game, which this bot was not started for.
            Update::Lobby(lobby) if lobby.setup.game != self.setup.game => {
                let is_there = matches!(self.place, Place::At(_) | Place::Entering(Some(_)));
                if is_there {
                    self.place = Place::Nowhere;
                    return Some(peer::Command::Table(Command::Leave));
                }
            }
            Update::Lobby(lobby) => {
                return self
                    .see_lobby(lobby)
                    .map(|command| peer::Command::Table(Command::Lobby(command)));
            }
            Update::News(News::LeftLobby(exit)) => self.see_exit(*exit),
            Update::News(News::MatchNotFound(_)) => self.place = Place::Nowhere,
            _ => {}
        }
        None
    }

    fn see_lobby(&mut self, lobby: &LobbyView) -> Option<LobbyCommand> {
        match self.place {
            // It has crossed our command to go elsewhere.
            Place::Entering(Some(table)) if table != lobby.table => return None,
            Place::Fetching(_) => return None,
            _ => self.place = Place::At(lobby.clone().into()),
        }
        if let Some(visitor) = lobby.visitors.iter().find(|visitor| is_named(visitor, &self.admits))
        {
            return Some(LobbyCommand::LetIn(visitor.key, true));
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
            Place::At(ref lobby) => {
                self.own_matches.extend(&lobby.signed);
                Some(lobby.table)
            }
            Place::Entering(table) => table,
            Place::Fetching(table) => Some(table),
            Place::Nowhere => return,
        };
        self.place = Place::Nowhere;
        match exit {
            LobbyExit::Removed | LobbyExit::TurnedAway => self.avoided.extend(table),
            // The list may still show a free seat there.
            LobbyExit::Full => self.tables.retain(|listing| Some(listing.beacon.table) != table),
            LobbyExit::Gone | LobbyExit::StartedWithoutUs => {}
        }
    }

    /// The match that was fetched is not one for this bot after all.
    pub fn pass_over(&mut self, id: MatchId) {
        self.own_matches.retain(|&own| own != id);
        self.place = Place::Nowhere;
    }

    fn is_complete(&self, lobby: &LobbyView) -> bool {
        lobby.seats.len() >= self.setup.seats.min(lobby.setup.seats)
    }

    fn replace_lost_content(&mut self, now: Moment) -> Option<LobbyCommand> {
        let since = self.lacks_content_since.take().unwrap_or(now);
        let Place::At(lobby) = &self.place else { return None };
        let own = self.party.brings.as_ref().filter(|own| {
            lobby.unattended
                && own.title == lobby.setup.content.title
                && lobby.delivery == Delivery::OnItsWay { percent: 0 }
        })?;
        if now - since < PATIENCE_WITH_CONTENT {
            self.lacks_content_since = Some(since);
            return None;
        }
        Some(LobbyCommand::Bring(own.clone()))
    }

    pub fn look_around(&mut self, now: Moment) -> Option<peer::Command> {
        if let Some(command) = self.replace_lost_content(now) {
            return Some(peer::Command::Table(Command::Lobby(command)));
        }
        match self.place {
            Place::Entering(Some(table)) if self.has_knocked_in_vain(now, table) => {
                self.avoided.push(table);
                self.place = Place::Nowhere;
            }
            Place::Entering(_) | Place::Fetching(_) => return None,
            Place::Nowhere | Place::At(_) => {}
        }
        let mut playable = self.tables.iter().filter(|listing| self.can_play(listing));
        let running = playable.find_map(|listing| {
            let id = listing.beacon.running?;
            let is_wanted =
                self.own_matches.contains(&id) || (self.comes_late && self.may_approach(listing));
            is_wanted.then_some((listing.beacon.table, id))
        });
        if let Some((table, id)) = running {
            self.place = Place::Fetching(table);
            return Some(peer::Command::Attend(id));
        }
        if self.comes_late {
            return None;
        }

        let own_table = if let Place::At(lobby) = &self.place { Some(lobby.table) } else { None };
        let suitable = self.tables.iter().filter(|listing| self.suits(listing));
        let best = suitable
            .filter(|listing| Some(listing.beacon.table) != own_table)
            .map(|listing| {
                Rank::of(listing.beacon.unattended, listing.is_private, listing.beacon.table)
            })
            .min();
        let target = match (&self.place, best) {
            (Place::Nowhere, None) if now - self.since >= LISTEN_FIRST => None,
            (Place::Nowhere, Some(best)) => Some(best.table),
            (Place::At(lobby), Some(best)) if lobby.unattended && !self.is_complete(lobby) => {
                // Nobody can join a private table at which no one is admitted.
                let is_dead_end = lobby.setup.is_private() && self.admits.is_empty();
                if !is_dead_end && best > Rank::of(true, lobby.setup.is_private(), lobby.table) {
                    return None;
                }
                self.own_matches.extend(&lobby.signed);
                Some(best.table)
            }
            _ => return None,
        };
        (self.place, self.entering_since) = (Place::Entering(target), now);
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
            && (!listing.beacon.unattended || usize::from(listing.beacon.seats) == self.setup.seats)
            && (listing.is_private || !self.setup.is_private())
            && self.may_approach(listing)
    }

    /// A bot knocks only at a table that it was told the name of.
    fn may_approach(&self, listing: &Listing) -> bool {
        let is_wanted = match &self.wanted_name {
            Some(name) => name.reads_like(&listing.beacon.name),
            None => !listing.is_private,
        };
        is_wanted && !self.avoided.contains(&listing.beacon.table)
    }

    /// A bot that admits others goes back to a table of its own, where they can knock.
    fn has_knocked_in_vain(&self, now: Moment, table: TableId) -> bool {
        let is_a_bots = |listing: &Listing| {
            listing.beacon.table == table && listing.is_private && listing.beacon.unattended
        };
        !self.admits.is_empty()
            && self.setup.is_private()
            && now - self.entering_since >= PATIENCE_AT_A_BOTS_DOOR
            && self.tables.iter().any(is_a_bots)
    }
}

pub fn is_named(visitor: &Visitor, names: &[Name]) -> bool {
    visitor.name.as_ref().is_some_and(|name| names.iter().any(|named| named.reads_like(name)))
}

fn is_built_in(content: &ContentId) -> bool {
    static TITLES: LazyLock<Vec<Title>> =
        LazyLock::new(|| sets::list_built_in().map(|set| set.title).collect());
    content.title.as_ref().is_none_or(|title| TITLES.contains(title))
}
