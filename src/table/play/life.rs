//! The stages of a peer's part in a match.

use crate::table::{Moment, RoundNumber};

/// A new match begins as `Playing`. A rejoined one may begin earlier. Only a newcomer that has lost
/// its file goes back, when it finds out that it is a member:
///
/// ```text
/// Recovering -> Resuming -> Playing -> Ended
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Life {
    /// Our file has lost something. We sign nothing until we know what we had signed, unless our
    /// players choose to.
    Recovering(Recovery),
    /// We have come back to an adjourned match.
    Resuming { waits_for_all: bool },
    /// As a member or as a watcher: the ledger says which.
    Playing,
    /// Finished, adjourned, or stopped by a bug. We only answer those who are behind.
    Ended,
}

impl Life {
    /// The match is no longer adjourned.
    pub fn resume(&mut self) {
        if self.is_resuming() {
            *self = Self::Playing;
        }
    }

    /// Our players stop waiting for those who have not come back to an adjourned match.
    pub fn press_on(&mut self) {
        if let Self::Resuming { waits_for_all } = self {
            *waits_for_all = false;
        }
    }

    pub fn may_sign(self) -> bool {
        matches!(self, Self::Resuming { .. } | Self::Playing) || self.must_branch()
    }

    pub fn must_branch(self) -> bool {
        matches!(self, Self::Recovering(Recovery { goes_on_as_branch: true, .. }))
    }

    pub fn is_recovering(self) -> bool {
        matches!(self, Self::Recovering(_))
    }

    pub fn is_resuming(self) -> bool {
        matches!(self, Self::Resuming { .. })
    }

    pub fn has_ended(self) -> bool {
        self == Self::Ended
    }
}

/// What our own file may lack.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    Nothing,
    /// It ends in the middle of a record, as a crash leaves it. Such a record was never sent.
    TornEnd,
    /// Any member may hold a step of ours that we have forgotten.
    Anything,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Recovery {
    pub loss: Loss,
    /// The round that we have reached, and when.
    pub round: RoundNumber,
    pub reached_at: Moment,
    /// Since when nobody that we hear has known more than we do.
    pub level_since: Option<Moment>,
    /// Our players will not wait, so we sign this round. See `Play::skip_recovery`.
    pub goes_on_as_branch: bool,
}
