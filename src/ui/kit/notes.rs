//! Notes that stay in view for a while. They stand one below the other, off the board: at the top of
//! the side panel, or in the window's corner while that is folded away. Those for which there is no room
//! go to the opposite corner.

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
/// What they take of the stage while the side panel is folded away.
pub const COLUMN: f32 = WIDTH_IN_CORNER + 2.0 * MARGIN;
/// With less, the next note might not fit.
const LEAST_ROOM: f32 = 130.0;
const GAP: f32 = 6.0;
pub const LOW_BUTTON: f32 = 28.0;

/// The heights of the notes that a frame has shown so far.
#[derive(Debug, Clone, Copy, Default)]
struct Stacks {
    pass: u64,
    right: f32,
    left: f32,
}

fn stacks(ctx: &Context) -> Stacks {
    let (last, pass) =
        (ctx.data(|data| data.get_temp::<Stacks>(Id::NULL)), ctx.cumulative_pass_nr());
    last.filter(|stacks| stacks.pass == pass).unwrap_or(Stacks { pass, ..Stacks::default() })
}

/// The height of the notes on the right.
pub fn height(ctx: &Context) -> f32 {
    stacks(ctx).right
}

/// Between those on the right and the toolbar.
pub fn room(ctx: &Context) -> f32 {
    stage::above_toolbar(ctx).bottom() - TOP - height(ctx) - GAP
}

/// With no frame of its own.
pub fn bare<R>(ctx: &Context, id: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    let (right, mut stacks) = (ctx.screen_rect().right(), stacks(ctx));
    let wide = (right - stage::rect(ctx).right() - 2.0 * MARGIN).max(WIDTH_IN_CORNER);
    // The first one stays on the right however high it is, since the other corner has no more room.
    let last_height = ctx.memory(|memory| memory.area_rect(Id::new(id))).map(|rect| rect.height());
    let needed = last_height.filter(|_| stacks.right > 0.0).unwrap_or(0.0);
    let (left, width, above) = match room(ctx) >= LEAST_ROOM.max(needed) {
        true => (right - MARGIN - wide, wide, &mut stacks.right),
        false => (MARGIN, WIDTH_IN_CORNER, &mut stacks.left),
    };
    let area = Area::new(Id::new(id)).fixed_pos(pos2(left, TOP + *above));
    let shown = area.constrain(false).order(Order::Middle).fade_in(false).show(ctx, |ui| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing.y = 4.0;
        add(ui)
    });
    *above += shown.response.rect.height() + GAP;
    ctx.data_mut(|data| data.insert_temp(Id::NULL, stacks));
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
    widgets::row_from_right(ui, LOW_BUTTON, |ui| {
        let is_put_away = ok.height(LOW_BUTTON).show(ui);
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
