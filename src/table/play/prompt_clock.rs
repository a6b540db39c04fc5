use std::time::Duration;

use crate::{
    rules::{Prompt, PromptId},
    table::Moment,
};

/// Times the current prompt on this peer's own clock.
#[derive(Debug, Clone, Copy, Default)]
pub enum PromptClock {
    #[default]
    Off,
    Running {
        prompt: PromptId,
        deadline: Moment,
    },
    Paused {
        prompt: PromptId,
        left: Duration,
    },
}

impl PromptClock {
    pub fn follow(&mut self, now: Moment, asked: Option<Prompt>, is_paused: bool) {
        let Some(Prompt { id, time_limit: Some(limit), .. }) = asked else {
            *self = Self::Off;
            return;
        };
        let left = match *self {
            Self::Running { prompt, .. } if prompt == id && !is_paused => return,
            Self::Running { prompt, deadline } if prompt == id => deadline - now,
            Self::Paused { prompt, left } if prompt == id => left,
            _ => limit,
        };
        *self = if is_paused {
            Self::Paused { prompt: id, left }
        } else {
            Self::Running { prompt: id, deadline: now + left }
        };
    }

    pub fn deadline(&self) -> Option<Moment> {
        match *self {
            Self::Running { deadline, .. } => Some(deadline),
            Self::Off | Self::Paused { .. } => None,
        }
    }

    pub fn expired(&self, now: Moment) -> Option<PromptId> {
        match *self {
            Self::Running { prompt, deadline } if now >= deadline => Some(prompt),
            _ => None,
        }
    }
}
