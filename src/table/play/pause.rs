//! Anyone at the table can stop its timers, and anyone can start them again. The latest word travels
//! in the heartbeats. It is not recorded, since each peer times the prompts for itself.

use super::Play;
use crate::{
    rules::Seat,
    table::{Moment, output::Outbox, wire::Pause},
};

impl Play {
    pub(super) fn set_pause(&mut self, now: Moment, by: Option<Seat>, out: &mut Outbox) {
        if self.member().is_some() && by.is_some() != self.pause.by.is_some() {
            self.hear_pause(Pause { number: self.pause.number.saturating_add(1), by });
            self.send_heartbeat(now, out);
        }
    }

    pub(super) fn hear_pause(&mut self, theirs: Pause) {
        if theirs
            .by
            .is_none_or(|seat| self.charter.people_of(self.charter.founders()).contains(seat))
        {
            self.pause = self.pause.max(theirs);
        }
    }

    /// At one computer, a pause stops the whole match.
    pub(super) fn do_bots_rest(&self) -> bool {
        self.pause.by.is_some() && self.others().is_empty()
    }
}
