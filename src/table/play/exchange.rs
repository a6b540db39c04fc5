//! Keeping everyone supplied. A heartbeat says what its sender holds, and whoever has more sends
//! it, so no message needs to arrive, and one bad link drops nobody.

use std::time::Duration;

use super::Play;
use crate::{
    codec,
    identity::PeerKey,
    rules::index::Index,
    table::{
        Member, MemberSet, Moment, RoundNumber,
        output::Outbox,
        record::{ClosedRound, Link, Proof, RoundFault, Signed, Step, Vote, file::Record},
        wire::{MatchMessage, Progress, Wish},
    },
};

/// All the steps, or all the votes, that one round can have.
const MAX_PARTS: usize = Member::COUNT * Member::COUNT;
const MAX_EARLY_STEPS_EACH: usize = 8;
const BATCH_BYTES: usize = 128 * 1024;
/// A peer that asks for the same rounds again gets them no sooner.
const REPEAT_AFTER: Duration = Duration::from_millis(400);

/// The peer that sends us closed rounds while we are no member.
#[derive(Debug, Default)]
pub struct Source {
    peer: Option<PeerKey>,
    /// Our round at the last beat, to tell whether it delivers.
    round: RoundNumber,
}

impl Play {
    pub fn beat(&mut self, now: Moment, out: &mut Outbox) {
        self.attendance.forget_silent(now);
        self.advance(now, out);
        self.choose_source(now);
        self.send_progress(now, out);
        self.spread_evidence(out);
    }

    pub fn greet(&self, now: Moment, peer: PeerKey, out: &mut Outbox) {
        if self.charter.member(peer).is_some() {
            self.send([peer], self.progress(now), out);
        }
    }

    pub fn receive(&mut self, now: Moment, from: PeerKey, message: MatchMessage, out: &mut Outbox) {
        let sender = self.charter.member(from);
        if let Some(sender) = sender {
            self.attendance.heard_from(now, sender);
        }
        match (message, sender) {
            (MatchMessage::Progress(progress), _) => self.answer(now, from, *progress, out),
            (MatchMessage::Rounds { rounds, notice }, _) => {
                let before = self.ledger().round();
                self.consider_rounds(now, &rounds, notice.map(|notice| *notice), out);
                if self.ledger().round() > before.next() {
                    self.send([from], self.progress(now), out);
                }
            }
            (MatchMessage::Parts { steps, votes }, Some(_)) => {
                votes.into_iter().take(MAX_PARTS).for_each(|vote| self.take_vote(vote, out));
                steps.into_iter().take(MAX_PARTS).for_each(|step| self.offer_step(now, step, out));
            }
            (MatchMessage::Evidence { proofs, notices }, Some(_)) => {
                self.weigh_evidence(now, proofs, notices, out);
            }
            (MatchMessage::Chat(seat, line), Some(sender)) => {
                self.hear_chat(now, sender, seat, line, out);
            }
            (MatchMessage::Farewell, Some(sender)) => self.said_farewell.insert(sender),
            _ => {}
        }
        self.advance(now, out);
    }

    fn progress(&self, now: Moment) -> MatchMessage {
        let ledger = self.ledger();
        let wants_seat =
            self.founder.is_some_and(|me| ledger.may_return(me)) && self.parting_since.is_none();
        let wish = (self.open.branch_wish.map(Wish::Branch))
            .or(wants_seat.then_some(Wish::Return))
            .or(self.intent.resume.then_some(Wish::Resume));
        let source = self.source.peer.or_else(|| self.keys(self.others()).next());
        MatchMessage::Progress(Box::new(Progress {
            round: ledger.round(),
            prev: ledger.link(),
            steps: self.open.steps.keys().copied().collect(),
            votes: self.open.votes.keys().copied().collect(),
            hears: self.attendance.hears_directly(now, self.others()),
            source: source.filter(|_| self.member().is_none()),
            wish,
        }))
    }

    pub(super) fn send_progress(&self, now: Moment, out: &mut Outbox) {
        self.send(self.everyone_else(), self.progress(now), out);
    }

    pub(super) fn everyone_else(&self) -> impl Iterator<Item = PeerKey> {
        let founders = self.charter.founders().filter(|member| Some(member) != self.founder);
        let watchers = self
            .attendance
            .all()
            .map(|(peer, _)| peer)
            .filter(|&p| self.charter.member(p).is_none());
        self.keys(founders).chain(watchers)
    }

    /// Keeps a source that delivers. Otherwise tries the next peer that is ahead.
    fn choose_source(&mut self, now: Moment) {
        let round = self.ledger().round();
        let delivers = std::mem::replace(&mut self.source.round, round) < round;
        let current = self.source.peer.filter(|&peer| self.attendance.progress_of(peer).is_some());
        let ahead = self
            .attendance
            .all()
            .filter(|(_, progress)| progress.round > round)
            .map(|(peer, _)| peer);
        let next = ahead.clone().find(|&peer| Some(peer) > current).or(ahead.min());
        let members = self.attendance.hears_directly(now, self.others());
        let seated =
            current.filter(|&peer| self.charter.member(peer).is_some_and(|m| members.contains(m)));
        let any_member = self.keys(members).next();
        self.source.peer = seated.filter(|_| delivers).or(next).or(seated).or(any_member);
    }

    fn answer(&mut self, now: Moment, from: PeerKey, progress: Progress, out: &mut Outbox) {
        if progress.steps.len().max(progress.votes.len()) > MAX_PARTS {
            return;
        }
        if self.charter.member(from).is_some_and(|member| self.others().contains(member)) {
            self.attendance.heard_through(now, progress.hears);
            match self.ledger().check_place(progress.round, progress.prev) {
                Ok(()) => self.supply_parts(from, &progress, out),
                Err(RoundFault::State) => self.stop_for_desync(now, out),
                Err(_) => {}
            }
        }

        let wanted = self.rounds_wanted(&progress);
        let Some(follower) = self.attendance.note(now, from, progress, &self.charter) else {
            return;
        };
        let Some(first) = wanted else { return };
        if follower.served.is_some_and(|(at, until)| first < until && now - at < REPEAT_AFTER) {
            return;
        }
        let mut bytes = 0;
        let batch = self.archive[first.0 as usize - 1..].iter().take_while(|round| {
            bytes += round.len();
            bytes - round.len() < BATCH_BYTES
        });
        let rounds: Vec<_> = batch.cloned().collect();
        follower.served = Some((now, RoundNumber(first.0 + rounds.len() as u64)));
        let notice = self.archived(first).and_then(|closed| self.own_notice(&closed)).map(Box::new);
        self.send([from], MatchMessage::Rounds { rounds, notice }, out);
    }

    /// The first closed round to send to a peer that is behind, or that has another last round.
    fn rounds_wanted(&self, progress: &Progress) -> Option<RoundNumber> {
        let ours = self.link_at(progress.round)?;
        let is_behind = progress.round < self.ledger().round();
        if ours.history != progress.prev.history {
            return Some(progress.round.previous()).filter(|&round| round >= RoundNumber::FIRST);
        }
        let asks_us = progress.source.is_none_or(|source| source == self.identity.key());
        (is_behind && asks_us).then_some(progress.round)
    }

    /// What that round stands on in our history.
    pub(super) fn link_at(&self, round: RoundNumber) -> Option<Link> {
        let open = (round == self.ledger().round()).then(|| self.ledger().link());
        open.or_else(|| Some(self.archived(round)?.prev))
    }

    fn archived(&self, round: RoundNumber) -> Option<ClosedRound> {
        let index = usize::try_from(round.0.checked_sub(1)?).ok()?;
        codec::decode(self.archive.get(index)?).ok()
    }

    /// Sends the round that has just closed to those whose source we are.
    pub(super) fn feed_watchers(&self, out: &mut Outbox) {
        let me = Some(self.identity.key());
        let mut watchers =
            self.attendance.all().filter(|(_, progress)| progress.source == me).peekable();
        if watchers.peek().is_some() {
            let rounds = self.archive.last().cloned().into_iter().collect();
            self.send(
                watchers.map(|(peer, _)| peer),
                MatchMessage::Rounds { rounds, notice: None },
                out,
            );
        }
    }

    fn supply_parts(&self, to: PeerKey, theirs: &Progress, out: &mut Outbox) {
        let steps = self.open.steps.iter().filter(|(key, _)| !theirs.steps.contains(key));
        let votes = self.open.votes.iter().filter(|(key, _)| !theirs.votes.contains(key));
        let steps: Vec<_> = steps.map(|(_, step)| step.clone()).collect();
        let votes: Vec<_> = votes.map(|(_, vote)| vote.clone()).collect();
        if !steps.is_empty() || !votes.is_empty() {
            self.send([to], MatchMessage::Parts { steps, votes }, out);
        }
    }

    /// The members that we hear, and that do not hear `signer` themselves.
    fn cut_off_from(&self, signer: Member) -> Vec<PeerKey> {
        let is_deaf = |&peer: &PeerKey| {
            self.attendance.progress_of(peer).is_some_and(|p| !p.hears.contains(signer))
        };
        self.keys(self.others().without(signer)).filter(is_deaf).collect()
    }

    pub(super) fn offer_step(&mut self, now: Moment, step: Signed<Step>, out: &mut Outbox) {
        let round = self.ledger().round();
        let is_known = self.open.steps.get(&(step.by, step.value.quorum)) == Some(&step)
            || self.early.contains(&step);
        let is_near = (round..=round.next().next()).contains(&step.value.round);
        if is_known
            || !is_near
            || step.value.match_id != self.id()
            || !self.charter.is_genuine(&step)
        {
            return;
        }
        if step.value.round == round {
            self.take_step(now, step, out);
        } else if self.early.iter().filter(|other| other.by == step.by).count()
            < MAX_EARLY_STEPS_EACH
        {
            self.early.push(step);
        }
    }

    pub(super) fn take_early_steps(&mut self, now: Moment, out: &mut Outbox) {
        let round = self.ledger().round();
        let reached: Vec<_> = self.early.extract_if(.., |step| step.value.round <= round).collect();
        reached.into_iter().for_each(|step| self.take_step(now, step, out));
    }

    /// The step is genuine.
    fn take_step(&mut self, now: Moment, step: Signed<Step>, out: &mut Outbox) {
        let ledger = self.ledger();
        let (by, quorum) = (step.by, step.value.quorum);
        if !quorum.set.contains(by) || !ledger.allows_quorum(quorum) || self.member().is_none() {
            return;
        }
        let place = ledger.check_place(step.value.round, step.value.prev);
        match place.and_then(|()| ledger.check_payload(by, &step.value.payload)) {
            Ok(()) => {}
            Err(RoundFault::State) => return self.stop_for_desync(now, out),
            Err(RoundFault::FalseReveal) => {
                return self.convict(Proof::FalseReveal(step.into()), out);
            }
            Err(_) => return,
        }
        let conflict = self.open.steps_by(by).find_map(|known| Proof::two_payloads(known, &step));
        if let Some(proof) = conflict {
            return self.convict(proof, out);
        }
        if self.open.steps.contains_key(&(by, quorum)) || !self.open.has_room_for(by) {
            return;
        }

        self.attendance.heard_of(now, MemberSet::of(by));
        let parts = MatchMessage::Parts { steps: vec![step.clone()], votes: Vec::new() };
        self.send(self.cut_off_from(by), parts, out);
        let is_our_latest = Some(by) == self.founder
            && self.open.signed.is_none_or(|(signed, _)| quorum.set.is_subset(signed.set));
        if is_our_latest {
            // One that our file had lost.
            out.record(self.id(), &Record::Step(step.clone()));
            self.open.note_own(now, step);
        } else {
            self.open.steps.insert((by, quorum), step);
        }
    }

    fn take_vote(&mut self, vote: Signed<Vote>, out: &mut Outbox) {
        let key = (vote.by, vote.value.against);
        if !self.open.votes.contains_key(&key)
            && self.ledger().is_for_this_round(&vote)
            && self.charter.is_genuine(&vote)
        {
            out.record(self.id(), &Record::Vote(vote.clone()));
            let parts = MatchMessage::Parts { steps: Vec::new(), votes: vec![vote.clone()] };
            self.send(self.cut_off_from(vote.by), parts, out);
            self.open.votes.insert(key, vote);
        }
    }
}
