//! Changing messages on their way: holding parts of them back, and cheating.

use std::sync::Arc;

use super::race::{Bet, Race};
use crate::{
    codec,
    identity::Identity,
    rules::{EncodedAction, PromptId, Seat, index::Index},
    table::{
        RoundNumber,
        record::{
            Act, ClosedRound, Entry, Signed, Step,
            dice::{Nonce, Share},
        },
        wire::{Envelope, MatchMessage, Message},
    },
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// `size` is that of its set.
    Step {
        by: usize,
        size: usize,
        reveals: bool,
    },
    Vote,
    Rounds,
    Other,
}

pub fn open(bytes: &[u8]) -> Message {
    codec::decode(&codec::decode::<Envelope>(bytes).unwrap().body).unwrap()
}

pub fn describe(bytes: &[u8]) -> String {
    match open(bytes) {
        Message::Match(_, MatchMessage::Parts { steps, votes }) => {
            let steps =
                steps.iter().map(|s| (s.by, s.value.round, s.value.prev.history, s.value.quorum));
            let votes = votes.iter().map(|vote| (vote.by, vote.value.against));
            format!("steps {:?}, votes {:?}", Vec::from_iter(steps), Vec::from_iter(votes))
        }
        Message::Match(_, MatchMessage::Rounds { rounds, .. }) => {
            let rounds = rounds.iter().map(|bytes| codec::decode::<ClosedRound>(bytes).unwrap());
            format!(
                "rounds {:?}",
                Vec::from_iter(rounds.map(|r| (r.number, r.history(), r.quorum)))
            )
        }
        Message::Match(_, MatchMessage::Evidence { proofs, notices }) => {
            format!("{} proofs, {} notices", proofs.len(), notices.len())
        }
        Message::Match(_, other) => format!("{other:?}"),
        Message::Presences(reports) => {
            let reports = reports.iter().map(|r| (r.owner, r.signed.presence.serial));
            format!("presences {:?}", Vec::from_iter(reports))
        }
        other => format!("{other:?}").chars().take(80).collect(),
    }
}

pub fn reveals(step: &Signed<Step>) -> bool {
    step.value.payload.iter().any(|entry| matches!(entry, Entry::Reveal(..)))
}

pub fn filter_parts(bytes: &Arc<[u8]>, mut allow: impl FnMut(Part) -> bool) -> Option<Arc<[u8]>> {
    match open(bytes) {
        Message::Match(id, MatchMessage::Parts { mut steps, mut votes }) => {
            steps.retain(|step| {
                let size = step.value.quorum.set.len();
                allow(Part::Step { by: step.by.index(), size, reveals: reveals(step) })
            });
            votes.retain(|_| allow(Part::Vote));
            Some(Message::Match(id, MatchMessage::Parts { steps, votes }).to_bytes().into())
        }
        Message::Match(_, MatchMessage::Rounds { .. }) => {
            allow(Part::Rounds).then(|| bytes.clone())
        }
        _ => allow(Part::Other).then(|| bytes.clone()),
    }
}

/// What a modified program does to its own steps.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cheat {
    /// In this round, peers with odd numbers get another payload.
    TwoPayloads(RoundNumber),
    FalseReveal,
    /// From this round on it keeps its reveals to itself, and then asks for its seat back.
    WithholdReveals(RoundNumber),
    /// Adds moves that are illegal, malformed or for another's seat.
    IllegalMoves,
    /// Sends heartbeats and nothing else.
    Stall,
    /// Garbles the content that it passes on.
    FalsePieces,
}

impl Cheat {
    pub fn distort(
        self,
        bytes: &Arc<[u8]>,
        (me, identity): (usize, &Identity),
        to: usize,
    ) -> Option<Arc<[u8]>> {
        let (id, mut steps, votes) = match open(bytes) {
            Message::Match(_, MatchMessage::Parts { .. }) if self == Self::Stall => return None,
            Message::Match(id, MatchMessage::Parts { steps, votes }) => (id, steps, votes),
            Message::Match(_, MatchMessage::Rounds { .. }) => return None,
            Message::Piece(mut piece) if self == Self::FalsePieces => {
                piece.bytes.reverse();
                return Some(Message::Piece(piece).to_bytes().into());
            }
            _ => return Some(bytes.clone()),
        };
        if let Self::WithholdReveals(from) = self {
            steps.retain(|step| {
                !(step.by.index() == me && reveals(step) && step.value.round >= from)
            });
        }
        for step in steps.iter_mut().filter(|step| step.by.index() == me) {
            let mut value = step.value.clone();
            match (self, &mut value.payload[..]) {
                (Self::TwoPayloads(round), _) if round != value.round || to.is_multiple_of(2) => {}
                (Self::TwoPayloads(_), [Entry::Reveal(secret, next)]) => {
                    let share = Share::first(Nonce(secret.0), identity.key());
                    *next = share.commit(*secret);
                }
                (Self::TwoPayloads(_), [Entry::Act(act), ..]) => act.action.0.push(0),
                (Self::TwoPayloads(_), _) => value.payload.push(Entry::TimeOut(PromptId(u64::MAX))),
                (Self::FalseReveal, [Entry::Reveal(secret, _)]) => secret.0[0] ^= 1,
                (Self::IllegalMoves, [Entry::Act(act), ..]) => {
                    let act = act.clone();
                    let bad = [
                        Act { action: EncodedAction::new::<Race>(&Bet(99)), ..act.clone() },
                        Act { action: EncodedAction(vec![255; 40]), ..act.clone() },
                        Act { seat: Seat::at((me + 1) % Seat::COUNT), ..act },
                    ];
                    value.payload.splice(..0, bad.map(Entry::Act));
                }
                _ => {}
            }
            *step = Signed::new(value, step.by, identity);
        }
        Some(Message::Match(id, MatchMessage::Parts { steps, votes }).to_bytes().into())
    }
}
