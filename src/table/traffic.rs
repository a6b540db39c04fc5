//! Between the table and the network: which links it needs, its beacon, and whose a message is.

use std::time::Duration;

use super::{
    Interest, LobbyExit, Moment, News, Table,
    activity::Activity,
    door::Visitor,
    output::{Audience, Output},
    play::Play,
    wire::{DoorReply, Envelope, MatchMessage, Message, PROTOCOL_VERSION, beacon_bytes},
};
use crate::{
    codec::{self, DecodeError},
    identity::PeerKey,
};

/// A beacon goes out when it changes. It is repeated so that a list can tell that we are still there.
const REPEAT_BEACON_AFTER: Duration = Duration::from_millis(1900);

#[derive(Debug, Default)]
pub struct SentBeacon {
    bytes: Vec<u8>,
    names_a_table: bool,
    at: Moment,
}

impl Table {
    pub fn interest(&self, now: Moment) -> Interest {
        let mut interest = match &self.activity {
            Activity::Browsing => Interest { listens: true, ..Interest::default() },
            Activity::Approaching(approach) => approach.interest(),
            Activity::Lobby(lobby) => lobby.interest(),
            Activity::Match(play) => play.interest(now),
        };
        if let Some(parting) = &self.parting {
            interest.company.extend(parting.play.interest(now).company);
        }
        interest.looks_for.extend(self.past.plays().flat_map(Play::unaccounted_for));
        interest.company.remove(&self.identity.key());
        interest
    }

    pub(super) fn send_beacon_if_due(&mut self, now: Moment) {
        let (beacon, is_private) = match &self.activity {
            Activity::Lobby(lobby) => (lobby.beacon(), lobby.setup().is_private()),
            Activity::Match(play) => (play.beacon(), play.is_private()),
            Activity::Browsing | Activity::Approaching(_) => (None, false),
        };
        let names_a_table = beacon.is_some();
        let bytes = beacon_bytes(beacon, is_private && names_a_table);
        if bytes != self.beacon.bytes
            || (names_a_table && now - self.beacon.at >= REPEAT_BEACON_AFTER)
        {
            self.out.send_to_all(&bytes);
            self.beacon = SentBeacon { bytes, names_a_table, at: now };
        }
    }

    pub fn handle_connected(&mut self, now: Moment, peer: PeerKey) {
        if self.beacon.names_a_table {
            let beacon = self.beacon.bytes.as_slice().into();
            self.out.outputs.push_back(Output::Send(Audience::Peers(vec![peer]), beacon));
        }
        let (plays, out) = self.plays(false);
        plays.for_each(|play| play.greet(now, peer, out));
        if let Activity::Lobby(lobby) = &mut self.activity {
            lobby.greet(peer);
            self.out.beacon_is_stale = true;
            self.settle(now);
        }
    }

    /// `from` has been authenticated by the connection. A message that is refused changes nothing.
    pub fn handle_message(
        &mut self,
        now: Moment,
        from: PeerKey,
        bytes: &[u8],
    ) -> Result<(), DecodeError> {
        let Envelope { protocol, beacon, body } = codec::decode(bytes)?;
        let message = match protocol {
            PROTOCOL_VERSION => codec::decode(&body)?,
            _ => Message::Beacon { is_private: false },
        };
        if let (Message::Beacon { is_private }, Some(beacon)) = (&message, beacon) {
            if let Activity::Lobby(lobby) = &mut self.activity {
                self.out.beacon_is_stale |= lobby.hear_beacon(now, from, beacon.as_ref());
            }
            self.out.beacon_is_stale |=
                self.directory.hear(now, from, protocol, beacon, *is_private);
        }
        // It is asked for again and again, so the next time we can answer.
        if let Message::AskCharter(id, _)
        | Message::Match(id, MatchMessage::AskEnding | MatchMessage::Heartbeat(_)) = message
            && !self.is_in(id)
            && !self.past.knows(id)
        {
            self.out.outputs.push_back(Output::ReadArchived(id));
        }
        self.pass_on(now, from, message);
        self.settle(now);
        Ok(())
    }

    fn pass_on(&mut self, now: Moment, from: PeerKey, message: Message) {
        let out = &mut self.out;
        match (message, &mut self.activity) {
            (Message::Knock(table, name), Activity::Lobby(lobby)) => {
                if lobby.table() == table && self.answers.take(now, from) {
                    lobby.answer_knock(now, Visitor { key: from, name }, out);
                }
            }
            (Message::Door(DoorReply::TurnedAway), Activity::Lobby(lobby)) => {
                if lobby.is_shut_out_by(from) {
                    self.give_up(News::LeftLobby(LobbyExit::TurnedAway));
                }
            }
            (Message::Door(reply), _) => self.hear_door(now, from, reply),
            (Message::Presences(reports), Activity::Lobby(lobby)) => {
                let is_news = lobby.hear_presences(now, from, reports, out);
                out.beacon_is_stale |= is_news;
            }
            (Message::AskCharter(id, name), _) => {
                if self.answers.take(now, from)
                    && let (Some(play), out) = self.play_of(id)
                {
                    play.answer_knock(now, Visitor { key: from, name }, out);
                }
            }
            (Message::Charter(outline), _) => self.receive_charter(now, from, *outline),
            (Message::AskPiece(request), Activity::Lobby(lobby))
                if lobby.setup().content.digest == request.digest =>
            {
                lobby.hand_out_piece(now, from, request, out)
            }
            (Message::AskPiece(request), _) => {
                let (mut plays, out) = self.plays(true);
                _ = plays.any(|play| play.hand_out_piece(now, from, request, out));
            }
            (Message::Piece(piece), Activity::Lobby(lobby)) => {
                lobby.receive_piece(now, from, piece, out)
            }
            (Message::Piece(piece), Activity::Approaching(approach)) => {
                if let Some(signed) = approach.receive_piece(now, from, piece, out) {
                    self.begin_match(now, signed);
                }
            }
            (Message::Match(id, message), _) => {
                let is_present = self.is_in(id);
                match self.play_of(id) {
                    (Some(play), out) if is_present => play.receive(now, from, message, out),
                    (Some(play), out) => play.answer_from_the_past(now, from, message, out),
                    (None, _) => {}
                }
            }
            (
                Message::Beacon { .. }
                | Message::Knock(..)
                | Message::Presences(_)
                | Message::Piece(_),
                _,
            ) => {}
        }
    }
}
