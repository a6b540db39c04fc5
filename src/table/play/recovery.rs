//! After a torn file we first let the others tell us what we had signed. Signing something else in
//! its place would look like cheating.

use std::time::Duration;

use super::{Play, life::Life};
use crate::table::{Moment, output::Outbox};

/// How long we wait for the rest, once we hear somebody, before we sign again.
const PATIENCE: Duration = Duration::from_millis(1500);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Recovery {
    pub until: Moment,
}

impl Play {
    pub(super) fn advance_recovery(&mut self, now: Moment, _out: &mut Outbox) {
        let Life::Recovering(mut recovery) = self.life else { return };
        let round = self.ledger().round();
        let heard: Vec<_> =
            self.others().iter().filter_map(|member| self.heartbeat_of(member)).collect();
        let knows_more = heard.iter().any(|progress| {
            let forgotten =
                |key: &_| !self.held.open.steps.contains_key(key) && Some(key.0) == self.founder;
            progress.round > round
                || (progress.round == round && progress.steps.iter().any(forgotten))
        });
        if !heard.is_empty() {
            recovery.until = recovery.until.min(now + PATIENCE);
        }
        let all_agree = heard.len() == self.others().len() && !knows_more;
        self.life = if all_agree || now >= recovery.until {
            self.life_after_rejoining()
        } else {
            Life::Recovering(recovery)
        };
    }
}
