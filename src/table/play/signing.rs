//! What a member signs: its step, votes against the late, and the same step for a smaller set.

use super::{Play, open_round::OwnStep};
use crate::table::{
    Member, MemberSet, Moment,
    guard::{Guard, invariant},
    output::Outbox,
    record::{Duty, Entry, Quorum, Signed, Step, Vote, file::Record},
    wire::{MatchMessage, Wish},
};

impl Play {
    /// Returns whether anything happened.
    pub(super) fn make_a_move(&mut self, now: Moment, me: Member, out: &mut Outbox) -> bool {
        let Some(own) = self.held.open.own() else {
            return self.sign_first_step(now, me, out);
        };
        // Rule "close". It comes before shrinking, since it drops fewer.
        if let Some(closed) = self.held.open.closable(me, self.known_cheats(), self.ledger()) {
            self.close(now, closed, out);
            return true;
        }
        // Rule "shrink": votes first, and a smaller set only once they are a majority's.
        let mut shrunk = None;
        if !self.life.must_branch() {
            let late = self.late(now, own);
            self.vote_against(late, me, out);
            shrunk = self.shrunk(me, own.quorum, late);
        }
        let Some(smaller) = shrunk.or_else(|| self.agreed_branch(own.quorum)) else {
            return false;
        };
        tracing::debug!(round = %self.ledger().round(), ?smaller, "signing for a smaller set");
        // Another payload in the same round would be proof of cheating.
        let payload = self.held.open.steps()[&(me, own.quorum)].value.payload.clone();
        self.sign(now, me, smaller, payload, out);
        true
    }

    fn sign_first_step(&mut self, now: Moment, me: Member, out: &mut Outbox) -> bool {
        let payload = self.payload(now, me);
        let another_has_opened = !self.held.open.steps().is_empty();
        // An idle table runs no rounds, so it takes one to drop somebody.
        let someone_is_gone = !self.is_resting() && !self.missing(now).is_empty();
        let is_needed = !payload.is_empty()
            || another_has_opened
            || self.ledger().round_is_due()
            || someone_is_gone;
        if !is_needed {
            return false;
        }
        if matches!(self.ledger().duty(me), Duty::Free) {
            self.hand_in_answers(out);
            self.choices.forget_signed_words();
        }
        let branch = self.must_branch_with_all();
        self.sign(now, me, Quorum { set: self.ledger().members(), branch }, payload, out);
        true
    }

    fn sign(
        &mut self,
        now: Moment,
        me: Member,
        quorum: Quorum,
        payload: Vec<Entry>,
        out: &mut Outbox,
    ) {
        let (round, prev) = (self.ledger().round(), self.ledger().base());
        invariant("nothing is signed while a forgotten step may exist", || self.life.may_sign());
        invariant("a member signs one payload in a round", || {
            self.held.open.steps_by(me).all(|step| step.value.payload == payload)
        });
        invariant("a set holds its signer, and lies within its last", || {
            quorum.set.contains(me) && quorum.set.is_subset(self.current_set())
        });
        invariant("a set is a majority, or else a branch", || {
            quorum.branch || quorum.set.is_majority_of(self.ledger().members())
        });
        let step = Step { match_id: self.id(), round, prev, quorum, payload };
        let step = Signed::new(step, me, &self.identity);
        // Rule "disk": after a restart we must not sign another payload.
        self.record(&Record::Step(step.clone()), out);
        // The votes go along, since they are what allows a smaller set.
        let votes = self.held.open.votes().values().cloned().collect();
        let parts = MatchMessage::Parts { steps: vec![step.clone()], votes };
        self.send(self.keys(self.others()), parts, out);
        self.held.open.note_own(now, step);
    }

    /// The members that we count in the open round.
    pub(super) fn current_set(&self) -> MemberSet {
        self.held.open.own().map_or(self.ledger().members(), |own| own.quorum.set)
    }

    /// The grace time runs only while we hear a majority. Otherwise it may be us who are cut off,
    /// and those that we lack deserve their full time once we are back.
    pub(super) fn grace_ends(&self, own: OwnStep) -> Option<Moment> {
        let start = own.signed_at.max(self.attendance.majority_since()?);
        Some(start + self.charter.table_settings.grace)
    }

    fn late(&self, now: Moment, own: OwnStep) -> MemberSet {
        let Some(deadline) = self.grace_ends(own) else { return MemberSet::EMPTY };
        if self.is_resting() {
            return MemberSet::EMPTY;
        }
        let mut late = self.written_off(now) & own.quorum.set;
        if now >= deadline {
            // Heartbeats are no excuse, or a member could stall the table by sending only those.
            let silent = self.silent(now);
            let is_late =
                |member| Guard::LateDespiteHeartbeats.in_force() || silent.contains(member);
            late = late | self.held.open.lacking(own.quorum).filter(is_late);
        }
        late
    }

    fn vote_against(&mut self, late: MemberSet, me: Member, out: &mut Outbox) {
        let members = self.ledger().members();
        for against in (late - self.held.open.accused_by(me)).iter() {
            // Rule "shrink": never against so many that the rest are no majority.
            let rest = (members - self.held.open.accused_by(me)).without(against);
            if !Guard::Majority.demands(rest.is_majority_of(members)) {
                return;
            }
            let (round, prev) = (self.ledger().round(), self.ledger().base());
            invariant("a member votes only against the others", || self.others().contains(against));
            tracing::debug!(%round, ?against, "voting against a late member");
            let vote = Vote { match_id: self.id(), round, prev, against };
            let vote = Signed::new(vote, me, &self.identity);
            self.keep_vote(vote, self.others(), out);
        }
    }

    /// Our set less one member against whom a majority has voted, if there is one.
    fn shrunk(&self, me: Member, quorum: Quorum, late: MemberSet) -> Option<Quorum> {
        if quorum.branch {
            return None;
        }
        let condemned = self.condemned(late).without(me);
        let smaller = if Guard::SetsOnlyShrink.in_force() {
            // One at a time, so that everyone has one set of each size, and crossings can be seen.
            quorum.set.without((condemned & quorum.set).first()?)
        } else {
            self.largest_cut(condemned)
        };
        let smaller = Quorum::of(smaller);
        (smaller != quorum && self.ledger().allows_quorum(smaller)).then_some(smaller)
    }

    fn condemned(&self, late: MemberSet) -> MemberSet {
        let ledger = self.ledger();
        let mut condemned = ledger.condemned(self.held.open.votes().values());
        // The rest runs only in the tests that take these guards out.
        if !Guard::VotesBeforeShrinking.in_force() {
            condemned = late;
        }
        if !Guard::VotesBeforeFollowing.in_force() {
            for (_, theirs) in self.held.open.steps().keys() {
                condemned = condemned | (ledger.members() - theirs.set);
            }
        }
        condemned
    }

    /// All members less as many of these as leaves a majority, whatever we have signed before.
    /// Only the tests that take [`Guard::SetsOnlyShrink`] out get here.
    fn largest_cut(&self, condemned: MemberSet) -> MemberSet {
        let mut set = self.ledger().members();
        for member in condemned.iter() {
            if self.ledger().allows_quorum(Quorum::of(set.without(member))) {
                set.remove(member);
            }
        }
        set
    }

    pub(super) fn wish_to_branch(&mut self, now: Moment, out: &mut Outbox) {
        if let Some(present) = self.possible_branch(now) {
            self.held.open.wish_to_branch(present);
            self.send_heartbeat(now, out);
        }
    }

    /// A branch is signed only when all in it want it, since a signature cannot be withdrawn.
    fn agreed_branch(&self, current: Quorum) -> Option<Quorum> {
        // One that drops nobody needs no player's word but that of the first to sign it.
        let with_all = Quorum { set: self.ledger().members(), branch: true };
        if current == Quorum::of(with_all.set) && self.held.open.lacking(with_all) != with_all.set {
            return Some(with_all);
        }
        let branch = Quorum { set: self.held.open.branch_wish()?, branch: true };
        if branch == current || !branch.set.is_subset(current.set) {
            return None;
        }
        let unsigned = self.held.open.lacking(branch) & self.others();
        unsigned.is_subset(self.wishing(Wish::Branch(branch.set))).then_some(branch)
    }
}
