//! Keeping everyone supplied. A heartbeat says what its sender holds, and whoever has more sends
//! it, so no message needs to arrive.

use std::collections::BTreeSet;

use super::{Play, parts::MAX_PARTS};
use crate::{
    identity::PeerKey,
    table::{
        Member, MemberSet, Moment,
        door::{Admission, MAX_GUESTS, Visitor},
        output::Outbox,
        record::RoundFault,
        wire::{Heartbeat, MatchMessage, Wish},
    },
};

impl Play {
    pub fn beat(&mut self, now: Moment, out: &mut Outbox) {
        self.attendance.forget_silent(now);
        self.door.forget_old(now);
        self.advance(now, out);
        self.choose_source(now);
        self.send_heartbeat(now, out);
        self.spread_evidence(out);
        self.search_for_ending(now, out);
    }

    pub fn greet(&mut self, now: Moment, peer: PeerKey, out: &mut Outbox) {
        // What was sent on its last link may not have arrived.
        if let Some(follower) = self.attendance.follower_mut(peer) {
            follower.served = None;
        }
        if self.charter.member(peer).is_some() {
            self.send_heartbeat_to(now, [peer], out);
        }
    }

    pub(super) fn send_heartbeat(&self, now: Moment, out: &mut Outbox) {
        let mut to: BTreeSet<_> = self.everyone_else().collect();
        to.extend(self.source.peer());
        self.send_heartbeat_to(now, to, out);
    }

    pub(super) fn send_heartbeat_to(
        &self,
        now: Moment,
        to: impl IntoIterator<Item = PeerKey>,
        out: &mut Outbox,
    ) {
        let (founders, rest): (Vec<_>, Vec<_>) =
            to.into_iter().partition(|&peer| self.charter.member(peer).is_some());
        if !rest.is_empty() {
            self.send(rest, MatchMessage::Heartbeat(self.own_heartbeat(now).into()), out);
        }
        if !founders.is_empty() {
            let heartbeat =
                Heartbeat { watchers: self.own_watchers().collect(), ..self.own_heartbeat(now) };
            self.send(founders, MatchMessage::Heartbeat(heartbeat.into()), out);
        }
    }

    pub(super) fn own_heartbeat(&self, now: Moment) -> Heartbeat {
        Heartbeat {
            round: self.ledger().round(),
            prev: self.ledger().base(),
            steps: self.held.open.steps().keys().copied().collect(),
            early: self.held.early().iter().map(|step| step.by).collect(),
            votes: self.held.open.votes().keys().copied().collect(),
            hears: self.attendance.hears_directly(now, self.others()),
            signs: self.member().is_some(),
            source: self.source.peer(),
            wish: self.wish(),
            refuses: self.choices.consents.refused(),
            dropped: self.ledger().dropped(),
            branched_from: self.ledger().branched_from(),
            has_finished: self.has_finished(),
            only_answers: false,
            name: self.name.clone().filter(|_| self.founder.is_none()),
            asks_for_seat: self.choices.seats.asked(),
            refused_requests: self.choices.seats.refused_requests(),
            watchers: Vec::new(),
            pause: self.timers.pause(),
            stand_ins: self.choices.stand_ins(),
            is_composing: self.timers.are_we_composing(now),
        }
    }

    fn wish(&self) -> Option<Wish> {
        if let Some(set) = self.held.open.branch_wish() {
            Some(Wish::Branch(set))
        } else if self.life.is_recovering() {
            Some(Wish::Recover)
        } else if self.has_stand_in() && !self.choices.is_leaving() {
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
    pub(super) fn heartbeat_of(&self, member: Member) -> Option<&Heartbeat> {
        self.attendance.heartbeat_from(self.charter.key(member))
    }

    /// The other members whose last heartbeat has this wish.
    pub(super) fn wishing(&self, wish: Wish) -> MemberSet {
        self.others().filter(|member| {
            self.heartbeat_of(member).is_some_and(|theirs| theirs.wish == Some(wish))
        })
    }

    /// All other founders, whether or not they are still members, and the watchers.
    pub(super) fn everyone_else(&self) -> impl Iterator<Item = PeerKey> {
        let watchers = self.own_watchers().map(|watcher| watcher.key);
        self.keys(self.charter.founders() - self.us()).chain(watchers)
    }

    pub(super) fn answer_heartbeat(
        &mut self,
        now: Moment,
        from: PeerKey,
        mut theirs: Heartbeat,
        out: &mut Outbox,
    ) {
        if theirs.steps.len().max(theirs.votes.len()).max(theirs.refused_requests.len()) > MAX_PARTS
            || theirs.watchers.len() > MAX_GUESTS
        {
            return tracing::debug!(?from, "a heartbeat is refused: it lists too much");
        }
        // Anyone may tell us the end, but that lets nobody in.
        theirs.only_answers |= theirs.has_finished && !self.may_follow(from);
        let visitor = Visitor { key: from, name: theirs.name.clone() };
        if theirs.only_answers {
            theirs.source = None;
        } else if self.hear_knock(now, visitor) != Some(Admission::LetIn) {
            // A watcher that has the charter from before a restart of ours knocks in this way.
            return tracing::debug!(?from, "a heartbeat is refused: the table is private");
        }
        let sender = self.charter.member(from);
        if sender.is_some_and(|member| self.others().contains(member)) {
            self.attendance.heard_through(now, theirs.hears);
            self.share_guests(&theirs);
            self.hear_pause(theirs.pause);
            match self.ledger().check_place(theirs.round, theirs.prev) {
                Ok(()) => self.supply_parts(from, &theirs, out),
                Err(RoundFault::State) => self.stop_for_desync(now, out),
                // It is in another round, and closed rounds will bring one of us to the other's.
                Err(_) => {}
            }
        }
        if let Some(sender) = sender {
            self.compare_histories(sender, &theirs, out);
        }
        let wanted = self.rounds_wanted(from, &theirs).filter(|_| !theirs.only_answers);
        let is_new = self.attendance.heartbeat_from(from).is_none() && !theirs.only_answers;
        self.attendance.note(now, from, sender.is_some(), theirs);
        if let Some(wanted) = wanted {
            self.serve_rounds(now, wanted, out);
        }
        // Neither a new source nor one who has yet to choose one should wait for the next beat.
        let source = self.choose_source(now);
        let newcomer = (is_new && self.attendance.heartbeat_from(from).is_some()).then_some(from);
        if let Some(first) = source.or(newcomer) {
            let second = newcomer.filter(|&newcomer| newcomer != first);
            self.send_heartbeat_to(now, [first].into_iter().chain(second), out);
        }
    }
}
