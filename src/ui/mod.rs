//! The window. `app` routes between the menus and a `session`, which shows a match through its
//! game's screen; `kit` is what all screens are made of.

mod app;
mod input;
mod kit;
mod menus;
mod preferences;
mod screen;
mod session;
mod sold;
mod window;

pub use self::{
    app::Launch,
    window::{has_display, open},
};
