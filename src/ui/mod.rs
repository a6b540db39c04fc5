//! The window. `program` starts the `app`, which routes between the menus and a `session`. That shows
//! a match through its game's screen; `kit` is what all screens are made of.

mod app;
mod bluff;
mod class;
#[cfg(test)]
mod double_clicks;
#[cfg(test)]
mod harness;
mod intent;
mod kit;
mod launch;
mod magic;
mod menus;
mod popup;
mod preferences;
mod program;
mod screen;
mod session;
mod settlers;
mod sold;
mod window;

pub use self::{
    kit::sound::{has_device as has_sound, synth},
    launch::Launch,
    preferences::check as check_settings,
    window::{has_display, open, try_graphics},
};
