//! Closed rounds, for those who lack them. All but the last are read from our file again, so our
//! memory does not grow with the match.

use std::{collections::VecDeque, time::Duration};

use super::{Play, attendance::Served, source::PATIENCE};
use crate::{
    codec,
    identity::PeerKey,
    table::{
        Moment, RoundNumber,
        guard::Guard,
        output::{Outbox, Output, RoundsWanted},
        record::{
            ClosedRound, RoundBase,
            file::{Pieces, Reader, Record},
        },
        wire::{Heartbeat, MatchMessage},
    },
};

const BATCH_BYTES: u64 = 64 * 1024;
/// A peer that asks for our last round again gets it no sooner.
const REPEAT_AFTER: Duration = Duration::from_millis(400);
const ROUNDS_PER_BOOKMARK: u64 = 64;
/// [`Play::base_at`] reaches this many rounds back. One who is no further behind has caught up well
/// enough to take a seat.
const NEARLY_LEVEL: usize = 1000;

/// Where in our file the closed rounds are.
#[derive(Debug, Default)]
pub struct RoundIndex {
    file_length: u64,
    /// Where round 1 lies in the file, and every [`ROUNDS_PER_BOOKMARK`]th after it.
    bookmarks: Vec<u64>,
    /// What the latest closed rounds stand on, newest first.
    recent: VecDeque<RoundBase>,
}

impl RoundIndex {
    /// The record is the next in our file.
    pub fn note_record(&mut self, record: &Record, length: u64) {
        if let Record::Closed(closed) = record
            && closed.number.0 == 1 + self.bookmarks.len() as u64 * ROUNDS_PER_BOOKMARK
        {
            self.bookmarks.push(self.file_length);
        }
        self.file_length += length;
    }

    pub fn push(&mut self, closed: &ClosedRound) {
        self.recent.truncate(NEARLY_LEVEL);
        self.recent.push_front(closed.prev);
    }

    pub fn pop(&mut self) {
        self.recent.pop_front();
    }

    fn bookmark_before(&self, round: RoundNumber) -> u64 {
        let bookmark = self.bookmarks.get((round.previous().0 / ROUNDS_PER_BOOKMARK) as usize);
        bookmark.copied().unwrap_or(self.file_length)
    }
}

/// As many rounds from `first` on as make a batch. If our file is damaged, that may be none, and
/// another peer must send them.
fn read_batch(mut file: Reader, first: RoundNumber) -> Vec<ClosedRound> {
    let mut rounds = Vec::<ClosedRound>::new();
    let mut batch_start = file.offset();
    loop {
        let offset = file.offset();
        match file.next_record() {
            Ok(Some(Record::Closed(closed))) if closed.number < first => {
                batch_start = file.offset()
            }
            // With this one on top, the batch's last round is never taken back further on.
            Ok(Some(Record::Closed(_)))
                if offset - batch_start > BATCH_BYTES && rounds.len() > 2 =>
            {
                return rounds;
            }
            Ok(Some(Record::Closed(closed))) => rounds.push(closed),
            Ok(Some(Record::TookBack { round, .. })) => {
                rounds.retain(|closed| closed.number < round)
            }
            Ok(Some(_)) => {}
            Ok(None) => return rounds,
            Err(fault) => {
                tracing::warn!(offset, "our match file cannot be read: {fault}");
                return rounds;
            }
        }
    }
}

impl Play {
    /// What that round stands on in our history, unless it is long past or yet to come.
    pub(super) fn base_at(&self, round: RoundNumber) -> Option<RoundBase> {
        match self.ledger().round().0.checked_sub(round.0)? {
            0 => Some(self.ledger().base()),
            rounds_ago => self.index.recent.get(usize::try_from(rounds_ago - 1).ok()?).copied(),
        }
    }

    /// We were no member in the last round, and so keep it to ourselves. It may hold a step that
    /// no member has and that its signer's file has lost, and nobody waits for our word on that.
    pub(super) fn is_quiet_bystander(&self) -> bool {
        let Some((last, before)) = self.chain.last() else { return false };
        // After the last move, a step that is signed again has the same payload.
        let could_convict = last.quorum.set.len() > 1 && before.winners().is_none();
        could_convict && !before.members().meets(self.us()) && Guard::QuietBystanders.in_force()
    }

    /// The first round that we do not pass on.
    fn end_of_served(&self) -> RoundNumber {
        let open = self.ledger().round();
        if self.is_quiet_bystander() { open.previous() } else { open }
    }

    /// What to send to a peer that is behind, or that has another last round.
    pub(super) fn rounds_wanted(&self, from: PeerKey, theirs: &Heartbeat) -> Option<RoundsWanted> {
        let differs =
            self.base_at(theirs.round).is_some_and(|ours| ours.history != theirs.prev.history);
        // Rule "adopt": a member may need our own notice for the round that it lacks.
        let is_close = theirs.round.next() >= self.ledger().round();
        let asks_us =
            theirs.source == Some(self.identity.key()) || (is_close && (theirs.signs || differs));
        let first = if differs { theirs.round.previous() } else { theirs.round };
        if first < RoundNumber::FIRST || first >= self.end_of_served() || !asks_us {
            return None;
        }
        Some(RoundsWanted {
            match_id: self.id(),
            by: from,
            first,
            their_round: theirs.round,
            their_history: theirs.prev.history,
            offset: self.index.bookmark_before(theirs.round.previous()),
        })
    }

    pub(super) fn serve_rounds(&mut self, now: Moment, wanted: RoundsWanted, out: &mut Outbox) {
        let is_close = wanted.their_round.next() >= self.ledger().round();
        let pause = if is_close { REPEAT_AFTER } else { PATIENCE };
        let Some(follower) = self.attendance.follower_mut(wanted.by) else { return };
        if follower.served.is_some_and(|sent| wanted.first < sent.until && now - sent.at < pause) {
            return;
        }
        match self.chain.last() {
            Some((last, _)) if last.number == wanted.first => {
                let last = last.clone();
                self.send_rounds(now, wanted.by, &[last], out);
            }
            _ => {
                follower.served = Some(Served { at: now, until: RoundNumber(u64::MAX) });
                out.outputs.push_back(Output::ReadRounds(wanted));
            }
        }
    }

    /// `file` is ours, from the offset that was asked for.
    pub fn serve_from_file(
        &mut self,
        now: Moment,
        wanted: RoundsWanted,
        file: Pieces,
        out: &mut Outbox,
    ) {
        let mut rounds = read_batch(Reader::at(wanted.offset, file), wanted.their_round.previous());
        // Their last round goes along only if ours of that number is another.
        if rounds.first().is_some_and(|first| first.history() == wanted.their_history) {
            rounds.remove(0);
        }
        rounds.retain(|closed| closed.number < self.end_of_served());
        self.send_rounds(now, wanted.by, &rounds, out);
    }

    fn send_rounds(&mut self, now: Moment, to: PeerKey, rounds: &[ClosedRound], out: &mut Outbox) {
        let (Some(first), Some(last)) = (rounds.first(), rounds.last()) else { return };
        if let Some(follower) = self.attendance.follower_mut(to) {
            follower.served = Some(Served { at: now, until: last.number.next() });
        }
        let notice = self.own_notice(first).map(Box::new);
        let rounds = rounds.iter().map(|closed| codec::encode(closed).into()).collect();
        self.send([to], MatchMessage::Rounds { rounds, notice }, out);
    }

    /// Sends the round that has just closed to those whose source we are, if they have the rest.
    pub(super) fn feed_watchers(&mut self, now: Moment, out: &mut Outbox) {
        let Some((last, _)) = self.chain.last().filter(|_| !self.is_quiet_bystander()) else {
            return;
        };
        let mut watchers = Vec::new();
        for (peer, follower) in self.attendance.followers_mut() {
            let Heartbeat { round, signs, source, .. } = follower.heartbeat;
            let sent = follower.served.unwrap_or(Served { at: now, until: round });
            if !signs && source == Some(self.identity.key()) && sent.until.max(round) >= last.number
            {
                follower.served = Some(Served { until: last.number.next(), ..sent });
                watchers.push(peer);
            }
        }
        if !watchers.is_empty() {
            let rounds = vec![codec::encode(last).into()];
            self.send(watchers, MatchMessage::Rounds { rounds, notice: None }, out);
        }
    }
}
