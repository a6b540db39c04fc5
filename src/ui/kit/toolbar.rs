//! The bar at the bottom of a game's screen, and widgets that lie on the scene above it.

use egui::{Align2, Color32, Context, Id, LayerId, Margin, Rect, Ui, UiBuilder, Vec2, vec2};
use egui_phosphor::fill as icon;

use super::{stage, theme, widgets::canvas};
use crate::text::t;

/// With an edge in `colour`, which says whose turn it is.
pub fn show<R>(ctx: &Context, colour: Color32, add: impl FnOnce(&mut Ui) -> R) -> R {
    let bar = ctx.screen_rect().with_min_y(stage::above_toolbar(ctx).bottom());
    let painter = ctx.layer_painter(LayerId::background());
    painter.rect_filled(bar, 0, theme::PANEL.lerp_to_gamma(colour, 0.2));
    painter.rect_filled(bar.with_max_y(bar.top() + 5.0), 0, colour);
    add(&mut behind_dialogs(
        ctx,
        "toolbar",
        bar - Margin { left: 12, right: 12, top: 13, bottom: 8 },
    ))
}

/// In the place of one's money or hand.
pub fn watching(ui: &mut Ui, size: Vec2) {
    canvas(ui, size, |sketch, rect| {
        sketch.icon(rect.left_center() + vec2(22.0, 0.0), 26.0, icon::EYE, theme::MUTED);
        let beside = rect.with_min_x(rect.left() + 46.0);
        sketch.text(beside, Align2::LEFT_CENTER, &t!("watching"), theme::bold(18.0), theme::MUTED);
    });
}

/// For making things in the scene clickable.
pub fn over_scene(ctx: &Context) -> Ui {
    let mut ui = behind_dialogs(ctx, "scene", stage::above_toolbar(ctx));
    ui.set_clip_rect(stage::above_toolbar(ctx));
    ui
}

pub fn behind_dialogs(ctx: &Context, id: &str, rect: Rect) -> Ui {
    let mut ui = Ui::new(
        ctx.clone(),
        Id::new(id),
        UiBuilder::new().layer_id(LayerId::background()).max_rect(rect),
    );
    ui.set_clip_rect(ctx.screen_rect());
    ui
}
