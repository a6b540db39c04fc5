//! The time by which the water moves. It passes only while the match moves or somebody points at the
//! island, so that an idle window rests.

use std::time::Duration;

use egui::Context;

use super::animator::Animator;
use crate::ui::kit::stage;

/// The whole scene is drawn again for each step, which is too much for every frame without a graphics card.
const STEP: Duration = Duration::from_millis(110);
const MOVES_AFTER_POINTING_SECONDS: f32 = 2.0;

#[derive(Debug, Default)]
pub struct Tide {
    seconds: f32,
}

impl Tide {
    pub fn flow(&mut self, ctx: &Context, animator: &Animator) {
        let (rested, step) =
            ctx.input(|input| (input.pointer.time_since_last_movement(), input.unstable_dt));
        let is_watched = rested < MOVES_AFTER_POINTING_SECONDS && stage::is_pointed_at(ctx);
        if !animator.motion.is_reduced && (is_watched || animator.staging.is_busy()) {
            self.seconds += step.min(STEP.as_secs_f32());
            ctx.request_repaint_after(STEP);
        }
    }

    pub fn shown(&self) -> f32 {
        self.seconds - self.seconds % STEP.as_secs_f32()
    }
}
