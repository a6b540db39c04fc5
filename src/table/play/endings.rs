//! A match's end is news too: for one who was away, and for two who have each gone on alone.

use std::time::Duration;

use super::{OwnFile, Play, life::Life};
use crate::{
    identity::{Identity, PeerKey},
    rules::Rulebook,
    table::{
        Member, MemberSet, Moment,
        output::{News, Outbox, Output},
        wire::{Heartbeat, MatchMessage, Message},
    },
};

/// A search calls every program on the network, so a short gap must not start one.
const SEARCH_AFTER: Duration = Duration::from_secs(3);

/// What we know of those whom a branch has parted from us.
#[derive(Debug, Default)]
pub struct Divergence {
    /// They have gone on too, so the match has two histories.
    split_from: MemberSet,
    /// They have taken our ending for theirs.
    followed_by: MemberSet,
}

impl Divergence {
    pub fn has_split_from(&self, member: Member) -> bool {
        self.split_from.contains(member)
    }
}

impl Play {
    /// From an archived file, which stays as it is. None unless it holds the match's end.
    pub fn recall_ending(
        now: Moment,
        identity: Identity,
        file: OwnFile,
        rulebooks: &'static [Rulebook],
    ) -> Option<Self> {
        let (mut play, restored) =
            Self::restore(now, identity, file, rulebooks, &mut Outbox::default()).ok()?;
        play.life = Life::Ended;
        (play.has_finished() && !restored.is_damaged).then_some(play)
    }

    pub fn has_finished(&self) -> bool {
        self.life.has_ended() && self.ledger().winners().is_some() && !self.ledger().round_is_due()
    }

    /// We hear no majority. The match may be over, and any program may know.
    pub(super) fn is_searching(&self, now: Moment) -> bool {
        let members = self.ledger().members();
        let heard = members - self.attendance.silent_for(now, self.others(), SEARCH_AFTER);
        !self.life.has_ended() && !heard.is_majority_of(members)
    }

    pub(super) fn search_for_ending(&self, now: Moment, out: &mut Outbox) {
        if self.is_searching(now) {
            out.send_to_all(&Message::Match(self.id(), MatchMessage::AskEnding).to_bytes());
        }
    }

    pub(super) fn tell_ending(&self, now: Moment, to: PeerKey, out: &mut Outbox) {
        if self.has_finished() && self.may_follow(to) {
            let heartbeat = Heartbeat { only_answers: true, ..self.own_heartbeat(now) };
            self.send([to], MatchMessage::Heartbeat(heartbeat.into()), out);
        }
    }

    /// For a match that we have left behind. Nothing is recorded.
    pub fn answer_from_the_past(
        &mut self,
        now: Moment,
        from: PeerKey,
        message: MatchMessage,
        out: &mut Outbox,
    ) {
        let theirs = match message {
            MatchMessage::AskEnding => return self.tell_ending(now, from, out),
            MatchMessage::Heartbeat(theirs) if self.may_follow(from) => *theirs,
            _ => return,
        };
        let sender = self.charter.member(from);
        if let Some(sender) = sender {
            self.compare_histories(sender, &theirs, out);
        }
        let is_level = theirs.prev == self.ledger().base();
        if theirs.only_answers || (is_level && !theirs.branched_from.meets(self.us())) {
            return;
        }
        self.tell_ending(now, from, out);
        let wanted = self.rounds_wanted(from, &theirs);
        self.attendance.forget_silent(now);
        self.attendance.note(now, from, sender.is_some(), theirs);
        if let Some(wanted) = wanted {
            self.serve_rounds(now, wanted, out);
        }
    }

    /// Those whom our branch has left behind, and of whom we do not know what they have done since.
    pub fn unaccounted_for(&self) -> impl Iterator<Item = PeerKey> {
        let Divergence { split_from, followed_by } = self.divergence;
        let left = self.member().map_or(MemberSet::EMPTY, |_| self.ledger().branched_from());
        self.keys(left - split_from - followed_by)
    }

    /// For a match that we have left behind.
    pub fn look_for_other_branch(&self, now: Moment, out: &mut Outbox) {
        self.send_heartbeat_to(now, self.unaccounted_for(), out);
    }

    pub(super) fn compare_histories(
        &mut self,
        sender: Member,
        theirs: &Heartbeat,
        out: &mut Outbox,
    ) {
        let (ledger, was_open) = (self.ledger(), self.unaccounted_for().next().is_some());
        let each_has_dropped_the_other = self.member().is_some()
            && theirs.signs
            && ledger.dropped().contains(sender)
            && theirs.dropped.meets(self.us());
        let is_by_branch =
            ledger.branched_from().contains(sender) || theirs.branched_from.meets(self.us());
        if self.has_finished() && theirs.prev == ledger.base() {
            self.divergence.followed_by.insert(sender);
        } else if each_has_dropped_the_other
            && is_by_branch
            && !self.divergence.split_from.contains(sender)
        {
            self.divergence.split_from.insert(sender);
            let seats = self.charter.people_of(MemberSet::of(sender));
            out.tell(News::Split { charter: self.charter.clone(), seats });
        }
        if was_open && self.unaccounted_for().next().is_none() {
            out.outputs.push_back(Output::Branched(self.id(), false));
        }
    }

    /// Whether we follow a branch that has dropped us, since we could only make a second history by a
    /// branch of our own. While it runs, those outside it who still have each other choose for
    /// themselves, and one who could be part of a majority again waits for that.
    pub(super) fn yields_to_branch(
        &self,
        now: Moment,
        branch: MemberSet,
        shown_by: PeerKey,
    ) -> bool {
        let has_ended =
            self.attendance.heartbeat_from(shown_by).is_some_and(|theirs| theirs.has_finished);
        let members = self.ledger().members();
        let has_yielded = |member| self.heartbeat_of(member).is_some_and(|theirs| !theirs.signs);
        let gone = self.silent(now) | self.others().filter(has_yielded);
        let has_own_branch = self.held.open.own().is_some_and(|own| own.quorum.branch);
        let (outside, with_us) = (members - branch, members - branch - gone);
        let is_stranded = match has_ended {
            true => !with_us.is_majority_of(members),
            false => !outside.is_majority_of(members) && with_us == self.us(),
        };
        is_stranded && !has_own_branch && !self.life.has_ended()
    }
}
