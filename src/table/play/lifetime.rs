//! How a peer's part in a match begins and ends, and how the peer leaves it.

use std::time::Duration;

use super::{
    Play,
    life::{Life, Loss},
};
use crate::{
    identity::Identity,
    table::{
        Moment,
        guard::Guard,
        output::{Ending, News, Outbox, Output},
        record::{Chain, RoundReport, file::Record},
        wire::MatchMessage,
    },
};

/// How long a peer that is done stays, at most, so that its last step strands nobody.
const LINGER: Duration = Duration::from_secs(5);

impl Play {
    /// Begins at the charter, with a new file.
    pub fn begin(
        now: Moment,
        identity: Identity,
        chain: Chain,
        loss: Loss,
        out: &mut Outbox,
    ) -> Self {
        let mut play = Self::new(now, identity, chain);
        play.begin_life(now, loss, out);
        play.record(&Record::Charter(play.charter.signed.clone().into()), out);
        play.announce(Vec::new(), out);
        play
    }

    pub(super) fn announce(&self, history: Vec<RoundReport>, out: &mut Outbox) {
        let (charter, own_seats) = (self.charter.clone(), self.own_seats());
        let closed = self.ledger().round().previous();
        out.tell(News::Started { charter, own_seats, closed, history });
        out.beacon_is_stale = true;
    }

    /// Where we go on once we have all that we ever wrote down.
    pub(super) fn life_after_rejoining(&self) -> Life {
        if self.ledger().is_adjourned() {
            Life::Resuming { waits_for_all: true }
        } else {
            Life::Playing
        }
    }

    pub(super) fn advance_life(&mut self, now: Moment, out: &mut Outbox) {
        self.advance_recovery(now, out);
        let ledger = self.ledger();
        // Rule "final": the last move counts only once another round is signed on top.
        if self.life.has_ended() || ledger.round_is_due() {
            return;
        }
        if let Some(winners) = ledger.winners() {
            let (round, state) = (ledger.round().previous(), ledger.base().state);
            if self.unaccounted_for().next().is_some() {
                out.outputs.push_back(Output::Branched(self.id(), true));
            }
            out.outputs.push_back(Output::Archive(self.id()));
            self.end(now, Ending::Finished { round, state, winners }, out);
        } else if ledger.is_adjourned() && self.life == Life::Playing {
            self.end(now, Ending::Adjourned, out);
        }
    }

    fn end(&mut self, now: Moment, ending: Ending, out: &mut Outbox) {
        if self.life.is_recovering() {
            self.end_recovery(out);
        }
        self.life = Life::Ended;
        self.tell(News::Ended(ending), out);
        self.send_heartbeat(now, out);
        out.beacon_is_stale = true;
    }

    /// Another peer has our history, but not our state.
    pub(super) fn stop_for_desync(&mut self, now: Moment, out: &mut Outbox) {
        if self.life.has_ended() {
            return;
        }
        let ledger = self.ledger();
        let (round, base) = (ledger.round().previous(), ledger.base());
        tracing::error!(%round, "another member has our history, but not our state");
        let report = format!(
            "match {}\nround {round}\nhistory {}\nstate {}\n\n{:#?}\n",
            self.id(),
            base.history,
            base.state,
            ledger.game(),
        );
        out.outputs.push_back(Output::Archive(self.id()));
        self.end(now, Ending::Desynced { round, report }, out);
    }

    /// The match is adjourned, and we do not press on: no grace time runs.
    pub(super) fn is_resting(&self) -> bool {
        let presses_on =
            self.life == Life::Resuming { waits_for_all: false } || self.life.must_branch();
        self.ledger().is_adjourned() && !presses_on
    }

    /// The player goes. We stay until the others are not left waiting.
    pub fn part(&mut self, now: Moment, out: &mut Outbox) {
        let has_just_adjourned =
            self.ledger().is_adjourned() && matches!(self.life, Life::Playing | Life::Ended);
        if !has_just_adjourned {
            out.outputs.push_back(Output::Archive(self.id()));
        }
        self.choices.leave();
        self.advance(now, out);
    }

    /// Whether there is nothing left to stay for. [`Play::part`] was called at `since`.
    pub fn finish_parting(&self, now: Moment, since: Moment, out: &mut Outbox) -> bool {
        if !self.is_needed(now) {
            return true;
        }
        let is_overdue = now - since >= LINGER;
        if is_overdue && !self.life.has_ended() {
            self.send(self.keys(self.others()), MatchMessage::Farewell, out);
        }
        is_overdue
    }

    fn is_needed(&self, now: Moment) -> bool {
        if self.life.has_ended() {
            return !self.all_have_the_last_round(now);
        }
        if self.member().is_some() {
            return !self.others().is_empty();
        }
        // Rule "final": until a round stands on top of our leaving, somebody may lack our step.
        let has_just_left =
            self.chain.last().is_some_and(|(last, _)| last.quorum.set.meets(self.us()));
        has_just_left && Guard::Final.in_force()
    }

    fn all_have_the_last_round(&self, now: Moment) -> bool {
        let present = self.others() - self.silent(now);
        present.iter().all(|member| self.heartbeat_of(member).is_some())
            && self
                .attendance
                .heartbeats()
                .all(|(_, heartbeat)| heartbeat.round >= self.ledger().round())
    }
}
