//! Panels over the scene.

use egui::{Align2, Area, Color32, Context, Id, Key, LayerId, Modal, Order, Ui, Vec2};

use super::{
    fit, probe, stage, theme,
    widgets::{self, Button, button},
};

/// In the middle, and nothing behind it can be used.
pub fn modal<R>(ctx: &Context, id: &str, width: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    lift_if_new(ctx, LayerId::new(Order::Foreground, Id::new(id)));
    let modal = Modal::new(Id::new(id))
        .frame(theme::panel())
        .backdrop_color(Color32::from_black_alpha(110));
    modal.show(ctx, |ui| contents(ui, id, width, add)).inner
}

/// egui lifts a dialog in its first frame, and one that is pressed. A tap can do both in one frame,
/// which leaves their order to chance, so the new one is lifted again in its second.
fn lift_if_new(ctx: &Context, layer: LayerId) {
    let is_new = !ctx.memory(|memory| memory.areas().visible_last_frame(&layer));
    let key = layer.id.with("is new");
    if ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(key), is_new)) {
        ctx.move_to_top(layer);
    }
}

/// Anywhere on the stage, and the rest of the screen stays usable.
pub fn floating<R>(
    ctx: &Context,
    id: &str,
    (align, offset): (Align2, Vec2),
    width: f32,
    add: impl FnOnce(&mut Ui) -> R,
) -> R {
    let fits = width + theme::panel().total_margin().sum().x <= stage::rect(ctx).width();
    let room = if fits { stage::rect(ctx) } else { ctx.screen_rect() };
    let area = Area::new(Id::new(id)).anchor(align, offset).constrain_to(room).order(Order::Middle);
    area.show(ctx, |ui| theme::panel().show(ui, |ui| contents(ui, id, width, add)).inner).inner
}

/// Like [`floating`], but above every other dialog.
pub fn urgent<R>(
    ctx: &Context,
    id: &str,
    (align, offset): (Align2, Vec2),
    width: f32,
    add: impl FnOnce(&mut Ui) -> R,
) -> R {
    let area = Area::new(Id::new(id)).anchor(align, offset).order(Order::Tooltip);
    let frame = theme::panel().inner_margin(8).stroke(egui::Stroke::new(2.0, theme::BRASS));
    area.show(ctx, |ui| frame.show(ui, |ui| contents(ui, id, width, add)).inner).inner
}

/// With no frame of its own.
pub fn bare<R>(
    ctx: &Context,
    id: &str,
    (align, offset): (Align2, Vec2),
    add: impl FnOnce(&mut Ui) -> R,
) -> R {
    Area::new(Id::new(id))
        .anchor(align, offset)
        .constrain_to(stage::rect(ctx))
        .order(Order::Middle)
        .fade_in(false)
        .show(ctx, add)
        .inner
}

fn contents<R>(ui: &mut Ui, id: &str, width: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    let room =
        ui.ctx().screen_rect().size() - theme::panel().total_margin().sum() - Vec2::splat(6.0);
    let result = fit::within(ui, id, width, room, add);
    probe::note(ui, id, "", ui.min_rect(), true);
    result
}

/// Returns whether it was closed.
pub fn message(ctx: &Context, id: &str, title: &str, text: &str) -> bool {
    message_with(ctx, id, title, text, None)
}

pub fn message_with(
    ctx: &Context,
    id: &str,
    title: &str,
    text: &str,
    fine_print: Option<&str>,
) -> bool {
    modal(ctx, id, 520.0, |ui| {
        widgets::heading(ui, title);
        widgets::body(ui, text);
        if let Some(text) = fine_print {
            widgets::fine_print(ui, text);
        }
        widgets::footer(ui, |ui| {
            button!("ok").primary().key(Key::Enter).show(ui) || widgets::take_key(ui, Key::Escape)
        })
    })
}

/// Asks before something that cannot be undone. Enter does not say yes.
pub fn confirm(ctx: &Context, id: &str, title: &str, text: &str, yes: Button) -> Option<bool> {
    modal(ctx, id, 520.0, |ui| {
        widgets::heading(ui, title);
        widgets::body(ui, text);
        widgets::footer(ui, |ui| {
            let yes = yes.dangerous().show(ui);
            let no = button!("cancel").key(Key::Escape).show(ui);
            (yes || no).then_some(yes)
        })
    })
}

#[cfg(test)]
mod tests {
    use egui::{Event, PointerButton, RawInput, Rect, pos2};

    use super::*;

    #[test]
    fn a_dialog_that_a_tap_opens_lies_on_top_even_if_it_was_once_below() {
        let ctx = Context::default();
        let frame = |dialogs: &[&str], events| {
            let screen_rect = Some(Rect::from_min_max(pos2(0.0, 0.0), pos2(800.0, 600.0)));
            _ = ctx.run(RawInput { screen_rect, events, ..RawInput::default() }, |ctx| {
                dialogs.iter().for_each(|id| modal(ctx, id, 300.0, |ui| ui.add_space(100.0)));
            });
        };
        for dialog in ["files", "files", "list", "list", "list"] {
            frame(&[dialog], Vec::new());
        }
        let tap = [true, false].map(|pressed| Event::PointerButton {
            pos: pos2(400.0, 300.0),
            button: PointerButton::Primary,
            pressed,
            modifiers: Default::default(),
        });
        frame(&["list", "files"], tap.into());
        frame(&["list", "files"], Vec::new());
        assert_eq!(ctx.layer_id_at(pos2(400.0, 300.0)).unwrap().id, Id::new("files"));
    }
}
