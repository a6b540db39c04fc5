//! The window. `app` routes between the menus and a `session`, which shows a match through its
//! game's screen; `kit` is what all screens are made of.

mod app;
mod bluff;
#[cfg(test)]
mod harness;
mod input;
mod kit;
mod menus;
mod preferences;
mod screen;
mod session;
mod settlers;
mod sold;
mod staging;
mod window;

pub use self::{
    app::Launch,
    kit::sound::{has_device as has_sound, synth},
    preferences::check as check_settings,
    window::{has_display, open},
};
