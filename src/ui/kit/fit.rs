//! Keeps dialogs within a window that is cramped, because the player wants everything larger. A dialog
//! gets narrower, and if it is too high it scrolls, while its row of buttons stays in view.

use egui::{Context, Id, Rect, ScrollArea, Ui, Vec2, vec2};

use super::theme::{self, BUTTON_HEIGHT};

const SCROLL_BAR: f32 = 14.0;
const FOOTER: f32 = BUTTON_HEIGHT + 2.0 * theme::GAP;
/// What a dialog's frame, heading and buttons take beside a list.
const AROUND_A_LIST: f32 = 210.0;
const CONTROLS_BY_A_LIST: f32 = 50.0;

/// Whether the window has fewer points than the screens are designed for.
pub fn is_cramped(ctx: &Context) -> bool {
    ctx.screen_rect().width() < theme::DESIGN_SIZE.x - 1.0
}

/// So that a list which scrolls does not make its dialog scroll too.
pub fn list_height(ctx: &Context, wanted: f32) -> f32 {
    if is_cramped(ctx) { wanted.min(ctx.screen_rect().height() - AROUND_A_LIST) } else { wanted }
}

/// The same for a list that shares its column with a row or two of controls.
pub fn list_height_beside_controls(ctx: &Context, wanted: f32) -> f32 {
    list_height(ctx, wanted + CONTROLS_BY_A_LIST) - CONTROLS_BY_A_LIST
}

/// What a dialog needed in the last frame.
#[derive(Debug, Clone, Copy, Default)]
struct Needs {
    height: f32,
    has_footer: bool,
}

/// The row of buttons of the dialog that is being laid out.
#[derive(Debug, Clone, Copy, Default)]
struct Footer {
    pinned_to: Option<Rect>,
    is_there: bool,
}

/// Says that the dialog has a row of buttons, and gives its place if the rest scrolls.
pub fn place_of_footer(ctx: &Context) -> Option<Rect> {
    ctx.data_mut(|data| {
        let footer = data.get_temp_mut_or_default::<Footer>(Id::NULL);
        footer.is_there = true;
        footer.pinned_to
    })
}

/// `width` wide if `room` allows it, and no higher than `room`.
pub fn within<R>(
    ui: &mut Ui,
    id: &str,
    width: f32,
    room: Vec2,
    add: impl FnOnce(&mut Ui) -> R,
) -> R {
    let key = Id::new(("needs", id));
    let needs: Needs = ui.data(|data| data.get_temp(key)).unwrap_or_default();
    let scrolls = needs.height > room.y + 0.5;
    let width = (width + if scrolls { SCROLL_BAR } else { 0.0 }).min(room.x);
    ui.set_width(width);
    let last_row = Rect::from_min_size(
        ui.cursor().min + vec2(0.0, room.y - BUTTON_HEIGHT),
        vec2(width, BUTTON_HEIGHT),
    );
    let footer =
        Footer { pinned_to: (scrolls && needs.has_footer).then_some(last_row), is_there: false };
    ui.data_mut(|data| data.insert_temp(Id::NULL, footer));
    let (result, height) = if scrolls {
        let below = if needs.has_footer { FOOTER } else { 0.0 };
        let area = ScrollArea::vertical().id_salt(id).auto_shrink(false);
        let shown =
            area.max_height(room.y - below).min_scrolled_height(room.y - below).show(ui, add);
        ui.expand_to_include_rect(last_row);
        (shown.inner, shown.content_size.y + below)
    } else {
        (add(ui), ui.min_rect().height())
    };
    if (height > room.y + 0.5) != scrolls {
        ui.ctx().request_repaint();
    }
    ui.data_mut(|data| {
        let has_footer = data.remove_temp::<Footer>(Id::NULL).is_some_and(|footer| footer.is_there);
        data.insert_temp(key, Needs { height, has_footer });
    });
    result
}
