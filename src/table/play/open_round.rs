//! The steps and votes that a peer holds for the round that has not closed yet.

use std::collections::BTreeMap;

use crate::{
    rules::index::Index,
    table::{
        Member, MemberSet, Moment,
        guard::Guard,
        record::{ClosedRound, ClosingNotice, Ledger, Quorum, Signed, Step, Vote},
    },
};

#[derive(Debug, Default)]
pub struct OpenRound {
    pub steps: BTreeMap<(Member, Quorum), Signed<Step>>,
    /// By voter and accused.
    pub votes: BTreeMap<(Member, Member), Signed<Vote>>,
    /// Our own latest quorum, and when we signed it.
    pub signed: Option<(Quorum, Moment)>,
    /// When we first signed.
    pub opened: Option<Moment>,
    /// The members that we have chosen to go on with, should they choose so too.
    pub branch_wish: Option<MemberSet>,
    /// The conflicting closings for which this round was opened again.
    pub dispute: Vec<Signed<ClosingNotice>>,
}

impl OpenRound {
    pub fn steps_by(&self, member: Member) -> impl Iterator<Item = &Signed<Step>> {
        self.steps.values().filter(move |step| step.by == member)
    }

    /// An honest member's sets only shrink, so it signs no more steps than there are members.
    pub fn has_room_for(&self, member: Member) -> bool {
        self.steps_by(member).count() < Member::COUNT
    }

    pub fn note_own(&mut self, now: Moment, step: Signed<Step>) {
        self.signed = Some((step.value.quorum, now));
        self.opened.get_or_insert(now);
        self.steps.insert((step.by, step.value.quorum), step);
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

    /// The round as `me` may close it: with its smallest set that can still be fully signed. So
    /// members that have shrunk to sets which cross do not wait for each other for ever.
    pub fn closable(&self, me: Member, cheats: MemberSet, ledger: &Ledger) -> Option<ClosedRound> {
        let signed = self.steps_by(me).map(|step| step.value.quorum);
        let alive = signed.filter(|&quorum| {
            quorum.branch || !Guard::CrossedSets.in_force() || !self.is_dead(quorum, cheats)
        });
        let quorum = alive.min_by_key(|quorum| quorum.set.len())?;
        // No step of a cheat counts, or it could outrun the votes against it.
        self.complete(quorum, ledger).filter(|_| (quorum.set & cheats).is_empty())
    }

    fn complete(&self, quorum: Quorum, ledger: &Ledger) -> Option<ClosedRound> {
        if !self.lacking(quorum).is_empty() || !ledger.is_justified(quorum, self.votes.values()) {
            return None;
        }
        let steps = quorum.set.iter().map(|member| &self.steps[&(member, quorum)]);
        let needed = self.votes.values().filter(|vote| !quorum.set.contains(vote.value.against));
        Some(ClosedRound {
            number: ledger.round(),
            prev: ledger.link(),
            quorum,
            payloads: steps.clone().map(|step| step.value.payload.clone()).collect(),
            signatures: steps.map(|step| step.signature).collect(),
            votes: needed.cloned().collect(),
        })
    }
}
