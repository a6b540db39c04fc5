//! What our players ask of the lobby, as changes to our own presence.

use super::{Lobby, PlayerId};
use crate::{
    identity::PeerKey,
    rules::Chance,
    table::{
        Content, Digest, Moment, Player, Setup,
        presence::{LogicalTime, SeatClaim, Stamp},
    },
};

const MAX_VOTES: usize = 32;

#[derive(Debug, Clone)]
pub enum LobbyCommand {
    Add(Player),
    /// Only this peer's own players can be changed or taken away.
    Change(PlayerId, Player),
    TakeAway(PlayerId),
    VoteOut(PeerKey, bool),
    /// Answers a knock.
    LetIn(PeerKey, bool),
    /// It may turn the table to another game.
    Configure(Setup),
    /// Changes the board or the questions.
    Bring(Content),
    /// For the terms that the player saw.
    Ready(Option<Digest>),
    Start,
}

impl Lobby {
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
            LobbyCommand::LetIn(peer, let_in) => self.door.answer(now, peer, let_in),
            LobbyCommand::Configure(setup)
                if setup.is_playable_with(self.rulebooks)
                    && setup.seats >= self.roster.players.len() =>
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

    pub(super) fn add(&mut self, player: Player) {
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

    pub(super) fn change_setup(&mut self, setup: Setup) {
        self.own.setup_stamp = Stamp { time: self.advance_time(), by: self.identity.key() };
        self.own.setup = setup;
    }

    fn advance_time(&mut self) -> LogicalTime {
        self.time.0 += 1;
        self.time
    }
}
