//! The time that a prompt has left. Each peer keeps it for itself, so none of it is recorded.
//!
//! Anyone at the table can stop the timers, and anyone can start them again. The latest word on that
//! travels in the heartbeats.

use std::time::Duration;

use super::{Play, prompt_clock::PromptClock};
use crate::{
    rules::{Seat, SeatSet},
    table::{Moment, output::Outbox, wire::Pause},
};

/// Long enough for a few heartbeats to tell of it.
const COMPOSING_COUNTS_FOR: Duration = Duration::from_secs(2);

#[derive(Debug, Default)]
pub struct Timers {
    clock: PromptClock,
    pause: Pause,
    composing_until: Moment,
}

impl Timers {
    pub fn clock(&self) -> &PromptClock {
        &self.clock
    }

    pub fn pause(&self) -> Pause {
        self.pause
    }

    /// One of our players is busy with an answer that takes a while.
    pub fn note_composing(&mut self, now: Moment) {
        self.composing_until = now + COMPOSING_COUNTS_FOR;
    }

    pub fn are_we_composing(&self, now: Moment) -> bool {
        now < self.composing_until
    }
}

impl Play {
    pub(super) fn keep_time(&mut self, now: Moment) {
        let is_paused = self.timers.pause.by.is_some() || !self.missing(now).is_empty();
        let prompt = self.ledger().prompt();
        let is_composing = prompt.is_some_and(|prompt| self.is_composing(now, prompt.seats));
        self.timers.clock.follow(now, prompt, is_paused, is_composing);
    }

    fn is_composing(&self, now: Moment, asked: SeatSet) -> bool {
        asked.iter().filter_map(|seat| self.ledger().holder(seat)).any(|holder| {
            match self.founder == Some(holder) {
                true => self.timers.are_we_composing(now),
                false => self.heartbeat_of(holder).is_some_and(|theirs| theirs.is_composing),
            }
        })
    }

    pub(super) fn set_pause(&mut self, now: Moment, by: Option<Seat>, out: &mut Outbox) {
        if self.member().is_some() && by.is_some() != self.timers.pause.by.is_some() {
            self.hear_pause(Pause { number: self.timers.pause.number.saturating_add(1), by });
            self.send_heartbeat(now, out);
        }
    }

    pub(super) fn hear_pause(&mut self, theirs: Pause) {
        if theirs
            .by
            .is_none_or(|seat| self.charter.people_of(self.charter.founders()).contains(seat))
        {
            self.timers.pause = self.timers.pause.max(theirs);
        }
    }

    /// At one computer, a pause stops the whole match.
    pub(super) fn do_bots_rest(&self) -> bool {
        self.timers.pause.by.is_some() && self.others().is_empty()
    }
}
