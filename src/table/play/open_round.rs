//! The steps and votes that a peer holds for rounds that have not closed yet.

use std::collections::BTreeMap;

use crate::{
    rules::index::Index,
    table::{
        Digest, Member, MemberSet, Moment,
        guard::Guard,
        record::{ClosedRound, ClosingNotice, Ledger, Quorum, Signed, Step, Vote},
    },
};

#[derive(Debug, Default)]
pub struct HeldParts {
    pub open: OpenRound,
    /// What we held of the last round, in case it is opened again.
    last: OpenRound,
    /// What we had signed on top of rounds that we took back, by their history. Should one of them
    /// come back, we must not sign anything else there.
    abandoned: BTreeMap<Digest, OpenRound>,
    /// Genuine steps for rounds that we have not reached.
    early: Vec<Signed<Step>>,
}

impl HeldParts {
    pub fn early(&self) -> &[Signed<Step>] {
        &self.early
    }

    pub fn keep_early(&mut self, step: Signed<Step>) {
        self.early.push(step);
    }

    pub fn take_early(&mut self, is_taken: impl Fn(&Signed<Step>) -> bool) -> Vec<Signed<Step>> {
        self.early.extract_if(.., |step| is_taken(step)).collect()
    }

    /// The open round has closed, and led to that history.
    pub fn open_next(&mut self, history: Digest) {
        let next = self.abandoned.remove(&history).unwrap_or_default();
        self.last = std::mem::replace(&mut self.open, next);
    }

    /// The last round, which had led to that history, is open again.
    pub fn reopen_last(&mut self, history: Digest, dispute: Vec<Signed<ClosingNotice>>) {
        let on_top = std::mem::replace(&mut self.open, std::mem::take(&mut self.last));
        self.abandoned.insert(history, on_top);
        self.open.dispute = dispute;
    }
}

/// Our latest step in a round.
#[derive(Debug, Clone, Copy)]
pub struct OwnStep {
    pub quorum: Quorum,
    pub signed_at: Moment,
    /// When we signed our first.
    pub opened_at: Moment,
}

#[derive(Debug, Default)]
pub struct OpenRound {
    steps: BTreeMap<(Member, Quorum), Signed<Step>>,
    /// By voter and accused.
    votes: BTreeMap<(Member, Member), Signed<Vote>>,
    own: Option<OwnStep>,
    /// The members that we have chosen to go on with, should they choose so too.
    branch_wish: Option<MemberSet>,
    /// The conflicting closings for which this round was opened again.
    dispute: Vec<Signed<ClosingNotice>>,
}

impl OpenRound {
    pub fn steps(&self) -> &BTreeMap<(Member, Quorum), Signed<Step>> {
        &self.steps
    }

    pub fn votes(&self) -> &BTreeMap<(Member, Member), Signed<Vote>> {
        &self.votes
    }

    pub fn own(&self) -> Option<OwnStep> {
        self.own
    }

    pub fn dispute(&self) -> &[Signed<ClosingNotice>] {
        &self.dispute
    }

    pub fn branch_wish(&self) -> Option<MemberSet> {
        self.branch_wish
    }

    pub fn wish_to_branch(&mut self, with: MemberSet) {
        self.branch_wish = Some(with);
    }

    pub fn steps_by(&self, member: Member) -> impl Iterator<Item = &Signed<Step>> {
        self.steps.values().filter(move |step| step.by == member)
    }

    /// An honest member's sets only shrink, so it signs no more steps than there are members.
    pub fn has_room_for(&self, member: Member) -> bool {
        self.steps_by(member).count() < Member::COUNT
    }

    pub fn note_own(&mut self, now: Moment, step: Signed<Step>) {
        let opened_at = self.own.map_or(now, |own| own.opened_at);
        self.own = Some(OwnStep { quorum: step.value.quorum, signed_at: now, opened_at });
        self.note_step(step);
    }

    pub fn note_step(&mut self, step: Signed<Step>) {
        self.steps.insert((step.by, step.value.quorum), step);
    }

    pub fn note_vote(&mut self, vote: Signed<Vote>) {
        self.votes.insert((vote.by, vote.value.against), vote);
    }

    pub fn lacking(&self, quorum: Quorum) -> MemberSet {
        quorum.set.filter(|member| !self.steps.contains_key(&(member, quorum)))
    }

    pub fn accused_by(&self, voter: Member) -> MemberSet {
        self.votes.keys().filter(|(by, _)| *by == voter).map(|&(_, accused)| accused).collect()
    }

    /// Whether a member of the quorum can no longer sign it, having signed a set that crosses it.
    fn is_dead(&self, quorum: Quorum, cheats: MemberSet) -> bool {
        let crosses =
            |other: MemberSet| !other.is_subset(quorum.set) && !quorum.set.is_subset(other);
        self.steps
            .keys()
            .any(|(by, theirs)| (quorum.set - cheats).contains(*by) && crosses(theirs.set))
    }

    /// The round as `me` may close it. Rule "crossed sets": that is with its smallest set that can
    /// still be fully signed, or members whose sets cross would wait for each other for ever.
    pub fn closable(&self, me: Member, cheats: MemberSet, ledger: &Ledger) -> Option<ClosedRound> {
        let signed = self.steps_by(me).map(|step| step.value.quorum);
        let alive = signed.filter(|&quorum| {
            quorum.branch || !Guard::CrossedSets.in_force() || !self.is_dead(quorum, cheats)
        });
        let quorum = alive.min_by_key(|quorum| (quorum.set.len(), !quorum.branch))?;
        // No step of a cheat counts, or it could outrun the votes against it.
        if quorum.set.meets(cheats) {
            return None;
        }
        self.complete(quorum, ledger)
    }

    fn complete(&self, quorum: Quorum, ledger: &Ledger) -> Option<ClosedRound> {
        if !self.lacking(quorum).is_empty() || !ledger.is_justified(quorum, self.votes.values()) {
            return None;
        }
        let steps = quorum.set.iter().map(|member| &self.steps[&(member, quorum)]);
        let needed = self.votes.values().filter(|vote| !quorum.set.contains(vote.value.against));
        Some(ClosedRound {
            number: ledger.round(),
            prev: ledger.base(),
            quorum,
            payloads: steps.clone().map(|step| step.value.payload.clone()).collect(),
            signatures: steps.map(|step| step.signature).collect(),
            votes: needed.cloned().collect(),
        })
    }
}
