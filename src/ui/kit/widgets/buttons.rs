//! Buttons, each with its key and the reason why it may be disabled.

use egui::{Align2, Color32, Key, Rect, Sense, Ui, vec2};

use super::control::{Control, finish_with, lit, take_key_for};
use crate::{
    text::t,
    ui::kit::{
        double_press::Twice,
        fit,
        sketch::{Sketch, on_screen},
        sound::{self, Cue},
        theme::{self, bold},
    },
};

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
    tip: Option<String>,
    width: Option<f32>,
    height: f32,
    hides_label: bool,
    /// In a cramped window the label needs the room, and the tooltip names the key.
    hides_key: bool,
    type_size: f32,
    twice: Twice,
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
            tip: None,
            width: None,
            height: theme::BUTTON_HEIGHT,
            hides_label: false,
            hides_key: false,
            type_size: BUTTON_TYPE,
            twice: Twice::CountsOnce,
        }
    }

    /// For telling several with one label apart.
    pub fn named(self, id: String) -> Self {
        Self { id, ..self }
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn without_icon_if(self, condition: bool) -> Self {
        Self { icon: self.icon.filter(|_| !condition), ..self }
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

    /// For stepping or counting: two quick presses are two steps.
    pub fn counts_twice(self) -> Self {
        Self { twice: Twice::CountsTwice, ..self }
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

    /// What it does, where its label has no room to say so.
    pub fn tip(self, tip: String) -> Self {
        Self { tip: Some(tip), ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub fn height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    /// Returns whether it was pressed, by mouse or by key.
    pub fn show(mut self, ui: &mut Ui) -> bool {
        self.hides_key = fit::is_cramped(ui.ctx());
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
        let hidden_label = (self.hides_label || (self.hides_key && self.key.is_some()))
            .then(|| format!("{}{key_name}", self.label));
        let hint = self.why_not.clone().or(self.tip.clone()).or(hidden_label);
        let by_key =
            enabled && self.key.is_some_and(|key| take_key_for(ui, key, &self.id, self.twice));
        if by_key {
            sound::cue(ui.ctx(), Cue::Click);
        }
        let control = Control { id: &self.id, text: &self.label, enabled, hint };
        finish_with(ui, &response, control, self.twice) || by_key
    }

    fn key_width(&self, sketch: &Sketch) -> f32 {
        let shown = self.key.filter(|_| !self.hides_label && !self.hides_key);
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
        if let Some(key) = self.key.filter(|_| !self.hides_key) {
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
    let buttons = buttons.map(|button| Button { hides_key: fit::is_cramped(ui.ctx()), ..button });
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

fn key_name(key: Key) -> String {
    match key {
        Key::Space => t!("key-space"),
        Key::Enter => t!("key-enter"),
        Key::Escape => t!("key-escape"),
        Key::ArrowLeft => t!("key-left"),
        Key::ArrowRight => t!("key-right"),
        other => other.name().to_owned(),
    }
}
