//! After our file has lost something, the others tell us what we had signed. Signing anything else
//! in its place would be proof of cheating, so until then we sign nothing.

use std::time::Duration;

use super::{
    Play,
    attendance::SILENCE,
    life::{Life, Loss, Recovery},
};
use crate::table::{
    Member, MemberSet, Moment,
    guard::Guard,
    output::{Outbox, Output},
    wire::Heartbeat,
};

/// After a torn end, how long we wait for the silent once a majority knows no more than we do.
const PATIENCE: Duration = Duration::from_millis(1500);

impl Play {
    /// Call it before any record is put out.
    pub(super) fn begin_life(&mut self, now: Moment, loss: Loss, out: &mut Outbox) {
        // A watcher has signed nothing.
        if loss == Loss::Nothing || self.founder.is_none() {
            self.life = self.life_after_rejoining();
        } else {
            self.life = Life::Recovering(Recovery {
                loss,
                round: self.ledger().round(),
                reached_at: now,
                level_since: None,
                goes_on_as_branch: false,
            });
            out.outputs.push_front(Output::Recovering(self.id()));
        }
    }

    pub(super) fn advance_recovery(&mut self, now: Moment, out: &mut Outbox) {
        let Life::Recovering(mut recovery) = self.life else { return };
        if self.knowing_more().is_empty() || !Guard::RecoveryUntilLevel.in_force() {
            recovery.level_since.get_or_insert(now);
        } else {
            recovery.level_since = None;
        }
        if recovery.round != self.ledger().round() {
            let was_branch = self.chain.last().is_some_and(|(last, _)| last.quorum.branch);
            if recovery.goes_on_as_branch && was_branch {
                return self.end_recovery(out);
            }
            recovery.goes_on_as_branch = false;
            (recovery.round, recovery.reached_at) = (self.ledger().round(), now);
        }
        self.life = Life::Recovering(recovery);

        let Some(level_since) = recovery.level_since else { return };
        let (members, unheard) = (self.ledger().members(), self.unheard());
        let may_do_without = (recovery.loss == Loss::TornEnd || !Guard::RecoveryFromAll.in_force())
            && (members - unheard).is_majority_of(members)
            && now - level_since >= PATIENCE;
        if (unheard.is_empty() && self.knowing_more().is_empty()) || may_do_without {
            self.end_recovery(out);
        }
    }

    pub(super) fn end_recovery(&mut self, out: &mut Outbox) {
        tracing::debug!(round = %self.ledger().round(), "recovered");
        self.life = self.life_after_rejoining();
        out.outputs.push_back(Output::Recovered(self.id()));
    }

    /// Whether our players may choose not to wait for the rest any longer.
    pub(super) fn may_skip_recovery(&self, now: Moment) -> bool {
        let Life::Recovering(recovery) = self.life else { return false };
        // A member that knows more is worth a long wait, but it may have gone another way for good.
        let is_behind = self.knowing_more().meets(self.others());
        let wait = if is_behind { SILENCE + self.charter.table_settings.grace } else { SILENCE };
        now - recovery.reached_at >= wait
    }

    /// If we and those who have not answered are a majority, we may have closed rounds with them
    /// that the rest know nothing of. Helping the rest to a majority would then fork the match
    /// unnoticed, so the only way on is a branch.
    pub(super) fn skip_recovery(&mut self, out: &mut Outbox) {
        let Life::Recovering(recovery) = self.life else { return };
        let in_doubt = self.us() | self.unheard() | self.knowing_more();
        let members = self.ledger().members();
        let was_majority = in_doubt.is_majority_of(members)
            || in_doubt.is_majority_of(members | self.last_leaver());
        let may_have_gone_on =
            recovery.loss == Loss::Anything && self.member().is_some() && was_majority;
        if may_have_gone_on && Guard::BranchAfterForgetting.in_force() {
            self.life = Life::Recovering(Recovery { goes_on_as_branch: true, ..recovery });
        } else {
            self.end_recovery(out);
        }
    }

    /// Those who may hold something of ours. If we are the only member, it is those whom we may
    /// have let back in.
    fn witnesses(&self) -> MemberSet {
        if self.others().is_empty() {
            self.charter.founders().filter(|founder| self.ledger().may_return(founder))
        } else {
            self.others() | self.last_leaver()
        }
    }

    /// Who has left with the last round. That is not final, and we may have closed it with the
    /// leaver for a smaller set.
    fn last_leaver(&self) -> MemberSet {
        match self.chain.last() {
            Some((last, _)) if Guard::RecoveryFromLeaver.in_force() => {
                last.quorum.set - self.ledger().members()
            }
            _ => MemberSet::EMPTY,
        }
    }

    /// We must branch, though no member is in doubt. Such a branch drops nobody.
    pub(super) fn must_branch_with_all(&self) -> bool {
        self.life.must_branch() && !(self.unheard() | self.knowing_more()).meets(self.others())
    }

    fn trusted(&self) -> MemberSet {
        self.charter.founders() - self.us() - self.known_cheats() - self.attendance.branched_off()
    }

    pub(super) fn unheard(&self) -> MemberSet {
        (self.witnesses() & self.trusted()).filter(|witness| self.heartbeat_of(witness).is_none())
    }

    fn knowing_more(&self) -> MemberSet {
        self.trusted().filter(|founder| {
            self.heartbeat_of(founder).is_some_and(|theirs| self.knows_more(founder, theirs))
        })
    }

    fn knows_more(&self, founder: Member, theirs: &Heartbeat) -> bool {
        let round = self.ledger().round();
        if self.last_leaver().contains(founder) && theirs.round == round {
            return theirs.prev != self.ledger().base();
        }
        if !self.others().contains(founder) {
            // A bystander keeps its last round to itself, unless we alone have signed it.
            let is_quiet = !self.others().is_empty() && !self.last_leaver().contains(founder);
            return theirs.round > if is_quiet { round.next() } else { round };
        }
        // A heartbeat lists only the steps of its sender's round, so that must be ours.
        if theirs.prev != self.ledger().base() {
            return true;
        }
        let mut our_steps = theirs.steps.iter().filter(|(signer, _)| self.us().contains(*signer));
        let our_early_step_is_here =
            self.held.early().iter().any(|step| self.us().contains(step.by));
        our_steps.any(|key| !self.held.open.steps().contains_key(key))
            || (theirs.early.meets(self.us()) && !our_early_step_is_here)
    }
}
