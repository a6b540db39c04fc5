//! Rounds that others have closed: when to follow them, and when to take our own back.

use serde_bytes::ByteBuf;

use super::Play;
use crate::{
    codec,
    identity::PeerKey,
    table::{
        MemberSet, Moment,
        guard::Guard,
        output::Outbox,
        record::{ClosedRound, ClosingNotice, Ledger, Quorum, RoundFault, Signed},
    },
};

/// A closed round that another peer shows us, with what speaks for it.
struct OfferedRound<'a> {
    by: PeerKey,
    closed: ClosedRound,
    notice: Option<Signed<ClosingNotice>>,
    /// The round after it, still encoded.
    on_top: Option<&'a ByteBuf>,
}

impl OfferedRound<'_> {
    /// Rule "final": whether another round is fully signed on top. `before` has checked this one.
    fn is_final(&self, before: &Ledger) -> bool {
        let Some(Ok(next)) = self.on_top.map(|bytes| codec::decode::<ClosedRound>(bytes)) else {
            return false;
        };
        let mut after = before.clone();
        after.apply(&self.closed);
        !next.quorum.branch && after.check(&next).is_ok()
    }

    /// Always false, for the callers to return.
    fn refuse(&self, reason: impl std::fmt::Display) -> bool {
        let ClosedRound { number, quorum, .. } = self.closed;
        tracing::debug!(round = %number, set = ?quorum.set, "a round is refused: {reason}");
        false
    }
}

impl Play {
    /// The notice is for the first of the rounds.
    pub(super) fn consider_rounds(
        &mut self,
        now: Moment,
        by: PeerKey,
        rounds: &[ByteBuf],
        mut notice: Option<Signed<ClosingNotice>>,
        out: &mut Outbox,
    ) {
        for (index, bytes) in rounds.iter().enumerate() {
            let closed = match codec::decode::<ClosedRound>(bytes) {
                Ok(closed) => closed,
                Err(error) => return tracing::debug!("a round is refused: {error}"),
            };
            let notice = notice.take().filter(|notice| notice.value == closed.notice(self.id()));
            let (number, open) = (closed.number, self.ledger().round());
            let offered = OfferedRound { by, closed, notice, on_top: rounds.get(index + 1) };
            let is_ours_now = if number > open {
                offered.refuse("we lack the rounds before it")
            } else if number == open {
                self.adopt(now, offered, out)
            } else if number.next() == open {
                self.compare_with_last(now, offered, out)
            } else {
                // Ours of that number is final.
                true
            };
            if !is_ours_now {
                return;
            }
        }
    }

    /// Returns whether we have closed the round.
    fn adopt(&mut self, now: Moment, offered: OfferedRound, out: &mut Outbox) -> bool {
        match self.ledger().check(&offered.closed) {
            Ok(()) => {}
            // Anyone could claim a state, so it takes the members' signatures to believe it.
            Err(RoundFault::State) if self.is_signed_by_members(&offered.closed) => {
                self.stop_for_desync(now, out);
                return false;
            }
            Err(fault) => return offered.refuse(fault),
        }
        let held = self.held.open.steps().values().cloned().collect();
        self.look_for_two_payloads(&offered.closed, held, out);

        let Quorum { set, branch } = offered.closed.quorum;
        // A minority cannot drop a member by going on without it. The member makes its own choice.
        let is_foreign_branch = branch && self.member().is_some_and(|me| !set.contains(me));
        if is_foreign_branch && !self.yields_to_branch(now, set, offered.by) {
            self.attendance.note_branch(set);
            return offered.refuse("it is a branch without us");
        }
        if !self.may_adopt(&offered) && !offered.is_final(self.ledger()) {
            return offered.refuse("our smaller set can still close");
        }
        self.close(now, offered.closed, out);
        true
    }

    fn is_signed_by_members(&self, closed: &ClosedRound) -> bool {
        let genuine = closed.steps(self.id()).filter(|step| self.charter.is_genuine(step));
        genuine.map(|step| step.by).collect::<MemberSet>().is_majority_of(self.ledger().members())
    }

    /// Rule "adopt", for a round that is not known to be final.
    fn may_adopt(&self, offered: &OfferedRound) -> bool {
        // Having signed nothing, we cannot be part of any other closing.
        let (Some(me), Some(own)) = (self.member(), self.held.open.own()) else { return true };
        let (ours, theirs, cheats) =
            (own.quorum.set, offered.closed.quorum.set, self.known_cheats());
        // We are dropped, or it is the set that we would close or shrink to ourselves.
        if !theirs.contains(me) || (theirs.is_subset(ours) && !theirs.meets(cheats)) {
            return true;
        }
        // In a round that a cheat has split, the notices are the conflict.
        if !self.held.open.dispute().is_empty() {
            return false;
        }
        // Our smaller set can still close, unless somebody in it has closed this one instead.
        let Some(notice) = &offered.notice else { return false };
        Guard::NoticeFromMySet.demands((ours - cheats).contains(notice.by))
            && self.charter.is_genuine(notice)
    }

    /// Returns whether our last round is now the one offered.
    fn compare_with_last(&mut self, now: Moment, offered: OfferedRound, out: &mut Outbox) -> bool {
        let Some((last, before)) = self.chain.last() else {
            return offered.refuse("ours of that number is final");
        };
        if offered.closed.history() == self.ledger().base().history {
            return true;
        }
        if let Err(fault) = before.check(&offered.closed) {
            return offered.refuse(fault);
        }
        let (ours, theirs) = (last.quorum, offered.closed.quorum);
        let is_smaller = theirs.set != ours.set && theirs.set.is_subset(ours.set);
        let is_foreign_branch = theirs.branch
            && !theirs.set.meets(self.us())
            && !self.yields_to_branch(now, theirs.set, offered.by);
        // Rule "take back". A branch is the players' choice, so none is undone or forced on us.
        let replaces_ours =
            !ours.branch && !is_foreign_branch && (is_smaller || offered.is_final(before));

        if !self.is_quiet_bystander() {
            let our_steps = last.steps(self.id()).collect();
            self.look_for_two_payloads(&offered.closed, our_steps, out);
        }
        if replaces_ours {
            self.take_back(Vec::new(), out);
            self.close(now, offered.closed, out);
            return true;
        }
        if theirs.branch {
            self.attendance.note_branch(theirs.set);
        } else if let Some(notice) = offered.notice.clone() {
            self.reopen_if_split(notice, out);
        }
        offered.refuse("we have closed it in another way")
    }

    pub(super) fn own_notice(&self, closed: &ClosedRound) -> Option<Signed<ClosingNotice>> {
        let me = self.founder.filter(|&me| closed.quorum.set.contains(me))?;
        Some(Signed::new(closed.notice(self.id()), me, &self.identity))
    }
}
