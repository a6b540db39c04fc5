//! Closing a round, and opening the last one again.

use super::Play;
use crate::table::{
    Moment,
    guard::{Guard, invariant},
    output::{News, Outbox},
    record::{ClosedRound, ClosingNotice, RoundReport, Signed, file::Record},
};

impl Play {
    pub(super) fn close(&mut self, now: Moment, closed: ClosedRound, out: &mut Outbox) {
        tracing::trace!(round = %closed.number, set = ?closed.quorum.set, "closing");
        invariant("a round closes only on top of ours, and with the votes for its set", || {
            self.ledger().check_shape(&closed).is_ok()
        });
        // Rule "disk": after a restart we must not close this round in another way.
        if Guard::ClosingsOnDisk.in_force() {
            self.record(&Record::Closed(closed.clone()), out);
        }
        let was_member = self.member().is_some();
        if closed.quorum.branch {
            self.attendance.follow_branch(closed.quorum.set);
        }
        let report = self.push(now, closed);
        self.attendance.heard_of(now, report.returned);
        self.welcome_newcomer(now, &report, out);
        self.tell(News::Round(report), out);
        self.feed_watchers(now, out);
        if was_member != self.member().is_some() {
            self.send_heartbeat(now, out);
        }
    }

    /// Closes the round in memory.
    pub(super) fn push(&mut self, now: Moment, closed: ClosedRound) -> RoundReport {
        // Our file may have lost our step. Should the round be opened again, we must not sign another.
        if self.held.open.own().is_none()
            && let Some(step) = closed.steps(self.id()).find(|step| Some(step.by) == self.founder)
        {
            self.held.open.note_own(now, step);
        }
        self.index.push(&closed);
        let report = self.chain.push(closed);
        self.follow_charter();
        let ledger = self.chain.ledger();
        self.held.open_next(ledger.base().history);
        self.choices.drop_outdated(ledger);
        self.attendance.keep_to(ledger.members());
        if !ledger.is_adjourned() {
            self.life.resume();
        }
        report
    }

    pub(super) fn take_back(&mut self, dispute: Vec<Signed<ClosingNotice>>, out: &mut Outbox) {
        invariant("a final round is never taken back", || self.chain.last().is_some());
        let round = self.ledger().round().previous();
        tracing::debug!(%round, "taking a round back");
        self.record(&Record::TookBack { round, dispute: dispute.clone() }, out);
        let founders = self.charter.founders();
        self.pop(dispute);
        if self.charter.founders() != founders {
            self.tell_seating(out);
        }
        self.tell(News::TookBack, out);
    }

    /// Opens the last round again in memory. Returns whether there was one.
    pub(super) fn pop(&mut self, dispute: Vec<Signed<ClosingNotice>>) -> bool {
        let abandoned = self.ledger().base().history;
        if !self.chain.take_back() {
            return false;
        }
        self.follow_charter();
        self.index.pop();
        self.held.reopen_last(abandoned, dispute);
        true
    }
}
