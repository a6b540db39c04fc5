//! A member that is proven to cheat gets no grace time. If its two payloads have made the honest
//! members close one round in two ways, they open that round again and close it without the cheat.

use super::Play;
use crate::{
    rules::index::Index,
    table::{
        Member, MemberSet, Moment,
        output::Outbox,
        record::{ClosedRound, ClosingNotice, Proof, Signed, Step, file::Record},
        wire::MatchMessage,
    },
};
use std::collections::BTreeMap;

/// The newest proof that we hold against each member.
#[derive(Debug, Default)]
pub struct Cheats(BTreeMap<Member, Proof>);

impl Cheats {
    pub fn note(&mut self, proof: Proof) {
        self.0.insert(proof.step().by, proof);
    }

    pub fn keep_to(&mut self, founders: MemberSet) {
        self.0.retain(|&cheat, _| founders.contains(cheat));
    }
}

impl Play {
    pub(super) fn known_cheats(&self) -> MemberSet {
        self.cheats.0.keys().copied().collect()
    }

    pub(super) fn convict(&mut self, proof: Proof, out: &mut Outbox) {
        let step = proof.step();
        let is_newer = |known: &Proof| known.step().value.round < step.value.round;
        let may_have_split_a_round = matches!(proof, Proof::TwoPayloads(_));
        let is_news = self
            .cheats
            .0
            .get(&step.by)
            .is_none_or(|known| may_have_split_a_round && is_newer(known));
        if is_news && step.value.round <= self.ledger().round() {
            tracing::warn!(member = ?step.by, round = %step.value.round, "proof of cheating");
            self.record(&Record::Cheating(proof.clone()), out);
            self.cheats.note(proof);
            self.spread_evidence(out);
        }
    }

    pub(super) fn look_for_two_payloads(
        &mut self,
        closed: &ClosedRound,
        held: Vec<Signed<Step>>,
        out: &mut Outbox,
    ) {
        if held.is_empty() {
            return;
        }
        // An older copy of our file may have led us to sign a past round again. Nobody takes such a
        // step, so it does no harm unless we turn ourselves in.
        let us = self.us();
        for step in closed.steps(self.id()).filter(|step| !us.contains(step.by)) {
            if let Some(proof) = held.iter().find_map(|known| Proof::two_payloads(known, &step)) {
                self.convict(proof, out);
            }
        }
    }

    pub(super) fn spread_evidence(&self, out: &mut Outbox) {
        let proofs: Vec<_> = (self.known_cheats() & self.others())
            .iter()
            .map(|cheat| self.cheats.0[&cheat].clone())
            .collect();
        if !proofs.is_empty() && !self.life.has_ended() {
            let evidence =
                MatchMessage::Evidence { proofs, notices: self.held.open.dispute().to_vec() };
            self.send(self.keys(self.others()), evidence, out);
        }
    }

    pub(super) fn weigh_evidence(
        &mut self,
        now: Moment,
        proofs: Vec<Proof>,
        notices: Vec<Signed<ClosingNotice>>,
        out: &mut Outbox,
    ) {
        for proof in proofs.into_iter().take(Member::COUNT) {
            match proof {
                _ if self.cheats.0.get(&proof.step().by) == Some(&proof) => {}
                Proof::FalseReveal(step) => self.offer_step(now, *step, out),
                proof if proof.is_genuine(&self.charter) => self.convict(proof, out),
                _ => tracing::debug!("a proof is refused: it is not genuine"),
            }
        }
        for notice in notices.into_iter().take(Member::COUNT) {
            self.reopen_if_split(notice, out);
        }
    }

    /// `theirs` says that another member closed our last round differently. If that member is in
    /// every set that we have signed on top, none of those can close, and we may safely go back.
    pub(super) fn reopen_if_split(&mut self, theirs: Signed<ClosingNotice>, out: &mut Outbox) {
        let Some((last, _)) = self.chain.last() else { return };
        let Some(ours) = self.own_notice(last) else { return };
        let our_set = self.current_set();
        let is_split = theirs.value.history != ours.value.history
            && theirs.value == ClosingNotice { history: theirs.value.history, ..ours.value }
            && self.has_one_of_two_payloads(last)
            && (our_set - self.known_cheats()).contains(theirs.by)
            && self.charter.is_genuine(&theirs);
        if is_split {
            self.take_back(vec![ours, theirs], out);
            self.spread_evidence(out);
        }
    }

    fn has_one_of_two_payloads(&self, closed: &ClosedRound) -> bool {
        let mut proofs = closed.quorum.set.iter().filter_map(|signer| self.cheats.0.get(&signer));
        proofs.any(|proof| {
            matches!(proof, Proof::TwoPayloads(_)) && proof.step().value.prev == closed.prev
        })
    }
}
