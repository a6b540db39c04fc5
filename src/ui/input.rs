//! Hands macroquad's input to egui, and mends what goes wrong between the two.

use egui_miniquad::EguiMq;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

/// What one notch of the wheel reports.
const WHEEL_NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    10.0
} else {
    1.0
};

pub struct Adapter<'a> {
    egui: &'a mut EguiMq,
    pub has_seen_input: bool,
}

impl<'a> Adapter<'a> {
    pub fn new(egui: &'a mut EguiMq) -> Self {
        Self { egui, has_seen_input: false }
    }

    fn egui(&mut self) -> &mut EguiMq {
        self.has_seen_input = true;
        self.egui
    }
}

/// Windows reports AltGr as Ctrl with Alt, and egui would take its characters for shortcuts.
fn without_alt_gr(modifiers: KeyMods) -> KeyMods {
    let is_alt_gr = modifiers.ctrl && modifiers.alt;
    KeyMods { ctrl: modifiers.ctrl && !is_alt_gr, alt: modifiers.alt && !is_alt_gr, ..modifiers }
}

fn main_key(key: KeyCode) -> KeyCode {
    if key == KeyCode::KpEnter { KeyCode::Enter } else { key }
}

impl EventHandler for Adapter<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.egui().mouse_motion_event(x, y);
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        self.egui().mouse_wheel_event(x / WHEEL_NOTCH, y / WHEEL_NOTCH);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.egui().mouse_button_down_event(button, x, y);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.egui().mouse_button_up_event(button, x, y);
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, _repeat: bool) {
        // On X11 a shortcut such as Ctrl+A also arrives as its letter.
        if !without_alt_gr(modifiers).ctrl && !modifiers.logo {
            self.egui().char_event(character);
        }
    }

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, _repeat: bool) {
        self.egui().key_down_event(main_key(key), without_alt_gr(modifiers));
    }

    fn key_up_event(&mut self, key: KeyCode, modifiers: KeyMods) {
        self.egui().key_up_event(main_key(key), without_alt_gr(modifiers));
    }
}
