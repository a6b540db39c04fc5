//! Going from one activity to the next: into a lobby, into a match, and out again.

use std::time::Duration;

use super::{
    LobbyExit, Loss, MatchId, Moment, News, OwnFile, Party, Restored, Setup, Table, TableId,
    lobby::Lobby,
    play::Play,
    record::{Chain, SignedCharter, audit::BadRound},
    wire::Message,
};
use crate::rules::Rulebook;

const CHARTER_TIMEOUT: Duration = Duration::from_secs(5);

/// A match that we have left, while the others may still need us.
pub struct Parting {
    pub play: Box<Play>,
    pub since: Moment,
}

pub enum Activity {
    Browsing,
    Lobby(Box<Lobby>),
    AwaitingCharter { match_id: MatchId, loss: Loss, since: Moment },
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

    /// Gets a match of which we have no usable file from those who play it. `loss` is what we may
    /// have signed in it.
    pub fn handle_missing_file(&mut self, now: Moment, match_id: MatchId, loss: Loss) {
        self.activity = Activity::AwaitingCharter { match_id, loss, since: now };
        self.ask_for_charter(now);
        self.out.beacon_is_stale = true;
        self.settle(now);
    }

    pub(super) fn enter_lobby(&mut self, table: TableId, setup: Option<Setup>, party: Party) {
        if self.directory.playing_at(table).next().is_some() {
            return self.give_up(News::LeftLobby(LobbyExit::StartedWithoutUs));
        }
        if let Some(setup) = setup
            && let Some(rulebook) = Rulebook::find(self.rulebooks, &setup.game)
            && setup.fits(rulebook)
        {
            let lobby =
                Lobby::enter(self.identity.clone(), rulebook, table, setup, party, &self.directory);
            self.activity = Activity::Lobby(lobby.into());
        } else {
            self.give_up(News::LeftLobby(LobbyExit::Gone));
        }
    }

    pub(super) fn ask_for_charter(&mut self, now: Moment) {
        let Activity::AwaitingCharter { match_id, since, .. } = self.activity else { return };
        if now - since >= CHARTER_TIMEOUT {
            return self.give_up(News::MatchNotFound);
        }
        let mut asked: Vec<_> = self.directory.playing_in(match_id).collect();
        if asked.is_empty() {
            // Those who look at its results, or only watch, do not say so in their beacons.
            asked = self.directory.neighbours().collect();
        }
        self.out.send(asked, &Message::AskCharter(match_id));
    }

    pub(super) fn receive_charter(&mut self, now: Moment, signed: SignedCharter) {
        let id = signed.charter.id();
        match self.activity {
            Activity::Lobby(ref lobby) if lobby.has_signed(id) => {
                self.begin_match(now, signed, Loss::Nothing)
            }
            Activity::AwaitingCharter { match_id, loss, .. } if match_id == id => {
                self.begin_match(now, signed, loss)
            }
            // Every member sends it at the start.
            _ if self.is_in(id) => {}
            _ => {
                tracing::debug!("a charter is refused: we have neither signed it nor asked for it")
            }
        }
    }

    pub(super) fn give_up(&mut self, news: News) {
        self.activity = Activity::Browsing;
        self.out.tell(news);
    }

    pub(super) fn begin_match(&mut self, now: Moment, signed: SignedCharter, loss: Loss) {
        let chain = match Chain::new(signed, self.rulebooks) {
            Ok(chain) => chain,
            Err(error) => return tracing::debug!("a charter is refused: {error}"),
        };
        // For those who still lack a signature. It goes first, since a full disk may hold up the rest.
        let charter = chain.ledger().charter();
        if self.is_in_lobby() {
            let members = charter.members.iter().map(|member| member.key);
            let others = members.filter(|&key| key != self.identity.key());
            self.out.send(others, &Message::Charter(charter.signed.clone().into()));
        }
        let play = Play::begin(now, self.identity.clone(), chain, loss, &mut self.out);
        self.enter_match(now, play);
    }

    fn enter_match(&mut self, now: Moment, mut play: Play) {
        self.parting.take_if(|parting| parting.play.id() == play.id());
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
