//! Buttons and text.

use egui::{
    Align, Align2, Color32, CursorIcon, Key, Layout, Modifiers, Rect, Response, RichText, Sense,
    Ui, Vec2, text::LayoutJob, vec2,
};

use super::{
    probe,
    sketch::{Sketch, on_screen},
    sound::{self, Cue},
    stage,
    theme::{self, bold, regular},
};
use crate::text::t;

pub const BUTTON_HEIGHT: f32 = 42.0;
pub const LIST_GAP: f32 = 3.0;
const BUTTON_TYPE: f32 = 18.0;
const KEY_TYPE: f32 = 12.0;

/// A [`Button`] whose label is this message, and whose id is the message's.
macro_rules! button {
    ($id:literal $($arguments:tt)*) => {
        $crate::ui::kit::widgets::Button::new($id, $crate::text::t!($id $($arguments)*))
    };
}
pub(crate) use button;

#[must_use]
pub struct Button {
    id: String,
    label: String,
    icon: Option<&'static str>,
    key: Option<Key>,
    fill: Color32,
    why_not: Option<String>,
    width: Option<f32>,
    height: f32,
    hides_label: bool,
    type_size: f32,
}

impl Button {
    pub fn new(id: impl Into<String>, label: String) -> Self {
        let (id, fill) = (id.into(), theme::RAISED);
        Self {
            id,
            label,
            icon: None,
            key: None,
            fill,
            why_not: None,
            width: None,
            height: BUTTON_HEIGHT,
            hides_label: false,
            type_size: BUTTON_TYPE,
        }
    }

    /// For telling several with one label apart.
    pub fn named(self, id: String) -> Self {
        Self { id, ..self }
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// A square with just the icon. The label becomes its tooltip.
    pub fn icon_only(self, icon: &'static str, size: f32) -> Self {
        Self { hides_label: true, width: Some(size), height: size, ..self.icon(icon) }
    }

    pub fn key(self, key: Key) -> Self {
        self.key_if(true, key)
    }

    pub fn key_if(self, condition: bool, key: Key) -> Self {
        Self { key: condition.then_some(key).or(self.key), ..self }
    }

    /// The thing to do next.
    pub fn primary(self) -> Self {
        self.filled(theme::BRASS)
    }

    pub fn primary_if(self, condition: bool) -> Self {
        if condition { self.primary() } else { self }
    }

    /// For a tab, or one of several choices.
    pub fn chosen_if(self, condition: bool) -> Self {
        self.filled(if condition { theme::PAPER } else { theme::RAISED })
    }

    pub fn dangerous(self) -> Self {
        self.filled(theme::RED_INK)
    }

    pub fn filled(self, fill: Color32) -> Self {
        Self { fill, ..self }
    }

    /// A button is disabled only with a reason, which it shows when pointed at.
    pub fn unless(self, why_not: Option<String>) -> Self {
        Self { why_not: self.why_not.or(why_not), ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub fn height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    /// Returns whether it was pressed, by mouse or by key.
    pub fn show(self, ui: &mut Ui) -> bool {
        let natural = ui.fonts(|fonts| self.content_width(&Sketch::new(fonts)));
        let (rect, response) = ui.allocate_exact_size(
            vec2(self.width.unwrap_or(natural + 32.0), self.height),
            Sense::click(),
        );
        let enabled = self.why_not.is_none();
        let fill = match enabled {
            true => lit(self.fill, &response),
            false => theme::PANEL.lerp_to_gamma(theme::RAISED, 0.35),
        };
        on_screen(ui.painter(), |sketch| self.paint(sketch, rect, natural, fill));
        let key_name = self.key.map(|key| format!(" ({})", key_name(key))).unwrap_or_default();
        let hint =
            self.why_not.clone().or(self.hides_label.then(|| format!("{}{key_name}", self.label)));
        let by_key = enabled && self.key.is_some_and(|key| take_key(ui, key));
        if by_key {
            sound::cue(ui.ctx(), Cue::Click);
        }
        finish(ui, &response, Control { id: &self.id, text: &self.label, enabled, hint }) || by_key
    }

    fn key_width(&self, sketch: &Sketch) -> f32 {
        let shown = self.key.filter(|_| !self.hides_label);
        shown.map_or(0.0, |key| sketch.width_of(&key_name(key), bold(KEY_TYPE)) + 20.0)
    }

    fn content_width(&self, sketch: &Sketch) -> f32 {
        let icon = self.icon.map_or(0.0, |_| 28.0);
        icon + sketch.width_of(&self.label, bold(self.type_size)) + self.key_width(sketch)
    }

    fn paint(&self, sketch: &mut Sketch, rect: Rect, natural: f32, fill: Color32) {
        let ink = if self.why_not.is_some() { theme::FADED } else { theme::ink_on(self.fill) };
        sketch.rect(rect, theme::RADIUS, fill);
        if let (true, Some(icon)) = (self.hides_label, self.icon) {
            return sketch.icon(rect.center(), self.height * 0.64, icon, ink);
        }
        let mut content = Rect::from_center_size(
            rect.center(),
            vec2(natural.min(rect.width() - 16.0), rect.height()),
        );
        if let Some(icon) = self.icon {
            sketch.icon(content.left_center() + vec2(10.0, 0.0), 21.0, icon, ink);
            content.min.x += 28.0;
        }
        if let Some(key) = self.key {
            let cap = Align2::RIGHT_CENTER
                .align_size_within_rect(vec2(self.key_width(sketch) - 9.0, 20.0), content);
            sketch.outline(cap, 4, 1.0, ink.gamma_multiply(0.5));
            sketch.text(
                cap,
                Align2::CENTER_CENTER,
                &key_name(key),
                bold(KEY_TYPE),
                ink.gamma_multiply(0.8),
            );
            content.max.x -= self.key_width(sketch);
        }
        sketch.text(content, Align2::LEFT_CENTER, &self.label, bold(self.type_size), ink);
    }
}

/// Shows them all, and gives what the pressed one stands for.
pub fn choose<T>(ui: &mut Ui, choices: Vec<(Button, T)>) -> Option<T> {
    choices
        .into_iter()
        .fold(None, |chosen, (button, choice)| button.show(ui).then_some(choice).or(chosen))
}

/// For buttons of fixed widths in one row: all get the type that fits the tightest of them.
pub fn in_one_size<const N: usize>(ui: &Ui, buttons: [Button; N]) -> [Button; N] {
    let fitting = |button: &Button| {
        let (whole, label) = ui.fonts(|fonts| {
            let sketch = Sketch::new(fonts);
            (button.content_width(&sketch), sketch.width_of(&button.label, bold(BUTTON_TYPE)))
        });
        let excess =
            button.width.filter(|_| !button.hides_label).map_or(0.0, |width| whole + 18.0 - width);
        (BUTTON_TYPE * (1.0 - excess / label.max(1.0))).floor()
    };
    let type_size = buttons.iter().map(fitting).fold(BUTTON_TYPE, f32::min).max(KEY_TYPE);
    buttons.map(|button| Button { type_size, ..button })
}

pub struct Control<'a> {
    pub id: &'a str,
    pub text: &'a str,
    pub enabled: bool,
    pub hint: Option<String>,
}

/// What every clickable thing shares: focus ring, tooltip, cursor, sound and probe. Returns
/// whether it was pressed.
pub fn finish(ui: &Ui, response: &Response, control: Control) -> bool {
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
    probe::note(ui, control.id, control.text, response.rect, control.enabled);
    let pressed = control.enabled && response.clicked();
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
    let floor = stage::above_toolbar(ctx).bottom();
    let top = match about.bottom() + size.y <= floor {
        true => about.bottom(),
        false if is_in_background => about.top().min(floor - 6.0) - size.y,
        false => about.top() - size.y,
    };
    let rect =
        Rect::from_min_size(egui::pos2(about.left().min(screen.right() - size.x - 4.0), top), size);
    painter.rect(rect, theme::RADIUS, theme::SUNKEN, (1.0, theme::LINE), egui::StrokeKind::Inside);
    painter.galley(rect.min + vec2(10.0, 8.0), galley, theme::TEXT);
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
}

pub fn key_name(key: Key) -> String {
    match key {
        Key::Space => t!("key-space"),
        Key::Enter => t!("key-enter"),
        Key::Escape => t!("key-escape"),
        Key::ArrowLeft => t!("key-left"),
        Key::ArrowRight => t!("key-right"),
        other => other.name().to_owned(),
    }
}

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
    ui.add_space(theme::GAP);
    row_from_right(ui, BUTTON_HEIGHT, add)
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
    let area = egui::ScrollArea::vertical().id_salt(id).auto_shrink(false);
    area.max_height(height).min_scrolled_height(height).show(ui, add).inner
}

/// Lays out only the rows in view, since there may be 50,000.
pub fn long_list(
    ui: &mut Ui,
    area: egui::ScrollArea,
    [each, height]: [f32; 2],
    count: usize,
    mut row: impl FnMut(&mut Ui, usize),
) {
    theme::well().inner_margin(8).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = LIST_GAP;
        let area = area.auto_shrink(false).max_height(height).min_scrolled_height(height);
        area.show_rows(ui, each, count, |ui, shown| shown.for_each(|place| row(ui, place)));
    });
}

pub fn progress(ui: &mut Ui, done: f32) {
    canvas(ui, vec2(ui.available_width(), 10.0), |sketch, bar| {
        sketch.rect(bar, 5, theme::SUNKEN);
        sketch.rect(super::sketch::part(bar, [0.0, done], [0.0, 1.0]), 5, theme::BRASS);
    });
}
