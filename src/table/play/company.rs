//! Who else follows the match, and whom we still hear.

use std::{collections::BTreeMap, time::Duration};

use crate::{
    identity::PeerKey,
    rules::index::Index,
    table::{Member, MemberSet, Moment, RoundNumber, record::Pact, wire::Progress},
};

/// Four heartbeats. With one more beat to notice it, a silent member shows within 3 s.
pub const SILENCE: Duration = Duration::from_secs(2);
/// Shorter, so that another member's word keeps nobody "present" for longer than our own ears.
const HEARD_DIRECTLY: Duration = Duration::from_millis(1200);
const MAX_WATCHERS: usize = 64;

#[derive(Debug)]
pub struct Company {
    companions: BTreeMap<PeerKey, Companion>,
    /// By member: the last sign of life, and the last one that came straight from it.
    alive: [Moment; Member::COUNT],
    direct: [Moment; Member::COUNT],
}

#[derive(Debug)]
pub struct Companion {
    pub progress: Progress,
    heard: Moment,
    /// When we last sent it closed rounds, and the round after them.
    pub served: Option<(Moment, RoundNumber)>,
}

impl Company {
    /// Everyone gets the benefit of the doubt at first.
    pub fn new(now: Moment) -> Self {
        Self { companions: BTreeMap::new(), alive: [now; _], direct: [now; _] }
    }

    /// None if there are too many watchers.
    pub fn note(
        &mut self,
        now: Moment,
        from: PeerKey,
        progress: Progress,
        pact: &Pact,
    ) -> Option<&mut Companion> {
        let known = self.companions.remove(&from);
        if pact.member(from).is_none() && self.companions.len() >= MAX_WATCHERS {
            return None;
        }
        let served = known.and_then(|known| known.served);
        Some(self.companions.entry(from).or_insert(Companion { progress, heard: now, served }))
    }

    pub fn forget_silent(&mut self, now: Moment) {
        self.companions.retain(|_, companion| now - companion.heard < SILENCE);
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
        self.companions.get(&peer).map(|companion| &companion.progress)
    }

    pub fn all(&self) -> impl Iterator<Item = (PeerKey, &Progress)> + Clone {
        self.companions.iter().map(|(&peer, companion)| (peer, &companion.progress))
    }
}
