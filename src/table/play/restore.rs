//! Taking a match up again from our own file, with all of it that can still be read.

use super::{Play, life::Loss};
use crate::{
    identity::Identity,
    rules::Rulebook,
    table::{
        MatchId, Moment, RoundNumber,
        output::Outbox,
        record::{
            RoundFault, RoundReport,
            audit::{self, BadRound},
            file::{FileFault, Pieces, Reader, Record},
        },
    },
};

pub struct OwnFile<'a> {
    pub match_id: MatchId,
    pub pieces: Pieces<'a>,
    /// What it lacks even if it reads well.
    pub loss: Loss,
    pub history: History,
}

/// Whether to report the rounds in the file. A screen needs them, and they grow with the match.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum History {
    Report,
    Skip,
}

/// The records that are put out from now on belong after the file's first `sound_bytes`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Restored {
    pub sound_bytes: u64,
    /// There is more in the file than that.
    pub is_damaged: bool,
}

/// A match while its file is being read.
struct Restoring {
    play: Play,
    now: Moment,
    rounds: Option<Vec<RoundReport>>,
}

impl Play {
    /// After an error nothing has been put out.
    pub fn restore(
        now: Moment,
        identity: Identity,
        file: OwnFile,
        rulebooks: &'static [Rulebook],
        out: &mut Outbox,
    ) -> Result<(Self, Restored), BadRound> {
        let (mut reader, chain) = audit::open(file.pieces, rulebooks)?;
        let mut play = Self::new(now, identity, chain);
        if play.id() != file.match_id {
            return Err(BadRound::at(RoundNumber::default(), RoundFault::Misplaced));
        }
        let charter = Record::Charter(play.charter.signed.clone().into());
        play.index.note_record(&charter, reader.offset());
        let rounds = (file.history == History::Report).then(Vec::new);
        let mut restoring = Restoring { play, now, rounds };

        let damage = restoring.read_sound_part(&mut reader)?;
        let restored = Restored { sound_bytes: reader.offset(), is_damaged: damage.is_some() };
        let loss = match damage {
            None => Loss::Nothing,
            Some(FileFault::Torn) => Loss::TornEnd,
            Some(_) => restoring.salvage(&mut reader, out),
        };
        let Restoring { mut play, rounds, .. } = restoring;
        play.begin_life(now, loss.max(file.loss), out);
        play.announce(rounds.unwrap_or_default(), out);
        Ok((play, restored))
    }
}

impl Restoring {
    /// Gives the damage at which it has stopped, if any.
    fn read_sound_part(&mut self, reader: &mut Reader) -> Result<Option<FileFault>, BadRound> {
        loop {
            let (round, start) = (self.play.ledger().round(), reader.offset());
            match reader.next_record() {
                Ok(None) => return Ok(None),
                Ok(Some(record)) => {
                    self.play.index.note_record(&record, reader.offset() - start);
                    self.recall(record).map_err(|fault| BadRound::at(round, fault))?;
                }
                // Whole, but written by a later version. That is no damage, and we must not go on.
                Err(fault @ FileFault::Undecodable(_)) => return Err(BadRound::at(round, fault)),
                Err(fault) => {
                    tracing::warn!(%round, offset = start, "our match file is damaged: {fault}");
                    return Ok(Some(fault));
                }
            }
        }
    }

    /// Takes, and records anew, the records past the damage that still fit. For a match on one
    /// computer they are all that there is.
    fn salvage(&mut self, reader: &mut Reader, out: &mut Outbox) -> Loss {
        loop {
            let mut loss = Loss::Anything;
            self.close_own_round(out);
            if !reader.skip_damage() {
                return loss;
            }
            loop {
                let record = match reader.next_record() {
                    Ok(Some(record)) => record,
                    Ok(None) => return loss,
                    Err(FileFault::Torn) => return loss.max(Loss::TornEnd),
                    Err(_) => break,
                };
                let closes_a_round = matches!(record, Record::Closed(_));
                if self.recall(record.clone()).is_err() {
                    loss = Loss::Anything;
                    continue;
                }
                self.play.record(&record, out);
                if closes_a_round {
                    // What was lost belonged to a round that is over.
                    loss = Loss::Nothing;
                }
            }
        }
    }

    /// The only member's step is a whole round, so its closing can be made again.
    fn close_own_round(&mut self, out: &mut Outbox) {
        let play = &mut self.play;
        let Some(me) = play.member() else { return };
        if let Some(closed) = play.held.open.closable(me, play.known_cheats(), play.ledger()) {
            play.record(&Record::Closed(closed.clone()), out);
            let report = play.push(self.now, closed);
            self.report(report);
        }
    }

    fn report(&mut self, report: RoundReport) {
        if let Some(rounds) = &mut self.rounds {
            rounds.push(report);
        }
    }

    /// We checked the signatures before we wrote them. After an error nothing has changed.
    fn recall(&mut self, record: Record) -> Result<(), RoundFault> {
        let play = &mut self.play;
        match record {
            Record::Charter(_) => return Err(RoundFault::Misplaced),
            Record::Step(step) => {
                play.ledger().check_place(step.value.round, step.value.prev)?;
                // A file from another peer's folder holds that peer's steps.
                if Some(step.by) == play.founder {
                    play.held.open.note_own(self.now, step);
                }
            }
            Record::Vote(vote) => {
                play.ledger().check_place(vote.value.round, vote.value.prev)?;
                play.held.open.note_vote(vote);
            }
            Record::Closed(closed) => {
                play.ledger().check_shape(&closed)?;
                let report = play.push(self.now, closed);
                self.report(report);
            }
            Record::TookBack { round, dispute } => {
                if round.next() != play.ledger().round() || !play.pop(dispute) {
                    return Err(RoundFault::Misplaced);
                }
                self.rounds.as_mut().map(Vec::pop);
            }
            Record::Sealed(act) => play.keep_sealed(act),
            Record::Cheating(proof) => play.cheats.note(proof),
        }
        Ok(())
    }
}
