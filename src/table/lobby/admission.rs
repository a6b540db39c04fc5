//! Who gets into the lobby, and whose word counts there.

use super::{Lobby, MAX_TIME_JUMP, neighbours::MAX_NEIGHBOURS, roster::Presences};
use crate::{
    identity::PeerKey,
    table::{
        Moment,
        door::{Admission, Visitor},
        output::Outbox,
        presence::{LogicalTime, Presence},
        wire::{DoorReply, Message, PresenceReport},
    },
};

impl Lobby {
    pub(super) fn may_enter(&self, peer: PeerKey) -> bool {
        !self.setup().is_private() || self.door.has_let_in(peer)
    }

    pub fn answer_knock(&mut self, now: Moment, visitor: Visitor, out: &mut Outbox) {
        let key = visitor.key;
        let admission =
            if self.may_enter(key) { Admission::LetIn } else { self.door.knock(now, visitor) };
        let reply = match admission {
            Admission::LetIn => {
                let others = self.presences.keys().filter(|&&owner| owner != key);
                DoorReply::Welcome(others.filter_map(|&owner| self.report_of(now, owner)).collect())
            }
            Admission::Undecided => DoorReply::Wait(self.roster.peers()),
            Admission::TurnedAway => DoorReply::TurnedAway,
        };
        out.send([key], &Message::Door(reply));
    }

    /// Returns whether they say anything new.
    pub fn hear_presences(
        &mut self,
        now: Moment,
        from: PeerKey,
        reports: Vec<PresenceReport>,
    ) -> bool {
        let mut is_news = false;
        for report in reports.into_iter().take(MAX_NEIGHBOURS) {
            if report.owner != self.identity.key() && self.may_enter(report.owner) {
                is_news |= self.neighbours.hear(now, from, self.own.table, report);
            }
        }
        is_news
    }

    /// A stranger can pose as the table to one who knocks. So a guest counts only if its host is
    /// a guest too, or it could bring the stranger's guests and settings in with it.
    fn is_trusted(&self, peer: PeerKey, presence: &Presence) -> bool {
        self.may_enter(peer) && presence.host.is_none_or(|host| self.may_enter(host))
    }

    pub(super) fn credible_presences(&self) -> Presences {
        let horizon = LogicalTime(self.time.0 + MAX_TIME_JUMP);
        let credible = self.neighbours.presences().filter(|&(peer, presence)| {
            self.is_trusted(peer, presence)
                && presence.latest_change() <= horizon
                && (presence.setup == self.own.setup || presence.setup.fits(self.rulebook))
        });
        credible.map(|(peer, presence)| (peer, presence.clone())).collect()
    }

    /// Whom one player has let in is everybody's guest.
    pub(super) fn share_guests(&mut self) {
        let seated = self.roster.peers();
        let presences = seated.iter().filter_map(|peer| self.presences.get(peer));
        if self.own.setup.is_private() {
            let guests = presences.flat_map(|presence| &presence.guests);
            guests.for_each(|&guest| self.door.let_in(guest));
        } else {
            let hosts = presences.filter_map(|presence| presence.host);
            self.door.keep_only(seated.iter().copied().chain(hosts));
        }
    }
}
