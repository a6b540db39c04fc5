//! Notes that stay in view for a while. They stand one below the other, off the board: at the top of
//! the side panel, or in the window's corner while that is folded away.

use egui::{Area, Context, Id, Order, Ui, pos2};

use super::{
    stage,
    theme::{self, bold},
    widgets::{self, Button},
};

/// Below the side panel's tabs.
const TOP: f32 = 56.0;
const MARGIN: f32 = 10.0;
const WIDTH_IN_CORNER: f32 = 240.0;
const GAP: f32 = 6.0;
pub const BUTTON_HEIGHT: f32 = 28.0;

#[derive(Debug, Clone, Copy)]
struct Stack {
    pass: u64,
    height: f32,
}

/// Of the notes that this frame has shown so far.
pub fn height(ctx: &Context) -> f32 {
    let stack = ctx.data(|data| data.get_temp::<Stack>(Id::NULL));
    stack.filter(|stack| stack.pass == ctx.cumulative_pass_nr()).map_or(0.0, |stack| stack.height)
}

/// With no frame of its own.
pub fn bare<R>(ctx: &Context, id: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    let (right, above) = (ctx.screen_rect().right(), height(ctx));
    let width = (right - stage::rect(ctx).right() - 2.0 * MARGIN).max(WIDTH_IN_CORNER);
    let area = Area::new(Id::new(id)).fixed_pos(pos2(right - MARGIN - width, TOP + above));
    let shown = area.constrain(false).order(Order::Middle).fade_in(false).show(ctx, |ui| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing.y = 4.0;
        add(ui)
    });
    let height = above + shown.response.rect.height() + GAP;
    let stack = Stack { pass: ctx.cumulative_pass_nr(), height };
    ctx.data_mut(|data| data.insert_temp(Id::NULL, stack));
    shown.inner
}

pub fn framed<R>(ctx: &Context, id: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    bare(ctx, id, |ui| {
        let frame = theme::well().inner_margin(8).stroke((1.5, theme::BRASS));
        let shown = frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            add(ui)
        });
        shown.inner
    })
}

/// A note's first line. Returns whether `ok` has put the note away.
pub fn title(ui: &mut Ui, text: &str, ok: Button) -> bool {
    widgets::row_from_right(ui, BUTTON_HEIGHT, |ui| {
        let is_put_away = ok.height(BUTTON_HEIGHT).show(ui);
        widgets::rest_of_row(ui, text, bold(17.0), theme::BRASS);
        is_put_away
    })
}

#[cfg(test)]
mod tests {
    use egui::{Pos2, RawInput, Rect, vec2};

    use super::*;

    #[test]
    fn notes_cover_neither_each_other_nor_the_stage_beside_a_side_panel() {
        let (ctx, mut places) = (Context::default(), Vec::new());
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)));
        for _ in 0..3 {
            _ = ctx.run(RawInput { screen_rect, ..RawInput::default() }, |ctx| {
                stage::set(ctx, 300.0, 100.0);
                let filled = |ui: &mut Ui| ui.allocate_space(vec2(ui.available_width(), 50.0)).1;
                places = vec![bare(ctx, "first", filled), framed(ctx, "second", filled)];
            });
        }
        assert!(places[0].top() == TOP && places[0].bottom() < places[1].top(), "{places:?}");
        assert!(places.iter().all(|place| place.left() > 980.0 && place.right() < 1280.0));
    }
}
