use std::time::Duration;

use crate::{
    rules::{Prompt, PromptId},
    table::Moment,
};

/// Times the current prompt on this peer's own clock.
#[derive(Debug, Default)]
pub struct PromptClock(Option<(PromptId, Timer)>);

#[derive(Debug, Clone, Copy)]
enum Timer {
    Until(Moment),
    Paused { left: Duration },
}

impl PromptClock {
    pub fn follow(&mut self, now: Moment, prompt: Option<Prompt>, paused: bool) {
        self.0 = prompt.and_then(|prompt| {
            let left = match self.0 {
                Some((id, Timer::Until(deadline))) if id == prompt.id && !paused => {
                    return Some((id, Timer::Until(deadline)));
                }
                Some((id, Timer::Until(deadline))) if id == prompt.id => deadline - now,
                Some((id, Timer::Paused { left })) if id == prompt.id => left,
                _ => prompt.time_limit?,
            };
            Some((
                prompt.id,
                if paused { Timer::Paused { left } } else { Timer::Until(now + left) },
            ))
        });
    }

    /// None while it is paused.
    pub fn deadline(&self) -> Option<Moment> {
        match self.0? {
            (_, Timer::Until(deadline)) => Some(deadline),
            (_, Timer::Paused { .. }) => None,
        }
    }

    pub fn expired(&self, now: Moment) -> Option<PromptId> {
        self.deadline().filter(|&deadline| now >= deadline).and(self.0).map(|(id, _)| id)
    }
}
