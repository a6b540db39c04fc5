//! Widgets that hold a value.

use egui::{
    Align2, Key, Margin, Rect, Response, Sense, TextEdit, Ui,
    text::{CCursor, CCursorRange},
    vec2,
};
use egui_phosphor::fill as icon;

use super::{
    accents,
    double_press::{self, Press, Twice},
    probe,
    sketch::on_screen,
    theme::{self, bold, regular},
    widgets::{self, Button, Control, button, canvas, lit},
};
use crate::text::t;

pub const ROW_HEIGHT: f32 = 34.0;
pub const STEPPER_WIDTH: f32 = 198.0;

/// A label on the left, and whatever `add` puts in from the right.
pub fn labelled<R>(ui: &mut Ui, label: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    explained(ui, label, None, add)
}

/// Pointing at the label shows the help.
pub fn explained<R>(
    ui: &mut Ui,
    label: &str,
    help: Option<&str>,
    add: impl FnOnce(&mut Ui) -> R,
) -> R {
    widgets::row_from_right(ui, ROW_HEIGHT, |ui| {
        let result = add(ui);
        let shown = canvas(ui, vec2(ui.available_width(), ROW_HEIGHT), |sketch, mut rect| {
            if help.is_some() {
                sketch.icon(rect.left_center() + vec2(8.0, 0.0), 16.0, icon::INFO, theme::FADED);
                rect.min.x += 22.0;
            }
            sketch.text(rect, Align2::LEFT_CENTER, label, regular(18.0), theme::TEXT);
        });
        help.into_iter().for_each(|help| widgets::tooltip(&shown, help));
        result
    })
}

/// Returns whether it was toggled.
pub fn checkbox(ui: &mut Ui, id: &str, value: &mut bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(30.0, 30.0), Sense::click());
    let fill = lit(if *value { theme::BRASS } else { theme::SUNKEN }, &response);
    on_screen(ui.painter(), |sketch| {
        sketch.rect(rect, 6, fill);
        match *value {
            true => sketch.icon(rect.center(), 19.0, icon::CHECK_FAT, theme::INK),
            false => sketch.outline(rect, 6, 2.0, theme::LINE),
        }
    });
    let toggled = widgets::finish(
        ui,
        &response,
        Control { id, text: &value.to_string(), enabled: true, hint: None },
    );
    *value ^= toggled;
    toggled
}

/// `value` runs from 0 to 1, and an arrow key moves it by `step`.
pub fn slider(ui: &mut Ui, id: &str, width: f32, value: &mut f32, step: f32) -> Response {
    let (rect, mut response) = ui.allocate_exact_size(vec2(width, 28.0), Sense::click_and_drag());
    let track = Rect::from_center_size(rect.center(), vec2(width - 20.0, 6.0));
    let before = *value;
    let is_shielded = double_press::shields(ui.ctx(), rect, id, Twice::CountsOnce);
    if let Some(pointer) = response.interact_pointer_pos().filter(|_| !is_shielded) {
        *value = (pointer.x - track.left()) / track.width();
    } else if response.has_focus() {
        let keep_arrows = egui::EventFilter { horizontal_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, keep_arrows));
        let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
        *value += step * (presses(Key::ArrowRight) - presses(Key::ArrowLeft));
    }
    *value = value.clamp(0.0, 1.0);
    if *value != before {
        response.mark_changed();
    }
    let knob = track.lerp_inside(vec2(*value, 0.5));
    let fill = lit(theme::BRASS, &response);
    on_screen(ui.painter(), |sketch| {
        sketch.rect(track, 3, theme::LINE);
        sketch.rect(track.with_max_x(knob.x), 3, theme::BRASS);
        sketch.circle(knob, 10.0, fill);
    });
    widgets::finish(
        ui,
        &response,
        Control { id, text: &format!("{value:.2}"), enabled: true, hint: None },
    );
    response
}

/// `text` between two arrows, for a row that fills from the right. Gives the choice that an arrow
/// leads to, if one was pressed.
pub fn stepper<T>(ui: &mut Ui, id: &str, text: &str, [less, more]: [Option<T>; 2]) -> Option<T> {
    let arrow = |ui: &mut Ui, button: Button, glyph, side, to: Option<T>| {
        let button =
            button.named(format!("{id}-{side}")).icon_only(glyph, ROW_HEIGHT - 2.0).counts_twice();
        button.unless(to.is_none().then(|| t!("stepper-end"))).show(ui).then_some(to).flatten()
    };
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 3.0);
    let more = arrow(ui, button!("stepper-more"), icon::CARET_RIGHT, "more", more);
    let shown = canvas(ui, vec2(STEPPER_WIDTH - 70.0, ROW_HEIGHT - 2.0), |sketch, rect| {
        sketch.rect(rect, theme::RADIUS, theme::SUNKEN);
        sketch.text(rect.shrink(5.0), Align2::CENTER_CENTER, text, bold(17.0), theme::TEXT);
    });
    probe::note(ui, id, text, shown.rect, true);
    ui.spacing_mut().item_spacing.x = gap;
    arrow(ui, button!("stepper-less"), icon::CARET_LEFT, "less", less).or(more)
}

/// Steps through `choices`, for a row that fills from the right.
pub fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    id: &str,
    value: &mut T,
    choices: &[T],
    name: impl Fn(T) -> String,
) {
    let place = choices.iter().position(|choice| choice == value).unwrap_or(0);
    let neighbours =
        [place + choices.len() - 1, place + 1].map(|place| Some(choices[place % choices.len()]));
    *value = stepper(ui, id, &name(*value), neighbours).unwrap_or(*value);
}

pub struct Field<'a> {
    pub id: &'a str,
    pub width: f32,
    pub max_chars: usize,
    pub hint: &'a str,
}

impl Field<'_> {
    /// For words, which may have accents.
    pub fn show(self, ui: &mut Ui, text: &mut String) -> Response {
        self.show_wrapped(ui, text, 1)
    }

    /// Over several lines, although it takes no line break.
    pub fn show_wrapped(self, ui: &mut Ui, text: &mut String, lines: usize) -> Response {
        let mut response = self.edit(ui, text, accents::room(ui.ctx()), lines, false);
        let frame = response.rect + Self::margin(accents::room(ui.ctx()));
        accents::show(ui, &mut response, frame, text, self.max_chars);
        response
    }

    /// For a number or an address.
    pub fn show_plain(self, ui: &mut Ui, text: &mut String) -> Response {
        self.edit(ui, text, 0.0, 1, false)
    }

    /// With a dot for each letter.
    pub fn show_masked(self, ui: &mut Ui, text: &mut String) -> Response {
        self.edit(ui, text, 0.0, 1, true)
    }

    fn margin(more_right: f32) -> Margin {
        Margin { right: 10 + more_right as i8, ..Margin::symmetric(10, 4) }
    }

    fn edit(
        &self,
        ui: &mut Ui,
        text: &mut String,
        more_right: f32,
        lines: usize,
        is_masked: bool,
    ) -> Response {
        let edit = match lines {
            1 => TextEdit::singleline(text).vertical_align(egui::Align::Center),
            _ => TextEdit::multiline(text).desired_rows(lines).return_key(None),
        };
        let edit = edit.id(egui::Id::new(self.id)).char_limit(self.max_chars).password(is_masked);
        let hint = egui::RichText::new(self.hint).color(theme::FADED);
        let edit = edit.font(regular(18.0)).hint_text(hint).margin(Self::margin(more_right));
        let response = ui.add_sized(vec2(self.width, ROW_HEIGHT), edit);
        // The first half may have asked for this field, and the second must not take it away.
        if response.lost_focus() && double_press::is_second_click(ui.ctx()) {
            response.request_focus();
        }
        if response.changed() {
            // A pasted text arrives as if it were typed, with its line breaks.
            *text = text.replace('\r', "").replace(char::is_control, " ");
        }
        let shown = if is_masked { "•".repeat(text.chars().count()) } else { text.clone() };
        probe::note(ui, self.id, &shown, response.rect, true);
        response
    }
}

/// Whether Enter was pressed in the field. The key is used up.
pub fn submitted(ui: &Ui, field: &Response) -> bool {
    field.lost_focus()
        && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter))
        && double_press::admit(ui.ctx(), Press::Key(Key::Enter), "", Twice::CountsOnce)
}

/// Gives the field the keys, and selects its text so that typing replaces it.
pub fn take_over(field: &Response, text: &str) {
    let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    state.cursor.set_char_range(Some(all));
    state.store(&field.ctx, field.id);
    field.request_focus();
}
