//! Taking in the others' steps and votes, and passing them on, so that one bad link drops nobody.

use super::Play;
use crate::{
    identity::PeerKey,
    rules::index::Index,
    table::{
        Member, MemberSet, Moment,
        output::Outbox,
        record::{Proof, RoundFault, Signed, Step, Vote, file::Record},
        wire::{Heartbeat, MatchMessage, Wish},
    },
};

/// All the steps, or all the votes, that one round can have.
pub const MAX_PARTS: usize = Member::COUNT * Member::COUNT;
const MAX_EARLY_STEPS_EACH: usize = 8;

fn refuse(step: &Signed<Step>, reason: impl std::fmt::Display) {
    tracing::debug!(by = ?step.by, round = %step.value.round, "a step is refused: {reason}");
}

impl Play {
    pub(super) fn receive_parts(
        &mut self,
        now: Moment,
        steps: Vec<Signed<Step>>,
        votes: Vec<Signed<Vote>>,
        out: &mut Outbox,
    ) {
        for vote in votes.into_iter().take(MAX_PARTS) {
            self.take_vote(vote, out);
        }
        for step in steps.into_iter().take(MAX_PARTS) {
            self.offer_step(now, step, out);
        }
    }

    pub(super) fn offer_step(&mut self, now: Moment, step: Signed<Step>, out: &mut Outbox) {
        let round = self.ledger().round();
        let is_known = self.held.open.steps().get(&(step.by, step.value.quorum)) == Some(&step)
            || self.held.early().contains(&step);
        // Both are usual, since steps are relayed and sent again.
        if is_known || step.value.round < round {
            return;
        }
        if step.value.round > round.next().next() {
            return refuse(&step, "it is too far ahead");
        }
        if step.value.match_id != self.id() || !self.charter.is_genuine(&step) {
            return refuse(&step, RoundFault::Signature);
        }
        if step.value.round == round {
            return self.take_step(now, step, out);
        }
        if self.held.early().iter().filter(|other| other.by == step.by).count()
            >= MAX_EARLY_STEPS_EACH
        {
            return refuse(&step, "its signer has sent too many early ones");
        }
        self.held.keep_early(step);
    }

    pub(super) fn take_early_steps(&mut self, now: Moment, out: &mut Outbox) {
        let round = self.ledger().round();
        for step in self.held.take_early(|step| step.value.round <= round) {
            self.take_step(now, step, out);
        }
    }

    /// The step is genuine.
    fn take_step(&mut self, now: Moment, step: Signed<Step>, out: &mut Outbox) {
        // A watcher follows only closed rounds.
        if self.member().is_none() {
            return;
        }
        match self.ledger().check_step(&step) {
            Ok(()) => {}
            Err(RoundFault::State) => return self.stop_for_desync(now, out),
            Err(RoundFault::FalseReveal) => {
                return self.convict(Proof::FalseReveal(step.into()), out);
            }
            Err(fault) => return refuse(&step, fault),
        }
        let (by, quorum) = (step.by, step.value.quorum);
        let conflict =
            self.held.open.steps_by(by).find_map(|known| Proof::two_payloads(known, &step));
        if let Some(proof) = conflict {
            return self.convict(proof, out);
        }
        if self.held.open.steps().contains_key(&(by, quorum)) {
            return;
        }
        if !self.held.open.has_room_for(by) {
            return refuse(&step, "its signer has signed too many sets");
        }

        self.attendance.heard_of(now, MemberSet::of(by));
        let parts = MatchMessage::Parts { steps: vec![step.clone()], votes: Vec::new() };
        self.send(self.keys(self.cut_off_from(by)), parts, out);
        let is_our_latest = Some(by) == self.founder
            && self.held.open.own().is_none_or(|own| quorum.set.is_subset(own.quorum.set));
        if is_our_latest {
            // One that our file had lost.
            self.record(&Record::Step(step.clone()), out);
            self.held.open.note_own(now, step);
        } else {
            self.held.open.note_step(step);
        }
    }

    fn take_vote(&mut self, vote: Signed<Vote>, out: &mut Outbox) {
        let (by, against) = (vote.by, vote.value.against);
        if self.held.open.votes().contains_key(&(by, against)) {
            return;
        }
        if !self.ledger().is_for_this_round(&vote) {
            return tracing::debug!(?by, ?against, "a vote is refused: it is for another round");
        }
        if !self.charter.is_genuine(&vote) {
            return tracing::debug!(?by, ?against, "a vote is refused: its signature is wrong");
        }
        self.keep_vote(vote, self.cut_off_from(by), out);
    }

    /// Writes the vote down before any of `pass_to` is sent it.
    pub(super) fn keep_vote(&mut self, vote: Signed<Vote>, pass_to: MemberSet, out: &mut Outbox) {
        self.record(&Record::Vote(vote.clone()), out);
        let parts = MatchMessage::Parts { steps: Vec::new(), votes: vec![vote.clone()] };
        self.send(self.keys(pass_to), parts, out);
        self.held.open.note_vote(vote);
    }

    /// Sends a member in our round what its heartbeat does not list.
    pub(super) fn supply_parts(&self, to: PeerKey, theirs: &Heartbeat, out: &mut Outbox) {
        let steps = self.held.open.steps().iter().filter(|(key, _)| !theirs.steps.contains(key));
        let votes = self.held.open.votes().iter().filter(|(key, _)| !theirs.votes.contains(key));
        let its_own =
            self.held.early().iter().filter(|step| {
                theirs.wish == Some(Wish::Recover) && self.charter.key(step.by) == to
            });
        let steps: Vec<_> = steps.map(|(_, step)| step).chain(its_own).cloned().collect();
        let votes: Vec<_> = votes.map(|(_, vote)| vote.clone()).collect();
        if !steps.is_empty() || !votes.is_empty() {
            self.send([to], MatchMessage::Parts { steps, votes }, out);
        }
    }

    /// The members that we hear, and that do not hear `signer` themselves.
    fn cut_off_from(&self, signer: Member) -> MemberSet {
        let is_cut_off =
            |member| self.heartbeat_of(member).is_some_and(|theirs| !theirs.hears.contains(signer));
        self.others().without(signer).filter(is_cut_off)
    }
}
