//! Times the current prompt on this peer's own clock.

use std::time::Duration;

use crate::{
    rules::{Prompt, PromptId},
    table::Moment,
};

/// Whoever is composing an answer has at least this long left, so they get no warning meanwhile.
const LEFT_WHILE_COMPOSING: Duration = Duration::from_secs(30);
/// The most that one prompt's time can be extended by.
const MOST_EXTRA_TIME: Duration = Duration::from_secs(120);

#[derive(Debug, Clone, Copy, Default)]
pub struct PromptClock(Option<Timing>);

#[derive(Debug, Clone, Copy)]
struct Timing {
    prompt: PromptId,
    /// When the clock was last looked at, and what was left then.
    seen_at: Moment,
    left: Duration,
    is_paused: bool,
    extra_time_left: Duration,
}

impl PromptClock {
    pub fn follow(
        &mut self,
        now: Moment,
        asked: Option<Prompt>,
        is_paused: bool,
        is_composing: bool,
    ) {
        let Some(Prompt { id, time_limit: Some(limit), .. }) = asked else { return self.0 = None };
        let (mut left, mut extra_time_left) = match self.0.filter(|timing| timing.prompt == id) {
            Some(timing) => (timing.left_at(now), timing.extra_time_left),
            None => (limit, MOST_EXTRA_TIME),
        };
        // A deadline that has passed stays where it was, or the status would change at every look.
        let is_running_on = |timing: Timing| timing.prompt == id && !timing.is_paused && !is_paused;
        if self.0.is_some_and(is_running_on) && (!is_composing || extra_time_left.is_zero()) {
            return;
        }
        if is_composing {
            let extra = limit.min(LEFT_WHILE_COMPOSING).saturating_sub(left).min(extra_time_left);
            (left, extra_time_left) = (left + extra, extra_time_left - extra);
        }
        self.0 = Some(Timing { prompt: id, seen_at: now, left, is_paused, extra_time_left });
    }

    pub fn deadline(&self) -> Option<Moment> {
        self.0.filter(|timing| !timing.is_paused).map(|timing| timing.seen_at + timing.left)
    }

    pub fn expired(&self, now: Moment) -> Option<PromptId> {
        self.0.filter(|_| self.deadline().is_some_and(|at| now >= at)).map(|timing| timing.prompt)
    }
}

impl Timing {
    fn left_at(self, now: Moment) -> Duration {
        if self.is_paused { self.left } else { self.left.saturating_sub(now - self.seen_at) }
    }
}
