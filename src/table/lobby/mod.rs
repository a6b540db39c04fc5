//! The lobby, which has no host: each peer repeats its own presence, and all derive the same
//! roster from them.

mod content;
mod presence;
mod roster;
mod start;
mod view;

use serde::Serialize;

use self::{
    content::ContentTransfer,
    presence::{LogicalTime, SeatClaim},
    roster::{Presences, Roster},
    start::Attempts,
};
pub use self::{
    content::Delivery,
    presence::{Presence, SignedPresence},
    roster::PlayerId,
    view::{LobbySeat, LobbyView},
};
use super::{
    Content, Digest, Moment, Player, Setup, TableId, directory::Directory, output::Outbox,
    record::SignedCharter,
};
use crate::{
    identity::{Identity, PeerKey, Statement},
    rules::{Chance, Rulebook},
};

/// No real lobby sees this many changes. A peer that claims to have could win every conflict.
const MAX_TIME_JUMP: u64 = 100_000;
const MAX_VOTES: usize = 32;

#[derive(Debug, Clone)]
pub enum LobbyCommand {
    Add(Player),
    /// Only this peer's own players can be changed or taken away.
    Change(PlayerId, Player),
    TakeAway(PlayerId),
    VoteOut(PeerKey, bool),
    Configure(Setup),
    /// Changes the board or the questions.
    Bring(Content),
    /// For the terms that the player saw.
    Ready(Option<Digest>),
    Start,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LobbyExit {
    Gone,
    Full,
    Removed,
    StartedWithoutUs,
}

pub enum LobbyState {
    Waiting,
    Exit(LobbyExit),
    Started(Box<SignedCharter>),
}

/// Who sits down.
#[derive(Debug, Clone)]
pub struct Party {
    pub players: Vec<Player>,
    /// No person is at this peer.
    pub unattended: bool,
    /// For a table that it opens. None leaves the game's built-in content.
    pub brings: Option<Content>,
}

impl Party {
    pub fn of(players: Vec<Player>) -> Self {
        Self { players, unattended: false, brings: None }
    }
}

pub struct Lobby {
    identity: Identity,
    rulebook: &'static Rulebook,
    time: LogicalTime,
    own: Presence,
    /// Everyone's, as of the last refresh.
    presences: Presences,
    roster: Roster,
    attempts: Attempts,
    transfer: ContentTransfer,
}

#[derive(Serialize)]
struct LobbyTerms<'a>(TableId, &'a Setup, &'a Roster);

impl Statement for LobbyTerms<'_> {
    const DOMAIN: &'static str = "lobby terms";
}

impl Lobby {
    /// Sits down at `table`, after all who are known to be there. `setup` yields to theirs.
    pub fn enter(
        identity: Identity,
        rulebook: &'static Rulebook,
        (table, setup): (TableId, Setup),
        party: Party,
        directory: &Directory,
    ) -> Self {
        let own = Presence {
            table,
            setup: ((LogicalTime::default(), identity.key()), setup),
            claims: Vec::new(),
            ready: None,
            against: Vec::new(),
            unattended: party.unattended,
            start: None,
        };
        let mut lobby = Self {
            identity,
            rulebook,
            time: LogicalTime::default(),
            own,
            presences: Presences::new(),
            roster: Roster::default(),
            attempts: Attempts::default(),
            transfer: ContentTransfer::default(),
        };
        lobby.listen(directory);
        if lobby.presences.is_empty() {
            lobby.own.setup.0.0 = lobby.advance_time();
            party.brings.iter().for_each(|content| lobby.own.setup.1.content = content.id());
        }
        party.brings.into_iter().for_each(|content| _ = lobby.hold_content(content.text));
        party.players.into_iter().for_each(|player| lobby.add(player));
        lobby
    }

    pub fn presence(&self) -> &Presence {
        &self.own
    }

    fn setup(&self) -> &Setup {
        &self.own.setup.1
    }

    fn terms(&self) -> Digest {
        Digest::of(&LobbyTerms(self.own.table, self.setup(), &self.roster))
    }

    fn advance_time(&mut self) -> LogicalTime {
        self.time.0 += 1;
        self.time
    }

    /// Takes effect with the next [`Lobby::refresh`].
    pub fn obey(&mut self, now: Moment, command: LobbyCommand, chance: &mut Chance) {
        let me = self.identity.key();
        match command {
            LobbyCommand::Add(player) => self.add(player),
            LobbyCommand::Change(id, player) if id.peer == me => self.change(id, player),
            LobbyCommand::TakeAway(id) if id.peer == me && self.own.claims.len() > 1 => {
                self.own.claims.retain(|claim| claim.seated != id.seated);
            }
            LobbyCommand::VoteOut(peer, vote) => {
                self.own.against.retain(|&other| other != peer);
                self.own
                    .against
                    .extend((vote && self.own.against.len() < MAX_VOTES).then_some(peer));
            }
            LobbyCommand::Configure(setup)
                if setup.fits(self.rulebook) && setup.seats >= self.roster.0.len() =>
            {
                self.own.setup = ((self.advance_time(), me), setup);
            }
            LobbyCommand::Bring(content) => {
                let setup = Setup { content: content.id(), ..self.setup().clone() };
                self.own.setup = ((self.advance_time(), me), setup);
                self.hold_content(content.text);
            }
            LobbyCommand::Ready(terms) => {
                self.own.ready = terms.filter(|_| self.content().is_some())
            }
            LobbyCommand::Start => self.propose_start(now, chance),
            _ => {}
        }
    }

    fn add(&mut self, player: Player) {
        let claim = SeatClaim::new(player, self.advance_time());
        self.own.claims.push(claim);
    }

    fn change(&mut self, id: PlayerId, new: Player) {
        let now = self.advance_time();
        let Some(claim) = self.own.claims.iter_mut().find(|claim| claim.seated == id.seated) else {
            return;
        };
        let old = std::mem::replace(&mut claim.player, new);
        let renew = |time: &mut LogicalTime, changed| *time = if changed { now } else { *time };
        renew(&mut claim.named, old.name != claim.player.name);
        renew(&mut claim.chose_token, old.token != claim.player.token);
        renew(&mut claim.chose_colour, old.colour != claim.player.colour);
    }

    /// Works everything out anew from what has been heard.
    pub fn refresh(&mut self, now: Moment, directory: &Directory, out: &mut Outbox) -> LobbyState {
        if let Some(outcome) = self.follow_started_match(directory, out) {
            return outcome;
        }
        let me = self.identity.key();
        self.listen(directory);
        self.presences.insert(me, self.own.clone());
        self.fetch_content(now, out);
        self.roster = Roster::derive(&self.presences, self.setup().seats);

        self.own.claims.retain_mut(|claim| {
            let granted = self.roster.player(PlayerId { seated: claim.seated, peer: me });
            granted.map(|player| claim.player = player.clone()).is_some()
        });
        if self.own.claims.is_empty() {
            let removed = roster::is_removed(me, &self.presences);
            return LobbyState::Exit(if removed { LobbyExit::Removed } else { LobbyExit::Full });
        }
        self.advance_start(now)
            .map_or(LobbyState::Waiting, |charter| LobbyState::Started(charter.into()))
    }

    fn listen(&mut self, directory: &Directory) {
        let horizon = LogicalTime(self.time.0 + MAX_TIME_JUMP);
        let credible = directory.presences(self.own.table).filter(|(_, presence)| {
            presence.latest_change() <= horizon && presence.setup.1.fits(self.rulebook)
        });
        self.presences = credible.map(|(peer, presence)| (peer, presence.clone())).collect();
        for presence in self.presences.values() {
            self.time = self.time.max(presence.latest_change());
            if presence.setup.0 > self.own.setup.0 {
                self.own.setup = presence.setup.clone();
            }
        }
    }
}
