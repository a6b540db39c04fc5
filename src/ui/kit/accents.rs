//! Letters with accents, for a system on which dead keys type nothing.

use egui::{
    Align2, Area, Context, Id, Order, Rect, Response, TextEdit, Ui, text::CCursor,
    text_selection::CCursorRange, vec2,
};

use super::{
    theme,
    widgets::{self, Button},
};

const ROWS: [&str; 5] =
    ["áàâäãåçéèêëíìî", "ïñóòôöõúùûüýÿš", "ÁÀÂÄÃÅÇÉÈÊËÍÌÎ", "ÏÑÓÒÔÖÕÚÙÛÜÝŸŠ", "čćěřžńśźČŽ^`´~"];
const KEY_SIDE: f32 = 30.0;
/// What the key takes of a field's width.
const KEY_ROOM: f32 = KEY_SIDE + 4.0;

#[derive(Debug, Clone, Copy)]
struct Palette {
    open_for: Option<Id>,
}

/// From now on, in every field for words.
pub fn offer(ctx: &Context) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Palette { open_for: None }));
}

fn palette(ctx: &Context) -> Option<Palette> {
    ctx.data(|data| data.get_temp(Id::NULL))
}

/// What a field must leave free at its right end.
pub fn room(ctx: &Context) -> f32 {
    palette(ctx).map_or(0.0, |_| KEY_ROOM)
}

/// A key at the right end of `frame`, which opens the letters for that field.
pub fn show(ui: &mut Ui, field: &mut Response, frame: Rect, text: &mut String, max_chars: usize) {
    let Some(Palette { open_for }) = palette(ui.ctx()) else { return };
    let place = Rect::from_center_size(
        frame.right_center() - vec2(KEY_ROOM / 2.0, 0.0),
        [KEY_SIDE; 2].into(),
    );
    let mut inside = ui.new_child(egui::UiBuilder::new().max_rect(place).id_salt(field.id));
    let is_toggled = key("accents".into(), 'é').show(&mut inside);
    let was_open = open_for == Some(field.id);
    let mut is_open = was_open != is_toggled;
    if was_open {
        let (pivot, corner) = match frame.center().y < ui.ctx().screen_rect().center().y {
            true => (Align2::RIGHT_TOP, frame.right_bottom()),
            false => (Align2::RIGHT_BOTTOM, frame.right_top()),
        };
        let area = Area::new(Id::new("accents")).order(Order::Tooltip).pivot(pivot);
        let letters = area.fixed_pos(corner).show(ui.ctx(), letters);
        if let Some(letter) = letters.inner.filter(|_| text.chars().count() < max_chars) {
            insert(ui.ctx(), field.id, text, letter);
            field.mark_changed();
        }
        let is_done = letters.inner.is_some() || widgets::take_key(ui, egui::Key::Escape);
        if is_done || is_toggled {
            field.request_focus();
        }
        is_open &= !is_done && !letters.response.clicked_elsewhere();
    }
    if is_open != was_open {
        let open_for = is_open.then_some(field.id);
        ui.data_mut(|data| data.insert_temp(Id::NULL, Palette { open_for }));
    }
}

fn key(id: String, letter: char) -> Button {
    Button::new(id, letter.into()).width(KEY_SIDE).height(KEY_SIDE)
}

fn letters(ui: &mut Ui) -> Option<char> {
    let mut chosen = None;
    theme::panel().inner_margin(8).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        for row in ROWS {
            ui.horizontal(|ui| {
                let pressed =
                    row.chars().filter(|letter| key(format!("accent-{letter}"), *letter).show(ui));
                chosen = pressed.last().or(chosen);
            });
        }
    });
    chosen
}

/// Where the field's cursor is.
fn insert(ctx: &Context, field: Id, text: &mut String, letter: char) {
    let mut state = TextEdit::load_state(ctx, field).unwrap_or_default();
    let length = text.chars().count();
    let index = state.cursor.char_range().map_or(length, |range| range.primary.index.min(length));
    egui::TextBuffer::insert_text(text, &letter.to_string(), index);
    state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(index + 1))));
    state.store(ctx, field);
}
