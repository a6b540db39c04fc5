//! Closed rounds, for those who lack them.

use std::time::Duration;

use serde_bytes::ByteBuf;

use super::Play;
use crate::{
    codec,
    identity::PeerKey,
    table::{
        Moment, RoundNumber,
        output::Outbox,
        record::{ClosedRound, Link},
        wire::{MatchMessage, Progress},
    },
};

const BATCH_BYTES: usize = 128 * 1024;
/// A peer that asks for the same rounds again gets them no sooner.
const REPEAT_AFTER: Duration = Duration::from_millis(400);

#[derive(Debug, Default)]
pub struct Archive {
    rounds: Vec<ByteBuf>,
}

impl Archive {
    pub fn push(&mut self, closed: &ClosedRound) {
        self.rounds.push(codec::encode(closed).into());
    }

    pub fn pop(&mut self) {
        self.rounds.pop();
    }

    fn get(&self, round: RoundNumber) -> Option<ClosedRound> {
        let index = usize::try_from(round.0.checked_sub(1)?).ok()?;
        codec::decode(self.rounds.get(index)?).ok()
    }
}

impl Play {
    /// What that round stands on in our history.
    pub(super) fn link_at(&self, round: RoundNumber) -> Option<Link> {
        if round == self.ledger().round() {
            return Some(self.ledger().link());
        }
        Some(self.archive.get(round)?.prev)
    }

    /// The first closed round to send to a peer that is behind, or that has another last round.
    pub(super) fn rounds_wanted(&self, theirs: &Progress) -> Option<RoundNumber> {
        let ours = self.link_at(theirs.round)?;
        if ours.history != theirs.prev.history {
            return (theirs.round > RoundNumber::FIRST).then(|| theirs.round.previous());
        }
        let asks_us = theirs.source.is_none_or(|source| source == self.identity.key());
        (theirs.round < self.ledger().round() && asks_us).then_some(theirs.round)
    }

    pub(super) fn serve_rounds(
        &mut self,
        now: Moment,
        to: PeerKey,
        first: RoundNumber,
        out: &mut Outbox,
    ) {
        let Some(follower) = self.attendance.follower(to) else { return };
        if follower.served.is_some_and(|sent| first < sent.until && now - sent.at < REPEAT_AFTER) {
            return;
        }
        let (mut rounds, mut bytes) = (Vec::new(), 0);
        for round in &self.archive.rounds[first.0 as usize - 1..] {
            if bytes >= BATCH_BYTES {
                break;
            }
            bytes += round.len();
            rounds.push(round.clone());
        }
        let until = RoundNumber(first.0 + rounds.len() as u64);
        follower.served = Some(super::attendance::Served { at: now, until });
        let notice = self.archive.get(first).and_then(|closed| self.own_notice(&closed));
        self.send([to], MatchMessage::Rounds { rounds, notice: notice.map(Box::new) }, out);
    }

    /// Sends the round that has just closed to those whose source we are.
    pub(super) fn feed_watchers(&self, out: &mut Outbox) {
        let me = Some(self.identity.key());
        let watchers = self.attendance.all().filter(|(_, progress)| progress.source == me);
        let watchers: Vec<_> = watchers.map(|(peer, _)| peer).collect();
        if let Some((last, _)) = self.chain.last()
            && !watchers.is_empty()
        {
            let rounds = vec![codec::encode(last).into()];
            self.send(watchers, MatchMessage::Rounds { rounds, notice: None }, out);
        }
    }
}
