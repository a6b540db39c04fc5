//! The part of the window that the scene has. Beside it may stand the log, and in front the toolbar.

use egui::{Context, Id, Order, Rect};

#[derive(Debug, Clone, Copy)]
struct Stage {
    rect: Rect,
    toolbar_height: f32,
}

fn stage(ctx: &Context) -> Stage {
    let whole = Stage { rect: ctx.screen_rect(), toolbar_height: 0.0 };
    ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or(whole)
}

/// Leaves `side_width` free on the right, until it is set again.
pub fn set(ctx: &Context, side_width: f32, toolbar_height: f32) {
    let screen = ctx.screen_rect();
    let rect = screen.with_max_x(screen.right() - side_width);
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Stage { rect, toolbar_height }));
}

/// What the camera fills. It goes on behind the toolbar.
pub fn rect(ctx: &Context) -> Rect {
    stage(ctx).rect
}

pub fn above_toolbar(ctx: &Context) -> Rect {
    let Stage { rect, toolbar_height } = stage(ctx);
    rect.with_max_y(rect.bottom() - toolbar_height)
}

pub fn has_side_panel(ctx: &Context) -> bool {
    rect(ctx).right() < ctx.screen_rect().right()
}

/// Whether the pointer is on the scene itself, and no dialog wants it.
pub fn is_pointed_at(ctx: &Context) -> bool {
    let is_free =
        |pointer| ctx.layer_id_at(pointer).is_none_or(|layer| layer.order == Order::Background);
    ctx.memory(|memory| memory.top_modal_layer().is_none())
        && ctx
            .pointer_hover_pos()
            .is_some_and(|pointer| above_toolbar(ctx).contains(pointer) && is_free(pointer))
}
