//! How every clickable thing answers the pointer and the keys.

use egui::{Color32, CursorIcon, Key, Modifiers, Rect, Response, Ui, Vec2, vec2};

use crate::ui::kit::{
    double_press::{self, Press, Twice},
    probe,
    sketch::on_screen,
    sound::{self, Cue},
    stage,
    theme::{self, regular},
};

pub const NUMBER_KEYS: [Key; 9] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
];

pub struct Control<'a> {
    pub id: &'a str,
    pub text: &'a str,
    pub enabled: bool,
    pub hint: Option<String>,
}

/// What every clickable thing shares: focus ring, tooltip, cursor, sound and probe. Returns
/// whether it was pressed.
pub fn finish(ui: &Ui, response: &Response, control: Control) -> bool {
    finish_with(ui, response, control, Twice::CountsOnce)
}

pub fn finish_with(ui: &Ui, response: &Response, control: Control, twice: Twice) -> bool {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        on_screen(ui.painter(), |sketch| {
            // Light on dark, so that it shows on any ground.
            sketch.outline(response.rect.expand(4.5), theme::RADIUS + 4, 6.0, theme::INK);
            sketch.outline(response.rect.expand(3.0), theme::RADIUS + 3, 3.0, Color32::WHITE)
        });
    }
    control.hint.into_iter().for_each(|hint| tooltip(response, &hint));
    if control.enabled && response.hovered() {
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }
    let is_shielded = double_press::shields(ui.ctx(), response.rect, control.id, twice);
    probe::note(ui, control.id, control.text, response.rect, control.enabled && !is_shielded);
    let pressed = control.enabled
        && response.clicked()
        && double_press::admit(ui.ctx(), Press::of(response), control.id, twice);
    if pressed {
        sound::cue(ui.ctx(), Cue::Click);
    }
    pressed
}

/// Only painted: egui's own is a widget, which on its first frame can lie under the pointer and
/// swallow a click.
pub fn tooltip(response: &Response, text: &str) {
    const DELAY_SECONDS: f32 = 0.15;
    let ctx = &response.ctx;
    // A pointer that only rests where it has clicked asks nothing.
    let has_moved_on = ctx.input(|input| {
        input.pointer.time_since_last_movement() < input.pointer.time_since_last_click()
    });
    let is_wanted = (response.hovered() && has_moved_on) || response.has_focus();
    if ctx.animate_bool_with_time(response.id.with("tooltip"), is_wanted, DELAY_SECONDS) < 1.0 {
        return;
    }
    let painter =
        ctx.layer_painter(egui::LayerId::new(egui::Order::Tooltip, egui::Id::new("tooltip")));
    let galley = painter.layout(text.to_owned(), regular(17.0), theme::TEXT, 340.0);
    let (size, screen, about) =
        (galley.size() + vec2(20.0, 16.0), ctx.screen_rect(), response.rect.expand(5.0));
    let is_in_background = response.layer_id.order == egui::Order::Background;
    let rect = place_of_tooltip(size, about, screen, stage::above_toolbar(ctx), is_in_background);
    painter.rect(rect, theme::RADIUS, theme::SUNKEN, (1.0, theme::LINE), egui::StrokeKind::Inside);
    painter.galley(rect.min + vec2(10.0, 8.0), galley, theme::TEXT);
}

/// Below what it is about, or else above it, and always within the screen.
fn place_of_tooltip(
    size: Vec2,
    about: Rect,
    screen: Rect,
    stage: Rect,
    is_in_background: bool,
) -> Rect {
    let ceiling =
        if is_in_background { about.top().min(stage.bottom() - 6.0) } else { about.top() };
    let top = match about.bottom() + size.y > stage.bottom() && ceiling >= size.y {
        true => ceiling - size.y,
        false => about.bottom().min(screen.bottom() - size.y),
    };
    Rect::from_min_size(egui::pos2(about.left().min(screen.right() - size.x - 4.0), top), size)
}

/// Lighter under the pointer, darker while pressed.
pub fn lit(fill: Color32, response: &Response) -> Color32 {
    match (response.is_pointer_button_down_on(), response.hovered()) {
        (true, _) => fill.lerp_to_gamma(Color32::BLACK, 0.15),
        (_, true) => fill.lerp_to_gamma(Color32::WHITE, 0.14),
        _ => fill,
    }
}

/// Whether no dialog covers this.
pub fn is_on_top(ui: &Ui) -> bool {
    ui.memory(|memory| memory.is_above_modal_layer(ui.layer_id()))
}

/// A shortcut, unless the key is meant for a text field, the focused widget or a dialog on top.
pub fn take_key(ui: &Ui, key: Key) -> bool {
    take_key_for(ui, key, "", Twice::CountsOnce)
}

pub fn take_key_for(ui: &Ui, key: Key, control: &str, twice: Twice) -> bool {
    let focused = ui.memory(|memory| memory.focused());
    let is_typing = focused.is_some_and(|id| egui::TextEdit::load_state(ui.ctx(), id).is_some());
    let is_taken = match key {
        Key::Escape => false,
        Key::Enter | Key::Space | Key::ArrowLeft | Key::ArrowRight => focused.is_some(),
        _ => is_typing,
    };
    // A key that is held down must not answer one question after another.
    let is_fresh = |event: &egui::Event| matches!(event, egui::Event::Key { key: k, pressed: true, repeat: false, .. } if *k == key);
    !is_taken
        && is_on_top(ui)
        && !ui.is_sizing_pass()
        && ui.input_mut(|input| {
            input.events.iter().any(is_fresh) && input.consume_key(Modifiers::NONE, key)
        })
        && double_press::admit(ui.ctx(), Press::Key(key), control, twice)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_high_tooltip_stays_in_a_low_window_and_off_its_widget() {
        let screen = Rect::from_min_size(egui::Pos2::ZERO, vec2(800.0, 480.0));
        for top in (0..450).step_by(10) {
            let about = Rect::from_min_size(egui::pos2(700.0, top as f32), vec2(80.0, 30.0));
            let tip = place_of_tooltip(
                vec2(200.0, 200.0),
                about,
                screen,
                screen.with_max_y(340.0),
                false,
            );
            assert!(
                screen.contains_rect(tip) && !tip.intersects(about.shrink(1.0)),
                "{tip} at {top}"
            );
        }
    }
}
