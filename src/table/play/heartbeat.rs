//! Keeping everyone supplied. A heartbeat says what its sender holds, and whoever has more sends
//! it, so no message needs to arrive.

use super::{Play, life::Life, parts::MAX_PARTS};
use crate::{
    identity::PeerKey,
    table::{
        Member, MemberSet, Moment,
        output::Outbox,
        record::RoundFault,
        wire::{MatchMessage, Progress, Wish},
    },
};

impl Play {
    pub fn beat(&mut self, now: Moment, out: &mut Outbox) {
        self.attendance.forget_silent(now);
        self.advance(now, out);
        self.choose_source(now);
        self.send_heartbeat(now, out);
        self.spread_evidence(out);
    }

    pub fn greet(&self, now: Moment, peer: PeerKey, out: &mut Outbox) {
        if self.charter.member(peer).is_some() {
            self.send([peer], self.progress(now), out);
        }
    }

    pub(super) fn send_heartbeat(&self, now: Moment, out: &mut Outbox) {
        self.send(self.everyone_else(), self.progress(now), out);
    }

    pub(super) fn progress(&self, now: Moment) -> MatchMessage {
        let source = match self.member() {
            Some(_) => None,
            None => self.attendance.source.peer.or_else(|| self.keys(self.others()).next()),
        };
        MatchMessage::Progress(Box::new(Progress {
            round: self.ledger().round(),
            prev: self.ledger().link(),
            steps: self.held.open.steps.keys().copied().collect(),
            early: self.held.early.iter().map(|step| step.by).collect(),
            votes: self.held.open.votes.keys().copied().collect(),
            hears: self.attendance.hears_directly(now, self.others()),
            source,
            wish: self.wish(),
            refuses: self.choices.refused,
        }))
    }

    fn wish(&self) -> Option<Wish> {
        if let Some(set) = self.held.open.branch_wish {
            Some(Wish::Branch(set))
        } else if matches!(self.life, Life::Recovering(_)) {
            Some(Wish::Recover)
        } else if self.has_stand_in() && !self.choices.leave {
            Some(Wish::Return)
        } else if self.life.is_resuming() {
            Some(Wish::Resume)
        } else {
            None
        }
    }

    /// Whether a bot is keeping our seat.
    pub(super) fn has_stand_in(&self) -> bool {
        self.founder.is_some_and(|me| self.ledger().may_return(me))
    }

    /// Its last one, unless it has fallen silent.
    pub(super) fn heartbeat_of(&self, member: Member) -> Option<&Progress> {
        self.attendance.progress_of(self.charter.key(member))
    }

    /// The other members whose last heartbeat has this wish.
    pub(super) fn wishing(&self, wish: Wish) -> MemberSet {
        self.others().filter(|member| {
            self.heartbeat_of(member).is_some_and(|theirs| theirs.wish == Some(wish))
        })
    }

    /// All other founders, whether or not they are still members, and the watchers.
    pub(super) fn everyone_else(&self) -> impl Iterator<Item = PeerKey> {
        let followers = self.attendance.all().map(|(peer, _)| peer);
        let watchers = followers.filter(|&peer| self.charter.member(peer).is_none());
        self.keys(self.charter.founders() - self.us()).chain(watchers)
    }

    /// Keeps a member that delivers. Otherwise tries the next peer that is ahead.
    fn choose_source(&mut self, now: Moment) {
        let round = self.ledger().round();
        let heard = self.attendance.hears_directly(now, self.others());
        let source = self.attendance.source;
        let current = source.peer.filter(|&peer| self.attendance.progress_of(peer).is_some());
        let is_member = self.keys(heard).any(|peer| Some(peer) == current);
        let has_delivered = source.round_at_last_beat < round;

        let ahead = self.attendance.all().filter(|(_, theirs)| theirs.round > round);
        let ahead = ahead.map(|(peer, _)| peer);
        let next_ahead = ahead.clone().find(|&peer| Some(peer) > current).or(ahead.min());
        let chosen = if is_member && (has_delivered || next_ahead.is_none()) {
            current
        } else {
            next_ahead.or(self.keys(heard).next())
        };
        self.attendance.source.peer = chosen;
        self.attendance.source.round_at_last_beat = round;
    }

    pub(super) fn answer_heartbeat(
        &mut self,
        now: Moment,
        from: PeerKey,
        theirs: Progress,
        out: &mut Outbox,
    ) {
        if theirs.steps.len() > MAX_PARTS || theirs.votes.len() > MAX_PARTS {
            return tracing::debug!(?from, "a heartbeat is refused: it lists too much");
        }
        let sender = self.charter.member(from);
        if sender.is_some_and(|member| self.others().contains(member)) {
            self.attendance.heard_through(now, theirs.hears);
            match self.ledger().check_place(theirs.round, theirs.prev) {
                Ok(()) => self.supply_parts(from, &theirs, out),
                Err(RoundFault::State) => self.stop_for_desync(now, out),
                // It is in another round, and closed rounds will bring one of us to the other's.
                Err(_) => {}
            }
        }
        let wanted = self.rounds_wanted(from, &theirs);
        self.attendance.note(now, from, sender.is_some(), theirs);
        if let Some(wanted) = wanted {
            self.serve_rounds(now, wanted, out);
        }
    }
}
