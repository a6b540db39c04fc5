//! Choosing the one peer that sends us closed rounds, so that each of them travels once.

use std::time::Duration;

use super::Play;
use crate::{identity::PeerKey, table::Moment};

/// For a batch to arrive over a slow link.
pub const PATIENCE: Duration = Duration::from_secs(2);
/// A source that has delivered so lately is kept, whatever its last heartbeat said.
const DELIVERING: Duration = Duration::from_secs(1);

#[derive(Debug, Clone, Copy, Default)]
pub struct Source {
    peer: Option<PeerKey>,
    /// Since when it has owed us a round.
    waiting_since: Moment,
    delivered_at: Option<Moment>,
}

impl Source {
    pub fn peer(&self) -> Option<PeerKey> {
        self.peer
    }

    pub fn note_delivery(&mut self, now: Moment, from: PeerKey) {
        if self.peer == Some(from) {
            (self.waiting_since, self.delivered_at) = (now, Some(now));
        }
    }
}

impl Play {
    /// Keeps one that delivers, and otherwise tries the next that is ahead. Gives it if it is new.
    pub(super) fn choose_source(&mut self, now: Moment) -> Option<PeerKey> {
        let (round, source) = (self.ledger().round(), self.source);
        let has_our_history = |peer| {
            self.charter.member(peer).is_none_or(|member| !self.divergence.has_split_from(member))
        };
        let ahead_of = |round| {
            self.attendance
                .heartbeats()
                .filter(move |&(peer, theirs)| theirs.round > round && has_our_history(peer))
        };
        let mut ahead: Vec<_> = ahead_of(round).map(|(peer, _)| peer).collect();
        // Strangers can be many, and can all claim to be ahead.
        if ahead.iter().any(|&peer| self.charter.member(peer).is_some()) {
            ahead.retain(|&peer| self.charter.member(peer).is_some());
        }
        let heard = self.attendance.hears_directly(now, self.others());
        let is_heard_member = self.keys(heard).any(|peer| Some(peer) == source.peer);
        let is_promising = source.peer.is_some_and(|peer| ahead.contains(&peer))
            || (is_heard_member && ahead_of(round.next()).next().is_none());
        let is_kept = source.delivered_at.is_some_and(|at| now - at < DELIVERING)
            || (is_promising && (ahead.is_empty() || now - source.waiting_since < PATIENCE));
        if is_kept {
            if ahead.is_empty() {
                self.source.waiting_since = now;
            }
            return None;
        }
        let next = ahead.iter().find(|&&peer| Some(peer) > source.peer).or(ahead.first());
        let peer = next.copied().or(self.keys(heard).next());
        self.source = Source { peer, waiting_since: now, delivered_at: None };
        peer.filter(|_| peer != source.peer)
    }
}
