//! Who gets into the lobby, and whose word counts there.

use super::{
    Lobby, MAX_TIME_JUMP,
    neighbours::MAX_NEIGHBOURS,
    roster::{self, Presences},
};
use crate::{
    identity::PeerKey,
    table::{
        Moment,
        door::{Admission, Visitor},
        output::Outbox,
        presence::{LogicalTime, Presence, Voucher},
        wire::{DoorReply, Message, PresenceReport},
    },
};

pub const MAX_VOUCHERS: usize = 8;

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
                let reports = others.filter_map(|&owner| self.report_of(now, owner)).collect();
                let voucher =
                    self.setup().is_private().then(|| Voucher::new(&self.own, key, &self.identity));
                DoorReply::Welcome(reports, voucher)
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
        out: &mut Outbox,
    ) -> bool {
        let mut is_news = false;
        for report in reports.into_iter().take(MAX_NEIGHBOURS) {
            let (owner, theirs) = (report.owner, &report.signed.presence);
            if owner == self.identity.key() || theirs.table != self.own.table {
                continue;
            }
            is_news |= self.honour_vouchers(&theirs.vouchers);
            if self.may_enter(owner) {
                is_news |= self.neighbours.hear(now, from, report);
            } else if owner == from {
                self.take_for_knock(now, owner, theirs, out);
            }
        }
        is_news
    }

    /// Returns whether they have let anybody in.
    fn honour_vouchers(&mut self, vouchers: &[Voucher]) -> bool {
        let known = self.door.guests().len();
        for voucher in vouchers.iter().take(MAX_VOUCHERS) {
            if !self.may_enter(voucher.guest)
                && self.is_trusted(voucher.by, voucher.host)
                && !roster::is_removed(voucher.by, &self.presences)
            {
                if !voucher.is_genuine(self.own.table) {
                    break;
                }
                self.door.let_in(voucher.guest);
            }
        }
        self.door.guests().len() > known
    }

    /// It takes itself for seated, as one does who was away while the table was made private. Unless
    /// our players are asked about it, it would wait for ever.
    fn take_for_knock(&mut self, now: Moment, key: PeerKey, theirs: &Presence, out: &mut Outbox) {
        let name = theirs.claims.first().map(|claim| claim.player.name.clone());
        if self.door.knock(now, Visitor { key, name }) == Admission::TurnedAway {
            out.send([key], &Message::Door(DoorReply::TurnedAway));
        }
    }

    /// Whether a refusal from that peer sends us away. It must have sat here with us, at a table
    /// that is not our own, and nobody here may be talking to us.
    pub fn is_shut_out_by(&self, peer: PeerKey) -> bool {
        self.neighbours.awaited().any(|known| known == peer)
            && self.own.host.is_some()
            && self.others().next().is_none()
    }

    /// A stranger can pose as the table to one who knocks. So a guest counts only if its host is
    /// a guest too, or it could bring the stranger's guests and settings in with it.
    fn is_trusted(&self, peer: PeerKey, host: Option<PeerKey>) -> bool {
        self.may_enter(peer) && host.is_none_or(|host| self.may_enter(host))
    }

    pub(super) fn credible_presences(&self) -> Presences {
        let horizon = LogicalTime(self.time.0 + MAX_TIME_JUMP);
        let credible = self.neighbours.presences().filter(|&(peer, presence)| {
            self.is_trusted(peer, presence.host)
                && presence.latest_change() <= horizon
                && (presence.setup == self.own.setup
                    || presence.setup.is_playable_with(self.rulebooks))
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
