//! Text, rows, columns and lists, and through this module all that can be pressed.

mod buttons;
mod control;

use egui::{
    Align, Align2, Color32, Layout, Rect, Response, RichText, Sense, Ui, Vec2, text::LayoutJob,
    vec2,
};

pub(crate) use self::buttons::button;
pub use self::{
    buttons::{Button, choose, in_one_size},
    control::{
        Control, NUMBER_KEYS, finish, finish_with, is_on_top, lit, take_key, take_key_for, tooltip,
    },
};
use super::{
    fit, probe,
    sketch::{Sketch, on_screen, part},
    theme::{self, bold, regular},
};

pub const LIST_GAP: f32 = 3.0;

/// Takes room, and draws in it.
pub fn canvas(ui: &mut Ui, size: Vec2, draw: impl FnOnce(&mut Sketch, Rect)) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    on_screen(ui.painter(), |sketch| draw(sketch, rect));
    response
}

/// One line across the available width, in smaller type if need be.
pub fn line(ui: &mut Ui, text: &str, font: egui::FontId, colour: Color32) {
    let size = vec2(ui.available_width(), font.size * 1.3);
    canvas(ui, size, |sketch, rect| sketch.text(rect, Align2::LEFT_CENTER, text, font, colour));
}

pub fn heading(ui: &mut Ui, text: &str) {
    line(ui, text, bold(27.0), theme::TEXT);
}

pub fn caption(ui: &mut Ui, text: &str) {
    line(ui, &text.to_uppercase(), bold(14.0), theme::BRASS);
}

pub fn body(ui: &mut Ui, text: &str) {
    coloured(ui, text, theme::TEXT);
}

pub fn coloured(ui: &mut Ui, text: &str, colour: Color32) {
    ui.add(egui::Label::new(RichText::new(text).font(regular(18.0)).color(colour)).wrap());
}

pub fn aside(ui: &mut Ui, text: &str) {
    ui.add(egui::Label::new(RichText::new(text).font(regular(16.0)).color(theme::MUTED)).wrap());
}

/// For a path, or what the system has said. It has no words to break between.
pub fn fine_print(ui: &mut Ui, text: &str) {
    let mut job = LayoutJob::simple(text.into(), regular(14.0), theme::MUTED, ui.available_width());
    job.wrap.break_anywhere = true;
    let galley = ui.fonts(|fonts| fonts.layout_job(job));
    let shown = ui.label(galley);
    probe::note(ui, "fine-print", text, shown.rect, true);
}

/// A row that fills from the right, so the main button is added first.
pub fn footer<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    let Some(place) = fit::place_of_footer(ui.ctx()) else {
        ui.add_space(theme::GAP);
        return row_from_right(ui, theme::BUTTON_HEIGHT, add);
    };
    let mut pinned = ui.new_child(egui::UiBuilder::new().max_rect(place));
    pinned.set_clip_rect(place.expand(theme::GAP));
    row_from_right(&mut pinned, theme::BUTTON_HEIGHT, add)
}

/// For columns. With less than `least_width` they stand one below the other.
pub fn side_by_side<R>(ui: &mut Ui, least_width: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    if ui.available_width() >= least_width {
        ui.horizontal_top(add).inner
    } else {
        ui.vertical(add).inner
    }
}

pub fn row_from_right<R>(ui: &mut Ui, height: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), height),
        Layout::right_to_left(Align::Center),
        add,
    )
    .inner
}

pub fn column<R>(ui: &mut Ui, width: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    let column = ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Min), |ui| {
        ui.set_width(width);
        add(ui)
    });
    column.inner
}

/// One line in all the room that a row has left.
pub fn rest_of_row(ui: &mut Ui, text: &str, font: egui::FontId, colour: Color32) -> Response {
    canvas(ui, ui.available_size(), |sketch, rect| {
        sketch.text(rect, Align2::LEFT_CENTER, text, font, colour)
    })
}

/// Keeps its height, however little is in it.
pub fn scrolling<R>(ui: &mut Ui, id: &str, height: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    let height = fit::list_height(ui.ctx(), height);
    let area = egui::ScrollArea::vertical().id_salt(id).auto_shrink(false);
    area.max_height(height).min_scrolled_height(height).show(ui, add).inner
}

/// Lays out only the rows in view, since there may be 50,000. `each` is the height of one row.
pub fn long_list(
    ui: &mut Ui,
    area: egui::ScrollArea,
    [each, height]: [f32; 2],
    count: usize,
    mut row: impl FnMut(&mut Ui, usize),
) {
    let height = fit::list_height(ui.ctx(), height);
    theme::well().inner_margin(8).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = LIST_GAP;
        let area = area.auto_shrink(false).max_height(height).min_scrolled_height(height);
        area.show_rows(ui, each, count, |ui, shown| shown.for_each(|place| row(ui, place)));
    });
}

pub fn progress(ui: &mut Ui, done: f32) {
    canvas(ui, vec2(ui.available_width(), 10.0), |sketch, bar| {
        sketch.rect(bar, 5, theme::SUNKEN);
        sketch.rect(part(bar, [0.0, done], [0.0, 1.0]), 5, theme::BRASS);
    });
}
