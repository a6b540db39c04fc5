//! From "all are ready" to a charter with everyone's signature.
//!
//! One peer proposes a nonce. Each joins in with a dice commitment, and signs the charter once it
//! has all the commitments. An attempt that stalls is given up, and its nonce never used again.
//!
//! Whoever holds all signatures begins the match. So a peer that has signed stays, and signs nothing
//! else, until it knows that the attempt has failed. Otherwise its partners would begin without it.

use std::{collections::VecDeque, time::Duration};

use super::{Lobby, LobbyState};
use crate::{
    identity::{PeerKey, Signature},
    rules::{Chance, index::Index},
    table::{
        Digest, MatchId, Member, Moment, Party, TableId,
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
    /// The charter that we have signed, while its attempt may still succeed.
    binding: Option<Charter>,
    /// Where our players want to go if it does not.
    next_table: Option<(TableId, Party)>,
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
        self.rulebook().seats.contains(&self.roster.players.len())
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

    pub fn is_bound(&self) -> bool {
        self.attempts.binding.is_some()
    }

    /// For a wish to move that comes while we are bound.
    pub fn move_if_start_fails(&mut self, table: TableId, party: Party) {
        self.attempts.next_table = Some((table, party));
    }

    fn has_stalled(&self, now: Moment) -> bool {
        now - self.attempts.current_since >= START_TIMEOUT
    }

    /// Joins an attempt, and signs its charter once all have joined.
    pub(super) fn advance_start(&mut self, now: Moment, out: &mut Outbox) {
        let (terms, has_stalled) = (self.terms, self.has_stalled(now));
        if self.own.ready != Some(terms) {
            self.own.start = None;
            return;
        }
        if self.own.start.take_if(|own| own.proposal.terms != terms || has_stalled).is_some() {
            tracing::debug!(has_stalled, "an attempt to start is given up");
        }
        let peers = self.roster.peers();
        self.join_best_attempt(now, terms, &peers);

        let charter = self.own.start.as_ref().and_then(|own| self.charter(own.proposal, &peers));
        let (Some(charter), Some(own)) = (charter, &mut self.own.start) else { return };
        let id = charter.id();
        let unsigned = SignedCharter { charter: charter.clone(), signatures: Vec::new() };
        out.outputs.push_back(Output::Signing(id, Record::Charter(unsigned.into()).to_bytes()));
        own.signature = Some(self.identity.sign(&id));
        remember(&mut self.attempts.signed, id);
        (self.attempts.binding, self.attempts.current_since) = (Some(charter), now);
    }

    /// What follows from our signature, whatever has become of the roster since. None if we are free.
    pub(super) fn stand_by_signature(&mut self, now: Moment) -> Option<LobbyState> {
        let charter = self.attempts.binding.take()?;
        if let Some(signatures) = self.signatures(&charter) {
            return Some(LobbyState::Started(SignedCharter { charter, signatures }.into()));
        }
        // All were in this attempt when we signed, and none leaves it while its signature may count.
        let has_left = |founder: &Founder| match self.presence_of(founder.key) {
            Some(theirs) => {
                theirs.start.as_ref().is_none_or(|it| it.proposal.nonce != charter.nonce)
            }
            None => self.neighbours.awaited().all(|peer| peer != founder.key),
        };
        if !self.has_stalled(now) && !charter.members.iter().any(has_left) {
            self.attempts.binding = Some(charter);
            return Some(LobbyState::Waiting);
        }
        tracing::debug!("an attempt that we have signed is given up");
        self.own.start = None;
        self.attempts.next_table.take().map(|(table, party)| LobbyState::Moving(table, party))
    }

    /// None while one is lacking.
    fn signatures(&self, charter: &Charter) -> Option<Vec<Signature>> {
        let shown = |founder: &Founder| self.presence_of(founder.key)?.start.as_ref()?.signature;
        let signatures: Vec<_> = charter.members.iter().map(shown).collect::<Option<_>>()?;
        let (id, mut pairs) = (charter.id(), charter.members.iter().zip(&signatures));
        pairs
            .all(|(founder, signature)| founder.key.has_signed(&id, signature))
            .then_some(signatures)
    }

    fn join_best_attempt(&mut self, now: Moment, terms: Digest, peers: &[PeerKey]) {
        let shares = peers.iter().filter_map(|&peer| self.presence_of(peer)?.start.as_ref());
        let fresh = shares.map(|share| share.proposal).filter(|proposal| {
            proposal.terms == terms && !self.attempts.joined.contains(&proposal.nonce)
        });
        // Of two at once, the lower wins.
        if let Some(best) = fresh.min()
            && self.own.start.as_ref().is_none_or(|own| best < own.proposal)
        {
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
