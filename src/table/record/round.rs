//! What members sign in a round. These types are stored in match files.

use serde::{Deserialize, Serialize};

use super::{
    Newcomer, ValidCharter,
    dice::{Commitment, DiceSecret},
    seal::{Salt, Seal},
};
use crate::{
    identity::{Identity, Signature, Statement},
    rules::{EncodedAction, PromptId, Seat},
    table::{Digest, MatchId, Member, MemberSet, RoundNumber},
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signed<T> {
    pub by: Member,
    pub value: T,
    pub signature: Signature,
}

impl<T: Statement> Signed<T> {
    pub fn new(value: T, by: Member, identity: &Identity) -> Self {
        Self { by, signature: identity.sign(&value), value }
    }
}

/// What a round stands on. Equal histories with different states are a bug in the rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundBase {
    /// Hashes all closed rounds, back to the charter.
    pub history: Digest,
    /// Hashes the game after them.
    pub state: Digest,
}

/// The members that a signer counts in a round. The others are dropped if it closes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Quorum {
    pub set: MemberSet,
    /// These have chosen to go on without a majority.
    pub branch: bool,
}

impl Quorum {
    pub fn of(set: MemberSet) -> Self {
        Self { set, branch: false }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub match_id: MatchId,
    pub round: RoundNumber,
    pub prev: RoundBase,
    pub quorum: Quorum,
    pub payload: Vec<Entry>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Entry {
    Act(Act),
    /// Opens the commitment for this draw, and commits to the next.
    Reveal(DiceSecret, Commitment),
    /// The first commitment of a member that has come back.
    Commit(Commitment),
    /// The prompt's time has run out on my clock.
    TimeOut(PromptId),
    Leave,
    /// I consent to this former member coming back.
    Admit(Member),
    Adjourn,
    /// Turns a proposal to adjourn down, or ends an adjournment.
    PlayOn,
    /// An answer to a sealed prompt, not to be read yet.
    Seal(Seal),
    Open(Act, Salt),
    /// I consent to this newcomer taking that seat.
    Invite(Newcomer),
    Finish(FinishWord),
    /// I want a bot to take the seats of this member, who is leaving or has just been dropped.
    StandIn(Member),
}

/// A member's word on ending the match early, after that many more rounds of the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum FinishWord {
    Propose(u8),
    /// It counts only while that is still the proposal.
    Agree(u8),
    Refuse,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Act {
    pub seat: Seat,
    pub prompt: PromptId,
    pub action: EncodedAction,
}

/// "This member is late; go on without it."
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vote {
    pub match_id: MatchId,
    pub round: RoundNumber,
    pub prev: RoundBase,
    pub against: Member,
}

/// "I have closed this round, with this result, and will sign no further step for it."
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClosingNotice {
    pub match_id: MatchId,
    pub round: RoundNumber,
    pub prev: RoundBase,
    pub history: Digest,
}

/// A round with a step from everyone in its quorum.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClosedRound {
    pub number: RoundNumber,
    pub prev: RoundBase,
    pub quorum: Quorum,
    /// In member order. The rest of each step is the same for all, and stands above.
    pub payloads: Vec<Vec<Entry>>,
    pub signatures: Vec<Signature>,
    /// Those that justify leaving members out.
    pub votes: Vec<Signed<Vote>>,
}

impl ClosedRound {
    pub fn history(&self) -> Digest {
        Digest::of(&History(self.number, self.prev, self.quorum, &self.payloads))
    }

    pub fn entries(&self) -> impl Iterator<Item = (Member, &Entry)> {
        let payloads = self.quorum.set.iter().zip(&self.payloads);
        payloads.flat_map(|(member, payload)| payload.iter().map(move |entry| (member, entry)))
    }

    pub fn steps(&self, match_id: MatchId) -> impl Iterator<Item = Signed<Step>> {
        let Self { number: round, prev, quorum, .. } = *self;
        let parts = quorum.set.iter().zip(&self.payloads).zip(&self.signatures);
        parts.map(move |((by, payload), &signature)| {
            let value = Step { match_id, round, prev, quorum, payload: payload.clone() };
            Signed { by, value, signature }
        })
    }

    pub fn notice(&self, match_id: MatchId) -> ClosingNotice {
        ClosingNotice { match_id, round: self.number, prev: self.prev, history: self.history() }
    }
}

#[derive(Serialize)]
struct History<'a>(RoundNumber, RoundBase, Quorum, &'a [Vec<Entry>]);

/// Shows that a member runs a modified program.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proof {
    TwoPayloads(Box<[Signed<Step>; 2]>),
    /// Only a peer that is in the step's round can check this.
    FalseReveal(Box<Signed<Step>>),
}

impl Proof {
    pub fn two_payloads(a: &Signed<Step>, b: &Signed<Step>) -> Option<Self> {
        let place =
            |step: &Signed<Step>| (step.by, step.value.match_id, step.value.round, step.value.prev);
        let conflict = place(a) == place(b) && a.value.payload != b.value.payload;
        conflict.then(|| Self::TwoPayloads(Box::new([a.clone(), b.clone()])))
    }

    pub fn step(&self) -> &Signed<Step> {
        match self {
            Self::TwoPayloads(steps) => &steps[0],
            Self::FalseReveal(step) => step,
        }
    }

    /// All that can be checked without knowing the round.
    pub fn is_genuine(&self, charter: &ValidCharter) -> bool {
        self.step().value.match_id == charter.id
            && match self {
                Self::TwoPayloads(steps) => {
                    Self::two_payloads(&steps[0], &steps[1]).is_some()
                        && steps.iter().all(|step| charter.is_genuine(step))
                }
                Self::FalseReveal(step) => charter.is_genuine(step),
            }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum RoundFault {
    #[error("it does not follow from the round before")]
    Misplaced,
    #[error("its members had another game state than the moves before lead to")]
    State,
    #[error("it is not signed by a majority of the members")]
    Quorum,
    #[error("a member is left out without the votes of a majority")]
    Votes,
    #[error("a signature is wrong")]
    Signature,
    #[error("a step is too large, or lacks a reveal that was due")]
    Payload,
    #[error("a reveal does not fit its commitment")]
    FalseReveal,
}

impl Statement for Step {
    const DOMAIN: &'static str = "step";
}

impl Statement for Vote {
    const DOMAIN: &'static str = "vote";
}

impl Statement for ClosingNotice {
    const DOMAIN: &'static str = "closed";
}

impl Statement for History<'_> {
    const DOMAIN: &'static str = "round";
}
