//! The time by which the water moves. It passes only while the match moves or somebody points at the
//! island, so that an idle window rests.

use std::time::Duration;

use egui::Context;

use super::animator::Animator;
use crate::ui::kit::stage;

const STEP: Duration = Duration::from_millis(110);
/// The whole scene is drawn again for each step. So where frames are slow, as without a graphics card,
/// the water gives way to the pieces that are moving.
const FRAMES_A_STEP_WHILE_BUSY: u32 = 10;
const MOVES_AFTER_POINTING_SECONDS: f32 = 2.0;

#[derive(Debug, Default)]
pub struct Tide {
    seconds: f32,
    shown: f32,
    frames_since_step: u32,
}

impl Tide {
    pub fn flow(&mut self, ctx: &Context, animator: &Animator) {
        let (rested, step) =
            ctx.input(|input| (input.pointer.time_since_last_movement(), input.unstable_dt));
        let is_watched = rested < MOVES_AFTER_POINTING_SECONDS && stage::is_pointed_at(ctx);
        if !animator.motion.is_reduced && (is_watched || animator.staging.is_busy()) {
            self.seconds += step.min(STEP.as_secs_f32());
            self.frames_since_step += 1;
            let has_room =
                !animator.staging.is_busy() || self.frames_since_step >= FRAMES_A_STEP_WHILE_BUSY;
            if has_room && self.seconds - self.shown >= 0.9 * STEP.as_secs_f32() {
                (self.shown, self.frames_since_step) = (self.seconds, 0);
            }
            ctx.request_repaint_after(STEP);
        }
    }

    pub fn shown(&self) -> f32 {
        self.shown
    }
}
