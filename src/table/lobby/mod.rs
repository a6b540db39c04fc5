//! The lobby, which has no host: each peer repeats its own presence, and all derive the same
//! roster from them.

mod content;
mod roster;
mod start;
mod view;

use serde::Serialize;

use self::{
    content::ContentTransfer,
    roster::{Presences, Roster},
    start::Attempts,
};
pub use self::{
    content::Delivery,
    roster::PlayerId,
    view::{LobbySeat, LobbyView},
};
use super::{
    Content, Digest, Moment, Party, Player, Setup, TableId,
    directory::Directory,
    output::{LobbyExit, Outbox},
    presence::{LogicalTime, Presence, SeatClaim, Stamp},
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

pub enum LobbyState {
    Waiting,
    Exit(LobbyExit),
    Started(Box<SignedCharter>),
}

pub struct Lobby {
    identity: Identity,
    rulebook: &'static Rulebook,
    time: LogicalTime,
    own: Presence,
    /// Everyone's, as of the last refresh.
    presences: Presences,
    roster: Roster,
    /// The hash of the setup and the roster, and the stamp of that setup.
    terms: Digest,
    terms_stamp: Option<Stamp>,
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
        table: TableId,
        setup: Setup,
        party: Party,
        directory: &Directory,
    ) -> Self {
        let own = Presence {
            table,
            setup_stamp: Stamp { time: LogicalTime::default(), by: identity.key() },
            setup,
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
            terms: table.0,
            terms_stamp: None,
            attempts: Attempts::default(),
            transfer: ContentTransfer::default(),
        };
        lobby.listen(directory);
        if lobby.presences.is_empty() {
            // We are the first here, so the settings are ours to make.
            let mut setup = lobby.setup().clone();
            if let Some(content) = &party.brings {
                setup.content = content.id();
            }
            lobby.change_setup(setup);
        }
        if let Some(content) = party.brings {
            lobby.hold_content(content.text);
        }
        for player in party.players {
            lobby.add(player);
        }
        lobby
    }

    pub fn presence(&self) -> &Presence {
        &self.own
    }

    fn setup(&self) -> &Setup {
        &self.own.setup
    }

    fn change_setup(&mut self, setup: Setup) {
        self.own.setup_stamp = Stamp { time: self.advance_time(), by: self.identity.key() };
        self.own.setup = setup;
    }

    /// Most beacons change neither the roster nor the setup, and need no new hash.
    fn derive_roster(&mut self) {
        let roster = Roster::derive(&self.presences, self.setup().seats);
        if roster != self.roster || self.terms_stamp != Some(self.own.setup_stamp) {
            self.terms = Digest::of(&LobbyTerms(self.own.table, self.setup(), &roster));
            (self.roster, self.terms_stamp) = (roster, Some(self.own.setup_stamp));
        }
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
                if vote && self.own.against.len() < MAX_VOTES {
                    self.own.against.push(peer);
                }
            }
            LobbyCommand::Configure(setup)
                if setup.fits(self.rulebook) && setup.seats >= self.roster.players.len() =>
            {
                self.change_setup(setup);
            }
            LobbyCommand::Bring(content) => {
                let setup = Setup { content: content.id(), ..self.setup().clone() };
                self.change_setup(setup);
                self.hold_content(content.text);
            }
            LobbyCommand::Ready(terms) => {
                self.own.ready = if self.content().is_some() { terms } else { None };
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
        if old.name != claim.player.name {
            claim.named = now;
        }
        if old.token != claim.player.token {
            claim.chose_token = now;
        }
        if old.colour != claim.player.colour {
            claim.chose_colour = now;
        }
    }

    /// Works everything out anew from what has been heard.
    pub fn refresh(&mut self, now: Moment, directory: &Directory, out: &mut Outbox) -> LobbyState {
        if let Some(state) = self.follow_started_match(directory, out) {
            return state;
        }
        let me = self.identity.key();
        self.listen(directory);
        self.presences.insert(me, self.own.clone().into());
        self.fetch_content(now, out);
        self.derive_roster();

        self.own.claims.retain_mut(|claim| {
            let granted = self.roster.player(PlayerId { seated: claim.seated, peer: me });
            granted.map(|player| claim.player = player.clone()).is_some()
        });
        if self.own.claims.is_empty() {
            let removed = roster::is_removed(me, &self.presences);
            return LobbyState::Exit(if removed { LobbyExit::Removed } else { LobbyExit::Full });
        }
        self.advance_start(now, out)
            .map_or(LobbyState::Waiting, |charter| LobbyState::Started(charter.into()))
    }

    fn listen(&mut self, directory: &Directory) {
        let horizon = LogicalTime(self.time.0 + MAX_TIME_JUMP);
        let credible = directory.presences(self.own.table).filter(|(_, presence)| {
            presence.latest_change() <= horizon
                && (presence.setup == self.own.setup || presence.setup.fits(self.rulebook))
        });
        self.presences = credible.map(|(peer, presence)| (peer, presence.clone())).collect();
        for presence in self.presences.values() {
            self.time = self.time.max(presence.latest_change());
            if presence.setup_stamp > self.own.setup_stamp {
                self.own.setup_stamp = presence.setup_stamp;
                self.own.setup = presence.setup.clone();
            }
        }
    }
}
