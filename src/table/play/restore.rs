//! Taking a match up again from our own file.

use super::{Play, life::Life, recovery::Recovery};
use crate::{
    identity::Identity,
    rules::Rulebook,
    table::{
        Moment,
        output::Outbox,
        record::{
            RoundFault, RoundReport,
            audit::{self, BadRound},
            file::{FileFault, Pieces, Record},
        },
    },
};

/// Whether to report the rounds in the file. A screen needs them, and they grow with the match.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum History {
    Report,
    Skip,
}

impl Play {
    /// Also gives how many bytes of the file are sound. What follows them is cut off, and comes
    /// back from the other peers.
    pub fn restore(
        now: Moment,
        identity: Identity,
        file: Pieces,
        wanted: History,
        rulebooks: &'static [Rulebook],
        out: &mut Outbox,
    ) -> Result<(Self, u64), BadRound> {
        let (mut reader, chain) = audit::open(file, rulebooks)?;
        let mut play = Self::new(now, identity, chain);
        play.archive
            .note_record(&Record::Charter(play.charter.signed.clone().into()), reader.offset());
        let mut history = Vec::new();
        loop {
            let (round, start) = (play.ledger().round(), reader.offset());
            match reader.next_record() {
                Ok(None) => break,
                Ok(Some(record)) => {
                    play.archive.note_record(&record, reader.offset() - start);
                    play.recall(now, record, &mut history).map_err(|f| BadRound::at(round, f))?
                }
                Err(FileFault::Torn | FileFault::Damaged) => {
                    play.life = Life::Recovering(Recovery {
                        until: now + play.charter.table_settings.grace,
                    });
                    break;
                }
                // Whole, but written by a later version: it must not be cut off.
                Err(fault) => return Err(BadRound::at(round, fault)),
            }
            if wanted == History::Skip {
                history.clear();
            }
        }
        if play.life == Life::Playing {
            play.life = play.life_after_rejoining();
        }
        play.announce(history, out);
        let sound_bytes = play.archive.file_length();
        Ok((play, sound_bytes))
    }

    /// We checked the signatures before we wrote them.
    fn recall(
        &mut self,
        now: Moment,
        record: Record,
        history: &mut Vec<RoundReport>,
    ) -> Result<(), RoundFault> {
        match record {
            Record::Charter(_) => return Err(RoundFault::Misplaced),
            // A file from another peer's folder holds that peer's steps.
            Record::Step(step) if Some(step.by) != self.founder => {}
            Record::Step(step) => {
                self.ledger().check_place(step.value.round, step.value.prev)?;
                self.held.open.note_own(now, step);
            }
            Record::Vote(vote) => {
                self.held.open.votes.insert((vote.by, vote.value.against), vote);
            }
            Record::Closed(closed) => {
                self.ledger().check_shape(&closed)?;
                history.push(self.push(closed));
            }
            Record::TookBack { dispute, .. } => {
                self.pop(dispute).then(|| history.pop()).ok_or(RoundFault::Misplaced)?;
            }
            Record::Sealed(act) => self.keep_sealed(act),
            Record::Cheating(proof) => {
                self.cheats.insert(proof.step().by, proof);
            }
        }
        Ok(())
    }
}
