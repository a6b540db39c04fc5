//! Checks a match file from its first byte to its last, trusting nothing in it.

use std::sync::Arc;

use super::{
    Chain, CharterError, RoundFault, RoundReport, ValidCharter,
    file::{FileFault, Pieces, Reader, Record},
};
use crate::{
    rules::{Rulebook, SeatSet},
    table::{Digest, RoundNumber},
};

#[derive(Debug)]
pub struct Audit {
    pub charter: Arc<ValidCharter>,
    pub rounds: Vec<RoundReport>,
    pub state: Digest,
    /// None unless the match has ended in a round that is final.
    pub winners: Option<SeatSet>,
    /// It has ended, and nobody can be playing on with these cards in another branch.
    pub is_over_for_all: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("round {round}: {cause}")]
pub struct BadRound {
    /// 0 for the header and the charter.
    pub round: RoundNumber,
    pub cause: AuditFault,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum AuditFault {
    #[error(transparent)]
    File(#[from] FileFault),
    #[error("the charter is not valid: {0}")]
    Charter(#[from] CharterError),
    #[error(transparent)]
    Round(#[from] RoundFault),
}

impl BadRound {
    pub fn at(round: RoundNumber, cause: impl Into<AuditFault>) -> Self {
        Self { round, cause: cause.into() }
    }
}

/// Reads a file up to its charter.
pub fn open<'a>(
    file: Pieces<'a>,
    rulebooks: &'static [Rulebook],
) -> Result<(Reader<'a>, Chain), BadRound> {
    let start = RoundNumber::default();
    let (reader, charter) = Reader::open(file).map_err(|fault| BadRound::at(start, fault))?;
    Ok((reader, Chain::new(charter, rulebooks).map_err(|error| BadRound::at(start, error))?))
}

/// `on_progress` is told how many bytes have been checked.
pub fn audit(
    file: Pieces,
    rulebooks: &'static [Rulebook],
    mut on_progress: impl FnMut(u64),
) -> Result<Audit, BadRound> {
    let (mut reader, mut chain) = open(file, rulebooks)?;
    let mut rounds = Vec::new();
    loop {
        let round = chain.ledger().round();
        let next = reader.next_record().map_err(|fault| BadRound::at(round, fault))?;
        let Some(record) = next else { break };
        follow(&mut chain, &mut rounds, record).map_err(|fault| BadRound::at(round, fault))?;
        on_progress(reader.offset());
    }
    let ledger = chain.ledger();
    let winners = ledger.winners().filter(|_| !ledger.round_is_due());
    Ok(Audit {
        charter: ledger.charter().clone(),
        rounds,
        state: ledger.base().state,
        winners,
        is_over_for_all: winners.is_some() && !ledger.holds_secrets_of_another_branch(),
    })
}

fn follow(
    chain: &mut Chain,
    rounds: &mut Vec<RoundReport>,
    record: Record,
) -> Result<(), RoundFault> {
    let ledger = chain.ledger();
    let charter = ledger.charter();
    let genuine = match record {
        Record::Charter(_) => return Err(RoundFault::Misplaced),
        Record::Step(step) => {
            ledger.check_place(step.value.round, step.value.prev)?;
            charter.is_genuine(&step)
        }
        Record::Vote(vote) => ledger.is_for_this_round(&vote) && charter.is_genuine(&vote),
        Record::Sealed(_) => true,
        Record::Cheating(proof) => proof.is_genuine(charter),
        Record::Closed(closed) => {
            ledger.check(&closed)?;
            rounds.push(chain.push(closed));
            true
        }
        Record::TookBack { round, dispute } => {
            let genuine = dispute.iter().all(|notice| charter.is_genuine(notice));
            if round.next() != ledger.round() || !chain.take_back() {
                return Err(RoundFault::Misplaced);
            }
            rounds.pop();
            genuine
        }
    };
    genuine.then_some(()).ok_or(RoundFault::Signature)
}
