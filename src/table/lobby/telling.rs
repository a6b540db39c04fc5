//! Sending our presence, relaying the others', and finding those between whom that is not enough.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use super::Lobby;
use crate::{
    identity::PeerKey,
    table::{
        Moment,
        directory::Directory,
        output::Outbox,
        presence::SignedPresence,
        wire::{Message, PresenceReport},
    },
};

const REPEAT_AFTER: Duration = Duration::from_secs(1);
const REPEAT_WHILE_STARTING: Duration = Duration::from_millis(500);

#[derive(Debug, Default)]
pub struct Told {
    signed: Option<SignedPresence>,
    /// By receiver and owner, the serial number of the presence that was sent.
    serials: BTreeMap<(PeerKey, PeerKey), u64>,
    since: Moment,
}

impl Told {
    pub fn forget(&mut self, receiver: PeerKey) {
        self.serials.retain(|&(to, _), _| to != receiver);
    }
}

impl Lobby {
    pub(super) fn report_of(&self, now: Moment, owner: PeerKey) -> Option<PresenceReport> {
        if owner != self.identity.key() {
            return self.neighbours.report_of(now, owner);
        }
        Some(PresenceReport { owner, age_ms: 0, signed: self.told.signed.clone()? })
    }

    /// Sends what has changed, and now and then all of it.
    pub(super) fn tell_others(&mut self, now: Moment, directory: &Directory, out: &mut Outbox) {
        if self.told.signed.as_ref().is_none_or(|signed| signed.presence != self.own) {
            self.own.serial += 1;
            self.told.signed = Some(SignedPresence::new(self.own.clone(), &self.identity));
        }
        let pause = if self.own.start.is_some() { REPEAT_WHILE_STARTING } else { REPEAT_AFTER };
        if now - self.told.since >= pause {
            self.told.serials.clear();
            self.told.since = now;
        }
        // After an outage or at a rematch, a beacon is the first that we hear of somebody.
        let beckoning = directory.waiting_at(self.own.table).filter(|&peer| self.may_enter(peer));
        for to in self.others().chain(beckoning).collect::<BTreeSet<_>>() {
            let is_unheard = |owner: &PeerKey| {
                self.presences.get(&to).is_some_and(|theirs| !theirs.hears.contains(owner))
            };
            let relayed = self.others().filter(|&owner| owner != to).filter(is_unheard);
            let news = relayed.chain([self.identity.key()]).filter(|&owner| {
                let serial = self.presence_of(owner).map(|presence| presence.serial);
                serial != self.told.serials.get(&(to, owner)).copied()
            });
            let reports: Vec<_> = news.filter_map(|owner| self.report_of(now, owner)).collect();
            for report in &reports {
                self.told.serials.insert((to, report.owner), report.signed.presence.serial);
            }
            if !reports.is_empty() {
                out.send([to], &Message::Presences(reports));
            }
        }
    }

    /// The pairs at the table who neither hear each other nor have somebody in between. In a match
    /// each would find the other missing.
    pub(super) fn gaps(&self) -> Vec<[PeerKey; 2]> {
        let hears =
            |one, other| self.presence_of(one).is_some_and(|own| own.hears.contains(&other));
        let are_linked = |one, other| hears(one, other) && hears(other, one);
        let (peers, mut gaps) = (self.roster.peers(), Vec::new());
        for (place, &one) in peers.iter().enumerate() {
            for &other in &peers[place + 1..] {
                let is_between =
                    |&third: &PeerKey| are_linked(one, third) && are_linked(third, other);
                if !are_linked(one, other) && !peers.iter().any(is_between) {
                    gaps.push([one, other]);
                }
            }
        }
        gaps
    }
}
