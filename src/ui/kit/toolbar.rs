//! The bar at the bottom of a game's screen, and widgets that lie on the scene above it.

use egui::{Align2, Color32, Context, Frame, Id, LayerId, Margin, Ui, UiBuilder, Vec2, vec2};
use egui_phosphor::fill as icon;

use super::{theme, widgets::canvas};
use crate::text::t;

/// With an edge in `colour`, which says whose turn it is.
pub fn show<R>(ctx: &Context, height: f32, colour: Color32, add: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().fill(theme::PANEL.lerp_to_gamma(colour, 0.2)).inner_margin(Margin {
        left: 12,
        right: 12,
        top: 13,
        bottom: 8,
    });
    let shown = egui::TopBottomPanel::bottom("toolbar")
        .exact_height(height)
        .frame(frame)
        .show_separator_line(false)
        .show(ctx, add);
    let edge = shown.response.rect.with_max_y(shown.response.rect.top() + 5.0);
    ctx.layer_painter(LayerId::background()).rect_filled(edge, 0, colour);
    shown.inner
}

/// In the place of one's money or hand.
pub fn watching(ui: &mut Ui, size: Vec2) {
    canvas(ui, size, |sketch, rect| {
        sketch.icon(rect.left_center() + vec2(22.0, 0.0), 26.0, icon::EYE, theme::MUTED);
        let beside = rect.with_min_x(rect.left() + 46.0);
        sketch.text(beside, Align2::LEFT_CENTER, &t!("watching"), theme::bold(18.0), theme::MUTED);
    });
}

/// For making things in the scene clickable. Call it after [`show`].
pub fn over_scene(ctx: &Context) -> Ui {
    Ui::new(
        ctx.clone(),
        Id::new("scene"),
        UiBuilder::new().layer_id(LayerId::background()).max_rect(ctx.available_rect()),
    )
}
