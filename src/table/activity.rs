//! Going from one activity to the next: into a lobby, into a match, and out again.

use super::{
    LobbyExit, Loss, MatchId, Moment, News, OwnFile, Party, Restored, Table, TableId,
    approach::{Approach, Goal},
    lobby::{Arrival, Lobby},
    play::Play,
    record::{Chain, SignedCharter, audit::BadRound},
    wire::{DoorReply, Message},
};
use crate::identity::PeerKey;

/// A match that we have left, while the others may still need us.
pub struct Parting {
    pub play: Box<Play>,
    pub since: Moment,
}

pub enum Activity {
    Browsing,
    Approaching(Box<Approach>),
    Lobby(Box<Lobby>),
    Match(Box<Play>),
}

impl Table {
    pub fn handle_match_file(&mut self, now: Moment, file: OwnFile) -> Result<Restored, BadRound> {
        let (play, restored) =
            Play::restore(now, self.identity.clone(), file, self.rulebooks, &mut self.out)?;
        self.enter_match(now, play);
        self.settle(now);
        Ok(restored)
    }

    /// So that we can tell how the match has ended.
    pub fn handle_archived_file(&mut self, now: Moment, file: OwnFile) {
        let id = file.match_id;
        if !self.is_in(id) && !self.past.knows(id) {
            let play = Play::recall_ending(now, self.identity.clone(), file, self.rulebooks);
            self.past.keep(id, play.map(Box::new));
        }
    }

    /// Gets a match of which we have no usable file from those who have. `loss` is what we may have
    /// signed in it.
    pub fn handle_missing_file(&mut self, now: Moment, match_id: MatchId, loss: Loss) {
        self.approach(now, Goal::Match(match_id, loss));
        self.out.beacon_is_stale = true;
        self.settle(now);
    }

    pub(super) fn approach(&mut self, now: Moment, goal: Goal) {
        let name = match &goal {
            Goal::Lobby(_, party) => party.players.first().map(|player| player.name.clone()),
            Goal::Match(..) => self.name.clone(),
        };
        self.activity = Activity::Approaching(Approach::new(now, goal, name).into());
        self.keep_approaching(now);
    }

    pub(super) fn keep_approaching(&mut self, now: Moment) {
        let Activity::Approaching(approach) = &mut self.activity else { return };
        if approach.ask(now, &self.directory, &mut self.out) {
            return;
        }
        let news = match approach.goal {
            Goal::Match(id, _) => News::MatchNotFound(id),
            Goal::Lobby(table, _) if self.directory.playing_at(table).next().is_some() => {
                News::LeftLobby(LobbyExit::StartedWithoutUs)
            }
            Goal::Lobby(..) => News::LeftLobby(LobbyExit::Gone),
        };
        self.give_up(news);
    }

    pub(super) fn hear_door(&mut self, now: Moment, from: PeerKey, reply: DoorReply) {
        let Activity::Approaching(approach) = &mut self.activity else { return };
        match (reply, &approach.goal) {
            _ if !approach.has_asked(from) => {}
            (DoorReply::Welcome(reports, voucher), Goal::Lobby(table, party)) => {
                let (table, party) = (*table, party.clone());
                let arrival =
                    Arrival::Welcomed { host: from, reports, voucher: voucher.map(Box::new) };
                self.enter_lobby(now, table, arrival, party);
            }
            (DoorReply::Welcome(..), Goal::Match(..)) => {}
            (DoorReply::Wait(doorkeepers), _) => approach.keep_waiting(now, doorkeepers),
            (DoorReply::TurnedAway, _) => self.give_up(News::LeftLobby(LobbyExit::TurnedAway)),
        }
    }

    pub(super) fn enter_lobby(
        &mut self,
        now: Moment,
        table: TableId,
        arrival: Arrival,
        party: Party,
    ) {
        let is_first = matches!(arrival, Arrival::First { .. });
        match Lobby::enter(now, self.identity.clone(), self.rulebooks, (table, arrival), party) {
            Some(lobby) => self.activity = Activity::Lobby(lobby.into()),
            None if is_first => self.give_up(News::LeftLobby(LobbyExit::Gone)),
            None => tracing::debug!("a welcome is refused: it is to no table that we can play at"),
        }
        self.out.beacon_is_stale = true;
    }

    /// All who ask for a rematch share one lobby, which the first of them opens.
    pub(super) fn enter_rematch(&mut self, now: Moment) {
        let Activity::Match(play) = &self.activity else { return };
        let (table, setup, party) = play.rematch();
        let invited: Vec<_> = play.founder_keys().collect();
        self.leave(now);
        if self.directory.waiting_at(table).any(|peer| invited.contains(&peer)) {
            self.approach(now, Goal::Lobby(table, party));
        } else if self.directory.playing_at(table).any(|(peer, _)| invited.contains(&peer)) {
            self.give_up(News::LeftLobby(LobbyExit::StartedWithoutUs));
        } else {
            self.enter_lobby(now, table, Arrival::First { setup, invited }, party);
        }
    }

    pub(super) fn receive_charter(&mut self, now: Moment, from: PeerKey, outline: SignedCharter) {
        let signed = match &mut self.activity {
            Activity::Lobby(lobby) => {
                let whole = lobby.content().map(|content| outline.with_content(content));
                whole.filter(|whole| lobby.has_signed(whole.charter.id()))
            }
            Activity::Approaching(approach) => {
                approach.receive_outline(now, (from, outline), self.rulebooks, &mut self.out)
            }
            // Every member sends it at the start.
            Activity::Match(play) if play.ledger().charter().nonce == outline.charter.nonce => {
                return;
            }
            Activity::Browsing | Activity::Match(_) => None,
        };
        match signed {
            Some(signed) => self.begin_match(now, signed),
            None if self.waiting().is_some() => {}
            None => {
                tracing::debug!("a charter is refused: we have neither signed it nor asked for it")
            }
        }
    }

    pub(super) fn give_up(&mut self, news: News) {
        self.activity = Activity::Browsing;
        self.out.tell(news);
    }

    pub(super) fn begin_match(&mut self, now: Moment, signed: SignedCharter) {
        let chain = match Chain::new(signed, self.rulebooks) {
            Ok(chain) => chain,
            Err(error) => return tracing::debug!("a charter is refused: {error}"),
        };
        let mut loss = Loss::Nothing;
        if let Activity::Approaching(approach) = &self.activity
            && let Goal::Match(_, lost) = approach.goal
        {
            loss = lost;
        } else {
            // For those who still lack a signature. It goes first: a full disk may hold up the rest.
            let charter = chain.ledger().charter();
            let members = charter.members.iter().map(|member| member.key);
            let others = members.filter(|&key| key != self.identity.key());
            self.out.send(others, &Message::Charter(charter.signed.without_content().into()));
        }
        let play = Play::begin(now, self.identity.clone(), chain, loss, &mut self.out);
        self.enter_match(now, play);
    }

    fn enter_match(&mut self, now: Moment, mut play: Play) {
        self.parting.take_if(|parting| parting.play.id() == play.id());
        self.past.forget(play.id());
        play.introduce(self.name.clone());
        play.beat(now, &mut self.out);
        self.activity = Activity::Match(play.into());
    }

    pub(super) fn leave(&mut self, now: Moment) {
        if let Activity::Match(mut play) = std::mem::replace(&mut self.activity, Activity::Browsing)
        {
            play.part(now, &mut self.out);
            self.parting = Some(Parting { play, since: now });
        }
    }
}
