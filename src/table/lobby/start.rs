//! From "all are ready" to a charter with everyone's signature.
//!
//! One peer proposes a nonce. Each joins in with a dice commitment, and signs the charter once it
//! has all the commitments. An attempt that stalls is given up, and its nonce never used again.

use std::{collections::VecDeque, time::Duration};

use super::Lobby;
use crate::{
    identity::PeerKey,
    rules::{Chance, index::Index},
    table::{
        Digest, MatchId, Member, Moment,
        directory::Directory,
        output::{Outbox, Output},
        presence::{StartProposal, StartShare},
        record::{
            Charter, Founder, SeatPlan, SignedCharter,
            dice::{Nonce, Share},
            file::Record,
        },
        wire::{Message, PROTOCOL_VERSION},
    },
};

const START_TIMEOUT: Duration = Duration::from_secs(5);
const ASK_AGAIN_AFTER: Duration = Duration::from_millis(500);
const REMEMBERED_ATTEMPTS: usize = 32;

#[derive(Debug, Default)]
pub struct Attempts {
    current_since: Moment,
    joined: VecDeque<Nonce>,
    signed: VecDeque<MatchId>,
    charter_asked_at: Option<Moment>,
}

fn remember<T>(recent: &mut VecDeque<T>, item: T) {
    recent.truncate(REMEMBERED_ATTEMPTS - 1);
    recent.push_front(item);
}

impl Lobby {
    pub fn has_signed(&self, match_id: MatchId) -> bool {
        self.attempts.signed.contains(&match_id)
    }

    pub(super) fn signed_charters(&self) -> impl Iterator<Item = MatchId> {
        self.attempts.signed.iter().copied()
    }

    pub(super) fn may_start(&self) -> bool {
        let terms = Some(self.terms);
        let is_ready =
            |peer| self.presence_of(peer).is_some_and(|presence| presence.ready == terms);
        self.rulebook.seats.contains(&self.roster.players.len())
            && self.roster.peers().into_iter().all(is_ready)
            && self.gaps_since.is_none()
    }

    pub(super) fn propose_start(&mut self, now: Moment, chance: &mut Chance) {
        if self.own.start.is_none() && self.may_start() {
            self.join_attempt(
                now,
                StartProposal { nonce: Nonce(chance.bytes()), terms: self.terms },
            );
        }
    }

    fn join_attempt(&mut self, now: Moment, proposal: StartProposal) {
        let commitment =
            Share::first(proposal.nonce, self.identity.key()).own_commitment(&self.identity);
        self.own.start = Some(StartShare { proposal, commitment, signature: None });
        self.attempts.current_since = now;
        remember(&mut self.attempts.joined, proposal.nonce);
    }

    /// Gives the charter once all have signed it.
    pub(super) fn advance_start(&mut self, now: Moment, out: &mut Outbox) -> Option<SignedCharter> {
        let terms = self.terms;
        if self.own.ready != Some(terms) {
            self.own.start = None;
            return None;
        }
        let has_stalled = now - self.attempts.current_since >= START_TIMEOUT;
        if self.own.start.take_if(|own| own.proposal.terms != terms || has_stalled).is_some() {
            tracing::debug!(has_stalled, "an attempt to start is given up");
        }
        let peers = self.roster.peers();
        self.join_best_attempt(now, terms, &peers);

        let charter = self.charter(self.own.start.as_ref()?.proposal, &peers)?;
        let id = charter.id();
        if !self.has_signed(id) {
            let unsigned = SignedCharter { charter: charter.clone(), signatures: Vec::new() };
            out.outputs.push_back(Output::Signing(id, Record::Charter(unsigned.into()).to_bytes()));
            remember(&mut self.attempts.signed, id);
            self.own.start.as_mut()?.signature = Some(self.identity.sign(&id));
        }
        let signatures = peers.iter().map(|&peer| {
            let signature = self.presence_of(peer)?.start.as_ref()?.signature?;
            peer.has_signed(&id, &signature).then_some(signature)
        });
        Some(SignedCharter { signatures: signatures.collect::<Option<_>>()?, charter })
    }

    fn join_best_attempt(&mut self, now: Moment, terms: Digest, peers: &[PeerKey]) {
        let shares = peers.iter().filter_map(|&peer| self.presence_of(peer)?.start.as_ref());
        let fresh = shares.map(|share| share.proposal).filter(|proposal| {
            proposal.terms == terms && !self.attempts.joined.contains(&proposal.nonce)
        });
        let Some(best) = fresh.min() else { return };
        // Of two at once, the lower wins. But we sign only once all have joined ours, so after
        // that, whoever is in another has given ours up.
        let may_switch = |own: &StartShare| best < own.proposal || own.signature.is_some();
        if self.own.start.as_ref().is_none_or(may_switch) {
            self.join_attempt(now, best);
        }
    }

    /// None until everyone has joined in.
    fn charter(&self, proposal: StartProposal, peers: &[PeerKey]) -> Option<Charter> {
        let members = peers.iter().map(|&key| {
            let presence = self.presence_of(key)?;
            let start = presence.start.as_ref().filter(|s| s.proposal == proposal)?;
            Some(Founder { key, commitment: start.commitment, unattended: presence.unattended })
        });
        let seats = self.roster.players.iter().map(|(id, player)| {
            let member = Member::at(peers.iter().position(|&peer| peer == id.peer)?);
            Some(SeatPlan { player: player.clone(), member })
        });
        Some(Charter {
            members: members.collect::<Option<_>>()?,
            seats: seats.collect::<Option<_>>()?,
            nonce: proposal.nonce,
            protocol: PROTOCOL_VERSION,
            table: self.own.table,
            setup: self.setup().clone(),
            content: self.content()?.to_string(),
        })
    }

    /// Another peer may have got the last signature first. Returns whether one says so.
    pub(super) fn ask_for_signed_charter(
        &mut self,
        now: Moment,
        directory: &Directory,
        out: &mut Outbox,
    ) -> bool {
        let mut playing = directory.playing_at(self.own.table);
        let Some((peer, match_id)) = playing.find(|&(_, id)| self.has_signed(id)) else {
            return false;
        };
        if self.attempts.charter_asked_at.is_none_or(|at| now - at >= ASK_AGAIN_AFTER) {
            self.attempts.charter_asked_at = Some(now);
            out.send([peer], &Message::AskCharter(match_id, None));
        }
        true
    }

    /// Anyone can say that the match is running. We believe it once all who were here before us
    /// have gone, and one of them says so.
    pub(super) fn has_started_without_us(&self, directory: &Directory) -> bool {
        directory.playing_at(self.own.table).any(|(peer, _)| self.elders.contains(&peer))
            && self.elders.iter().all(|elder| !self.presences.contains_key(elder))
    }
}
