//! Real windows under Xvfb, driven with mouse and keyboard.

#![cfg(target_os = "linux")]

mod desktop;
mod evening;
mod guests;
mod mishaps;
mod playing;
mod sound;
#[path = "../support/mod.rs"]
mod support;
mod tour;
mod wine;
