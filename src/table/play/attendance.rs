//! Who else follows the match, and whom we still hear.

use std::{collections::BTreeMap, time::Duration};

use crate::{
    identity::PeerKey,
    rules::index::Index,
    table::{Member, MemberSet, Moment, RoundNumber, record::ValidCharter, wire::Progress},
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
}

#[derive(Debug)]
pub struct Follower {
    pub progress: Progress,
    heard: Moment,
    /// When we last sent it closed rounds, and the round after them.
    pub served: Option<(Moment, RoundNumber)>,
}

impl Attendance {
    /// Everyone gets the benefit of the doubt at first.
    pub fn new(now: Moment) -> Self {
        Self { followers: BTreeMap::new(), alive: [now; _], direct: [now; _] }
    }

    /// None if there are too many watchers.
    pub fn note(
        &mut self,
        now: Moment,
        from: PeerKey,
        progress: Progress,
        charter: &ValidCharter,
    ) -> Option<&mut Follower> {
        let known = self.followers.remove(&from);
        if charter.member(from).is_none() && self.followers.len() >= MAX_WATCHERS {
            return None;
        }
        let served = known.and_then(|known| known.served);
        Some(self.followers.entry(from).or_insert(Follower { progress, heard: now, served }))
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
        let then = Moment(now.0.saturating_sub(HEARD_DIRECTLY));
        for member in hears.iter() {
            self.alive[member.index()] = self.alive[member.index()].max(then);
        }
    }

    pub fn silent(&self, now: Moment, among: MemberSet) -> MemberSet {
        among.filter(|member| now - self.alive[member.index()] >= SILENCE)
    }

    pub fn hears_directly(&self, now: Moment, among: MemberSet) -> MemberSet {
        among.filter(|member| now - self.direct[member.index()] < HEARD_DIRECTLY)
    }

    pub fn progress_of(&self, peer: PeerKey) -> Option<&Progress> {
        self.followers.get(&peer).map(|follower| &follower.progress)
    }

    pub fn all(&self) -> impl Iterator<Item = (PeerKey, &Progress)> + Clone {
        self.followers.iter().map(|(&peer, follower)| (peer, &follower.progress))
    }
}
