//! Who else follows the match, and whom we still hear.

use std::{collections::BTreeMap, time::Duration};

use crate::{
    identity::PeerKey,
    rules::index::Index,
    table::{Member, MemberSet, Moment, RoundNumber, guard::Guard, wire::Heartbeat},
};

/// Four heartbeats. With one more beat to notice it, a silent member shows within 3 s.
pub const SILENCE: Duration = Duration::from_secs(2);
/// Shorter, so that another member's word keeps nobody "present" for longer than our own ears.
const HEARD_DIRECTLY: Duration = Duration::from_millis(1200);
const MAX_WATCHERS: usize = 64;

#[derive(Debug)]
pub struct Attendance {
    followers: BTreeMap<PeerKey, Follower>,
    /// By member: the last sign of life, and the last one that came straight from it.
    alive: [Moment; Member::COUNT],
    direct: [Moment; Member::COUNT],
    /// Since when we have heard a majority without a break.
    majority_since: Option<Moment>,
    said_farewell: MemberSet,
    /// Members that have gone on as a branch without us.
    branched_off: MemberSet,
}

#[derive(Debug)]
pub struct Follower {
    pub heartbeat: Heartbeat,
    heard: Moment,
    pub served: Option<Served>,
}

/// The closed rounds that we last sent to a peer.
#[derive(Debug, Clone, Copy)]
pub struct Served {
    pub at: Moment,
    /// The round after them.
    pub until: RoundNumber,
}

impl Attendance {
    /// Everyone gets the benefit of the doubt at first.
    pub fn new(now: Moment) -> Self {
        Self {
            followers: BTreeMap::new(),
            alive: [now; _],
            direct: [now; _],
            majority_since: Some(now),
            said_farewell: MemberSet::EMPTY,
            branched_off: MemberSet::EMPTY,
        }
    }

    pub fn note(&mut self, now: Moment, from: PeerKey, is_founder: bool, heartbeat: Heartbeat) {
        let known = self.followers.remove(&from);
        if !is_founder && self.followers.len() >= MAX_WATCHERS {
            return tracing::debug!(?from, "a watcher is refused: there are too many");
        }
        let served = known.and_then(|known| {
            // While it gets on, the rest of what we have sent is still on its way.
            let has_got_on = heartbeat.round > known.heartbeat.round;
            known
                .served
                .map(|served| if has_got_on { Served { at: now, ..served } } else { served })
        });
        self.followers.insert(from, Follower { heartbeat, heard: now, served });
    }

    pub fn follower_mut(&mut self, peer: PeerKey) -> Option<&mut Follower> {
        self.followers.get_mut(&peer)
    }

    pub fn followers_mut(&mut self) -> impl Iterator<Item = (PeerKey, &mut Follower)> {
        self.followers.iter_mut().map(|(&peer, follower)| (peer, follower))
    }

    pub fn watch_majority(&mut self, now: Moment, members: MemberSet, others: MemberSet) {
        let heard = members - self.silent(now, others);
        if Guard::Majority.demands(heard.is_majority_of(members)) {
            self.majority_since.get_or_insert(now);
        } else {
            self.majority_since = None;
        }
    }

    pub fn majority_since(&self) -> Option<Moment> {
        self.majority_since
    }

    pub fn note_farewell(&mut self, member: Member) {
        self.said_farewell.insert(member);
    }

    pub fn gone_for_good(&self, now: Moment) -> MemberSet {
        self.silent(now, self.said_farewell)
    }

    pub fn branched_off(&self) -> MemberSet {
        self.branched_off
    }

    pub fn note_branch(&mut self, members: MemberSet) {
        self.branched_off = self.branched_off | members;
    }

    /// Their history is ours now.
    pub fn follow_branch(&mut self, members: MemberSet) {
        self.branched_off = self.branched_off - members;
    }

    /// One who is no member any more starts afresh if it returns.
    pub fn keep_to(&mut self, members: MemberSet) {
        self.said_farewell = self.said_farewell & members;
        self.branched_off = self.branched_off & members;
    }

    pub fn forget_silent(&mut self, now: Moment) {
        self.followers.retain(|_, follower| now - follower.heard < SILENCE);
    }

    pub fn heard_from(&mut self, now: Moment, member: Member) {
        self.direct[member.index()] = now;
        self.heard_of(now, MemberSet::of(member));
    }

    pub fn heard_of(&mut self, now: Moment, members: MemberSet) {
        members.iter().for_each(|member| self.alive[member.index()] = now);
    }

    /// `hears` is another member's word, which may be that old already.
    pub fn heard_through(&mut self, now: Moment, hears: MemberSet) {
        let then = now.earlier_by(HEARD_DIRECTLY);
        for member in hears.iter() {
            self.alive[member.index()] = self.alive[member.index()].max(then);
        }
    }

    pub fn silent(&self, now: Moment, among: MemberSet) -> MemberSet {
        self.silent_for(now, among, SILENCE)
    }

    pub fn silent_for(&self, now: Moment, among: MemberSet, time: Duration) -> MemberSet {
        among.filter(|member| now - self.alive[member.index()] >= time)
    }

    pub fn hears_directly(&self, now: Moment, among: MemberSet) -> MemberSet {
        among.filter(|member| now - self.direct[member.index()] < HEARD_DIRECTLY)
    }

    pub fn heartbeat_from(&self, peer: PeerKey) -> Option<&Heartbeat> {
        self.followers.get(&peer).map(|follower| &follower.heartbeat)
    }

    pub fn heartbeats(&self) -> impl Iterator<Item = (PeerKey, &Heartbeat)> + Clone {
        self.followers.iter().map(|(&peer, follower)| (peer, &follower.heartbeat))
    }
}
