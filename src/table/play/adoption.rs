//! Rounds that others have closed: when to follow them, and when to take our own back.

use serde_bytes::ByteBuf;

use super::Play;
use crate::{
    codec,
    table::{
        MemberSet, Moment,
        guard::Guard,
        output::Outbox,
        record::{ClosedRound, ClosingNotice, Ledger, RoundFault, Signed},
    },
};

/// A closed round that another peer shows us, with what speaks for it.
struct OfferedRound<'a> {
    closed: ClosedRound,
    notice: Option<Signed<ClosingNotice>>,
    /// The round after it, still encoded.
    on_top: Option<&'a ByteBuf>,
}

impl OfferedRound<'_> {
    /// Whether another round is fully signed on top. `before` has checked this one.
    fn is_final(&self, before: &Ledger) -> bool {
        let on_top = self.on_top.and_then(|bytes| codec::decode::<ClosedRound>(bytes).ok());
        on_top.is_some_and(|next| {
            let mut after = before.clone();
            after.apply(&self.closed);
            !next.quorum.branch && after.check(&next).is_ok()
        })
    }
}

impl Play {
    pub(super) fn consider_rounds(
        &mut self,
        now: Moment,
        rounds: &[ByteBuf],
        mut notice: Option<Signed<ClosingNotice>>,
        out: &mut Outbox,
    ) {
        for (index, bytes) in rounds.iter().enumerate() {
            let Ok(closed) = codec::decode::<ClosedRound>(bytes) else { return };
            let notice = notice.take().filter(|notice| notice.value == closed.notice(self.id()));
            let number = closed.number;
            let offered = OfferedRound { closed, notice, on_top: rounds.get(index + 1) };
            let open = self.ledger().round();
            let goes_on = if number == open {
                self.adopt(now, offered, out)
            } else if number.next() == open {
                self.compare_with_last(now, offered, out)
            } else {
                number < open
            };
            if !goes_on {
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
            Err(_) => return false,
        }
        self.look_for_two_payloads(
            &offered.closed,
            self.open.steps.values().cloned().collect(),
            out,
        );
        if self.is_foreign_branch(&offered.closed) {
            self.branched_off = self.branched_off | offered.closed.quorum.set;
            return false;
        }
        let may = self.may_adopt(&offered) || offered.is_final(self.ledger());
        if may {
            self.close(now, offered.closed, out);
        }
        may
    }

    fn is_signed_by_members(&self, closed: &ClosedRound) -> bool {
        let genuine = closed.steps(self.id()).filter(|step| self.charter.is_genuine(step));
        genuine.map(|step| step.by).collect::<MemberSet>().is_majority_of(self.ledger().members())
    }

    /// A minority cannot drop a member by going on without it. The member makes its own choice.
    fn is_foreign_branch(&self, closed: &ClosedRound) -> bool {
        closed.quorum.branch && self.member().is_some_and(|me| !closed.quorum.set.contains(me))
    }

    fn may_adopt(&self, offered: &OfferedRound) -> bool {
        let theirs = offered.closed.quorum.set;
        let (Some(me), Some((ours, _))) = (self.member(), self.open.signed) else { return true };
        let cheats = self.known_cheats();
        if !theirs.contains(me) || (theirs.is_subset(ours.set) && (theirs & cheats).is_empty()) {
            return true;
        }
        // Our smaller set can still close, unless somebody in it has closed this one instead.
        let vouches = |notice: &Signed<ClosingNotice>| {
            Guard::NoticeFromMySet.demands((ours.set - cheats).contains(notice.by))
                && self.charter.is_genuine(notice)
        };
        self.open.dispute.is_empty() && offered.notice.as_ref().is_some_and(vouches)
    }

    /// Returns whether our last round is now the one shown.
    fn compare_with_last(&mut self, now: Moment, offered: OfferedRound, out: &mut Outbox) -> bool {
        let Some((ours, before)) = self.chain.last() else { return false };
        if offered.closed.history() == self.ledger().link().history {
            return true;
        }
        if before.check(&offered.closed).is_err() {
            return false;
        }
        let (theirs, our_steps) = (offered.closed.quorum, ours.steps(self.id()).collect());
        let is_smaller = theirs.set != ours.quorum.set && theirs.set.is_subset(ours.quorum.set);
        let in_it = self.founder.is_some_and(|me| theirs.set.contains(me));
        let replaces = !ours.quorum.branch
            && (in_it || !theirs.branch)
            && (is_smaller || offered.is_final(before));

        self.look_for_two_payloads(&offered.closed, our_steps, out);
        if replaces {
            self.take_back(Vec::new(), out);
            self.close(now, offered.closed, out);
        } else if theirs.branch {
            self.branched_off = self.branched_off | theirs.set;
        } else if let Some(notice) = offered.notice {
            self.reopen_if_split(notice, out);
        }
        replaces
    }

    pub(super) fn own_notice(&self, closed: &ClosedRound) -> Option<Signed<ClosingNotice>> {
        let me = self.founder.filter(|&me| closed.quorum.set.contains(me))?;
        Some(Signed::new(closed.notice(self.id()), me, &self.identity))
    }
}
