//! Who may follow the match without playing in it, and what they need to begin.

use std::collections::BTreeMap;

use super::Play;
use crate::{
    identity::PeerKey,
    table::{
        Moment, Name,
        door::{Admission, MAX_GUESTS, Visitor},
        output::Outbox,
        transfer::Stock,
        wire::{DoorReply, Heartbeat, Message, PieceRequest, Watcher},
    },
};

impl Play {
    pub fn introduce(&mut self, name: Option<Name>) {
        self.name = name;
    }

    pub fn is_private(&self) -> bool {
        self.charter.table_settings.is_private
    }

    /// Nobody else is sent the charter, the content or a round.
    pub(super) fn may_follow(&self, peer: PeerKey) -> bool {
        !self.is_private() || self.charter.member(peer).is_some() || self.door.has_let_in(peer)
    }

    pub fn answer_knock(&mut self, now: Moment, visitor: Visitor, out: &mut Outbox) {
        let key = visitor.key;
        let reply = match self.hear_knock(now, visitor) {
            Some(Admission::LetIn) => {
                Message::Charter(self.charter.signed.without_content().into())
            }
            Some(Admission::Undecided) => {
                Message::Door(DoorReply::Wait(self.keys(self.ledger().members()).collect()))
            }
            Some(Admission::TurnedAway) => Message::Door(DoorReply::TurnedAway),
            None => return,
        };
        out.send([key], &reply);
    }

    /// None if it is not for us to say.
    pub(super) fn hear_knock(&mut self, now: Moment, visitor: Visitor) -> Option<Admission> {
        if self.may_follow(visitor.key) {
            return Some(Admission::LetIn);
        }
        (self.member().is_some() && !self.life.has_ended()).then(|| self.door.knock(now, visitor))
    }

    /// Returns whether it is this match's content.
    pub fn hand_out_piece(
        &mut self,
        now: Moment,
        to: PeerKey,
        request: PieceRequest,
        out: &mut Outbox,
    ) -> bool {
        let digest = self.charter.setup.content.digest;
        let is_ours = request.digest == digest && self.may_follow(to);
        if is_ours {
            self.uploads.note(now, to, request);
            self.uploads.serve(digest, Stock::Whole(&self.charter.content), out);
        }
        is_ours
    }

    /// Those that we hear ourselves.
    pub(super) fn own_watchers(&self) -> impl Iterator<Item = Watcher> {
        let strangers = self
            .attendance
            .heartbeats()
            .filter(|&(peer, theirs)| self.charter.member(peer).is_none() && !theirs.only_answers);
        strangers.map(|(key, theirs)| Watcher {
            key,
            name: theirs.name.clone(),
            asks_for_seat: self.request_of(key, theirs),
            is_guest: self.door.has_let_in(key),
        })
    }

    /// Whom one member has let in is everybody's guest.
    pub(super) fn share_guests(&mut self, members_heartbeat: &Heartbeat) {
        let guests = members_heartbeat.watchers.iter().filter(|watcher| watcher.is_guest);
        guests.take(MAX_GUESTS).for_each(|guest| self.door.let_in(guest.key));
    }

    /// At an open table, the watchers whom no player has let in.
    pub(super) fn passers_by(&self) -> Vec<Visitor> {
        let strangers = self.watchers().into_iter().filter(|it| !self.door.has_let_in(it.key));
        strangers.map(|Watcher { key, name, .. }| Visitor { key, name }).collect()
    }

    /// Those that any member hears.
    pub(super) fn watchers(&self) -> Vec<Watcher> {
        let heartbeats = self.others().iter().filter_map(|member| self.heartbeat_of(member));
        let theirs = heartbeats.flat_map(|heartbeat| heartbeat.watchers.iter().cloned());
        let all = theirs.chain(self.own_watchers());
        let by_key: BTreeMap<_, _> = all.map(|watcher| (watcher.key, watcher)).collect();
        by_key.into_values().filter(|watcher| self.charter.member(watcher.key).is_none()).collect()
    }
}
