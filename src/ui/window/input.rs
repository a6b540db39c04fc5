//! Hands macroquad's input to egui, and mends what goes wrong between the two.

use std::path::PathBuf;

use egui_miniquad::EguiMq;
use macroquad::{
    input,
    miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, window},
};

use super::{
    desktop::{self, Desktop},
    keyboard::{Keyboard, Stroke},
};

/// What one notch of the wheel reports.
const WHEEL_NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    10.0
} else {
    1.0
};

/// What has come since the last frame, besides what egui has got.
pub struct Arrivals {
    pub is_anything: bool,
    pub dropped_file: Option<PathBuf>,
    pub asks_to_quit: bool,
}

pub struct Inbox {
    subscriber: usize,
    keyboard: Keyboard,
    pointer: (f32, f32),
    held_buttons: Vec<MouseButton>,
    window_size: (f32, f32),
}

impl Inbox {
    pub fn new() -> Self {
        input::prevent_quit();
        Self {
            subscriber: input::utils::register_input_subscriber(),
            keyboard: Keyboard::new(desktop::KEY_REPORTS),
            pointer: (0.0, 0.0),
            held_buttons: Vec::new(),
            window_size: window::screen_size(),
        }
    }

    pub fn deliver(&mut self, egui: &mut EguiMq, desktop: &mut Desktop) -> Arrivals {
        let subscriber = self.subscriber;
        let mut courier =
            Courier { inbox: self, egui, desktop, has_delivered: false, has_pasted: false };
        input::utils::repeat_all_miniquad_input(&mut courier, subscriber);
        courier.deliver_strokes();
        let Courier { has_delivered, has_pasted, .. } = courier;
        if has_pasted {
            desktop.restore_keys();
        }

        let dropped = input::get_dropped_files().into_iter().find_map(|file| file.path);
        let (dropped_file, asks_to_quit) =
            (dropped.or_else(|| desktop.take_dropped_file()), input::is_quit_requested());
        let is_resized =
            std::mem::replace(&mut self.window_size, window::screen_size()) != self.window_size;
        let is_anything = has_delivered || is_resized || dropped_file.is_some() || asks_to_quit;
        Arrivals { is_anything, dropped_file, asks_to_quit }
    }
}

struct Courier<'a> {
    inbox: &'a mut Inbox,
    egui: &'a mut EguiMq,
    desktop: &'a mut Desktop,
    has_delivered: bool,
    has_pasted: bool,
}

impl Courier<'_> {
    /// With all the keys that came before.
    fn egui(&mut self) -> &mut EguiMq {
        self.deliver_strokes();
        self.has_delivered = true;
        self.egui
    }

    fn deliver_strokes(&mut self) {
        for stroke in self.inbox.keyboard.take_strokes() {
            self.has_delivered = true;
            match stroke {
                Stroke::Down(key, modifiers) => {
                    self.has_pasted |= key == KeyCode::V && modifiers.ctrl;
                    self.egui.key_down_event(key, modifiers);
                }
                Stroke::Up(key, modifiers) => self.egui.key_up_event(key, modifiers),
                Stroke::Text(character) => self.egui.char_event(character),
            }
        }
    }
}

impl EventHandler for Courier<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.inbox.pointer = (x, y);
        self.egui().mouse_motion_event(x, y);
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        self.egui().mouse_wheel_event(x / WHEEL_NOTCH, y / WHEEL_NOTCH);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.inbox.pointer = (x, y);
        self.inbox.held_buttons.retain(|held| *held != button);
        self.inbox.held_buttons.push(button);
        self.egui().mouse_button_down_event(button, x, y);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        // macroquad also reports a pointer that enters the window as a release.
        if self.inbox.held_buttons.extract_if(.., |held| *held == button).count() > 0 {
            self.egui().mouse_button_up_event(button, x, y);
        }
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, _repeat: bool) {
        self.inbox.keyboard.character(character, modifiers);
    }

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, _repeat: bool) {
        let composed = self.desktop.follow_key();
        self.inbox.keyboard.press(key, modifiers, composed.as_deref());
    }

    fn key_up_event(&mut self, key: KeyCode, modifiers: KeyMods) {
        self.desktop.follow_key();
        self.inbox.keyboard.release(key, modifiers);
    }

    /// miniquad's name for losing the focus. What is let go after that, another window hears of.
    fn window_minimized_event(&mut self) {
        self.inbox.keyboard.release_all();
        let (x, y) = self.inbox.pointer;
        for button in std::mem::take(&mut self.inbox.held_buttons) {
            self.egui().mouse_button_up_event(button, x, y);
        }
    }
}
