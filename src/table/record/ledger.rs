//! The state of a match between two rounds: the game, the members and their commitments.

mod apply;
mod departures;
mod finishing;
mod newcomers;
mod sealing;

use std::sync::Arc;

pub use self::apply::RoundReport;
use self::{finishing::FinishVote, newcomers::Newcomers, sealing::Seals};
use super::{
    ClosedRound, Entry, Quorum, RoundBase, RoundFault, Signed, Step, ValidCharter, Vote,
    dice::{Commitment, Share},
};
use crate::{
    rules::{AnyGame, Awaiting, Level, Prompt, PromptId, Seat, SeatSet, index::Index},
    table::{Digest, Member, MemberSet, RoundNumber, guard::Guard},
};

/// Eight seats' actions, a time-out, a word on each other member, an invitation and a few more.
const MAX_ENTRIES: usize = 24;
pub const MAX_ACTION_BYTES: usize = 1024;
const STAND_IN_LEVEL: Level = Level::Normal;

/// It changes only when a closed round is applied, which [`Ledger::check`] must have passed. So all
/// peers with the same rounds have the same ledger.
#[derive(Debug, Clone)]
pub struct Ledger {
    charter: Arc<ValidCharter>,
    /// The round that comes next.
    round: RoundNumber,
    base: RoundBase,
    game: Box<dyn AnyGame>,
    members: MemberSet,
    /// The former members that did not go of their own will.
    dropped: MemberSet,
    /// Those of them that a branch has dropped.
    branched_from: MemberSet,
    /// Those of them that were dropped while their reveal was due.
    withheld: MemberSet,
    /// Those of them whose seats the next round gives to bots, or takes out.
    just_dropped: MemberSet,
    /// One for each member.
    dice_shares: Vec<DiceShare>,
    /// By former member, those who consent to its return.
    admissions: Vec<MemberSet>,
    newcomers: Newcomers,
    time_outs: TimeOuts,
    seals: Seals,
    for_adjourning: MemberSet,
    adjourned: bool,
    finish_vote: Option<FinishVote>,
    needs_another_round: bool,
}

/// The members on whose clocks a prompt's time has run out.
#[derive(Debug, Clone, Copy, Default)]
struct TimeOuts {
    prompt: PromptId,
    voters: MemberSet,
}

#[derive(Debug, Clone, Copy)]
struct DiceShare {
    share: Share,
    /// A member that has just come back has none.
    commitment: Option<Commitment>,
}

/// What a member's step must hold.
#[derive(Debug, Clone, Copy)]
pub enum Duty {
    Reveal(Share),
    Commit(Share),
    Free,
}

impl Ledger {
    pub fn new(charter: ValidCharter, game: Box<dyn AnyGame>) -> Self {
        let dice_shares = charter.members.iter().map(|founder| DiceShare {
            share: Share::first(charter.nonce, founder.key),
            commitment: Some(founder.commitment),
        });
        Self {
            round: RoundNumber::FIRST,
            base: RoundBase { history: charter.id.0, state: Digest::of_bytes(&game.fingerprint()) },
            game,
            members: charter.founders(),
            dropped: MemberSet::EMPTY,
            branched_from: MemberSet::EMPTY,
            withheld: MemberSet::EMPTY,
            just_dropped: MemberSet::EMPTY,
            dice_shares: dice_shares.collect(),
            admissions: vec![MemberSet::EMPTY; charter.members.len()],
            newcomers: Newcomers::default(),
            time_outs: TimeOuts::default(),
            seals: Seals::default(),
            for_adjourning: MemberSet::EMPTY,
            adjourned: false,
            finish_vote: None,
            needs_another_round: false,
            charter: Arc::new(charter),
        }
    }

    pub fn charter(&self) -> &Arc<ValidCharter> {
        &self.charter
    }

    pub fn round(&self) -> RoundNumber {
        self.round
    }

    pub fn base(&self) -> RoundBase {
        self.base
    }

    pub fn game(&self) -> &dyn AnyGame {
        &*self.game
    }

    pub fn members(&self) -> MemberSet {
        self.members
    }

    pub fn dropped(&self) -> MemberSet {
        self.dropped
    }

    pub fn branched_from(&self) -> MemberSet {
        self.branched_from
    }

    pub fn withheld(&self) -> MemberSet {
        self.withheld
    }

    /// Nobody is asked while the match is adjourned, and no seat that has sealed its answer.
    pub fn prompt(&self) -> Option<Prompt> {
        if self.adjourned || self.seals.is_closed {
            return None;
        }
        let prompt = self.game.awaiting().prompt()?;
        Some(Prompt { seats: prompt.seats - self.seals.seats(), ..prompt })
    }

    pub fn winners(&self) -> Option<SeatSet> {
        self.game.awaiting().winners()
    }

    pub fn is_adjourned(&self) -> bool {
        self.adjourned
    }

    pub fn for_adjourning(&self) -> MemberSet {
        self.for_adjourning
    }

    pub fn has_timed_out(&self, member: Member, prompt: PromptId) -> bool {
        self.time_outs.prompt == prompt && self.time_outs.voters.contains(member)
    }

    pub fn has_admitted(&self, member: Member, returner: Member) -> bool {
        self.admissions[returner.index()].contains(member)
    }

    /// Whether the next round runs even if nobody has anything to say.
    pub fn round_is_due(&self) -> bool {
        self.needs_another_round
            || !self.just_dropped.is_empty()
            || self.is_drawing()
            || self.is_opening()
    }

    /// Who signs for a seat: the member that brought it, or once that has gone, the next one.
    pub fn holder(&self, seat: Seat) -> Option<Member> {
        let owner = self.charter.seats.get(seat.index())?.member;
        if self.charter.people_of(self.just_dropped).contains(seat) {
            return None;
        }
        self.members.iter().find(|&member| member >= owner).or(self.members.first())
    }

    pub fn held_by(&self, member: Member) -> SeatSet {
        self.game.playing().filter(|seat| self.holder(seat) == Some(member))
    }

    /// The seats that a bot plays while their player is away.
    pub fn stand_ins(&self) -> SeatSet {
        let gone = self.charter.founders() - self.members - self.just_dropped;
        self.charter.people_of(gone) & self.game.playing()
    }

    pub fn bot(&self, seat: Seat) -> Option<Level> {
        let stand_in = self.stand_ins().contains(seat).then_some(STAND_IN_LEVEL);
        self.charter.player(seat).bot.or(stand_in)
    }

    /// Whether a bot is keeping a seat for this former member.
    pub fn may_return(&self, member: Member) -> bool {
        let own = self.charter.people_of(MemberSet::of(member));
        !(own & self.stand_ins()).is_empty() && self.winners().is_none()
    }

    pub fn duty(&self, member: Member) -> Duty {
        let dice = self.dice_shares[member.index()];
        match dice.commitment {
            None => Duty::Commit(dice.share),
            Some(_) if self.is_drawing() => Duty::Reveal(dice.share),
            Some(_) => Duty::Free,
        }
    }

    /// Nothing is revealed until everyone is committed, and it is known who still plays.
    fn is_drawing(&self) -> bool {
        self.game.awaiting() == Awaiting::Chance
            && !self.adjourned
            && self.just_dropped.is_empty()
            && self
                .members
                .iter()
                .all(|member| self.dice_shares[member.index()].commitment.is_some())
    }

    /// All but the signature.
    pub fn check_step(&self, step: &Signed<Step>) -> Result<(), RoundFault> {
        let Step { round, prev, quorum, ref payload, .. } = step.value;
        if !quorum.set.contains(step.by) || !self.allows_quorum(quorum) {
            return Err(RoundFault::Quorum);
        }
        self.check_place(round, prev)?;
        self.check_payload(step.by, payload)
    }

    fn check_payload(&self, member: Member, payload: &[Entry]) -> Result<(), RoundFault> {
        let is_small = |entry: &Entry| match entry {
            Entry::Act(act) | Entry::Open(act, _) => act.action.0.len() <= MAX_ACTION_BYTES,
            _ => true,
        };
        match (self.duty(member), payload) {
            (Duty::Reveal(share), [Entry::Reveal(secret, _)]) => {
                let fits =
                    Some(share.commit(*secret)) == self.dice_shares[member.index()].commitment;
                fits.then_some(()).ok_or(RoundFault::FalseReveal)
            }
            (Duty::Commit(_), [Entry::Commit(_)]) => Ok(()),
            (Duty::Free, _) if payload.len() <= MAX_ENTRIES && payload.iter().all(is_small) => {
                Ok(())
            }
            _ => Err(RoundFault::Payload),
        }
    }

    pub fn check_place(&self, round: RoundNumber, prev: RoundBase) -> Result<(), RoundFault> {
        if round != self.round || prev.history != self.base.history {
            Err(RoundFault::Misplaced)
        } else if prev.state != self.base.state {
            Err(RoundFault::State)
        } else {
            Ok(())
        }
    }

    pub fn allows_quorum(&self, Quorum { set, branch }: Quorum) -> bool {
        !set.is_empty()
            && set.is_subset(self.members)
            && (branch || Guard::Majority.demands(set.is_majority_of(self.members)))
    }

    /// All but the signature.
    pub fn is_for_this_round(&self, vote: &Signed<Vote>) -> bool {
        let Vote { match_id, round, prev, against } = vote.value;
        (match_id, round, prev) == (self.charter.id, self.round, self.base)
            && self.members.contains(vote.by)
            && self.members.contains(against)
    }

    /// Those against whom a majority of the members has voted.
    pub fn condemned<'a>(
        &self,
        votes: impl Iterator<Item = &'a Signed<Vote>> + Clone,
    ) -> MemberSet {
        self.members.filter(|accused| {
            let against = votes.clone().filter(|vote| vote.value.against == accused);
            let voters: MemberSet = against.map(|vote| vote.by).collect();
            !voters.is_empty() && Guard::Majority.demands(voters.is_majority_of(self.members))
        })
    }

    /// Whether the votes allow everyone outside the quorum to be left out.
    pub fn is_justified<'a>(
        &self,
        quorum: Quorum,
        votes: impl Iterator<Item = &'a Signed<Vote>> + Clone,
    ) -> bool {
        let left_out = self.members - quorum.set;
        quorum.branch
            || left_out.is_empty()
            || left_out.is_subset(self.condemned(votes))
            || !(Guard::VotesBeforeShrinking.in_force() && Guard::VotesBeforeFollowing.in_force())
    }

    /// Everything but the signatures, which a peer need not check again in its own file.
    pub fn check_shape(&self, closed: &ClosedRound) -> Result<(), RoundFault> {
        self.check_place(closed.number, closed.prev)?;
        let signers = closed.quorum.set.len();
        if !self.allows_quorum(closed.quorum)
            || closed.payloads.len() != signers
            || closed.signatures.len() != signers
        {
            return Err(RoundFault::Quorum);
        }
        if closed.votes.len() > Member::COUNT * Member::COUNT
            || !closed.votes.iter().all(|vote| self.is_for_this_round(vote))
            || !self.is_justified(closed.quorum, closed.votes.iter())
        {
            return Err(RoundFault::Votes);
        }
        let mut payloads = closed.quorum.set.iter().zip(&closed.payloads);
        payloads.try_for_each(|(member, payload)| self.check_payload(member, payload))
    }

    pub fn check(&self, closed: &ClosedRound) -> Result<(), RoundFault> {
        self.check_shape(closed)?;
        let genuine = closed.steps(self.charter.id).all(|step| self.charter.is_genuine(&step))
            && closed.votes.iter().all(|vote| self.charter.is_genuine(vote));
        genuine.then_some(()).ok_or(RoundFault::Signature)
    }
}
