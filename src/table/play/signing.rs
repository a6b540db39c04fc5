//! What a member signs: its step, votes against the late, and the same step for a smaller set.

use super::Play;
use crate::table::{
    Member, MemberSet, Moment,
    guard::Guard,
    output::Outbox,
    record::{Duty, Entry, Quorum, Signed, Step, Vote, file::Record},
    wire::{MatchMessage, Wish},
};

/// A table of one closes its rounds without waiting for anything. The next call goes on.
const MAX_MOVES_AT_ONCE: usize = 256;

impl Play {
    /// Does all that can be done with what we hold.
    pub(super) fn advance(&mut self, now: Moment, out: &mut Outbox) {
        for _ in 0..MAX_MOVES_AT_ONCE {
            self.keep_time(now);
            self.end_if_settled(now, out);
            self.take_early_steps(now, out);
            let Some(me) = self.member() else { return };
            if self.ended || self.is_recovering(now) || !self.make_a_move(now, me, out) {
                return;
            }
        }
    }

    fn keep_time(&mut self, now: Moment) {
        let members = self.ledger().members();
        let silent = self.attendance.silent(now, self.others());
        let hears_majority = Guard::Majority.demands((members - silent).is_majority_of(members));
        self.majority_since = hears_majority.then(|| self.majority_since.unwrap_or(now));
        self.clock.follow(now, self.chain.ledger().prompt(), !self.missing(now).is_empty());
    }

    /// Returns whether anything happened.
    fn make_a_move(&mut self, now: Moment, me: Member, out: &mut Outbox) -> bool {
        let Some((quorum, since)) = self.open.signed else {
            return self.sign_first_step(now, me, out);
        };
        // Closing comes before shrinking, since it drops fewer.
        if let Some(closed) = self.open.closable(me, self.known_cheats(), self.ledger()) {
            self.close(now, closed, out);
            return true;
        }
        let late = self.late(now, quorum, since);
        self.vote_against(late, me, out);
        let Some(smaller) = self.shrunk(me, quorum, late).or_else(|| self.agreed_branch(quorum))
        else {
            return false;
        };
        let payload = self.open.steps[&(me, quorum)].value.payload.clone();
        self.sign(now, me, smaller, payload, out);
        true
    }

    fn sign_first_step(&mut self, now: Moment, me: Member, out: &mut Outbox) -> bool {
        let payload = self.payload(now, me);
        // An idle table runs no rounds, so it takes one to drop somebody.
        let someone_is_gone = !self.is_resting() && !self.missing(now).is_empty();
        let is_needed = !payload.is_empty()
            || !self.open.steps.is_empty()
            || self.ledger().round_is_due()
            || someone_is_gone;
        if is_needed {
            if matches!(self.ledger().duty(me), Duty::Free) {
                self.hand_in_answers(out);
                self.intent.adjourn = None;
            }
            self.sign(now, me, Quorum::of(self.ledger().members()), payload, out);
        }
        is_needed
    }

    fn payload(&self, now: Moment, me: Member) -> Vec<Entry> {
        let ledger = self.ledger();
        match ledger.duty(me) {
            Duty::Reveal(share) => {
                let next = share.next().own_commitment(&self.identity);
                vec![Entry::Reveal(share.secret(&self.identity), next)]
            }
            Duty::Commit(share) => vec![Entry::Commit(share.own_commitment(&self.identity))],
            Duty::Free if ledger.winners().is_some() => Vec::new(),
            Duty::Free => {
                let expired =
                    self.clock.expired(now).filter(|&prompt| !ledger.has_timed_out(me, prompt));
                let is_done = self.parting_since.is_some() || ledger.held_by(me).is_empty();
                let mut payload = self.answers();
                payload.extend(expired.map(Entry::TimeOut));
                payload.extend((is_done && !self.others().is_empty()).then_some(Entry::Leave));
                payload.extend(self.to_admit(me).iter().map(Entry::Admit));
                payload.extend(self.word_on_adjourning());
                payload
            }
        }
    }

    /// Former members that ask for their seats back, and have nearly caught up.
    fn to_admit(&self, me: Member) -> MemberSet {
        const NEARLY: u64 = 1000;
        let ledger = self.ledger();
        (self.charter.founders() - ledger.members()).filter(|returner| {
            let progress = self.attendance.progress_of(self.charter.key(returner));
            progress.is_some_and(|p| {
                p.wish == Some(Wish::Return)
                    && self.link_at(p.round) == Some(p.prev)
                    && p.round.0.saturating_add(NEARLY) >= ledger.round().0
            }) && ledger.may_return(returner)
                && !ledger.has_admitted(me, returner)
                && !self.cheats.contains_key(&returner)
        })
    }

    fn word_on_adjourning(&self) -> Option<Entry> {
        if self.ledger().is_adjourned() {
            let all_are_back =
                self.intent.resume && self.others().is_subset(self.wishing(Wish::Resume));
            return (all_are_back || self.intent.insist).then_some(Entry::PlayOn);
        }
        self.intent.adjourn.map(|agree| if agree { Entry::Adjourn } else { Entry::PlayOn })
    }

    /// The other members whose last heartbeat has this wish.
    pub(super) fn wishing(&self, wish: Wish) -> MemberSet {
        self.others().filter(|member| {
            let progress = self.attendance.progress_of(self.charter.key(member));
            progress.is_some_and(|progress| progress.wish == Some(wish))
        })
    }

    fn sign(
        &mut self,
        now: Moment,
        me: Member,
        quorum: Quorum,
        payload: Vec<Entry>,
        out: &mut Outbox,
    ) {
        let ledger = self.ledger();
        let step = Step {
            match_id: self.id(),
            round: ledger.round(),
            prev: ledger.link(),
            quorum,
            payload,
        };
        let step = Signed::new(step, me, &self.identity);
        out.record(self.id(), &Record::Step(step.clone()));
        let votes = self.open.votes.values().cloned().collect();
        self.send(
            self.keys(self.others()),
            MatchMessage::Parts { steps: vec![step.clone()], votes },
            out,
        );
        self.open.note_own(now, step);
    }

    /// The grace time runs only while we hear a majority. Otherwise it may be us who are cut off,
    /// and those that we lack deserve their full time once we are back.
    pub(super) fn grace_ends(&self, since: Moment) -> Option<Moment> {
        self.majority_since.map(|heard| since.max(heard) + self.charter.table_settings.grace)
    }

    fn late(&self, now: Moment, quorum: Quorum, since: Moment) -> MemberSet {
        let Some(deadline) = self.grace_ends(since).filter(|_| !self.is_resting()) else {
            return MemberSet::EMPTY;
        };
        let silent = self.attendance.silent(now, self.others());
        let lacking = self.open.lacking(quorum);
        let overdue = lacking.filter(|member| {
            now >= deadline && (Guard::LateDespiteHeartbeats.in_force() || silent.contains(member))
        });
        overdue | (self.written_off(now) & quorum.set)
    }

    fn vote_against(&mut self, late: MemberSet, me: Member, out: &mut Outbox) {
        let members = self.ledger().members();
        for against in (late - self.open.accused_by(me)).iter() {
            let rest = (members - self.open.accused_by(me)).without(against);
            if !Guard::Majority.demands(rest.is_majority_of(members)) {
                return;
            }
            let ledger = self.ledger();
            let vote =
                Vote { match_id: self.id(), round: ledger.round(), prev: ledger.link(), against };
            let vote = Signed::new(vote, me, &self.identity);
            out.record(self.id(), &Record::Vote(vote.clone()));
            let parts = MatchMessage::Parts { steps: Vec::new(), votes: vec![vote.clone()] };
            self.send(self.keys(self.others()), parts, out);
            self.open.votes.insert((me, against), vote);
        }
    }

    fn shrunk(&self, me: Member, quorum: Quorum, late: MemberSet) -> Option<Quorum> {
        let ledger = self.ledger();
        let mut condemned = ledger.condemned(self.open.votes.values());
        if !Guard::VotesBeforeShrinking.in_force() {
            condemned = late;
        }
        if !Guard::VotesBeforeFollowing.in_force() {
            let shunned = self.open.steps.keys().map(|(_, theirs)| ledger.members() - theirs.set);
            condemned = shunned.fold(condemned, |all, more| all | more);
        }
        let without = |set: MemberSet, member| {
            Some(set.without(member)).filter(|&rest| ledger.allows_quorum(Quorum::of(rest)))
        };
        let set = if Guard::SetsOnlyShrink.in_force() {
            // One at a time, so that everyone has one set of each size, and crossings can be seen.
            without(quorum.set, (condemned.without(me) & quorum.set).first()?)?
        } else {
            condemned
                .without(me)
                .iter()
                .fold(ledger.members(), |set, member| without(set, member).unwrap_or(set))
        };
        (set != quorum.set && !quorum.branch).then_some(Quorum::of(set))
    }

    pub(super) fn wish_to_branch(&mut self, now: Moment, out: &mut Outbox) {
        if let Some(present) = self.possible_branch(now) {
            self.open.branch_wish = Some(present);
            self.send_progress(now, out);
        }
    }

    /// A branch is signed only when all in it want it, since a signature cannot be withdrawn.
    fn agreed_branch(&self, current: Quorum) -> Option<Quorum> {
        let set = self.open.branch_wish.filter(|set| set.is_subset(current.set))?;
        let branch = Quorum { set, branch: true };
        let undecided =
            (self.open.lacking(branch) & self.others()) - self.wishing(Wish::Branch(set));
        (undecided.is_empty() && branch != current).then_some(branch)
    }
}
