use super::{CharterError, ClosedRound, Ledger, RoundReport, SignedCharter, ValidCharter};
use crate::rules::Rulebook;

/// A ledger that can take its last round back. Earlier rounds are final.
#[derive(Debug)]
pub struct Chain {
    ledger: Ledger,
    /// The last round, and the ledger before it.
    last: Option<(ClosedRound, Ledger)>,
}

impl Chain {
    pub fn new(
        signed: SignedCharter,
        rulebooks: &'static [Rulebook],
    ) -> Result<Self, CharterError> {
        let (charter, game) = ValidCharter::check(signed, rulebooks)?;
        Ok(Self { ledger: Ledger::new(charter, game), last: None })
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub fn last(&self) -> Option<&(ClosedRound, Ledger)> {
        self.last.as_ref()
    }

    pub fn push(&mut self, closed: ClosedRound) -> RoundReport {
        let before = self.ledger.clone();
        let report = self.ledger.apply(&closed);
        self.last = Some((closed, before));
        report
    }

    /// Returns whether there was a round that is not final.
    pub fn take_back(&mut self) -> bool {
        self.last.take().map(|(_, before)| self.ledger = before).is_some()
    }
}
