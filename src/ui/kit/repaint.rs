//! The window draws once a second at rest. What changes sooner by itself asks for a frame here.

use std::time::Duration;

use egui::Context;

const SOON: Duration = Duration::from_millis(100);
/// egui takes a frame's time off each delay, and a countdown must not be drawn too early.
const LEEWAY: Duration = Duration::from_millis(25);

/// For what waits on another thread, or on a short timer.
pub fn soon(ctx: &Context) {
    ctx.request_repaint_after(SOON);
}

/// When a countdown with this much left shows its next second.
pub fn at_next_second(ctx: &Context, left: Duration) {
    ctx.request_repaint_after(Duration::from_nanos(left.subsec_nanos().into()) + LEEWAY);
}
